//! The built library, and how a program finds it.

use crate::shell::{self, Result};
use std::env::{self, consts};
use std::path::PathBuf;
use std::process::Command;

pub struct Library {
    pub folder: PathBuf,
}

impl Library {
    pub fn build() -> Result<Self> {
        Self::build_with(&[])
    }

    /// Naming a test target gives the dependencies the features that they have under `cargo test`, so that the Rust
    /// tests share this build.
    pub fn build_for_tests() -> Result<Self> {
        Self::build_with(&["--test", "abi"])
    }

    fn build_with(arguments: &[&str]) -> Result<Self> {
        shell::run(shell::cargo().args(["build", "--lib"]).args(arguments))?;
        Ok(Self { folder: shell::target()?.join("debug") })
    }

    pub fn shared(&self) -> PathBuf {
        self.folder.join(format!("{}carom{}", consts::DLL_PREFIX, consts::DLL_SUFFIX))
    }

    pub fn archive(&self) -> PathBuf {
        self.folder.join("libcarom.a")
    }

    /// Lets the program that `command` runs load the library, through a binding or the system's loader.
    pub fn offer<'a>(&self, command: &'a mut Command) -> Result<&'a mut Command> {
        let variable = match consts::OS {
            "windows" => "PATH",
            "macos" => "DYLD_LIBRARY_PATH",
            _ => "LD_LIBRARY_PATH",
        };
        let before: Vec<_> = env::var_os(variable).iter().flat_map(env::split_paths).collect();
        let paths = env::join_paths([&self.folder].into_iter().chain(&before))?;
        Ok(command.env(variable, paths).env("CAROM_LIBRARY", self.shared()))
    }
}
