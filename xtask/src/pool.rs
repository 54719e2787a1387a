//! The pool game in examples/pool: playing it, and having a script play it without a display.

use crate::c;
use crate::checks::Checks;
use crate::library::Library;
use crate::shell::{self, Result, files, root, scratch};
use std::env;
use std::path::PathBuf;
use std::process::Command;

const REMEDY: &str = "install pkg-config and SDL2 (on Debian, libsdl2-dev)";

/// Shots, as a point of the table to aim at and a power, and what the game must then report. The cue ball starts at
/// (-0.495, 0), the rack's apex is at (0.495, 0), and a corner pocket is at (-1.005, 0.51).
const SCRIPTS: [(&str, &[&str], &[&str]); 3] = [
    ("a break scatters the rack", &["0.495,0,1"], &["first hit 1,", "16 moved,", "the aim line showed 1\n"]),
    (
        "a soft shot reaches nothing",
        &["0.495,0,0.05"],
        &["first hit none, 1 moved, potted none; player 2 has ball in hand"],
    ),
    (
        "a scratch gives ball in hand",
        &["-1.005,0.51,0.4", "0.3,0", "0.495,0,0.5"],
        &["1 moved, potted cue; player 2 has ball in hand", "placed at 0.30,", "first hit 1,"],
    ),
];

pub fn play() -> Result {
    let flags = sdl_flags().ok_or(REMEDY)?;
    let library = Library::build()?;
    shell::run(library.offer(&mut Command::new(compile(&library, &flags)?))?)
}

pub fn test(library: &Library, checks: &mut Checks) -> Result {
    let Some(flags) = sdl_flags() else {
        checks.skip("the pool game", REMEDY);
        return Ok(());
    };
    let program = compile(library, &flags)?;
    for (fact, shots, reports) in SCRIPTS {
        checks.run(&format!("pool: {fact}"), || {
            let mut game = Command::new(&program);
            let printed = shell::output(library.offer(&mut game)?.args(shots).env("SDL_VIDEODRIVER", "dummy"))?;
            match reports.iter().find(|report| !printed.contains(*report)) {
                Some(report) => Err(format!("{printed}the game did not report `{report}`").into()),
                None => Ok(()),
            }
        });
    }
    Ok(())
}

fn sdl_flags() -> Option<String> {
    shell::output(Command::new("pkg-config").args(["--cflags", "--libs", "sdl2"])).ok()
}

fn compile(library: &Library, sdl_flags: &str) -> Result<PathBuf> {
    let program = scratch("pool")?.join(format!("pool{}", env::consts::EXE_SUFFIX));
    let mut command = Command::new(env::var_os("CC").unwrap_or("cc".into()));
    command
        .args(c::FLAGS)
        .args(["-O2", "-std=c99", "-I"])
        .arg(root().join("include"))
        .args(files("examples/pool", "c"));
    command.arg("-L").arg(&library.folder).args(["-lcarom", "-lm"]).args(sdl_flags.split_whitespace());
    shell::output(command.arg("-o").arg(&program))?;
    Ok(program)
}
