//! The order in which a step's constraints are solved.
//!
//! Constraints of one *colour* have no held body in common, so they can be solved side by side, in lanes and on
//! threads. Islands of one pace form a *tier*. They share lanes, and slow no other.

use super::batch::{Batch, Entry, Kind};
use super::graph::NONE;
use super::kernel::LANES;
use super::pace::Paces;
use std::ops::Range;

/// The remembered colour of a constraint that was not in the last solve.
pub const UNCOLOURED: u8 = u8::MAX;
/// Colours that are picked from a mask. A body with more constraints gets a new colour for each of the rest.
const MASKED: u32 = u32::BITS;

/// Joints on frames, ties, balls and faces are each bundled apart.
pub const STORES: usize = 4;

/// The bundles of one colour, by store.
pub type Stage = [Range<usize>; STORES];

pub struct Tier {
    /// The index of its pace.
    pub pace: u8,
    /// Ranges of the schedule's.
    pub stages: Range<usize>,
    pub slots: Range<usize>,
    /// All the bundles of those stages.
    pub bundles: Stage,
}

#[derive(Default)]
pub struct Schedule {
    pub tiers: Vec<Tier>,
    pub stages: Vec<Stage>,
    /// The held bodies, tier by tier.
    pub slots: Vec<u32>,
    /// By store and lane, the batch and the entry within it. Spare lanes have [`NONE`].
    pub lanes: [Vec<[u32; 2]>; STORES],
    /// By slot: the colours taken, and how many past those.
    taken: Vec<u32>,
    overflow: Vec<u32>,
    /// By pace, colour and kind: how many entries, and then the next lane.
    counts: Vec<[u32; Kind::COUNT]>,
}

impl Schedule {
    /// Gives every entry its colour and lane.
    pub fn plan(&mut self, batches: &mut [Batch], held: usize, paces: &Paces) {
        self.tiers.clear();
        self.stages.clear();
        self.slots.clear();
        self.lanes.iter_mut().for_each(Vec::clear);
        self.colour(batches, held);
        self.place(batches, held, paces);
    }

    /// A constraint keeps its colour if it can, since a pile that is solved in a changing order trembles.
    fn colour(&mut self, batches: &mut [Batch], held: usize) {
        let (taken, overflow) = (&mut self.taken, &mut self.overflow);
        for list in [&mut *taken, &mut *overflow] {
            list.clear();
            list.resize(held + 1, 0);
        }
        let mut any_new = false;
        for entry in batches.iter_mut().flat_map(|batch| &mut batch.entries) {
            let [a, b] = entry.slots.map(|slot| slot as usize);
            if entry.colour < MASKED && (taken[a] | taken[b]) >> entry.colour & 1 == 0 {
                taken[a] |= 1 << entry.colour;
                taken[b] |= 1 << entry.colour;
                taken[held] = 0;
            } else {
                (entry.colour, any_new) = (NONE, true);
            }
        }
        if !any_new {
            return;
        }
        for entry in batches.iter_mut().flat_map(|batch| &mut batch.entries).filter(|entry| entry.colour == NONE) {
            let [a, b] = entry.slots.map(|slot| slot as usize);
            let free = !(taken[a] | taken[b]);
            if free == 0 {
                let extra = overflow[a].max(overflow[b]);
                entry.colour = MASKED + extra;
                (overflow[a], overflow[b]) = (extra + 1, extra + 1);
                overflow[held] = 0;
            } else {
                // What cannot give way comes last, and so has the last word.
                entry.colour = if a.max(b) == held { free.ilog2() } else { free.trailing_zeros() };
                taken[a] |= 1 << entry.colour;
                taken[b] |= 1 << entry.colour;
                taken[held] = 0;
            }
        }
    }

    /// Lays out the tiers.
    fn place(&mut self, batches: &mut [Batch], held: usize, paces: &Paces) {
        let colours = (MASKED + self.overflow.iter().copied().max().unwrap_or(0)) as usize;
        let row = |entry: &Entry| usize::from(entry.pace) * colours + entry.colour as usize;
        self.counts.clear();
        self.counts.resize(paces.list.len() * colours, [0; Kind::COUNT]);
        batches
            .iter()
            .flat_map(|batch| &batch.entries)
            .for_each(|entry| self.counts[row(entry)][entry.kind as usize] += 1);
        let mut ends = [0; STORES];
        for (counts, pace) in self.counts.chunks_mut(colours).zip(0..) {
            let (first_stage, first_slot, starts) = (self.stages.len(), self.slots.len(), ends);
            self.slots.extend((0..held as u32).filter(|&slot| paces.index(slot as usize) == pace));
            for counts in counts.iter_mut().filter(|counts| **counts != [0; Kind::COUNT]) {
                let mut next = ends.map(|end| (end * LANES) as u32);
                for (count, store) in counts.iter_mut().zip(Kind::STORES) {
                    (*count, next[store]) = (next[store], next[store] + *count);
                }
                let stage: Stage = std::array::from_fn(|store| ends[store]..(next[store] as usize).div_ceil(LANES));
                ends = stage.each_ref().map(|bundles| bundles.end);
                self.stages.push(stage);
            }
            self.tiers.push(Tier {
                pace,
                stages: first_stage..self.stages.len(),
                slots: first_slot..self.slots.len(),
                bundles: std::array::from_fn(|store| starts[store]..ends[store]),
            });
        }
        self.lanes.iter_mut().zip(ends).for_each(|(lanes, end)| lanes.resize(end * LANES, [NONE; 2]));
        for (number, batch) in (0..).zip(batches) {
            for (index, entry) in (0..).zip(&mut batch.entries) {
                let next = &mut self.counts[row(entry)][entry.kind as usize];
                entry.lane = std::mem::replace(next, *next + 1);
                self.lanes[Kind::STORES[entry.kind as usize]][entry.lane as usize] = [number, index];
            }
        }
    }
}
