//! Where a wheel meets the ground: setting up its rows, and turning their impulses into forces.

use super::axis::Axis;
use super::cast::Footing;
use super::gearbox::Pedals;
use super::sides::Side;
use super::state::{Contact, Push, Vehicle, Wheel};
use super::suspension::Suspension;
use super::tyre::{Rim, Tyre};
use crate::body::Surface;
use crate::limits::{MAX_MASS, MAX_RATE};
use crate::math::{Quat, Vec2, Vec3, turn};
use crate::scene::Scene;

/// The turning of the axes in a tick is allowed for to first order, which holds up to about this many radians.
const MOST_YAW: f64 = 0.5;

/// The rows of a wheel that has ground under it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    footing: Footing,
    /// The ground's place among the sides.
    side: usize,
    pub suspension: Suspension,
    pub tyre: Tyre,
    /// Of the wheel along the ground and out of it now, in m/s.
    pub hub_speed: f64,
    pub parting: f64,
    /// By which the chassis turns about the normal in half of the tick.
    half_turn: Quat,
}

impl Footing {
    fn side(&self, sides: &[Side]) -> usize {
        sides.iter().position(|side| side.body == self.body).expect("each ground has been given a side")
    }

    /// Of the chassis over the ground's skin now, in m/s.
    pub fn velocity(&self, scene: Scene, sides: &[Side]) -> Vec3 {
        let ground = sides[self.side(sides)].state.velocity_at(self.point);
        sides[0].state.velocity_at(self.point) - ground - scene.belt(&scene.bodies[self.body], self.normal)
    }
}

impl Patch {
    pub fn new(
        scene: Scene,
        vehicle: &Vehicle,
        wheel: &Wheel,
        pedals: &Pedals,
        footing: Footing,
        sides: &[Side],
        rim: &mut Rim,
    ) -> Self {
        let (Footing { point, normal, .. }, side) = (footing, footing.side(sides));
        let (chassis, ground, period) = (&sides[0].state, &sides[side].state, scene.clock.period());
        let (up, right) = (vehicle.def.up, vehicle.def.forward.cross(vehicle.def.up));
        let along = normal.cross(chassis.rotation * (turn(up * -wheel.steer) * right)).normalize_or_zero();
        let (across, velocity) = (along.cross(normal), footing.velocity(scene, sides));

        // The rows keep the arms and axes that they have now, but the slip that counts is that at the tick's end, by
        // when both sides have turned. Without this a turn would drag, and a vehicle would creep off a turntable.
        let [yaw, ground_yaw] =
            [chassis, ground].map(|state| normal * (state.spin.dot(normal) * period).clamp(-MOST_YAW, MOST_YAW));
        let turning = yaw.cross(chassis.spin.cross(point - chassis.centre) - velocity)
            - ground_yaw.cross(chassis.velocity_at(point) - ground.velocity);
        let bias = turning - scene.belt(&scene.bodies[footing.body], normal);
        let inverse_mass = scene.bodies[vehicle.chassis].inertia.inverse_mass;
        let [bearing, rolling, sliding] =
            [normal, along, across].map(|direction| Axis::new(sides, side, point, direction, bias, inverse_mass));

        let (def, materials) = (&wheel.def, &scene.bodies.materials);
        let own = Surface { friction: def.friction, rolling_resistance: def.rolling_resistance, ..Surface::default() };
        let surface = own.mixed(&materials.items[footing.material as usize].surface(), materials.rules);
        let hub = Vec2::new(velocity.dot(along), velocity.dot(across));
        if wheel.spin.is_none() {
            rim.speed = hub.x;
        }
        let (cosine, pace) = (normal.dot(chassis.rotation * up), vehicle.layout.pace);
        Self {
            footing,
            side,
            suspension: Suspension::new(def, bearing, footing.compression, cosine, pace, period),
            tyre: Tyre::new(vehicle, def, pedals, [rolling, sliding], &surface, (hub, rim.speed)),
            hub_speed: hub.x,
            parting: velocity.dot(normal),
            half_turn: turn(yaw * 0.5),
        }
    }

    /// `None` if the wheel is still in the air at the tick's end.
    pub fn contact(&self, scene: Scene, sides: &[Side], chassis: &mut Push) -> Option<Contact> {
        let (Footing { body, material, point, normal, compression }, ground) = (self.footing, &sides[self.side]);
        let [along, across] = &self.tyre.axes;
        let load = self.suspension.axis.impulse * scene.clock.rate;
        let traction = Vec2::new(along.impulse, across.impulse) * scene.clock.rate;
        let velocity = Vec2::new(along.speed(sides), across.speed(sides));
        let is_sound = load + traction.length() < MAX_MASS * MAX_RATE && velocity.length() < MAX_RATE * MAX_RATE;
        if !is_sound || (load == 0.0 && compression < 0.0) {
            return None;
        }
        // The force is constant, so it is given the direction and the arm that it has in the middle of the tick.
        let force = self.half_turn * (normal * load + along.direction * traction.x + across.direction * traction.y);
        let (centre, arm) = (sides[0].state.centre, self.half_turn * (point - sides[0].state.centre));
        (chassis.force, chassis.torque) = (chassis.force + force, chassis.torque + arm.cross(force));
        let reaction = |body: u32, share: f64| match scene.bodies.get(body).filter(|body| body.is_dynamic()) {
            Some(body) => {
                let arm = centre - body.path.centre_at(scene.clock.time) + arm;
                Push { force: force * -share, torque: arm.cross(force) * -share }
            }
            None => Push::default(),
        };
        Some(Contact {
            bodies: [body, ground.bearer],
            pushes: [reaction(body, ground.share), reaction(ground.bearer, 1.0 - ground.share)],
            material,
            normal,
            motion: [ground.state.velocity, ground.state.spin],
            load,
            traction,
            velocity,
        })
    }
}
