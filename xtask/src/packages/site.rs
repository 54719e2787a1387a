//! A temporary folder outside the checkout, and commands that cannot see the checkout's own build.

use crate::shell::{self, Result, copy, entries, root};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, fs};

/// Removed when it is dropped.
pub struct Site {
    pub folder: PathBuf,
}

impl Site {
    pub fn new() -> Result<Self> {
        let folder = env::temp_dir().join(format!("carom-packages-{}", process::id()));
        fs::create_dir(&folder).map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
        Ok(Self { folder })
    }

    /// A new folder with copies of these files of the checkout.
    pub fn project(&self, name: &str, files: &[&str]) -> Result<PathBuf> {
        let folder = self.folder.join(name);
        fs::create_dir(&folder)?;
        for file in files.iter().map(|file| root().join(file)) {
            copy(&file, &folder.join(file.file_name().ok_or("a file needs a name")?))?;
        }
        Ok(folder)
    }

    /// Unpacks an archive in a new folder, and gives the one folder that it held.
    pub fn unpack(&self, archive: &Path, name: &str) -> Result<PathBuf> {
        let folder = self.project(name, &[])?;
        shell::output(Command::new("tar").arg("-xzf").arg(archive).current_dir(&folder))?;
        let [top] = entries(&folder).try_into().map_err(|_| "an archive must hold one folder")?;
        Ok(top)
    }

    /// Makes a repository of the checkout as it stands, committed or not, and gives its URL.
    pub fn publish(&self) -> Result<String> {
        let repository = self.folder.join("carom.git");
        let git = || {
            let mut command = Command::new("git");
            // A git hook's index and the user's signing or hooks have no place in this repository.
            command.env_remove("GIT_INDEX_FILE").env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_DIR", &repository);
            command.args(["-c", "user.name=test", "-c", "user.email=test@example.invalid"]).current_dir(root());
            command
        };
        shell::output(git().args(["init", "--bare", "--initial-branch=main"]))?;
        shell::output(git().args(["--work-tree=.", "add", "--all"]))?;
        shell::output(git().args(["--work-tree=.", "commit", "--message=Snapshot"]))?;
        Ok(format!("file://{}", repository.display()))
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        if let Err(error) = fs::remove_dir_all(&self.folder) {
            eprintln!("cannot remove {}: {error}", self.folder.display());
        }
    }
}

/// Where the builds from source put their output.
pub fn cargo_target() -> Result<PathBuf> {
    Ok(shell::target()?.join("from-source"))
}

/// Makes `command` run in `folder` without any of the paths that would hide a file that a package lacks.
pub fn isolate<'a>(command: &'a mut Command, folder: &Path) -> Result<&'a mut Command> {
    let loader = ["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"];
    for variable in loader.into_iter().chain(["CAROM_LIBRARY", "CAROM_PREBUILT_LIBRARY", "PYTHONPATH"]) {
        command.env_remove(variable);
    }
    for (setting, value) in [("OPT_LEVEL", "0"), ("LTO", "off"), ("CODEGEN_UNITS", "16")] {
        command.env(format!("CARGO_PROFILE_RELEASE_{setting}"), value);
    }
    Ok(command.env("CARGO_TARGET_DIR", cargo_target()?).current_dir(folder))
}

/// Runs a first program. Each drops a ball by 2 m, which takes sqrt(2 * 2 / 9.81) s.
pub fn expect_bounce(command: &mut Command) -> Result {
    let printed = shell::output(command)?;
    let bounced = printed.replace(',', ".").starts_with("bounce at 0.638551 s");
    if bounced { Ok(()) } else { Err(format!("the first program printed:\n{printed}").into()) }
}
