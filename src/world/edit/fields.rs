//! Adding, changing and removing soft fields.

use crate::body::{BodyId, FieldId};
use crate::error::{Error, Result};
use crate::world::{Field, World};

impl World {
    pub fn add_field(&mut self, body: BodyId, field: &Field) -> Result<FieldId> {
        let index = self.check_field(body, field)?;
        // Its pairs with other fields now follow another law, and begin again.
        self.end_immersions(index);
        let id = self.fields.add(&mut self.bodies, index, field);
        if self.fields.slots().count() == 1 {
            self.expose_to_fields();
        }
        self.announce_field(index);
        Ok(id)
    }

    /// Checks that a body can take a new field, and returns its index.
    pub(crate) fn check_field(&self, body: BodyId, field: &Field) -> Result<u32> {
        let index = self.bodies.slots().check("body", body)?;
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
        let index = self.fields.slots().check("field", id)?;
        field.check()?;
        let body = self.fields.get(index).0;
        self.fields.set(&mut self.bodies, index, body, field);
        self.announce_field(body);
        Ok(())
    }

    /// The body that carries a field, and its settings.
    pub fn field(&self, id: FieldId) -> Result<(BodyId, Field)> {
        let (body, field) = self.fields.get(self.fields.slots().check("field", id)?);
        Ok((self.bodies.id(body), field))
    }

    pub fn remove_field(&mut self, id: FieldId) -> Result<()> {
        let index = self.fields.slots().check("field", id)?;
        let body = self.fields.get(index).0;
        self.end_immersions(body);
        self.fields.remove(&mut self.bodies, body);
        self.announce_field(body);
        Ok(())
    }

    /// Widens each dynamic body's box to its bounding sphere, which is what a field meets.
    fn expose_to_fields(&mut self) {
        for index in 0..self.bodies.all().len() as u32 {
            let body = &self.bodies[index];
            if body.enabled && body.is_dynamic() && !body.ball {
                self.broad.set(
                    index,
                    &self.broad.boxes()[index as usize].union(&self.scene().swept_box(body, 0.0)),
                    0.0,
                );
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
