//! Axis-aligned boxes.

use super::{Mat3, Pose, Vec3};

/// An axis-aligned box, closed on every side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    pub min: Vec3,
    pub max: Vec3,
}

impl Aabb {
    /// Overlaps nothing, and leaves a union unchanged.
    pub const EMPTY: Self = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };
    pub const EVERYTHING: Self = Self { min: Vec3::NEG_INFINITY, max: Vec3::INFINITY };

    #[inline]
    pub fn around(centre: Vec3, half: Vec3) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    #[inline]
    pub fn of_points(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |all, point| all.union(&Self { min: point, max: point }))
    }

    /// The box of `start + velocity·t + acceleration·t²/2` for `t` in `0..=duration`. That is finite, or the point
    /// still.
    #[inline(always)]
    pub fn of_parabola(start: Vec3, velocity: Vec3, acceleration: Vec3, duration: f64) -> Self {
        if duration == 0.0 || duration == f64::INFINITY {
            return Self { min: start, max: start };
        }
        let end = start + (velocity + acceleration * (0.5 * duration)) * duration;
        let mut all = Self { min: start.min(end), max: start.max(end) };
        let reverses = velocity * (velocity + acceleration * duration);
        for axis in 0..3 {
            if reverses[axis] < 0.0 {
                let apex = start[axis] - 0.5 * velocity[axis] * velocity[axis] / acceleration[axis];
                all.min[axis] = all.min[axis].min(apex);
                all.max[axis] = all.max[axis].max(apex);
            }
        }
        all
    }

    #[inline]
    pub fn centre(&self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    #[inline]
    pub fn size(&self) -> Vec3 {
        self.max - self.min
    }

    #[inline]
    pub fn union(&self, other: &Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline]
    pub fn padded(&self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        // Without short circuits: the outcome of each test is hard to predict.
        let axis = |i: usize| (self.min[i] <= other.max[i]) & (other.min[i] <= self.max[i]);
        axis(0) & axis(1) & axis(2)
    }

    #[inline]
    pub fn contains(&self, other: &Self) -> bool {
        (self.min.cmple(other.min) & other.max.cmple(self.max)).all()
    }

    /// With each coordinate multiplied by that of `scale`, which may be negative.
    #[inline]
    pub fn scaled(&self, scale: Vec3) -> Self {
        let (low, high, is_mirrored) = (self.min * scale, self.max * scale, scale.cmplt(Vec3::ZERO));
        Self { min: Vec3::select(is_mirrored, high, low), max: Vec3::select(is_mirrored, low, high) }
    }

    /// A box that holds every point which `scale` takes into this one, rounding included.
    #[inline]
    pub fn unscaled(&self, scale: Vec3) -> Self {
        let (Self { min, max }, rounding) = (self.scaled(scale.recip()), 4.0 * f64::EPSILON);
        Self { min: min - min.abs() * rounding, max: max + max.abs() * rounding }
    }

    /// A box that holds this finite one after it is moved by `pose`.
    #[inline]
    pub fn transformed(&self, pose: &Pose) -> Self {
        Self::around(pose.to_world(self.centre()), Mat3::from_quat(pose.rotation).abs() * (self.size() * 0.5))
    }
}
