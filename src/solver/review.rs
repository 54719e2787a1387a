//! After the substeps: keeps each constraint's impulses for the next tick, and names the pairs whose new chords the
//! world must check.

use super::batch::{Apart, Batch, Entry, Kind, Watch};
use super::joint::{Joint, Loads};
use super::kernel::LANES;
use super::movers::Movers;
use super::pairs::Pair;
use super::patch::Patch;
use super::schedule::{UNCOLOURED, substeps};
use super::substeps::Bundles;
use super::{Held, Scene};
use crate::math::tolerance::{DEEPEST, LEAST_SIZE, SINK};
use crate::shape::ShapeDef;
use crate::workers::Shared;
use glam::Vec3 as Vec32;

pub struct Review<'a> {
    pub scene: &'a Scene<'a>,
    pub held: &'a [Held],
    pub movers: &'a Movers,
    pub bundles: &'a Bundles,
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

    pub fn contacts(&self, pairs: &mut [Pair], patches: &Shared<Patch>, batch: &mut Batch) {
        let (mut faces, ticks) = (0, (1.0 / self.scene.duration) as f32);
        for index in 0..batch.entries.len() {
            let entry = batch.entries[index];
            let (pair, (bundle, lane)) = (&mut pairs[entry.source as usize], place(&entry));
            let rate = substeps(self.scene.substeps, entry.tier) as f32 * ticks;
            let (loaded, too_deep) = if entry.kind == Kind::Balls {
                let (impulses, gap, loaded) = self.bundles.balls[bundle].outcome(lane);
                let loads = impulses.map(|impulse| impulse * rate);
                let sound = (loads[0] + loads[1] + loads[2] + loads[3]).is_finite();
                (pair.loads, pair.colour) = (if sound { loads } else { [0.0; 4] }, colour(&entry));
                (loaded, self.is_too_deep(&entry, gap))
            } else {
                let (outcome, note) = (self.bundles.faces[bundle].outcome(lane), batch.notes[faces]);
                faces += 1;
                // SAFETY: a patch is in one pair's chain, and a pair is in one task.
                let patch = unsafe {
                    let at = (0..note.patch).fold(pair.patches, |at, _| patches.item(at as usize).next);
                    patches.item(at as usize)
                };
                patch.loads = outcome.pressures.map(|pressure| pressure * rate);
                (patch.friction, patch.torque) = (outcome.grip * rate, outcome.torque * rate);
                if !(patch.friction + patch.torque + patch.load()).is_finite() {
                    patch.unload();
                }
                patch.colour = colour(&entry);
                (outcome.loaded, outcome.gap - self.sag(entry.slots[0]) - self.sag(entry.slots[1]) < note.floor)
            };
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
            if self.closing(watch) > watch.room {
                let (source, solved) = (watch.pair, watch.normal == Vec32::ZERO);
                let solved = solved && batch.entries.binary_search_by_key(&source, |entry| entry.source).is_ok();
                self.suspect(&pairs[source as usize], solved, batch);
            }
        }
    }

    fn suspect(&self, pair: &Pair, solved: bool, batch: &mut Batch) {
        batch.suspect(pair.bodies, self.movers.slot(pair.bodies[0]) < self.movers.still(), solved);
    }

    /// Whether two solved balls that end at `gap` have sunk further, and past the limit.
    #[inline]
    fn is_too_deep(&self, entry: &Entry, gap: f32) -> bool {
        let [a, b] = entry.slots.map(|slot| self.movers.motion[slot as usize].0[3]);
        let size = a.min(b).max(LEAST_SIZE as f32);
        (gap < -DEEPEST as f32 * size) & (gap < -entry.depth - SINK as f32 * size)
    }

    /// How far a body's turn may bend its outline from the straight lines that the solver gave its points.
    #[inline]
    fn sag(&self, slot: u32) -> f32 {
        let attitude = &self.movers.attitudes[slot as usize];
        let angle = self.movers.travel[slot as usize].high();
        let felt = attitude.felt(angle).length();
        // A turn about its own axis counts too, since it swings round whatever tilt there is. The arcs make half of
        // this bound. The other half is for a body that tumbles unhindered, whose turn is not quite the solver's.
        let arcs = attitude.radius * felt * angle.length().min(2.0);
        if !attitude.round || felt == 0.0 {
            return arcs;
        }
        // On a curved surface, points that the manifold lacks may come lowest. They lie at most a diameter away.
        let across = 2.0 * attitude.radius * felt;
        arcs + match self.scene.solid(&self.scene.bodies[self.held[slot as usize].body]).def() {
            ShapeDef::Capsule { .. } | ShapeDef::Sphere { .. } | ShapeDef::Point => 0.0,
            ShapeDef::Ellipsoid { .. } => {
                // Its greatest radius of curvature is its greatest radius squared over its least.
                let flattest = attitude.radius * attitude.radius / self.movers.items[slot as usize].size;
                across.min(0.5 * flattest * felt * felt)
            }
            _ => across,
        }
    }

    #[inline]
    fn may_meet(&self, apart: &Apart) -> bool {
        let [a, b] = apart.slots.map(|slot| slot as usize);
        let shift = self.movers.travel[b].low() - self.movers.travel[a].low();
        shift.length_squared() > apart.room * apart.room && {
            let [a, b] = [&self.movers.items[a], &self.movers.items[b]];
            let offset = (b.centre - a.centre).as_vec3();
            let nearest = offset + shift * (-offset.dot(shift) / shift.length_squared()).clamp(0.0, 1.0);
            offset.length() - nearest.length() > apart.room
        }
    }

    /// How far the rider's outline may have moved towards the base's.
    #[inline]
    fn closing(&self, watch: &Watch) -> f32 {
        let [base, rider] = watch.slots.map(|slot| &self.movers.travel[slot as usize]);
        let felt = |side: usize, angle| self.movers.attitudes[watch.slots[side] as usize].felt(angle);
        let (base_turn, rider_turn) = (felt(0, base.high()), felt(1, rider.high()));
        let shift = rider.low() - base.low() - base_turn.cross(watch.offset) + watch.drift[0];
        let turn = (rider_turn - base_turn + watch.drift[1]).length() * watch.radius;
        turn + if watch.normal == Vec32::ZERO { shift.length() } else { -watch.normal.dot(shift) }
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
                loads.set_pivot(last * (mass * self.rate(entry)), total * (mass / self.scene.duration));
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
