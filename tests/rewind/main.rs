//! Prediction, rollback, snapshots, shot search and the golden hash. A doc comment gives a case's label, such as Q6.
//!
//! Set `CAROM_LONG` to run the random tests at their full counts.

#![allow(clippy::disallowed_methods)]

#[allow(dead_code, unused_imports, reason = "shared with the cases, which use all of it")]
#[path = "../cases/support/mod.rs"]
mod support;

mod damage;
mod everything;
mod golden;
mod parts;
mod prediction;
mod rollback;
mod saved_games;
mod search;
mod snapshots;

use carom::error::ErrorKind;
use carom::world::World;
use std::path::{Path, PathBuf};
use support::files::{reseal, with_other_caches};

/// The bytes before and after a snapshot's sections.
const HEADER: usize = 32;
const CHECKSUM: usize = 8;

fn data_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// Whether the files that tests compare against are to be written again.
fn is_rewriting() -> bool {
    std::env::var_os("CAROM_REWRITE").is_some()
}

/// Where a snapshot's state ends, and its cache begins.
fn state_end(data: &[u8]) -> usize {
    HEADER + u64::from_le_bytes(data[16..24].try_into().unwrap()) as usize
}

/// Why a snapshot does not load.
#[track_caller]
fn refusal(data: &[u8]) -> String {
    let error = World::load(data).err().expect("it loaded");
    assert_eq!(error.kind, ErrorKind::BadSnapshot);
    error.message
}
