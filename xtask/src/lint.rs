//! `cargo xtask lint`: formatting, lints, types and workflows.

use crate::checks::Checks;
use crate::shell::{self, Result, cargo, entries, files, root, shown};
use crate::{conda, python};
use std::process::Command;
use std::thread;

pub fn run() -> Result {
    let mut checks = Checks::default();
    thread::scope(|scope| {
        // These mostly wait for downloads, so they overlap clippy.
        let others = scope.spawn(lint_others);
        lint_rust(&mut checks);
        checks.merge(others.join().expect("a lint panicked"));
    });
    checks.finish()
}

fn lint_others() -> Checks {
    let mut checks = Checks::default();
    if let Err(error) = python::lint(&mut checks).and_then(|()| lint_workflows(&mut checks)) {
        checks.run("the linters' tools", || Err(error));
    }
    checks
}

fn lint_rust(checks: &mut Checks) {
    checks.run("rustfmt", || shell::run(cargo().args(["fmt", "--all", "--check"])));
    // The crates outside the workspace, such as the benchmark, are not built here, but can be formatted.
    let manifests = entries("").into_iter().map(|folder| folder.join("Cargo.toml"));
    for manifest in manifests.filter(|manifest| manifest.exists() && !manifest.ends_with("xtask/Cargo.toml")) {
        let name = format!("rustfmt on {}", shown(&manifest));
        checks.run(&name, || shell::run(cargo().args(["fmt", "--check", "--manifest-path"]).arg(&manifest)));
    }
    let clippy = ["clippy", "--quiet", "--workspace", "--all-targets", "--", "-D", "warnings"];
    checks.run("clippy", || shell::run(cargo().args(clippy)));
}

fn lint_workflows(checks: &mut Checks) -> Result {
    let program = if shell::is_installed("actionlint") {
        Some("actionlint".into())
    } else {
        conda::fetch(
            "actionlint",
            &["actionlint"],
            if cfg!(windows) { "bin/actionlint.exe" } else { "bin/actionlint" },
        )?
    };
    match program {
        Some(program) => checks.run("actionlint", || {
            shell::output(Command::new(program).args(files(".github/workflows", "yml")).current_dir(root())).map(drop)
        }),
        None => checks.skip("actionlint", "put it on PATH, or install micromamba or conda so that it can be fetched"),
    }
    Ok(())
}
