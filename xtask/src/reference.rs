//! The API reference in docs/reference, which the scripts in xtask/reference make from the source.

use crate::python;
use crate::shell::{self, Result, root};
use std::fs;

/// Each page's path from the root, and its text.
pub fn pages() -> Result<Vec<(String, String)>> {
    let page = |language: &str| {
        let mut script = python::system()?;
        script.args(["-B", "-X", "utf8", &format!("xtask/reference/{language}_page.py")]).current_dir(root());
        Ok((format!("docs/reference/{language}.md"), shell::output(&mut script)?.replace("\r\n", "\n")))
    };
    ["c", "python", "csharp"].into_iter().map(page).collect()
}

pub fn check() -> Result {
    for (path, text) in pages()? {
        if fs::read_to_string(root().join(&path)).unwrap_or_default().replace("\r\n", "\n") != text {
            return Err(format!("{path} is stale: run `cargo xtask generate`").into());
        }
    }
    Ok(())
}
