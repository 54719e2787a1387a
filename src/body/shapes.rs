//! A world's shapes, and the scaled copies of them that its bodies have.

use crate::body::Slots;
use crate::error::{self, Result};
use crate::limits::MAX_SCALED_CORNERS;
use crate::math::Vec3;
use crate::refill::Refill;
use crate::shape::Shape;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Set in the index of a scaled copy. Callers never see such an index, and no result depends on it.
const SCALED: u32 = 1 << 31;

/// What a scaled copy is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Recipe {
    original: u32,
    scale: [u64; 3],
    /// It is for dynamic bodies, so that of a mesh has hulls.
    is_solid: bool,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    recipe: Recipe,
    users: u32,
    bulk: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Shapes {
    pub slots: Slots<2>,
    pub items: Vec<Option<Arc<Shape>>>,
    /// By shape: how many bodies have it, scaled or not.
    pub users: Vec<u32>,
    copies: Vec<Option<Arc<Shape>>>,
    /// By copy.
    entries: Vec<Entry>,
    by_recipe: FxHashMap<Recipe, u32>,
    free_copies: Vec<u32>,
    /// The copies that may have no users, until [`Self::prune`].
    idle: Vec<u32>,
    /// The sum of the copies'.
    bulk: usize,
}

impl Shapes {
    /// A registered shape or a scaled copy.
    #[inline]
    pub fn get(&self, index: u32) -> &Arc<Shape> {
        let all = if index & SCALED == 0 { &self.items } else { &self.copies };
        all[(index & !SCALED) as usize].as_ref().expect("a shape is kept while a body has it")
    }

    fn entry(&self, index: u32) -> Option<&Entry> {
        (index & SCALED != 0).then(|| &self.entries[(index & !SCALED) as usize])
    }

    /// The index of the registered shape that one is, or is a copy of.
    pub fn original(&self, index: u32) -> u32 {
        self.entry(index).map_or(index, |entry| entry.recipe.original)
    }

    /// `None` for a registered shape.
    pub fn scale(&self, index: u32) -> Option<Vec3> {
        self.entry(index).map(|entry| Vec3::from_array(entry.recipe.scale.map(f64::from_bits)))
    }

    /// The index of a registered shape at a scale. Bodies of one scale share a copy, which is made if need be.
    pub fn scaled(&mut self, original: u32, scale: Option<Vec3>, is_solid: bool) -> Result<u32> {
        let scale = scale.map(|scale| self.get(original).check_scale(scale)).transpose()?;
        let Some(scale) = scale.filter(|&scale| scale != Vec3::ONE) else { return Ok(original) };
        let recipe = Recipe { original, scale: scale.to_array().map(f64::to_bits), is_solid };
        if let Some(&copy) = self.by_recipe.get(&recipe) {
            return Ok(copy | SCALED);
        }
        let shape = self.get(original);
        let bulk =
            shape.bulk() + if is_solid && !std::ptr::eq(shape.solid(), &**shape) { shape.solid().bulk() } else { 0 };
        error::count("the number of face corners in all scaled shapes", self.bulk + bulk, MAX_SCALED_CORNERS)?;
        let (made, entry) = (Some(Arc::new(shape.scaled(scale)?)), Entry { recipe, users: 0, bulk });
        let copy = self.free_copies.pop().unwrap_or_else(|| {
            self.copies.push(None);
            self.entries.push(entry);
            self.copies.len() as u32 - 1
        });
        (self.copies[copy as usize], self.entries[copy as usize]) = (made, entry);
        self.by_recipe.insert(recipe, copy);
        self.idle.push(copy);
        self.bulk += bulk;
        Ok(copy | SCALED)
    }

    /// Notes that a body has taken a shape up, or has let it go.
    pub(super) fn count_user(&mut self, index: u32, taken: bool) {
        let (original, change) =
            (self.original(index), |users: &mut u32| *users = if taken { *users + 1 } else { *users - 1 });
        change(&mut self.users[original as usize]);
        if index != original {
            change(&mut self.entries[(index & !SCALED) as usize].users);
            self.idle.extend((!taken).then_some(index & !SCALED));
        }
    }

    /// Frees the copies that no body has. It ends every edit that may have left one.
    pub fn prune(&mut self) {
        while let Some(copy) = self.idle.pop() {
            let Entry { recipe, users, bulk } = self.entries[copy as usize];
            if users == 0 && self.copies[copy as usize].take().is_some() {
                self.by_recipe.remove(&recipe);
                self.free_copies.push(copy);
                self.bulk -= bulk;
            }
        }
    }

    /// Puts a height field in the place of an earlier form of it, and likewise for its copies.
    pub fn replace(&mut self, original: u32, shape: Arc<Shape>) -> Result<()> {
        let own = (0..).zip(&self.entries).filter(|(_, entry)| entry.recipe.original == original && entry.users > 0);
        let copy = |(at, entry): (usize, &Entry)| {
            Ok((at, shape.scaled(Vec3::from_array(entry.recipe.scale.map(f64::from_bits)))?))
        };
        for (at, copy) in own.map(copy).collect::<Result<Vec<_>>>()? {
            self.copies[at] = Some(Arc::new(copy));
        }
        self.items[original as usize] = Some(shape);
        Ok(())
    }
}

impl Refill for Shapes {
    fn refill(&mut self, Self { slots, items, users, copies, entries, by_recipe, free_copies, idle, bulk }: &Self) {
        self.slots.refill(slots);
        self.users.refill(users);
        self.entries.refill(entries);
        self.by_recipe.refill(by_recipe);
        self.free_copies.refill(free_copies);
        self.idle.refill(idle);
        self.bulk = *bulk;
        for (own, shapes) in [(&mut self.items, items), (&mut self.copies, copies)] {
            own.resize(shapes.len(), None);
            for (own, shape) in own.iter_mut().zip(shapes) {
                // Threads that copy one world would otherwise contend for its shapes' reference counts.
                if own.as_ref().map(Arc::as_ptr) != shape.as_ref().map(Arc::as_ptr) {
                    own.clone_from(shape);
                }
            }
        }
    }
}
