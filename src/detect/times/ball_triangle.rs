//! A ball against one two-sided triangle: its face, its edges and its corners.

use crate::detect::Approach;
use crate::detect::convex::nearest::on_triangle_rim;
use crate::math::{Aabb, Vec3, roots};
use crate::shape::Triangle;

/// One side of a triangle.
struct Edge {
    from: Vec3,
    /// Unit, towards its other end.
    along: Vec3,
    length: f64,
    /// Unit, in the triangle's plane.
    inward: Vec3,
}

fn edges(triangle: &Triangle) -> [Edge; 3] {
    let [a, b, c] = triangle.corners;
    let up = if (b - a).cross(c - a).dot(triangle.normal) < 0.0 { -triangle.normal } else { triangle.normal };
    [(a, b), (b, c), (c, a)].map(|(from, to)| {
        let length = from.distance(to);
        let along = (to - from) / length;
        Edge { from, along, length, inward: up.cross(along) }
    })
}

/// Whether `point` lies over the face, or within `margin` of doing so.
fn is_over(edges: &[Edge; 3], point: Vec3, margin: f64) -> bool {
    // The second test keeps the margin from reaching far beyond a sharp corner.
    let longest = edges.iter().fold(&edges[0], |best, edge| if edge.length > best.length { edge } else { best });
    edges.iter().all(|edge| edge.inward.dot(point - edge.from) >= -margin)
        && (-margin..=longest.length + margin).contains(&longest.along.dot(point - longest.from))
}

/// The triangle's nearest point to `centre`, and whether that lies on the face (to within `margin`) rather than the rim.
pub fn nearest_on_triangle(triangle: &Triangle, centre: Vec3, margin: f64) -> (Vec3, bool) {
    let edges = edges(triangle);
    if is_over(&edges, centre, margin) {
        return (centre - triangle.normal * triangle.normal.dot(centre - triangle.corners[0]), true);
    }
    (on_triangle_rim(centre, triangle.corners), false)
}

impl Approach {
    /// When a ball of `radius` first touches the triangle while closing.
    pub fn reaches_triangle(&self, triangle: &Triangle, radius: f64, horizon: f64, tolerance: f64) -> Option<f64> {
        let local = self.seen_from(triangle.corners[0]);
        let heights = local.map(|v| Vec3::X * triangle.normal.dot(v));
        let range = Aabb::of_parabola(heights.position, heights.velocity, heights.acceleration, horizon);
        if range.min.x >= radius - tolerance || range.max.x <= tolerance - radius {
            return None;
        }
        let edges = edges(triangle);
        let beyond = |edge: &Edge| {
            let depths = self.seen_from(edge.from).map(|v| Vec3::X * edge.inward.dot(v));
            Aabb::of_parabola(depths.position, depths.velocity, depths.acceleration, horizon).max.x
                < -radius - tolerance
        };
        if edges.iter().any(beyond) {
            return None;
        }
        let mut first: Option<f64> = None;
        let mut note = |time: Option<f64>| {
            if let Some(time) = time.filter(|&time| first.is_none_or(|first| time < first)) {
                first = Some(time);
            }
        };
        for side in [triangle.normal, -triangle.normal] {
            let on_face = |t: f64| side.dot(local.at(t)) > 0.0 && is_over(&edges, self.at(t), tolerance);
            note(roots::first_fall(&local.height(side, radius), horizon, tolerance, on_face));
        }
        for (index, edge) in edges.iter().enumerate() {
            let seen = self.seen_from(edge.from);
            let beside = |t: f64| {
                let centre = seen.at(t);
                (-tolerance..=edge.length + tolerance).contains(&edge.along.dot(centre))
                    && edge.inward.dot(centre) <= tolerance
            };
            let across = seen.map(|v| v - edge.along * edge.along.dot(v));
            note(across.reaches_sphere_where(radius, horizon, tolerance, beside));
            let arriving = edges[(index + 2) % 3].along;
            let past = |t: f64| edge.along.dot(seen.at(t)) <= tolerance && arriving.dot(seen.at(t)) >= -tolerance;
            note(seen.reaches_sphere_where(radius, horizon, tolerance, past));
        }
        first
    }

    /// How long the centre stays over the triangle widened by `margin`, up to `horizon`. `None` if it is not over it.
    pub fn stays_over(&self, triangle: &Triangle, margin: f64, horizon: f64) -> Option<f64> {
        let edges = edges(triangle);
        is_over(&edges, self.position, margin).then(|| {
            let leaves = |edge: &Edge| self.seen_from(edge.from).reaches_plane(edge.inward, -margin, horizon, 0.0);
            edges.iter().filter_map(leaves).fold(horizon, f64::min)
        })
    }
}
