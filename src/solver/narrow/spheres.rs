//! Pairs of held bodies that need no manifold: those whose bounding spheres are apart, and plain balls.

use super::{Approach, Narrow, PARTED, REACH, Surfaces};
use crate::math::tolerance::SINK;
use crate::solver::batch::{Apart, Batch, Entry, Kind};
use crate::solver::graph::NONE;
use crate::solver::kernel::Balls;
use crate::solver::pairs::Pair;
use crate::solver::schedule::{UNCOLOURED, contact_tier, shares};
use glam::Vec3 as Vec32;

/// The kernel finds the gap in floats, which resolve the smaller ball up to this ratio of radii.
const MOST_UNEQUAL: f64 = 100.0;
/// Centres within this share of the smaller size count as one, and part along y.
const SAME_CENTRE: f32 = 1e-4;

impl Narrow<'_> {
    /// Deals with the pair if its spheres are enough, and says whether they were.
    #[inline]
    pub(super) fn spheres(
        &self,
        index: u32,
        pair: &mut Pair,
        slots: [u32; 2],
        surfaces: &mut Surfaces,
        batch: &mut Batch,
    ) -> bool {
        let [a, b] = slots.map(|slot| &self.movers.items[slot as usize]);
        let (size, fall) =
            (if a.size < b.size { a.size } else { b.size }, if a.fall > b.fall { a.fall } else { b.fall });
        let (between, duration) = (b.centre - a.centre, self.scene.duration as f32);
        let (mut offset, distance) = (between.as_vec3(), between.length());
        let gap = (distance - (a.radius + b.radius)) as f32;
        // How far they would close in the tick, times the distance.
        let nearing = (a.velocity - b.velocity).dot(offset) * duration;
        let beyond = gap - (REACH * size + fall);
        if (beyond > 0.0) & (beyond * distance as f32 > nearing) {
            batch.apart.push(Apart { slots, room: gap + SINK as f32 * size });
            if pair.touching | (pair.colour != UNCOLOURED) | (pair.patches != NONE) {
                batch.set_touching(pair, false);
                batch.renewed.push((index, 0));
                (pair.loads, pair.colour) = ([0.0; 4], UNCOLOURED);
            }
            return true;
        }
        let alike = (a.radius < MOST_UNEQUAL * b.radius) & (b.radius < MOST_UNEQUAL * a.radius);
        if !(a.plain & b.plain & alike & (pair.patches == NONE)) {
            return false;
        }
        let surface = surfaces.of(self.scene, [a.material, b.material]);
        if surface.rolling_resistance > 0.0 || surface.spin_resistance > 0.0 {
            return false;
        }
        let mut distance = distance as f32;
        if distance < SAME_CENTRE * size {
            distance = SAME_CENTRE * size;
            offset = Vec32::Y * distance;
        }
        if pair.touching & (gap > PARTED * size) {
            batch.set_touching(pair, false);
        }
        let approach = Approach {
            closing: nearing / distance,
            gap,
            size,
            restitution: surface.restitution as f32,
            resisted: pair.loads[0] * duration * duration,
            reacts: false,
            frozen: a.frozen | b.frozen,
        };
        if approach.is_impact() {
            batch.suspect(pair.bodies, true, false);
            (pair.loads, pair.colour) = ([0.0; 4], UNCOLOURED);
        } else {
            let shares = shares(a.inverse_mass, b.inverse_mass);
            let tier = contact_tier(self.scene.substeps, shares, fall / size);
            let entry = Entry { depth: -gap, tier, ..batch.entry(Kind::Balls, slots, index, pair.colour) };
            batch.push(entry, Balls::rows(offset, surface.friction as f32, shares, pair.loads));
        }
        true
    }
}
