//! Checks of the manual: each block of code is a whole program that runs, and each relative link leads somewhere.

mod links;
mod markdown;

use crate::c::{self, Language, Linking};
use crate::checks::Checks;
use crate::csharp::{self, Dotnet};
use crate::library::Library;
use crate::python::Venv;
use crate::reference;
use crate::shell::{self, Result, entries, files, root, scratch, shown, stem};
use markdown::Page;
use std::fs;
use std::process::Command;

/// Blocks that are not programs. Any other name is refused, so that a misspelt one cannot escape the check.
const NOT_RUN: [&str; 9] = ["", "text", "sh", "console", "cmake", "toml", "json", "xml", "mermaid"];

pub fn test(library: &Library, checks: &mut Checks) -> Result {
    checks.run("the API reference is up to date", reference::check);
    let manual = [files("", "md"), files("docs", "md")].concat();
    let others = entries("").into_iter().chain(entries("examples")).map(|folder| folder.join("README.md"));
    let others = others.filter(|page| page.exists()).chain(files("docs/reference", "md"));
    checks.run("the docs' links", || links::check(&manual.iter().cloned().chain(others).collect::<Vec<_>>()));

    let (venv, folder) = (Venv::prepare()?, scratch("docs")?);
    let mut csharp_files = Vec::new();
    for path in &manual {
        for block in Page::read(path)?.blocks.into_iter().filter(|block| !NOT_RUN.contains(&block.language.as_str())) {
            let language = block.language.as_str();
            let source = folder.join(format!("{}-{}.{language}", stem(path), block.line));
            // Blank lines before it make a compiler's line numbers those of the page.
            fs::write(&source, "\n".repeat(block.line) + &block.text)?;
            if language == "csharp" {
                csharp_files.push(source);
                continue;
            }
            checks.run(&format!("{}:{}", shown(path), block.line), || {
                let native = |language| c::compile(library, &source, language, Linking::Shared, &folder);
                let mut program = match language {
                    "c" => Command::new(native(Language::C99)?),
                    "cpp" => Command::new(native(Language::Cpp11)?),
                    "python" => {
                        let mut python = venv.python_with(library)?;
                        python.arg(&source);
                        python
                    }
                    _ => return Err(format!("`{language}` is not c, cpp, python, csharp or one of {NOT_RUN:?}").into()),
                };
                shell::output(library.offer(&mut program)?.current_dir(&folder)).map(drop)
            });
        }
    }
    match Dotnet::prepare()? {
        Some(dotnet) => checks.run(&format!("the manual's {} C# programs", csharp_files.len()), || {
            let mut runner = dotnet.run_project(library, &root().join("tests/docs/Snippets.csproj"))?;
            shell::output(runner.arg("--").args(csharp_files)).map(drop)
        }),
        None => checks.skip("the manual's C#", csharp::REMEDY),
    }
    Ok(())
}
