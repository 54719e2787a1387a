//! The manifold of two convex solids.

use super::brim::Brim;
use super::manifold::{Manifold, ManifoldPoint};
use super::outline::{CAPACITY, Outline, meeting};
use super::reduce::reduce;
use crate::detect::convex::closest::{Closest, closest_or_bound};
use crate::detect::convex::cull::Heading;
use crate::detect::convex::nearest;
use crate::detect::convex::sat::{self, Axes, Axis};
use crate::detect::convex::solid::{Face, Solid};
use crate::math::Vec3;
use crate::math::tolerance::TOUCH;
use crate::shape::Core;
use arrayvec::ArrayVec;

/// The slack as a share of the margin, so that a caller who asks for exact contacts gets them.
const SLACK_OF_MARGIN: f64 = 0.1;
/// The most slack, as a share of the smaller size: above a stack's jitter, and well under what it may sink.
const MOST_SLACK: f64 = 0.005;
/// A face also wins if it loses by under this share of the gap, since far or deep contacts need no precision.
const SLACK_OF_GAP: f64 = 0.05;

/// An overlap is shallow up to this share of the smaller size.
const SHALLOW: f64 = 0.05;

/// A search has a curved shape's normal to a third of a milliradian once it has the gap to this share of the most
/// slack.
const CURVE_PRECISION: f64 = 1e-5;

/// Unit vectors with a squared distance under this differ by rounding alone.
pub(in crate::detect) const SAME_DIRECTION: f64 = 1e-18;
/// A face lies flat on another while their normals' squared distance is under this: a thousandth of a radian.
const LYING_FLAT: f64 = 1e-6;
/// And nearly so while it is under this: a twentieth of a radian.
const NEARLY_FLAT: f64 = 2.5e-3;
/// Edges cross at one point if the sine of their angle, seen along the normal, is over this.
const CROSSING: f64 = 0.5;

/// Set in the id of a point that is a corner of b.
const OF_B: u32 = 1 << 31;

pub(in crate::detect) type Points = ArrayVec<ManifoldPoint, { CAPACITY + 1 }>;

#[derive(Clone, Copy)]
pub(in crate::detect) struct Limits {
    /// The largest gap of a point.
    pub margin: f64,
    /// Lengths that differ by less than this are a tie.
    pub slack: f64,
    /// The smaller shape's size.
    pub size: f64,
}

impl Limits {
    #[inline]
    pub fn new(margin: f64, size: f64) -> Self {
        let slack = (SLACK_OF_MARGIN * margin).max(SLACK_OF_MARGIN * TOUCH * size).min(MOST_SLACK * size);
        Self { margin, slack, size }
    }

    /// To which a curved shape's gap is searched for, in m.
    #[inline]
    pub fn precision(&self) -> f64 {
        CURVE_PRECISION * self.slack
    }

    #[inline]
    pub fn tie(&self, gap: f64) -> f64 {
        self.slack + SLACK_OF_GAP * gap.abs()
    }
}

/// Two solids and what counts as their contact. Only the second may be a half-space.
pub(in crate::detect) struct Pair<'a> {
    pub solids: [&'a Solid<'a>; 2],
    pub limits: Limits,
}

