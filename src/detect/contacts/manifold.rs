//! Where two shapes touch, as sets of points that share a normal.

use super::contact::{Limits, Pair};
use super::outline::NEAREST;
use super::seams::Seams;
use super::wedge;
use crate::detect::convex::closest::Closest;
use crate::detect::convex::cull::Heading;
use crate::detect::convex::parts::{self, Part, Placed};
use crate::detect::convex::sat::Axis;
use crate::detect::convex::solid::Solid;
use crate::math::{Pose, Vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ManifoldPoint {
    /// In the world, midway between the two surfaces.
    pub point: Vec3,
    /// Along the normal; negative where the shapes overlap.
    pub gap: f64,
    /// The same for as long as the same features make the point.
    pub id: u32,
}

impl Closest {
    #[inline]
    pub(super) fn point(&self) -> ManifoldPoint {
        ManifoldPoint { point: self.on_a + self.normal * (0.5 * self.gap), gap: self.gap, id: NEAREST }
    }
}

/// Up to four points of contact with one normal; in a planar world, up to two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Manifold {
    /// From a to b.
    pub normal: Vec3,
    pub points: [ManifoldPoint; 4],
    pub count: u8,
    /// For each shape, the triangle or part that touches.
    pub pieces: [u32; 2],
    /// Those pieces' material tags.
    pub materials: [u64; 2],
    /// Whether that shape touches with a flat face.
    pub flat: [bool; 2],
    /// If the points after the first are round a thin ellipsoid's brim, their height when it lies flat; otherwise zero.
    pub bulge: f64,
}

impl Manifold {
    /// From one to four points.
    #[inline]
    pub(in crate::detect) fn new(normal: Vec3, points: &[ManifoldPoint], flat: [bool; 2]) -> Self {
        let all = std::array::from_fn(|k| points.get(k).copied().unwrap_or_default());
        Self { normal, points: all, count: points.len() as u8, pieces: [0; 2], materials: [0; 2], flat, bulge: 0.0 }
    }

    #[inline]
    pub fn points(&self) -> &[ManifoldPoint] {
        &self.points[..self.count as usize]
    }

    /// The point with the least gap.
    #[inline]
    pub fn deepest(&self) -> &ManifoldPoint {
        self.points().iter().fold(&self.points[0], |best, point| if point.gap < best.gap { point } else { best })
    }

    #[inline]
    fn move_points(&mut self, to_world: impl Fn(Vec3) -> Vec3) {
        self.points[..self.count as usize].iter_mut().for_each(|p| p.point = to_world(p.point));
    }

    #[inline]
    fn flip(&mut self) {
        self.normal = -self.normal;
        self.pieces.reverse();
        self.materials.reverse();
        self.flat.reverse();
    }
}

/// The heading of `b` against `a`, and for two convex shapes the normal that they lately had. Both are in the world's
/// frame.
pub type Foresight = (Option<Heading>, Option<Vec3>);

/// Appends the manifolds of the points whose gap is at most `margin`.
///
/// The seams of a mesh or a compound give no normals of their own, and its pieces of one material that lie in one plane
/// share a manifold. On a near tie a face gives the normal; how near follows from the margin, so a tiny margin gives
/// exact normals.
pub fn manifolds(a: &Placed, b: &Placed, margin: f64, out: &mut Vec<Manifold>) {
    manifolds_ahead(a, b, margin, (None, None), out);
}

/// Likewise, but only of the pieces that come near on a heading. Two convex shapes
/// that have none get an axis that parts them, and all others the margin.
pub fn manifolds_ahead(a: &Placed, b: &Placed, margin: f64, ahead: Foresight, out: &mut Vec<Manifold>) -> Axis {
    let first = out.len();
    let clear = search(a, b, margin, ahead, &mut |manifold| out.push(*manifold));
    wedge::free([a, b], out, first);
    clear
}

#[inline]
pub(in crate::detect) fn each_manifold(a: &Placed, b: &Placed, margin: f64, visit: &mut impl FnMut(&Manifold)) {
    search(a, b, margin, (None, None), visit);
}

#[inline]
fn search(a: &Placed, b: &Placed, margin: f64, (heading, guess): Foresight, visit: &mut impl FnMut(&Manifold)) -> Axis {
    let swapped = parts::goes_second(a.shape, b.shape);
    let (a, b) = if swapped { (b, a) } else { (a, b) };
    let (unknown, sign) = (Axis::all_round(margin), if swapped { -1.0 } else { 1.0 });
    if parts::is_plane(a.shape) {
        return unknown;
    }
    let heading = heading.map(|heading| Heading { travel: heading.travel * sign, ..heading });
    let limits = Limits::new(margin, parts::pair_size(a.shape, b.shape));
    let mut emit = |manifold: &mut Manifold, part: &Part| {
        (manifold.pieces[0], manifold.materials[0]) = (part.id, part.material);
        if swapped {
            manifold.flip();
        }
        visit(manifold);
    };
    let near_b = || {
        let region = b.shape.bounds(&a.pose.relative(&b.pose)).padded(margin.max(0.0));
        move |bounds: &_| if region.overlaps(bounds) { 0.0 } else { f64::INFINITY }
    };
    if let Some(whole) = Part::whole(b.shape) {
        // Working from a's position keeps the digits of shapes that are far from the origin.
        let other = Solid::new(&whole, &Pose { position: b.pose.position - a.pose.position, ..b.pose });
        let mut against = |part: &Part| {
            if !a.meets(part.id, b, whole.id) {
                return unknown;
            }

            let solid = Solid::new(part, &Pose { position: Vec3::ZERO, ..a.pose });
            match &mut (Pair { solids: [&solid, &other], limits })
                .contact_ahead(heading, guess.map(|normal| normal * sign))
            {
                Ok(manifold) => {
                    manifold.move_points(|point| point + a.pose.position);
                    manifold.materials[1] = whole.material;
                    emit(manifold, part);
                    unknown
                }
                Err(axis) => Axis { normal: axis.normal * sign, ..*axis },
            }
        };
        if let Some(part) = Part::whole(a.shape) {
            return against(&part);
        }
        parts::search(a.shape, 0.0, near_b, &mut |part| {
            against(part);
            0.0
        });
        return unknown;
    }
    let pose = b.pose.relative(&a.pose);
    let heading =
        heading.map(|Heading { travel, near }| Heading { travel: b.pose.rotation.conjugate() * -travel, near });
    parts::search(a.shape, 0.0, near_b, &mut |part| {
        let solid = Solid::new(part, &pose);
        let seams = Seams::new(&solid, part.bounds(&pose), b.shape, limits, heading);
        seams.manifolds(|id| a.meets(part.id, b, id), &mut |manifold| {
            manifold.normal = b.pose.rotation * manifold.normal;
            manifold.move_points(|point| b.pose.to_world(point));
            emit(manifold, part);
        });
        0.0
    });
    unknown
}
