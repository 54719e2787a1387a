//! Decides, for each pair, whether it is solved, watched, left to the event queue or dropped.

mod contact;
mod face;
mod manifolds;
mod spheres;

use super::Scene;
use super::batch::Batch;
use super::graph::{Graph, NONE};
use super::kernel::prefetch;
use super::mover::{describe, state_on_path};
use super::movers::Movers;
use super::pairs::Pair;
use super::patch::Patches;
use super::tick::PAIRS_IN_BATCH;
use crate::body::{Body, Mode, Surface};
use crate::math::tolerance::SINK;
use contact::Side;

/// A pair is solved within this share of the smaller size, plus what it could close in a tick.
const REACH: f32 = 0.1;
/// A touch ends when the gap passes this share of the smaller size, which the jitter of a pile never does.
const PARTED: f32 = 0.05;
/// A contact is lasting, and will not bounce, if last tick's impulse would take this share of its approach speed.
const LASTING: f32 = 0.25;
/// The boxes of a pair that is not in the solve are compared on one tick in this many.
const BOX_TURNS: u32 = 4;
/// Patches lie in no order, so each is asked for this many pairs before it is needed.
pub const LOOK_AHEAD: usize = 4;

pub struct Narrow<'a> {
    pub scene: &'a Scene<'a>,

    pub movers: &'a Movers,
    pub graph: &'a Graph,
    pub patches: &'a Patches,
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
    #[inline]
    fn side(&self, index: u32, slot: u32) -> Side<'_> {
        Side { index, slot, mover: &self.movers.items[slot as usize], attitude: &self.movers.attitudes[slot as usize] }
    }

    /// Fills `batch` from its pairs. `turn` differs from tick to tick and from batch to batch.
    pub fn run(&self, pairs: &mut [Pair], turn: u32, batch: &mut Batch) {
        batch.clear();
        let mut surfaces = Surfaces { materials: [NONE; 2], surface: Surface::default() };
        let (checks_boxes, mut rest) = (turn.is_multiple_of(BOX_TURNS), [0; PAIRS_IN_BATCH]);
        let rest = self.sift(pairs, checks_boxes, &mut rest, batch);
        for (at, &index) in rest.iter().enumerate() {
            let coming = rest.get(at + LOOK_AHEAD).map(|&coming| pairs[coming as usize].patches);
            prefetch(coming.and_then(|patch| self.patches.items.get(patch as usize)));
            let pair = &mut pairs[index as usize];
            let slots = pair.bodies.map(|body| self.movers.slot(body));
            let entries = batch.entries.len();
            if slots[0] == NONE || slots[1] == NONE {
                let bodies = pair.bodies.map(|body| &self.scene.bodies[body]);
                if slots == [NONE; 2] {
                    let asleep = |body: &Body| matches!(body.mode, Mode::Asleep { .. });
                    let dormant = bodies.iter().all(|body| asleep(body) || !body.is_dynamic());
                    batch.leaving.push((pair.edge, dormant && bodies.into_iter().any(asleep)));
                    continue;
                }
                let fixed = usize::from(slots[0] != NONE);
                if !bodies[fixed].is_dynamic() {
                    let (mover, attitude) =
                        &describe(self.scene, bodies[fixed], &state_on_path(self.scene, bodies[fixed]));
                    let mut sides = [self.side(pair.bodies[1 - fixed], slots[1 - fixed]); 2];
                    sides[fixed] = Side { index: pair.bodies[fixed], slot: self.movers.still(), mover, attitude };
                    self.contact(index, pair, sides, &mut surfaces, batch);
                }
            } else if !self.spheres(index, pair, slots, &mut surfaces, batch) {
                let sides = [self.side(pair.bodies[0], slots[0]), self.side(pair.bodies[1], slots[1])];
                self.contact(index, pair, sides, &mut surfaces, batch);
            }
            if checks_boxes && batch.entries.len() == entries {
                self.drop_if_parted(pair, batch);
            }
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
