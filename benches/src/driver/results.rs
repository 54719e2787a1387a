//! The figures gathered so far.

use crate::catalogue::{Case, Engine};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Job {
    pub scene: &'static str,
    pub engine: Engine,
    pub threads: u32,
}

impl Job {
    pub fn carom(scene: &'static str, threads: u32) -> Self {
        Self { scene, engine: Engine::Carom, threads }
    }
}

#[derive(Default)]
pub struct Results(BTreeMap<Job, BTreeMap<String, f64>>);

impl Results {
    /// Keeps the least of each time, and the latest of every other figure.
    pub fn record(&mut self, job: Job, rows: &str) {
        let figures = self.0.entry(job).or_default();
        for row in rows.lines() {
            let [.., figure, value] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
            let value = value.parse().unwrap_or(f64::NAN);
            let kept = figures.entry(figure.to_owned()).or_insert(value);
            *kept = if figure.ends_with("_ms") { kept.min(value) } else { value };
        }
    }

    pub fn get(&self, job: Job, figure: &str) -> Option<f64> {
        self.0.get(&job)?.get(figure).copied()
    }

    /// In ms. CPU time suffers least from other work on the machine, but covers only the calling thread.
    pub fn time(&self, job: Job, which: &str) -> Option<f64> {
        self.get(job, &format!("{}_{which}_ms", if job.threads == 1 { "cpu" } else { "wall" }))
    }

    /// The jobs of a case that gave figures, Carom's first.
    pub fn jobs(&self, case: &Case, threads: u32) -> Vec<Job> {
        self.0.keys().filter(|job| job.scene == case.scene && job.threads == threads).copied().collect()
    }

    /// The mean time of the faster peer over Carom's.
    pub fn lead(&self, case: &Case, threads: u32) -> Option<f64> {
        let peers = self.jobs(case, threads).into_iter().filter(|job| job.engine != Engine::Carom);
        let fastest = peers.filter_map(|job| self.time(job, "mean")).reduce(f64::min)?;
        Some(fastest / self.time(Job::carom(case.scene, threads), "mean")?)
    }
}

/// Three significant digits, or all those before the point.
pub fn number(value: f64) -> String {
    match value.abs() {
        size if size == value.abs().trunc() && size < 1e7 => format!("{value:.0}"),
        size if !(1e-3..1e7).contains(&size) => format!("{value:.1e}"),
        size => format!("{value:.*}", (2.0 - size.log10().floor()).max(0.0) as usize),
    }
}
