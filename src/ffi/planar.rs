//! Between the numbers of a planar world's caller and the engine's three dimensions.

use super::value::{CaromMat3, CaromQuat, CaromVec3};
use crate::error::{self, Error, Result};
use crate::math::{Mat3, Quat, Vec3};
use crate::world::World;

pub(super) fn check(world: &World) -> Result<()> {
    if world.def().planar { Ok(()) } else { Err(Error::invalid("world is not planar, so it takes no 2D call")) }
}

/// A spin or torque about z.
pub(super) fn axial(z: f64) -> CaromVec3 {
    CaromVec3 { x: 0.0, y: 0.0, z }
}

/// The tensor for a moment of inertia about z. The other axes are locked, so they take the same.
pub(super) fn tensor(inertia: f64) -> CaromMat3 {
    Mat3::from_diagonal(Vec3::splat(inertia)).into()
}

pub(super) fn rotation(angle: f64) -> Result<CaromQuat> {
    Ok(turn(error::bounded("angle", angle, f64::MAX)?).into())
}

/// Likewise, with no check.
pub(super) fn turn(angle: f64) -> Quat {
    let (z, w) = libm::sincos(0.5 * angle);
    Quat::from_xyzw(0.0, 0.0, z, w)
}

/// The turn about z, from −π to π.
#[inline]
pub(super) fn angle(rotation: Quat) -> f64 {
    let (sin, cos) = if rotation.w < 0.0 { (-rotation.z, -rotation.w) } else { (rotation.z, rotation.w) };
    2.0 * libm::atan2(sin, cos)
}
