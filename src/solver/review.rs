//! After the substeps: keeps each constraint's impulses for the next tick, and names the pairs whose new chords the
//! world must check.

use super::batch::{Apart, BODIES_IN_BATCH, Batch, Entry, Kind, Watch};
use super::cache::{LOOK_AHEAD, fetch};
use super::joint::{Joint, Loads};
use super::kernel::{LANES, Row};
use super::mover::Form;
use super::movers::Movers;
use super::pairs::Pair;
use super::patch::Chains;
use super::schedule::{UNCOLOURED, substeps};
use super::substeps::Bundles;
use super::{Held, Scene};
use crate::math::Vec3;
use crate::math::lanes::prefetch;
use crate::math::tolerance::{DEEPEST, SINK};
use crate::shape::ShapeDef;
use crate::workers::{Chunks, Shared, Workers};
use glam::Vec3 as Vec32;

/// A pivot's load over its reduced mass, in m/s², up to which it is not worth reading its bodies to check it.
const USUAL_LOAD: f64 = 1e4;

pub struct Review<'a> {
    pub scene: &'a Scene<'a>,
    pub held: &'a [Held],
    pub movers: &'a Movers,
    pub bundles: &'a Bundles,
    /// From [`sweep`].
    pub swept: &'a [Row],
}

/// Sets a row for each slot: the body's shift in the tick, its sag, the turn that its outline felt, and its size.
pub fn sweep(scene: &Scene, held: &[Held], movers: &Movers, swept: &mut Vec<Row>, workers: &Workers) {
    swept.resize(held.len() + 1, Row::ZERO);
    swept[held.len()] = Row::ZERO;
    workers.for_each(Chunks::new(&mut swept[..held.len()], BODIES_IN_BATCH), |task, rows| {
        for (slot, row) in (task * BODIES_IN_BATCH..).zip(rows) {
            let (travel, mover) = (&movers.travel[slot], &movers.items[slot]);
            *row = if mover.turner {
                let felt = movers.attitudes[slot].felt(travel.high());
                Row::new(travel.low(), sag(scene, &held[slot], movers, slot, felt.length()), felt, mover.size)
            } else {
                Row::new(travel.low(), 0.0, Vec32::ZERO, mover.size)
            };
        }
    });
}

/// How far a body's turn may bend its outline from the straight lines that the solver gave its points.
#[inline]
fn sag(scene: &Scene, held: &Held, movers: &Movers, slot: usize, felt: f32) -> f32 {
    let (radius, angle) = (movers.items[slot].radius as f32, movers.travel[slot].high());
    // A turn about its own axis counts too, since it swings round whatever tilt there is. The arcs make half of this
    // bound. The other half is for a body that tumbles unhindered, whose turn is not quite the solver's.
    let arcs = radius * felt * angle.length().min(2.0);
    if !matches!(movers.attitudes[slot].form, Form::Cylinder | Form::Rocking) {
        return arcs;
    }
    // On a curved surface, points that the manifold lacks may come lowest. They lie at most a diameter away.
    let across = 2.0 * radius * felt;
    arcs + match scene.solid(&scene.bodies[held.body]).def() {
        ShapeDef::Capsule { .. } | ShapeDef::Sphere { .. } | ShapeDef::Point => 0.0,
        // Its greatest radius of curvature is its greatest radius squared over its least.
        ShapeDef::Ellipsoid { .. } => across.min(0.5 * radius * radius / movers.items[slot].size * felt * felt),
        _ => across,
    }
}

/// The colour to remember. Those past a byte are never kept anyway.
fn colour(entry: &Entry) -> u8 {
    entry.colour.min(u32::from(UNCOLOURED) - 1) as u8
}

fn place(entry: &Entry) -> (usize, usize) {
    (entry.lane as usize / LANES, entry.lane as usize % LANES)
}

