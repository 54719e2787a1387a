//! The builds of `measure`, and running them.

use crate::catalogue::Engine;
use crate::results::Job;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

/// The feature that a job needs. It also names the build's folder, since each build has flags of its own.
fn feature(job: &Job) -> &'static str {
    match job.engine {
        Engine::Carom => "carom",
        Engine::Rapier if job.threads > 1 => "parallel",
        _ => "peers",
    }
}

fn build(feature: &str, profile: &str, avx2: bool) -> Result<PathBuf, String> {
    let target = Path::new(CRATE).join("target").join(feature);
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(CRATE).args(["build", "--bin", "measure", "--no-default-features", "--features", feature]);
    cargo.args(["--profile", profile, "--target-dir"]).arg(&target);
    // The caller's flags would replace those that each engine is meant to be measured with.
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS").env_remove("CFLAGS");
    if feature != "carom" {
        cargo.args(["--config", if avx2 { "peers-avx2.toml" } else { "peers.toml" }]);
    }
    let status = cargo.status().map_err(|cause| format!("cannot run cargo: {cause}"))?;
    if !status.success() {
        return Err(format!("the build with the feature `{feature}` failed"));
    }
    Ok(target.join(profile).join("measure"))
}

/// By feature.
pub struct Programs(BTreeMap<&'static str, PathBuf>);

impl Programs {
    /// Builds only what `jobs` need.
    pub fn build<'a>(jobs: impl Iterator<Item = &'a Job>, options: &crate::Options) -> Result<Self, String> {
        let mut programs = BTreeMap::new();
        for feature in jobs.map(feature) {
            if programs.contains_key(feature) {
                continue;
            }
            let program = match (feature, &options.peers_program) {
                ("carom", _) if options.quick => build(feature, "quick", options.avx2)?,
                ("peers", Some(given)) => given.to_owned(),
                _ => build(feature, "release", options.avx2)?,
            };
            programs.insert(feature, program);
        }
        Ok(Self(programs))
    }

    /// The rows that the job prints.
    pub fn run(&self, job: &Job, settings: &str) -> Result<String, String> {
        let program = &self.0[feature(job)];
        let output = (Command::new(program).args([&job.engine.title().to_lowercase(), job.scene, settings]))
            .stderr(Stdio::inherit())
            .output()
            .map_err(|cause| format!("cannot run {}: {cause}", program.display()))?;
        if !output.status.success() {
            return Err(output.status.to_string());
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}
