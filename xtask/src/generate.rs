//! `cargo xtask generate`: the headers, the generated Python and C#, the API reference and the frozen list.

use crate::abi::{self, frozen, header::Header};
use crate::reference;
use crate::shell::{Result, root};
use std::fs;

/// Made from `src/ffi` by this crate's build script, which cargo has just run if that changed.
const HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/carom.h"));

pub fn run() -> Result {
    for (path, text) in abi::generated_files(HEADER)? {
        update(path, &text)?;
    }
    for (path, text) in reference::pages()? {
        update(&path, &text)?;
    }
    let list = fs::read_to_string(root().join(frozen::PATH))?;
    update(frozen::PATH, &frozen::extended(&list, &Header::parse(HEADER)?)?)
}

/// Leaves an unchanged file alone, so that nothing is rebuilt for it.
fn update(path: &str, text: &str) -> Result {
    let file = root().join(path);
    if fs::read_to_string(&file).ok().as_deref() != Some(text) {
        fs::create_dir_all(file.parent().ok_or("a file needs a folder")?)?;
        fs::write(&file, text).map_err(|error| format!("cannot write {path}: {error}"))?;
        println!("wrote {path}");
    }
    Ok(())
}
