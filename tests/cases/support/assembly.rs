//! Bodies and their joints as plain data, which can be placed and set moving as one.

use super::*;

#[derive(Clone, Default)]
pub struct Assembly {
    pub bodies: Vec<Spec>,
    /// Each with the indices of its two bodies.
    pub joints: Vec<([usize; 2], JointDef)>,
}

impl Assembly {
    pub fn of(bodies: impl IntoIterator<Item = Spec>) -> Self {
        Self { bodies: bodies.into_iter().collect(), joints: Vec::new() }
    }

    /// The other's bodies come after its own.
    pub fn and(mut self, other: Self) -> Self {
        let first = self.bodies.len();
        self.bodies.extend(other.bodies);
        self.joints.extend(other.joints.into_iter().map(|(ends, def)| (ends.map(|end| first + end), def)));
        self
    }

    /// Turns it, with its motion, about the origin, and then shifts it.
    pub fn placed(mut self, position: Vec3, rotation: Quat) -> Self {
        let place = |spec: Spec| spec.swung(rotation).with(|def| def.position += position);
        self.bodies = self.bodies.into_iter().map(place).collect();
        for (_, def) in &mut self.joints {
            [def.point, def.point_b] = [def.point, def.point_b].map(|point| position + rotation * point);
            def.axis = rotation * def.axis;
        }
        self
    }

    /// Adds a velocity to every body. Static ones become kinematic, unless it is zero.
    pub fn carried(mut self, velocity: Vec3) -> Self {
        for Spec { def, .. } in &mut self.bodies {
            def.velocity += velocity;
            if def.kind == BodyKind::Static && velocity != ZERO {
                def.kind = BodyKind::Kinematic;
            }
        }
        self
    }

    /// The ids are in the assembly's order.
    pub fn add_to(&self, sim: &mut Sim) -> (Vec<BodyId>, Vec<JointId>) {
        let ids = sim.add_many(self.bodies.iter().cloned());
        let joints =
            self.joints.iter().map(|&([a, b], def)| sim.join(JointDef { a: ids[a], b: ids[b], ..def })).collect();
        (ids, joints)
    }
}
