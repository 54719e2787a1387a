//! The held bodies on their way into the kernels and out again. A body's *slot* is its place among the held.

use super::batch::{BODIES_IN_BATCH, Entry, Kind};
use super::body::{Attitude, SolverBody, Standing, describe};
use super::cache::{LOOK_AHEAD, fetch};
use super::flight::{forces_row, unhindered, without_gain, wobbled};
use super::graph::NONE;
use super::kernel::Row;
use super::pace::{Pace, Paces};
use super::{Context, Held, Joints, Move};
use crate::body::Inertia;
use crate::math::lanes::prefetch;

use crate::math::{Quat, Vec3, turn_between};
use crate::workers::{Chunks, Workers};
use glam::Vec3 as Vec32;
use std::f64::consts::TAU;

/// Past this turn in a tick, in rad, the substeps cannot compose rotations, and the sum of angles stands in.
const MOST_COMPOSED: f64 = 8.0;

/// What a body's constraints came to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    near: u16,
    loaded: u16,
    deepest: f32,
    jointed: bool,
    crowded: bool,
    driven: bool,
    /// A motor or a moving body works one of its joints.
    worked: bool,
    pub may_sleep: bool,
}

#[derive(Default)]
pub struct SolverBodies {
    /// By body; [`NONE`] if it is not held.
    slots: Vec<u32>,
    pub items: Vec<SolverBody>,
    /// These have one more item, for the still body. The rows are laid out as the board says.
    pub attitudes: Vec<Attitude>,
    pub motion: Vec<Row>,
    pub travel: Vec<Row>,
    pub turned: Vec<Row>,
    pub inertia: Vec<Row>,
    pub forces: Vec<Row>,
    pub tallies: Vec<Tally>,
    /// The spin that each starts the tick with.
    spins: Vec<Vec3>,
}

impl SolverBodies {
    /// [`NONE`] if the body is not held.
    #[inline]
    pub fn slot(&self, body: u32) -> u32 {
        self.slots.get(body as usize).copied().unwrap_or(NONE)
    }

    /// The slot of the still body.
    #[inline]
    pub fn still(&self) -> u32 {
        self.items.len() as u32
    }

