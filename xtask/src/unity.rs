//! Assembling the Unity package from bindings/unity, the C# binding's source and native libraries.

mod meta;
mod mono;

pub use mono::{Mono, REMEDY, test};

use crate::shell::{Result, copy, entries, root, shown, version};
use std::fs;
use std::path::{Path, PathBuf};

/// Where the binding's source goes in the package.
const BINDING: &str = "Runtime/Binding";

/// Makes the package in `folder`, which must be new or empty. Each native library comes with its .NET runtime
/// identifier, such as `linux-x64`.
pub fn assemble(folder: &Path, libraries: &[(&str, PathBuf)]) -> Result {
    if !entries(folder).is_empty() {
        return Err(format!("{} is not empty", shown(folder)).into());
    }
    copy_tree(&root().join("bindings/unity"), folder, &|_| true)?;
    copy_tree(&root().join("bindings/csharp/Carom"), &folder.join(BINDING), &is_source)?;
    copy(&root().join("docs/unity.md"), &folder.join("README.md"))?;
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        copy(&root().join(licence), &folder.join(licence))?;
    }
    for (runtime, library) in libraries {
        copy(library, &folder.join("Plugins").join(runtime).join(meta::Platform::of(runtime)?.file))?;
    }
    let manifest = folder.join("package.json");
    fs::write(&manifest, fs::read_to_string(&manifest)?.replace("@VERSION@", &version()?))?;
    meta::write_all(folder)
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "cs")
}

/// Everything under `folder` but .NET's build output, with each folder before what is in it.
fn walk(folder: &Path) -> Vec<PathBuf> {
    let kept = entries(folder).into_iter().filter(|path| !path.ends_with("bin") && !path.ends_with("obj"));
    kept.flat_map(|path| [vec![path.clone()], walk(&path)].concat()).collect()
}

fn copy_tree(from: &Path, to: &Path, wanted: &dyn Fn(&Path) -> bool) -> Result {
    for file in walk(from).iter().filter(|path| path.is_file() && wanted(path)) {
        copy(file, &to.join(file.strip_prefix(from)?))?;
    }
    Ok(())
}
