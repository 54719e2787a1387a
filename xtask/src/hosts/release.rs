//! The optimised library, linked as the packages' is, and run on the oldest glibc that they serve.

use super::{EVERY_WAY, quicken};
use crate::c;
use crate::checks::Checks;
use crate::glibc::{self, Glibc};
use crate::library::Library;
use crate::shell::{self, Result, files, root, scratch, shown, stem};
use std::process::Command;

pub fn release(_: &Library, checks: &mut Checks) -> Result {
    let Some(glibc) = Glibc::prepare()? else {
        checks.skip("the release build", glibc::REMEDY);
        return Ok(());
    };
    // The folder is apart from that of the shipped build, so that neither spoils the other.
    let (target, folder) = (shell::target()?.join("golden"), scratch("hosts/release")?);
    let mut cargo = shell::cargo();
    cargo.args(["rustc", "--quiet", "--release", "--locked", "--lib", "--crate-type", "cdylib", "--target-dir"]);
    shell::run(glibc.link_with(quicken(&mut cargo).arg(&target)))?;
    let library = target.join("release");
    for source in files("tests/c", "c") {
        checks.run(&format!("{} in release, on glibc {}", shown(&source), glibc::VERSION), || {
            let (mut compiler, program) = (Command::new("cc"), folder.join(stem(&source)));
            compiler.args(c::FLAGS).args(glibc.flags()).args(["-std=c99", "-I"]).arg(root().join("include"));
            compiler.arg(&source).arg("-L").arg(&library).args(["-lcarom", "-lm", "-pthread", "-o"]).arg(&program);
            shell::output(compiler.arg(format!("-Wl,-rpath-link,{}", glibc.search(&library))))?;
            shell::output(glibc.loader(&library).arg(program).arg(EVERY_WAY)).map(drop)
        });
    }
    Ok(())
}
