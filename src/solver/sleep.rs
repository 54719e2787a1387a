//! Putting settled islands to sleep, and remembering who is in them.

use super::bodies::SolverBodies;
use super::graph::NONE;
use super::islands::Islands;
use super::{Context, Held, Move};
use crate::body::State;
use crate::math::tolerance::LEAST_SIZE;
use crate::math::{Vec3, greater, lesser};
use glam::{Quat as Quat32, Vec3 as Vec32};

/// A body is watched in spells of this length, in s.
const SPELL: f32 = 0.25;
/// It is slow if it moves less than this share of its radius in a second,
const SLOW_RATE: f64 = 0.05;
/// and less than this many m/s.
const SLOW_SPEED: f64 = 0.02;
/// Its mean velocities in two spells must agree within this share of that speed. Trembling evens out in
/// them, but the top of a slow swing and the start of a slide do not.
const STEADY: f32 = 0.025;
/// One spell tells as much if the body stays under this share of that speed.
const STILL: f64 = 0.25 * STEADY as f64;
/// A body that rests on something, or that friction holds in a joint, is only rocking if it stays in one place for this
/// long, in s:
const PATIENCE: f32 = 2.25;
/// within this share of its radius, this many metres, and this many radians.
const PLACE_SHARE: f64 = 0.04;
const PLACE_WIDTH: f64 = 0.02;
const PLACE_TURN: f32 = 0.08;
/// With more held bodies than this, islands are looked for only on every fourth tick.
const MANY: usize = 256;

/// One body's wait for sleep.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Calm {
    /// How long this spell has run, in s. The body has been slow throughout.
    pub time: f32,
    /// How far it has moved and turned in it, over the slow speed, in s.
    pub shift: Vec32,
    pub angle: Vec32,
    /// Likewise in the spell before, if it was slow in that.
    pub before: Option<[Vec32; 2]>,
    /// The last two spells agreed.
    pub steady: bool,
    /// For how long it has been still, in s.
    pub still: f32,
    /// Where it has stayed, and for how long, in s.
    pub centre: Vec3,
    pub rotation: Quat32,
    pub stayed: f32,
    /// It may sleep once the rest of its island may.
    pub ready: bool,
}

impl Calm {
    /// Adds a tick at this velocity and spin, which are over the slow speed.
    fn add(&mut self, [velocity, spin]: [Vec32; 2], period: f32) {
        let within = period.min(SPELL - self.time);
        (self.shift, self.angle, self.time) =
            (self.shift + velocity * within, self.angle + spin * within, self.time + period);
        if self.time >= SPELL {
            let change =
                |[shift, angle]: [Vec32; 2]| self.shift.distance_squared(shift) + self.angle.distance_squared(angle);
            self.steady = self.before.is_some_and(|before| change(before) < STEADY * SPELL * STEADY * SPELL);
            (self.before, self.time, self.shift, self.angle) =
                (Some([self.shift, self.angle]), 0.0, Vec32::ZERO, Vec32::ZERO);
        }
    }

    fn restart(&mut self) {
        (self.time, self.shift, self.angle, self.before, self.steady) = (0.0, Vec32::ZERO, Vec32::ZERO, None, false);
    }

    /// Adds a tick at which a body of this `radius` is in `state`.
    fn stay(&mut self, state: &State, radius: f64, period: f32) {
        let rotation = state.rotation.as_quat();
        let is_unturned = rotation.dot(self.rotation).abs() > 1.0 - PLACE_TURN * PLACE_TURN / 8.0;
        let width = lesser(PLACE_SHARE * radius, PLACE_WIDTH);
        if self.stayed > 0.0 && state.centre.distance_squared(self.centre) < width * width && is_unturned {
            self.stayed += period;
        } else {
            (self.centre, self.rotation, self.stayed) = (state.centre, rotation, period);
        }
    }
}

/// Where an island's bodies lie in the members.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    /// Zero if the island is not in use.
    pub count: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Sleep {
    /// By body, as far as the highest that has been held.
    pub calm: Vec<Calm>,
    pub islands: Vec<Span>,
    pub free_islands: Vec<u32>,
    /// Each island's bodies, after a word with its index. A woken island leaves that many words of [`NONE`].
    pub members: Vec<u32>,
    /// How many such words there are.
    pub waste: u32,
}

crate::refill::refill_fields!(Sleep { calm, islands, free_islands, members }[waste]);

impl Sleep {
    pub(super) fn disturb(&mut self, body: u32) {
        if let Some(calm) = self.calm.get_mut(body as usize) {
            *calm = Calm::default();
        }
    }

