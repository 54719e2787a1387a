//! The C tests on other builds of the library: on an old glibc, on Arm, on Windows and on the web.
//!
//! The last three are release builds. Each plays `tests/c/golden.c` at every frame rate, thread count and SIMD level,
//! so all are held to one hash.

mod cmake;
mod old_linux;
mod windows;

pub use cmake::{aarch64, web};
pub use old_linux::old_linux;
pub use windows::windows;

use crate::conda;
use crate::shell::{self, Result};
use std::env;
use std::path::PathBuf;
use std::process::Command;

/// The system's Rust may have no standard library for these, and each must be of the compiler's version.
const PACKAGES: [&str; 5] = [
    "rust=1.93.1",
    "rust-std-aarch64-unknown-linux-gnu=1.93.1",
    "rust-std-wasm32-unknown-emscripten=1.93.1",
    "rust-std-x86_64-pc-windows-msvc=1.93.1",
    "emscripten=4.0.9",
];

/// The argument that makes the golden scene play in every way. The other tests take none, and ignore it.
const EVERY_WAY: &str = "all";

/// A Rust for the other platforms, with Emscripten and Node.
pub struct Toolchain {
    programs: PathBuf,
    /// Rust's level.
    optimisation: &'static str,
}

impl Toolchain {
    /// `None` if it, or one of the system's programs that are `needed` beside it, cannot be had.
    pub fn prepare(needed: &[&str]) -> Result<Option<Self>> {
        if !cfg!(target_os = "linux") || !needed.iter().all(|program| shell::is_installed(program)) {
            return Ok(None);
        }
        let rustc = conda::fetch("rust-cross", &PACKAGES, "bin/rustc")?;
        Ok(rustc.map(|rustc| Self { programs: rustc.with_file_name(""), optimisation: "1" }))
    }

    /// One folder for all the platforms, so that the build script is compiled once.
    fn target() -> Result<PathBuf> {
        Ok(shell::target()?.join("cross"))
    }

    /// A command that finds this toolchain's programs before the system's.
    fn command(&self, program: &str) -> Result<Command> {
        let others: Vec<_> = env::var_os("PATH").iter().flat_map(env::split_paths).collect();
        let mut command = Command::new(program);
        command.env("PATH", env::join_paths([&self.programs].into_iter().chain(&others))?);
        command.env("RUSTC", self.programs.join("rustc")).env("CARGO_TARGET_DIR", Self::target()?);
        // More optimisation would double the time of a build, and changes no arithmetic.
        for (setting, value) in [("OPT_LEVEL", self.optimisation), ("LTO", "off"), ("CODEGEN_UNITS", "16")] {
            command.env(format!("CARGO_PROFILE_RELEASE_{setting}"), value);
        }
        Ok(command)
    }
}
