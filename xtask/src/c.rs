//! Compiling and running the C and C++ tests and examples.

use crate::abi::header::Header;
use crate::checks::Checks;
use crate::library::Library;
use crate::shell::{self, Result, files, root, scratch, shown, stem};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Without fused multiply-add, what a program works out for itself is the same on every processor.
pub const FLAGS: [&str; 6] = ["-O1", "-ffp-contract=off", "-Wall", "-Wextra", "-Werror", "-pedantic"];

/// What Rust's standard library needs from the system when it is linked statically.
const SYSTEM_LIBRARIES: &[&str] =
    if cfg!(target_os = "linux") { &["-lgcc_s", "-lutil", "-lrt", "-lpthread", "-ldl"] } else { &[] };

const VALGRIND: [&str; 4] =
    ["--quiet", "--error-exitcode=1", "--leak-check=full", "--errors-for-leak-kinds=definite,indirect"];

#[derive(Clone, Copy, Debug)]
pub enum Language {
    C99,
    Cpp11,
}

#[derive(Clone, Copy, Debug)]
pub enum Linking {
    Shared,
    Static,
}

/// Compiles one source file into a program in `folder`.
pub fn compile(
    library: &Library,
    source: &Path,
    language: Language,
    linking: Linking,
    folder: &Path,
) -> Result<PathBuf> {
    let (variable, default, dialect) = match language {
        Language::C99 => ("CC", "cc", ["-std=c99", "-x", "c"]),
        Language::Cpp11 => ("CXX", "c++", ["-std=c++11", "-x", "c++"]),
    };
    let program =
        folder.join(format!("{}-{language:?}-{linking:?}{}", stem(source), env::consts::EXE_SUFFIX).to_lowercase());
    let mut command = Command::new(env::var_os(variable).unwrap_or(default.into()));
    command.args(FLAGS).arg("-I").arg(root().join("include")).args(dialect).arg(source).args(["-x", "none"]);
    match linking {
        Linking::Shared => command.arg("-L").arg(&library.folder).arg("-lcarom"),
        Linking::Static => command.arg(library.archive()).args(SYSTEM_LIBRARIES),
    };
    shell::output(command.args(["-lm", "-pthread", "-o"]).arg(&program))?;
    Ok(program)
}

pub fn test(library: &Library, checks: &mut Checks) -> Result {
    let valgrind = shell::is_installed("valgrind");
    if !valgrind {
        checks.skip("the C tests' memory checks", "install valgrind");
    }
    for source in files("tests/c", "c") {
        checks.run(&shown(&source), || test_program(library, &source, &[Language::C99, Language::Cpp11], valgrind));
    }
    for source in files("tests/cpp", "cpp") {
        checks.run(&shown(&source), || test_program(library, &source, &[Language::Cpp11], valgrind));
    }
    for (folder, extension, language) in [("examples/c", "c", Language::C99), ("examples/cpp", "cpp", Language::Cpp11)]
    {
        for source in files(folder, extension) {
            checks.run(&shown(&source), || {
                let folder = scratch(&format!("{extension}/{}", stem(&source)))?;
                let program = compile(library, &source, language, Linking::Shared, &folder)?;
                run_in(&folder, library, &mut Command::new(program))
            });
        }
    }
    if cfg!(target_os = "linux") {
        checks.run("exported symbols", || check_exports(library));
    }
    Ok(())
}

/// The first language is also linked statically, and run under Valgrind.
fn test_program(library: &Library, source: &Path, languages: &[Language], valgrind: bool) -> Result {
    let folder = scratch(&format!("c-tests/{}", stem(source)))?;
    let build = |language, linking| compile(library, source, language, linking, &folder);
    let shared = languages.iter().map(|&language| build(language, Linking::Shared)).collect::<Result<Vec<_>>>()?;
    for program in shared.iter().chain([&build(languages[0], Linking::Static)?]) {
        run_in(&folder, library, &mut Command::new(program))?;
    }
    if valgrind {
        run_in(&folder, library, Command::new("valgrind").args(VALGRIND).arg(&shared[0]))?;
    }
    Ok(())
}

fn run_in(folder: &Path, library: &Library, command: &mut Command) -> Result {
    shell::output(library.offer(command)?.current_dir(folder)).map(drop)
}

/// Checks that the shared library exports the header's functions and nothing else.
fn check_exports(library: &Library) -> Result {
    let header = Header::parse(&fs::read_to_string(root().join("include/carom.h"))?)?;
    let declared: BTreeSet<_> = header.functions.iter().map(|function| function.name.as_str()).collect();
    let listing = shell::output(Command::new("nm").args(["--dynamic", "--defined-only"]).arg(library.shared()))?;
    let exported: BTreeSet<_> = listing.lines().filter_map(|line| line.split(' ').next_back()).collect();
    let odd: Vec<_> = declared.symmetric_difference(&exported).collect();
    if odd.is_empty() { Ok(()) } else { Err(format!("declared or exported, but not both: {odd:?}").into()) }
}
