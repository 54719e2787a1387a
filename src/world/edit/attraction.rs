//! Bodies that pull on others.

use crate::body::{Body, BodyDef, BodyId};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_MASS, MAX_RATE};
use crate::world::World;

impl World {
    /// Makes a body pull every other dynamic one towards its centre at `strength` / distance², in m³/s².
    pub fn set_attraction(&mut self, id: BodyId, strength: f64) -> Result<()> {
        let index = self.bodies.slots().check("body", id)?;
        Self::check_attraction(&self.bodies[index], "strength", strength)?;
        if self.bodies.set_attraction(index, strength) {
            self.restart_all();
        }
        Ok(())
    }

    pub fn attraction(&self, id: BodyId) -> Result<f64> {
        Ok(self.bodies.attraction(self.bodies.slots().check("body", id)?).unwrap_or(0.0))
    }

    pub(crate) fn check_attraction(body: &Body, name: &str, strength: f64) -> Result<()> {
        if error::bounded(name, strength, MAX_MASS)? == 0.0 {
            return Ok(());
        }
        if body.radius == f64::INFINITY {
            return Err(Error::invalid("body is a plane, which has no centre to pull towards"));
        }
        let core = crate::scene::attracting_core(body);
        error::bounded("the pull at the body's surface", strength / (core * core), MAX_RATE).map(drop)
    }

    /// Gives new bodies the attractions of their definitions.
    pub(super) fn start_attracting(&mut self, ids: &[BodyId], defs: &[BodyDef]) {
        let mut is_felt = false;
        for (id, def) in ids.iter().zip(defs) {
            is_felt |= self.bodies.set_attraction(id.index(), def.attraction);
        }
        if is_felt {
            self.restart_all();
        }
    }
}