    /// Lays out the held bodies, and says whether any has a joint.
    pub fn load(&mut self, context: &Context, held: &[Held], joints: &Joints, workers: &Workers) -> bool {
        let (count, mut jointed) = (held.len(), false);
        self.slots.resize(self.slots.len().max(held.last().map_or(0, |last| last.body as usize + 1)), NONE);
        self.tallies.clear();
        self.tallies.resize(count + 1, Tally::default());
        for (slot, held) in held.iter().enumerate() {
            self.slots[held.body as usize] = slot as u32;
            self.tallies[slot].jointed = joints.holds(held.body);
            jointed |= self.tallies[slot].jointed;
        }
        self.items.resize(count, SolverBody::default());
        self.spins.resize(count, Vec3::ZERO);
        self.attitudes.resize(count + 1, Attitude::default());
        self.attitudes[count] = Attitude::default();
        for rows in [&mut self.motion, &mut self.travel, &mut self.turned, &mut self.inertia, &mut self.forces] {
            rows.resize(count + 1, Row::ZERO);
            rows[count] = Row::ZERO;
        }
        self.turned[count] = UNTURNED;

        fn split<T>(items: &mut [T]) -> Chunks<'_, T> {
            Chunks::new(items, BODIES_IN_BATCH)
        }
        let shapes = (split(&mut self.items), (split(&mut self.attitudes), split(&mut self.spins)));
        let rows = (split(&mut self.motion), (split(&mut self.inertia), split(&mut self.forces)));
        let sums = (split(&mut self.travel), split(&mut self.turned));
        workers.for_each((shapes, (rows, sums)), |task, ((items, (attitudes, spins)), (rows, sums))| {
            let (motion, (inertia, forces)) = rows;
            sums.0[..items.len()].fill(Row::ZERO);
            sums.1.fill(UNTURNED);
            let rest = &held[task * BODIES_IN_BATCH..];
            for (k, held) in rest[..items.len()].iter().enumerate() {
                prefetch(rest, (k + 2 * LOOK_AHEAD) as u32);
                if let Some(coming) = rest.get(k + LOOK_AHEAD).map(|coming| &context.bodies[coming.body]) {
                    fetch(&coming.radius);
                    fetch(&coming.inertia);
                }
                let body = &context.bodies[held.body];
                (items[k], attitudes[k]) = describe(context, body, &held.state, held.acceleration);
                let locked;
                let own = if held.pinned {
                    (items[k].standing, locked) = (Standing::Pinned, context.inertia(held));
                    &locked
                } else {
                    &body.inertia
                };
                spins[k] = wobbled(own, &held.state, context.period);
                let leverage = body.radius * body.inertia.inverse_tensor.z_axis.z / body.inertia.inverse_mass;
                motion[k] = Row::new(items[k].velocity, body.radius as f32, spins[k].as_vec3(), leverage as f32);
                inertia[k] = inertia_row(own, held.state.rotation);
                forces[k] = forces_row(own, held, context.period / f64::from(context.substeps));
            }
        });
        jointed
    }

    /// Whether a body's turns must be composed properly. For a ball without joints their sum will do.
    #[inline]
    pub fn is_turner(&self, slot: usize) -> bool {
        !self.items[slot].ball || self.tallies[slot].jointed
    }

    /// Fits a body to a pace other than the usual one, for which it was loaded.
    pub fn set_pace(&mut self, slot: usize, held: &Held, inertia: &Inertia, pace: &Pace) {
        self.spins[slot] = wobbled(inertia, &held.state, pace.duration);
        self.motion[slot].0[4..7].copy_from_slice(&self.spins[slot].as_vec3().to_array());
        self.forces[slot] = forces_row(inertia, held, pace.substep);
    }

    /// Makes the kernels see a body as having this `inertia`, in substeps of this length.
    pub fn weigh(&mut self, slot: usize, held: &Held, inertia: &Inertia, substep: f64) {
        let (inverse, radius) = (inertia.inverse_tensor, self.items[slot].radius);
        let least = inverse.x_axis.x.min(inverse.y_axis.y).min(inverse.z_axis.z);
        self.motion[slot].0[7] = (radius * least / inertia.inverse_mass) as f32;
        self.inertia[slot] = inertia_row(inertia, held.state.rotation);
        self.forces[slot] = forces_row(inertia, held, substep);
    }

    /// One for each axis that a body may move along, and zero for the others.
    pub fn open_axes(&self, slot: usize) -> Vec32 {
        let [.., x, yz] = self.inertia[slot].0;
        Vec32::new(x, yz % 2.0, f32::from(u8::from(yz > 1.0)))
    }

    /// A body's change of velocity and of spin for an `impulse` at the end of an `arm`. The impulse is over its mass.
    pub fn response(&self, slot: usize, arm: Vec32, impulse: Vec32) -> [Vec32; 2] {
        let [xx, xy, xz, yy, yz, zz, ..] = self.inertia[slot].0;
        [
            impulse * self.open_axes(slot),
            glam::Mat3::from_cols_array(&[xx, xy, xz, xy, yy, yz, xz, yz, zz]) * arm.cross(impulse),
        ]
    }

    /// Adds constraints to their bodies' tallies.
    pub fn count(&mut self, entries: &[Entry]) {
        let still = self.still();
        for entry in entries {
            let both_held = entry.slots[0] != still && entry.slots[1] != still;
            for slot in entry.slots {
                let tally = &mut self.tallies[slot as usize];
                if matches!(entry.kind, Kind::Pivot | Kind::Joint) {
                    tally.worked |= entry.driven;
                } else {
                    tally.near = tally.near.saturating_add(1);
                    tally.loaded = tally.loaded.saturating_add(entry.loaded.into());
                    tally.deepest = if entry.depth > tally.deepest { entry.depth } else { tally.deepest };
                    tally.crowded |= both_held & (entry.loaded | (entry.depth > 0.0));
                    tally.driven |= entry.driven & entry.loaded;
                }
            }
        }
    }

    /// Turns the rows into moves, and says of each body whether it may sleep.
    pub fn finish(
        &mut self,
        context: &Context,
        held: &[Held],
        paces: &Paces,
        moves: &mut Vec<Move>,
        workers: &Workers,
    ) {
        moves.resize(held.len(), Move::default());
        let mut tallies = std::mem::take(&mut self.tallies);
        let work = (Chunks::new(moves, BODIES_IN_BATCH), Chunks::new(&mut tallies, BODIES_IN_BATCH));
        workers.for_each(work, |task, (moves, tallies)| {
            for (slot, (result, tally)) in (task * BODIES_IN_BATCH..).zip(moves.iter_mut().zip(tallies)) {
                let (held, jointed, &Pace { end, duration, .. }) = (&held[slot], tally.jointed, paces.of(slot));
                let solved = (tally.loaded > 0 || jointed)
                    .then(|| self.solved(context, slot, held, jointed, duration))
                    .flatten();
                *result = Move {
                    end,
                    near: tally.near,
                    loaded: tally.loaded,
                    crowd: paces.crowd(slot),
                    deepest: tally.deepest.into(),
                    crowded: tally.crowded || jointed,
                    ..solved.unwrap_or_else(|| unhindered(context, held, self.spins[slot], duration))
                };
                tally.may_sleep = (solved.is_some() || held.sleeps_with.is_some()) && !tally.driven && !tally.worked;
            }
        });
        self.tallies = tallies;
        for held in held {
            self.slots[held.body as usize] = NONE;
        }
    }

    /// The substeps' changes, added to the exact state. `None` if the floats overflowed.
    fn solved(&self, context: &Context, slot: usize, held: &Held, jointed: bool, duration: f64) -> Option<Move> {
        let (motion, travel, turned) = (&self.motion[slot], &self.travel[slot], &self.turned[slot]);
        let rounded_off = |exact: Vec3| exact - exact.as_vec3().as_dvec3();
        let (lost_velocity, lost_spin) = (rounded_off(held.state.velocity), rounded_off(self.spins[slot]));
        let mut angle = travel.high().as_dvec3() + lost_spin * duration;
        if (jointed || !self.items[slot].ball) && angle.length_squared() < MOST_COMPOSED * MOST_COMPOSED {
            angle = angle_near(turned.high().as_dvec3(), turned.0[3].into(), angle);
        }
        let (velocity, mut spin) = (motion.low().as_dvec3() + lost_velocity, motion.high().as_dvec3() + lost_spin);
        // Only a body with unequal inertias has had its spin wobbled.
        if self.spins[slot] != held.state.spin && !jointed {
            spin = without_gain(&context.bodies[held.body].inertia, held.state.rotation, angle, spin);
        }
        let shift = travel.low().as_dvec3() + lost_velocity * duration;
        (shift + angle + velocity + spin).is_finite().then(|| Move { shift, angle, velocity, spin, ..Move::default() })
    }
}

