//! What one task finds in its share of the pairs or joints. The shares are of a fixed size and are merged in order, so
//! results do not depend on the threads.

use super::cache::append;
use super::joint::{LongArm, Strain};
use super::kernel::Row;
use super::manifold::{CachedManifold, CachedManifolds};
use super::pace::{Linkage, Need};
use super::pairs::Pair;
use super::{ContactChange, Queued};
use crate::detect::Manifold;
use glam::Vec3 as Vec32;

/// Pairs in one task: some microseconds of work at the least.
pub const PAIRS_IN_BATCH: usize = 256;
/// Likewise for bodies, with their joints.
pub const BODIES_IN_BATCH: usize = 128;

/// Which kernel solves a constraint, in the order that a colour takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A joint on a frame. Each of these four has less to solve than the one before, or other things, so a bundle of
    /// one sort skips work.
    Slide,
    Hinge,
    Turn,
    Pivot,
    Tie,
    Balls,
    Face,
    /// Faces with two points and with one. Bundled apart from the others, they skip the work for the rest.
    Edge,
    Spot,
}

impl Kind {
    pub const COUNT: usize = Self::Spot as usize + 1;
    /// By kind, which store of bundles it goes into.
    pub const STORES: [usize; Self::COUNT] = [0, 0, 0, 0, 1, 2, 3, 3, 3];

    #[inline]
    pub fn is_joint(self) -> bool {
        (self as u8) < Self::Balls as u8
    }
}

/// One constraint of this tick.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Its bodies' slots. Whatever is not held has the still body's.
    pub slots: [u32; 2],
    /// The index of its joint, or of its pair within the batch.
    pub source: u32,
    /// Where its rows begin in the batch.
    pub row: u32,
    /// That of the last tick, until the schedule gives it one.
    pub colour: u32,
    /// Its place among the lanes of its kind of bundle.
    pub lane: u32,
    /// Its overlap at the tick's start, in m. For a joint, positive if it has lately been stiffened, and if it is torn
    /// open the square of its gap.
    pub depth: f32,
    pub kind: Kind,
    /// The index of its island's pace.
    pub pace: u8,
    /// A contact has pressed. A joint has friction or a brake.
    pub loaded: bool,
    /// A conveyor, a moving kinematic body or a motor is at work in it.
    pub driven: bool,
}

/// What the review of a face needs beyond its entry.
#[derive(Clone, Copy, Debug)]
pub struct FaceNote {
    /// Which of its pair's cached manifolds it is.
    pub cached: u32,
    /// Against what is not dynamic, its gap may not end under this, in m.
    pub floor: f32,
    /// An impulse up to this, over the reduced mass, is rounding and no touch, in m/s.
    pub faint: f32,
    /// If it could be a hit, the restitution that the solver owes it.
    pub hit: Option<f32>,
}

/// Two held bodies whose bounding spheres are too far apart for the solve.
#[derive(Clone, Copy, Debug)]
pub struct Apart {
    pub pair: u32,
    pub slots: [u32; 2],
    /// How far they may close before the world must know, in m.
    pub room: f32,
}

/// Likewise for any other pair, or for one manifold of it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Watch {
    /// From the base's centre to the rider's.
    pub offset: Vec32,
    pub room: f32,
    /// From the base to the rider, or zero if they could close in any direction.
    pub normal: Vec32,
    /// The radius that a turn of the rider sweeps.
    pub radius: f32,
    /// With a normal: from the rider's centre to amid the manifold's points, and how far those lie from there.
    pub middle: Vec32,
    pub spread: f32,
    pub pair: u32,
    /// The base's and the rider's.
    pub slots: [u32; 2],
    /// Its index among the batch's, if it is in their range.
    pub drift: u16,
    /// It is of a whole pair with a fixed body, whose manifolds leave out faces that are hidden or passed by.
    pub unsure: bool,
}

