//! The library, linked as the packages' is, and run on the oldest glibc that they serve.

use crate::c;
use crate::checks::Checks;
use crate::glibc::{self, Glibc};
use crate::library::Library;
use crate::packages::{cargo_target, isolate};
use crate::shell::{self, Result, root, scratch, shown, stem};
use std::process::Command;

/// Between them they use threads, thread-local data, errors and the allocator, which is all that comes from glibc.
const TESTS: [&str; 3] = ["world", "threads", "batch"];

pub fn old_linux(_: &Library, checks: &mut Checks) -> Result {
    let Some(glibc) = Glibc::prepare()? else {
        checks.skip("the old glibc", glibc::REMEDY);
        return Ok(());
    };
    let (target, folder) = (cargo_target()?, scratch("hosts/glibc")?);
    let mut cargo = shell::cargo();
    cargo.args(["rustc", "--quiet", "--release", "--locked", "--lib", "--crate-type", "cdylib"]);
    shell::run(glibc.link_with(isolate(&mut cargo, root())?))?;
    let library = target.join("release");
    for source in TESTS.map(|name| root().join(format!("tests/c/{name}.c"))) {
        checks.run(&format!("{} on glibc {}", shown(&source), glibc::VERSION), || {
            let (mut compiler, program) = (Command::new("cc"), folder.join(stem(&source)));
            // Unoptimised, the library needs more stack.
            compiler
                .args(c::FLAGS)
                .arg("-DANY_STACK")
                .args(glibc.flags())
                .args(["-std=c99", "-I"])
                .arg(root().join("include"));
            compiler.arg(&source).arg("-L").arg(&library).args(["-lcarom", "-lm", "-pthread", "-o"]).arg(&program);
            shell::output(compiler.arg(format!("-Wl,-rpath-link,{}", glibc.search(&library))))?;
            shell::output(glibc.loader(&library).arg(program).envs([shell::UNOPTIMISED_STACK])).map(drop)
        });
    }
    Ok(())
}
