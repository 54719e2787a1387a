//! Keeping held bodies from gaining energy that has no source.
//!
//! The solver's contacts are springs, worked out in floats, and may give back a little more than they took. In a pile
//! that is lost among the damping. On a ball in a groove or two balls on a table it would show, so it is taken back.
//! So is what an impact makes of the change of velocity that the solver had in store for the rest of the tick.

use super::Instant;
use crate::body::{Body, Lead, Mode, State};
use crate::math::tolerance::DEEPEST;
use crate::math::{Vec3, turn};
use crate::solver::{Brake, Held, Move};
use crate::world::World;
use arrayvec::ArrayVec;

/// Room for any usual number of slowed bodies, so that a steady scene does not allocate.
const USUAL_ROOM: usize = 256;
/// A lead's floats hold its energy to about this share.
const ROUNDING: f64 = 1e-6;

/// Places in the tick's inputs.
type Cluster = ArrayVec<usize, { Move::FEW_BODIES }>;

impl World {
    /// Lists, by rising place in `inputs`, the moves that replace those with which a group would gain energy.
    pub(super) fn slow_gaining_clusters(&self, inputs: &[Held], slowed: &mut Vec<(usize, Move)>) {
        let moves = self.solver.moves();
        slowed.clear();
        slowed.reserve(inputs.len().min(USUAL_ROOM));
        for at in (0..inputs.len()).filter(|&at| self.is_passive(&inputs[at], &moves[at])) {
            if self.gain(&inputs[at], &moves[at]) > 0.0
                && let Some((cluster, is_grounded)) = self.cluster(at, inputs)
                && cluster.iter().all(|&other| other >= at || self.gain(&inputs[other], &moves[other]) <= 0.0)
            {
                self.slow_cluster(&cluster, is_grounded, inputs, slowed);
            }
        }
        slowed.sort_unstable_by_key(|&(at, _)| at);
        slowed.dedup_by_key(|&mut (at, _)| at);
    }

    #[inline]
    fn is_passive(&self, input: &Held, step: &Move) -> bool {
        step.loaded > 0 && !step.piled && !step.driven && input.torque == Vec3::ZERO && {
            // Bodies that are put inside each other must be free to part.
            let body = &self.bodies[input.body];
            body.joints == 0 && step.deepest < DEEPEST * body.size
        }
    }

    fn end_state(&self, input: &Held, step: &Move) -> State {
        let is_even = self.bodies[input.body].inertia.isotropic;
        let rotation = if is_even { input.state.rotation } else { turn(step.angle) * input.state.rotation };
        State { velocity: step.velocity, spin: step.spin, rotation, ..input.state }
    }

    /// The kinetic energy that a body gains in the tick beyond the work of its forces.
    fn gain(&self, input: &Held, step: &Move) -> f64 {
        let inertia = &self.bodies[input.body].inertia;
        inertia.kinetic_energy(&self.end_state(input, step))
            - inertia.kinetic_energy(&input.state)
            - inertia.mass() * input.acceleration.dot(step.shift)
    }

    /// The bodies that touch the one at `first`, directly or not, and whether any touches something that is not dynamic.
    /// `None` if they are too many, or not all passive.
    fn cluster(&self, first: usize, inputs: &[Held]) -> Option<(Cluster, bool)> {
        let (mut cluster, mut is_grounded, mut done) = (Cluster::from_iter([first]), false, 0);
        while let Some(&at) = cluster.get(done) {
            done += 1;
            for (other, _) in self.solver.partners(inputs[at].body).filter(|&(_, touching)| touching) {
                let Ok(place) = inputs.binary_search_by_key(&other, |input| input.body) else {
                    is_grounded = true;
                    continue;
                };
                let step = &self.solver.moves()[place];
                if step.loaded > 0 && !cluster.contains(&place) {
                    self.is_passive(&inputs[place], step).then(|| cluster.try_push(place).ok())??;
                }
            }
        }
        Some((cluster, is_grounded))
    }

