//! Whether two bodies collide, only overlap, or ignore each other.

use super::{Bodies, Body, BodyKind, OnImpact, PairMap};
use crate::refill::refill_fields;
use crate::sorted::Sorted;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    None,
    Solid,
    /// One is a sensor, or they pass through each other: only the start and end of their overlap matter.
    Overlap,
}

/// What is particular to some pairs.
#[derive(Clone, Debug, Default)]
pub(super) struct Relations {
    /// Those that collide, or do not, whatever their filters say.
    exceptions: PairMap<bool>,
    /// Those that overlap without colliding: a sensor and a body in it, or bodies that are passing through each other.
    overlaps: PairMap<()>,
    /// How many joints keep each from colliding. The lower body is first.
    joined: FxHashMap<[u32; 2], u32>,
    /// Each visit to a sensor part twice: under its host, and under its visitor.
    pub visits: Sorted<[u32; 3], ()>,
}

refill_fields!(Relations { exceptions, overlaps, joined, visits } []);

impl Relations {
    pub fn note_joint(&mut self, [a, b]: [u32; 2], made: bool) {
        let pair = [a.min(b), a.max(b)];
        let count = self.joined.entry(pair).or_default();
        *count = if made { *count + 1 } else { *count - 1 };
        if *count == 0 {
            self.joined.remove(&pair);
        }
    }
}

impl Bodies {
    pub fn exceptions(&self) -> &PairMap<bool> {
        &self.relations.exceptions
    }

    #[inline]
    pub fn overlaps(&self) -> &PairMap<()> {
        &self.relations.overlaps
    }

    #[inline]
    pub fn is_overlapping(&self, a: u32, b: u32) -> bool {
        self.overlaps().count() > 0 && self.overlaps().get(a, b).is_some()
    }

    /// Returns whether that is a change.
    pub fn set_overlapping(&mut self, a: u32, b: u32, overlapping: bool) -> bool {
        self.relations.overlaps.set(a, b, overlapping.then_some(())).is_some() != overlapping
    }

    pub fn set_exception(&mut self, a: u32, b: u32, collides: Option<bool>) {
        let before = self.relations.exceptions.set(a, b, collides);
        for body in [a, b] {
            self.tracks.distrust_plain(body);
            self.edit_extras(body, |extras| {
                extras.exceptions = extras.exceptions + u32::from(collides.is_some()) - u32::from(before.is_some());
            });
        }
    }

    /// Gives a store that has none of either these exceptions and overlaps, each of which comes once.
    pub fn restore_pairs(&mut self, exceptions: Vec<([u32; 2], bool)>, overlaps: Vec<([u32; 2], ())>) {
        for body in exceptions.iter().flat_map(|&(pair, _)| pair) {
            self.edit_extras(body, |extras| extras.exceptions += 1);
        }
        (self.relations.exceptions, self.relations.overlaps) = (PairMap::of(exceptions), PairMap::of(overlaps));
    }

    /// Whether a joint keeps two bodies from colliding.
    #[inline]
    pub(super) fn is_joined(&self, a: u32, b: u32) -> bool {
        self[a].joints > 0 && self[b].joints > 0 && self.relations.joined.contains_key(&[a.min(b), a.max(b)])
    }

    /// Whether the filters, the joints and the exceptions let two bodies meet.
    #[inline]
    fn accept(&self, a: u32, b: u32) -> bool {
        let (first, second) = (&self[a], &self[b]);
        if first.extras != 0
            && second.extras != 0
            && let Some(collides) = self.exceptions().get(a, b)
        {
            return collides && self.has_solids(first) && self.has_solids(second);
        }
        let is_parted = self.is_parted(first) || self.is_parted(second);
        let accepts = if is_parted { self.parts_accept(first, second) } else { first.filter.accepts(&second.filter) };
        accepts && !self.is_joined(a, b)
    }

    #[inline(never)]
    fn parts_accept(&self, first: &Body, second: &Body) -> bool {
        self.filters(first).any(|own| self.filters(second).any(|its| own.accepts(&its)))
    }

    #[inline]
    fn passes(&self, body: &Body) -> bool {
        body.extras != 0 && self.extras(body).behaviour.on_impact == OnImpact::PassThrough
    }

    /// Whether two bodies would stop each other, were they solid and one of them dynamic.
    pub fn may_meet(&self, a: u32, b: u32) -> bool {
        a != b && !self.passes(&self[a]) && !self.passes(&self[b]) && self.accept(a, b)
    }

    /// What the bodies' settings make of the pair.
    #[inline]
    pub fn intended_relation(&self, a: u32, b: u32) -> Relation {
        let (first, second) = (&self[a], &self[b]);
        if !(first.enabled && second.enabled && self.accept(a, b)) {
            Relation::None
        } else if first.sensor || second.sensor {
            let either_can_move = first.kind != BodyKind::Static || second.kind != BodyKind::Static;
            if first.sensor != second.sensor && either_can_move { Relation::Overlap } else { Relation::None }
        } else if !first.is_dynamic() && !second.is_dynamic() {
            Relation::None
        } else if self.passes(first) || self.passes(second) {
            Relation::Overlap
        } else {
            Relation::Solid
        }
    }

    /// The same, but a solid pair that is passing through a one-way surface only overlaps.
    #[inline]
    pub fn relation(&self, a: u32, b: u32) -> Relation {
        match self.intended_relation(a, b) {
            Relation::Solid if self.is_overlapping(a, b) => Relation::Overlap,
            relation => relation,
        }
    }
}
