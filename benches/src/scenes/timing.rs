//! Clocks and memory.

use super::{Figures, observe::largest};
use crate::*;
use std::time::Instant;

/// Wall and calling-thread CPU milliseconds.
pub fn timed(work: impl FnOnce()) -> (f64, f64) {
    let cpu_ms = || {
        let mut t = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: `t` is a valid timespec.
        unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut t) };
        t.tv_sec as f64 * 1e3 + t.tv_nsec as f64 / 1e6
    };
    let (wall, cpu) = (Instant::now(), cpu_ms());
    work();
    (wall.elapsed().as_secs_f64() * 1e3, cpu_ms() - cpu)
}

pub fn status_mib(field: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok());
    kib.unwrap_or(f64::NAN) / 1024.0
}

/// An engine with its scene loaded, and what loading took.
pub struct Trial<E> {
    pub engine: E,
    setup_ms: f64,
    mib_before: f64,
    bodies: usize,
}

impl<E: Engine> Trial<E> {
    pub fn new(scene: &Scene, s: &Settings) -> Self {
        let (mib_before, mut engine) = (status_mib("VmRSS:"), None);
        let (_, setup_ms) = timed(|| engine = Some(E::new(scene, s)));
        Self { engine: engine.expect("the work ran"), setup_ms, mib_before, bodies: scene.bodies.len() }
    }

    /// Times every frame, the first included. `watch` runs after each, untimed.
    pub fn measure(&mut self, s: &Settings, frames: usize, mut watch: impl FnMut(&E)) -> Figures {
        let frames = s.or("frames", frames as f64);
        let (mut wall, mut cpu) = (Vec::new(), Vec::new());
        for _ in 0..frames as usize {
            let (w, c) = timed(|| {
                self.engine.step(1.0 / 60.0);
                self.engine.read_poses();
            });
            wall.push(w);
            cpu.push(c);
            watch(&self.engine);
        }
        let peak = status_mib("VmHWM:");
        vec![
            ("cpu_setup_ms", self.setup_ms),
            ("cpu_mean_ms", cpu.iter().sum::<f64>() / frames),
            ("cpu_first_ms", cpu[0]),
            ("cpu_worst_after_first_ms", largest(cpu[1..].iter().copied())),
            ("wall_mean_ms", wall.iter().sum::<f64>() / frames),
            ("wall_first_ms", wall[0]),
            ("wall_worst_after_first_ms", largest(wall[1..].iter().copied())),
            ("peak_rss_mib", peak),
            ("engine_mib", peak - self.mib_before),
            ("bytes_per_body", (peak - self.mib_before) * 1024.0 * 1024.0 / self.bodies as f64),
        ]
    }
}
