//! `cargo xtask test`: the tests and examples in every language, against one build of the library.

use crate::checks::Checks;
use crate::library::Library;
use crate::shell::{self, Result};
use crate::{c, csharp, python, unity};

/// Runs a part's checks. An error means that its tools could not be set up.
type Part = fn(&Library, &mut Checks) -> Result;

const PARTS: [(&str, Part); 5] =
    [("rust", rust), ("c", c::test), ("python", python::test), ("csharp", csharp::test), ("unity", unity::test)];

/// Runs the parts that are named, or all if none is.
pub fn run(names: &[&str]) -> Result {
    let known = PARTS.map(|(name, _)| name);
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        return Err(format!("there is no part `{unknown}`; the parts are {}", known.join(", ")).into());
    }
    let library = Library::build_for_tests()?;
    let mut checks = Checks::default();
    for (name, part) in PARTS.into_iter().filter(|(name, _)| names.is_empty() || names.contains(name)) {
        if let Err(error) = part(&library, &mut checks) {
            checks.run(&format!("the tools for {name}"), || Err(error));
        }
    }
    checks.finish()
}

fn rust(_: &Library, checks: &mut Checks) -> Result {
    checks.run("Rust tests", || shell::run(shell::cargo().args(["test", "--quiet", "--no-fail-fast"])));
    Ok(())
}
