//! Pairs of plain balls, which need no manifold.

use super::{Approach, Narrow, PARTED, REACH, Surfaces};
use crate::math::tolerance::{LEAST_SIZE, SINK};
use crate::solver::batch::{Apart, Batch, Entry, Kind};
use crate::solver::graph::NONE;
use crate::solver::kernel::Balls;
use crate::solver::pairs::Pair;
use crate::solver::schedule::{UNCOLOURED, contact_tier, shares};
use glam::Vec3 as Vec32;

/// The kernel finds the gap in floats, which resolve the smaller ball up to this ratio of radii.
const MOST_UNEQUAL: f32 = 100.0;

impl Narrow<'_> {
    /// Deals with two held bodies if they are plain balls, and says whether it did.
    #[inline]
    pub(super) fn balls(
        &self,
        index: u32,
        pair: &mut Pair,
        slots: [u32; 2],
        surfaces: &mut Surfaces,
        batch: &mut Batch,
    ) -> bool {
        let [a, b] = slots.map(|slot| &self.movers.items[slot as usize]);
        let (small, large) =
            if a.radius < b.radius { (a.radius as f32, b.radius as f32) } else { (b.radius as f32, a.radius as f32) };
        if !(a.plain && b.plain) || large > MOST_UNEQUAL * small || pair.patches != NONE {
            return false;
        }
        let surface = surfaces.of(self.scene, [a.material, b.material]);
        if surface.rolling_resistance > 0.0 || surface.spin_resistance > 0.0 {
            return false;
        }
        let (size, duration) = (small.max(LEAST_SIZE as f32), self.scene.duration as f32);
        let mut offset = (b.centre - a.centre).as_vec3();
        let mut distance = offset.length();
        if distance < 1e-4 * small {
            // Balls with one centre part along y.
            distance = 1e-4 * small;
            offset = Vec32::Y * distance;
        }
        let gap = distance - (small + large);
        let closing = (a.velocity - b.velocity).dot(offset) * (duration / distance);
        if gap > PARTED * size {
            batch.set_touching(pair, false);
        }
        let fall = if a.fall > b.fall { a.fall } else { b.fall };
        let approach = Approach {
            closing,
            gap,
            size,
            restitution: surface.restitution as f32,
            resisted: pair.loads[0] * duration * duration,
            reacts: false,
            frozen: a.frozen | b.frozen,
        };
        if gap >= REACH * size + closing.max(0.0) + fall {
            batch.apart.push(Apart { slots, room: gap + SINK as f32 * size });
        } else if approach.is_impact() {
            batch.suspect(pair.bodies, true, false);
        } else {
            let shares = shares(a.inverse_mass, b.inverse_mass);
            let tier = contact_tier(self.scene.substeps, shares, fall / size);
            let entry = Entry { depth: -gap, tier, ..batch.entry(Kind::Balls, slots, index, pair.colour) };
            batch.push(entry, &Balls::rows(offset, surface.friction as f32, shares, pair.loads));
            return true;
        }
        if pair.colour != UNCOLOURED {
            (pair.loads, pair.colour) = ([0.0; 4], UNCOLOURED);
        }
        true
    }
}
