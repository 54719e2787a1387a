//! After the substeps: keeps each constraint's impulses for the next step, and names the pairs that were not in the
//! solve but whose new chords may meet.

use super::batch::{Apart, BODIES_IN_BATCH, Batch, Entry, Kind, Watch};
use super::bodies::SolverBodies;
use super::cache::{LOOK_AHEAD, fetch};
use super::joint::{Joint, Loads};
use super::kernel::lesser;
use super::kernel::{Column, LANES, Lanes, Row, WarmStart, Wide, Wide3, dispatch};
use super::manifold::Chains;
use super::pace::{Pace, Paces};
use super::pairs::Pair;
use super::schedule::UNCOLOURED;
use super::substeps::Bundles;
use super::{Context, Held};
use crate::detect::{self, Sweep};
use crate::math::Vec3;
use crate::math::lanes::prefetch;
use crate::math::tolerance::DEEPEST;
use crate::scene::Scene;
use crate::workers::{Chunks, Shared, Workers};
use fearless_simd::Simd;
use glam::Vec3 as Vec32;
/// A body that moves by under this share of its size cannot take its middle through a face that it was clear of.
const SURE_ON_SHEET: f32 = 0.5;

pub struct Review<'a> {
    pub context: &'a Context<'a>,
    pub held: &'a [Held],
    pub solver_bodies: &'a SolverBodies,
    pub bundles: &'a Bundles,
    pub paces: &'a Paces,
    /// From [`sweep`].
    pub swept: &'a [Row],
}

/// Sets a row for each slot: the velocity of the body's chord, its duration, the spin that its outline feels, and its
/// size.
pub fn sweep(solver_bodies: &SolverBodies, paces: &Paces, swept: &mut Vec<Row>, workers: &Workers) {
    let held = solver_bodies.items.len();
    swept.resize(held + 1, Row::ZERO);
    swept[held] = Row::new(Vec32::ZERO, f32::INFINITY, Vec32::ZERO, f32::INFINITY);
    workers.for_each(Chunks::new(&mut swept[..held], BODIES_IN_BATCH), |task, rows| {
        for (slot, row) in (task * BODIES_IN_BATCH..).zip(rows) {
            let (travel, solver_body, duration) =
                (&solver_bodies.travel[slot], &solver_bodies.items[slot], paces.of(slot).duration as f32);
            let felt = if solver_body.ball { Vec32::ZERO } else { solver_bodies.attitudes[slot].felt(travel.high()) };
            *row = Row::new(
                travel.low() / duration,
                duration,
                felt / duration,
                lesser(solver_body.size, solver_body.radius as f32),
            );
        }
    });
}

/// The colour to remember. Those past a byte are never kept anyway.
fn colour(entry: &Entry) -> u8 {
    entry.colour.min(u32::from(UNCOLOURED) - 1) as u8
}

pub fn place(entry: &Entry) -> (usize, usize) {
    (entry.lane as usize / LANES, entry.lane as usize % LANES)
}

