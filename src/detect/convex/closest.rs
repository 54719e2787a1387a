//! The least gap between two convex solids.

use super::sat::{self, Axis};
use super::solid::Solid;
use super::{gjk, nearest};
use crate::math::Vec3;
use crate::shape::{Core, Facet};

/// The direction between two points is trusted if they are this share of their coordinates apart, which leaves it ten
/// digits.
const DISTINCT: f64 = 1e-6;

/// The axis on which two solids are farthest apart, or overlap least.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Closest {
    pub gap: f64,
    /// From a to b.
    pub normal: Vec3,
    pub on_a: Vec3,
}

impl Closest {
    #[inline]
    pub fn on_b(&self) -> Vec3 {
        self.on_a + self.normal * self.gap
    }

    #[inline]
    pub fn axis(&self) -> Axis {
        Axis { gap: self.gap, normal: self.normal }
    }

    #[inline]
    fn flipped(self) -> Self {
        Self { gap: self.gap, normal: -self.normal, on_a: self.on_b() }
    }

    /// From a result for the cores, the one for the whole solids.
    #[inline]
    pub fn rounded(self, a: &Solid, b: &Solid) -> Self {
        Self { gap: self.gap - a.radius - b.radius, on_a: self.on_a + self.normal * a.radius, ..self }
    }

    /// From the nearest points of cores that are apart, unless they are too close to give a direction. `reach` is
    /// how far the features that they came from extend.
    #[inline]
    fn between([on_a, on_b]: [Vec3; 2], reach: f64) -> Option<Self> {
        let gap = on_a.distance(on_b);
        (gap > DISTINCT * (on_a.abs().max_element() + reach)).then(|| Self { gap, normal: (on_b - on_a) / gap, on_a })
    }
}

/// The least gap, if it is at most `within`. Only `b` may be a half-space.
#[inline]
pub(in crate::detect) fn closest(a: &Solid, b: &Solid, within: f64) -> Option<Closest> {
    closest_or_bound(a, b, within, 0.0).ok()
}

/// Likewise, or else an axis whose gap is over `within`. `precision` is as for [`gjk::closest`].
#[inline]
pub(in crate::detect) fn closest_or_bound(a: &Solid, b: &Solid, within: f64, precision: f64) -> Result<Closest, Axis> {
    let found = by_formula(a, b).map_or_else(|| gjk::closest(a, b, within, precision), Ok)?;
    if found.gap <= within { Ok(found) } else { Err(found.axis()) }
}

/// The least gap, where it has a closed form.
#[inline]
fn by_formula(a: &Solid, b: &Solid) -> Option<Closest> {
    let cores = if let Some(outward) = b.plane {
        let on_a = a.support(-outward);
        Some(Closest { gap: (on_a - b.origin).dot(outward), normal: -outward, on_a })
    } else {
        match (a.core, b.core) {
            (Core::Point, _) => from_point(a.origin, b),
            (_, Core::Point) => from_point(b.origin, a).map(Closest::flipped),
            (Core::Segment { .. }, _) => from_segment(a, b),
            (_, Core::Segment { .. }) => from_segment(b, a).map(Closest::flipped),
            (_, Core::Triangle(_)) => over_triangle(a, b),
            (Core::Polygon(_), Core::Polygon(_)) => over_side(a, b),
            _ => over_larger_box(a, b),
        }
    };
    cores.map(|cores| cores.rounded(a, b))
}

/// A separating axis and its gap, if one comes cheaply. For solids that overlap it is the best.
#[inline]
pub(in crate::detect) fn quick_axis(a: &Solid, b: &Solid) -> Option<Axis> {
    let by_faces_and_edges = sat::axes(a, b, f64::INFINITY).map(|axes| axes.best());
    by_faces_and_edges.or_else(|| by_formula(a, b).map(|found| found.axis()))
}

#[inline]
pub(super) fn from_point(point: Vec3, solid: &Solid) -> Option<Closest> {
    let local = || solid.unturn(point - solid.origin);
    let (gap, outward) = match solid.core {
        Core::Point => return Closest::between([point, solid.origin], 0.0),
        Core::Segment { .. } | Core::Link(_) => {
            return Closest::between([point, nearest::on_segment(point, solid.spine()?)], solid.reach());
        }
        Core::Box { half, .. } => from_box(local(), *half),
        Core::Cylinder { radius, half_height } => {
            // Its section through the point is a rectangle.
            let local = local();
            let (radial, distance) = local.with_y(0.0).normalize_and_length();
            let half = Vec3::new(*radius, *half_height, f64::INFINITY);
            let (gap, outward) = from_box(Vec3::new(distance, local.y, 0.0), half);
            (gap, (radial * outward.x).with_y(outward.y))
        }
        Core::Polygon(polygon) => {
            // The side that the point is farthest beyond has the nearest point.
            let (local, mut best) = (local(), (f64::NEG_INFINITY, 0));
            for (at, side) in polygon.sides().iter().enumerate() {
                let beyond = (local - side.start).dot(side.normal);
                best = if beyond > best.0 { (beyond, at) } else { best };
            }
            let (gap, ends) = (best.0, polygon.ends(best.1));
            if gap <= 0.0 || is_beside(local, ends) {
                (gap, polygon.sides()[best.1].normal)
            } else {
                let found = Closest::between([nearest::on_segment(local, ends), local], solid.reach())?;
                (found.gap, found.normal)
            }
        }
        Core::Triangle(facet) => {
            let local = local();
            if nearest::is_over(local, facet.corners, facet.normal, 0.0) {
                let height = (local - facet.corners[0]).dot(facet.normal);
                (height.abs(), if height < 0.0 { -facet.normal } else { facet.normal })
            } else {
                let found = Closest::between([nearest::on_triangle_rim(local, facet.corners), local], solid.reach())?;
                (found.gap, found.normal)
            }
        }
        _ => return None,
    };
    Some(Closest { gap, normal: -(solid.basis * outward), on_a: point })
}

