//! `cargo xtask demo`: a pool break, from C.

use crate::c::{self, Language, Linking};
use crate::library::Library;
use crate::shell::{self, Result, root};
use std::fs;
use std::process::Command;

pub fn run() -> Result {
    let library = Library::build()?;
    let folder = shell::target()?.join("demo");
    fs::create_dir_all(&folder)?;
    let program =
        c::compile(&library, &root().join("examples/c/pool_break.c"), Language::C99, Linking::Shared, &folder)?;
    shell::run(library.offer(&mut Command::new(program))?.arg(folder.join("pool_break.svg")))
}
