//! Makes the header for `cargo xtask generate`. As a build dependency cbindgen is compiled once, for this crate and the
//! library both.

use std::{env, error::Error, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../src/ffi");
    println!("cargo::rerun-if-changed=../cbindgen.toml");
    let config = cbindgen::Config::from_file("../cbindgen.toml")?;
    let header = cbindgen::Builder::new().with_config(config).with_src("../src/ffi/mod.rs").generate()?;
    header.write_to_file(Path::new(&env::var("OUT_DIR")?).join("carom.h"));
    Ok(())
}
