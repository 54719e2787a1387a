//! Pairs of held bodies that need no manifold: those whose bounding spheres are apart, and plain balls.

use super::{Approach, Narrow, PARTED, REACH, Surfaces};
use crate::math::tolerance::SINK;
use crate::solver::batch::{Apart, Batch, Entry, Kind};
use crate::solver::graph::NONE;
use crate::solver::kernel::Balls;
use crate::solver::mover::Mover;
use crate::solver::pairs::Pair;
use crate::solver::schedule::{UNCOLOURED, contact_tier, shares};
use glam::Vec3 as Vec32;

/// The kernel finds the gap in floats, which resolve the smaller ball up to this ratio of radii.
const MOST_UNEQUAL: f64 = 100.0;
/// Centres within this share of the smaller size count as one, and part along y.
const SAME_CENTRE: f32 = 1e-4;

/// How the bounding spheres of two held bodies stand.
struct Spheres {
    /// From the first centre to the second, and its length.
    offset: Vec32,
    distance: f32,
    gap: f32,
    /// How far they would close in the tick, times the distance.
    nearing: f32,
    size: f32,
    fall: f32,
}

impl Spheres {
    #[inline(always)]
    fn new(a: &Mover, b: &Mover, duration: f32) -> Self {
        let between = b.centre - a.centre;
        let (offset, distance) = (between.as_vec3(), between.length());
        Self {
            offset,
            distance: distance as f32,
            gap: (distance - (a.radius + b.radius)) as f32,
            nearing: (a.velocity - b.velocity).dot(offset) * duration,
            size: if a.size < b.size { a.size } else { b.size },
            fall: if a.fall > b.fall { a.fall } else { b.fall },
        }
    }

    #[inline(always)]
    fn are_apart(&self) -> bool {
        let beyond = self.gap - (REACH * self.size + self.fall);
        (beyond > 0.0) & (beyond * self.distance > self.nearing)
    }

    #[inline(always)]
    fn apart(&self, slots: [u32; 2]) -> Apart {
        Apart { slots, room: self.gap + SINK as f32 * self.size }
    }
}

impl Narrow<'_> {
    /// Deals with the pairs that are apart and were so before, and returns the indices of the rest. In a pile the two
    /// sorts are mixed at random, so this loop has no branch between them.
    pub(super) fn sift<'r>(
        &self,
        pairs: &[Pair],
        checks_boxes: bool,
        rest: &'r mut [u32],
        batch: &mut Batch,
    ) -> &'r [u32] {
        let (mut apart, mut others, duration) = (0, 0, self.scene.duration as f32);
        batch.apart.resize(pairs.len(), Apart { slots: [0; 2], room: 0.0 });
        for (index, pair) in (0..).zip(pairs) {
            let (slots, mut is_quiet) = (pair.bodies.map(|body| self.movers.slot(body)), false);
            if let [Some(a), Some(b)] = slots.map(|slot| self.movers.items.get(slot as usize)) {
                let spheres = Spheres::new(a, b, duration);
                is_quiet = spheres.are_apart() & !pair.touching & (pair.colour == UNCOLOURED) & (pair.patches == NONE);
                batch.apart[apart] = spheres.apart(slots);
            }
            rest[others] = index;
            apart += usize::from(is_quiet);
            others += usize::from(!is_quiet);
            if checks_boxes && is_quiet {
                self.drop_if_parted(pair, batch);
            }
        }
        batch.apart.truncate(apart);
        &rest[..others]
    }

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
        let ([a, b], duration) = (slots.map(|slot| &self.movers.items[slot as usize]), self.scene.duration as f32);
        let spheres = Spheres::new(a, b, duration);
        if spheres.are_apart() {
            batch.apart.push(spheres.apart(slots));
            batch.set_touching(pair, false);
            batch.renewed.extend((pair.patches != NONE).then_some((index, 0)));
            (pair.loads, pair.colour) = ([0.0; 4], UNCOLOURED);
            return true;
        }
        let Spheres { mut offset, mut distance, gap, nearing, size, fall } = spheres;
        let alike = (a.radius < MOST_UNEQUAL * b.radius) & (b.radius < MOST_UNEQUAL * a.radius);
        if !(a.plain & b.plain & alike & (pair.patches == NONE)) {
            return false;
        }
        let surface = surfaces.of(self.scene, [a.material, b.material]);
        if surface.rolling_resistance > 0.0 || surface.spin_resistance > 0.0 {
            return false;
        }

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
