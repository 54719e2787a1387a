//! Filling a sensor with water.

use crate::body::{Body, BodyId, Water};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_MASS, MAX_RATE, MIN_MASS};
use crate::water;
use crate::world::World;

impl World {
    /// Fills a sensor, or with `None` empties it.
    pub fn set_water(&mut self, id: BodyId, water: Option<Water>) -> Result<()> {
        let index = self.bodies.slots().check("body", id)?;
        if let Some(water) = &water {
            self.check_water(&self.bodies[index], water)?;
        }
        self.stir_swimmers(index);
        self.bodies.edit_extras(index, |extras| extras.water = water);
        self.stir_swimmers(index);
        Ok(())
    }

    pub fn water(&self, id: BodyId) -> Result<Option<Water>> {
        Ok(self.bodies.extras(&self.bodies[self.bodies.slots().check("body", id)?]).water)
    }

    /// The share of a body's volume that is under water, from 0 to 1.
    pub fn submerged_share(&self, id: BodyId) -> Result<f64> {
        Ok(water::submerged_share(self.scene(), self.bodies.slots().check("body", id)?))
    }

    pub(crate) fn check_water(&self, body: &Body, water: &Water) -> Result<()> {
        error::positive("density", water.density, MIN_MASS, MAX_MASS)?;
        error::non_negative("linear_drag", water.linear_drag, MAX_RATE)?;
        error::non_negative("angular_drag", water.angular_drag, MAX_RATE)?;
        self.def.check_vector("flow", water.flow, MAX_RATE)?;
        self.check_vessel(body)
    }

    /// Checks that a body can hold water.
    pub(super) fn check_vessel(&self, body: &Body) -> Result<()> {
        if !body.sensor || body.is_dynamic() {
            Err(Error::invalid("body must be a static or kinematic sensor to hold water"))
        } else if water::sides(self.bodies.shapes.get(body.shape)).next().is_none() {
            Err(Error::invalid("the shape of water must be a plane, a box, a hull or a convex polygon"))
        } else {
            Ok(())
        }
    }
}