impl Review<'_> {
    #[inline]
    fn pace(&self, entry: &Entry) -> &Pace {
        &self.paces.list[usize::from(entry.pace)]
    }

    pub fn contacts(&self, pairs: &mut [Pair], chains: &Chains, batch: &mut Batch) {
        let mut faces = 0;
        for index in 0..batch.entries.len() {
            prefetch(&batch.watches, index as u32);
            prefetch(&batch.apart, index as u32);
            let entry = batch.entries[index];
            let (source, (bundle, lane), pace) = (entry.source as usize, place(&entry), self.pace(&entry));

            let (loaded, hit) = if entry.kind == Kind::Balls {
                self.bundles.balls.get(bundle + 1).inspect(|next| next.prefetch_outcome(lane));
                let ((impulses, total), pair) = (self.bundles.balls[bundle].outcome(lane), &mut pairs[source]);
                let loads = pace.warm_start(pair.loads, impulses);
                let sound = (loads[0] + loads[1] + loads[2] + loads[3]).is_finite();
                (pair.loads, pair.colour) = (if sound { loads } else { [0.0; 4] }, colour(&entry));
                (total > 0.0, (!pair.touching).then_some(0.0))
            } else {
                self.bundles.faces.get(bundle + 1).inspect(|next| next.prefetch_outcome(lane));
                let coming = batch.entries.get(index + 2 * LOOK_AHEAD).map(|coming| &pairs[coming.source as usize]);
                coming.and_then(|pair| chains.first(pair)).inspect(|cached| fetch(&cached.loads));
                let (outcome, note) = (self.bundles.faces[bundle].outcome(lane), batch.notes[faces]);
                faces += 1;
                let cached = chains.nth_mut(&mut pairs[source], note.cached as usize);
                cached.loads = pace.warm_start(cached.loads, outcome.pressures);
                cached.friction = pace.warm_start(cached.friction.into(), outcome.grip.into()).into();
                cached.torque = pace.warm_start(cached.torque.into(), outcome.torque.into()).into();
                if !(cached.friction + cached.torque + cached.load()).is_finite() {
                    cached.unload();
                }
                (cached.colour, cached.touched) = (colour(&entry), cached.touched | (outcome.total > note.faint));
                if entry.slots.contains(&self.solver_bodies.still()) {
                    batch.sunk.push((index as u32, note.floor - outcome.gap));
                }
                (outcome.total > 0.0, note.hit)
            };
            let pair = &mut pairs[source];
            let begins = loaded & !pair.touching;
            batch.entries[index].loaded = loaded;
            if let Some(restitution) = hit.filter(|_| loaded) {
                batch.hits.push((index as u32, restitution, begins.then_some(batch.changes.len())));
            }
            if begins {
                batch.set_touching(pair, true);
            }
        }
        for index in 0..batch.apart.len() {
            let apart = batch.apart[index];
            if self.may_meet(&apart) {
                batch.queue(&mut pairs[apart.pair as usize], true);
            }
        }
        for first in (0..batch.watches.len()).step_by(LANES) {
            let (group, mut found) =
                (&batch.watches[first..batch.watches.len().min(first + LANES)], [Column::default(); 2]);
            let all = std::array::from_fn(|lane| &group[lane.min(group.len() - 1)]);
            dispatch!(self.context.level, simd => for lanes in Lanes::over(simd, group.len() as u8) {
            lanes.set_all(&mut found, self.closing(lanes, &all, &batch.drifts));
            });
            for lane in 0..group.len() {
                let (watch, closing, size) = (&batch.watches[first + lane], found[0].0[lane], found[1].0[lane]);
                let is_unsure = watch.unsure & (closing > SURE_ON_SHEET * size);
                if closing > watch.room || (is_unsure && self.goes_through(watch, pairs)) {
                    let pair = &mut pairs[watch.pair as usize];
                    batch.queue(pair, self.solver_bodies.slot(pair.bodies[0]) < self.solver_bodies.still());
                }
            }
        }
    }

    #[inline]
    fn may_meet(&self, apart: &Apart) -> bool {
        let [a, b] = apart.slots.map(|slot| slot as usize);
        let shift = (self.swept[b].low() - self.swept[a].low()) * lesser(self.swept[a].0[3], self.swept[b].0[3]);
        shift.length_squared() > apart.room * apart.room && {
            let [a, b] = [&self.solver_bodies.items[a], &self.solver_bodies.items[b]];
            let offset = (b.centre - a.centre).as_vec3();
            let nearest = offset + shift * (-offset.dot(shift) / shift.length_squared()).clamp(0.0, 1.0);
            offset.length() - nearest.length() > apart.room
        }
    }

    /// How far each rider's outline may move towards its base's until either's step ends, and the pair's size.
    #[inline(always)]
    fn closing<S: Simd>(&self, lanes: Lanes<S>, watches: &[&Watch; LANES], drifts: &[Row]) -> [Wide<S>; 2] {
        let base = Wide3::split(lanes.gather(|k| self.swept[watches[k].slots[0] as usize]));
        let rider = Wide3::split(lanes.gather(|k| self.swept[watches[k].slots[1] as usize]));
        let (offset, _, normal, radius) = Wide3::split(
            lanes.gather(|k| Row::new(watches[k].offset, watches[k].room, watches[k].normal, watches[k].radius)),
        );
        let (middle, spread, ..) =
            Wide3::split(lanes.gather(|k| Row::new(watches[k].middle, watches[k].spread, Vec32::ZERO, 0.0)));
        let (mut velocity, mut spin) = (rider.0 - base.0 - base.2.cross(offset), rider.2 - base.2);
        if !drifts.is_empty() {
            let drift =
                Wide3::split(lanes.gather(|k| *drifts.get(usize::from(watches[k].drift)).unwrap_or(&Row::ZERO)));
            (velocity, spin) = (velocity + drift.0, spin + drift.2);
        }
        let (time, zero) = (base.1.min(rider.1), lanes.splat(0.0));
        let (turn, travel) = (
            spin.dot(spin).sqrt() * time,
            normal.dot(normal).above(zero).pick(-normal.dot(velocity), velocity.dot(velocity).sqrt()) * time,
        );
        // The turn moves the manifold's own points, and may bring others round. No point goes farther than the rim.
        let own = turn * (spread + turn * radius * 0.5) - normal.dot(spin.cross(middle)) * time;
        [own.min(turn * radius) + travel, base.3.min(rider.3)]
    }

    /// Whether the new chord of a pair's held body takes it into the other, which is not dynamic.
    fn goes_through(&self, watch: &Watch, pairs: &[Pair]) -> bool {
        let (slot, scene) = (
            watch.slots[0].min(watch.slots[1]) as usize,
            Scene { bodies: self.context.bodies, clock: self.context.clock },
        );
        let (Held { body: index, state, .. }, [a, b]) = (self.held[slot], pairs[watch.pair as usize].bodies);
        let (body, duration) = (&scene.bodies[index], self.paces.of(slot).duration);
        let [velocity, spin] = [self.solver_bodies.travel[slot].low(), self.solver_bodies.travel[slot].high()]
            .map(|sum| sum.as_dvec3() / duration);
        let chord = Sweep {
            centre: state.centre,
            rotation: state.rotation,
            velocity,
            spin,
            acceleration: Vec3::ZERO,
            ..scene.sweep(body)
        };
        let beyond = DEEPEST * body.depth();
        detect::middle_crosses(&chord, &scene.sweep(&scene.bodies[if a == index { b } else { a }]), duration, beyond)
    }

    pub fn joints(&self, joints: &[Joint], all_loads: &Shared<Loads>, batch: &mut Batch) {
        let period = self.context.period;
        for (at, entry) in batch.entries.iter().enumerate() {
            if let Some(coming) = batch.entries.get(at + LOOK_AHEAD) {
                // SAFETY: as below.
                fetch(&unsafe { all_loads.item(coming.source as usize) }.colour);
            }
            // SAFETY: a joint has one entry, which is in one task.
            let (loads, pace) = (unsafe { all_loads.item(entry.source as usize) }, self.pace(entry));
            let (bundle, lane) = place(entry);
            let outcome = match entry.kind {
                Kind::Tie => self.bundles.ties[bundle].outcome(lane),
                _ => self.bundles.frames[bundle].outcome(lane),
            };
            let inverse = |slot: u32| self.solver_bodies.items.get(slot as usize).map_or(0.0, |body| body.inverse_mass);
            let mass = 1.0 / f64::from(inverse(entry.slots[0]) + inverse(entry.slots[1]));
            if entry.kind == Kind::Pivot {
                loads.add_step::<3>(&outcome, mass, pace, period);
            } else {
                loads.add_step::<{ size_of::<WarmStart>() / size_of::<f32>() }>(&outcome, mass, pace, period);
                loads.add_count(&joints[entry.source as usize], outcome.count, pace);
            }
            loads.colour = colour(entry);
        }
        for &(index, strain) in &batch.strains {
            // SAFETY: as above.
            unsafe { all_loads.item(batch.entries[index as usize].source as usize) }.strain = strain;
        }
        for &index in &batch.fragile {
            let entry = &mut batch.entries[index as usize];
            // SAFETY: as above.
            let loads = unsafe { all_loads.item(entry.source as usize) };
            if loads.breaks(&joints[entry.source as usize]) {
                batch.broken.push((entry.source, loads.force.length()));
                // Its bodies must not fall asleep as if it still held them.
                entry.driven = true;
            }
        }
    }
}
