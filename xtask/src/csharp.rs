//! Finding .NET, and running the C# tests and examples.

use crate::checks::Checks;
use crate::conda;
use crate::library::Library;
use crate::shell::{self, Result, entries, files, scratch, shown, stem};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const REMEDY: &str =
    "put the .NET SDK's `dotnet` on PATH, or install micromamba or conda so that it can be fetched";

/// A .NET SDK.
pub struct Dotnet {
    program: PathBuf,
}

impl Dotnet {
    /// The one on `PATH`, or else conda-forge's, installed under `target/`. `None` if there is no way to get one.
    pub fn prepare() -> Result<Option<Self>> {
        // With a runtime alone `dotnet --version` fails.
        if shell::is_installed("dotnet") {
            return Ok(Some(Self { program: "dotnet".into() }));
        }
        let program = if cfg!(windows) { "dotnet/dotnet.exe" } else { "lib/dotnet/dotnet" };
        Ok(conda::fetch("dotnet", &["dotnet-sdk=8"], program)?.map(|program| Self { program }))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // Invariant globalisation spares it the ICU library, which a bare system lacks.
        for setting in ["DOTNET_NOLOGO", "DOTNET_CLI_TELEMETRY_OPTOUT", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"] {
            command.env(setting, "1");
        }
        command
    }

    /// The command that builds a console project and runs it in a scratch folder.
    pub fn run_project(&self, library: &Library, project: &Path) -> Result<Command> {
        let mut command = self.command();
        command.args(["run", "--configuration", "Release", "--disable-build-servers", "--project"]).arg(project);
        command.arg("--property:TreatWarningsAsErrors=true");
        library.offer(&mut command)?.current_dir(scratch(&format!("csharp/{}", stem(project)))?);
        Ok(command)
    }
}

pub fn test(library: &Library, checks: &mut Checks) -> Result {
    let Some(dotnet) = Dotnet::prepare()? else {
        checks.skip("C#", REMEDY);
        return Ok(());
    };
    for folder in ["bindings/csharp/Tests", "tests/abi/csharp"] {
        checks.run(folder, || {
            let project = files(folder, "csproj").pop().ok_or("there is no project there")?;
            shell::run(&mut dotnet.run_project(library, &project)?)
        });
    }
    for project in entries("examples/csharp").into_iter().flat_map(|folder| files(folder, "csproj")) {
        checks.run(&shown(&project), || shell::output(&mut dotnet.run_project(library, &project)?).map(drop));
    }
    Ok(())
}
