//! One joint on its way into a lane: its numbers as floats, in the rows that [`Parts`] lays out.

use super::def::{AXES, SWING_Y, TWIST};
use super::gather::End;
use super::geometry::Angles;
use super::{Axis, Joint, JointKind, Loads, Motor, Servo};
use crate::math::{Quat, Rotor, Vec3};
use crate::solver::cache::append;
use crate::solver::kernel::{NO_LIMIT, Parts, Row};
use crate::solver::pace::shares;
use glam::Vec3 as Vec32;

/// An error closes at most as fast as one of this share of the joint's span would. A body that has been put far from
/// its joint then comes back without being flung.
const REACH: f32 = 0.3;
/// The same for the slip of a gear, in rad.
const GEAR_REACH: f32 = 0.5;
/// A joint is torn open past this share of that reach. Closing such a gap swings the bodies, which must leave no
/// energy.
const TORN: f32 = 0.25;
/// Steering closes its error at the rate of one over this time, in s, or over two ticks if those are longer.
const STEERING_TIME: f64 = 0.04;

/// A joint at the start of a step.
pub struct Start<'a> {
    pub joint: &'a Joint,
    pub loads: &'a Loads,
    pub ends: [End; 2],
    /// The world time, and the length of a tick, in s.
    pub time: f64,
    pub period: f64,
}

impl Start<'_> {
    /// From the first anchor to the second.
    #[inline]
    pub fn span(&self) -> Vec32 {
        (self.ends[1].point - self.ends[0].point).as_vec3()
    }

    /// Appends the joint's rows. If two points that it locks together are torn apart, returns the square of their gap.
    #[inline(always)]
    pub fn write(&self, planar: bool, rows: &mut Vec<Row>) -> f32 {
        let (Self { joint, loads, ends: [a, b], .. }, span) = (self, self.span());
        let (parts, shares) = (
            if planar && joint.kind != JointKind::Slider { joint.parts.flattened() } else { joint.parts },
            shares(a.inverse_mass, b.inverse_mass),
        );
        let counted = if parts == Parts::POINT { 0.0 } else { loads.counted(joint, self.time) };
        let turns = Loads::turns(joint, counted);
        let lengths = [a, b].map(|end| if end.is_held() { end.arm.length_squared() } else { 0.0 });
        let size = lengths[0] + lengths[1] + (a.radius * a.radius).max(b.radius * b.radius);
        let (reach, leans) = match joint.kind {
            JointKind::Gear => (GEAR_REACH * GEAR_REACH, [joint.ratio as f32, 0.0]),
            _ if joint.kind.is_tie() => (REACH * REACH * (size + span.length_squared()), [joint.ratio as f32, 0.0]),
            _ if parts.has(Parts::SLIDES) => (REACH * REACH * size, [size, 0.0]),
            _ => (REACH * REACH * size, lengths),
        };
        append(rows, Row::new(a.arm, shares[0], b.arm, shares[1]));
        append(rows, Row::new(span, reach, Vec32::new(leans[0], leans[1], (counted - turns) as f32), parts.to_float()));
        if parts == Parts::POINT {
            append(rows, Row::new(Vec32::from_slice(&loads.warm), 0.0, Vec32::ZERO, 0.0));
        } else {
            append(rows, Row(std::array::from_fn(|at| if at < 7 { loads.warm[at] } else { 0.0 })));
            self.write_parts(turns, rows);
        }
        let is_torn = span.length_squared() > TORN * TORN * reach && !joint.kind.is_tie() && !parts.has(Parts::SLIDES);
        if is_torn { span.length_squared() } else { 0.0 }
    }

    #[inline(never)]
    fn write_parts(&self, turns: f64, rows: &mut Vec<Row>) {
        let (Self { joint, loads, ends: [a, b], .. }, parts) = (self, self.joint.parts);
        let frames = [a.rotation * joint.frames[0], b.rotation * joint.frames[1]];
        let pair = |[a, b]: [Vec3; 2]| Row::new(a.as_vec3(), 0.0, b.as_vec3(), 0.0);
        match joint.kind {
            JointKind::Distance => {}
            JointKind::Pulley => rows.push(pair([a.point - joint.sheaves[0], b.point - joint.sheaves[1]])),
            JointKind::Gear | JointKind::Rack => rows.push(pair(frames.map(|frame| frame * Vec3::Z))),
            _ => append(rows, Row::join(frames[0].as_quat().to_array(), frames[1].as_quat().to_array())),
        }
        let softness = f64::from(a.inverse_mass + b.inverse_mass);
        let scaled = |force: f64| (force * softness).min(NO_LIMIT.into()) as f32;
        for at in (0..AXES).filter(|&at| parts.has(Parts::axis(at))) {
            let axis = if at == SWING_Y { self.steered(frames) } else { None }.unwrap_or_else(|| joint.axis(at));
            let (motor, spring) = (axis.motor.unwrap_or_default(), axis.spring.unwrap_or_default());
            let origin = axis.lock().unwrap_or(spring.rest);
            let [lower, upper] =
                axis.limit.map_or([-NO_LIMIT, NO_LIMIT], |limit| limit.map(|end| (end - origin) as f32));
            let [most, friction, stiffness, damping] =
                [motor.max_force, axis.friction, spring.stiffness, spring.damping].map(scaled);
            let origin = (origin - if at == TWIST { turns } else { 0.0 }) as f32;
            append(rows, Row([lower, upper, motor.speed as f32, most, friction, stiffness, damping, origin]));
        }
        if let Some(cone) = joint.cone() {
            append(rows, Row::join([cone[0] as f32, cone[1] as f32, 0.0, 0.0], [0.0; 4]));
        }
        let servo = |at: usize, Servo { stiffness, damping, max_force }: Servo| {
            let load = Vec32::from_slice(&loads.warm[Parts::SERVO_LOADS + 3 * at..]);
            Row::new(load, scaled(max_force), Vec32::new(scaled(stiffness), scaled(damping), 0.0), 0.0)
        };
        if let Some(target) = joint.drive.target {
            rows.push(servo(0, target.servo));
            let rotation = target.rotation.normalize().as_quat();
            rows.push(Row::join(rotation.to_array(), target.spin.as_vec3().extend(0.0).to_array()));
        }
        rows.extend(joint.drive.hold.map(|hold| servo(1, hold)));
        if parts.has(Parts::FRICTION) {
            append(rows, servo(2, Servo { stiffness: 0.0, damping: f64::MAX, max_force: joint.drive.friction }));
        }
    }

    /// The motor that steers a wheel through this step.
    fn steered(&self, frames: [Quat; 2]) -> Option<Axis> {
        let steering = self.joint.drive.steering?;
        let angles = Angles::new((frames[0].conjugate() * frames[1]).into(), &Rotor::from(frames[0]).axes());
        let speed = (steering.angle - angles.values[1]) / STEERING_TIME.max(2.0 * self.period);
        Some(Axis { motor: Some(Motor { speed, max_force: steering.max_torque }), ..Axis::FREE })
    }
}
