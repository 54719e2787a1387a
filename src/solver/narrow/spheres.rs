//! Pairs of held bodies that need no manifold: those whose bounding spheres are apart, and plain balls.

use super::{Narrow, PARTED, REACH, STEP_TRAVEL, Surfaces, allowed_sink};
use crate::handover::{self, Owner};
use crate::math::tolerance::SINK;
use crate::solver::batch::{Apart, Batch, Entry, Kind, PAIRS_IN_BATCH};
use crate::solver::body::{SolverBody, Standing};
use crate::solver::cache::append;
use crate::solver::graph::NONE;
use crate::solver::kernel::Balls;
use crate::solver::pace::{Need, shares};
use crate::solver::pairs::Pair;
use crate::solver::schedule::UNCOLOURED;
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
    fn new(a: &SolverBody, b: &SolverBody, duration: f32) -> Self {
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
    fn apart(&self, pair: u32, slots: [u32; 2], [a, b]: [&SolverBody; 2]) -> Apart {
        Apart { pair, slots, room: self.gap + allowed_sink(a, b, self.size) }
    }

    /// Whether balls that `travel` so far against each other in a tick pass wide of touching, though they draw near.
    #[inline]
    fn pass_by(&self, travel: Vec32) -> bool {
        let nearest = self.offset + travel * (self.nearing / travel.length_squared()).clamp(0.0, 1.0);
        nearest.length() - (self.distance - self.gap) > REACH * self.size + self.fall
    }
}

impl Narrow<'_> {
    /// Deals with the pairs that are apart and were so before, and returns the indices of the rest. In a pile the two
    /// sorts are mixed at random, so they are parted without a branch.
    pub(super) fn cull<'r>(
        &self,
        pairs: &mut [Pair],
        checks_boxes: bool,
        rest: &'r mut [u32; PAIRS_IN_BATCH],
        batch: &mut Batch,
    ) -> &'r [u32] {
        let (mut quiet, mut count, mut others) = ([0; PAIRS_IN_BATCH], 0, 0);
        for (index, pair) in (0..).zip(&mut *pairs) {
            let was_apart = !pair.touching & !pair.solved & (pair.manifolds == NONE);
            pair.queued = false;
            (quiet[count], rest[others]) = (index, index);
            count += usize::from(was_apart);
            others += usize::from(!was_apart);
        }
        for &index in &quiet[..count] {
            let pair = &pairs[index as usize];
            let slots = pair.bodies.map(|body| self.solver_bodies.slot(body));
            if let [Some(a), Some(b)] = slots.map(|slot| self.solver_bodies.items.get(slot as usize))
                && let spheres = Spheres::new(a, b, self.context.period as f32)
                && spheres.are_apart()
            {
                append(&mut batch.apart, spheres.apart(index, slots, [a, b]));
                if checks_boxes {
                    self.drop_if_parted(pair, batch);
                }
            } else {
                rest[others] = index;
                others += 1;
            }
        }
        &rest[..others]
    }

    /// Deals with a pair that has no cached manifold if its spheres are enough, and says whether they were.
    #[inline]
    pub(super) fn spheres(
        &self,
        index: u32,
        pair: &mut Pair,
        slots: [u32; 2],
        surfaces: &mut Surfaces,
        batch: &mut Batch,
    ) -> bool {
        let ([a, b], duration) =
            (slots.map(|slot| &self.solver_bodies.items[slot as usize]), self.context.period as f32);
        let spheres = Spheres::new(a, b, duration);
        let travel = (b.velocity - a.velocity) * duration;
        if spheres.are_apart() || (spheres.gap > REACH * spheres.size + spheres.fall && spheres.pass_by(travel)) {
            append(&mut batch.apart, spheres.apart(index, slots, [a, b]));
            batch.set_touching(pair, false);
            (pair.loads, pair.colour) = ([0.0; 4], UNCOLOURED);
            return true;
        }
        let Spheres { mut offset, mut distance, gap, nearing, size, fall } = spheres;
        let alike = (a.radius < MOST_UNEQUAL * b.radius) & (b.radius < MOST_UNEQUAL * a.radius);
        if !(a.plain & b.plain & alike) {
            return false;
        }
        let mut surface = *surfaces.of(self.context, [a.material, b.material]);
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
        let (closing, normal) = (nearing / distance, offset / distance);
        // Most close far too slowly for a blow.
        let is_queued = closing > SINK as f32 * size && {
            let mut facts = self.facts([a, b], normal, [gap, closing, pair.loads[0]], surface.restitution);
            if self.context.bodies.materials.has_curves() {
                let arms = [normal * a.radius as f32, normal * -b.radius as f32];
                surface = self.varied_surface((pair.bodies, [a.material, b.material]), (normal, arms), facts);
                facts.restitution = surface.restitution;
            }
            handover::owner(&facts) == Owner::Queue
        };
        if is_queued {
            batch.queue(pair, true);
            (pair.loads, pair.colour) = ([0.0; 4], UNCOLOURED);
        } else {
            let shares = shares(a.inverse_mass, b.inverse_mass);
            let need = self.need(slots[0], shares, normal, [fall, size, pair.loads[0]], || 1.0);
            batch.need(Need { parts: closing / (STEP_TRAVEL * size), ..need });
            let entry = Entry { depth: -gap, ..batch.entry(Kind::Balls, slots, index, pair.colour) };
            // A pinned ball takes no share, and the other's is then a little too small, which only slows the solve.
            let shares = [(a, shares[0]), (b, shares[1])]
                .map(|(ball, share)| if ball.standing == Standing::Pinned { 0.0 } else { share });
            batch.push(entry, Balls::rows(offset, surface.friction as f32, shares, pair.loads));
            pair.solved = true;
        }
        true
    }
}
