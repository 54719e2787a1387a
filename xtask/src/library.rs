//! The built library, and how a program finds it.

use crate::glibc::Glibc;
use crate::platform::Platform;
use crate::shell::{self, Result};
use std::env::{self, consts};
use std::path::PathBuf;
use std::process::Command;

/// The variable that tells the system's loader where to look.
pub const LOADER_PATH: &str = if cfg!(windows) {
    "PATH"
} else if cfg!(target_os = "macos") {
    "DYLD_LIBRARY_PATH"
} else {
    "LD_LIBRARY_PATH"
};

pub struct Library {
    pub folder: PathBuf,
}

impl Library {
    /// The one build that the demo, the game and every test share. Naming a test target gives the dependencies the
    /// features that they have under `cargo test`, which would otherwise compile the library again.
    pub fn build() -> Result<Self> {
        shell::run(shell::cargo().args(["build", "--lib", "--test", "abi"]))?;
        Ok(Self { folder: shell::target()?.join("debug") })
    }

    /// The build that is shipped. For this machine, and with no `glibc`, it is that of `cargo build --release`.
    pub fn build_release(platform: &Platform, glibc: Option<&Glibc>) -> Result<Self> {
        let (mut command, mut folder) = (shell::cargo(), shell::target()?);
        command.args(["rustc", "--release", "--locked", "--lib"]);
        if platform.triple != Platform::host()?.triple {
            command.args(["--target", platform.triple]);
            folder.push(platform.triple);
        }
        if platform.files().shared.is_none() {
            command.args(["--crate-type", "staticlib"]);
        }
        if let Some(glibc) = glibc {
            glibc.link_with(&mut command);
        }
        shell::run(&mut command)?;
        Ok(Self { folder: folder.join("release") })
    }

    pub fn shared(&self) -> PathBuf {
        self.folder.join(format!("{}carom{}", consts::DLL_PREFIX, consts::DLL_SUFFIX))
    }

    pub fn archive(&self) -> PathBuf {
        self.folder.join("libcarom.a")
    }

    /// Lets the program that `command` runs load the library, through a binding or the system's loader.
    pub fn offer<'a>(&self, command: &'a mut Command) -> Result<&'a mut Command> {
        let before: Vec<_> = env::var_os(LOADER_PATH).iter().flat_map(env::split_paths).collect();
        let paths = env::join_paths([&self.folder].into_iter().chain(&before))?;
        Ok(command.env(LOADER_PATH, paths).env("CAROM_LIBRARY", self.shared()))
    }
}
