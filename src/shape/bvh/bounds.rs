//! The costs by which a tree is searched.

use crate::math::{Aabb, Vec3};

/// A bound for [`super::Bvh::search`]: the first t ≥ 0 at which `start`, moved by `motion · t`, meets a box, or
/// infinity. A ray starts as a box without size.
#[inline]
pub fn box_entry(start: Aabb, motion: Vec3) -> impl Fn(&Aabb) -> f64 + Copy {
    /// Covers the rounding of the two times, so that a ray through an edge of a flat box is not lost.
    const GENEROUS: f64 = 1.0 - 8.0 * f64::EPSILON;
    let inverse = motion.recip();
    move |bounds| {
        let (low, high) = ((bounds.min - start.max) * inverse, (bounds.max - start.min) * inverse);
        let (mut enter, mut leave) = (0.0, f64::INFINITY);
        for axis in 0..3 {
            let (near, far) = if inverse[axis] < 0.0 { (high[axis], low[axis]) } else { (low[axis], high[axis]) };
            // Sliding along a face gives 0 · ∞, a NaN, which these comparisons pass over.
            enter = if near > enter { near } else { enter };
            leave = if far < leave { far } else { leave };
        }
        if enter * GENEROUS <= leave { enter * GENEROUS } else { f64::INFINITY }
    }
}

/// A bound for [`super::Bvh::search`]: the distance from `from` to a box, or minus infinity where they meet, since what
/// they hold may then overlap by any depth.
#[inline]
pub fn box_distance(from: Aabb) -> impl Fn(&Aabb) -> f64 + Copy {
    move |bounds| {
        let distance = (bounds.min - from.max).max(from.min - bounds.max).max(Vec3::ZERO).length();
        if distance > 0.0 { distance } else { f64::NEG_INFINITY }
    }
}
