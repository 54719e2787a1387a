//! The Python tools, and the Python tests, examples and lints.

use crate::checks::Checks;
use crate::library::Library;
use crate::shell::{self, Result, files, root, scratch, shown, stem};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// The linters are pinned to a minor release, since a new one may bring new findings.
const REQUIREMENTS: [&str; 8] = [
    "hatchling>=1.27",
    "pytest",
    "numpy",
    "matplotlib",
    "gymnasium>=1.1",
    "distributed",
    "ruff~=0.17.0",
    "mypy~=2.5.0",
];

/// The system's interpreter.
pub fn system() -> Result<Command> {
    Ok(Command::new(
        ["python3", "python"].into_iter().find(|name| shell::is_installed(name)).ok_or("install Python 3")?,
    ))
}

/// The virtual environment under `target/`.
pub struct Venv {
    interpreter: PathBuf,
}

impl Venv {
    /// Makes it on first use, and again when the requirements change.
    pub fn prepare() -> Result<Self> {
        let folder = shell::target()?.join("venv");
        let venv = Self { interpreter: folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" }) };
        let (stamp, wanted) = (folder.join("requirements.txt"), REQUIREMENTS.join("\n"));
        if !venv.interpreter.exists() || fs::read_to_string(&stamp).ok().as_ref() != Some(&wanted) {
            println!("installing {} in {}", REQUIREMENTS.join(", "), shown(&folder));
            shell::output(system()?.args(["-m", "venv", "--clear"]).arg(&folder))?;
            shell::output(venv.python().args(["-m", "pip", "install", "--no-compile"]).args(REQUIREMENTS))?;
            fs::write(stamp, wanted)?;
        }
        Ok(venv)
    }

    /// The interpreter, in the root.
    pub fn python(&self) -> Command {
        let mut command = Command::new(&self.interpreter);
        command.current_dir(root());
        command
    }

    /// The same, able to import the checkout's `carom`.
    pub fn python_with(&self, library: &Library) -> Result<Command> {
        let mut command = self.python();
        library.offer(&mut command)?.env("PYTHONPATH", root().join("bindings/python")).env("MPLBACKEND", "Agg");
        Ok(command)
    }
}

pub fn test(library: &Library, checks: &mut Checks) -> Result {
    let venv = Venv::prepare()?;
    let python = || venv.python_with(library);
    checks.run("Python tests", || {
        let pytest = ["-m", "pytest", "--quiet", "-p", "no:cacheprovider", "bindings/python/tests", "tests/abi"];
        shell::run(python()?.args(pytest))
    });
    for example in files("examples/python", "py") {
        checks.run(&shown(&example), || {
            let folder = scratch(&format!("python/{}", stem(&example)))?;
            shell::output(python()?.arg(&example).current_dir(folder)).map(drop)
        });
    }
    Ok(())
}

pub fn lint(checks: &mut Checks) -> Result {
    let (venv, caches) = (Venv::prepare()?, shell::target()?);
    for (name, arguments) in [("ruff check", &["check"][..]), ("ruff format", &["format", "--check"])] {
        checks.run(name, || {
            let cache = caches.join("ruff");
            shell::output(venv.python().args(["-m", "ruff"]).args(arguments).env("RUFF_CACHE_DIR", cache)).map(drop)
        });
    }
    checks.run("mypy", || {
        let mut command = venv.python();
        command.args(["-m", "mypy", "--strict", "--cache-dir"]).arg(caches.join("mypy"));
        shell::output(command.args(["bindings/python/carom", "xtask/reference"]).args(files("examples/python", "py")))
            .map(drop)
    });
    Ok(())
}
