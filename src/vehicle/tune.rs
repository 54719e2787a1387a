//! Working out the values that a caller has left as [`AUTO`].
//!
//! Lengths scale with the span of the wheels, forces with the weight, and times as √(span/g). So vehicles of any mass
//! and size move alike.

use super::STANDARD_GRAVITY;
use super::def::{AUTO, LONGEST_SHIFT, VehicleDef};
use super::wheel_def::{WheelDef, about_wheel};
use crate::body::{Bodies, Body};
use crate::error::{self, Error, Result};
use crate::limits::MAX_WHEELS;
use crate::math::{Pose, Vec2, Vec3};

/// As shares of the span. A car of 2.6 m gets wheels of 0.34 m, and bounces at 1.4 Hz.
const RADIUS: f64 = 0.13;
const TRAVEL: f64 = 0.1;
/// The least room under the chassis. It is over half of the travel, so the bump stops are met first.
const CLEARANCE: f64 = 0.08;
/// The share of critical damping. A bounce is gone after one swing.
const DAMPING_RATIO: f64 = 0.5;
/// The rest come in pairs for a wheel that steers and one that does not. A stiffer bar and a softer tyre in front make
/// a vehicle run wide at the limit rather than spin, and keep it stable at any speed.
const ANTI_ROLL: [f64; 2] = [0.5, 0.3];
const PEAK_SIDE_SLIP: [f64; 2] = [0.12, 0.07];
/// A wheel's inertia, as a mass at its rim, over the mass that it carries.
const RIM_MASS: f64 = 0.025;
/// In rad.
const MAX_STEER: f64 = 0.6;
/// Wheels steer if they are within this share of the wheelbase of the foremost.
const FRONT: f64 = 0.25;
/// The force of a brake at the rim, over the wheel's standing load. It can lock a good tyre under load transfer.
const BRAKE: f64 = 2.5;
/// A wheel is tuned for at least this share of an even load, wherever the centre of mass is.
const LEAST_LOAD: f64 = 0.1;
/// The drive in first gear, over the weight.
const PULL: f64 = 0.7;
/// In units of √(g·span) and √(span/g): 56 m/s and 0.2 s for that car.
const TOP_SPEED: f64 = 11.0;
const SHIFT_TIME: f64 = 0.4;

fn fill(value: &mut f64, with: f64) {
    if *value == AUTO {
        *value = with;
    }
}