impl Pair<'_> {
    /// The manifold, with its pieces and materials not yet filled in. Without one, an axis that parts the solids.
    #[inline]
    pub fn contact(&self) -> Result<Manifold, Axis> {
        self.contact_ahead(None, None)
    }

    /// Likewise, but there is none either if an axis parts them on all of the second's `heading`. `guess` is the normal
    /// that they lately had.
    pub fn contact_ahead(&self, heading: Option<Heading>, guess: Option<Vec3>) -> Result<Manifold, Axis> {
        let ([a, b], margin) = (self.solids, self.limits.margin);
        let is_clear = |axis: Axis| {
            axis.gap > margin || heading.is_some_and(|heading| heading.keeps_clear(axis.gap, -axis.normal))
        };
        let mut axes = sat::axes(a, b, margin);
        // An ellipsoid meets a face with its brim, and not with an outline.
        let has_outline = |solid: &Solid| solid.radius == 0.0 && solid.plane.is_none() && !solid.is_round();
        if let Some(guess) = guess.filter(|_| axes.is_none() && has_outline(a) && has_outline(b)) {
            // Those axes are sure to be the best only if the contact on them is shallow.
            axes = sat::axes_near(a, b, guess, margin)?.filter(|axes| axes.best().gap > -SHALLOW * self.limits.size);
        }
        if let Some(axes) = axes {
            if is_clear(axes.best()) {
                return Err(axes.best());
            }
            if let Some(contact) = self.by_axes(&axes) {
                return Ok(contact);
            }
        }
        let found = self.closest()?;
        if is_clear(found.axis()) {
            return Err(found.axis());
        }
        Ok(if a.is_round() || b.is_round() { self.with_brim(&found) } else { self.about(&found) })
    }

    /// The least gap, if it is within the margin, and otherwise an axis that parts them.
    #[inline]
    pub fn closest(&self) -> Result<Closest, Axis> {
        closest_or_bound(self.solids[0], self.solids[1], self.limits.margin, self.limits.precision())
    }

    /// The contact on the best separating axis. There is none if the nearest features lie off to one side of it.
    #[inline]
    fn by_axes(&self, axes: &Axes) -> Option<Manifold> {
        let ([a, b], best) = (self.solids, axes.best().gap);
        let tie = self.limits.tie(best);
        if let Some(side) = self.preferred(axes.faces.map(|axis| axis.gap), best) {
            let axis = axes.faces[side];
            let face = self.solids[side].face(facing(side, axis.normal))?;
            let mut points = Points::new();
            let flat = self.over_face(side, face, face.normal, &mut points);
            // A point that sinks in beside the face would be pushed out by the next, and so keep a rock rocking.
            let reaches = points.iter().any(|point| point.gap <= best + if best < 0.0 { tie } else { 2.0 * tie });
            return reaches.then(|| self.finish(axis.normal, &points, flat));
        }
        let normal = axes.edges.normal;
        let [on_a, on_b] = nearest::of_segments(a.edge(normal)?.ends, b.edge(-normal)?.ends);
        let found = Closest { gap: best, normal, on_a };
        let slack = self.limits.slack;
        (found.on_b().distance_squared(on_b) <= slack * slack).then(|| self.on_edges(&found))
    }

    /// Which side's face should give the normal, if either comes near the best gap. A tie goes to the larger solid,
    /// and always to a surface, since that is the steadier.
    #[inline]
    fn preferred(&self, gaps: [f64; 2], best: f64) -> Option<usize> {
        let [a, b] = self.solids;
        let is_surface = b.plane.is_some() || matches!(b.core, Core::Triangle(_) | Core::Link(_));
        let order = if is_surface || b.reach() > a.reach() { [1, 0] } else { [0, 1] };
        order.into_iter().find(|&side| gaps[side] >= best - self.limits.tie(best))
    }

    /// The nearest point of a round solid, and its brim if it lies on a flat face.
    #[inline]
    fn with_brim(&self, found: &Closest) -> Manifold {
        let (mut contact, margin) = (self.single(found), self.limits.margin);
        let side = usize::from(self.solids[0].is_round());
        let (ground, outward) = (self.solids[side], facing(side, found.normal));
        let mut brim = Brim::of(self.solids[1 - side], -outward, margin - found.gap);
        brim.lower_onto(ground, outward, margin, &mut contact);
        contact
    }

    /// The contact round the solids' nearest points.
    fn about(&self, found: &Closest) -> Manifold {
        let [a, b] = self.solids;
        let faces = [a.face(found.normal).filter(|_| b.plane.is_none()), b.face(-found.normal)];
        let gap_on = |face: Face, side: usize| {
            let normal = facing(side, face.normal);
            -a.height(normal) - b.height(-normal)
        };
        let gaps = [0, 1].map(|side| faces[side].map_or(f64::NEG_INFINITY, |face| gap_on(face, side)));
        let side = if b.plane.is_some() { Some(1) } else { self.preferred(gaps, found.gap) };
        match side.and_then(|side| Some((side, faces[side]?))) {
            Some((side, face)) => self.on_face(side, face, found),
            None => self.on_edges(found),
        }
    }

    fn on_face(&self, side: usize, face: Face, found: &Closest) -> Manifold {
        let mut points = Points::new();
        let flat = self.over_face(side, face, face.normal, &mut points);
        if points.is_empty() {
            return self.on_edges(found);
        }
        // Outlines only stand in for circles, and the nearest point may lie beside the face.
        if points.iter().all(|point| point.gap > found.gap + self.limits.slack) {
            points.push(found.point());
        }
        self.finish(facing(side, face.normal), &points, flat)
    }

    /// Adds the points of the other solid that lie over one side's face, measured along `outward`. Tells which sides
    /// touch with a flat face.
    #[inline]
    pub fn over_face(&self, side: usize, face: Face, outward: Vec3, points: &mut Points) -> [bool; 2] {
        let (owner, other, slack) = (self.solids[side], self.solids[1 - side], self.limits.slack);
        let (mut frame, mut outline) = (Outline::default(), Outline::default());
        frame.add_face(owner, face, face.normal, slack);
        let opposite = outline.add_facing(other, -outward, slack);
        outline.cut_to(&frame, outward, slack);
        let base = frame.0.first().map_or(owner.origin, |corner| corner.at);
        self.measure(side, &outline, (base, face.normal), outward, points);
        let mut flat = [other.radius == 0.0 && looks_along(opposite, -outward, LYING_FLAT); 2];
        flat[side] = owner.radius == 0.0;
        flat
    }

    /// Adds the corners of an outline whose gaps to a plane of the solid on `side`, along `outward`, are in the margin.
    #[inline]
    fn measure(
        &self,
        side: usize,
        outline: &Outline,
        (base, normal): (Vec3, Vec3),
        outward: Vec3,
        points: &mut Points,
    ) {
        let (own_radius, other_radius) = (self.solids[side].radius, self.solids[1 - side].radius);
        let (slant, mark) = (normal / normal.dot(outward), if side == 0 { OF_B } else { 0 });
        for corner in &outline.0 {
            let gap = (corner.at - base).dot(slant) - own_radius - other_radius;
            if gap <= self.limits.margin {
                let point = corner.at - outward * (other_radius + 0.5 * gap);
                points.push(ManifoldPoint { point, gap, id: corner.id | mark });
            }
        }
    }

    /// The points over a face that lies nearly square to the normal of two edges. With only the point where those
    /// cross, a flat body would seesaw between it and the next.
    fn near_face(&self, found: &Closest) -> Option<Manifold> {
        let (side, face) = [1, 0].into_iter().find_map(|side| {
            let outward = facing(side, found.normal);
            let face = self.solids[side].face(outward);
            Some((side, face.filter(|_| looks_along(face, outward, NEARLY_FLAT))?))
        })?;
        let mut points = Points::new();
        self.over_face(side, face, facing(side, found.normal), &mut points);
        let least = points.iter().map(|point| point.gap).reduce(f64::min)?;
        let agrees = (least - found.gap).abs() <= self.limits.tie(found.gap);
        (agrees && points.len() > 1).then(|| self.finish(found.normal, &points, [false; 2]))
    }

    /// Two points where straight edges lie along each other, and otherwise the nearest point.
    fn on_edges(&self, found: &Closest) -> Manifold {
        if let Some(contact) = self.near_face(found) {
            return contact;
        }
        let ([a, b], normal, slack) = (self.solids, found.normal, self.limits.slack);
        let mut contact = self.single(found);
        let (Some(of_a), Some(of_b)) = (a.edge(normal), b.edge(-normal)) else { return contact };
        contact.points[0].id = meeting(meeting(of_a.ids[0], of_a.ids[1]), meeting(of_b.ids[0], of_b.ids[1]));
        let edges = [of_a, of_b];
        let directions = edges.map(|edge| (edge.ends[1] - edge.ends[0]).normalize_or(normal));
        let side = usize::from(directions[1].dot(normal).abs() < directions[0].dot(normal).abs());
        let (outward, across) = (facing(side, normal), normal.cross(directions[side]));
        if across.length_squared() < 1.0 - LYING_FLAT || across.dot(directions[1 - side]).abs() > CROSSING {
            return contact;
        }
        let (mut frame, mut outline) = (Outline::default(), Outline::default());
        frame.add_edge(edges[side]);
        outline.add_edge(edges[1 - side]);
        outline.cut_to(&frame, outward, slack);
        // An end that lies x to one side of a surface of radius r has its gap wrong by x² / 2r.
        let base = edges[side].ends[0];
        let astray_squared = slack * (slack + 2.0 * (girth(a) + girth(b)));
        outline.0.retain(|end| (end.at - base).dot(across) * (end.at - base).dot(across) <= astray_squared);
        for end in &mut outline.0 {
            // The surfaces meet between the two lines, nearer the sharper one.
            let share = girth(self.solids[1 - side]) / (girth(a) + girth(b) + slack);
            end.at -= across * ((end.at - base).dot(across) * share);
        }
        let mut points = Points::new();
        self.measure(side, &outline, (base, outward.reject_from_normalized(directions[side])), outward, &mut points);
        if let [first, second] = points[..]
            && first.gap.min(second.gap) <= found.gap + slack
            && (first.point - second.point).dot(directions[side]).abs() > slack
        {
            contact = Manifold::new(normal, &points, contact.flat);
        }
        contact
    }

    #[inline]
    fn single(&self, found: &Closest) -> Manifold {
        let is_flat = |side: usize| {
            let (solid, outward) = (self.solids[side], facing(side, found.normal));
            solid.radius == 0.0 && looks_along(solid.face(outward), outward, SAME_DIRECTION)
        };
        Manifold::new(found.normal, &[found.point()], [is_flat(0), is_flat(1)])
    }

    #[inline]
    fn finish(&self, normal: Vec3, points: &[ManifoldPoint], flat: [bool; 2]) -> Manifold {
        if points.len() <= self.solids[0].most_points() {
            Manifold::new(normal, points, flat)
        } else {
            Manifold::new(normal, &reduce(points, normal, self.limits.slack, |_| 1.0), flat)
        }
    }
}

/// Turns a normal from a to b into one out of `side`, or back.
#[inline]
pub(in crate::detect) fn facing(side: usize, normal: Vec3) -> Vec3 {
    if side == 0 { normal } else { -normal }
}

#[inline]
pub(in crate::detect) fn looks_along(face: Option<Face>, direction: Vec3, distance_squared: f64) -> bool {
    face.is_some_and(|face| face.normal.distance_squared(direction) <= distance_squared)
}

/// The radius of the surface round a solid's straight edges.
fn girth(solid: &Solid) -> f64 {
    if let Core::Cylinder { radius, .. } = solid.core { *radius } else { solid.radius }
}
