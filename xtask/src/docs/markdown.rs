//! The parts of a Markdown page that the checks need.

use crate::shell::{Result, shown};
use std::fs;
use std::path::Path;

/// Fenced code.
pub struct Block {
    /// Of its opening fence, from 1.
    pub line: usize,
    pub language: String,
    pub text: String,
}

#[derive(Default)]
pub struct Page {
    pub blocks: Vec<Block>,
    /// Each link's line and target.
    pub links: Vec<(usize, String)>,
    /// What a link can name after `#`.
    pub anchors: Vec<String>,
}

impl Page {
    pub fn read(path: &Path) -> Result<Self> {
        let text = fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", shown(path)))?;
        let mut page = Self::default();
        let mut lines = (1..).zip(text.lines());
        while let Some((number, line)) = lines.next() {
            if let Some((indent, language)) = line.split_once("```").filter(|(indent, _)| indent.trim().is_empty()) {
                let inside = lines.by_ref().map(|(_, line)| line).take_while(|line| line.trim() != "```");
                let text = inside.flat_map(|line| [line.strip_prefix(indent).unwrap_or(line), "\n"]).collect();
                page.blocks.push(Block { line: number, language: language.trim().to_owned(), text });
                continue;
            }
            if line.starts_with('#') {
                page.anchors.push(anchor(line.trim_start_matches('#').trim()));
            }
            // Every second piece is inline code.
            let prose: String = line.split('`').step_by(2).collect();
            let targets = prose.split("](").skip(1).filter_map(|rest| rest.split([')', ' ']).next());
            page.links.extend(targets.map(|target| (number, target.to_owned())));
        }
        Ok(page)
    }
}

/// As GitHub makes it.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&letter| letter.is_alphanumeric() || " -_".contains(letter));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}
