//! The lengths that decide what counts as touching. Each is scaled to the bodies.

/// The size that a point, or a shape without thickness, counts as having, in metres.
pub const LEAST_SIZE: f64 = 1e-3;

/// Two shapes touch when their gap is within this share of the smaller one's size.
pub const TOUCH: f64 = 1e-9;

/// How many roundings a computed gap may be off by.
const ROUNDINGS: f64 = 16.0;

/// Faces that differ in height by less than this share of a ball's radius, and in slope by less than [`SEAM_ANGLE`],
/// are one surface to it. That covers the rounding of a mesh that was stored as floats.
pub const SEAM: f64 = 1e-4;
/// In radians.
pub const SEAM_ANGLE: f64 = 1e-3;

/// To a solid, a step between two fixed shapes of under this share of its size is flush.
pub const FLUSH: f64 = 1e-3;

/// A held body may sink this share of the smaller size into what it is not solved against.
pub const SINK: f64 = 0.02;

/// The share of the smaller size past which an overlap must not grow.
pub const DEEPEST: f64 = 0.25;

/// The gap within which two shapes touch. `size` is the smaller one's, and `magnitude` is the largest length that went
/// into the gap, such as a coordinate.
#[inline]
pub fn touching(size: f64, magnitude: f64) -> f64 {
    TOUCH * size + ROUNDINGS * f64::EPSILON * magnitude
}
