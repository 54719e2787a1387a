//! The C header as data, and the files that are made from it. The tests in `tests/abi` include this module too.

mod cpp;
mod csharp;
mod csharp_members;
pub mod frozen;
pub mod header;
mod python;
mod python_settings;
mod text;

/// Each generated file's path from the repository's root, and its text.
pub fn generated_files(text: &str) -> Result<Vec<(&'static str, String)>, String> {
    let header = header::Header::parse(text)?;
    Ok(vec![
        ("include/carom.h", text.to_owned()),
        ("include/carom.hpp", cpp::wrapper(&header)?),
        ("bindings/python/carom/_native.py", python::declarations(&header)),
        ("bindings/python/carom/_body_fields.py", python_settings::module(&header)?),
        ("bindings/csharp/Carom/Native.g.cs", csharp::declarations(&header)),
        ("bindings/csharp/Carom/Generated/Body.g.cs", csharp_members::body(&header)?),
        ("bindings/csharp/Carom/Generated/Definitions.g.cs", csharp_members::definitions(&header)?),
        ("bindings/csharp/Carom/Generated/Enums.g.cs", csharp_members::enums(&header)?),
        ("bindings/csharp/Carom/Generated/Results.g.cs", csharp_members::results(&header)?),
    ])
}