    pub(super) fn members(&self, island: u32) -> &[u32] {
        let Span { start, count } = self.islands[island as usize];
        &self.members[start as usize..][..count as usize]
    }

    pub(super) fn dissolve(&mut self, island: u32) {
        let Span { start, count } = std::mem::take(&mut self.islands[island as usize]);
        if count > 0 {
            self.members[start as usize - 1..(start + count) as usize].fill(NONE);
            self.waste += count + 1;
            self.free_islands.push(island);
        }
    }

    /// Times each held body's calm, and says whether to look for islands that may sleep.
    pub(super) fn watch(
        &mut self,
        context: &Context,
        held: &[Held],
        solver_bodies: &SolverBodies,
        moves: &[Move],
    ) -> bool {
        let bodies = held.last().map_or(0, |last| last.body as usize + 1);
        self.calm.resize(self.calm.len().max(bodies), Calm::default());
        let mut any_ready = false;
        for ((held, step), (solver_body, tally)) in
            held.iter().zip(moves).zip(solver_bodies.items.iter().zip(&solver_bodies.tallies))
        {
            let (calm, radius) = (&mut self.calm[held.body as usize], solver_body.radius);
            let slow = lesser(SLOW_RATE * greater(radius, LEAST_SIZE), SLOW_SPEED);
            let far = slow * (step.end - context.clock.time);
            let squared = |linear: Vec3, angular: Vec3| linear.length_squared() + (angular * radius).length_squared();
            let [speed, way] = [squared(step.velocity, step.spin), squared(step.shift, step.angle)];
            let is_under = |share: f64| {
                tally.may_sleep & (speed < share * share * slow * slow) & (way < share * share * far * far)
            };
            if is_under(1.0) {
                calm.add(
                    [step.shift, step.angle * radius].map(|way| (way * far.recip()).as_vec3()),
                    context.period as f32,
                );
            } else {
                calm.restart();
            }
            calm.still = if is_under(STILL) { calm.still + context.period as f32 } else { 0.0 };
            calm.stay(&held.state, radius, context.period as f32);
            calm.ready = calm.steady
                || calm.still >= SPELL
                || (calm.stayed >= PATIENCE && tally.may_sleep && (step.loaded > 0 || tally.rubs));
            any_ready |= calm.ready;
        }
        any_ready && (held.len() <= MANY || context.clock.tick.is_multiple_of(4))
    }

    /// Records each island whose bodies have all waited long enough, and appends it to `fallen`.
    pub(super) fn retire(&mut self, held: &[Held], islands: &mut Islands, fallen: &mut Vec<u32>) {
        for (slot, held) in held.iter().enumerate() {
            let count = islands.mark(slot);
            *count = if self.calm[held.body as usize].ready { count.saturating_add(1) } else { NONE };
        }
        self.compact();
        // A root comes before the rest of its island. From there on its mark is where the next member goes.
        for (slot, held) in held.iter().enumerate() {
            let is_root = islands.roots[slot] as usize == slot;
            let mark = islands.mark(slot);
            if *mark != NONE {
                if is_root {
                    fallen.push(self.open(*mark));
                    *mark = self.members.len() as u32 - *mark;
                }
                self.members[*mark as usize] = held.body;
                *mark += 1;
                self.disturb(held.body);
            }
        }
    }

    /// Records an island of these bodies, and returns its index.
    pub fn add_island(&mut self, members: &[u32]) -> u32 {
        let (island, start) = (self.open(members.len() as u32), self.members.len() - members.len());
        self.members[start..].copy_from_slice(members);
        island
    }

    /// Makes an island with room for `count` bodies at the end of the members.
    fn open(&mut self, count: u32) -> u32 {
        let island = self.free_islands.pop().unwrap_or_else(|| {
            self.islands.push(Span::default());
            self.islands.len() as u32 - 1
        });
        self.members.push(island);
        self.islands[island as usize] = Span { start: self.members.len() as u32, count };
        self.members.resize(self.members.len() + count as usize, NONE);
        island
    }

    /// Closes the holes once they are half of the members.
    fn compact(&mut self) {
        if self.waste as usize > self.members.len() / 2 {
            self.members.retain(|&word| word != NONE);
            self.waste = 0;
            let mut at = 0;
            while let Some(&island) = self.members.get(at as usize) {
                let span = &mut self.islands[island as usize];
                span.start = at + 1;
                at = span.start + span.count;
            }
        }
    }
}