#[derive(Default)]
pub struct Batch {
    pub entries: Vec<Entry>,
    pub rows: Vec<Row>,
    /// One for each face among the entries.
    pub notes: Vec<FaceNote>,
    /// Of the entries that ask more of their island than the least.
    pub needs: Vec<Need>,
    /// The entries that may have been hits, each with its restitution, and the place of its contact's beginning, if
    /// any.
    pub hits: Vec<(u32, f32, Option<usize>)>,
    /// Faces on what is not dynamic, each with how far it has sunk past its floor. That is mostly negative.
    pub sunk: Vec<(u32, f32)>,
    pub apart: Vec<Apart>,
    pub watches: Vec<Watch>,
    /// What a moving body that is not held adds to a rider's relative velocity and spin.
    pub drifts: Vec<Row>,
    /// Pairs whose number of cached manifolds has changed, each with how many of `fresh` it takes.
    pub renewed: Vec<(u32, u32)>,
    pub fresh: Vec<CachedManifold>,
    /// The edges of pairs to be dropped, or if the flag is set, made dormant.
    pub leaving: Vec<(u32, bool)>,
    pub changes: Vec<ContactChange>,
    pub queued: Vec<Queued>,
    /// The entries of joints that can break.
    pub fragile: Vec<u32>,
    pub broken: Vec<(u32, f64)>,
    /// The entries of joints with an end that moves but is not held, each with that body.
    pub carriers: Vec<(u32, u32)>,
    /// The entries of joints that have or had a strain, each with the new one.
    pub strains: Vec<(u32, Strain)>,
    pub long_arms: Vec<LongArm>,
    /// Working space.
    pub found: [Vec<Manifold>; 3],
    pub joints: Vec<u32>,
}

impl Batch {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.rows.clear();
        self.notes.clear();
        self.needs.clear();
        self.hits.clear();
        self.sunk.clear();
        self.apart.clear();
        self.watches.clear();
        self.renewed.clear();
        self.fresh.clear();
        self.drifts.clear();
        self.leaving.clear();
        self.changes.clear();
        self.queued.clear();
        self.fragile.clear();
        self.broken.clear();
        self.carriers.clear();
        self.strains.clear();
        self.long_arms.clear();
        self.joints.clear();
    }

    /// Makes room in the lists, so that a slight stir among so many `pairs` allocates nothing.
    pub fn expect_stir(&mut self, pairs: usize) {
        let few = pairs.div_ceil(8);
        self.entries.reserve(pairs);
        self.notes.reserve(pairs);
        self.needs.reserve(few);
        self.hits.reserve(few);
        self.renewed.reserve(few);
        self.fresh.reserve(few);
        self.changes.reserve(few);
        self.queued.reserve(few);
    }

    /// Starts an entry whose rows are the next to be pushed.
    #[inline]
    pub fn entry(&self, kind: Kind, slots: [u32; 2], source: u32, colour: u8) -> Entry {
        let (row, colour) = (self.rows.len() as u32, colour.into());
        Entry { slots, source, row, colour, lane: 0, depth: 0.0, kind, pace: 0, loaded: false, driven: false }
    }

    #[inline]
    pub fn push<const ROWS: usize>(&mut self, entry: Entry, rows: [Row; ROWS]) {
        append(&mut self.entries, entry);
        rows.into_iter().for_each(|row| append(&mut self.rows, row));
    }

    #[inline]
    pub fn need(&mut self, need: Need) {
        if (need.tier > 0)
            | (need.linkage > Linkage::Loose)
            | (need.parts > 1.0)
            | (need.haste + need.rounds > 0.0)
            | (need.arrival < f64::INFINITY)
        {
            self.needs.push(need);
        }
    }

    /// Each face on what is not dynamic, with the way out of that and how much too far it has been pressed in.
    pub fn grounds(&self) -> impl Iterator<Item = (&Entry, Vec32, f32)> {
        self.sunk.iter().map(|&(index, depth)| {
            let entry = &self.entries[index as usize];
            let normal = self.rows[entry.row as usize].low();
            (entry, if entry.slots[1] < entry.slots[0] { normal } else { -normal }, depth)
        })
    }

    /// Leaves a pair to the queue for this step. `held` says whether its first body is in the step.
    pub fn queue(&mut self, pair: &mut Pair, held: bool) {
        if !std::mem::replace(&mut pair.queued, true) {
            let [a, b] = if held { pair.bodies } else { [pair.bodies[1], pair.bodies[0]] };
            self.queued.push(Queued { a, b, presses: pair.solved });
        }
    }

    #[inline]
    pub fn set_touching(&mut self, pair: &mut Pair, touching: bool) {
        if pair.touching != touching {
            pair.touching = touching;
            self.changes.push(ContactChange { a: pair.bodies[0], b: pair.bodies[1], began: touching, speed: 0.0 });
        }
    }

    /// Makes the changes to the cached manifolds that the task could not make itself.
    pub fn store_manifolds(&self, pairs: &mut [Pair], manifolds: &mut CachedManifolds) {
        let mut fresh = &self.fresh[..];
        for &(pair, count) in &self.renewed {
            let (pair, (own, rest)) = (&mut pairs[pair as usize], fresh.split_at(count as usize));
            manifolds.release(pair.manifolds);
            (pair.manifolds, fresh) = (manifolds.store(own), rest);
        }
    }
}
