//! A manifold as it is kept between ticks.
//!
//! Of a pair, the *base* is the larger body and the *rider* the other. A cached manifold is kept in the base's frame,
//! with its points measured from the rider's centre, so it stays good while the two barely move relative to each other.

use super::graph::NONE;
use super::pairs::Pair;
use super::schedule::UNCOLOURED;
use crate::math::Vec3;
use crate::workers::Shared;
use glam::{Quat as Quat32, Vec3 as Vec32};

/// Two normals within this cosine, about 25°, may belong to one contact.
const SAME_NORMAL: f32 = 0.9;

/// How a pair stood when its manifolds were found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Stance {
    /// The rider's centre and rotation in the base's frame.
    pub offset: Vec3,
    pub rotation: Quat32,
    /// Every manifold within this gap was found, in m. With none, it is along the normal if there is one.
    pub margin: f32,
    /// How far the pair may move before they must be found again, in m.
    pub play: f32,
}

impl Stance {
    /// The play of a pair that has no manifold.
    pub const APART: f32 = f32::MAX;
}

/// Three cache lines, of which the review needs only the first, and a pair that is apart only the last.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct CachedManifold {
    /// The pair's next cached manifold, or [`NONE`].
    pub next: u32,
    /// Zero in the one cached manifold of a pair that has no manifold.
    pub count: u8,
    pub colour: u8,
    /// It has carried impulse, and has not parted since.
    pub touched: bool,
    /// One of the bodies meets the other with a flat face.
    pub flat: bool,
    /// The warm start: forces on the rider over the pair's reduced mass, in m/s², so that any mass fits a float.
    pub loads: [f32; 4],
    /// Likewise, in the world's frame.
    pub friction: Vec32,
    /// Against twisting and rolling, in m²/s².
    pub torque: Vec32,

    /// Two that are the same by chance only mislead a warm start.
    pub ids: [u16; 4],
    /// Indices of the base's material and the rider's.
    pub materials: [u32; 2],
    /// Each coordinate of the four.
    pub points: [[f32; 4]; 3],
    pub gaps: [f32; 4],
    /// From the base to the rider. With no points, that of a plane which parts them, or zero.
    pub normal: Vec32,
    /// It was found where the pair will be after this share of a tick, and its gaps were carried back from there.
    pub ahead: f32,
    pub stance: Stance,
}

impl CachedManifold {
    pub const EMPTY: Self = Self {
        next: NONE,
        count: 0,
        colour: UNCOLOURED,
        touched: false,
        flat: false,
        ahead: 0.0,
        loads: [0.0; 4],
        friction: Vec32::ZERO,
        torque: Vec32::ZERO,
        normal: Vec32::ZERO,
        points: [[0.0; 4]; 3],
        gaps: [0.0; 4],
        ids: [0; 4],
        materials: [0; 2],
        stance: Stance { offset: Vec3::ZERO, rotation: Quat32::IDENTITY, margin: 0.0, play: 0.0 },
    };

    #[inline]
    pub fn point(&self, k: usize) -> Vec32 {
        Vec32::new(self.points[0][k], self.points[1][k], self.points[2][k])
    }

    #[inline]
    pub fn load(&self) -> f32 {
        (self.loads[0] + self.loads[1]) + (self.loads[2] + self.loads[3])
    }

    pub fn unload(&mut self) {
        (self.loads, self.friction, self.torque, self.colour) = ([0.0; 4], Vec32::ZERO, Vec32::ZERO, UNCOLOURED);
    }

    /// Hands the warm start to whichever of the pair's new cached manifolds is most like this one.
    pub fn bequeath(&self, heirs: &mut [Self]) {
        let distance = |heir: &Self| heir.point(0).distance_squared(self.point(0));
        let mut best: Option<(&mut Self, f32)> = None;
        for heir in heirs.iter_mut().filter(|heir| heir.colour == UNCOLOURED) {
            let unlike = 1.0 - heir.normal.dot(self.normal);
            let score = unlike + distance(heir) / (self.point(0).length_squared() + f32::MIN_POSITIVE);
            if unlike < 1.0 - SAME_NORMAL && best.as_ref().is_none_or(|best| score < best.1) {
                best = Some((heir, score));
            }
        }
        let Some((heir, _)) = best else { return };
        (heir.friction, heir.torque, heir.colour, heir.touched) =
            (self.friction, self.torque, self.colour, self.touched);
        // A point that has lost its id gives its load to the nearest, so that the sum is kept.
        for old in 0..usize::from(self.count) {
            let points = 0..usize::from(heir.count);
            let distance = |new: &usize| heir.point(*new).distance_squared(self.point(old));
            let same = points.clone().find(|&new| heir.ids[new] == self.ids[old]);
            if let Some(new) = same.or_else(|| points.min_by(|a, b| distance(a).total_cmp(&distance(b)))) {
                heir.loads[new] += self.loads[old];
            }
        }
    }
}

