//! Seeded random numbers.

use super::*;

/// SplitMix64.
pub struct Rng(pub u64);

impl Rng {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * (((z ^ (z >> 31)) >> 11) as f64 / (1u64 << 53) as f64)
    }

    /// Each component lies within `limit` of zero.
    pub fn vector(&mut self, limit: f64) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.between(-limit, limit)))
    }

    pub fn rotation(&mut self) -> Quat {
        Quat::from_scaled_axis(self.vector(PI))
    }
}

/// The seeds of a random test: `full` of them if `CAROM_LONG` is set, else `quick`. Each is printed, for a failure.
pub fn seeds(quick: u64, full: u64) -> impl Iterator<Item = Rng> {
    let count = if std::env::var_os("CAROM_LONG").is_some() { full } else { quick };
    (0..count).inspect(|seed| println!("seed {seed}")).map(Rng)
}
