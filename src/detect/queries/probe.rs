//! What a query holds up to other shapes.

use crate::detect::convex::closest::closest;
use crate::detect::convex::parts::Placed;
use crate::detect::convex::parts::{self, Part};
use crate::detect::convex::separation::separation;
use crate::detect::convex::solid::Solid;
use crate::math::{Aabb, Pose, Vec3, tolerance};
use crate::shape::{Convex, Core, Shape, box_distance};

/// A shape in its place. A ball needs no [`Shape`], so that a query allocates nothing.
#[derive(Clone, Copy, Debug)]
pub enum Probe<'a> {
    /// A point if the radius is zero.
    Ball { centre: Vec3, radius: f64 },
    /// Any but a plane.
    Shape(Placed<'a>),
}

/// The place on a shape that a probe finds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    /// For a cast, how far the probe went. Otherwise their gap, which is negative where they overlap.
    pub distance: f64,
    pub point: Vec3,
    /// Out of the shape, towards the probe.
    pub normal: Vec3,
    pub piece: u32,
    pub material: u64,
}

impl Found {
    /// Keeps the nearer, and on a tie the lower piece, so that the order of a search does not show.
    #[inline]
    pub(super) fn keep_in(self, best: &mut Option<Self>) {
        if best.is_none_or(|best| (self.distance, self.piece) < (best.distance, best.piece)) {
            *best = Some(self);
        }
    }
}

impl<'a> Probe<'a> {
    pub fn of(placed: Placed<'a>) -> Self {
        match placed.shape.ball_radius() {
            Some(radius) => Self::Ball { centre: placed.pose.position, radius },
            None => Self::Shape(placed),
        }
    }

    #[inline]
    pub fn position(&self) -> Vec3 {
        match self {
            Self::Ball { centre, .. } => *centre,
            Self::Shape(placed) => placed.pose.position,
        }
    }

    /// The same probe with its origin at `position`.
    #[inline]
    pub fn at(&self, position: Vec3) -> Self {
        match *self {
            Self::Ball { radius, .. } => Self::Ball { centre: position, radius },
            Self::Shape(placed) => Self::Shape(Placed { pose: Pose { position, ..placed.pose }, ..placed }),
        }
    }

    #[inline]
    pub fn size(&self) -> f64 {
        match self {
            Self::Ball { radius, .. } if *radius > 0.0 => *radius,
            Self::Shape(placed) if placed.shape.size().is_finite() => placed.shape.size(),
            _ => tolerance::LEAST_SIZE,
        }
    }

    /// The gap within which it touches what is near it.
    #[inline]
    pub fn tolerance(&self) -> f64 {
        tolerance::touching(self.size(), self.position().abs().max_element())
    }

    /// A box that holds it, and whatever touches it.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        let bounds = match self {
            Self::Ball { centre, radius } => Aabb::around(*centre, Vec3::splat(*radius)),
            Self::Shape(placed) => placed.shape.bounds(&placed.pose),
        };
        bounds.padded(self.tolerance())
    }

    /// The target's nearest point, or that of its deepest overlap, if the gap is at most `within`.
    pub fn nearest(&self, target: &Placed, within: f64) -> Option<Found> {
        let (centre, radius) = match self {
            Self::Ball { centre, radius } => (target.pose.to_local(*centre), *radius),
            Self::Shape(placed) => {
                return separation(placed, target, within).map(|found| Found {
                    distance: found.gap,
                    point: found.on_b,
                    normal: -found.normal,
                    piece: found.pieces[1],
                    material: found.materials[1],
                });
            }
        };
        let convex = Convex { core: Core::Point, radius };
        let ball = Solid::new(&ball_part(&convex, target.shape), &Pose::at(centre));
        let near_ball = || box_distance(Aabb::around(centre, Vec3::splat(radius + self.tolerance())));
        let mut best = None::<Found>;
        parts::search(target.shape, within, near_ball, &mut |part| {
            if target.sieve.passes(target.shape, part.id, None)
                && let Some(found) = closest(&ball, &Solid::new(part, &Pose::IDENTITY), within)
            {
                let (point, normal) = (target.pose.to_world(found.on_b()), target.pose.rotation * -found.normal);
                Found { distance: found.gap, point, normal, piece: part.id, material: part.material }
                    .keep_in(&mut best);
            }
            best.map_or(within, |best| best.distance)
        });
        best
    }
}

/// A ball as a part, planar if `like` is.
#[inline]
pub(super) fn ball_part<'a>(convex: &'a Convex, like: &Shape) -> Part<'a> {
    Part { convex, pose: None, plane: None, planar: like.is_planar(), id: 0, material: 0 }
}
