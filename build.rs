//! Names the shared library for the system's loader, and writes the C header into `OUT_DIR`, where a test compares it
//! with the committed one.

use std::path::{Path, PathBuf};
use std::{env, error::Error};

/// The ABI only ever grows, so this never changes.
const SONAME: &str = "libcarom.so.1";

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    name_library(&out)?;
    write_header(&out)
}

fn name_library(out: &Path) -> Result<(), Box<dyn Error>> {
    let link = |argument: &str| println!("cargo::rustc-link-arg-cdylib=-Wl,{argument}");
    match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "linux" | "freebsd" | "netbsd" | "openbsd" => {
            link(&format!("-soname,{SONAME}"));
            // A program linked in place asks for the library by that name. The link may be there already.
            #[cfg(unix)]
            if let Some(profile) = out.ancestors().nth(3) {
                let _ = std::os::unix::fs::symlink("libcarom.so", profile.join(SONAME));
            }
            #[cfg(not(unix))]
            let _ = out;
        }
        // An app holds only files named lib*.so, and newer devices have pages of 16 KiB.
        "android" => link("-soname,libcarom.so,-z,max-page-size=16384"),
        "macos" | "ios" => link("-install_name,@rpath/libcarom.dylib"),
        _ => {}
    }
    Ok(())
}

fn write_header(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed=cbindgen.toml");
    let config = cbindgen::Config::from_file("cbindgen.toml")?;
    match cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs").generate() {
        Ok(header) => drop(header.write_to_file(out.join("carom.h"))),
        // The compiler is about to give a better account of it.
        Err(cbindgen::Error::ParseSyntaxError { .. }) => {}
        Err(error) => return Err(error.into()),
    }
    Ok(())
}