const UNTURNED: Row = Row([0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0]);

fn inertia_row(inertia: &Inertia, rotation: Quat) -> Row {
    let (m, open) = (inertia.angular(rotation) * (1.0 / inertia.inverse_mass), inertia.locks.linear());
    let numbers =
        [m.x_axis.x, m.x_axis.y, m.x_axis.z, m.y_axis.y, m.y_axis.z, m.z_axis.z, open.x, open.y + 2.0 * open.z];
    Row(numbers.map(|number| number as f32))
}

/// Of the angle vectors that give the rotation (`vector`, `scalar`), the one nearest to `guess`.
fn angle_near(vector: Vec3, scalar: f64, guess: Vec3) -> Vec3 {
    let tan2 = vector.length_squared() / (scalar * scalar);
    if tan2 < 1e-2 && scalar > 0.0 {
        // The series of atan(t)/t, to within a float's rounding.
        return vector * (2.0 / scalar * (1.0 - tan2 * (1.0 / 3.0 - tan2 * (1.0 / 5.0 - tan2 * (1.0 / 7.0)))));
    }
    let shortest = turn_between(Quat::IDENTITY, Quat::from_xyzw(vector.x, vector.y, vector.z, scalar));
    let axis = shortest.normalize_or_zero();
    shortest + axis * (TAU * libm::round(axis.dot(guess - shortest) / TAU))
}
