//! The platforms that there are packages for, and the library's files on each.

use crate::shell::{self, Result, cargo};

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Linux,
    Windows,
    MacOs,
    Android,
    Ios,
    Web,
}

pub struct Platform {
    /// Rust's name for it.
    pub triple: &'static str,
    /// .NET's name for it, which the packages use.
    pub runtime: &'static str,
    pub system: System,
    /// Python's name for it, if it gets a wheel.
    pub wheel: Option<&'static str>,
    /// Whether Unity has a player for it.
    pub unity: bool,
}

#[rustfmt::skip]
pub static PLATFORMS: [Platform; 11] = [
    row("x86_64-unknown-linux-gnu",  "linux-x64",     System::Linux,   Some("linux_x86_64"),       true),
    row("aarch64-unknown-linux-gnu", "linux-arm64",   System::Linux,   Some("linux_aarch64"),      false),
    row("x86_64-pc-windows-msvc",    "win-x64",       System::Windows, Some("win_amd64"),          true),
    row("aarch64-pc-windows-msvc",   "win-arm64",     System::Windows, Some("win_arm64"),          false),
    row("x86_64-apple-darwin",       "osx-x64",       System::MacOs,   Some("macosx_11_0_x86_64"), true),
    row("aarch64-apple-darwin",      "osx-arm64",     System::MacOs,   Some("macosx_11_0_arm64"),  true),
    row("aarch64-linux-android",     "android-arm64", System::Android, None,                       true),
    row("armv7-linux-androideabi",   "android-arm",   System::Android, None,                       true),
    row("x86_64-linux-android",      "android-x64",   System::Android, None,                       true),
    row("aarch64-apple-ios",         "ios-arm64",     System::Ios,     None,                       true),
    row("wasm32-unknown-emscripten", "browser-wasm",  System::Web,     None,                       true),
];

const fn row(
    triple: &'static str,
    runtime: &'static str,
    system: System,
    wheel: Option<&'static str>,
    unity: bool,
) -> Platform {
    Platform { triple, runtime, system, wheel, unity }
}

/// The names are those of cmake/carom-targets.cmake, which says what each is.
pub struct Files {
    pub shared: Option<Shared>,
    pub import: Option<&'static str>,
    pub archive: &'static str,
    pub system_flags: &'static str,
}

pub struct Shared {
    pub built: &'static str,
    pub loaded: &'static str,
}

impl Platform {
    pub fn named(triple: &str) -> Result<&'static Self> {
        PLATFORMS.iter().find(|platform| platform.triple == triple).ok_or_else(|| {
            let known = PLATFORMS.each_ref().map(|platform| platform.triple).join(", ");
            format!("there are no packages for `{triple}`, only for {known}").into()
        })
    }

    pub fn host() -> Result<&'static Self> {
        let about = shell::output(cargo().args(["--version", "--verbose"]))?;
        Self::named(about.lines().find_map(|line| line.strip_prefix("host: ")).ok_or("cargo names no host")?)
    }

    pub fn files(&self) -> Files {
        let unix = |built, loaded, system_flags| Files {
            shared: Some(Shared { built, loaded }),
            import: None,
            archive: "libcarom.a",
            system_flags,
        };
        match self.system {
            System::Linux => unix("libcarom.so", "libcarom.so.1", "-lutil -lrt -lpthread -lm -ldl"),
            System::Android => unix("libcarom.so", "libcarom.so", "-ldl -llog -lm"),
            System::MacOs | System::Ios => unix("libcarom.dylib", "libcarom.dylib", "-lm"),
            System::Web => Files { shared: None, ..unix("", "", "-fwasm-exceptions -msimd128") },
            System::Windows => Files {
                shared: Some(Shared { built: "carom.dll", loaded: "carom.dll" }),
                import: Some("carom.dll.lib"),
                archive: "carom.lib",
                system_flags: "-lkernel32 -lntdll -luserenv -lws2_32 -ldbghelp",
            },
        }
    }

    /// The file that the bindings' packages hold. An iOS app links its plug-ins statically, as a web page does.
    pub fn plugin(&self) -> &'static str {
        let files = self.files();
        files.shared.filter(|_| self.system != System::Ios).map_or(files.archive, |shared| shared.built)
    }
}
