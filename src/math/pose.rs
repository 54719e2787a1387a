//! Rigid placements, and rotations as vectors.

use super::{Quat, Vec3};

/// Where a shape's own frame lies in another frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub position: Vec3,
    pub rotation: Quat,
}

impl Pose {
    pub const IDENTITY: Self = Self::at(Vec3::ZERO);

    #[inline]
    pub const fn at(position: Vec3) -> Self {
        Self { position, rotation: Quat::IDENTITY }
    }

    #[inline]
    pub fn to_world(&self, local: Vec3) -> Vec3 {
        self.position + self.rotation * local
    }

    #[inline]
    pub fn to_local(&self, world: Vec3) -> Vec3 {
        self.rotation.conjugate() * (world - self.position)
    }

    /// The pose in the outer frame of `inner`, which is given in this frame.
    #[inline]
    pub fn then(&self, inner: &Self) -> Self {
        Self { position: self.to_world(inner.position), rotation: self.rotation * inner.rotation }
    }

    /// `other` as seen from this frame.
    #[inline]
    pub fn relative(&self, other: &Self) -> Self {
        Self { position: self.to_local(other.position), rotation: self.rotation.conjugate() * other.rotation }
    }

    #[inline]
    pub fn inverse(&self) -> Self {
        self.relative(&Self::IDENTITY)
    }
}

/// The rotation about `angle` by its length in radians.
#[inline]
pub fn turn(angle: Vec3) -> Quat {
    // With x the half angle, the quaternion is (angle/2 · sin x / x, cos x). Up to x = 1, nine terms of each series
    // in x² are exact to rounding, and need no square root.
    let x2 = 0.25 * angle.length_squared();
    let (sinc, cos) = if x2 <= 1.0 {
        const SINC: [f64; 9] = series(1.0);
        const COS: [f64; 9] = series(0.0);
        let (x4, x8) = (x2 * x2, (x2 * x2) * (x2 * x2));
        let sum = |c: &[f64; 9]| {
            let low = (c[0] + c[1] * x2) + (c[2] + c[3] * x2) * x4;
            low + ((c[4] + c[5] * x2) + (c[6] + c[7] * x2) * x4 + c[8] * x8) * x8
        };
        (sum(&SINC), sum(&COS))
    } else {
        let x = x2.sqrt();
        let (sin, cos) = libm::sincos(x);
        (sin / x, cos)
    };
    let axis = angle * (0.5 * sinc);
    Quat::from_xyzw(axis.x, axis.y, axis.z, cos)
}

/// The coefficients (−1)ᵏ / (2k + offset)!.
const fn series(offset: f64) -> [f64; 9] {
    let mut terms = [1.0; 9];
    let mut k = 1;
    while k < terms.len() {
        let n = 2.0 * k as f64 + offset;
        terms[k] = -terms[k - 1] / (n * (n - 1.0));
        k += 1;
    }
    terms
}

/// The shortest angle vector for which `turn(angle) * from` is the rotation `to`.
#[inline]
pub fn turn_between(from: Quat, to: Quat) -> Vec3 {
    let change = to * from.conjugate();
    let (axis, cos) = if change.w < 0.0 { (-change.xyz(), -change.w) } else { (change.xyz(), change.w) };
    let sin = axis.length();
    if sin == 0.0 { Vec3::ZERO } else { axis * (2.0 * libm::atan2(sin, cos) / sin) }
}
