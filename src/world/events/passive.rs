//! Keeping the solver from adding energy to a few bodies that have no source of it.
//!
//! The solver's contacts are springs, worked out in floats, and may give back a little more than they took. In a pile
//! that is lost among the damping. On a ball in a groove or two balls on a table it would show, so it is taken back.

use crate::body::State;
use crate::math::tolerance::DEEPEST;
use crate::math::{Vec3, turn};
use crate::solver::{Held, Move};
use crate::world::World;
use arrayvec::ArrayVec;

/// The largest group that is checked, and the most loaded contacts that any of its bodies may have.
const MOST_BODIES: usize = 8;
const MOST_CONTACTS: u16 = 3;
/// Room for any usual number of slowed bodies, so that a steady scene does not allocate.
const USUAL_ROOM: usize = 256;

/// Places in the tick's inputs.
type Cluster = ArrayVec<usize, MOST_BODIES>;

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
        (1..=MOST_CONTACTS).contains(&step.loaded) && !step.driven && input.torque == Vec3::ZERO && {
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
        let members =
            || cluster.iter().map(|&at| (&inputs[at], &self.solver.moves()[at], &self.bodies[inputs[at].body].inertia));
        let gain: f64 = members().map(|(input, step, _)| self.gain(input, step)).sum();
        let momentum: Vec3 = members().map(|(_, step, inertia)| step.velocity * inertia.mass()).sum();
        let mass: f64 = members().map(|(_, _, inertia)| inertia.mass()).sum();
        let common = if is_grounded { Vec3::ZERO } else { momentum / mass };
        let kinetic: f64 = members()
            .map(|(input, step, inertia)| {
                inertia.kinetic_energy(&State { velocity: step.velocity - common, ..self.end_state(input, step) })
            })
            .sum();
        if gain > 0.0 && kinetic > gain {
            let scale = (1.0 - gain / kinetic).sqrt();
            slowed.extend(cluster.iter().zip(members()).map(|(&at, (_, step, _))| {
                (at, Move { velocity: common + (step.velocity - common) * scale, spin: step.spin * scale, ..*step })
            }));
        }
    }
}
