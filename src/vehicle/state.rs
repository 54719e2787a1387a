//! One vehicle as the engine keeps it.

use super::STANDARD_GRAVITY;
use super::def::{VehicleDef, VehicleInput};
use super::tune::{check_count, drive_radius};
use super::wheel_def::{WheelDef, about_wheel};
use crate::body::Body;
use crate::error::Result;
use crate::math::{Vec2, Vec3};

/// A force and a torque about the centre of mass, in N and N·m, that last until the next tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Push {
    pub force: Vec3,
    pub torque: Vec3,
}

/// Where a wheel met the ground at the last tick, and what passed between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The ground, and the body that bears what is too much for it, or [`Body::NONE`].
    pub bodies: [u32; 2],
    pub pushes: [Push; 2],
    /// Index of the ground's material.
    pub material: u32,
    /// Out of the ground.
    pub normal: Vec3,
    /// The ground's velocity and spin then.
    pub motion: [Vec3; 2],
    /// Along the normal, in N.
    pub load: f64,
    /// On the tyre, forward and to the right, in N.
    pub traction: Vec2,
    /// Of the hub over the ground at the tick's end, forward and to the right, in m/s.
    pub velocity: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wheel {
    pub def: WheelDef,
    /// By which it has rolled forward, and is steered to the right, at the last tick, in rad.
    pub angle: f64,
    pub steer: f64,
    /// Relative to the chassis, in rad/s. `None` until it is driven or first meets the ground, whose speed it takes.
    pub spin: Option<f64>,
    /// Of its spring at the last tick and as foreseen for the next, in m. It may lie outside the travel.
    pub compression: [f64; 2],
    /// What the differential moved to it, as a force at its rim, in N.
    pub coupling: f64,
    pub contact: Option<Contact>,
}

impl Wheel {
    pub fn new(def: WheelDef) -> Self {
        let compression = [0.5 * def.travel; 2];
        Self { def, angle: 0.0, steer: 0.0, spin: None, compression, coupling: 0.0, contact: None }
    }

    /// The bodies that it bears on.
    pub fn bodies(&self) -> impl Iterator<Item = u32> + use<> {
        self.contact.map_or([Body::NONE; 2], |contact| contact.bodies).into_iter().filter(|&body| body != Body::NONE)
    }
}

/// What changes as a vehicle runs, apart from its wheels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Running {
    pub input: VehicleInput,
    /// −1 for reverse, 0 for neutral, or a forward gear counted from 1.
    pub gear: i32,
    /// Until the drive comes back after a shift, in s.
    pub shift_left: f64,
    /// In rad/s.
    pub engine_speed: f64,
    /// One more than the number of the last tick that it ran at.
    pub next_tick: u64,
    /// The chassis's velocity and spin then.
    pub motion: [Vec3; 2],
    /// Of all the wheels on the chassis.
    pub push: Push,
}

/// What follows from the definitions.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    /// √(g·span), by which speeds count as slow or fast, in m/s.
    pub pace: f64,
    /// In m.
    pub drive_radius: f64,
    /// The sum of the wheels' weights in the drive.
    pub drive: f64,
    /// The sum of the springs, in N/m.
    pub stiffness: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Vehicle {
    pub chassis: u32,
    pub def: VehicleDef,
    pub running: Running,
    pub wheels: Vec<Wheel>,
    /// For each wheel, the one at the other end of its anti-roll bar. One without a bar has itself.
    pub(super) twins: Vec<u32>,
    pub(super) layout: Layout,
}

crate::refill::refill_fields!(Vehicle { wheels, twins } [chassis, def, running, layout]);

impl Vehicle {
    /// Checks definitions that have been [tuned](super::tune).
    pub fn new(chassis: u32, def: &VehicleDef, running: Running, wheels: Vec<Wheel>, planar: bool) -> Result<Self> {
        let def = def.normalised(planar)?;
        def.check_tuned()?;
        def.check_gear(running.gear)?;
        running.input.check()?;
        check_count(wheels.len())?;
        for (index, wheel) in wheels.iter().enumerate() {
            wheel.def.check_tuned(planar).map_err(about_wheel(index))?;
        }
        let defs = wheels.iter().map(|wheel| &wheel.def);
        let reach = |wheel: &WheelDef| wheel.position.distance(wheels[0].def.position).max(2.0 * wheel.radius);
        let layout = Layout {
            pace: (STANDARD_GRAVITY * defs.clone().map(reach).fold(0.0, f64::max)).sqrt(),
            drive_radius: drive_radius(defs.clone()),
            drive: defs.clone().map(|wheel| wheel.drive).sum(),
            stiffness: defs.map(|wheel| wheel.stiffness).sum(),
        };
        let twins = twins(&wheels, def.forward.cross(def.up));
        Ok(Self { chassis, def, running, wheels, twins, layout })
    }

    /// A wheel's share of the drive.
    pub(super) fn drive_share(&self, wheel: &Wheel) -> f64 {
        if wheel.def.drive > 0.0 { wheel.def.drive / self.layout.drive } else { 0.0 }
    }
}

/// Pairs the wheels that are each other's nearest mirror image about the middle of them all, to within a radius.
fn twins(wheels: &[Wheel], right: Vec3) -> Vec<u32> {
    let middle = wheels.iter().map(|wheel| wheel.def.position.dot(right)).sum::<f64>() / wheels.len() as f64;
    let nearest = |own: usize| {
        let WheelDef { position, radius, .. } = wheels[own].def;
        let image = position - right * (2.0 * (position.dot(right) - middle));
        let misses = wheels.iter().map(|other| other.def.position.distance(image)).zip(0..);
        misses.filter(|&(miss, _)| miss < radius).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(own, |(_, other)| other)
    };
    (0..wheels.len()).map(|own| if nearest(nearest(own)) == own { nearest(own) } else { own } as u32).collect()
}
