//! Names and comments, as the generated files need them.

/// The width of the project's source.
pub const COLUMNS: usize = 120;

/// `linear_drag` or `LINEAR_DRAG` as `LinearDrag`, and `POSITION_2D` as `Position2D`.
pub fn pascal(name: &str) -> String {
    let word =
        |word: &str| if word == "2D" { word.to_owned() } else { word[..1].to_uppercase() + &word[1..].to_lowercase() };
    name.split('_').filter(|word| !word.is_empty()).map(word).collect()
}

/// `text` in lines of at most `width` characters, broken at spaces.
pub fn lines(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < width) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

/// A comment whose lines each start with `lead`.
pub fn comment(lead: &str, text: &str) -> String {
    lines(text, COLUMNS - lead.len()).iter().fold(String::new(), |all, line| all + lead + line + "\n")
}

/// `text` without the sentences that hold any of `words`.
pub fn without(text: &str, words: &[&str]) -> String {
    let kept = text.split_inclusive(". ").filter(|sentence| !words.iter().any(|word| sentence.contains(word)));
    kept.collect::<String>().trim_end().to_owned()
}

/// `text` with each of its quoted pieces of code replaced.
pub fn requote(text: &str, quoted: impl Fn(&str) -> String) -> String {
    let pieces = text.split('`').enumerate().map(|(at, piece)| if at % 2 == 1 { quoted(piece) } else { piece.into() });
    pieces.collect()
}

/// The C header keeps to ASCII, which the other languages need not.
pub fn typeset(text: &str) -> String {
    text.replace("^2", "²").replace("^3", "³")
}