impl Review<'_> {
    /// Substeps in a second, for an entry's tier.
    fn rate(&self, entry: &Entry) -> f64 {
        f64::from(substeps(self.scene.substeps, entry.tier)) / self.scene.duration
    }

    pub fn contacts(&self, pairs: &mut [Pair], chains: &Chains, batch: &mut Batch) {
        let (mut faces, ticks) = (0, (1.0 / self.scene.duration) as f32);
        for index in 0..batch.entries.len() {
            prefetch(&batch.watches, index as u32);
            prefetch(&batch.apart, index as u32);
            let entry = batch.entries[index];
            let (source, (bundle, lane)) = (entry.source as usize, place(&entry));
            let rate = substeps(self.scene.substeps, entry.tier) as f32 * ticks;
            let (loaded, too_deep) = if entry.kind == Kind::Balls {
                self.bundles.balls.get(bundle + 1).inspect(|next| next.prefetch_outcome(lane));
                let (impulses, gap, loaded) = self.bundles.balls[bundle].outcome(lane);
                let loads = impulses.map(|impulse| impulse * rate);
                let sound = (loads[0] + loads[1] + loads[2] + loads[3]).is_finite();
                (pairs[source].loads, pairs[source].colour) = (if sound { loads } else { [0.0; 4] }, colour(&entry));
                (loaded, self.is_too_deep(&entry, gap))
            } else {
                self.bundles.faces.get(bundle + 1).inspect(|next| next.prefetch_outcome(lane));
                let coming = batch.entries.get(index + 2 * LOOK_AHEAD).map(|coming| &pairs[coming.source as usize]);
                coming.and_then(|pair| chains.first(pair)).inspect(|patch| fetch(&patch.loads));
                let (outcome, note) = (self.bundles.faces[bundle].outcome(lane), batch.notes[faces]);
                faces += 1;
                let patch = chains.nth_mut(&mut pairs[source], note.patch as usize);
                patch.loads = outcome.pressures.map(|pressure| pressure * rate);
                (patch.friction, patch.torque) = (outcome.grip * rate, outcome.torque * rate);
                if !(patch.friction + patch.torque + patch.load()).is_finite() {
                    patch.unload();
                }
                patch.colour = colour(&entry);
                let [a, b] = entry.slots.map(|slot| self.swept[slot as usize].0[3]);
                (outcome.loaded, outcome.gap - a - b < note.floor)
            };
            let pair = &mut pairs[source];
            batch.entries[index].loaded = loaded;
            if loaded & !pair.touching {
                batch.set_touching(pair, true);
            }
            if too_deep {
                self.suspect(pair, true, batch);
            }
        }
        for index in 0..batch.apart.len() {
            let apart = batch.apart[index];
            if self.may_meet(&apart) {
                batch.suspect(apart.slots.map(|slot| self.held[slot as usize].body), true, false);
            }
        }
        for index in 0..batch.watches.len() {
            let watch = &batch.watches[index];
            if self.closing(watch, &batch.drifts) > watch.room {
                self.suspect(&pairs[watch.pair as usize], watch.solved, batch);
            }
        }
        // Several manifolds may name one pair.
        batch.suspects.sort_unstable_by_key(|suspect| (suspect.a, suspect.b, suspect.solved));
        batch.suspects.dedup();
    }

    fn suspect(&self, pair: &Pair, solved: bool, batch: &mut Batch) {
        batch.suspect(pair.bodies, self.movers.slot(pair.bodies[0]) < self.movers.still(), solved);
    }

    /// Whether two solved balls that end at `gap` have sunk further, and past the limit.
    #[inline]
    fn is_too_deep(&self, entry: &Entry, gap: f32) -> bool {
        let [a, b] = entry.slots.map(|slot| self.swept[slot as usize].0[7]);
        let size = if a < b { a } else { b };
        (gap < -DEEPEST as f32 * size) & (gap < -entry.depth - SINK as f32 * size)
    }

    #[inline]
    fn may_meet(&self, apart: &Apart) -> bool {
        let [a, b] = apart.slots.map(|slot| slot as usize);
        let shift = self.swept[b].low() - self.swept[a].low();
        shift.length_squared() > apart.room * apart.room && {
            let [a, b] = [&self.movers.items[a], &self.movers.items[b]];
            let offset = (b.centre - a.centre).as_vec3();
            let nearest = offset + shift * (-offset.dot(shift) / shift.length_squared()).clamp(0.0, 1.0);
            offset.length() - nearest.length() > apart.room
        }
    }

    /// How far the rider's outline may have moved towards the base's.
    #[inline]
    fn closing(&self, watch: &Watch, drifts: &[[Vec32; 2]]) -> f32 {
        let [base, rider] = watch.slots.map(|slot| &self.swept[slot as usize]);
        let (mut shift, mut turn) =
            (rider.low() - base.low() - base.high().cross(watch.offset), rider.high() - base.high());
        if let Some(drift) = drifts.get(usize::from(watch.drift)) {
            (shift, turn) = (shift + drift[0], turn + drift[1]);
        }
        let is_free = watch.normal.length_squared() == 0.0;
        turn.length() * watch.radius + shift.length() * f32::from(u8::from(is_free)) - watch.normal.dot(shift)
    }

    pub fn joints(&self, joints: &[Joint], all_loads: &Shared<Loads>, batch: &mut Batch) {
        for entry in &mut batch.entries {
            // SAFETY: a joint has one entry, which is in one task.
            let loads = unsafe { all_loads.item(entry.source as usize) };
            if entry.kind == Kind::Pivot {
                let (bundle, lane) = place(entry);
                let [last, total] = self.bundles.pivots[bundle].outcome(lane).map(|impulse| impulse.as_dvec3());
                let inverse = |slot: u32| self.movers.items.get(slot as usize).map_or(0.0, |mover| mover.inverse_mass);
                let mass = 1.0 / f64::from(inverse(entry.slots[0]) + inverse(entry.slots[1]));
                let load = last * (mass * self.rate(entry));
                let (greatest, joint) = (load.abs().max_element(), &joints[entry.source as usize]);
                let is_wreck =
                    greatest > USUAL_LOAD * mass && greatest >= joint.most_load(self.scene.bodies, self.scene.duration);
                loads.set_pivot(if is_wreck { Vec3::ZERO } else { load }, total * (mass / self.scene.duration));
            } else {
                self.bundles.links[entry.lane as usize].store(loads, self.scene.duration);
            }
            loads.colour = colour(entry);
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
