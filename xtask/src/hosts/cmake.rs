//! The platforms that are built as a user's CMake project would build them: 64-bit Arm, and the web.

use super::{EVERY_WAY, Toolchain};
use crate::c;
use crate::checks::Checks;
use crate::library::Library;
use crate::shell::{self, Result, files, root, scratch, shown, stem};
use std::path::{Path, PathBuf};
use std::process::Command;

const ARM_REMEDY: &str = "on x86-64 Debian, install cmake, g++-aarch64-linux-gnu, qemu-user and micromamba";

pub fn aarch64(_: &Library, checks: &mut Checks) -> Result {
    let Some(tools) = Toolchain::prepare(&["cmake", "aarch64-linux-gnu-g++", "qemu-aarch64"])? else {
        checks.skip("aarch64", ARM_REMEDY);
        return Ok(());
    };
    // This one is optimised as the shipped build is.
    let tools = Toolchain { optimisation: "3", ..tools };
    let sources = ["golden", "modes"].map(|name| root().join(format!("tests/c/{name}.c")));
    let mut configure = tools.command("cmake")?;
    configure.arg(format!("-DCMAKE_TOOLCHAIN_FILE={}", root().join("tests/hosts/aarch64.cmake").display()));
    let folder = build(&tools, "aarch64", &mut configure, &sources)?;
    for source in sources {
        checks.run(&format!("{} on aarch64", shown(&source)), || {
            let mut qemu = Command::new("qemu-aarch64");
            qemu.args(["-L", "/usr/aarch64-linux-gnu"]).arg(folder.join(stem(&source))).arg(EVERY_WAY);
            shell::output(&mut qemu).map(drop)
        });
    }
    Ok(())
}

pub fn web(_: &Library, checks: &mut Checks) -> Result {
    let Some(tools) = Toolchain::prepare(&["cmake"])? else {
        checks.skip("the web", "on x86-64 Linux, install cmake and micromamba");
        return Ok(());
    };
    let mut sources = [files("tests/c", "c"), files("tests/cpp", "cpp")].concat();
    // A page has one thread and one floating-point mode.
    sources.retain(|source| !["threads", "modes"].contains(&stem(source).as_str()));
    let mut configure = tools.command("emcmake")?;
    // Optimising at the link would take longer than all the rest.
    configure.args(["cmake", "-DCMAKE_EXE_LINKER_FLAGS=-O0 -sALLOW_MEMORY_GROWTH -sNODERAWFS -sASSERTIONS"]);
    let folder = build(&tools, "web", &mut configure, &sources)?;
    for source in sources {
        checks.run(&format!("{} on Node", shown(&source)), || {
            shell::output(tools.command("node")?.arg(folder.join(stem(&source) + ".js")).arg(EVERY_WAY)).map(drop)
        });
    }
    Ok(())
}

/// Gives the folder that the programs are in.
fn build(tools: &Toolchain, name: &str, configure: &mut Command, sources: &[PathBuf]) -> Result<PathBuf> {
    let folder = scratch(&format!("hosts/{name}"))?;
    let path = |path: &Path| path.display().to_string();
    let settings = [
        ("SOURCES", sources.iter().map(|source| path(source)).collect::<Vec<_>>().join(";")),
        ("CAROM_CARGO", path(&tools.programs.join("cargo"))),
        ("CAROM_TARGET_DIR", path(&Toolchain::target()?)),
        ("CMAKE_C_FLAGS", c::FLAGS.join(" ")),
        ("CMAKE_CXX_FLAGS", c::FLAGS.join(" ")),
    ];
    configure.args(["-Werror=dev", "-S"]).arg(root().join("tests/hosts")).arg("-B").arg(&folder);
    shell::output(configure.args(settings.map(|(name, value)| format!("-D{name}={value}"))))?;
    shell::output(tools.command("cmake")?.arg("--build").arg(&folder))?;
    Ok(folder)
}
