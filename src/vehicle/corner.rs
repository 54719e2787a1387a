//! One wheel within a tick's solve: setting up its rows, and turning their impulses into forces.

use super::axis::Axis;
use super::cast::Footing;
use super::gearbox::Pedals;
use super::sides::Side;
use super::state::{Contact, Push, Vehicle, Wheel};
use super::suspension::Suspension;
use super::tyre::{Rim, Tyre};
use super::wheel_def::WheelDef;
use crate::body::Surface;
use crate::limits::{MAX_MASS, MAX_RATE};
use crate::math::{Quat, Vec2, Vec3, turn};
use crate::scene::Scene;
use std::f64::consts::TAU;

/// The turning of the axes in a tick is allowed for to first order, which holds up to about this many radians.
const MOST_YAW: f64 = 0.5;
/// In the air a wheel slows as it would under this share of its spring's greatest force.
const BEARING: f64 = 0.1;

/// The rows of a wheel that has ground under it.
#[derive(Clone, Copy, Debug)]
struct Patch {
    footing: Footing,
    /// The ground's place among the sides.
    side: usize,
    suspension: Suspension,
    tyre: Tyre,
    /// Of the wheel out of the ground now, in m/s.
    parting: f64,
    /// By which the chassis turns about the normal in half of the tick.
    half_turn: Quat,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    patch: Option<Patch>,
    pub rim: Rim,
    /// Its share of the drive.
    pub drive: f64,
    /// From the differential's clutch, in N·s.
    pub coupling: f64,
    /// What its bearing can take in the air, in N·s.
    drag: f64,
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

impl Corner {
    pub fn new(
        scene: Scene,
        vehicle: &Vehicle,
        wheel: &Wheel,
        pedals: &Pedals,
        footing: Option<Footing>,
        sides: &[Side],
    ) -> Self {
        let (def, period) = (&wheel.def, scene.clock.period());
        let torque = pedals.brake * def.brake_torque + pedals.handbrake * def.handbrake_torque;
        let mut rim = Rim {
            speed: wheel.spin.unwrap_or(0.0) * def.radius,
            give: 1.0 / def.rim_mass(),
            brake: torque / def.radius * period,
            braked: 0.0,
        };
        Self {
            patch: footing.map(|footing| Patch::new(scene, vehicle, wheel, pedals, footing, sides, &mut rim)),
            rim,
            drive: vehicle.drive_share(wheel),
            coupling: wheel.coupling * period,
            drag: def.rolling_resistance * BEARING * def.stiffness * def.travel * period,
        }
    }

    /// Applies the forces that the wheel had in the last tick.
    pub fn warm_start(&mut self, wheel: &Wheel, sides: &mut [Side], period: f64) {
        let (Some(patch), Some(contact)) = (&mut self.patch, &wheel.contact) else { return };
        patch.suspension.axis.set(sides, contact.load * period);
        for (axis, force) in patch.tyre.axes.iter_mut().zip(contact.traction.to_array()) {
            axis.set(sides, force * period);
        }
        self.rim.speed -= contact.traction.x * period * self.rim.give;
    }

    pub fn mean_compression(&self, def: &WheelDef, period: f64) -> f64 {
        self.patch.as_ref().map_or(0.0, |patch| patch.suspension.mean_compression(def, period))
    }

    /// Forward over the ground at the tick's end, if it bears on any, in m/s.
    pub fn road_speed(&self, sides: &[Side]) -> Option<f64> {
        let patch = self.patch.as_ref().filter(|patch| patch.suspension.axis.impulse > 0.0)?;
        Some(patch.tyre.axes[0].speed(sides))
    }

    /// As [`Suspension::solve`]. Like the next, it returns by how much it has changed the speeds.
    pub fn bear(&mut self, sides: &mut [Side], def: &WheelDef, bar: (f64, f64), period: f64) -> f64 {
        self.patch.as_mut().map_or(0.0, |patch| patch.suspension.solve(sides, def, bar, period))
    }

    pub fn grip(&mut self, sides: &mut [Side]) -> f64 {
        match &mut self.patch {
            Some(patch) => patch.tyre.solve(sides, &mut self.rim, patch.suspension.axis.impulse),
            None => self.rim.solve_alone(self.drag),
        }
    }

    /// Keeps the result in `wheel`, and adds its force to the `chassis`'s.
    pub fn finish(&self, scene: Scene, wheel: &mut Wheel, sides: &[Side], chassis: &mut Push) {
        let (period, def) = (scene.clock.period(), wheel.def);
        // Only settings at the far ends of their limits can overflow. The wheel then does nothing for the tick.
        let sound = |value: f64, limit: f64| if value.is_finite() { value.clamp(-limit, limit) } else { 0.0 };
        wheel.contact = self.patch.and_then(|patch| patch.contact(scene, sides, chassis));
        wheel.angle = (wheel.angle + wheel.spin.unwrap_or(0.0) * period) % TAU;
        if wheel.spin.is_some() || self.patch.is_some() || self.rim.speed != 0.0 {
            wheel.spin = Some(sound(self.rim.speed / def.radius, MAX_RATE));
        }
        wheel.coupling = sound(self.coupling / period, MAX_MASS);
        let compression = self.patch.map_or([0.0; 2], |patch| patch.suspension.compressions(patch.parting, period));
        wheel.compression = compression.map(|compression| sound(compression, MAX_RATE));
    }
}

impl Patch {
    fn new(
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
            parting: velocity.dot(normal),
            half_turn: turn(yaw * 0.5),
        }
    }

    /// `None` if the wheel is still in the air at the tick's end.
    fn contact(&self, scene: Scene, sides: &[Side], chassis: &mut Push) -> Option<Contact> {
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
