//! The nearest check to Unity that runs without it: the assembled package, compiled as C# 9 and run on Mono.

use super::{BINDING, assemble, is_source, walk};
use crate::checks::Checks;
use crate::csharp::Dotnet;
use crate::library::{LOADER_PATH, Library};
use crate::shell::{self, Result, files, root, scratch, shown};
use std::collections::BTreeSet;
use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const REMEDY: &str =
    "install the .NET SDK and Mono (on Debian, mono-runtime, and libmono-system-core4.0-cil and -numerics4.0-cil)";

pub fn test(library: &Library, checks: &mut Checks) -> Result {
    let Some(mono) = Mono::prepare(scratch("unity/build")?)? else {
        checks.skip("Unity", REMEDY);
        return Ok(());
    };
    let runtime = match consts::OS {
        "windows" => "win-x64",
        "macos" => "osx",
        _ => "linux-x64",
    };
    let package = scratch("unity/package")?;
    assemble(&package, &[(runtime, library.shared())])?;
    checks.run("the Unity package's .meta files", || check_metas(&package));

    let plugins = package.join("Plugins").join(runtime);
    let binding = sources(&package.join(BINDING));
    let components = sources(&package.join("Runtime/Components"));
    let references = ["-r:Carom.Managed.dll", "-r:UnityEngine.dll"];
    checks.run("the Unity package compiles on Mono", || {
        mono.compile("UnityEngine.dll", &[], &files("tests/unity/StandIn", "cs"))?;
        let player = ["-unsafe", "-define:UNITY_IOS", "-r:UnityEngine.dll"];
        mono.compile("Player.dll", &player, &[binding.as_slice(), &components].concat())?;
        mono.compile("Carom.Managed.dll", &["-unsafe", "-define:UNITY_EDITOR"], &binding)?;
        mono.compile("Carom.Unity.dll", &[&references[..], &["-define:UNITY_EDITOR"]].concat(), &components)
    });
    checks.run("the Unity components and samples on Mono", || {
        let runner = ["Runner.cs", "Expect.cs"].map(|name| root().join("bindings/csharp/Tests").join(name));
        let tests = [runner.to_vec(), files("tests/unity", "cs"), sources(&package.join("Samples~"))].concat();
        mono.compile("Components.exe", &[&references[..], &["-r:Carom.Unity.dll"]].concat(), &tests)?;
        shell::run(&mut mono.command("Components.exe", &plugins)?)
    });
    checks.run("the C# tests on Mono", || {
        mono.compile("Tests.exe", &["-unsafe"], &[binding, sources(&root().join("bindings/csharp/Tests"))].concat())?;
        shell::run(&mut mono.command("Tests.exe", &plugins)?)
    });
    Ok(())
}

/// Each asset has a GUID of its own, and those that scenes store are as they were released.
fn check_metas(package: &Path) -> Result {
    let guid = |asset: &Path| -> Result<String> {
        let meta = format!("{}.meta", asset.display());
        let text = fs::read_to_string(&meta).map_err(|error| format!("{meta}: {error}"))?;
        Ok(text.lines().find_map(|line| line.strip_prefix("guid: ")).ok_or(meta + " has no GUID")?.to_owned())
    };
    let mut seen = BTreeSet::new();
    for asset in walk(package).iter().filter(|path| !shown(path).ends_with(".meta") && !path.ends_with("Samples~")) {
        if !seen.insert(guid(asset)?) {
            return Err(format!("{} has the GUID of another asset", shown(asset)).into());
        }
    }
    for line in fs::read_to_string(root().join("tests/unity/guids.txt"))?.lines() {
        let (asset, frozen) = line.split_once(' ').ok_or("a line of guids.txt is a path and a GUID")?;
        if guid(&package.join(asset))? != frozen {
            return Err(format!("the GUID of {asset} has changed, which would break users' scenes").into());
        }
    }
    Ok(())
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    walk(folder).into_iter().filter(|path| is_source(path)).collect()
}

/// The class library of the `mono` on `PATH`.
fn framework() -> Option<PathBuf> {
    let program = format!("mono{}", consts::EXE_SUFFIX);
    let path = env::split_paths(&env::var_os("PATH")?).find_map(|folder| folder.join(&program).canonicalize().ok())?;
    Some(path.ancestors().nth(2)?.join("lib/mono/4.5")).filter(|folder| folder.join("System.Core.dll").exists())
}

/// The SDK's C# compiler, which is also Unity's. Mono's own stops at C# 7.
fn compiler(dotnet: &Dotnet) -> Result<PathBuf> {
    let sdks = shell::output(dotnet.command().arg("--list-sdks"))?;
    // Each line is `VERSION [FOLDER]`, and the newest is last.
    let (version, folder) = sdks.lines().last().and_then(|line| line.split_once(" [")).ok_or("there is no .NET SDK")?;
    Ok(Path::new(folder.trim_end_matches(']')).join(version).join("Roslyn/bincore/csc.dll"))
}

pub struct Mono {
    dotnet: Dotnet,
    compiler: PathBuf,
    framework: PathBuf,
    /// Where assemblies are written and run.
    folder: PathBuf,
}

impl Mono {
    /// `None` if Mono or the .NET SDK is missing.
    pub fn prepare(folder: PathBuf) -> Result<Option<Self>> {
        let (Some(dotnet), Some(framework)) = (Dotnet::prepare()?, framework()) else {
            return Ok(None);
        };
        Ok(Some(Self { compiler: compiler(&dotnet)?, dotnet, framework, folder }))
    }

    /// Compiles the folder's own source against a package, and gives the command that runs it.
    pub fn first_program(&self, package: &Path, runtime: &str) -> Result<Command> {
        self.compile("Carom.Managed.dll", &["-unsafe"], &sources(&package.join(BINDING)))?;
        self.compile("First.exe", &["-r:Carom.Managed.dll"], &files(&self.folder, "cs"))?;
        self.command("First.exe", &package.join("Plugins").join(runtime))
    }

    fn compile(&self, output: &str, options: &[&str], sources: &[PathBuf]) -> Result {
        let target = if output.ends_with(".exe") { "-target:exe" } else { "-target:library" };
        let mut command = self.dotnet.command();
        command.arg(&self.compiler).current_dir(&self.folder).args([target, &format!("-out:{output}")]);
        command.args(["-nologo", "-noconfig", "-nostdlib", "-langversion:9", "-warnaserror", "-optimize"]);
        for name in ["mscorlib.dll", "System.dll", "System.Core.dll", "System.Numerics.dll"] {
            command.arg(format!("-r:{}", self.framework.join(name).display()));
        }
        shell::output(command.args(options).args(sources)).map(drop)
    }

    /// It can load only the native library in `plugins`.
    fn command(&self, program: &str, plugins: &Path) -> Result<Command> {
        let mut command = Command::new("mono");
        let search = if cfg!(windows) { env::var_os("PATH") } else { None };
        let paths = [plugins.to_owned()].into_iter().chain(search.iter().flat_map(env::split_paths));
        command.env(LOADER_PATH, env::join_paths(paths)?).arg(program).current_dir(&self.folder);
        Ok(command)
    }
}
