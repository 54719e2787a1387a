//! The held bodies on their way into the kernels and out again. A body's *slot* is its place among the held.

use super::batch::{BODIES_IN_BATCH, Batch, Entry};
use super::body::{Attitude, SolverBody, Standing, describe};
use super::cache::{LOOK_AHEAD, fetch};
use super::flight::{forces_row, unhindered, without_gain, wobbled};
use super::graph::NONE;
use super::joint::Ballast;
use super::kernel::Row;
use super::pace::{Pace, Paces};
use super::{Context, Held, Joints, Move};
use crate::body::{Inertia, Path};
use crate::math::lanes::prefetch;

use crate::math::{Mat3, Quat, Vec3, turn_between};
use crate::workers::{Chunks, Workers};
use glam::Vec3 as Vec32;
use std::f64::consts::TAU;

/// Past this turn in a tick, in rad, the substeps cannot compose rotations, and the sum of angles stands in.
const MOST_COMPOSED: f64 = 8.0;

/// How the substeps turn a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turning {
    /// Not at all. For a ball without joints the sum of its spins will do.
    #[default]
    Summed,
    /// At the spin that it has.
    Steady,
    /// By Euler's equations, with an inertia that turns too.
    Gyroscopic,
}

/// What a body's constraints came to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    near: u16,
    loaded: u16,
    deepest: f32,
    pub jointed: bool,
    turning: Turning,
    crowded: bool,
    driven: bool,
    /// A motor or a moving body works one of its joints.
    worked: bool,
    /// It has ballast that may change from step to step.
    pub ballasted: bool,
    /// One of its joints has lately been stiffened, or is torn open.
    pub strained: bool,
    /// It has been lifted out of what is not dynamic. At radians a tick it may only seem to be leaving that.
    pub lifted: bool,
    /// One of its joints has friction or a brake.
    pub rubs: bool,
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
    /// Filled only if there are joints.
    pub turned_inertia: Vec<Row>,
    pub tallies: Vec<Tally>,
    /// The spin that each starts the tick with.
    spins: Vec<Vec3>,
    /// The index of the pace of each, in the order of their slots.
    stand_ins: Vec<u8>,
    ballast: Ballast,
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
        let sums = (split(&mut self.travel), (split(&mut self.turned), split(&mut self.tallies)));
        workers.for_each((shapes, (rows, sums)), |task, ((items, (attitudes, spins)), (rows, sums))| {
            let (motion, (inertia, forces)) = rows;
            let (travel, (turned, tallies)) = sums;
            travel[..items.len()].fill(Row::ZERO);
            turned.fill(UNTURNED);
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
                let Tally { jointed, turning, .. } = &mut tallies[k];
                *turning = match *jointed {
                    true if own.wobbles() => Turning::Gyroscopic,
                    false if body.ball => Turning::Summed,
                    _ => Turning::Steady,
                };
                spins[k] = if *jointed { held.state.spin } else { wobbled(own, &held.state, context.period) };
                let leverage = body.radius * body.inertia.inverse_tensor.z_axis.z / body.inertia.inverse_mass;
                motion[k] = Row::new(items[k].velocity, body.radius as f32, spins[k].as_vec3(), leverage as f32);
                inertia[k] = inertia_row(own.angular(held.state.rotation) * (1.0 / own.inverse_mass), own);
                forces[k] = forces_row(own, held, context.period / f64::from(context.substeps));
            }
        });
        jointed
    }

    #[inline]
    pub fn turning(&self, slot: u32) -> Turning {
        self.tallies.get(slot as usize).map_or(Turning::Steady, |tally| tally.turning)
    }

    /// The slots of the stand-ins that move at a pace.
    pub fn stand_ins(&self, pace: u8) -> impl Iterator<Item = u32> + '_ {
        (self.still() + 1..).zip(&self.stand_ins).filter(move |&(_, &own)| own == pace).map(|(slot, _)| slot)
    }

    /// Fits the bodies to their paces, where those are not the usual one for which they were loaded, and to their
    /// joints.
    pub fn fit(&mut self, context: &Context, held: &[Held], paces: &Paces, batches: &mut [Batch]) {
        if paces.list.iter().any(|pace| !pace.is_usual) {
            for (slot, held) in held.iter().enumerate().filter(|(slot, _)| !paces.of(*slot).is_usual) {
                let (inertia, pace) = (context.inertia(held), paces.of(slot));
                if !self.tallies[slot].jointed {
                    self.spins[slot] = wobbled(&inertia, &held.state, pace.duration);
                    self.motion[slot].0[4..7].copy_from_slice(&self.spins[slot].as_vec3().to_array());
                }
                self.forces[slot] = forces_row(&inertia, held, pace.substep);
            }
        }
        self.stand_ins.clear();
        if batches.is_empty() {
            return;
        }
        self.turned_inertia.clone_from(&self.inertia);
        for batch in &mut *batches {
            for &(entry, body) in &batch.carriers {
                let Entry { row, pace, .. } = batch.entries[entry as usize];
                batch.rows[row as usize + 2].0[7] = f32::from_bits(self.motion.len() as u32);
                self.add_stand_in(
                    &context.bodies[body].path,
                    context.clock.time,
                    paces.list[usize::from(pace)].substep,
                );
                self.stand_ins.push(pace);
            }
        }
        let mut ballast = std::mem::take(&mut self.ballast);
        let arms = batches.iter().flat_map(|batch| &batch.long_arms);
        ballast.reckon(arms.map(|arm| (arm, paces.of(arm.slot as usize).substep as f32)), &self.inertia);
        for (slot, added) in ballast.added() {
            self.weigh(slot, &held[slot], &context.inertia(&held[slot]), added, paces.of(slot).substep);
        }
        self.ballast = ballast;
    }

    /// Adds a body that follows `path` from the world time `now`, and that nothing moves.
    fn add_stand_in(&mut self, path: &Path, now: f64, substep: f64) {
        // A substep moves it at the velocity that it has once it is accelerated.
        let (velocity, spin) = (path.velocity_at(now - 0.5 * substep).as_vec3(), path.spin_at(now).as_vec3());
        self.motion.push(Row::new(velocity, 0.0, spin, 0.0));
        self.forces.push(Row::new((path.acceleration * substep).as_vec3(), 1.0, Vec32::ZERO, 1.0));
        self.turned.push(UNTURNED);
        [&mut self.travel, &mut self.turned_inertia].into_iter().for_each(|rows| rows.push(Row::ZERO));
    }

    /// Adds to a body's inertia, as contacts and as joints see it. The amounts are over its mass.
    fn weigh(&mut self, slot: usize, held: &Held, own: &Inertia, added: [Mat3; 2], substep: f64) {
        let inverse = own.angular(held.state.rotation) * own.mass();
        // (I + B)⁻¹ = (1 + I⁻¹B)⁻¹ I⁻¹, which holds for locked axes too.
        let [fixed, turning] = added.map(|added| (Mat3::IDENTITY + inverse * added).inverse() * inverse);
        if !(fixed + turning).is_finite() {
            return;
        }
        (self.inertia[slot], self.turned_inertia[slot]) = (inertia_row(fixed, own), inertia_row(turning, own));
        self.motion[slot].0[7] = (self.items[slot].radius * fixed.z_axis.z) as f32;
        let gain = turning * held.torque * (own.inverse_mass * substep);
        self.forces[slot].0[4..7].copy_from_slice(&gain.as_vec3().to_array());
        self.tallies[slot].ballasted = added[0] != added[1];
        if own.locks.angular() == Vec3::ONE {
            self.tallies[slot].turning = Turning::Gyroscopic;
        }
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
                if entry.kind.is_joint() {
                    (tally.worked, tally.strained) =
                        (tally.worked | entry.driven, tally.strained | (entry.depth > 0.0));
                    tally.rubs |= entry.loaded;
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
                let solved = (tally.loaded > 0 || jointed || tally.lifted)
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
        if self.spins[slot] != held.state.spin {
            spin = without_gain(&context.bodies[held.body].inertia, held.state.rotation, angle, spin);
        }
        let shift = travel.low().as_dvec3() + lost_velocity * duration;
        (shift + angle + velocity + spin).is_finite().then(|| Move { shift, angle, velocity, spin, ..Move::default() })
    }
}

const UNTURNED: Row = Row([0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0]);

/// `inverse` is the body's inverse inertia in the world's frame, over its inverse mass.
#[inline]
fn inertia_row(inverse: Mat3, body: &Inertia) -> Row {
    let (Mat3 { x_axis: x, y_axis: y, z_axis: z }, open) = (inverse, body.locks.linear());
    Row([x.x, x.y, x.z, y.y, y.z, z.z, open.x, open.y + 2.0 * open.z].map(|number| number as f32))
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
