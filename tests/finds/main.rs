//! Faults that the targets in `fuzz/` found, each cut down to a few calls, and requests far past the limits.

#[cfg(target_os = "linux")]
mod capped;
mod kit;
mod saving;
mod shapes;
mod work;
