//! Which bodies and pairs take part in a step between two ticks.
//!
//! A small island is stepped whole. In a pile, only as many bodies are taken as can absorb the blow. Those round them
//! are *pinned*: they stay on their chords, and the rest meet them as they would a kinematic body.

use super::bodies::SolverBodies;
use super::body::pieces;
use super::graph::NONE;
use super::pairs::{Pair, Pairs};
use super::{Held, Queued, Solver};
use crate::body::{Bodies, Body};
use crate::handover::PILE_SINK;
use crate::math::Vec3;
use crate::scene::Scene;

/// The pieces of a pile that are taken for each body that is interrupted, whatever the blow and the budget.
const LEAST_REGION: usize = 8;
/// A joint to a pinned body is torn open by a blow. So this many more bodies are taken for being joined, and twice the
/// least.
const JOINED_REGION: usize = 32;

impl Solver {
    /// Replaces `region` with the bodies to step along with those that are `due`, rising, of which only the indices and
    /// `pinned` are set. Beyond the least and what is joined to that, it takes at most `spare` of a pile's pieces. It
    /// returns how many it took beyond the least.
    pub fn choose_region(&mut self, scene: Scene, due: &[u32], spare: usize, region: &mut Vec<Held>) -> usize {
        let (bodies, now) = (scene.bodies, scene.clock.time);
        let mut listed = std::mem::take(&mut self.scratch.listed);
        listed.resize(bodies.all().len(), false);
        let (mut mass, mut momentum, mut least) = (0.0, Vec3::ZERO, 0);
        region.clear();
        for &index in due {
            let body = &bodies[index];
            region.push(Held { body: index, ..Held::default() });
            listed[index as usize] = true;
            if body.is_interrupted() {
                (mass, momentum) = (mass + body.inertia.mass(), momentum + body.path.velocity * body.inertia.mass());
                least += LEAST_REGION;
            }
        }
        let (mut at, mut taken, mut taken_mass) = (0, 0, 0.0);
        let (mut followed, mut joined) = (0, 0);
        while let Some(&Held { body: index, pinned, .. }) = region.get(at) {
            at += 1;
            while let Some(&Held { body: link, pinned, .. }) = region.get(followed) {
                followed += 1;
                for (_, other) in self.joints.around(link).filter(|_| !pinned) {
                    let is_wanted =
                        |body: &&Body| body.is_held() && !listed[other as usize] && joined < JOINED_REGION + 2 * least;
                    if let Some(body) = bodies.get(other).filter(is_wanted) {
                        (joined, taken_mass) = (joined + 1, taken_mass + body.inertia.mass());
                        taken += if body.is_in_pile() { pieces(bodies, body) } else { 0 };
                        region.push(Held { body: other, ..Held::default() });
                        listed[other as usize] = true;
                    }
                }
            }

            for other in self.partners(index).filter(|_| !pinned) {
                let Some(body) = bodies.get(other).filter(|body| body.is_held() && !listed[other as usize]) else {
                    continue;
                };
                // How far the blow would move the bodies so far, times their mass.
                let stray = (momentum - body.path.velocity * mass).length() * (scene.clock.tick_time - now);
                let is_needed = stray > PILE_SINK * body.size * taken_mass && taken < least + spare;
                let pinned = body.is_in_pile() && taken >= least && !is_needed;
                if body.is_in_pile() && !pinned {
                    (taken, taken_mass) = (taken + pieces(bodies, body), taken_mass + body.inertia.mass());
                }
                region.push(Held { body: other, pinned, ..Held::default() });
                listed[other as usize] = true;
            }
        }
        region.iter().for_each(|held| listed[held.body as usize] = false);
        region.sort_unstable_by_key(|held| held.body);
        self.scratch.listed = listed;
        taken.saturating_sub(least)
    }
}

impl Pairs {
    /// Replaces `copies` with the pairs of a region's bodies. Those with a held body outside it are left to the queue,
    /// and appended to `queued`.
    pub(super) fn copy_region(
        &mut self,
        bodies: &Bodies,
        held: &[Held],
        solver_bodies: &SolverBodies,
        (copies, queued): (&mut Vec<Pair>, &mut Vec<Queued>),
    ) {
        copies.clear();
        for Held { body, .. } in held.iter().filter(|held| !held.pinned) {
            self.each_of(*body, |pair| {
                let other = pair.bodies[usize::from(pair.bodies[0] == *body)];
                match solver_bodies.slot(other) {
                    NONE if bodies[other].is_dynamic() => {
                        (pair.solved, pair.queued) = (false, true);
                        queued.push(Queued { a: *body, b: other, presses: false });
                    }
                    slot if slot == NONE || held[slot as usize].pinned || other > *body => copies.push(*pair),
                    _ => {}
                }
            });
        }
    }
}
