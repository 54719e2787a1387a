//! Relative links name a file that exists, and a heading that it has.

use super::markdown::Page;
use crate::shell::{Result, shown};
use std::path::{Path, PathBuf};

pub fn check(pages: &[PathBuf]) -> Result {
    let mut broken = Vec::new();
    for path in pages {
        let page = Page::read(path)?;
        for (line, target) in &page.links {
            if !target.contains(':') && !leads_somewhere(path, &page, target)? {
                broken.push(format!("{}:{line}: {target} leads nowhere", shown(path)));
            }
        }
    }
    if broken.is_empty() { Ok(()) } else { Err(broken.join("\n").into()) }
}

fn leads_somewhere(path: &Path, page: &Page, target: &str) -> Result<bool> {
    let beside = |file: &str| path.with_file_name("").join(file);
    let has = |page: &Page, anchor: &str| page.anchors.iter().any(|found| found == anchor);
    Ok(match target.split_once('#') {
        Some(("", anchor)) => has(page, anchor),
        Some((file, anchor)) if file.ends_with(".md") => {
            beside(file).exists() && has(&Page::read(&beside(file))?, anchor)
        }
        Some((file, _)) => beside(file).exists(),
        None => beside(target).exists(),
    })
}
