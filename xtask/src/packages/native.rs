//! The ways into a C or C++ project: pkg-config, `find_package` and `FetchContent`.

use super::site::{Site, cargo_target, expect_bounce, isolate};
use crate::checks::Checks;
use crate::library::LOADER_PATH;
use crate::shell::{self, Result, entries};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const FIRST_C: &str = "examples/c/first_bounce.c";
const FIRST_CPP: &str = "examples/cpp/first_bounce.cpp";

/// The archive was installed in one place and is unpacked in another, so each use also shows that a prefix can move.
pub fn test(site: &Site, archive: &Path, url: &str, checks: &mut Checks) -> Result {
    let prefix = site.unpack(archive, "prefix")?;
    if shell::is_installed("pkg-config") {
        checks.run("pkg-config, shared", || pkg_config(site, &prefix, "carom", Some(&prefix.join("lib"))));
        checks.run("pkg-config, static", || pkg_config(site, &prefix, "carom-static", None));
    } else {
        checks.skip("pkg-config", "install pkg-config");
    }
    if !shell::is_installed("cmake") {
        checks.skip("the CMake packages", "install cmake");
        return Ok(());
    }
    checks.run("CMake's commands for other platforms", || {
        cmake(shell::root(), &["-P", "tests/packages/cargo_commands.cmake"])
    });
    checks.run("find_package", || {
        cmake_project(site, "find_package", &[format!("-DCMAKE_PREFIX_PATH={}", prefix.display())]).map(drop)
    });
    checks.run("FetchContent, and CMake's install", || {
        let target = format!("-DCAROM_TARGET_DIR={}", cargo_target()?.display());
        let folder =
            cmake_project(site, "fetch_content", &[format!("-DURL={url}"), target, "-DCAROM_INSTALL=ON".into()])?;
        cmake(&folder, &["--install", "build", "--prefix", &folder.join("prefix").to_string_lossy()])?;
        let (ours, cmakes) = (listing(&prefix, &prefix)?, listing(&folder.join("prefix"), &folder.join("prefix"))?);
        match ours.keys().chain(cmakes.keys()).find(|path| ours.get(*path) != cmakes.get(*path)) {
            Some(path) => Err(format!("xtask and CMake differ in how they install {}", path.display()).into()),
            None => Ok(()),
        }
    });
    Ok(())
}

/// `libraries` is the folder that the loader is told of.
fn pkg_config(site: &Site, prefix: &Path, package: &str, libraries: Option<&Path>) -> Result {
    let folder = site.project(package, &[FIRST_C])?;
    let mut build = Command::new("sh");
    build.args(["-c", &format!("cc first_bounce.c $(pkg-config --cflags --libs {package}) -o first")]);
    shell::output(isolate(&mut build, &folder)?.env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig")))?;
    if cfg!(target_os = "linux") {
        let needs = shell::output(Command::new("readelf").arg("--dynamic").arg(folder.join("first")))?;
        if needs.contains("[libcarom.so.1]") != libraries.is_some() {
            return Err(format!("only a shared link should ask for the SONAME, but this has:\n{needs}").into());
        }
    }
    let mut program = Command::new(folder.join("first"));
    expect_bounce(isolate(&mut program, &folder)?.envs(libraries.map(|path| (LOADER_PATH, path))))
}

/// Builds a project of tests/packages, and runs its two programs.
fn cmake_project(site: &Site, name: &str, options: &[String]) -> Result<PathBuf> {
    let folder = site.project(name, &[FIRST_C, FIRST_CPP, &format!("tests/packages/{name}/CMakeLists.txt")])?;
    let configure = ["-Werror=dev", "-B", "build"].into_iter().chain(options.iter().map(String::as_str));
    cmake(&folder, &configure.collect::<Vec<_>>())?;
    cmake(&folder, &["--build", "build"])?;
    for program in ["build/shared", "build/static"] {
        expect_bounce(isolate(&mut Command::new(folder.join(program)), &folder)?)?;
    }
    Ok(folder)
}

fn cmake(folder: &Path, arguments: &[&str]) -> Result {
    shell::output(isolate(Command::new("cmake").args(arguments), folder)?).map(drop)
}

/// Each file under `folder` by its path from `top`, with its text or where it links to. A binary file has neither.
fn listing(folder: &Path, top: &Path) -> Result<BTreeMap<PathBuf, Option<String>>> {
    let mut found = BTreeMap::new();
    for path in entries(folder) {
        if path.is_dir() {
            found.extend(listing(&path, top)?);
        } else {
            let text =
                fs::read_link(&path).map(|link| link.display().to_string()).or_else(|_| fs::read_to_string(&path));
            found.insert(path.strip_prefix(top)?.to_owned(), text.ok());
        }
    }
    Ok(found)
}
