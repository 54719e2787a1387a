//! Adding, changing and removing soft fields.

use crate::body::{BodyId, FieldId};
use crate::error::{Error, Result};
use crate::world::{Field, World};

impl World {
    pub fn add_field(&mut self, body: BodyId, field: &Field) -> Result<FieldId> {
        let index = self.check_field(body, field)?;
        // Its pairs with other fields now follow another law, and begin again.
        self.end_immersions(index);
        let id = self.fields.slots.insert(&mut self.fields.items, (index, *field));
        self.bodies.edit_extras(index, |extras| extras.field = Some(id.index()));
        if self.fields.slots.count() == 1 {
            self.expose_to_fields();
        }
        self.announce_field(index);
        Ok(id)
    }

    /// Checks that a body can take a new field, and returns its index.
    pub(in crate::world) fn check_field(&self, body: BodyId, field: &Field) -> Result<u32> {
        let index = self.bodies.slots.check("body", body)?;
        field.check()?;
        if self.bodies[index].radius == f64::INFINITY {
            return Err(Error::invalid("body is a plane, which has no centre for a field"));
        }
        if self.bodies.extras(&self.bodies[index]).field.is_some() {
            return Err(Error::invalid("body has a field already"));
        }
        Ok(index)
    }

    pub fn set_field(&mut self, id: FieldId, field: &Field) -> Result<()> {
        let index = self.fields.slots.check("field", id)?;
        field.check()?;
        self.fields.items[index as usize].1 = *field;
        self.announce_field(self.fields.items[index as usize].0);
        Ok(())
    }

    /// The body that carries a field, and its settings.
    pub fn field(&self, id: FieldId) -> Result<(BodyId, Field)> {
        let (body, field) = self.fields.items[self.fields.slots.check("field", id)? as usize];
        Ok((self.bodies.slots.id(body), field))
    }

    pub fn remove_field(&mut self, id: FieldId) -> Result<()> {
        let index = self.fields.slots.check("field", id)?;
        let body = self.fields.items[index as usize].0;
        self.end_immersions(body);
        self.bodies.edit_extras(body, |extras| extras.field = None);
        self.fields.slots.release(index);
        self.announce_field(body);
        Ok(())
    }

    /// Widens each dynamic body's box to its bounding sphere, which is what a field meets.
    fn expose_to_fields(&mut self) {
        for index in 0..self.plans.len() as u32 {
            let body = &self.bodies[index];
            if body.enabled && body.is_dynamic() && !body.ball {
                self.broad.set(index, &self.broad.boxes()[index as usize].union(&self.swept_box(body, 0.0)), 0.0);
                self.request_plan(index);
            }
        }
    }

    fn announce_field(&mut self, body: u32) {
        if self.bodies[body].enabled {
            self.wake_island(body);
            self.arrive(body);
        }
    }
}
