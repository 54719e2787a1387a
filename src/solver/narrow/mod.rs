//! Decides, for each pair, whether it is solved, watched, left to the event queue or dropped.

mod contact;
mod curves;
mod face;
mod group;
mod lanes;
mod manifolds;
mod need;
mod spheres;
mod sweep;

use super::batch::{Batch, PAIRS_IN_BATCH};
use super::bodies::SolverBodies;
use super::body::SolverBody;
use super::cache::fetch;
use super::graph::{Graph, NONE};
use super::kernel::{LANES, lesser};
use super::manifold::Chains;
use super::pace::{CRUSHING, Need, contact_tier, crushing_haste};
use super::pairs::Pair;
use super::{Context, MAX_SUBSTEPS};
use crate::body::{Body, Crowd, Mode, Surface};
use crate::handover::{Facts, Meeting, PILE_SINK};
use crate::math::tolerance::SINK;
use arrayvec::ArrayVec;
use glam::Vec3 as Vec32;
use lanes::Refresh;

/// A pair is solved within this share of the smaller size, plus what it could close in a tick.
const REACH: f32 = 0.1;
/// A touch ends when the gap passes this share of the smaller size, which the jitter of a pile never does.
const PARTED: f32 = 0.05;
/// A contact is lasting, and will not bounce, if last tick's impulse would take this share of its approach speed.
const LASTING: f32 = 0.25;
/// A step is cut short until bodies close, or slide round each other, by under this share of the smaller radius in it.
const STEP_TRAVEL: f32 = 0.5;
/// A body lies on another if their normal is within this cosine of upright, 45°, and it bears at most this many times
/// its weight.
const ON_TOP: f32 = 0.7;
const LIGHT_LOAD: f32 = 8.0;
/// A body is not far lighter than another while that takes this share of their impulse.
const NEAR_SHARE: f32 = 0.05;
/// The boxes of a pair that is not in the solve are compared on one tick in this many.
const BOX_TURNS: u32 = 4;

/// How far a pair that is not in the solve may sink before the queue must search it, in m.
#[inline(always)]
fn allowed_sink(a: &SolverBody, b: &SolverBody, size: f32) -> f32 {
    size * if a.crowd.min(b.crowd) == Crowd::Pile { PILE_SINK as f32 } else { SINK as f32 }
}

pub struct Narrow<'a> {
    pub context: &'a Context<'a>,
    pub solver_bodies: &'a SolverBodies,
    pub graph: &'a Graph,
    /// By body, how many of its pairs are with what is not dynamic.
    pub grounds: &'a [u32],
    pub chains: &'a Chains<'a>,
}

/// Pairs by their index in the batch, each with its bodies' slots.
type Waiting = ArrayVec<(u32, [u32; 2]), PAIRS_IN_BATCH>;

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
    fn of(&mut self, context: &Context, materials: [u32; 2]) -> &Surface {
        if self.materials != materials {
            *self = Self { materials, surface: context.bodies.materials.surface(materials[0], materials[1]) };
        }
        &self.surface
    }
}

