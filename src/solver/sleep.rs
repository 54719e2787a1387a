//! Putting settled islands to sleep, and remembering who is in them.

use super::Held;
use super::graph::NONE;
use super::islands::Islands;
use super::movers::Tally;

/// How long every body of an island must have been calm, in s.
const WAIT: f32 = 0.5;
/// A calm body's pace stays within this of what it was. So one that is at the top of a slow swing, or is starting to
/// slide, is not calm.
const STEADY: f32 = 0.25;
/// With more held bodies than this, islands are looked for only on every fourth tick.
const MANY: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Calm {
    /// How long the body has been calm, in s.
    pub time: f32,
    /// Its pace, as in a tally, when that began.
    pub pace: f32,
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
            calm.time = 0.0;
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
    pub(super) fn watch(&mut self, held: &[Held], tallies: &[Tally], duration: f32, ticks: u32) -> bool {
        let bodies = held.last().map_or(0, |last| last.body as usize + 1);
        self.calm.resize(self.calm.len().max(bodies), Calm::default());
        let mut any_ready = false;
        for (held, tally) in held.iter().zip(tallies) {
            let calm = &mut self.calm[held.body as usize];
            let steady = tally.pace < 1.0 && (tally.pace - calm.pace).abs() < STEADY;
            *calm = if steady {
                Calm { time: calm.time + duration, ..*calm }
            } else {
                Calm { time: 0.0, pace: tally.pace }
            };
            any_ready |= calm.time >= WAIT;
        }
        any_ready && (held.len() <= MANY || ticks.is_multiple_of(4))
    }

    /// Records each island whose bodies have all waited long enough, and appends it to `fallen`.
    pub(super) fn retire(&mut self, held: &[Held], islands: &mut Islands, fallen: &mut Vec<u32>) {
        for (slot, held) in held.iter().enumerate() {
            let count = islands.mark(slot);
            *count = if self.calm[held.body as usize].time >= WAIT { count.saturating_add(1) } else { NONE };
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
