//! All of a world's bodies.

use super::{Behaviour, Body, BodyId, Forces, MassDef, Slots};
use crate::math::Vec3;
use std::ops::{Index, IndexMut};

/// The settings that most bodies leave alone, kept apart so that those bodies stay small.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extras {
    pub forces: Forces,
    pub behaviour: Behaviour,
    /// What the caller gave for a body that is not dynamic, for when it becomes so.
    pub idle_mass: MassDef,
    /// The sum of the forces from soft fields, in N.
    pub field_force: Vec3,
    /// The index of the field that it carries.
    pub field: Option<u32>,
    /// How many exceptions to the filters name it.
    pub exceptions: u32,
}

#[derive(Clone, Debug)]
pub struct Bodies {
    pub slots: Slots<3>,
    /// A freed slot keeps a disabled body.
    pub items: Vec<Body>,
    pub extras: Vec<Extras>,
    pub free_extras: Vec<u32>,
    /// Which of the mass, centre and inertia the caller gave, as bits 0 to 2. They outlast a change of shape.
    pub given_mass: Vec<u8>,
}

impl Default for Bodies {
    fn default() -> Self {
        Self {
            slots: Slots::default(),
            items: Vec::new(),
            extras: vec![Extras::default()],
            free_extras: Vec::new(),
            given_mass: Vec::new(),
        }
    }
}

impl Bodies {
    pub fn insert(&mut self, body: Body) -> BodyId {
        if self.items.len() == self.items.capacity() && self.slots.free.is_empty() {
            // Bodies are most of a world's memory, so they get less spare room than doubling would give.
            self.items.reserve_exact(self.items.len() / 8 + 16);
        }
        let id = self.slots.insert(&mut self.items, body);
        self.given_mass.resize(self.items.len(), 0);
        id
    }

    pub fn remove(&mut self, index: u32) {
        self.edit_extras(index, |extras| *extras = Extras::default());
        self[index].enabled = false;
        self.slots.release(index);
    }

    #[inline]
    pub fn extras(&self, body: &Body) -> &Extras {
        &self.extras[body.extras as usize]
    }

    /// Changes a body's extras, which take room only while they differ from the defaults.
    pub fn edit_extras(&mut self, index: u32, edit: impl FnOnce(&mut Extras)) {
        let mut slot = self[index].extras;
        let mut extras = self.extras[slot as usize];
        edit(&mut extras);
        if extras == self.extras[0] {
            self.free_extras.extend((slot != 0).then_some(slot));
            slot = 0;
        } else {
            if slot == 0 {
                slot = self.free_extras.pop().unwrap_or_else(|| {
                    self.extras.push(extras);
                    self.extras.len() as u32 - 1
                });
            }
            self.extras[slot as usize] = extras;
        }
        self[index].extras = slot;
    }

    /// Notes which parts of the body's mass properties the caller gave.
    pub fn note_given_mass(&mut self, index: u32, def: &MassDef) {
        let idle = if self[index].is_dynamic() { MassDef::default() } else { *def };
        if idle != self.extras(&self[index]).idle_mass {
            self.edit_extras(index, |extras| extras.idle_mass = idle);
        }
        self.given_mass[index as usize] =
            u8::from(def.mass.is_some()) | u8::from(def.centre.is_some()) << 1 | u8::from(def.inertia.is_some()) << 2;
    }

    /// The parts of the body's mass properties that the caller gave.
    pub fn given_mass(&self, index: u32) -> MassDef {
        if !self[index].is_dynamic() {
            return self.extras(&self[index]).idle_mass;
        }
        let (inertia, given) = (&self[index].inertia, self.given_mass[index as usize]);
        MassDef {
            mass: (given & 1 != 0).then(|| inertia.mass()),
            centre: (given & 2 != 0).then_some(inertia.centre),
            inertia: (given & 4 != 0).then(|| inertia.tensor()),
        }
    }
}

impl Index<u32> for Bodies {
    type Output = Body;

    #[inline]
    fn index(&self, index: u32) -> &Body {
        &self.items[index as usize]
    }
}

impl IndexMut<u32> for Bodies {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut Body {
        &mut self.items[index as usize]
    }
}
