//! Striking a ball with a cue.

use crate::body::BodyId;
use crate::cue::{Cue, Stroke};
use crate::error::{Error, Result};
use crate::math::Vec3;
use crate::respond::ImpulseBody;

use crate::world::World;

impl World {
    /// What a cue would do to a ball now. Applying the stroke's impulse at its point is [`Self::strike`].
    pub fn stroke(&self, id: BodyId, cue: &Cue) -> Result<Stroke> {
        let (index, state) = self.find_dynamic(id)?;
        let (body, inertia) = (&self.bodies[index], &self.bodies[index].inertia);
        if inertia.centre != Vec3::ZERO || !self.bodies.shape_of(body).ball_radius().is_some_and(|radius| radius > 0.0)
        {
            return Err(Error::invalid("body must be a sphere with its mass centred, for a cue to strike it"));
        }
        self.def.check_vector("direction", cue.direction, f64::MAX)?;
        if self.def.planar && (cue.elevation != 0.0 || cue.offset.y != 0.0) {
            return Err(Error::invalid("elevation and the offset's y must be zero in a planar world"));
        }
        let up = if self.def.planar { Vec3::Z } else { (-self.def.gravity).normalize_or(Vec3::Y) };
        let (linear, angular) = (inertia.linear(), inertia.angular(state.rotation));
        let ball = ImpulseBody { linear, angular, velocity: state.velocity, spin: state.spin };
        let stroke = cue.stroke(&ball, state.centre, body.radius, up)?;
        self.struck(id, stroke.impulse, Some(stroke.point))?;
        Ok(stroke)
    }

    /// Strikes a ball with a cue. A ball that this drives into its support then has an impact with that.
    pub fn strike(&mut self, id: BodyId, cue: &Cue) -> Result<Stroke> {
        let stroke = self.stroke(id, cue)?;
        self.apply_impulse(id, stroke.impulse, Some(stroke.point))?;
        Ok(stroke)
    }
}
