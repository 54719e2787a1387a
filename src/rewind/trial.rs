//! An impulse that is tried on a copy of a world.

use crate::body::BodyId;
use crate::error::Result;
use crate::math::Vec3;
use crate::world::World;

/// The arguments of [`World::apply_impulse`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrialImpulse {
    pub body: BodyId,
    /// In N·s.
    pub impulse: Vec3,
    /// In the world's frame, in m. `None` is the centre of mass.
    pub point: Option<Vec3>,
}

impl TrialImpulse {
    /// One through the centre of mass.
    pub fn new(body: BodyId, impulse: Vec3) -> Self {
        Self { body, impulse, point: None }
    }

    pub(super) fn apply(&self, world: &mut World) -> Result<()> {
        world.apply_impulse(self.body, self.impulse, self.point)
    }
}
