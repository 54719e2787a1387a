//! Objects of one kind with their ids.

use crate::body::{Id, Slots};
use crate::error::{self, Error, Result};
use crate::limits::MAX_OBJECTS;
use crate::snapshot::require;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Table<Form> {
    /// By rising id.
    pub items: Vec<(u64, Form)>,
    /// The ids that new objects will get in place of removed ones, the next one last.
    pub spare_ids: Vec<u64>,
}

impl<Form> Table<Form> {
    pub fn of<const KIND: u8>(slots: &Slots<KIND>, mut form: impl FnMut(u32) -> Form) -> Self {
        let Slots { generations: _, free } = slots;
        Self {
            items: slots.indices().map(|index| (slots.id(index).0, form(index))).collect(),
            spare_ids: free.iter().map(|&index| slots.next_id(index).0).collect(),
        }
    }

    /// Each item with its index.
    pub fn indexed(&self) -> impl DoubleEndedIterator<Item = (u32, &Form)> + Clone {
        self.items.iter().map(|(id, form)| (Id::<0>(*id).index(), form))
    }

    /// The slots that gave these ids. The ids' indices must run from zero without a gap or a repeat.
    pub fn slots<const KIND: u8>(&self, name: &str) -> Result<Slots<KIND>> {
        let count =
            error::count(&format!("the count of {name}"), self.items.len() + self.spare_ids.len(), MAX_OBJECTS)?;
        require(self.items.is_sorted_by_key(|item| item.0), &format!("the {name} are out of order"))?;
        let mut slots = Slots { generations: vec![0; count], free: Vec::new() };
        for id in self.items.iter().map(|item| item.0).chain(self.spare_ids.iter().copied()).map(Id::<KIND>) {
            let slot = slots.generations.get_mut(id.index() as usize).filter(|generation| **generation == 0);
            if slot.map(|generation| *generation = id.generation()).is_none() || slots.check(name, id).is_err() {
                return Err(Error::invalid(format!("{:#x} cannot be the id of one of its {name}", id.0)));
            }
        }
        for &id in &self.spare_ids {
            let index = Id::<KIND>(id).index();
            slots.generations[index as usize] -= 1;
            slots.free.push(index);
        }
        Ok(slots)
    }
}
