//! `cargo xtask lint`: formatting, lints and types.

use crate::checks::Checks;
use crate::python;
use crate::shell::{self, Result, cargo, entries, shown};

pub fn run() -> Result {
    let mut checks = Checks::default();
    checks.run("rustfmt", || shell::run(cargo().args(["fmt", "--all", "--check"])));
    // The crates outside the workspace, such as the benchmark, are not built here, but can be formatted.
    let manifests = entries("").into_iter().map(|folder| folder.join("Cargo.toml"));
    for manifest in manifests.filter(|manifest| manifest.exists() && !manifest.ends_with("xtask/Cargo.toml")) {
        let name = format!("rustfmt on {}", shown(&manifest));
        checks.run(&name, || shell::run(cargo().args(["fmt", "--check", "--manifest-path"]).arg(&manifest)));
    }
    let clippy = ["clippy", "--quiet", "--workspace", "--all-targets", "--", "-D", "warnings"];
    checks.run("clippy", || shell::run(cargo().args(clippy)));
    python::lint(&mut checks)?;
    checks.finish()
}
