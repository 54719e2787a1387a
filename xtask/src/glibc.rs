//! The oldest glibc that the Linux packages run on. A library needs one as new as the one that it was linked against.

use crate::conda;
use crate::shell::Result;
use std::env::consts::ARCH;
use std::path::{Path, PathBuf};
use std::process::Command;

/// That of Debian 10 and Red Hat 8.
pub const VERSION: &str = "2.28";
pub const REMEDY: &str = "on Linux, install micromamba or conda so that an old glibc can be fetched";

pub struct Glibc {
    sysroot: PathBuf,
}

impl Glibc {
    /// That for this machine's processor. `None` off Linux, or if there is no way to get it.
    pub fn prepare() -> Result<Option<Self>> {
        if !cfg!(target_os = "linux") {
            return Ok(None);
        }
        let sysroot = format!("sysroot_linux-{}={VERSION}", ARCH.trim_start_matches("x86_"));
        // The system's libgcc may need a newer glibc.
        let found = conda::fetch("glibc", &[&sysroot, "libgcc"], &format!("{ARCH}-conda-linux-gnu/sysroot"))?;
        Ok(found.map(|sysroot| Self { sysroot }))
    }

    /// For `cc`, which looks in its own folders before those of a sysroot unless it is told otherwise.
    pub fn flags(&self) -> [String; 5] {
        let sysroot = self.sysroot.display();
        ["--sysroot=@", "-B@/usr/lib64", "-L@/usr/lib64", "-L@/lib64", "-L@/../../lib"]
            .map(|it| it.replace('@', &sysroot.to_string()))
    }

    /// Ends a `cargo rustc` command.
    pub fn link_with<'a>(&self, cargo: &'a mut Command) -> &'a mut Command {
        cargo.arg("--").args(self.flags().map(|flag| format!("-Clink-arg={flag}")))
    }

    /// The folders of its shared libraries, and then `more`.
    pub fn search(&self, more: &Path) -> String {
        format!("{0}/lib64:{0}/../../lib:{1}", self.sysroot.display(), more.display())
    }

    /// Runs the program that is its next argument on this glibc, with the libraries in `more`.
    pub fn loader(&self, more: &Path) -> Command {
        let mut command = Command::new(self.sysroot.join(format!("lib64/ld-{VERSION}.so")));
        command.arg("--library-path").arg(self.search(more));
        command
    }
}
