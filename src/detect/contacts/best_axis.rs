//! The best axis of two solids, found without building their manifold.

use super::contact::Pair;
use crate::detect::convex::closest::Closest;
use crate::detect::convex::solid::Face;
use crate::detect::convex::{nearest, sat};
use crate::math::Vec3;
use crate::shape::Core;

impl Pair<'_> {
    /// If b is a triangle of an unmoved mesh: its face towards a, and the gap on that face's normal.
    #[inline]
    pub fn triangle_axis(&self) -> Option<(Face, Closest)> {
        let [a, b] = self.solids;
        let Core::Triangle(facet) = b.core else { return None };
        let is_behind = (a.centre() - facet.corners[0]).dot(facet.normal) < 0.0;
        let outward = if is_behind { -facet.normal } else { facet.normal };
        let on_a = a.support(-outward) - outward * a.radius;
        let found = Closest { gap: (on_a - facet.corners[0]).dot(outward), normal: -outward, on_a };
        Some((Face { normal: outward, index: usize::from(is_behind) }, found))
    }

    /// Whether the result of [`Self::triangle_axis`] is the best axis. It is if a enters the face farther from its
    /// edges than it goes deep.
    #[inline]
    pub fn is_square_on(&self, found: &Closest) -> bool {
        let [a, b] = self.solids;
        let Core::Triangle(facet) = b.core else { return false };
        let is_inside = |point: Vec3| nearest::is_over(point, facet.corners, facet.normal, (-found.gap).max(0.0));
        let (lowest, core_gap) = (found.on_a - found.normal * a.radius, found.gap + a.radius);
        let entry = || lowest.lerp(a.centre(), core_gap / (a.centre() - lowest).dot(found.normal));
        is_inside(lowest) && (core_gap >= 0.0 || is_inside(entry()))
    }

    /// The best axis with its point on b, if its gap is within the margin. For solids that are apart the gap may be a
    /// lower bound.
    pub fn best_axis(&self) -> Option<Closest> {
        let ([a, b], margin) = (self.solids, self.limits.margin);
        let Some(axes) = sat::axes(a, b, margin) else { return self.closest().ok() };
        let sat::Axis { gap, normal } = Some(axes.best()).filter(|best| best.gap <= margin)?;
        let on_b = match gap {
            _ if gap == axes.faces[1].gap => a.support(normal) + normal * gap,
            _ if gap == axes.faces[0].gap => b.support(-normal),
            _ => nearest::of_segments(a.edge(normal)?.ends, b.edge(-normal)?.ends)[1],
        };
        Some(Closest { gap, normal, on_a: on_b - normal * gap })
    }
}
