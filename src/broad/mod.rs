//! Which pairs are near.
//!
//! Each body has one box, and the boxes are filed in hash grids with a few cell sizes. The grids only speed up the
//! search: a query's answer is decided by the boxes alone, so they are all that a snapshot needs.

mod few;
mod grid;
mod held;
mod march;
mod near;
mod planes;
mod tree;
mod upkeep;

pub use held::{Fit, Refits};
pub use planes::Wall;
pub use tree::Tree;

use crate::body::FEW;
use crate::math::lanes::prefetch;
use crate::math::{Aabb, greater};
use fearless_simd::Level;
use few::Few;
use grid::{Grid, Place};

/// Room for any usual answer and the search's own use of it, so that a steady scene does not allocate.
const USUAL_ROOM: usize = 512;
/// A new grid's cell is this much larger than the box that starts it, so that its like will fit too.
const NEW_CELL: f64 = 1.3;
/// A box may join a grid whose cell is up to this much larger than it needs. Each grid adds to the cost of every query.
const LOOSEST_CELL: f64 = 3.0;
/// The least cell, as a share of its distance from the origin, that leaves digits for places within the cell.
const FINEST_CELL: f64 = 1e-12;

#[derive(Clone, Debug)]
pub struct Broad {
    level: Level,
    /// The enabled bodies that are planes, rising.
    walls: Vec<Wall>,
    /// Holds every place where a dynamic body was put, for an estimate of their spacing.
    spread: Aabb,
    /// How many bodies have been added since time last moved.
    newcomers: usize,
    nearby: near::Nearby,
    /// By body. Empty for a body that is absent, and infinite for a plane; neither is ever found.
    boxes: Vec<Aabb>,
    /// By body, as [`Fit::spend`] keeps it.
    rooms: Vec<f32>,
    former: held::Former,
    /// By body: it is solid and not dynamic. Two such mean nothing to each other, so they have grids of their own.
    fixed: Vec<bool>,
    /// By body: its grid and where it lies in it.
    places: Vec<Option<(u16, Place)>>,
    grids: Vec<Grid>,
    /// In place of the grids, while there are few bodies.
    few: Few,
    /// Holds every finite box that has been set. It only tells a cast where to stop looking.
    extent: Option<Aabb>,
}

