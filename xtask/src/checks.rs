//! A run of checks that goes on past a failure, and lists the failures at its end.

use crate::shell::Result;
use std::{env, time::Instant};

#[derive(Default)]
pub struct Checks {
    passed: usize,
    failed: Vec<String>,
}

impl Checks {
    pub fn run(&mut self, name: &str, check: impl FnOnce() -> Result) {
        let start = Instant::now();
        match check() {
            Ok(()) => {
                println!("ok      {name} ({:.1} s)", start.elapsed().as_secs_f64());
                self.passed += 1;
            }
            Err(error) => {
                println!("{error}\nFAILED  {name}");
                self.failed.push(name.to_owned());
            }
        }
    }

    /// Says that a tool is missing and how to get it. In CI that is a failure.
    pub fn skip(&mut self, name: &str, remedy: &str) {
        println!("skipped {name}: {remedy}");
        if env::var("CI").is_ok_and(|value| !matches!(value.as_str(), "" | "0" | "false")) {
            self.failed.push(format!("{name} (skipped, which CI does not allow)"));
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.passed += other.passed;
        self.failed.extend(other.failed);
    }

    pub fn finish(self) -> Result {
        if !self.failed.is_empty() {
            return Err(format!("\n{} passed, and these failed:\n  {}", self.passed, self.failed.join("\n  ")).into());
        }
        println!("\nall {} passed", self.passed);
        Ok(())
    }
}
