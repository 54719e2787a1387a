//! Ids, vectors and the other values that never grow.

use crate::math::{Mat3, Pose, Quat, Vec2, Vec3};

/// Zero for no, and anything else for yes. The library writes 0 or 1.
pub type CaromFlag = u32;

/// Names a material in one world and its copies.
pub type CaromMaterialId = u64;
/// Names a shape in one world and its copies.
pub type CaromShapeId = u64;
/// Names a body in one world and its copies.
pub type CaromBodyId = u64;
/// Names a joint in one world and its copies.
pub type CaromJointId = u64;
/// Names a soft field in one world and its copies.
pub type CaromFieldId = u64;
/// Names a vehicle in one world and its copies.
pub type CaromVehicleId = u64;
/// The id that names nothing.
pub const CAROM_NONE: u64 = 0;

/// A point or vector of a planar world.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct CaromVec2 {
    pub x: f64,
    pub y: f64,
}

/// A point or vector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct CaromVec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// A rotation; (0, 0, 0, 1) is none. Any length but zero is accepted, and is scaled to one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct CaromQuat {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub w: f64,
}

/// A matrix, as its three columns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct CaromMat3 {
    pub x: CaromVec3,
    pub y: CaromVec3,
    pub z: CaromVec3,
}

impl Default for CaromQuat {
    fn default() -> Self {
        Quat::IDENTITY.into()
    }
}

impl From<CaromVec2> for Vec2 {
    fn from(CaromVec2 { x, y }: CaromVec2) -> Self {
        Self::new(x, y)
    }
}

impl From<Vec2> for CaromVec2 {
    fn from(Vec2 { x, y }: Vec2) -> Self {
        Self { x, y }
    }
}

impl From<CaromVec2> for CaromVec3 {
    fn from(CaromVec2 { x, y }: CaromVec2) -> Self {
        Self { x, y, z: 0.0 }
    }
}

impl From<CaromVec3> for Vec3 {
    fn from(CaromVec3 { x, y, z }: CaromVec3) -> Self {
        Self::new(x, y, z)
    }
}

impl From<Vec3> for CaromVec3 {
    fn from(Vec3 { x, y, z }: Vec3) -> Self {
        Self { x, y, z }
    }
}

impl From<CaromQuat> for Quat {
    fn from(CaromQuat { x, y, z, w }: CaromQuat) -> Self {
        Self::from_xyzw(x, y, z, w)
    }
}

impl From<Quat> for CaromQuat {
    fn from(Quat { x, y, z, w }: Quat) -> Self {
        Self { x, y, z, w }
    }
}

impl From<CaromMat3> for Mat3 {
    fn from(CaromMat3 { x, y, z }: CaromMat3) -> Self {
        Self::from_cols(x.into(), y.into(), z.into())
    }
}

impl From<Mat3> for CaromMat3 {
    fn from(matrix: Mat3) -> Self {
        Self { x: matrix.x_axis.into(), y: matrix.y_axis.into(), z: matrix.z_axis.into() }
    }
}

pub(super) fn pose(position: CaromVec3, rotation: CaromQuat) -> Pose {
    Pose { position: position.into(), rotation: rotation.into() }
}
