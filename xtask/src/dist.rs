//! `cargo xtask dist`: every package, in dist/.
//!
//! The C archive and the wheel serve one platform each. The NuGet and Unity packages take every library that lies in
//! dist/runtimes/, so those that other machines built can be gathered there first.

use crate::csharp::{self, Dotnet};
use crate::glibc::{self, Glibc};
use crate::install::install;
use crate::library::Library;
use crate::platform::{PLATFORMS, Platform, System};
use crate::python::Venv;
use crate::shell::{self, Result, copy, root, scratch, shown, version};
use crate::unity;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn run(arguments: &[&str]) -> Result {
    let dist = Dist::at(root().join("dist"))?;
    let made = match arguments {
        [] => [dist.for_platform(Platform::host()?)?, dist.gather()?].concat(),
        ["--target", triple] => dist.for_platform(Platform::named(triple)?)?,
        ["--gather"] => dist.gather()?,
        _ => return Err("usage: cargo xtask dist [--target TRIPLE | --gather]".into()),
    };
    made.iter().for_each(|package| println!("made {}", shown(package)));
    Ok(())
}

/// A folder of packages. Each method that makes one returns its path.
pub struct Dist {
    folder: PathBuf,
}

impl Dist {
    pub fn at(folder: PathBuf) -> Result<Self> {
        fs::create_dir_all(&folder)?;
        Ok(Self { folder })
    }

    fn for_platform(&self, platform: &Platform) -> Result<Vec<PathBuf>> {
        let is_this_linux = platform.system == System::Linux && platform.triple == Platform::host()?.triple;
        let glibc = if is_this_linux { Glibc::prepare()? } else { None };
        if platform.system == System::Linux && glibc.is_none() {
            println!("this library will need the linker's own glibc; for {}, {}", glibc::VERSION, glibc::REMEDY);
        }
        let library = Library::build_release(platform, glibc.as_ref())?;
        self.add_runtime(&library, platform)?;
        let mut made = vec![self.c_archive(&library, platform)?];
        if let Some(tag) = platform.wheel {
            let old = format!("manylinux_{}", glibc::VERSION.replace('.', "_"));
            made.push(self.wheel(&library, platform, &tag.replace("linux", glibc.map_or("linux", |_| &old)))?);
        }
        Ok(made)
    }

    fn gather(&self) -> Result<Vec<PathBuf>> {
        if !PLATFORMS.iter().any(|platform| self.runtime(platform).exists()) {
            return Err("dist/runtimes has no library: run `cargo xtask dist --target TRIPLE` first".into());
        }
        let mut made = vec![self.sdist()?, self.unity()?];
        match Dotnet::prepare()? {
            Some(dotnet) => made.push(self.nuget(&dotnet)?),
            None => println!("skipped the NuGet package: {}", csharp::REMEDY),
        }
        Ok(made)
    }

    fn runtime(&self, platform: &Platform) -> PathBuf {
        self.folder.join("runtimes").join(platform.runtime).join("native").join(platform.plugin())
    }

    pub fn add_runtime(&self, library: &Library, platform: &Platform) -> Result {
        copy(&library.folder.join(platform.plugin()), &self.runtime(platform))
    }

    pub fn c_archive(&self, library: &Library, platform: &Platform) -> Result<PathBuf> {
        let (name, stage) = (format!("carom-{}-{}", version()?, platform.runtime), scratch("dist/c")?);
        install(library, platform, &stage.join(&name))?;
        self.pack(&stage, &name, &format!("{name}.tar.gz"))
    }

    pub fn wheel(&self, library: &Library, platform: &Platform, tag: &str) -> Result<PathBuf> {
        let mut command = self.hatchling("wheel")?;
        command.env("CAROM_PREBUILT_LIBRARY", library.folder.join(platform.plugin())).env("CAROM_WHEEL_PLATFORM", tag);
        shell::output(&mut command)?;
        Ok(self.folder.join(format!("carom-{}-py3-none-{tag}.whl", version()?)))
    }

    pub fn sdist(&self) -> Result<PathBuf> {
        shell::output(&mut self.hatchling("sdist")?)?;
        Ok(self.folder.join(format!("carom-{}.tar.gz", version()?)))
    }

    pub fn nuget(&self, dotnet: &Dotnet) -> Result<PathBuf> {
        let mut command = dotnet.command();
        command.args(["pack", "bindings/csharp/Carom", "--configuration", "Release", "--disable-build-servers"]);
        // MSBuild reads the environment as properties, where a path needs no escaping.
        command.env("CaromRuntimes", self.folder.join("runtimes")).current_dir(root());
        let package = self.folder.join(format!("Carom.{}.nupkg", version()?));
        shell::remove(&package)?;
        shell::output(command.arg("--output").arg(&self.folder))?;
        Ok(package)
    }

    pub fn unity(&self) -> Result<PathBuf> {
        let libraries = PLATFORMS.iter().filter(|platform| platform.unity).map(|it| (it.runtime, self.runtime(it)));
        let stage = scratch("dist/unity")?;
        // Unity looks in a tarball for a folder of this name.
        unity::assemble(&stage.join("package"), &libraries.filter(|(_, file)| file.exists()).collect::<Vec<_>>())?;
        self.pack(&stage, "package", &format!("carom-unity-{}.tgz", version()?))
    }

    fn hatchling(&self, kind: &str) -> Result<Command> {
        let mut command = Venv::prepare()?.python();
        command.args(["-m", "hatchling", "build", "--target", kind, "--directory"]).arg(&self.folder);
        Ok(command)
    }

    /// The paths that tar is given are relative, since GNU tar would take a Windows drive for a host's name.
    fn pack(&self, stage: &Path, top: &str, name: &str) -> Result<PathBuf> {
        shell::output(Command::new("tar").args(["-czf", name, top]).current_dir(stage))?;
        copy(&stage.join(name), &self.folder.join(name))?;
        Ok(self.folder.join(name))
    }
}
