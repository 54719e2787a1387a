//! A cue's stroke on a ball, as a function of values.
//!
//! Along its shaft the cue has all of its mass. Across it the shaft bends, and only a light end is moved. A tip that
//! grips off the centre is carried aside by the ball's spin, and pushes the ball the other way: that is *squirt*. If
//! gripping would need more friction than the tip has, it slides off: a *miscue*.

use crate::body::MAX_COEFFICIENT;
use crate::error::{self, Error, Result};
use crate::limits::{MAX_MASS, MAX_RATE, MIN_MASS};
use crate::math::{Mat3, Vec2, Vec3};
use crate::respond::ImpulseBody;
use std::f64::consts::FRAC_PI_2;

/// An aim whose level part is less than this has no heading.
const UPRIGHT: f64 = 1e-9;
/// A grip of under this share of the impulse is rounding, and needs no friction.
const GRIP_ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// The aim. Only its level part counts.
    pub direction: Vec3,
    /// Of the cue along its shaft, in m/s.
    pub speed: f64,
    /// How far the butt is raised, in rad.
    pub elevation: f64,
    /// Where the tip touches, as seen along the shaft: to the right of and above the centre, in radii.
    pub offset: Vec2,
    /// In kg.
    pub mass: f64,
    /// The mass that the tip has across the shaft, in kg.
    pub end_mass: f64,
    /// Between the tip and the ball.
    pub restitution: f64,
    pub friction: f64,
}

/// A 19-ounce pool cue with a chalked leather tip.
impl Default for Cue {
    fn default() -> Self {
        Self {
            direction: Vec3::X,
            speed: 1.0,
            elevation: 0.0,
            offset: Vec2::ZERO,
            mass: 0.54,
            end_mass: 0.007,
            restitution: 0.75,
            friction: 0.7,
        }
    }
}

/// What a cue does to a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// In N·s.
    pub impulse: Vec3,
    /// Where the tip touches, in the world.
    pub point: Vec3,
    /// The angle from the shaft to the impulse, towards the player's left, in rad.
    pub squirt: f64,
    pub miscue: bool,
}

impl Cue {
    fn check(&self) -> Result<()> {
        error::non_negative("speed", self.speed, MAX_RATE)?;
        error::bounded("elevation", self.elevation, FRAC_PI_2)?;
        let reach = error::vector("offset", self.offset.extend(0.0), MAX_COEFFICIENT)?.length();
        if reach >= 1.0 {
            return Err(Error::invalid(format!("offset is {reach} radii from the centre, so the tip misses the ball")));
        }
        error::positive("mass", self.mass, MIN_MASS, MAX_MASS)?;
        error::non_negative("end_mass", self.end_mass, MAX_MASS)?;
        error::non_negative("restitution", self.restitution, 1.0)?;
        error::non_negative("friction", self.friction, MAX_COEFFICIENT).map(drop)
    }

    /// Its columns run along the shaft, to the player's right, and to the top of the ball as the player sees it.
    fn frame(&self, up: Vec3) -> Result<Mat3> {
        let level = error::direction("direction", self.direction)?.reject_from_normalized(up);
        if level.length() < UPRIGHT {
            return Err(Error::invalid("direction is upright: aim it level, and raise the cue with elevation"));
        }
        let (ahead, (sine, cosine)) = (level.normalize(), libm::sincos(self.elevation));
        Ok(Mat3::from_cols(ahead * cosine - up * sine, ahead.cross(up), up * cosine + ahead * sine))
    }

    /// The stroke on a free `ball` with this `centre` and `radius`. `up` is a unit vector.
    pub fn stroke(&self, ball: &ImpulseBody, centre: Vec3, radius: f64, up: Vec3) -> Result<Stroke> {
        self.check()?;
        // All that follows is in the cue's frame.
        let frame = self.frame(up)?;
        let inward = Vec3::new((1.0 - self.offset.length_squared()).sqrt(), -self.offset.x, -self.offset.y);
        let arm = frame * inward * -radius;
        let closing = Vec3::X * self.speed - frame.transpose() * (ball.velocity + ball.spin.cross(arm));
        let approach = closing.dot(inward);
        if approach <= 0.0 {
            return Ok(Stroke { impulse: Vec3::ZERO, point: centre + arm, squirt: 0.0, miscue: false });
        }
        // How a unit of impulse lessens the closing.
        let yielding = |way: Vec3| frame.transpose() * (ball.linear * way + (ball.angular * arm.cross(way)).cross(arm));
        let across = 1.0 / self.end_mass.max(MIN_MASS);
        let softness = Mat3::from_cols(yielding(frame.x_axis), yielding(frame.y_axis), yielding(frame.z_axis))
            + Mat3::from_diagonal(Vec3::new(1.0 / self.mass, across, across));

        let mut impulse = softness.inverse() * closing * (1.0 + self.restitution);
        let grip = impulse.reject_from_normalized(inward);
        let miscue = grip.length() > self.friction * impulse.dot(inward) + GRIP_ROUNDING * impulse.length();
        if miscue {
            let way = inward + grip.normalize_or_zero() * self.friction;
            let rebound = (1.0 + self.restitution) * approach / inward.dot(softness * way);
            // On a ball that already spins, that could add energy. This much leaves the energy as it was.
            let elastic = 2.0 * way.dot(closing) / way.dot(softness * way);
            impulse = way * rebound.min(elastic).max(0.0);
        }
        let squirt = libm::atan2(0.0 - impulse.y, impulse.x);
        Ok(Stroke { impulse: frame * impulse, point: centre + arm, squirt, miscue })
    }
}
