//! Tools from conda-forge, for a machine that lacks them.

use crate::shell::{self, Result, shown};
use std::path::PathBuf;
use std::process::Command;

/// The path of `program` within `target/FOLDER`, where `packages` are installed on first use. `None` if that needs
/// micromamba or conda and there is neither.
pub fn fetch(folder: &str, packages: &[&str], program: &str) -> Result<Option<PathBuf>> {
    let folder = shell::target()?.join(folder);
    if !folder.join(program).exists() {
        let Some(installer) = ["micromamba", "conda"].into_iter().find(|name| shell::is_installed(name)) else {
            return Ok(None);
        };
        println!("installing {} in {}", packages.join(", "), shown(&folder));
        let create = ["create", "--yes", "--override-channels", "--channel", "conda-forge", "--prefix"];
        shell::output(Command::new(installer).args(create).arg(&folder).args(packages))?;
    }
    Ok(Some(folder.join(program)))
}
