//! The convex parts of any shape, planes included.

use crate::math::{Aabb, Pose, Vec3};
use crate::shape::{Convex, Core, Geometry, Piece, Plane, Shape, Sieve};

/// The core of a half-space.
static POINT: Convex = Convex { core: Core::Point, radius: 0.0 };

/// A shape at a pose in the world.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    pub shape: &'a Shape,
    pub pose: Pose,
    /// Which of its pieces the other shape meets. One of a pair's is enough.
    pub sieve: Sieve<'a>,
}

impl<'a> Placed<'a> {
    /// With all of its pieces.
    #[inline(always)]
    pub fn new(shape: &'a Shape, pose: Pose) -> Self {
        Self { shape, pose, sieve: Sieve::All }
    }

    /// Whether one of its pieces meets one of the `other`'s.
    #[inline(always)]
    pub(in crate::detect) fn meets(&self, own: u32, other: &Self, its: u32) -> bool {
        self.sieve.passes(self.shape, own, Some((other.shape, its)))
            && other.sieve.passes(other.shape, its, Some((self.shape, own)))
    }
}

/// A convex piece of a shape, or the half-space that a plane is.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Part<'a> {
    pub convex: &'a Convex,
    /// Its frame within the shape's, if they differ.
    pub pose: Option<Pose>,
    pub plane: Option<Vec3>,
    pub planar: bool,
    pub id: u32,
    pub material: u64,
}

impl<'a> Part<'a> {
    /// The one part of a convex solid or a plane.
    #[inline]
    pub fn whole(shape: &'a Shape) -> Option<Self> {
        let Geometry::Plane(Plane { normal, offset }) = shape.geometry() else {
            return shape.sole_piece().map(|piece| Self::of(shape, &piece));
        };
        let (pose, plane) = (Some(Pose::at(*normal * *offset)), Some(*normal));
        Some(Self { convex: &POINT, pose, plane, planar: shape.is_planar(), id: 0, material: 0 })
    }

    #[inline]
    pub fn of(shape: &Shape, piece: &Piece<'a>) -> Self {
        let pose = matches!(shape.geometry(), Geometry::Compound(_)).then_some(piece.pose);
        let (id, material) = (piece.id, piece.material);
        Self { convex: piece.convex, pose, plane: None, planar: shape.is_planar(), id, material }
    }

    /// The box of a bounded part when its shape is at `pose`.
    #[inline]
    pub fn bounds(&self, pose: &Pose) -> Aabb {
        self.convex.bounds(&self.pose.map_or(*pose, |own| pose.then(&own)))
    }

    /// The box of a bounded part in its shape's frame.
    #[inline]
    pub fn own_bounds(&self) -> Aabb {
        match &self.convex.core {
            Core::Triangle(facet) => Aabb::of_points(facet.corners),
            _ => self.bounds(&Pose::IDENTITY),
        }
    }

    /// How far the part reaches from a point of the shape's frame.
    #[inline]
    pub fn arm(&self, from: Vec3) -> f64 {
        match self.plane {
            Some(_) => f64::INFINITY,
            None => self.convex.radius_about(self.pose.map_or(from, |own| own.to_local(from))),
        }
    }
}

/// Calls `visit` with the part that has this id.
#[inline]
pub(in crate::detect) fn with_part<T>(shape: &Shape, id: u32, visit: impl FnOnce(&Part) -> T) -> T {
    let convex;
    let part = match shape.geometry() {
        Geometry::Mesh(mesh) => {
            convex = mesh.convex(id);
            Part::of(shape, &Piece { convex: &convex, pose: Pose::IDENTITY, id, material: mesh.material(id) })
        }
        Geometry::Compound(compound) => Part::of(shape, &compound.piece(id)),
        Geometry::Convex(_) | Geometry::Plane(_) => Part::whole(shape).expect("these shapes are one part"),
    };
    visit(&part)
}

/// As [`Shape::search`], over parts. The bound is made only for a shape that has several.
#[inline]
pub(in crate::detect) fn search<B: FnMut(&Aabb) -> f64>(
    shape: &Shape,
    limit: f64,
    bound: impl FnOnce() -> B,
    visit: &mut dyn FnMut(&Part) -> f64,
) {
    match Part::whole(shape) {
        Some(part) => _ = visit(&part),
        None => shape.search(limit, bound(), &mut |piece| visit(&Part::of(shape, piece))),
    }
}

/// Whether `a` should take the second place. That is for the shape with more to search, and always for a plane.
#[inline]
pub(in crate::detect) fn goes_second(a: &Shape, b: &Shape) -> bool {
    let rank = |shape: &Shape| match shape.geometry() {
        Geometry::Convex(_) => 0,
        Geometry::Compound(_) => u8::from(shape.has_pieces()),
        Geometry::Mesh(_) => 2,
        Geometry::Plane(_) => 3,
    };
    let is_larger = || a.radius_about(Vec3::ZERO) > b.radius_about(Vec3::ZERO);
    rank(a) > rank(b) || (rank(a) == rank(b) && rank(a) > 0 && is_larger())
}

#[inline]
pub(in crate::detect) fn is_plane(shape: &Shape) -> bool {
    matches!(shape.geometry(), Geometry::Plane(_))
}

/// The length that a pair's tolerances are shares of: the smaller size, or a stated one if both are surfaces.
#[inline]
pub(in crate::detect) fn pair_size(a: &Shape, b: &Shape) -> f64 {
    let size = a.size().min(b.size());
    if size.is_finite() { size } else { crate::math::tolerance::LEAST_SIZE }
}
