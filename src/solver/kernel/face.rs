//! One manifold on its way into a lane.

use super::wide::{Row, Wide3};
use crate::math::lanes::prefetch_at;
use fearless_simd::Simd;
use glam::Vec3 as Vec32;

/// The rows of a manifold that follow from its geometry. Vectors are in the world's frame; loads are as in a cached
/// manifold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Face {
    /// The normal, the count of points, and the two shares.
    pub axis: Row,
    /// From each body's centre to the middle of the manifold. Last, the points' root mean square distance from there.
    pub arms: Row,
    /// The points' gaps, and their loads.
    pub state: Row,
    /// Each point's speed along the normal for a unit of spin about the tangent, and about normal × tangent.
    pub spans: Row,
}

/// The rest of what a kernel needs to know of a manifold.
pub struct Grip {
    /// The warm start.
    pub friction: Vec32,
    pub torque: Vec32,
    /// The limits of the friction, and of the torques against twisting and rolling, for a unit of normal force.
    pub limits: [f32; 3],
    pub push_speed: f32,
    /// What conveyors and kinematic bodies add to the relative velocity at the middle, to the relative spin, and to
    /// that velocity's rate of change.
    pub drift: Option<[Vec32; 3]>,
}

impl Face {
    /// The most that a manifold has. The last three are left out unless they are needed.
    pub const ROWS: usize = 7;
    /// The gap given to a point that a manifold does not have, in m. Nothing closes it in a substep.
    pub const NO_GAP: f32 = 1e18;

    /// A unit vector square to a unit normal: the x axis, mirrored in the plane that swaps the normal with ∓z. In a
    /// `planar` world it is z × normal.
    #[inline(always)]
    pub fn tangent<S: Simd>(normal: Wide3<S>, planar: bool) -> Wide3<S> {
        let Wide3 { x, y, z } = normal;
        if planar {
            return Wide3::new(-y, x, z.like(0.0));
        }
        let pole = z + z.like(0.0).above(z).pick(z.like(-1.0), z.like(1.0));
        let scale = x / pole.max(-pole);
        Wide3::new(x.like(1.0) - x * scale, -y * scale, -pole * scale)
    }

    #[inline]
    pub fn shares(&self) -> [f32; 2] {
        [self.axis.0[4], self.axis.0[5]]
    }

    #[inline]
    pub fn spread(&self) -> f32 {
        self.arms.0[7]
    }

    /// From the middle to a point, given the face's `tangent`.
    #[inline]
    pub fn offset(&self, point: usize, tangent: Vec32) -> Vec32 {
        self.axis.low().cross(tangent) * self.spans.0[point] - tangent * self.spans.0[4 + point]
    }

    /// How far its farthest point is from the middle.
    #[inline]
    pub fn reach(&self) -> f32 {
        let squared = |k: usize| {
            if (k as f32) < self.axis.0[3] {
                self.spans.0[k] * self.spans.0[k] + self.spans.0[4 + k] * self.spans.0[4 + k]
            } else {
                0.0
            }
        };
        glam::Vec4::from_array([0, 1, 2, 3].map(squared)).max_element().sqrt()
    }

    /// The parts of a face that [`Self::append`] has written, and its drift of velocity and spin. The spread is lost.
    pub fn read(rows: &[Row]) -> (Self, Row) {
        let (drifts, has_spans) = (rows[0].0[6] != 0.0, rows[0].0[3] > 1.0);
        let face =
            Self { axis: rows[0], arms: rows[1], state: rows[3], spans: if has_spans { rows[4] } else { Row::ZERO } };
        (face, if drifts { rows[5] } else { Row::ZERO })
    }

    /// Appends the rows that [`super::Faces`] reads.
    #[inline(always)]
    pub fn append(&self, grip: &Grip, rows: &mut Vec<Row>) {
        let first = rows.len();
        prefetch_at(rows.as_ptr().wrapping_add(first + 3 * Self::ROWS).cast::<[Row; 5]>());
        let warm = Row::new(grip.friction, grip.limits[2], grip.torque, grip.push_speed);
        rows.extend_from_slice(&[self.axis, self.arms, warm, self.state, self.spans]);
        (rows[first + 1].0[3], rows[first + 1].0[7]) = (grip.limits[0], grip.limits[1]);
        if let Some([velocity, spin, acceleration]) = grip.drift {
            rows[first].0[6] = 1.0;
            rows.extend([Row::new(velocity, 0.0, spin, 0.0), Row::new(acceleration, 0.0, Vec32::ZERO, 0.0)]);
        } else {
            rows.truncate(first + 4 + usize::from(self.axis.0[3] > 1.0));
        }
    }
}
