//! `rewind` times copies and shot search, from Python too if `CAROM_LIBRARY` is set; see README.md.

use carom_bench::rewind::{self, Break};
use std::io::Write;
use std::process::{Command, Stdio};

const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    rewind::copies();
    let Break { table, shot, native_rate } = rewind::search();
    if std::env::var_os("CAROM_LIBRARY").is_none() {
        eprintln!("Set CAROM_LIBRARY to a release build of the library to time the search from Python.");
        return Ok(());
    }
    let mut python = Command::new("python3");
    python.arg(format!("{FOLDER}/shot_search.py")).args([shot.impulse.x, native_rate].map(|number| number.to_string()));
    let mut child = python.env("PYTHONPATH", format!("{FOLDER}/../bindings/python")).stdin(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("Python has no input")?.write_all(&table.save()?)?;
    if child.wait()?.success() { Ok(()) } else { Err("the search from Python failed".into()) }
}