impl Broad {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            walls: Vec::new(),
            spread: Aabb::EMPTY,
            newcomers: 0,
            nearby: near::Nearby::default(),
            boxes: Vec::new(),
            rooms: Vec::new(),
            former: held::Former::default(),
            fixed: Vec::new(),
            places: Vec::new(),
            grids: Vec::new(),
            few: Few::default(),
            extent: None,
        }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    #[inline]
    pub fn boxes(&self) -> &[Aabb] {
        &self.boxes
    }

    /// Makes this a copy of `other`, in the memory that it already has.
    pub fn copy_from(&mut self, other: &Self) {
        self.walls.clone_from(&other.walls);
        (self.spread, self.newcomers) = (other.spread, other.newcomers);
        self.boxes.clone_from(&other.boxes);
        self.rooms.clone_from(&other.rooms);
        self.fixed.clone_from(&other.fixed);
        (self.few, self.extent) = (other.few, other.extent);
        self.places.clone_from(&other.places);
        self.grids.resize_with(self.grids.len().max(other.grids.len()), Grid::default);
        for (index, grid) in self.grids.iter_mut().enumerate() {
            match other.grids.get(index) {
                Some(source) => grid.copy_from(source),
                None => grid.restart(0.0, false),
            }
        }
    }

    /// Sets a body's box. `usual` is the extent that its boxes tend to reach, which keeps it in one grid.
    #[inline]
    pub fn set(&mut self, body: u32, aabb: &Aabb, usual: f64) {
        if body as usize >= self.boxes.len() {
            self.grow(body as usize + 1);
        }
        (self.boxes[body as usize], self.rooms[body as usize]) = (*aabb, 0.0);
        self.extend_to(aabb);
        if self.has_grids() {
            self.file(body, usual);
        } else {
            self.few.set(body as usize, aabb);
        }
    }

    #[cold]
    fn grow(&mut self, length: usize) {
        let before = self.boxes.len();
        self.boxes.resize(length, Aabb::EMPTY);
        self.places.resize(length, None);
        self.rooms.resize(length, 0.0);
        self.fixed.resize(length, false);
        if before <= FEW && length > FEW {
            (0..before as u32).for_each(|body| self.file(body, 0.0));
        }
    }

    fn file(&mut self, body: u32, usual: f64) {
        let aabb = self.boxes[body as usize];
        let extent = aabb.size().max_element();
        let finest = greater(aabb.min.abs().max_element() * FINEST_CELL, f64::MIN_POSITIVE.sqrt());
        let (needed, fixed) = (greater(greater(extent, usual), finest), self.fixed[body as usize]);
        if let Some((index, place)) = self.places[body as usize] {
            let grid = &mut self.grids[usize::from(index)];
            let entry = (extent.is_finite() && grid.suits(needed, LOOSEST_CELL, fixed)).then(|| grid.encode(&aabb));
            if entry.is_some_and(|entry| grid.replace(place, entry)) {
                return;
            }
            if let Some(moved) = grid.remove(place) {
                self.places[moved as usize] = Some((index, place));
            }
            self.places[body as usize] = None;
            if grid.is_sparse() {
                grid.resize(&self.boxes, |body, place| self.places[body as usize] = Some((index, place)));
            }
        }
        if extent.is_finite() {
            let index = self.grid_for(needed, fixed);
            let grid = &mut self.grids[usize::from(index)];
            if grid.is_full() {
                grid.resize(&self.boxes, |body, place| self.places[body as usize] = Some((index, place)));
            }
            let entry = grid.encode(&aabb);
            self.places[body as usize] = Some((index, grid.insert(body, entry)));
        }
    }

    /// The fullest grid that suits boxes of this extent, or a new one.
    fn grid_for(&mut self, needed: f64, fixed: bool) -> u16 {
        let suiting = self.grids.iter().enumerate().filter(|(_, grid)| grid.suits(needed, LOOSEST_CELL, fixed));
        if let Some((index, _)) = suiting.max_by_key(|(_, grid)| grid.count()) {
            return index as u16;
        }
        let index = self.grids.iter().position(|grid| grid.count() == 0).unwrap_or_else(|| {
            self.grids.push(Grid::default());
            self.grids.len() - 1
        });
        self.grids[index].restart(needed * NEW_CELL, fixed);
        index as u16
    }

    /// Whether a body is solid and not dynamic.
    #[inline]
    pub fn is_fixed(&self, body: u32) -> bool {
        self.fixed[body as usize]
    }

    /// A bound on how many boxes hold any one point, those of fixed bodies aside.
    pub fn most_at_a_point(&self) -> usize {
        if self.has_grids() {
            self.grids.iter().filter(|grid| !grid.is_fixed()).map(Grid::most_at_a_point).sum()
        } else {
            FEW
        }
    }

    /// Whether a search of `region` must find a body.
    #[inline]
    pub fn reaches(&self, body: u32, region: &Aabb, for_fixed: bool) -> bool {
        self.boxes[body as usize].overlaps(region) & !(for_fixed && self.is_fixed(body))
    }

    /// Whether there are enough bodies for a search to cost more than a glance.
    #[inline]
    pub fn has_grids(&self) -> bool {
        self.boxes.len() > FEW
    }

    /// Like [`Self::find`], but it may add bodies whose boxes do not overlap, and if it is `for_fixed` leave out fixed
    /// ones. Which those are depends on the grids' history, so no result may depend on them.
    #[inline]
    pub fn find_roughly(&self, region: &Aabb, for_fixed: bool, found: &mut Vec<u32>) {
        found.clear();
        if self.has_grids() {
            found.reserve(USUAL_ROOM);
            return self
                .grids
                .iter()
                .filter(|grid| grid.count() > 0 && !(for_fixed & grid.is_fixed()))
                .for_each(|grid| grid.find(self.level, region, found));
        }
        self.few.find(self.level, region, found);
    }

    /// Starts to fetch what setting a body's box will read.
    #[inline]
    pub fn prefetch(&self, body: u32) {
        prefetch(&self.boxes, body);
        prefetch(&self.places, body);
    }

    /// Replaces `found` with the bodies whose boxes overlap `region`, each once, in no fixed order.
    #[inline]
    pub fn find(&self, region: &Aabb, found: &mut Vec<u32>) {
        self.find_for(region, false, found);
    }

    #[inline]
    fn find_for(&self, region: &Aabb, for_fixed: bool, found: &mut Vec<u32>) {
        self.find_roughly(region, for_fixed, found);
        let mut kept = 0;
        for at in 0..found.len() {
            let body = found[at];
            found[kept] = body;
            kept += usize::from(self.reaches(body, region, for_fixed));
        }
        found.truncate(kept);
    }
}
