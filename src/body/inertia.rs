//! How hard a body is to move and to turn.

use super::{Locks, State};
use crate::math::{Mat3, Quat, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Inertia {
    /// In 1/kg. Zero for static and kinematic bodies.
    pub inverse_mass: f64,
    pub locks: Locks,
    /// Whether the tensor is the same about every axis.
    pub isotropic: bool,
    /// Inverse of the tensor about the centre of mass, in the body's frame. Zero for what cannot be turned.
    pub inverse_tensor: Mat3,
    /// The centre of mass in the body's frame, in m.
    pub centre: Vec3,
}

impl Inertia {
    pub const IMMOVABLE: Self =
        Self { inverse_mass: 0.0, locks: Locks(0), isotropic: true, inverse_tensor: Mat3::ZERO, centre: Vec3::ZERO };

    /// Zero for static and kinematic bodies.
    #[inline]
    pub fn mass(&self) -> f64 {
        if self.inverse_mass == 0.0 { 0.0 } else { 1.0 / self.inverse_mass }
    }

    /// The change of velocity along each world axis for a unit of impulse along it.
    #[inline]
    pub fn linear(&self) -> Vec3 {
        self.locks.linear() * self.inverse_mass
    }

    /// Whether its spin changes when nothing acts on it.
    #[inline]
    pub fn wobbles(&self) -> bool {
        !self.isotropic && self.locks.angular() == Vec3::ONE
    }

    /// The change of spin for a unit of angular impulse, in the world's frame.
    #[inline]
    pub fn angular(&self, rotation: Quat) -> Mat3 {
        if self.isotropic {
            return Mat3::from_diagonal(self.locks.angular() * self.inverse_tensor.x_axis.x);
        }
        let frame = Mat3::from_quat(rotation);
        let free = frame * self.inverse_tensor * frame.transpose();
        if self.locks.angular() == Vec3::ONE { free } else { self.locked(free) }
    }

    /// The change of speed along a unit `way` for a unit of impulse along it, at the end of an `arm` from the centre.
    pub fn ease(&self, rotation: Quat, arm: Vec3, way: Vec3) -> f64 {
        let lever = arm.cross(way);
        way.dot(self.linear() * way) + lever.dot(self.angular(rotation) * lever)
    }

    /// Eliminates each locked axis, as a bearing that takes any torque about it would.
    fn locked(&self, mut inverse: Mat3) -> Mat3 {
        let open = self.locks.angular();
        for axis in (0..3).filter(|&axis| open[axis] == 0.0) {
            let column = inverse.col(axis);
            let scaled = column / column[axis];
            inverse -= Mat3::from_cols(column * scaled.x, column * scaled.y, column * scaled.z);
        }
        Mat3::from_diagonal(open) * inverse * Mat3::from_diagonal(open)
    }

    /// The tensor in the body's frame. Zero for what cannot be turned.
    #[inline]
    pub fn tensor(&self) -> Mat3 {
        match self.inverse_tensor.x_axis.x {
            0.0 => Mat3::ZERO,
            inverse if self.isotropic => Mat3::from_diagonal(Vec3::splat(1.0 / inverse)),
            _ => self.inverse_tensor.inverse(),
        }
    }

    /// Whether no moment is more than the sum of the other two, to within a thousandth. That holds for every real body.
    pub fn is_physical(&self) -> bool {
        // The second moments of the mass, times some number, must be positive.
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = self.inverse_tensor * (1.0 / self.inverse_tensor.x_axis.x);
        let tensor = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
        let spread =
            Mat3::from_diagonal(Vec3::splat(0.5005 * (tensor.x_axis.x + tensor.y_axis.y + tensor.z_axis.z))) - tensor;
        spread.x_axis.x > 0.0 && spread.x_axis.cross(spread.y_axis).z > 0.0 && spread.determinant() > 0.0
    }

    /// About the centre of mass, in the world's frame.
    #[inline]
    pub fn angular_momentum(&self, rotation: Quat, spin: Vec3) -> Vec3 {
        if self.isotropic { self.tensor() * spin } else { rotation * (self.tensor() * (rotation.conjugate() * spin)) }
    }

    pub fn kinetic_energy(&self, state: &State) -> f64 {
        let turning = state.spin.dot(self.angular_momentum(state.rotation, state.spin));
        0.5 * (self.mass() * state.velocity.length_squared() + turning)
    }
}
