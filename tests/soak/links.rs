//! Random joints and fields.

use crate::scene::{CELL, Scene};
use carom::body::BodyId;
use carom::math::Vec3;
use carom::solver::{Axis, Drive, JointDef, JointKind, Motor, Spring};
use carom::world::Field;

const KINDS: [JointKind; 8] = [
    JointKind::Pivot,
    JointKind::Hinge,
    JointKind::Slider,
    JointKind::Distance,
    JointKind::Weld,
    JointKind::SixAxis,
    JointKind::Wheel,
    JointKind::Gear,
];

impl Scene {
    /// Joins a body to its nearest neighbour on the same side, or now and then to the world.
    pub fn add_joint(&mut self) {
        let (b, side) = self.body();
        let place = |body| self.world.pose(body).unwrap().position;
        let others = self.bodies.iter().filter(|&&(a, other)| a != b && other == side).map(|&(a, _)| a);
        let Some(a) = others.min_by(|&p, &q| place(p).distance(place(b)).total_cmp(&place(q).distance(place(b))))
        else {
            return;
        };
        let (from, to, kind) = (place(a), place(b), KINDS[self.rng.below(KINDS.len())]);
        let axis = if kind == JointKind::Slider { self.vector(1.0) } else { self.axial(1.0) };
        let point = if kind.is_tie() { from } else { from.midpoint(to) };
        let (a, coordinate) = (if self.rng.chance(0.1) { BodyId::NONE } else { a }, point.distance(to));
        let drive = self.drive(kind, b, if kind == JointKind::Distance { coordinate } else { 0.0 });
        let across = if kind == JointKind::Wheel { axis.cross(self.vector(1.0)) } else { Vec3::ZERO };
        let (ratio, limited) = (self.rng.magnitude(0.2, 5.0), Axis { limit: Some([-0.5, 0.5]), ..Axis::FREE });
        // A twist needs its swings held to be well defined.
        let axes = std::array::from_fn(|at| {
            [Axis::LOCKED, limited, Axis::FREE][self.rng.below(if at == 3 || at == 4 { 2 } else { 3 })]
        });
        let def = JointDef {
            across,
            axis_b: axis,
            ratio,
            axes,
            a,
            b,
            kind,
            point,
            point_b: to,
            axis,
            drive,
            collide: self.rng.chance(0.3),
            ..JointDef::default()
        };
        self.joints.push(self.world.add_joint(&def).unwrap());
    }

    /// One that suits a joint which holds `body` and stands at `coordinate`. Its spring starts slack.
    pub fn drive(&mut self, kind: JointKind, body: BodyId, coordinate: f64) -> Drive {
        let (mass, rate) = (self.world.info(body).unwrap().mass, self.speed / self.unit);
        let break_force = Some(mass * self.speed * rate * self.rng.magnitude(0.1, 10.0));
        let fragile = Drive { break_force: break_force.filter(|_| self.rng.chance(0.1)), ..Drive::default() };
        // The coordinate's usual size, and the inertia that goes with it.
        let (scale, inertia) = match kind {
            JointKind::Weld | JointKind::SixAxis => return fragile,
            JointKind::Pivot | JointKind::Hinge | JointKind::Gear => (1.0, mass * self.unit * self.unit),
            _ => (self.unit, mass),
        };
        let lower = if kind == JointKind::Distance { 0.0 } else { coordinate - scale };
        let (rng, pace) = (&mut self.rng, rate.min(30.0));
        let motor = Motor {
            speed: if self.is_driven { scale * pace * rng.between(-1.0, 1.0) } else { 0.0 },
            max_force: inertia * scale * pace * pace * rng.magnitude(0.01, 1.0),
        };
        let frequency = rng.magnitude(1.0, 1e3);
        let damping = inertia * frequency * rng.between(-1.0, 1.0).max(0.0);
        let spring = Spring { stiffness: inertia * frequency * frequency, damping, rest: coordinate };
        let drive = Drive {
            limit: rng.chance(0.4).then_some([lower, coordinate + 0.5 * scale]),
            motor: rng.chance(0.15).then_some(motor),
            spring: rng.chance(0.15).then_some(spring),
            friction: if rng.chance(0.15) { motor.max_force } else { 0.0 },
            ..fragile
        };
        // A pivot's twist needs a cone to be well defined.
        let has_cone = kind == JointKind::Pivot && (drive.acts() || rng.chance(0.2));
        Drive { cone: has_cone.then(|| rng.between(0.2, 2.0)), ..drive }
    }

    pub fn field(&mut self, body: BodyId) -> Field {
        let (mass, rate) =
            (self.world.info(body).unwrap().mass, self.speed / self.unit * self.rng.magnitude(0.1, 100.0));
        let damping = mass * rate * self.rng.between(-0.3, 0.3).max(0.0);
        Field { radius: CELL * self.unit, stiffness: mass * rate * rate, damping }
    }

    /// Does nothing if the body that it picks has a field.
    pub fn add_field(&mut self) {
        let body = self.body().0;
        if !self.fields.iter().any(|&field| self.world.field(field).is_ok_and(|(carrier, _)| carrier == body)) {
            let field = self.field(body);
            self.fields.push(self.world.add_field(body, &field).unwrap());
        }
    }
}
