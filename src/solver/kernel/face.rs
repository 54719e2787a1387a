//! One manifold on its way into a lane.

use super::wide::Row;
use glam::Vec3 as Vec32;

/// One manifold, ready for a lane. Vectors are in the world's frame; loads are as in a patch.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub normal: Vec32,
    pub tangent: Vec32,
    /// From each body's centre to the middle of the manifold.
    pub levers: [Vec32; 2],
    pub shares: [f32; 2],
    pub count: u8,
    /// Each point's speed along the normal for a unit of spin about the tangent, and about normal × tangent.
    pub arms: [[f32; 4]; 2],
    pub gaps: [f32; 4],
    pub loads: [f32; 4],
    pub grip: Vec32,
    pub torque: Vec32,
    /// The limits of the friction, and of the torques against twisting and rolling, for a unit of normal force.
    pub limits: [f32; 3],
    pub push_speed: f32,
    /// What conveyors and kinematic bodies add to the relative velocity at the middle, and to the relative spin.
    pub drift: [Vec32; 2],
}

impl Face {
    pub const ROWS: usize = 6;
    /// The gap given to a point that a manifold does not have, in m. Nothing closes it in a substep.
    pub const NO_GAP: f32 = 1e18;

    #[inline]
    pub fn rows(&self) -> [Row; Self::ROWS] {
        let join = |a: [f32; 4], b: [f32; 4]| Row([a[0], a[1], a[2], a[3], b[0], b[1], b[2], b[3]]);
        let drifts = f32::from(u8::from(self.drift != [Vec32::ZERO; 2]));
        [
            Row::new(self.normal, self.shares[0], self.tangent, self.shares[1]),
            Row::new(self.levers[0], self.limits[0], self.levers[1], self.limits[1]),
            Row::new(self.grip, self.limits[2], self.torque, self.push_speed),
            Row::new(self.drift[0], f32::from(self.count), self.drift[1], drifts),
            join(self.arms[0], self.arms[1]),
            join(self.gaps, self.loads),
        ]
    }
}
