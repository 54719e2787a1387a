//! Builds the engines, runs each scene on each in a process of its own, and prints the comparison as Markdown.

mod catalogue;
mod chart;
mod programs;
mod results;
mod tables;

use catalogue::{Case, Engine, Kind};
use clap::Parser;
use programs::Programs;
use results::{Job, Results};
use std::{path::PathBuf, process::ExitCode};

/// Compares Carom with Box3D, Rapier and Box2D.
#[derive(Parser)]
struct Options {
    /// Scenes, as README.md names them, or groups (games, spare, planar, bones, speed, threads, growth, accuracy)
    /// [default: all]
    #[arg(value_delimiter = ',')]
    scenes: Vec<String>,
    /// The engines to build and run
    #[arg(long, value_delimiter = ',', default_value = "carom,box3d,rapier,box2d")]
    engines: Vec<Engine>,
    /// Go through the timed scenes this many times, and keep the best of each time
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    repeats: u32,
    /// Threads for each engine in the game and speed scenes; above one, times are wall times
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=64))]
    threads: u32,
    /// Run this many frames of each timed scene, for a quick look; the bounds are meant for whole runs
    #[arg(long, value_parser = clap::value_parser!(u32).range(2..))]
    frames: Option<u32>,
    /// Build Carom without link-time optimisation, for tuning
    #[arg(long)]
    quick: bool,
    /// Use no instructions wider than AVX2, in any engine
    #[arg(long)]
    avx2: bool,
    /// Use this build of `measure` for the peers, and do not build them
    #[arg(long, value_name = "FILE")]
    peers_program: Option<PathBuf>,
    /// Write a chart of the game and speed scenes
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

/// What must be run for a case, with the settings of each run.
fn jobs(case: &Case, options: &Options) -> Vec<(Job, String)> {
    let runs: Vec<_> = match case.kind {
        Kind::Game(_) | Kind::Speed(_) | Kind::Accuracy(_) => {
            let threads = if case.is_race() { options.threads } else { 1 };
            let engines = [(Engine::Carom, "default")].iter().chain(case.peers);
            engines.map(|&(engine, settings)| (Job { scene: case.scene, engine, threads }, settings)).collect()
        }
        Kind::Growth { base, .. } => [base, case.scene].map(|scene| (Job::carom(scene, 1), "default")).into(),
        Kind::Threads => [1, 2].map(|threads| (Job::carom(case.scene, threads), "default")).into(),
    };
    let frames = options.frames.filter(|_| case.has_frames()).map_or(String::new(), |n| format!(",frames={n}"));
    (runs.into_iter().filter(|(job, _)| options.engines.contains(&job.engine)))
        .map(|(job, settings)| {
            let threads = if job.threads > 1 { format!(",threads={}", job.threads) } else { String::new() };
            let simd = if options.avx2 && job.engine == Engine::Carom { ",avx2=1" } else { "" };
            (job, format!("{settings}{frames}{threads}{simd}"))
        })
        .collect()
}

fn compare(options: &Options) -> Result<(), String> {
    let cases = catalogue::select(&options.scenes)?;
    let mut plan: Vec<(Job, String, u32)> = Vec::new();
    for case in &cases {
        let repeats = if matches!(case.kind, Kind::Accuracy(_)) { 1 } else { options.repeats };
        for (job, settings) in jobs(case, options) {
            if !plan.iter().any(|(planned, ..)| *planned == job) {
                plan.push((job, settings, repeats));
            }
        }
    }
    if plan.is_empty() {
        return Err("none of the engines chosen runs any of the scenes chosen".into());
    }
    let programs = Programs::build(plan.iter().map(|(job, ..)| job), options)?;

    // Rounds interleave the engines, so that a slow spell of the machine does not fall on one of them alone.
    let (mut results, mut failures) = (Results::default(), Vec::new());
    for round in 0..options.repeats {
        for (job, settings, _) in plan.iter().filter(|(.., repeats)| round < *repeats) {
            eprintln!("round {}: {} on {} ({settings})", round + 1, job.scene, job.engine.title());
            match programs.run(job, settings) {
                Ok(rows) => results.record(*job, &rows),
                Err(cause) => failures.push(format!("{} on {}: {cause}", job.scene, job.engine.title())),
            }
        }
    }

    tables::print(&cases, &results, options.threads);
    if let Some(path) = &options.svg {
        let svg = chart::draw(&cases, &results, options.threads).ok_or("the chart needs a game or speed scene")?;
        std::fs::write(path, svg).map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
    }
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\n")) }
}

fn main() -> ExitCode {
    match compare(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}
