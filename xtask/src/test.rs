//! `cargo xtask test`: the tests and examples in every language, against one build of the library.

use crate::checks::Checks;
use crate::library::Library;
use crate::shell::{self, Result};
use crate::{c, csharp, docs, hosts, packages, pool, python, unity};
use std::process::Command;
use std::thread;
use std::time::Instant;

/// A name, and what runs its checks. An error means that its tools could not be set up.
type Part = (&'static str, fn(&Library, &mut Checks) -> Result);

/// Most checks keep only one core busy, so two lanes run at once. The parts that use the Python environment or the C#
/// build folders must share a lane.
const LANES: [&[Part]; 2] = [
    &[("rust", rust), ("c", c::test), ("pool", pool::test), ("web", hosts::web)],
    &[
        ("python", python::test),
        ("csharp", csharp::test),
        ("unity", unity::test),
        ("docs", docs::test),
        ("packages", packages::test),
        ("glibc", hosts::old_linux),
        ("aarch64", hosts::aarch64),
        ("windows", hosts::windows),
    ],
];

/// Runs the parts that are named, or all if none is.
pub fn run(names: &[&str]) -> Result {
    let known: Vec<_> = LANES.concat().iter().map(|(name, _)| *name).collect();
    if names == ["--list"] {
        println!("{}", known.join("\n"));
        return Ok(());
    }
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        return Err(format!("there is no part `{unknown}`; the parts are {}", known.join(", ")).into());
    }
    let library = &thread::scope(|scope| {
        // A download overlaps the build. If it fails, the first part that needs it tries again and says why.
        if names.is_empty() {
            scope.spawn(|| drop((csharp::Dotnet::prepare(), hosts::Toolchain::prepare(&[]))));
        }
        timed("the build", Library::build)
    })?;
    let mut checks = Checks::default();
    thread::scope(|scope| {
        for lane in LANES.map(|lane| scope.spawn(move || run_lane(lane, names, library))) {
            checks.merge(lane.join().expect("a lane of checks panicked"));
        }
    });
    checks.finish()
}

fn run_lane(lane: &[Part], names: &[&str], library: &Library) -> Checks {
    let mut checks = Checks::default();
    for (name, part) in lane.iter().filter(|(name, _)| names.is_empty() || names.contains(name)) {
        if let Err(error) = timed(name, || part(library, &mut checks)) {
            checks.run(&format!("the tools for {name}"), || Err(error));
        }
    }
    checks
}

fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let (start, result) = (Instant::now(), work());
    println!("time    {name}: {:.0} s", start.elapsed().as_secs_f64());
    result
}

fn rust(_: &Library, checks: &mut Checks) -> Result {
    checks.run("Rust tests", || shell::run(shell::cargo().args(["test", "--quiet", "--no-fail-fast", "--test", "*"])));
    // They simulate nothing, and optimising the whole library again for them would take minutes.
    checks.run("Rust unit tests", || {
        let (mut build, program) = (shell::cargo(), shell::target()?.join("debug/unit-tests"));
        build.args(["rustc", "--quiet", "--lib", "--profile", "test", "--", "-Copt-level=0"]);
        shell::run(build.arg(format!("--emit=link={}", program.display())))?;
        shell::run(Command::new(program).arg("--quiet").envs([shell::UNOPTIMISED_STACK]))
    });
    Ok(())
}
