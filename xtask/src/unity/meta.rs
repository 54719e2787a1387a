//! The .meta files. Unity ignores whatever lacks one in a package that it cannot write to.

use super::walk;
use crate::shell::Result;
use std::fs;
use std::path::Path;

/// Unity's plug-in settings for one .NET runtime identifier.
pub struct Platform {
    runtime: &'static str,
    /// The name under which `DllImport("carom")` finds the library, or Xcode or Emscripten links it.
    pub file: &'static str,
    player: &'static str,
    cpu: &'static str,
    /// The system of the editors that load it too.
    editor: Option<&'static str>,
}

#[rustfmt::skip]
const PLATFORMS: [Platform; 10] = [
    platform("linux-x64",     "libcarom.so",    "Standalone: Linux64",      "x86_64", Some("Linux")),
    platform("win-x64",       "carom.dll",      "Standalone: Win64",        "x86_64", Some("Windows")),
    platform("osx",           "libcarom.dylib", "Standalone: OSXUniversal", "AnyCPU", Some("OSX")),
    platform("osx-x64",       "libcarom.dylib", "Standalone: OSXUniversal", "x86_64", Some("OSX")),
    platform("osx-arm64",     "libcarom.dylib", "Standalone: OSXUniversal", "ARM64",  Some("OSX")),
    platform("android-arm64", "libcarom.so",    "Android: Android",         "ARM64",  None),
    platform("android-arm",   "libcarom.so",    "Android: Android",         "ARMv7",  None),
    platform("android-x64",   "libcarom.so",    "Android: Android",         "X86_64", None),
    platform("ios-arm64",     "libcarom.a",     "iPhone: iOS",              "ARM64",  None),
    platform("browser-wasm",  "libcarom.a",     "WebGL: WebGL",             "AnyCPU", None),
];

const fn platform(
    runtime: &'static str,
    file: &'static str,
    player: &'static str,
    cpu: &'static str,
    editor: Option<&'static str>,
) -> Platform {
    Platform { runtime, file, player, cpu, editor }
}

impl Platform {
    pub fn of(runtime: &str) -> Result<&'static Self> {
        PLATFORMS.iter().find(|platform| platform.runtime == runtime).ok_or_else(|| {
            let known = PLATFORMS.map(|platform| platform.runtime).join(", ");
            format!("the Unity package has no settings for {runtime}, only for {known}").into()
        })
    }

    fn importer(&self) -> String {
        let entry = |target: &str, enabled: bool, settings: &[String]| {
            let lines: String = settings.iter().map(|setting| format!("\n        {setting}")).collect();
            let (enabled, lines) = (u8::from(enabled), if lines.is_empty() { " {}" } else { &lines });
            format!("  - first:\n      {target}\n    second:\n      enabled: {enabled}\n      settings:{lines}\n")
        };
        let cpu = format!("CPU: {}", self.cpu);
        let os = format!("OS: {}", self.editor.unwrap_or("AnyOS"));
        [
            "PluginImporter:\n  serializedVersion: 2\n  isPreloaded: 0\n  isOverridable: 0\n  platformData:\n".into(),
            entry("Any: ", false, &[]),
            entry("Editor: Editor", self.editor.is_some(), &[cpu.clone(), "DefaultValueInitialized: true".into(), os]),
            entry(self.player, true, &[cpu]),
        ]
        .concat()
    }
}

pub fn write_all(package: &Path) -> Result {
    for path in walk(package) {
        let names: Vec<_> = path.strip_prefix(package)?.iter().map(|name| name.to_string_lossy()).collect();
        let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
        let relative = names.join("/");
        let importer = match (names.as_slice(), relative.rsplit('.').next()) {
            // Unity does not see a folder such as Samples~, and warns of a .meta file that has no asset.
            ([.., name], _) if name.ends_with('~') => continue,
            _ if path.is_dir() => "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n".into(),
            (["Plugins", runtime, _], _) => Platform::of(runtime)?.importer(),
            (["package.json"], _) => "PackageManifestImporter:\n  externalObjects: {}\n".into(),
            (_, Some("cs")) => "MonoImporter:\n  externalObjects: {}\n  serializedVersion: 2\n".into(),
            (_, Some("asmdef")) => "AssemblyDefinitionImporter:\n  externalObjects: {}\n".into(),
            (_, Some("md")) => "TextScriptImporter:\n  externalObjects: {}\n".into(),
            _ => "DefaultImporter:\n  externalObjects: {}\n".into(),
        };
        let text = format!("fileFormatVersion: 2\nguid: {:032x}\n{importer}", guid(&relative));
        fs::write(package.join(relative + ".meta"), text)?;
    }
    Ok(())
}

/// The 128-bit FNV-1a hash of the path, under the project's name so that other packages' differ. Scenes name a script
/// by its GUID, so neither this function nor a component's path may change.
fn guid(path: &str) -> u128 {
    const OFFSET_BASIS: u128 = 0x6c62272e07bb014262b821756295c58d;
    const PRIME: u128 = (1 << 88) + 0x13b;
    format!("carom/{path}").bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME))
}
