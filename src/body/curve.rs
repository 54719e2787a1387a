//! Coefficients that vary with the speed of an impact.

use super::Surface;
use super::material::MAX_COEFFICIENT;
use crate::error::{self, Error, Result};
use crate::limits::{MAX_CURVE_POINTS, MAX_RATE};
use crate::math::{Vec3, lesser};

/// How fast two surfaces meet as an impact begins, in m/s.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Speeds {
    /// Along the normal.
    pub approach: f64,
    /// Across it.
    pub slip: f64,
}

impl Speeds {
    /// `velocity` is that of the second surface relative to the first, and `normal` points from the first.
    pub fn of(velocity: Vec3, normal: Vec3) -> Self {
        Self { approach: -velocity.dot(normal), slip: velocity.reject_from_normalized(normal).length() }
    }
}

/// A material's tables of (speed, value), by rising speed. Straight lines join the points, and the first and the last
/// value hold beyond them. An empty table leaves its coefficient constant.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curves {
    /// By the speed of approach.
    pub restitution: Vec<[f64; 2]>,
    /// By the speed of slip.
    pub friction: Vec<[f64; 2]>,
}

impl Curves {
    pub fn is_empty(&self) -> bool {
        self.restitution.is_empty() && self.friction.is_empty()
    }

    pub fn check(&self) -> Result<()> {
        check_points("restitution", &self.restitution, 1.0)?;
        check_points("friction", &self.friction, MAX_COEFFICIENT)
    }

    /// `surface` with the curves' values at these speeds. Heat gives way to restitution.
    pub fn read(&self, surface: Surface, speeds: Speeds) -> Surface {
        let restitution = value_at(&self.restitution, speeds.approach).unwrap_or(surface.restitution);
        let friction = value_at(&self.friction, speeds.slip).unwrap_or(surface.friction);
        Surface { restitution, friction, heat: lesser(surface.heat, 1.0 - restitution), ..surface }
    }
}

fn check_points(name: &str, points: &[[f64; 2]], most: f64) -> Result<()> {
    error::count(&format!("the number of points of the {name} curve"), points.len(), MAX_CURVE_POINTS)?;
    for (index, &[speed, value]) in points.iter().enumerate() {
        let part = |part: &str| format!("the {part} of point {index} of the {name} curve");
        error::non_negative(&part("speed"), speed, MAX_RATE)?;
        error::non_negative(&part("value"), value, most)?;
        if index > 0 && speed <= points[index - 1][0] {
            return Err(Error::invalid(format!("{} must be above the one before, but is {speed}", part("speed"))));
        }
    }
    Ok(())
}

fn value_at(points: &[[f64; 2]], speed: f64) -> Option<f64> {
    let passed = points.partition_point(|point| point[0] <= speed);
    match (points[..passed].last(), points.get(passed)) {
        (Some(&[from, low]), Some(&[to, high])) => Some(low + (high - low) * ((speed - from) / (to - from))),
        (before, after) => before.or(after).map(|point| point[1]),
    }
}
