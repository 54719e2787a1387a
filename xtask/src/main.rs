//! The project's chores, run as `cargo xtask COMMAND`.

mod abi;
mod bench;
mod c;
mod checks;
mod csharp;
mod demo;
mod generate;
mod library;
mod lint;
mod python;
mod shell;
mod test;
mod unity;

use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask COMMAND

  demo            build the library, play a pool break from C and draw it
  test [PART...]  run the tests and examples of every part, or of some of: rust, c, python, csharp, unity
  lint            check formatting, lints and Python types
  generate        rewrite the C header and the raw Python and C# declarations from src/ffi
  bench [ARG...]  run the benchmark in benches/ with these arguments";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["demo"] => demo::run(),
        ["test", parts @ ..] => test::run(parts),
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
