//! The C header as data, and the files that are made from it. The tests in `tests/abi` include this module too.

mod csharp;
mod csharp_defs;
pub mod frozen;
pub mod header;
mod python;

/// Each generated file's path from the repository's root, and its text.
pub fn generated_files(text: &str) -> Result<[(&'static str, String); 4], String> {
    let header = header::Header::parse(text)?;
    Ok([
        ("include/carom.h", text.to_owned()),
        ("bindings/python/carom/_native.py", python::declarations(&header)),
        ("bindings/csharp/Carom/Native.g.cs", csharp::declarations(&header)),
        ("bindings/csharp/Carom/Bodies/Definitions.g.cs", csharp_defs::properties(&header)),
    ])
}
