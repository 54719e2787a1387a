//! Reading the materials' curves as an impact begins.

use super::Instant;
use crate::body::{Speeds, Surface};
use crate::scene::{Scene, Touch};

impl Instant {
    /// Gives each contact of the group the coefficients for the speeds at which it meets. A lasting one has those of
    /// rest.
    #[inline(never)]
    pub(super) fn read_curves(&mut self, scene: Scene) {
        let materials = &scene.bodies.materials;
        if !self.touches.list.iter().any(|touch| materials.vary(touch.materials)) {
            return;
        }
        self.group.rehearse(&mut self.speeds);
        for ((touch, contact), &speeds) in self.touches.list.iter().zip(&mut self.group.contacts).zip(&self.speeds) {
            let speeds = if contact.lasting { Speeds::default() } else { speeds };
            contact.surface = scene.without_slight_bounce(touch, materials.surface_at(touch.materials, speeds));
        }
    }
}

impl Scene<'_> {
    /// The coefficients for the speeds at which a touch meets now.
    #[inline(never)]
    pub(super) fn varied_surface(&self, touch: &Touch) -> Surface {
        self.bodies.materials.surface_at(touch.materials, Speeds::of(self.true_velocity(touch), touch.normal))
    }
}