impl Narrow<'_> {
    /// The facts of a contact along `normal` that would close by `closing` in a tick, and whose last `load` was as in a
    /// cached manifold. It is lasting if that would take much of the approach, or if it has sunk already.
    #[inline(always)]
    fn facts(
        &self,
        [a, b]: [&SolverBody; 2],
        normal: Vec32,
        [gap, closing, load]: [f32; 3],
        restitution: f64,
    ) -> Facts {
        let (period, size) = (self.context.period, f64::from(if a.size < b.size { a.size } else { b.size }));
        let is_lasting = (load * (period * period) as f32 >= LASTING * closing) | (f64::from(gap) <= -SINK * size);
        Facts {
            sides: [a.side(), b.side()],
            meeting: if is_lasting { Meeting::Lasting } else { Meeting::Ahead { radius: 0.0 } },
            speed: f64::from(closing) * self.context.clock.rate,
            pressing: self.context.pressing([a, b], normal),
            restitution,
            reacts: false,
            size,
            period,
        }
    }

    /// What a contact along `normal`, whose last `load` was as in a cached manifold, asks of the substeps of the island
    /// that `slot` is in. Unequal masses need no more than their like while the lighter one bears little, if it lies on
    /// top or is not far lighter. But outside a pile, one that lies underneath does not go by its load: that wavers
    /// with the substeps, and would keep the pair bobbing. `softness` tells how many times as far the contact sinks as its
    /// masses would have it.
    #[inline(always)]
    fn need(
        &self,
        slot: u32,
        shares: [f32; 2],
        normal: Vec32,
        [fall, size, load]: [f32; 3],
        softness: impl Fn() -> f32,
    ) -> Need {
        let (base, pressed) = (self.context.substeps, load * (self.context.period * self.context.period) as f32);
        let need = Need::new(slot, contact_tier(base, shares, fall / size), 0.0);
        let is_spared = || {
            let above = normal.dot(self.context.down) * (shares[0] - shares[1]).signum();
            let goes_by_load = above > -ON_TOP || self.solver_bodies.items[slot as usize].crowd == Crowd::Pile;
            above > ON_TOP || (lesser(shares[0], shares[1]) > NEAR_SHARE && goes_by_load)
        };
        if need.tier == 0 && pressed < CRUSHING * size {
            need
        } else if pressed <= LIGHT_LOAD * fall && is_spared() {
            Need { tier: need.tier.min(contact_tier(base, [0.5; 2], fall / size)), ..need }
        } else {
            Need {
                haste: if base << need.tier < MAX_SUBSTEPS && pressed < CRUSHING * size {
                    0.0
                } else {
                    crushing_haste(shares, softness() * pressed / size)
                },
                ..need
            }
        }
    }

    /// Fills `batch` from its pairs. `turn` differs from tick to tick and from batch to batch.
    pub fn run(&self, pairs: &mut [Pair], turn: u32, batch: &mut Batch) {
        batch.clear();
        batch.expect_stir(pairs.len());
        let surfaces = Surfaces { materials: [NONE; 2], surface: Surface::default() };
        let task = &mut Task { checks_boxes: turn.is_multiple_of(BOX_TURNS), surfaces, refresh: Refresh::default() };
        let mut rest = [0; PAIRS_IN_BATCH];
        // The pairs that need cached manifolds, of two held bodies and of one.
        let (mut among_held, mut on_fixed) = (Waiting::new(), Waiting::new());
        for &index in self.cull(pairs, task.checks_boxes, &mut rest, batch) {
            let pair = &mut pairs[index as usize];
            let (slots, entries) = (pair.bodies.map(|body| self.solver_bodies.slot(body)), batch.entries.len());
            pair.solved &= slots == [NONE; 2];
            if slots[0] != NONE && slots[1] != NONE {
                if pair.manifolds != NONE || !self.spheres(index, pair, slots, &mut task.surfaces, batch) {
                    self.chains.first(pair).inspect(|&cached| fetch(&cached.stance.rotation));
                    among_held.push((index, slots));
                    continue;
                }
            } else if slots == [NONE; 2] {
                let bodies = pair.bodies.map(|body| &self.context.bodies[body]);
                let asleep = |body: &Body| matches!(body.mode, Mode::Asleep { .. });
                let dormant = bodies.iter().all(|body| asleep(body) || !body.is_dynamic());
                batch.leaving.push((pair.edge, dormant && bodies.into_iter().any(asleep)));
                continue;
            } else if !self.context.bodies[pair.bodies[usize::from(slots[0] != NONE)]].is_dynamic() {
                on_fixed.push((index, slots));
                continue;
            }
            if task.checks_boxes && batch.entries.len() == entries {
                self.drop_if_parted(pair, batch);
            }
        }
        among_held.chunks(LANES).for_each(|group| self.among_held(group, pairs, task, batch));
        on_fixed.chunks(LANES).for_each(|group| self.on_fixed(group, pairs, task, batch));
    }

    #[inline]
    fn drop_if_parted(&self, pair: &Pair, batch: &mut Batch) {
        let [a, b] = pair.bodies.map(|body| &self.context.boxes[body as usize]);
        if !a.overlaps(b) {
            batch.leaving.push((pair.edge, false));
        }
    }
}
