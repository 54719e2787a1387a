//! Folders, files and child processes.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Gives Rust's threads the stack that the solver's kernels take when they are not optimised.
pub const UNOPTIMISED_STACK: (&str, &str) = ("RUST_MIN_STACK", "67108864");

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the repository")
}

/// Cargo's target folder, wherever it has been put. This program is its `debug/xtask`.
pub fn target() -> Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(2).ok_or("cannot find the target folder")?.to_owned())
}

/// An empty folder under `target/scratch`, for a program to run in.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let folder = target()?.join("scratch").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Carom's release, as Cargo.toml has it.
pub fn version() -> Result<String> {
    let manifest = fs::read_to_string(root().join("Cargo.toml"))?;
    let quoted = manifest.lines().find_map(|line| line.strip_prefix("version = "));
    Ok(quoted.ok_or("Cargo.toml has no version")?.trim_matches('"').to_owned())
}

/// Copies a file, making its folder. An old one is unlinked rather than written over, since a program may have it
/// mapped.
pub fn copy(from: &Path, to: &Path) -> Result {
    let failed = |error| format!("cannot copy {} to {}: {error}", shown(from), shown(to));
    fs::create_dir_all(to.parent().ok_or("a file needs a folder")?).map_err(failed)?;
    remove(to)?;
    fs::copy(from, to).map_err(failed)?;
    Ok(())
}

/// Removes a file or link, if there is one.
pub fn remove(file: &Path) -> Result {
    if file.symlink_metadata().is_ok() {
        fs::remove_file(file).map_err(|error| format!("cannot remove {}: {error}", shown(file)))?;
    }
    Ok(())
}

/// What lies directly in `folder`, which is relative to the root and need not exist, in order of name.
pub fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let found = fs::read_dir(root().join(folder)).into_iter().flatten().flatten();
    let mut paths: Vec<_> = found.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Those [`entries`] that have this extension.
pub fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    entries(folder).into_iter().filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

/// A file's name without its extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A path as it is shown: relative to the root if it lies there.
pub fn shown(path: &Path) -> String {
    path.strip_prefix(root()).unwrap_or(path).display().to_string()
}

/// The cargo that runs this program, in the root.
pub fn cargo() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root());
    command
}

/// Whether `program --version` works.
pub fn is_installed(program: &str) -> bool {
    output(Command::new(program).arg("--version")).is_ok()
}

/// Runs a command with its output shown as it comes.
pub fn run(command: &mut Command) -> Result {
    let status = command.status().map_err(|error| format!("cannot run {}: {error}", line(command)))?;
    if status.success() { Ok(()) } else { Err(format!("{} failed ({status})", line(command)).into()) }
}

/// Runs a command and gives what it printed, which is shown only if it fails.
pub fn output(command: &mut Command) -> Result<String> {
    let done =
        command.stdin(Stdio::null()).output().map_err(|error| format!("cannot run {}: {error}", line(command)))?;
    let [printed, complaints] = [&done.stdout, &done.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    if !done.status.success() {
        return Err(format!("{printed}{complaints}{} failed ({})", line(command), done.status).into());
    }
    Ok(printed.into_owned())
}

fn line(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    format!("`{}`", words.map(|word| shown(Path::new(word))).collect::<Vec<_>>().join(" "))
}
