//! The faces, edges and corners of a shape that a ball can run on, and how each bends its way.

use super::ball_triangle::nearest_on_triangle;
use crate::math::{Aabb, Vec3};
use crate::shape::{Core, Geometry, Piece, Shape, Sieve, Triangle};

/// How the places at which a ball touches a feature curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bend {
    Flat,
    /// They lie `radius` from a line, which goes on from the ball's place to these two `ends` along the unit `axis`.
    Line {
        axis: Vec3,
        radius: f64,
        ends: [f64; 2],
    },
    /// They lie `radius` from a point.
    Point {
        radius: f64,
    },
}

/// In the shape's frame.
#[derive(Clone, Copy, Debug)]
pub struct Feature {
    /// Towards the ball.
    pub normal: Vec3,
    /// From the surface to the ball's centre.
    pub distance: f64,
    pub bend: Bend,
    /// Of its triangle or piece.
    pub id: u32,
    pub material: u64,
}

/// Visits the nearest feature of each triangle, and of each round piece, that is within `reach` of a ball's `centre`.
/// The rims of cylinders and the surfaces of ellipsoids are none. A face or an edge counts up to `margin` past its end.
pub fn features(
    (shape, sieve): (&Shape, Sieve),
    centre: Vec3,
    [reach, margin]: [f64; 2],
    visit: &mut impl FnMut(Feature),
) {
    let region = Aabb::around(centre, Vec3::splat(reach));
    let mut offer =
        |found: Option<Feature>| found.filter(|found| found.distance <= reach).into_iter().for_each(&mut *visit);
    shape.triangles(&region, &mut |triangle| {
        if sieve.passes_triangle(shape, triangle.id) && !shape.is_behind(triangle.id, centre) {
            offer(of_triangle(triangle, centre, margin));
        }
    });
    if !shape.is_faceted() && !matches!(shape.geometry(), Geometry::Plane(_)) {
        shape.pieces(&region, &mut |piece| {
            offer(of_round(piece, centre, margin).filter(|_| sieve.passes(shape, piece.id, None)))
        });
    }
}

fn of_triangle(triangle: &Triangle, centre: Vec3, margin: f64) -> Option<Feature> {
    let (&Triangle { corners: [p, q, r], normal, id, material }, (point, is_flat)) =
        (triangle, nearest_on_triangle(triangle, centre, margin));
    if is_flat {
        let height = normal.dot(centre - p);
        return Some(Feature {
            normal: normal * height.signum(),
            distance: height.abs(),
            bend: Bend::Flat,
            id,
            material,
        });
    }
    let (normal, distance) = (centre - point).normalize_and_length();
    let lines = [[p, q], [q, r], [r, p]].map(|ends| line(ends, point, centre, margin));
    let bend = lines.into_iter().flatten().next().unwrap_or(Bend::Point { radius: distance });
    (distance > 0.0).then_some(Feature { normal, distance, bend, id, material })
}

/// The line of a segment, if the ball's `centre` is beside it and its nearest `point` is on it.
fn line([from, to]: [Vec3; 2], point: Vec3, centre: Vec3, margin: f64) -> Option<Bend> {
    let (axis, length) = (to - from).normalize_and_length();
    let (along, is_on) = (axis.dot(centre - from), (point - from).cross(axis).length() <= margin);
    let bend = Bend::Line { axis, radius: centre.distance(point), ends: [-along, length - along] };
    (is_on && (-margin..=length + margin).contains(&along)).then_some(bend)
}

fn of_round(&Piece { convex, pose, id, material }: &Piece, centre: Vec3, margin: f64) -> Option<Feature> {
    let (half, girth, has_caps) = match convex.core {
        Core::Point => (0.0, convex.radius, true),
        Core::Segment { half_height } => (half_height, convex.radius, true),
        Core::Cylinder { radius, half_height } => (half_height, radius, false),
        _ => return None,
    };
    let [from, point, to] =
        [-half, pose.to_local(centre).y.clamp(-half, half), half].map(|y| pose.to_world(Vec3::Y * y));
    let (normal, radius) = (centre - point).normalize_and_length();
    let side = (half > 0.0).then(|| line([from, to], point, centre, margin)).flatten();
    let bend = side.or(has_caps.then_some(Bend::Point { radius }))?;
    (radius > girth).then_some(Feature { normal, distance: radius - girth, bend, id, material })
}