    /// Scales the group's velocities down by its gain: towards rest on the ground, and otherwise towards their common
    /// velocity, which keeps momentum.
    fn slow_cluster(&self, cluster: &Cluster, is_grounded: bool, inputs: &[Held], slowed: &mut Vec<(usize, Move)>) {
        let (moves, mut brake, mut gain) = (self.solver.moves(), Brake::EMPTY, 0.0);
        for &at in cluster {
            brake.add(&self.bodies[inputs[at].body].inertia, &self.end_state(&inputs[at], &moves[at]));
            gain += self.gain(&inputs[at], &moves[at]);
        }
        if is_grounded {
            brake.ground();
        }
        // A gain that is more than all the motion is the work of lifting a body out of an overlap.
        if let Some(slowing) = brake.slowing(brake.energy - gain).filter(|_| brake.inner() > gain) {
            slowed.extend(cluster.iter().map(|&at| (at, slowing.of_move(&moves[at]))));
        }
    }

    /// The held members of an impact that still move in this tick.
    #[inline]
    fn held_members<'a>(&'a self, members: &'a [u32]) -> impl Iterator<Item = (u32, &'a Body)> {
        let body = |&index: &u32| Some((index, self.bodies.items.get(index as usize)?));
        members.iter().filter_map(body).filter(|(_, body)| body.is_held() && !body.frozen)
    }

    /// The kinetic energy that an impact's held members are yet to gain in this tick beyond the work of their forces.
    #[inline(always)]
    pub(super) fn pending_gain(&self, members: &[u32]) -> f64 {
        self.held_members(members).map(|(index, _)| self.pending_gain_of(index)).sum()
    }

    #[inline(never)]
    fn pending_gain_of(&self, index: u32) -> f64 {
        let body = &self.bodies[index];
        let [now, end] = [self.clock.time, body.until].map(|time| body.state_at(time));
        let work = body.inertia.mass() * self.drive(index, &now).acceleration.dot(end.centre - now.centre);
        body.inertia.kinetic_energy(&end) - body.inertia.kinetic_energy(&now) - work
    }

    /// Slows the velocities with which an impact's held members will end the tick, until their pending gain is `most`.
    ///
    /// What the solver had in store suited the motion that it saw: a wall that was to stop a body would speed it up once
    /// an impact has turned it round. Their chords, and their velocities now, stay as they are.
    #[inline(always)]
    pub(super) fn limit_pending_gain(&mut self, instant: &mut Instant, most: f64) {
        if self.held_members(&instant.members).next().is_some() && self.clock.time < self.clock.tick_time {
            self.slow_leads(instant, most);
        }
    }

    #[inline(never)]
    fn slow_leads(&mut self, instant: &mut Instant, most: f64) {
        let left = self.clock.tick_time - self.clock.time;
        let (excess, mut brake) = (self.pending_gain(&instant.members) - most, Brake::EMPTY);
        for (_, body) in self.held_members(&instant.members) {
            brake.add(&body.inertia, &body.state_at(body.until));
        }
        if self.held_members(&instant.members).count() < instant.members.len() {
            brake.ground();
        }
        let Some(slowing) = brake.slowing(brake.energy - excess).filter(|_| excess > ROUNDING * brake.energy) else {
            return;
        };
        for (&index, changed) in instant.members.iter().zip(&mut instant.changed) {
            let Some(body @ &Body { mode: Mode::Held(lead), frozen: false, path, .. }) =
                self.bodies.items.get(index as usize)
            else {
                continue;
            };
            let end = body.state_at(body.until);
            let (velocity, spin) = slowing.of(end.velocity, end.spin);
            let changes = [velocity - end.velocity, body.to_lead_frame(end.rotation, spin - end.spin)];
            let rates = [0, 1].map(|k| lead.rates[k] + (changes[k] / left).as_vec3());
            self.set_chord(
                index,
                &path,
                Lead { velocity: lead.velocity + changes[0], spin: lead.spin + changes[1], rates },
            );
            *changed = true;
        }
    }
}
