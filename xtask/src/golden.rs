//! The golden scene against other builds of the library: in release, and for 64-bit Arm under qemu.
//!
//! Each builds only the static library, and plays `tests/c/golden.c` at every frame rate, thread count and SIMD level.

use crate::c::{self, Language, Linking};
use crate::checks::Checks;
use crate::conda;
use crate::library::Library;
use crate::shell::{self, Result, root, scratch};
use std::path::{Path, PathBuf};
use std::process::Command;

const PROGRAM: &str = "tests/c/golden.c";

const ARM: &str = "aarch64-unknown-linux-gnu";
/// The system's Rust may have no standard library for Arm, and the two must be of one version.
const ARM_RUST: [&str; 2] = ["rust=1.94.0", "rust-std-aarch64-unknown-linux-gnu=1.94.0"];
const ARM_CC: &str = "aarch64-linux-gnu-gcc";
const ARM_RUNNER: [&str; 3] = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"];
const ARM_REMEDY: &str =
    "on x86-64 Debian, install gcc-aarch64-linux-gnu, libc6-dev-arm64-cross, qemu-user and micromamba";

pub fn release(_: &Library, checks: &mut Checks) -> Result {
    checks.run("the golden hash in release", || {
        let target = shell::target()?.join("golden");
        shell::run(build(&mut shell::cargo(), &target))?;
        let library = Library { folder: target.join("release") };
        let folder = scratch("golden/release")?;
        let program = c::compile(&library, &root().join(PROGRAM), Language::C99, Linking::Static, &folder)?;
        shell::output(Command::new(program).arg("all")).map(drop)
    });
    Ok(())
}

pub fn aarch64(_: &Library, checks: &mut Checks) -> Result {
    let has_tools = shell::is_installed(ARM_CC) && shell::is_installed(ARM_RUNNER[0]);
    match if has_tools { conda::fetch("rust-arm", &ARM_RUST, "bin/rustc")? } else { None } {
        Some(rustc) => checks.run("the golden hash on aarch64", || {
            let program = build_for_arm(&rustc)?;
            shell::output(Command::new(ARM_RUNNER[0]).args(&ARM_RUNNER[1..]).arg(program).arg("all")).map(drop)
        }),
        None => checks.skip("aarch64", ARM_REMEDY),
    }
    Ok(())
}

/// Link-time optimisation would double the time, and changes no arithmetic. The folder is apart from that of the
/// shipped build, so that neither spoils the other.
fn build<'a>(cargo: &'a mut Command, target: &Path) -> &'a mut Command {
    cargo.args(["rustc", "--quiet", "--release", "--locked", "--lib", "--crate-type", "staticlib"]);
    cargo.env("CARGO_PROFILE_RELEASE_LTO", "off").env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
    cargo.current_dir(root()).arg("--target-dir").arg(target)
}

fn build_for_arm(rustc: &Path) -> Result<PathBuf> {
    let target = shell::target()?.join("golden-arm");
    let mut cargo = Command::new(rustc.with_file_name("cargo"));
    // Enough optimisation to keep the emulated run short, and no more, to keep the build so.
    cargo.env("RUSTC", rustc).env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1");
    shell::run(build(&mut cargo, &target).args(["--target", ARM]))?;
    let (archive, program) = (target.join(ARM).join("release/libcarom.a"), scratch("golden/aarch64")?.join("golden"));
    let mut compiler = Command::new(ARM_CC);
    compiler.args(c::FLAGS).arg("-std=c99").arg("-I").arg(root().join("include")).arg(root().join(PROGRAM));
    shell::output(compiler.arg(archive).args(["-lm", "-pthread", "-ldl", "-o"]).arg(&program))?;
    Ok(program)
}
