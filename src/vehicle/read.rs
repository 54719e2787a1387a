//! What a game reads of a vehicle, to draw it and to sound it.

use super::def::VehicleInput;
use super::state::{Vehicle, Wheel};
use super::tyre::SLIP_PACE;
use crate::body::{BodyId, MaterialId};
use crate::math::{Pose, Vec2, Vec3, turn};
use crate::scene::Scene;
use std::f64::consts::TAU;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct VehicleState {
    pub chassis: BodyId,
    pub input: VehicleInput,
    /// Forward, over the ground that the wheels are on, or through the world if they are on none, in m/s.
    pub speed: f64,
    /// In rad/s.
    pub engine_speed: f64,
    /// −1 for reverse, 0 for neutral, or a forward gear counted from 1.
    pub gear: i32,
    /// A shift has cut the drive.
    pub shifting: bool,
    pub wheels: u32,
    pub wheels_on_ground: u32,
}

/// Those from `ground` on are zero for a wheel in the air.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WheelState {
    /// Of its centre, in the world. The rotation is the chassis's when it is neither steered nor rolled.
    pub pose: Pose,
    /// By which it has rolled forward, from 0 to 2π, and is steered to the right, in rad.
    pub angle: f64,
    pub steer: f64,
    /// Forward, in rad/s.
    pub spin: f64,
    /// Of its spring, from zero to its travel, in m.
    pub compression: f64,
    pub ground: BodyId,
    pub material: MaterialId,
    pub point: Vec3,
    /// Out of the ground.
    pub normal: Vec3,
    /// Along the normal, in N.
    pub load: f64,
    /// On the tyre, forward and to the right, in N.
    pub traction: Vec2,
    /// The rim's speed less the hub's, over the hub's: −1 when locked going forward, and positive in wheelspin.
    pub slip: f64,
    /// Of the hub's course, to the right of the wheel's plane, in rad.
    pub slip_angle: f64,
    /// At which the tread slides over the ground, in m/s.
    pub slip_speed: f64,
}

impl Vehicle {
    pub fn state(&self, scene: Scene) -> VehicleState {
        let (now, running) = (scene.clock.time, &self.running);
        let chassis = scene.bodies[self.chassis].state_at(now);
        let contacts = self.wheels.iter().filter_map(|wheel| wheel.contact.as_ref());
        let count = contacts.clone().count() as u32;
        let carried = contacts.map(|contact| {
            let ground = &scene.bodies[contact.bodies[0]];
            (ground.state_at(now).velocity_at(chassis.centre) + scene.belt(ground, contact.normal)) / f64::from(count)
        });
        VehicleState {
            chassis: scene.bodies.id(self.chassis),
            input: running.input,
            speed: (chassis.velocity - carried.sum::<Vec3>()).dot(chassis.rotation * self.def.forward),
            engine_speed: running.engine_speed,
            gear: running.gear,
            shifting: running.shift_left > 0.0,
            wheels: self.wheels.len() as u32,
            wheels_on_ground: count,
        }
    }

    /// The wheels roll and rise smoothly between ticks. The forces are those of the last.
    pub fn wheel_states<'a>(&'a self, scene: Scene<'a>) -> impl ExactSizeIterator<Item = WheelState> + 'a {
        let chassis = &scene.bodies[self.chassis];
        let (pose, is_running) = (scene.pose_of(chassis), chassis.is_held());
        let since = (scene.clock.time * scene.clock.rate - (self.running.next_tick as f64 - 1.0)).clamp(0.0, 1.0);
        self.wheels.iter().map(move |wheel| {
            let Wheel { def, steer, compression: [first, last], .. } = *wheel;
            let (spin, up) = (wheel.spin.unwrap_or(0.0), self.def.up);
            let angle = (wheel.angle + spin * since * scene.clock.period()).rem_euclid(TAU);
            let compression = (first + (last - first) * since).clamp(0.0, def.travel);
            let pose = pose.then(&Pose {
                position: def.position + up * (compression - 0.5 * def.travel),
                rotation: turn(up * -steer) * turn(up.cross(self.def.forward) * angle),
            });
            let spin = if is_running { spin } else { 0.0 };
            let aloft = WheelState { pose, angle, steer, spin, compression, ..WheelState::default() };
            let Some(contact) = wheel.contact else { return aloft };
            let hub = if is_running { contact.velocity } else { Vec2::ZERO };
            let (sliding, rolling) =
                (Vec2::X * (spin * def.radius) - hub, hub.x.abs().max(SLIP_PACE * self.layout.pace));
            WheelState {
                ground: scene.bodies.id(contact.bodies[0]),
                material: scene.bodies.materials.slots.id(contact.material),
                point: pose.position - contact.normal * def.radius,
                normal: contact.normal,
                load: contact.load,
                traction: contact.traction,
                slip: sliding.x / rolling,
                slip_angle: libm::atan2(hub.y, rolling),
                slip_speed: sliding.length(),
                ..aloft
            }
        })
    }
}
