//! The curvature of a mesh whose slight creases stand for a smooth surface.

use super::Mesh;
use crate::math::tolerance::SEAM_ANGLE;
use crate::math::{Mat3, Vec3};

/// Angles are compared to within this, in rad, so that a mesh which was stored as floats is as smooth as it was meant.
const ROUNDING: f64 = 1e-4;

/// Which of a mesh's creases are smooth.
#[derive(Clone, Debug, Default)]
pub struct Smoothing {
    /// In rad. Zero if none is.
    pub angle: f64,
    /// By element, for the edge from each corner to the next, or for each end of a link.
    borders: Vec<[Border; 3]>,
    /// By element, in 1/m: the matrix K for which vᵀKv is the acceleration of what follows the smooth surface at a
    /// velocity v.
    curvatures: Vec<Mat3>,
}

/// One side of an element.
#[derive(Clone, Copy, Debug, Default)]
pub struct Border {
    /// The unit normal, out of the element, of the plane that halves the crease. At a rim that stands square to the
    /// element.
    pub outward: Vec3,
    /// The element beyond, or [`Self::NONE`] unless the crease is smooth.
    pub next: u32,
    /// The angle by which that rises towards this one's normal.
    pub bend: f32,
}

impl Border {
    pub const NONE: u32 = u32::MAX;

    /// Whether the two elements are one surface to a ball.
    #[inline]
    pub fn is_level(&self) -> bool {
        f64::from(self.bend.abs()) < SEAM_ANGLE
    }
}

impl Smoothing {
    pub(super) fn new(mesh: &Mesh, angle: f64) -> Self {
        if angle == 0.0 {
            return Self::default();
        }
        let (mut sides, mut borders) =
            (Vec::new(), vec![[Border { next: Border::NONE, ..Border::default() }; 3]; mesh.id_count()]);
        for id in mesh.ids() {
            let corners = mesh.indices(id);
            for side in 0..mesh.sides() {
                borders[id as usize][side].outward = mesh.outward(id, side);
                let (from, to) = (corners[side], corners[if mesh.chain { side } else { (side + 1) % 3 }]);
                sides.push(([from.min(to), from.max(to)], id, side));
            }
        }
        sides.sort_unstable();
        let mut smoothing = Self { angle, borders, curvatures: vec![Mat3::ZERO; mesh.id_count()] };
        for crease in sides.chunk_by(|a, b| a.0 == b.0) {
            // Where more than two meet, none is the one that the surface goes on in.
            let &[(_, a, of_a), (_, b, of_b)] = crease else { continue };
            for [(id, side), (other, its_side)] in [[(a, of_a), (b, of_b)], [(b, of_b), (a, of_a)]] {
                let (ahead, onward) = (mesh.outward(id, side), -mesh.outward(other, its_side));
                let bend = libm::atan2(onward.dot(mesh.plane(id).1), onward.dot(ahead));
                if smoothing.spans(bend.abs()) {
                    // Each crease's turn is spread over the elements beside it, so on the way across them it sums to
                    // that turn.
                    let across = ahead * (0.5 * bend / mesh.mean_width(id, side));
                    smoothing.curvatures[id as usize] +=
                        Mat3::from_cols(across * ahead.x, across * ahead.y, across * ahead.z);
                    smoothing.borders[id as usize][side] =
                        Border { outward: (ahead + onward).normalize(), next: other, bend: bend as f32 };
                }
            }
        }
        if !mesh.chain {
            smoothing.share_in_quads(mesh);
        }
        smoothing
    }

    /// Gives the two halves of each flat quad one curvature, so that a ball crosses its diagonal on one path.
    fn share_in_quads(&mut self, mesh: &Mesh) {
        let mate = |id: u32| {
            let (corners, borders) = (mesh.corners(id), &self.borders[id as usize]);
            let length = |&side: &usize| corners[side].distance_squared(corners[(side + 1) % 3]);
            let level = (0..3).filter(|&side| borders[side].next != Border::NONE && borders[side].is_level());
            level.max_by(|a, b| length(a).total_cmp(&length(b))).map(|side| borders[side].next)
        };
        for id in mesh.ids() {
            let Some(other) = mate(id).filter(|&other| other > id && mate(other) == Some(id)) else { continue };
            let [own, its] = [id, other].map(|id| mesh.corners(id)).map(|[p, q, r]| (q - p).cross(r - p).length());
            let sign = mesh.plane(id).1.dot(mesh.plane(other).1).signum();
            let mean =
                (self.curvatures[id as usize] * own + self.curvatures[other as usize] * (sign * its)) / (own + its);
            (self.curvatures[id as usize], self.curvatures[other as usize]) = (mean, mean * sign);
        }
    }

    /// Whether a crease of this angle is smooth.
    #[inline]
    pub fn spans(&self, angle: f64) -> bool {
        self.angle > 0.0 && angle <= self.angle + ROUNDING
    }
}

impl Mesh {
    #[inline]
    fn sides(&self) -> usize {
        if self.chain { 2 } else { 3 }
    }

    /// How far an element reaches from a side, on average.
    fn mean_width(&self, id: u32, side: usize) -> f64 {
        let corners = self.corners(id);
        if self.chain {
            return corners[0].distance(corners[1]);
        }
        0.5 * self.outward(id, side).dot(corners[side] - corners[(side + 2) % 3])
    }

    /// Whether this is the id of an element, and the mesh is smooth.
    #[inline]
    pub fn has_borders(&self, id: u32) -> bool {
        (id as usize) < self.smoothing.borders.len()
    }

    /// The sides of an element that has them, each with a point on it.
    #[inline]
    pub fn borders(&self, id: u32) -> impl Iterator<Item = (Vec3, &Border)> {
        self.corners(id).into_iter().zip(&self.smoothing.borders[id as usize][..self.sides()])
    }

    /// A corner of an element, and its normal.
    #[inline]
    pub fn plane(&self, id: u32) -> (Vec3, Vec3) {
        let facet = self.facet(id);
        (facet.corners[0], facet.normal)
    }

    /// The unit vector in an element's plane that leaves it across a side.
    fn outward(&self, id: u32, side: usize) -> Vec3 {
        let corners = self.corners(id);
        if self.chain {
            return (corners[side] - corners[1 - side]).normalize();
        }
        (corners[(side + 1) % 3] - corners[side]).cross(self.plane(id).1).normalize()
    }

    /// The acceleration with which the smooth surface turns a ball that has this `velocity`, and whose centre lies
    /// along
    /// `normal` from an element. It is negative on a hill.
    #[inline]
    pub fn bend_load(&self, id: u32, normal: Vec3, velocity: Vec3) -> f64 {
        velocity.dot(self.smoothing.curvatures[id as usize] * velocity) * self.plane(id).1.dot(normal).signum()
    }

    /// The same, or `None` if the ball is on a sharp edge, or the mesh is not smooth.
    pub fn cradle(&self, id: u32, normal: Vec3, velocity: Vec3) -> Option<f64> {
        let (borders, own) = (self.smoothing.borders.get(id as usize)?, self.plane(id).1);
        let ridge = borders.iter().map(|border| -f64::from(border.bend) * own.dot(normal).signum()).fold(0.0, f64::max);
        (own.cross(normal).length() <= ROUNDING + ridge).then(|| self.bend_load(id, normal, velocity))
    }
}
