//! The DLL, built for MSVC and run under Wine by programs that MinGW compiles.
//!
//! Microsoft's libraries cannot be had on Linux. MinGW's import libraries stand in for the system's, and a small
//! `libcmt.lib` for the static C runtime. There is no `msvcrt.lib`, so a DLL that needs the redistributable will not
//! link.

use super::{EVERY_WAY, Toolchain};
use crate::c;
use crate::checks::Checks;
use crate::library::Library;
use crate::shell::{self, Result, copy, files, root, scratch, shown, stem};
use std::fs;
use std::path::Path;
use std::process::Command;

const TRIPLE: &str = "x86_64-pc-windows-msvc";
const CC: &str = "x86_64-w64-mingw32-gcc";
const REMEDY: &str = "on x86-64 Debian, install wine, wine64, gcc-mingw-w64-x86-64-win32 and micromamba";

const SYSTEM_LIBRARIES: [&str; 5] = ["kernel32", "ntdll", "userenv", "ws2_32", "dbghelp"];

/// What the C runtime would supply, and the DLL of Wine's that does so here.
const RUNTIME: [(&str, &str); 3] = [
    ("ntdll", "__chkstk"),
    ("vcruntime140", "__CxxFrameHandler3 _CxxThrowException memcmp memcpy memmove memset"),
    ("ucrtbase", "strlen wcslen floor floorf ceil ceilf round roundf trunc truncf fmod fmodf rint"),
];

pub fn windows(_: &Library, checks: &mut Checks) -> Result {
    let Some(tools) = Toolchain::prepare(&[CC, "wine"])? else {
        checks.skip("Windows", REMEDY);
        return Ok(());
    };
    let folder = scratch("hosts/windows")?;
    make_libraries(&tools, &folder)?;
    let mut cargo = tools.command("cargo")?;
    cargo.args(["rustc", "--quiet", "--release", "--locked", "--lib", "--crate-type", "cdylib", "--target", TRIPLE]);
    shell::run(cargo.args(["--", "-Clinker=rust-lld", "-L"]).arg(&folder).current_dir(root()))?;
    let built = Toolchain::target()?.join(TRIPLE).join("release");
    copy(&built.join("carom.dll"), &folder.join("carom.dll"))?;
    for source in files("tests/c", "c") {
        checks.run(&format!("{} on Wine", shown(&source)), || {
            let program = folder.join(stem(&source) + ".exe");
            let mut compiler = Command::new(CC);
            compiler.args(c::FLAGS).args(["-std=c99", "-I"]).arg(root().join("include")).arg(&source);
            shell::output(compiler.arg(built.join("carom.dll.lib")).args(["-static", "-pthread", "-o"]).arg(&program))?;
            let mut wine = Command::new("wine");
            wine.env("WINEPREFIX", shell::target()?.join("wine")).env("WINEDEBUG", "-all");
            // Wine's services outlive the program and hold its output open, so that is not captured.
            shell::run(wine.arg(program).arg(EVERY_WAY).current_dir(&folder))
        });
    }
    Ok(())
}

fn make_libraries(tools: &Toolchain, folder: &Path) -> Result {
    for name in SYSTEM_LIBRARIES {
        let found = shell::output(Command::new(CC).arg(format!("-print-file-name=lib{name}.a")))?;
        copy(Path::new(found.trim()), &folder.join(format!("{name}.lib")))?;
    }
    let mut compiler = Command::new(CC);
    compiler.args(c::FLAGS).arg("-c").arg(root().join("tests/hosts/wine_runtime.c"));
    shell::output(compiler.current_dir(folder))?;
    let mut pieces = vec!["wine_runtime.o".to_owned()];
    for (dll, symbols) in RUNTIME {
        let (list, piece) = (format!("{dll}.def"), format!("{dll}-part.lib"));
        fs::write(folder.join(&list), format!("LIBRARY {dll}.dll\nEXPORTS\n{}\n", symbols.replace(' ', "\n")))?;
        let arguments = ["-m", "i386:x86-64", "-d", &list, "-l", &piece];
        shell::output(tools.command("llvm-dlltool")?.args(arguments).current_dir(folder))?;
        pieces.push(piece);
    }
    shell::output(tools.command("llvm-lib")?.arg("/out:libcmt.lib").args(pieces).current_dir(folder)).map(drop)
}
