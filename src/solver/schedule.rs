//! The order in which a tick's constraints are solved.
//!
//! Constraints of one *colour* have no held body in common, so they can be solved side by side, in lanes and on
//! threads. Islands that need more substeps form higher *tiers*, which are solved apart and slow nothing else.

use super::MAX_SUBSTEPS;
use super::batch::{Batch, Kind};
use super::graph::NONE;
use super::islands::Islands;
use super::kernel::{CONTACT_FREQUENCY, LANES};
use crate::math::tolerance::SINK;
use std::ops::Range;

/// The remembered colour of a constraint that was not in the last solve.
pub const UNCOLOURED: u8 = u8::MAX;
/// Colours that are picked from a mask. A body with more constraints gets a new colour for each of the rest.
const MASKED: u32 = u32::BITS;
/// The substeps wanted, squared, for each unit of the ratio of masses.
const SQUARED_SUBSTEPS_PER_RATIO: f32 = 4.0;

/// Pivots, links, balls and faces are each bundled apart.
pub const STORES: usize = 4;
const BUNDLE_SIZES: [u32; STORES] = [LANES as u32, 1, LANES as u32, LANES as u32];

/// Each body's inverse mass over the sum of the two.
#[inline]
pub fn shares(inverse_a: f32, inverse_b: f32) -> [f32; 2] {
    [inverse_a / (inverse_a + inverse_b), inverse_b / (inverse_a + inverse_b)]
}

/// How many times `base` substeps must double for a constraint with these shares. `squared` is the square of the
/// substeps that it would need if its reduced mass were that of the heavier body.
#[inline]
pub fn tier(base: u32, [a, b]: [f32; 2], squared: f32) -> u8 {
    let (heavy, light) = if a < b { (a, b) } else { (b, a) };
    let is_enough = |substeps: u32| {
        let have = (substeps * substeps) as f32 * heavy;
        substeps >= MAX_SUBSTEPS || heavy == 0.0 || (have >= SQUARED_SUBSTEPS_PER_RATIO * light && have >= squared)
    };
    let mut tier = 0;
    while !is_enough(base << tier) {
        tier += 1;
    }
    tier
}

/// A soft contact sinks by g/ω² under its own weight, and ω rises with the substeps, so small bodies need more of them.
/// `fall` is g·h² over the smaller size.
#[inline]
pub fn contact_tier(base: u32, shares: [f32; 2], fall: f32) -> u8 {
    tier(base, shares, fall * (1.0 / (SINK * CONTACT_FREQUENCY * CONTACT_FREQUENCY)) as f32)
}

/// How many times `base` substeps must double to reach `wanted`.
pub fn tier_of(base: u32, wanted: f32) -> u8 {
    let mut tier = 0;
    while base << tier < MAX_SUBSTEPS && ((base << tier) as f32) < wanted {
        tier += 1;
    }
    tier
}

pub fn substeps(base: u32, tier: u8) -> u32 {
    (base << tier).min(MAX_SUBSTEPS)
}

/// The bundles of one colour, by store.
pub type Stage = [Range<usize>; STORES];

pub struct Tier {
    pub tier: u8,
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
    /// By colour and kind: how many entries, and then the next lane.
    counts: Vec<[u32; 5]>,
}

impl Schedule {
    /// Gives every entry its colour, tier and lane.
    pub fn plan(&mut self, batches: &mut [Batch], held: usize, islands: &mut Islands) {
        self.tiers.clear();
        self.stages.clear();
        self.slots.clear();
        self.lanes.iter_mut().for_each(Vec::clear);
        self.colour(batches, held);
        let highest = batches.iter().map(|batch| batch.tier).max().unwrap_or(0);
        if highest == 0 {
            self.slots.extend(0..held as u32);
            return self.place(batches, 0, 0);
        }
        islands.find(batches, held);
        let slot = |slots: [u32; 2]| slots[0].min(slots[1]) as usize;
        for entry in batches.iter().flat_map(|batch| &batch.entries).filter(|entry| entry.tier > 0) {
            let mark = islands.mark(slot(entry.slots));
            *mark = u32::max(*mark, entry.tier.into());
        }
        for entry in batches.iter_mut().flat_map(|batch| &mut batch.entries) {
            entry.tier = *islands.mark(slot(entry.slots)) as u8;
        }
        for tier in 0..=highest {
            let first = self.slots.len();
            self.slots.extend((0..held as u32).filter(|&slot| *islands.mark(slot as usize) == tier.into()));
            if self.slots.len() > first {
                self.place(batches, tier, first);
            }
        }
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

    /// Lays out one tier, whose bodies are the slots from `first_slot` on.
    fn place(&mut self, batches: &mut [Batch], tier: u8, first_slot: usize) {
        self.counts.clear();
        self.counts.resize(MASKED as usize, [0; 5]);
        for entry in batches.iter().flat_map(|batch| &batch.entries).filter(|entry| entry.tier == tier) {
            if entry.colour as usize >= self.counts.len() {
                self.counts.resize(entry.colour as usize + 1, [0; 5]);
            }
            self.counts[entry.colour as usize][entry.kind as usize] += 1;
        }
        let starts: [u32; STORES] = std::array::from_fn(|store| self.lanes[store].len() as u32 / BUNDLE_SIZES[store]);
        let (first_stage, mut ends) = (self.stages.len(), starts);
        for counts in self.counts.iter_mut().filter(|counts| **counts != [0; 5]) {
            let (faces, spots) = (counts[Kind::Face as usize], counts[Kind::Spot as usize]);
            counts[Kind::Face as usize] += spots;
            self.stages.push(std::array::from_fn(|store| {
                let start = ends[store];
                ends[store] += counts[store].div_ceil(BUNDLE_SIZES[store]);
                counts[store] = start * BUNDLE_SIZES[store];
                start as usize..ends[store] as usize
            }));
            counts[Kind::Spot as usize] = counts[Kind::Face as usize] + faces;
        }
        for (store, lanes) in self.lanes.iter_mut().enumerate() {
            lanes.resize((ends[store] * BUNDLE_SIZES[store]) as usize, [NONE; 2]);
        }
        for (number, batch) in (0..).zip(batches) {
            for (index, entry) in (0..).zip(&mut batch.entries).filter(|(_, entry)| entry.tier == tier) {
                let next = &mut self.counts[entry.colour as usize][entry.kind as usize];
                entry.lane = std::mem::replace(next, *next + 1);
                self.lanes[(entry.kind as usize).min(STORES - 1)][entry.lane as usize] = [number, index];
            }
        }
        self.tiers.push(Tier {
            tier,
            stages: first_stage..self.stages.len(),
            slots: first_slot..self.slots.len(),
            bundles: std::array::from_fn(|store| starts[store] as usize..ends[store] as usize),
        });
    }
}
