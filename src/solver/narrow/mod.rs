//! Decides, for each pair, whether it is solved, watched, left to the event queue or dropped.

mod contact;
mod face;
mod lanes;
mod manifolds;
mod spheres;

use super::Scene;
use super::batch::Batch;
use super::cache::fetch;
use super::graph::{Graph, NONE};
use super::kernel::LANES;
use super::movers::Movers;
use super::pairs::Pair;
use super::patch::Chains;
use super::tick::PAIRS_IN_BATCH;
use crate::body::{Body, Mode, Surface};
use crate::math::lanes::prefetch;
use crate::math::tolerance::SINK;
use arrayvec::ArrayVec;
use lanes::Refresh;

/// A pair is solved within this share of the smaller size, plus what it could close in a tick.
const REACH: f32 = 0.1;
/// A touch ends when the gap passes this share of the smaller size, which the jitter of a pile never does.
const PARTED: f32 = 0.05;
/// A contact is lasting, and will not bounce, if last tick's impulse would take this share of its approach speed.
const LASTING: f32 = 0.25;
/// The boxes of a pair that is not in the solve are compared on one tick in this many.
const BOX_TURNS: u32 = 4;

pub struct Narrow<'a> {
    pub scene: &'a Scene<'a>,
    pub movers: &'a Movers,
    pub graph: &'a Graph,
    pub chains: &'a Chains<'a>,
}

/// What one task keeps from pair to pair.
struct Task {
    checks_boxes: bool,
    surfaces: Surfaces,
    refresh: Refresh,
}

/// The last pair of materials that a task looked up, since the next is usually the same.
struct Surfaces {
    materials: [u32; 2],
    surface: Surface,
}

impl Surfaces {
    #[inline]
    fn of(&mut self, scene: &Scene, materials: [u32; 2]) -> &Surface {
        if self.materials != materials {
            *self = Self { materials, surface: scene.materials.surface(materials[0], materials[1]) };
        }
        &self.surface
    }
}

/// The facts that decide whether a contact is an impact, which only the event queue can answer.
struct Approach {
    /// How far it would close in the tick, in m.
    closing: f32,
    gap: f32,
    size: f32,
    restitution: f32,
    /// Last tick's load times the tick's length squared, in m.
    resisted: f32,
    /// One of the bodies kicks or vanishes, whatever the speed.
    reacts: bool,
    frozen: bool,
}

impl Approach {
    #[inline]
    fn is_impact(&self) -> bool {
        let sink = SINK as f32 * self.size;
        (self.restitution * self.closing > sink || self.reacts)
            && self.resisted < LASTING * self.closing
            && self.gap > -sink
            && !self.frozen
    }
}

impl Narrow<'_> {
    /// Fills `batch` from its pairs. `turn` differs from tick to tick and from batch to batch.
    pub fn run(&self, pairs: &mut [Pair], turn: u32, batch: &mut Batch) {
        batch.clear();
        let surfaces = Surfaces { materials: [NONE; 2], surface: Surface::default() };
        let task = &mut Task { checks_boxes: turn.is_multiple_of(BOX_TURNS), surfaces, refresh: Refresh::default() };
        let (mut rest, mut shaped) = ([0; PAIRS_IN_BATCH], ArrayVec::<u32, PAIRS_IN_BATCH>::new());
        for &index in self.sift(pairs, task.checks_boxes, &mut rest, batch) {
            let pair = &mut pairs[index as usize];
            let (slots, entries) = (pair.bodies.map(|body| self.movers.slot(body)), batch.entries.len());
            let needs_patches = if slots == [NONE; 2] {
                let bodies = pair.bodies.map(|body| &self.scene.bodies[body]);
                let asleep = |body: &Body| matches!(body.mode, Mode::Asleep { .. });
                let dormant = bodies.iter().all(|body| asleep(body) || !body.is_dynamic());
                batch.leaving.push((pair.edge, dormant && bodies.into_iter().any(asleep)));
                continue;
            } else if slots[0] == NONE || slots[1] == NONE {
                !self.scene.bodies[pair.bodies[usize::from(slots[0] != NONE)]].is_dynamic()
            } else {
                pair.patches != NONE || !self.spheres(index, pair, slots, &mut task.surfaces, batch)
            };
            if needs_patches {
                shaped.push(index);
            } else if task.checks_boxes && batch.entries.len() == entries {
                self.drop_if_parted(pair, batch);
            }
        }
        // Patches lie in no order, so each is asked for a group before it is needed.
        shaped.iter().take(LANES).for_each(|&index| self.prefetch(&pairs[index as usize]));
        for (at, group) in shaped.chunks(LANES).enumerate() {
            let coming = shaped.iter().skip((at + 1) * LANES).take(LANES);
            coming.for_each(|&index| self.prefetch(&pairs[index as usize]));
            self.contacts(group, pairs, task, batch);
        }
    }

    #[inline]
    fn prefetch(&self, pair: &Pair) {
        self.chains.first(pair).inspect(|&patch| fetch(patch));
        for slot in pair.bodies.map(|body| self.movers.slot(body)) {
            prefetch(&self.movers.items, slot);
            prefetch(&self.movers.attitudes, slot);
        }
    }

    #[inline]
    fn drop_if_parted(&self, pair: &Pair, batch: &mut Batch) {
        let [a, b] = pair.bodies.map(|body| &self.scene.boxes[body as usize]);
        if !a.overlaps(b) {
            batch.leaving.push((pair.edge, false));
        }
    }
}
