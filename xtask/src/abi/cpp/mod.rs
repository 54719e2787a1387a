//! `include/carom.hpp`. The `.hpp.in` files beside this one are its frame, with the calls that follow no pattern. Every
//! call that they do not name becomes a method by the rules of [`method`].

mod method;

use super::header::{COLUMN_SETS, Header};
use super::text::comment;
use method::{Owner, cpp_type};

const PIECES: [&str; 7] = [
    include_str!("basics.hpp.in"),
    include_str!("numbers.hpp.in"),
    include_str!("vectors.hpp.in"),
    include_str!("owners.hpp.in"),
    include_str!("views.hpp.in"),
    include_str!("world.hpp.in"),
    include_str!("batch.hpp.in"),
];

/// The structs whose fields are also methods of a body, and the methods that give them.
const BODY_SOURCES: [(&str, &str); 3] =
    [("CaromBodyState", "state"), ("CaromBody2dState", "state2d"), ("CaromBodyInfo", "info")];

pub fn wrapper(header: &Header) -> Result<String, String> {
    let mut text = PIECES.join("\n").replace("\r\n", "\n");
    let words: Vec<_> = text.split(|it: char| !it.is_alphanumeric() && it != '_').map(str::to_owned).collect();
    let left = header.functions.iter().filter(|it| !words.contains(&it.name) && !it.name.ends_with("_def_init"));
    let methods = left.map(|function| method::derive(header, function)).collect::<Result<Vec<_>, _>>()?;
    for owner in Owner::ALL {
        let own: Vec<_> = methods.iter().filter(|(it, _)| *it == owner).map(|(_, text)| text.as_str()).collect();
        text = fill(&text, &format!("{owner:?}"), &own.join("\n"))?;
    }
    fill(
        &fill(&fill(&text, "Widths", &widths(header)?)?, "Types", &types(header))?,
        "BodyFields",
        &body_fields(header)?,
    )
}

fn fill(text: &str, place: &str, with: &str) -> Result<String, String> {
    let mark = format!("@{place}@\n");
    if text.contains(&mark) { Ok(text.replace(&mark, with)) } else { Err(format!("the C++ frame has no @{place}@")) }
}

fn widths(header: &Header) -> Result<String, String> {
    COLUMN_SETS.iter().try_fold(String::new(), |text, (name, prefix)| {
        let (lower, widths) = (name.to_lowercase(), header.widths(prefix)?);
        Ok(text
            + &format!(
                "inline std::size_t {lower}_width(Carom{name} what) {{\n    return width_of(what, {{{widths}}});\n}}\n"
            ))
    })
}

fn types(header: &Header) -> String {
    let ids = header.aliases.iter().filter_map(|alias| alias.name.strip_prefix("Carom")?.strip_suffix("Id"));
    let mut text =
        ids.fold(String::new(), |text, name| text + &format!("using {name}Id = Id<struct {name}Tag>;\n")) + "\n";
    for raw in header.structs.iter().map(|layout| layout.name.as_str()) {
        let name = raw.trim_start_matches("Carom");
        text += &match header.initialiser(raw) {
            Some(init) => format!("using {name} = Def<{raw}, {init}>;\n"),
            None => format!("using {name} = {raw};\n"),
        };
    }
    text
}

fn body_fields(header: &Header) -> Result<String, String> {
    let (mut text, mut named) = (String::new(), vec![("user_data".to_owned(), "uint64_t".to_owned())]);
    for (raw, source) in BODY_SOURCES {
        for (field, meaning) in header.layout(raw)?.described() {
            let (field, kind) = (&field.name, cpp_type(&field.kind));
            let twin = named.iter().find(|(name, _)| name == field);
            if twin.is_none_or(|(_, other)| *other != kind) {
                let (suffix, test) =
                    (if twin.is_some() { "2d" } else { "" }, if kind == "bool" { " != 0" } else { "" });
                text += &comment("    /// ", meaning);
                text += &format!("    {kind} {field}{suffix}() const {{ return {source}().{field}{test}; }}\n");
                named.push((field.clone(), kind));
            }
        }
    }
    Ok(text)
}
