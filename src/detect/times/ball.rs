//! Exact impact times of a ball against a ball or a plane, under constant acceleration.

use crate::math::{Vec3, greater, lesser, roots};

/// A ball's centre as seen from what it may hit, from time zero.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub position: Vec3,
    pub velocity: Vec3,
    pub acceleration: Vec3,
}

impl Approach {
    #[inline]
    pub fn at(&self, t: f64) -> Vec3 {
        self.position + (self.velocity + self.acceleration * (0.5 * t)) * t
    }

    #[inline]
    pub fn map(&self, linear: impl Fn(Vec3) -> Vec3) -> Self {
        Self {
            position: linear(self.position),
            velocity: linear(self.velocity),
            acceleration: linear(self.acceleration),
        }
    }

    /// The same motion seen from `origin`.
    #[inline]
    pub fn seen_from(&self, origin: Vec3) -> Self {
        Self { position: self.position - origin, ..*self }
    }

    /// The height along `normal` above `level`, as a polynomial in time.
    #[inline]
    pub fn height(&self, normal: Vec3, level: f64) -> [f64; 5] {
        [normal.dot(self.position) - level, normal.dot(self.velocity), 0.5 * normal.dot(self.acceleration), 0.0, 0.0]
    }

    /// When it first comes within `radius` of the origin while closing. `tolerance` is the gap that counts as touching.
    #[inline]
    pub fn reaches_sphere(&self, radius: f64, horizon: f64, tolerance: f64) -> Option<f64> {
        self.reaches_sphere_where(radius, horizon, tolerance, |_| true)
    }

    #[inline]
    pub(in crate::detect) fn reaches_sphere_where(
        &self,
        radius: f64,
        horizon: f64,
        tolerance: f64,
        accept: impl Fn(f64) -> bool,
    ) -> Option<f64> {
        // The squared distance is rounded in proportion to its own size. From far off, first move up to where the
        // sphere could be reached at the soonest, so that the rounding is small beside the radius.
        const FAR: f64 = 256.0;
        const MAX_LEAPS: usize = 64;
        let (mut near, mut skipped) = (*self, 0.0);
        for _ in 0..MAX_LEAPS {
            if near.position.length_squared() <= (FAR * radius) * (FAR * radius) {
                break;
            }
            let distance = near.position.length();
            let level = distance / FAR + radius;
            let height = near.height(near.position / distance, level.min(0.5 * (distance + radius)));
            skipped += roots::first_fall(&height, horizon - skipped, 0.0, |_| true)?;
            near = Self { position: self.at(skipped), velocity: self.velocity + self.acceleration * skipped, ..*self };
        }
        let Self { position: p, velocity: v, acceleration: a } = near;
        let gap = [p.dot(p) - radius * radius, 2.0 * p.dot(v), p.dot(a) + v.dot(v), a.dot(v), 0.25 * a.dot(a)];
        let slack = radius * lesser(2.0 * tolerance, 0.5 * radius);
        roots::first_fall(&gap, greater(horizon - skipped, 0.0), slack, |t| accept(skipped + t)).map(|t| skipped + t)
    }

    /// When its height along `normal` first is at most `level` while falling.
    #[inline]
    pub fn reaches_plane(&self, normal: Vec3, level: f64, horizon: f64, tolerance: f64) -> Option<f64> {
        roots::first_fall(&self.height(normal, level), horizon, tolerance, |_| true)
    }
}
