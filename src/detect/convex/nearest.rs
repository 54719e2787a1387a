//! Nearest points of segments, triangles and boxes, in closed form.

use crate::math::Vec3;
use crate::shape::Facet;

#[inline]
pub(in crate::detect) fn on_segment(point: Vec3, [from, to]: [Vec3; 2]) -> Vec3 {
    let edge = to - from;
    from + edge * share((point - from).dot(edge), edge.length_squared())
}

/// `part / whole` kept within 0 and 1; 0 if both are zero.
#[inline]
fn share(part: f64, whole: f64) -> f64 {
    match part {
        _ if part <= 0.0 => 0.0,
        _ if part >= whole => 1.0,
        _ => part / whole,
    }
}

/// The nearest points, on the first segment and on the second.
#[inline]
pub(in crate::detect) fn of_segments(first: [Vec3; 2], second: [Vec3; 2]) -> [Vec3; 2] {
    let (u, v) = (first[1] - first[0], second[1] - second[0]);
    // The lines' nearest point, kept on the first segment; then each segment's answer to the other. The cross products
    // keep their digits for lines that are nearly parallel.
    let across = u.cross(v);
    let guess = first[0] + u * share((second[0] - first[0]).cross(v).dot(across), across.length_squared());
    let on_second = on_segment(guess, second);
    [on_segment(on_second, first), on_second]
}

#[inline]
pub(super) fn sides([p, q, r]: [Vec3; 3]) -> [[Vec3; 2]; 3] {
    [[p, q], [q, r], [r, p]]
}

#[inline]
fn shorter(x: [Vec3; 2], y: [Vec3; 2]) -> [Vec3; 2] {
    if y[0].distance_squared(y[1]) < x[0].distance_squared(x[1]) { y } else { x }
}

/// Whether `point` lies straight above or below the triangle, and at least `inset` within its edges.
#[inline]
pub(in crate::detect) fn is_over(point: Vec3, corners: [Vec3; 3], normal: Vec3, inset: f64) -> bool {
    sides(corners).iter().all(|&[from, to]| {
        let within = (to - from).cross(point - from).dot(normal);
        within >= 0.0 && within * within >= inset * inset * from.distance_squared(to)
    })
}

#[inline]
pub(in crate::detect) fn on_triangle_rim(point: Vec3, corners: [Vec3; 3]) -> Vec3 {
    let [x, y, z] = sides(corners).map(|side| [point, on_segment(point, side)]);
    shorter(shorter(x, y), z)[1]
}

#[inline]
pub(in crate::detect) fn distance_to_triangle(point: Vec3, &Facet { corners, normal }: &Facet) -> f64 {
    if is_over(point, corners, normal, 0.0) {
        (point - corners[0]).dot(normal).abs()
    } else {
        on_triangle_rim(point, corners).distance(point)
    }
}

/// The nearest points of a segment and a triangle, or nothing if it passes through.
pub(in crate::detect) fn of_segment_and_triangle(
    ends: [Vec3; 2],
    corners: [Vec3; 3],
    normal: Vec3,
) -> Option<[Vec3; 2]> {
    let heights = ends.map(|end| (end - corners[0]).dot(normal));
    if heights[0] * heights[1] < 0.0 {
        let crossing = ends[0] + (ends[1] - ends[0]) * (heights[0] / (heights[0] - heights[1]));
        if is_over(crossing, corners, normal, 0.0) {
            return None;
        }
    }
    let feet = (0..2).filter(|&k| is_over(ends[k], corners, normal, 0.0));
    let feet = feet.map(|k| [ends[k], ends[k] - normal * heights[k]]);
    feet.chain(sides(corners).map(|side| of_segments(ends, side))).reduce(shorter)
}

/// The point of a segment that is nearest a box about the origin.
#[inline]
pub(in crate::detect) fn on_segment_by_box([from, to]: [Vec3; 2], half: Vec3) -> Vec3 {
    // The slope of the squared distance along the segment rises, and is linear between the box's six planes.
    let edge = to - from;
    let slope = |t: f64| {
        let point = from + edge * t;
        (point - point.clamp(-half, half)).dot(edge)
    };
    let (mut low, mut high) = ((0.0, slope(0.0)), (1.0, slope(1.0)));
    if low.1 >= 0.0 {
        return from;
    }
    if high.1 <= 0.0 {
        return to;
    }
    let crossings = [(-half - from) / edge, (half - from) / edge];
    for t in crossings.into_iter().flat_map(|times| times.to_array()) {
        if t > low.0 && t < high.0 {
            let at = slope(t);
            *(if at < 0.0 { &mut low } else { &mut high }) = (t, at);
        }
    }
    from + edge * (low.0 + (high.0 - low.0) * (low.1 / (low.1 - high.1)))
}
