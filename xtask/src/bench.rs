//! `cargo xtask bench`: the comparison with other engines.

use crate::shell::{self, Result, cargo, root};

/// Cargo runs inside `benches/`, so that the configuration there applies.
pub fn run(arguments: &[&str]) -> Result {
    shell::run(cargo().current_dir(root().join("benches")).args(["run", "--release", "--"]).args(arguments))
}
