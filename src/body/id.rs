//! Typed ids, and the slots that issue and check them.

use crate::error::{self, Error, ErrorKind, Result};
use crate::limits::MAX_OBJECTS;

/// From the top: 32 bits of index, 29 of generation, 3 of kind. So ids sort by index, and zero names nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id<const KIND: u8>(pub u64);

pub type MaterialId = Id<1>;
pub type ShapeId = Id<2>;
pub type BodyId = Id<3>;
pub type JointId = Id<4>;
pub type FieldId = Id<5>;
pub type VehicleId = Id<6>;

const KIND_BITS: u32 = 3;
const KIND_NAMES: [&str; 1 << KIND_BITS] = ["", "material", "shape", "body", "joint", "field", "vehicle", ""];

impl<const KIND: u8> Id<KIND> {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    #[inline]
    pub fn index(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub fn generation(self) -> u32 {
        self.0 as u32 >> KIND_BITS
    }
}

/// Hands out indices, reusing freed ones under a new generation.
#[derive(Clone, Debug, Default)]
pub struct Slots<const KIND: u8> {
    /// Odd while the slot is in use.
    pub generations: Vec<u32>,
    pub free: Vec<u32>,
}

impl<const KIND: u8> Slots<KIND> {
    /// Checks that `more` objects still fit.
    pub fn check_room(&self, more: usize) -> Result<()> {
        let wanted = self.count().saturating_add(more);
        if wanted > MAX_OBJECTS {
            error::count(&format!("the {} count", KIND_NAMES[KIND as usize]), wanted, MAX_OBJECTS)?;
        }
        Ok(())
    }

    /// Takes a slot and stores `value` at its index in `items`.
    pub fn insert<T>(&mut self, items: &mut Vec<T>, value: T) -> Id<KIND> {
        let index = if let Some(index) = self.free.pop() {
            items[index as usize] = value;
            index
        } else {
            items.push(value);
            self.generations.push(0);
            self.generations.len() as u32 - 1
        };
        self.advance(index);
        self.id(index)
    }

    pub fn release(&mut self, index: u32) {
        self.advance(index);
        self.free.push(index);
    }

    fn advance(&mut self, index: u32) {
        let generation = &mut self.generations[index as usize];
        *generation = (*generation + 1) & (u32::MAX >> KIND_BITS);
    }

    #[inline]
    pub fn id(&self, index: u32) -> Id<KIND> {
        Id(u64::from(index) << 32 | u64::from(self.generations[index as usize] << KIND_BITS) | u64::from(KIND))
    }

    #[inline]
    pub fn is_used(&self, index: u32) -> bool {
        self.generations.get(index as usize).is_some_and(|generation| generation % 2 == 1)
    }

    /// The id of what is in a slot, or was until it was freed.
    pub fn last_id(&self, index: u32) -> Id<KIND> {
        Id(self.id(index).0 - (u64::from(!self.is_used(index)) << KIND_BITS))
    }

    /// The id that the next object in a freed slot will have.
    pub fn next_id(&self, index: u32) -> Id<KIND> {
        Id(self.id(index).0 + (1 << KIND_BITS))
    }

    pub fn count(&self) -> usize {
        self.generations.len() - self.free.len()
    }

    /// The indices in use, rising.
    pub fn indices(&self) -> impl Iterator<Item = u32> + '_ {
        (0..self.generations.len() as u32).filter(|&index| self.is_used(index))
    }

    #[inline]
    pub fn has(&self, id: Id<KIND>) -> bool {
        self.is_used(id.index()) && self.id(id.index()) == id
    }

    /// The index that `id` names. `name` is the argument's, for the error.
    #[inline]
    pub fn check(&self, name: &str, id: Id<KIND>) -> Result<u32> {
        if self.has(id) { Ok(id.index()) } else { Err(self.refuse(name, id)) }
    }

    #[cold]
    fn refuse(&self, name: &str, id: Id<KIND>) -> Error {
        let (wanted, given) = (KIND_NAMES[KIND as usize], KIND_NAMES[id.0 as usize % KIND_NAMES.len()]);
        let cause = if id == Id::NONE {
            format!("is zero, which names no {wanted}")
        } else if !given.is_empty() && given != wanted {
            format!("is the id of a {given}, not of a {wanted}")
        } else if given == wanted && (id.index() as usize) < self.generations.len() {
            format!("is a stale id: that {wanted} was removed")
        } else {
            format!("is not the id of a {wanted} in this world")
        };
        Error::new(ErrorKind::InvalidId, format!("{name} {cause}"))
    }
}

impl<const KIND: u8> crate::refill::Refill for Slots<KIND> {
    fn refill(&mut self, Self { generations, free }: &Self) {
        self.generations.refill(generations);
        self.free.refill(free);
    }
}
