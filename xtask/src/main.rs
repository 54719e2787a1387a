//! The project's chores, run as `cargo xtask COMMAND`.

mod abi;
mod bench;
mod c;
mod checks;
mod conda;
mod csharp;
mod demo;
mod dist;
mod docs;
mod generate;
mod glibc;
mod hosts;
mod install;
mod library;
mod lint;
mod packages;
mod platform;
mod pool;
mod python;
mod reference;
mod shell;
mod test;
mod unity;

use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask COMMAND

  demo                  build the library, play a pool break from C and draw it
  pool                  build the pool game and play it; needs SDL2
  test [PART...]        run the tests and examples of every part, or of those named; `test --list` names them
  lint                  check formatting, lints, Python types and the workflows
  generate              rewrite the headers, the generated Python and C#, and the API reference
  install --prefix DIR  install the headers, the libraries and the pkg-config and CMake files
  dist                  make every package for this machine, in dist/
  dist --target TRIPLE  make only the C archive and the wheel, for that platform
  dist --gather         make only the sdist, and the NuGet and Unity packages of the libraries in dist/runtimes
  bench [ARG...]        run the benchmark in benches/ with these arguments";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["demo"] => demo::run(),
        ["test", parts @ ..] => test::run(parts),
        ["pool"] => pool::play(),
        ["install", "--prefix", prefix] => install::run(prefix),
        ["dist", arguments @ ..] => dist::run(arguments),
        ["lint"] => lint::run(),
        ["generate"] => generate::run(),
        ["bench", arguments @ ..] => bench::run(arguments),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(USAGE.into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