/// The definitions with every [`AUTO`] replaced by what suits this `chassis`. `Vehicle::new` checks the result.
pub fn tune(bodies: &Bodies, chassis: &Body, def: &VehicleDef, wheels: &mut [WheelDef]) -> Result<VehicleDef> {
    let mut def = def.normalised(bodies.is_planar())?;
    check_count(wheels.len())?;
    for (index, wheel) in wheels.iter().enumerate() {
        wheel.check_position(bodies.is_planar()).map_err(about_wheel(index))?;
    }
    if !chassis.is_dynamic() {
        return Err(Error::invalid("chassis must be a dynamic body"));
    }
    let place = |point: Vec3| Vec2::new(point.dot(def.forward), point.dot(def.forward.cross(def.up)));
    let places: Vec<_> = wheels.iter().map(|wheel| place(wheel.position)).collect();
    let [least, most] = [Vec2::min, Vec2::max].map(|pick| places.iter().copied().fold(places[0], pick));
    // Wheels that stand close together, or alone, say nothing of the vehicle's size.
    let (wheelbase, span) = (most.x - least.x, (most - least).max_element().max(0.5 * chassis.radius));
    let fall = bodies.steady_acceleration(chassis).length();
    let (gravity, mass) = (if fall > 0.0 { fall } else { STANDARD_GRAVITY }, chassis.inertia.mass());
    let upright = Pose { position: Vec3::ZERO, rotation: glam::DQuat::from_rotation_arc(def.up, Vec3::Y) };
    let belly = bodies.shape_of(chassis).bounds(&upright).min.y;

    let shares = load_shares(&places, place(chassis.inertia.centre));
    for ((wheel, place), share) in wheels.iter_mut().zip(&places).zip(shares) {
        let (carried, load) = (share * mass, share * mass * gravity);
        fill(&mut wheel.radius, (RADIUS * span).max(wheel.position.dot(def.up) - belly + CLEARANCE * span));
        fill(&mut wheel.travel, TRAVEL * span);
        fill(&mut wheel.stiffness, load / (0.5 * wheel.travel));
        fill(&mut wheel.damping, 2.0 * DAMPING_RATIO * (wheel.stiffness * carried).sqrt());
        let is_front = most.x - place.x < FRONT * wheelbase && !bodies.is_planar();
        fill(&mut wheel.max_steer, if is_front { MAX_STEER } else { 0.0 });
        let role = usize::from(wheel.max_steer == 0.0);
        fill(&mut wheel.anti_roll, ANTI_ROLL[role] * wheel.stiffness);
        fill(&mut wheel.peak_side_slip, PEAK_SIDE_SLIP[role]);
        fill(&mut wheel.inertia, RIM_MASS * carried * wheel.radius * wheel.radius);
        let brake = BRAKE * load * wheel.radius;
        fill(&mut wheel.brake_torque, brake);
        fill(&mut wheel.handbrake_torque, if place.x - least.x <= 0.5 * wheelbase { brake } else { 0.0 });
    }
    for (index, wheel) in wheels.iter().enumerate() {
        wheel.check_tuned(bodies.is_planar()).map_err(about_wheel(index))?;
    }

    let (radius, ratios) = (drive_radius(wheels.iter()), def.ratios());
    let (first, top) = (ratios[0], ratios[ratios.len() - 1]);
    let geared_for = |speed: f64| def.max_engine_speed * radius / (top * speed);
    if def.top_speed > 0.0 {
        (def.final_drive, def.top_speed) = (geared_for(def.top_speed), 0.0);
    } else if def.final_drive == AUTO {
        def.final_drive = geared_for(TOP_SPEED * (gravity * span).sqrt());
    }
    error::positive("final_drive", def.final_drive, 0.0, f64::MAX)?;
    fill(&mut def.engine_torque, PULL * mass * gravity * radius / (first * def.final_drive));
    fill(&mut def.shift_time, (SHIFT_TIME * (span / gravity).sqrt()).min(LONGEST_SHIFT));
    Ok(def)
}

pub(super) fn check_count(wheels: usize) -> Result<()> {
    if error::count("the count of wheels", wheels, MAX_WHEELS)? == 0 {
        return Err(Error::invalid("wheels is empty, but a vehicle needs at least one"));
    }
    Ok(())
}

/// The mean radius of the driven wheels, or of all if none is driven, in m.
pub(super) fn drive_radius<'a>(wheels: impl Iterator<Item = &'a WheelDef> + Clone) -> f64 {
    let any_driven = wheels.clone().any(|wheel| wheel.drive > 0.0);
    let weight = |wheel: &WheelDef| if any_driven { wheel.drive } else { 1.0 };
    let total: f64 = wheels.clone().map(weight).sum();
    wheels.map(|wheel| weight(wheel) / total * wheel.radius).sum()
}

/// The share of the weight on each wheel: the most even shares that balance about the `centre` of mass.
///
/// By least squares they are 1/n + dᵢ·C⁻¹e, where dᵢ is a wheel's offset from the wheels' middle, C is Σ dᵢdᵢᵀ, and e
/// is the centre's offset.
fn load_shares(places: &[Vec2], centre: Vec2) -> impl Iterator<Item = f64> {
    /// Keeps C invertible when the wheels are in a line.
    const RIDGE: f64 = 1e-9;
    let even = 1.0 / places.len() as f64;
    let middle = places.iter().sum::<Vec2>() * even;
    let outer = |offset: Vec2| glam::DMat2::from_cols(offset * offset.x, offset * offset.y);
    let spread: glam::DMat2 = places.iter().map(|&place| outer(place - middle)).sum();
    let ridge = glam::DMat2::IDENTITY * (RIDGE * (spread.x_axis.x + spread.y_axis.y));
    let tilt = (spread + ridge).inverse_or_zero() * (centre - middle);
    places.iter().map(move |&place| (even + (place - middle).dot(tilt)).clamp(LEAST_LOAD * even, 1.0))
}
