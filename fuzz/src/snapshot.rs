//! The `snapshot` target: bytes as they come, and then with their lengths and checksum put right.

use crate::abi::*;
use crate::sim::Sim;
use xxhash_rust::xxh3::xxh3_64;

/// The layout is in `docs/snapshots.md`.
const STATE_LENGTH: std::ops::Range<usize> = 16..24;
const CACHE_LENGTH: std::ops::Range<usize> = 24..32;
const HEADER: usize = 32;
const CHECKSUM: usize = 8;

pub(crate) fn mended(data: &[u8]) -> Option<Vec<u8>> {
    let sections = data.len().checked_sub(HEADER + CHECKSUM)? as u64;
    let mut data = data[..data.len() - CHECKSUM].to_vec();
    let state = u64::from_le_bytes(data[STATE_LENGTH].try_into().ok()?).min(sections);
    data[STATE_LENGTH].copy_from_slice(&state.to_le_bytes());
    data[CACHE_LENGTH].copy_from_slice(&(sections - state).to_le_bytes());
    data.extend(xxh3_64(&data).to_le_bytes());
    Some(data)
}

pub fn run(data: &[u8]) {
    let Some(sim) = Sim::load(data).or_else(|| Sim::load(&mended(data)?)) else { return };
    sim.inspect();
    sim.run(0.5);
    sim.run(3.0);
    // Waking and removing walk the lists that the reader built.
    let bodies = sim.bodies();
    for &body in &bodies {
        sim.info(body);
        list!(carom_body_get_contacts(sim.world, body, std::ptr::null::<CaromQueryDef>()));
        call!(carom_body_wake(sim.world, body));
    }
    for &body in bodies.iter().skip(1).step_by(2) {
        call!(carom_body_remove(sim.world, body));
    }
    sim.run(2.0);
    sim.save();
}
