//! Reading the materials' curves for a hit that the solver takes.

use super::Narrow;
use crate::body::{Speeds, Surface};
use crate::handover::{Facts, Meeting, least_hit};
use glam::Vec3 as Vec32;

impl Narrow<'_> {
    /// The coefficients for the speeds of the contact with these `facts`, or those of rest unless it is a hit. `arms`
    /// run from the centre of each of `bodies` to it.
    #[cold]
    #[inline(never)]
    pub(super) fn varied_surface(
        &self,
        (bodies, materials): ([u32; 2], [u32; 2]),
        (normal, arms): (Vec32, [Vec32; 2]),
        facts: Facts,
    ) -> Surface {
        if matches!(facts.meeting, Meeting::Lasting)
            || facts.speed <= least_hit(facts.size, facts.pressing, facts.period)
        {
            return self.context.bodies.materials.surface(materials[0], materials[1]);
        }
        let now = self.context.clock.time;
        let [first, second] = bodies.map(|body| &self.context.bodies[body]);
        // A fixed body has no arm of its own.
        let (mover, arm) = if first.is_dynamic() { (first, arms[0]) } else { (second, arms[1]) };
        let point = mover.path.centre_at(now) + arm.as_dvec3();
        let [from, to] = [first, second].map(|body| {
            let (velocity, spin) = body.velocities_at(now);
            velocity + spin.cross(point - body.path.centre_at(now))
        });
        let speeds = Speeds { approach: facts.speed, ..Speeds::of(to - from, normal.as_dvec3()) };
        self.context.bodies.materials.surface_at(materials, speeds)
    }
}
