//! The curvature of a mesh whose slight creases stand for a smooth surface.

use super::Mesh;
use crate::math::Vec3;

/// Angles are compared to within this, in rad, so that a mesh which was stored as floats is as smooth as it was meant.
const ROUNDING: f64 = 1e-4;

/// Which of a mesh's creases are smooth.
#[derive(Clone, Debug, Default)]
pub struct Smoothing {
    /// In rad. Zero if none is.
    pub angle: f64,
    /// By element, for the edge from each corner to the next, or for each end of a link: the angle by which its neighbour
    /// rises towards its normal, or zero if that is not smooth.
    bends: Vec<[f32; 3]>,
}

impl Smoothing {
    pub(super) fn new(mesh: &Mesh, angle: f64) -> Self {
        if angle == 0.0 {
            return Self::default();
        }
        let mut sides = Vec::new();
        for &id in mesh.bvh.items() {
            let corners = mesh.elements[id as usize].corners;
            for side in 0..if mesh.chain { 2 } else { 3 } {
                let (from, to) = (corners[side], corners[if mesh.chain { side } else { (side + 1) % 3 }]);
                sides.push(([from.min(to), from.max(to)], id, side));
            }
        }
        sides.sort_unstable();
        let mut smoothing = Self { angle, bends: vec![[0.0; 3]; mesh.elements.len()] };
        for crease in sides.chunk_by(|a, b| a.0 == b.0) {
            // Where more than two meet, none is the one that the surface goes on in.
            let &[(_, a, of_a), (_, b, of_b)] = crease else { continue };
            for [(id, side), (other, its_side)] in [[(a, of_a), (b, of_b)], [(b, of_b), (a, of_a)]] {
                let (ahead, onward) = (mesh.outward(id, side), -mesh.outward(other, its_side));
                let bend = libm::atan2(onward.dot(mesh.elements[id as usize].normal), onward.dot(ahead));
                smoothing.bends[id as usize][side] = if smoothing.spans(bend.abs()) { bend as f32 } else { 0.0 };
            }
        }
        smoothing
    }

    /// Whether a crease of this angle is smooth.
    #[inline]
    pub fn spans(&self, angle: f64) -> bool {
        self.angle > 0.0 && angle <= self.angle + ROUNDING
    }
}

impl Mesh {
    /// The unit vector in an element's plane that leaves it across a side.
    fn outward(&self, id: u32, side: usize) -> Vec3 {
        let corners = self.corners(id);
        if self.chain {
            return (corners[side] - corners[1 - side]).normalize();
        }
        (corners[(side + 1) % 3] - corners[side]).cross(self.elements[id as usize].normal).normalize()
    }

    /// The acceleration with which the smooth surface turns a ball that has this `velocity`, and whose centre lies along
    /// `normal` from a piece. It is negative on a hill. `None` if the ball is on a sharp edge, or the mesh is not smooth.
    ///
    /// Each crease's turn is spread over the pieces beside it, so on the way across them it sums to that turn.
    pub fn cradle(&self, id: u32, normal: Vec3, velocity: Vec3) -> Option<f64> {
        let (bends, own) = (self.smoothing.bends.get(id as usize)?, self.elements[id as usize].normal);
        let (bends, [p, q, r]) = (bends.map(|bend| f64::from(bend) * own.dot(normal).signum()), self.corners(id));
        if own.cross(normal).length() > ROUNDING - bends.into_iter().fold(0.0, f64::min) {
            return None;
        }
        if self.chain {
            return Some(0.5 * (bends[0] + bends[1]) * velocity.length_squared() / p.distance(q));
        }
        let across = |(edge, bend): (Vec3, f64)| {
            let speed = velocity.dot(own.cross(edge));
            bend * speed * speed / edge.length()
        };
        Some([q - p, r - q, p - r].into_iter().zip(bends).map(across).sum::<f64>() / (q - p).cross(r - p).length())
    }
}
