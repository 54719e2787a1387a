//! `cargo xtask install`: the files for C and C++, as CMakeLists.txt also installs them.

use crate::library::Library;
use crate::platform::{Platform, Shared, System};
use crate::shell::{self, Result, copy, root};
use std::fs;
use std::path::Path;

pub fn run(prefix: &str) -> Result {
    let (platform, prefix) = (Platform::host()?, std::path::absolute(prefix)?);
    // Before the build, which takes minutes.
    fs::create_dir_all(&prefix).map_err(|error| format!("cannot make {}: {error}", prefix.display()))?;
    install(&Library::build_release(platform, None)?, platform, &prefix)?;
    println!("installed Carom {} in {}", shell::version()?, prefix.display());
    Ok(())
}

pub fn install(library: &Library, platform: &Platform, prefix: &Path) -> Result {
    let files = platform.files();
    for (from, to, names) in [
        ("include", "include", ["carom.h", "carom.hpp"]),
        ("cmake", "lib/cmake/carom", ["carom-config.cmake", "carom-targets.cmake"]),
        ("", "share/doc/carom", ["LICENSE-APACHE", "LICENSE-MIT"]),
    ] {
        for name in names {
            copy(&root().join(from).join(name), &prefix.join(to).join(name))?;
        }
    }
    for name in [files.archive].into_iter().chain(files.import) {
        copy(&library.folder.join(name), &prefix.join("lib").join(name))?;
    }
    if let Some(Shared { built, loaded }) = files.shared {
        let folder = prefix.join(if platform.system == System::Windows { "bin" } else { "lib" });
        copy(&library.folder.join(built), &folder.join(loaded))?;
        #[cfg(unix)]
        if loaded != built {
            shell::remove(&folder.join(built))?;
            std::os::unix::fs::symlink(loaded, folder.join(built))?;
        }
    }
    for (folder, name) in [
        ("lib/pkgconfig", "carom.pc"),
        ("lib/pkgconfig", "carom-static.pc"),
        ("lib/cmake/carom", "carom-config-version.cmake"),
    ] {
        let text = fs::read_to_string(root().join(format!("cmake/{name}.in")))?
            .replace("@CAROM_VERSION@", &shell::version()?)
            .replace("@CAROM_STATIC_FILE@", files.archive)
            .replace("@CAROM_SYSTEM_FLAGS@", files.system_flags);
        fs::create_dir_all(prefix.join(folder))?;
        fs::write(prefix.join(folder).join(name), text)?;
    }
    Ok(())
}
