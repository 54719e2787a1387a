//! The pairs that soft fields are pushing apart.

use super::{EXTREME, is_enabled};
use crate::error::Result;

use crate::field::{Fields, Immersion};
use crate::snapshot::mirror::{FINITE, Mirror, V3, mirror};
use crate::snapshot::require;
use crate::world::World;
use serde::{Deserialize, Serialize};

/// More steps than a pair can take in one tick, and few enough to count on from.
const MAX_STEPS: u32 = 1 << 30;

mirror! {
    struct ImmersionForm = Immersion {
        bodies: [u32; 2],
        time: f64,
        force: V3,
        position: V3 = EXTREME,
        stored: f64,
        absorbed: f64,
        steps_tick: u32,
        steps: u32,
    }
}

/// Immersions that are due at one time go in the order of their indices, so those are kept.
#[derive(Serialize, Deserialize)]
pub struct FieldsCache {
    immersions: Vec<(u32, ImmersionForm)>,
    free: Vec<u32>,
}

impl FieldsCache {
    pub fn of(fields: &Fields) -> Self {
        let (immersions, free_immersions, _) = fields.immersions();
        let live = (0..).zip(immersions).filter(|(_, immersion)| immersion.time < f64::INFINITY);
        Self {
            immersions: live.map(|(index, immersion)| (index, Mirror::of(immersion))).collect(),
            free: free_immersions.clone(),
        }
    }

    pub fn install(&self, world: &mut World) -> Result<()> {
        let mut indices: Vec<_> =
            self.immersions.iter().map(|entry| entry.0).chain(self.free.iter().copied()).collect();
        indices.sort_unstable();
        require(indices.iter().copied().eq(0..indices.len() as u32), "the immersions are misnumbered")?;
        let mut immersions = vec![Immersion::VACANT; indices.len()];
        for (index, form) in &self.immersions {
            let immersion: Immersion = form.read("an immersion", FINITE)?;
            let [a, b] = immersion.bodies;
            require(a < b && is_enabled(world, a) && is_enabled(world, b), "an immersion is not of two bodies")?;
            let softness = world.bodies[a].inertia.inverse_mass + world.bodies[b].inertia.inverse_mass;
            let is_tame = immersion.force.abs().max_element() * softness <= EXTREME && immersion.steps <= MAX_STEPS;
            require(is_tame && immersion.time >= world.time(), "an immersion is out of range")?;
            immersions[*index as usize] = immersion;
        }
        world.fields.restore_immersions(immersions, self.free.clone());
        require(world.fields.immersions().2.count() == self.immersions.len(), "a pair is immersed twice")
    }
}
