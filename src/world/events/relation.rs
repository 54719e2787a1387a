//! Whether two bodies collide, only overlap, or ignore each other.

use crate::body::{BodyKind, OnImpact};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::world) enum Relation {
    None,
    Solid,
    /// One is a sensor, or they pass through each other: only the start and end of their overlap matter.
    Overlap,
}

impl World {
    /// What the bodies' settings make of the pair.
    #[inline]
    pub(in crate::world) fn intended_relation(&self, a: u32, b: u32) -> Relation {
        let (first, second) = (&self.bodies[a], &self.bodies[b]);
        let (mut accepted, mut passes) = (first.filter.accepts(&second.filter), false);
        if first.joints > 0 && second.joints > 0 && accepted {
            accepted = !self.solver.joints.blocks(a, b);
        }
        if first.extras != 0 || second.extras != 0 {
            let extras = [first, second].map(|body| self.bodies.extras(body));
            if extras[0].exceptions > 0 && extras[1].exceptions > 0 {
                accepted = self.exceptions.get(a, b).unwrap_or(accepted);
            }
            passes = extras.iter().any(|extras| extras.behaviour.on_impact == OnImpact::PassThrough);
        }
        if !(accepted && first.enabled && second.enabled) {
            Relation::None
        } else if first.sensor || second.sensor {
            let either_can_move = first.kind != BodyKind::Static || second.kind != BodyKind::Static;
            if first.sensor != second.sensor && either_can_move { Relation::Overlap } else { Relation::None }
        } else if !first.is_dynamic() && !second.is_dynamic() {
            Relation::None
        } else if passes {
            Relation::Overlap
        } else {
            Relation::Solid
        }
    }

    /// The same, but a solid pair that is passing through a one-way surface only overlaps.
    #[inline]
    pub(in crate::world) fn relation(&self, a: u32, b: u32) -> Relation {
        match self.intended_relation(a, b) {
            Relation::Solid if !self.inside.entries.is_empty() && self.inside.get(a, b).is_some() => Relation::Overlap,
            relation => relation,
        }
    }
}