/// The gap of a core that is clear of a triangle's plane, if its lowest point is over the triangle.
#[inline]
fn over_triangle(solid: &Solid, triangle: &Solid) -> Option<Closest> {
    let Facet { corners, normal } = triangle.facet()?;
    let towards = normal * 1.0_f64.copysign((corners[0] - solid.centre()).dot(normal));
    let on_a = solid.support(towards);
    let gap = (corners[0] - on_a).dot(towards);
    (gap > 0.0 && nearest::is_over(on_a, corners, normal, 0.0)).then_some(Closest { gap, normal: towards, on_a })
}

/// Whether a point lies between the planes that stand square on the ends of a segment.
#[inline]
fn is_beside(point: Vec3, [from, to]: [Vec3; 2]) -> bool {
    (0.0..=from.distance_squared(to)).contains(&(point - from).dot(to - from))
}

/// The gap of two polygons, if a corner of one is its lowest point over the best side of the other.
fn over_side(a: &Solid, b: &Solid) -> Option<Closest> {
    let axes = sat::axes(a, b, f64::INFINITY)?;
    [(a, b, 1.0), (b, a, -1.0)].into_iter().zip(axes.faces).find_map(|((ground, other, sign), Axis { gap, normal })| {
        let lowest = (gap > 0.0 || gap == axes.best().gap).then(|| other.support(normal * -sign))?;
        let on_a = if sign > 0.0 { lowest - normal * gap } else { lowest };
        is_beside(lowest, ground.edge(normal * sign)?.ends).then_some(Closest { gap, normal, on_a })
    })
}

/// The gap of two cores, if the larger is a box and the other's lowest point lies over a face of it. A point that is
/// inside must be no nearer to any other face.
#[inline]
fn over_larger_box(a: &Solid, b: &Solid) -> Option<Closest> {
    let is_second = matches!(b.core, Core::Box { .. }) && b.reach() > a.reach();
    let (solid, ground) = if is_second { (a, b) } else { (b, a) };
    let &Core::Box { half, .. } = ground.core else { return None };
    let centre = ground.unturn(solid.centre() - ground.origin);
    let axis = (centre.abs() - half).max_position();
    let sign = 1.0_f64.copysign(centre[axis]);
    let towards = ground.basis.col(axis) * -sign;
    let on_a = solid.support(towards);
    let lowest = ground.unturn(on_a - ground.origin);
    let found = Closest { gap: lowest[axis] * sign - half[axis], normal: towards, on_a };
    let mut beyond = lowest.abs() - half;
    beyond[axis] = -half[axis];
    (beyond.max_element() <= found.gap.min(0.0)).then(|| if is_second { found } else { found.flipped() })
}

/// The signed distance of a point from a box about the origin, and the direction in which it grows.
#[inline]
fn from_box(point: Vec3, half: Vec3) -> (f64, Vec3) {
    let beyond = point - point.clamp(-half, half);
    let distance = beyond.length();
    if distance > 0.0 {
        return (distance, beyond / distance);
    }
    let gaps = point.abs() - half;
    let axis = gaps.max_position();
    (gaps[axis], Vec3::AXES[axis] * if point[axis] < 0.0 { -1.0 } else { 1.0 })
}

#[inline]
fn from_segment(segment: &Solid, solid: &Solid) -> Option<Closest> {
    let reach = segment.reach() + solid.reach();
    match solid.core {
        Core::Segment { .. } | Core::Link(_) => {
            Closest::between(nearest::of_segments(segment.spine()?, solid.spine()?), reach)
        }
        _ => {
            let found = Closest::between(of_segment_and_faces(segment.spine()?, solid)?, reach)?;
            Some(Closest { gap: found.gap, normal: solid.basis * found.normal, on_a: solid.place(found.on_a) })
        }
    }
}

/// The nearest points of a segment and a box or a triangle, in the frame of that.
#[inline]
fn of_segment_and_faces(ends: [Vec3; 2], solid: &Solid) -> Option<[Vec3; 2]> {
    let local = || ends.map(|end| solid.unturn(end - solid.origin));
    match solid.core {
        Core::Box { half, .. } => {
            let point = nearest::on_segment_by_box(local(), *half);
            Some([point, point.clamp(-*half, *half)])
        }
        Core::Triangle(facet) => nearest::of_segment_and_triangle(local(), facet.corners, facet.normal),
        _ => None,
    }
}

/// The nearest points of a segment and a box, a triangle, or the spine of another solid.
#[inline]
pub(super) fn of_segment(ends: [Vec3; 2], solid: &Solid) -> Option<[Vec3; 2]> {
    let with_faces = || Some(of_segment_and_faces(ends, solid)?.map(|point| solid.place(point)));
    solid.spine().map(|spine| nearest::of_segments(ends, spine)).or_else(with_faces)
}
