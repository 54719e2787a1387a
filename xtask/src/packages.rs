//! Installs each package in a clean folder outside the checkout, and runs a first program there.
//!
//! The binary packages hold the tests' own build of the library. Those that build from source do run cargo, but
//! unoptimised and in one target folder, so that the dependencies are compiled once.

mod native;
mod site;

use crate::checks::Checks;
use crate::csharp::{self, Dotnet};
use crate::dist::Dist;
use crate::library::Library;
use crate::platform::Platform;
use crate::python::Venv;
use crate::shell::{self, Result};
use crate::unity::{self, Mono};
use site::{Site, expect_bounce};
pub use site::{cargo_target, isolate};
use std::ffi::OsStr;
use std::process::Command;

const FIRST_CSHARP: &str = "examples/csharp/FirstBounce/Program.cs";

pub fn test(library: &Library, checks: &mut Checks) -> Result {
    if !cfg!(unix) {
        checks.skip("the packages' installs", "run them on Linux or macOS");
        return Ok(());
    }
    let (site, platform) = (Site::new()?, Platform::host()?);
    let dist = Dist::at(site.folder.join("dist"))?;
    dist.add_runtime(library, platform)?;
    let url = site.publish()?;

    native::test(&site, &dist.c_archive(library, platform)?, &url, checks)?;

    let tag = platform.wheel.ok_or("this platform has no wheel")?;
    checks.run("pip installs the wheel", || pip(&site, "wheel", dist.wheel(library, platform, tag)?.as_ref(), None));
    // The sdist's check runs cargo, so this one need not.
    checks.run("pip installs from a git URL", || pip(&site, "git", format!("git+{url}").as_ref(), Some(library)));
    checks.run("pip builds the sdist", || pip(&site, "sdist", dist.sdist()?.as_ref(), None));

    match Dotnet::prepare()? {
        Some(dotnet) => checks.run("NuGet, for .NET 8 and .NET Standard 2.1", || nuget(&site, &dist, &dotnet)),
        None => checks.skip("NuGet", csharp::REMEDY),
    }
    match Mono::prepare(site.project("mono", &[FIRST_CSHARP])?)? {
        Some(mono) => checks.run("the Unity package on Mono", || {
            let package = site.unpack(&dist.unity()?, "unity")?;
            expect_bounce(&mut mono.first_program(&package, platform.runtime)?)
        }),
        None => checks.skip("Mono", unity::REMEDY),
    }
    Ok(())
}

fn pip(site: &Site, name: &str, requirement: &OsStr, prebuilt: Option<&Library>) -> Result {
    let (tools, folder) = (Venv::prepare()?, site.project(name, &["tests/packages/first_bounce.py"])?);
    let python = folder.join("venv/bin/python");
    shell::output(tools.python().args(["-m", "venv", "--without-pip"]).arg(folder.join("venv")))?;
    let mut install = tools.python();
    install.args(["-m", "pip", "--python"]).arg(&python).args(["install", "--no-compile"]).arg(requirement);
    shell::output(isolate(&mut install, &folder)?.envs(prebuilt.map(|it| ("CAROM_PREBUILT_LIBRARY", it.shared()))))?;
    expect_bounce(isolate(Command::new(python).arg("first_bounce.py"), &folder)?)
}

fn nuget(site: &Site, dist: &Dist, dotnet: &Dotnet) -> Result {
    dist.nuget(dotnet)?;
    let files = [FIRST_CSHARP, "tests/packages/nuget/First.csproj", "tests/packages/nuget/nuget.config"];
    let (mut build, folder) = (dotnet.command(), site.project("nuget", &files)?);
    // The user's own cache may hold an earlier build under the same version.
    build.args(["build", "--disable-build-servers"]).env("NUGET_PACKAGES", site.folder.join("nuget-cache"));
    shell::output(isolate(&mut build, &folder)?)?;
    ["net8.0", "netstandard2.1"].iter().try_for_each(|framework| {
        let mut run = dotnet.command();
        run.args(["exec", "--roll-forward", "Major", "--runtimeconfig", "bin/Debug/net8.0/First.runtimeconfig.json"]);
        expect_bounce(isolate(run.arg(format!("bin/Debug/{framework}/First.dll")), &folder)?)
    })
}