/// The cached manifolds of all pairs, each pair's in a chain.
#[derive(Clone, Debug, Default)]
pub struct CachedManifolds {
    pub items: Vec<CachedManifold>,
    pub free: Vec<u32>,
}

crate::refill::refill_fields!(CachedManifolds { items, free } []);

impl CachedManifolds {
    /// The cached manifolds from `first` on, with their indices.
    pub fn chain(&self, mut first: u32) -> impl Iterator<Item = (u32, &CachedManifold)> {
        std::iter::from_fn(move || {
            let cached = self.items.get(first as usize)?;
            Some((std::mem::replace(&mut first, cached.next), cached))
        })
    }

    pub(super) fn release(&mut self, mut first: u32) {
        while first != NONE {
            self.free.push(first);
            first = self.items[first as usize].next;
        }
    }

    pub(super) fn unload(&mut self, mut first: u32) {
        while let Some(cached) = self.items.get_mut(first as usize) {
            cached.unload();
            first = cached.next;
        }
    }

    /// Makes room at once for a flood of cached manifolds, such as a world's first.
    pub(super) fn expect(&mut self, count: usize) {
        if count > self.items.len() {
            self.items.reserve(count);
        }
    }

    /// Chains copies of `manifolds`, and returns the first.
    pub fn store(&mut self, manifolds: &[CachedManifold]) -> u32 {
        manifolds.iter().rev().fold(NONE, |next, cached| {
            let cached = CachedManifold { next, ..*cached };
            if let Some(index) = self.free.pop() {
                self.items[index as usize] = cached;
                index
            } else {
                self.items.push(cached);
                self.items.len() as u32 - 1
            }
        })
    }
}

/// The cached manifolds as tasks share them: to borrow a pair is to borrow its chain.
pub(super) struct Chains<'a>(Shared<'a, CachedManifold>);

impl<'a> Chains<'a> {
    /// # Safety
    /// Every pair passed to the methods must be the one owner of a chain in `manifolds`, and not a copy of it.
    pub unsafe fn new(manifolds: &'a mut CachedManifolds) -> Self {
        Self(Shared::new(&mut manifolds.items))
    }

    #[inline]
    pub fn of<'p>(&'p self, pair: &'p Pair) -> impl Iterator<Item = &'p CachedManifold> {
        let mut at = pair.manifolds;
        std::iter::from_fn(move || {
            // SAFETY: a chain's indices are in range, and nothing can change it while its pair is borrowed.
            let cached = (at != NONE).then(|| unsafe { &*self.0.address(at as usize) })?;
            at = cached.next;
            Some(cached)
        })
    }

    #[inline]
    pub fn nth<'p>(&'p self, pair: &'p Pair, ordinal: usize) -> &'p CachedManifold {
        self.of(pair).nth(ordinal).expect("the chain is that long")
    }

    /// The caller must leave its `next` as it is.
    #[inline]
    pub fn nth_mut<'p>(&'p self, pair: &'p mut Pair, ordinal: usize) -> &'p mut CachedManifold {
        // SAFETY: nothing else can reach the chain while its pair is borrowed mutably.
        unsafe { self.0.item((0..ordinal).fold(pair.manifolds, |at, _| self.0.item(at as usize).next) as usize) }
    }

    /// Puts `manifolds` in the place of the pair's own if there are as many, and says whether there were.
    #[inline]
    pub fn overwrite(&self, pair: &mut Pair, manifolds: &[CachedManifold]) -> bool {
        let (fits, mut at) = (self.of(pair).count() == manifolds.len(), pair.manifolds);
        for cached in manifolds.iter().filter(|_| fits) {
            // SAFETY: as in `nth_mut`.
            let old = unsafe { self.0.item(at as usize) };
            at = old.next;
            *old = *cached;
            old.next = at;
        }
        fits
    }

    /// The first of the pair's, which unlike [`Self::of`] does not wait for it to be read.
    #[inline]
    pub fn first<'p>(&'p self, pair: &'p Pair) -> Option<&'p CachedManifold> {
        // SAFETY: as in `of`.
        (pair.manifolds != NONE).then(|| unsafe { &*self.0.address(pair.manifolds as usize) })
    }
}
