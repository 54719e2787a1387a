//! Where segments and polygons in a plane meet. Which case holds is decided exactly, with no tolerance.

use crate::error::{self, Error, Result};
use crate::limits::MAX_COORDINATE;
use crate::math::Vec2;
use crate::shape::{Shape, ShapeDef};
use arrayvec::ArrayVec;

/// How two polygons lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    Apart,
    /// Their outlines cross or touch.
    Crossing,
    FirstInside,
    SecondInside,
}

/// What two segments share: nothing, a point, or the two ends of a stretch in the first one's direction.
pub fn intersect_segments(a: [Vec2; 2], b: [Vec2; 2]) -> Result<ArrayVec<Vec2, 2>> {
    for (name, end) in ["a_from", "a_to", "b_from", "b_to"].into_iter().zip(a.into_iter().chain(b)) {
        error::vector(name, end.extend(0.0), MAX_COORDINATE)?;
    }
    Ok(shared(a, b))
}

/// How two simple polygons lie, and the points that their outlines share, by rising x and then y.
pub fn intersect_polygons(a: &[Vec2], b: &[Vec2]) -> Result<(Overlap, Vec<Vec2>)> {
    for (name, points) in [("a", a), ("b", b)] {
        Shape::new(&ShapeDef::Polygon { points: points.to_vec() }, true)
            .map_err(|error| Error::new(error.kind, format!("{name}: {error}")))?;
    }
    let mut points: Vec<_> = sides(a).flat_map(|one| sides(b).flat_map(move |other| shared(one, other))).collect();
    // Adding zero makes the two zeros one.
    points.sort_unstable_by(|p, q| (p.x + 0.0).total_cmp(&(q.x + 0.0)).then(p.y.total_cmp(&q.y)));
    points.dedup();
    let overlap = match points.is_empty() {
        false => Overlap::Crossing,
        true if encloses(b, a[0]) => Overlap::FirstInside,
        true if encloses(a, b[0]) => Overlap::SecondInside,
        true => Overlap::Apart,
    };
    Ok((overlap, points))
}

fn sides(points: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> + '_ {
    (0..points.len()).map(|k| [points[k], points[(k + 1) % points.len()]])
}

/// Positive if `point` is to the left of the segment, and exactly zero if it is in line.
fn leftness([from, to]: [Vec2; 2], point: Vec2) -> f64 {
    let [from, to, point] = [from, to, point].map(|Vec2 { x, y }| robust::Coord { x, y });
    robust::orient2d(from, to, point)
}

fn shared(a: [Vec2; 2], b: [Vec2; 2]) -> ArrayVec<Vec2, 2> {
    let (low, high) = (a[0].min(a[1]).max(b[0].min(b[1])), a[0].max(a[1]).min(b[0].max(b[1])));
    let mut points = ArrayVec::new();
    if low.cmpgt(high).any() {
        return points;
    }
    let (of_a, of_b) = (a.map(|end| leftness(b, end)), b.map(|end| leftness(a, end)));
    let straddles = |[from, to]: [f64; 2]| from.min(to) < 0.0 && from.max(to) > 0.0;
    if straddles(of_a) && straddles(of_b) {
        points.push((a[0] + (a[1] - a[0]) * (of_a[0] / (of_a[0] - of_a[1]))).clamp(low, high));
        return points;
    }
    // Otherwise what they share starts and stops at an end of one of them.
    for (end, side) in a.into_iter().zip(of_a).chain(b.into_iter().zip(of_b)) {
        if side == 0.0 && end.clamp(low, high) == end && !points.contains(&end) && !points.is_full() {
            points.push(end);
        }
    }
    if points.is_full() && (points[1] - points[0]).dot(a[1] - a[0]) < 0.0 {
        points.reverse();
    }
    points
}

/// Whether a point that is not on the outline is inside it: a ray along x then crosses an odd number of sides.
fn encloses(polygon: &[Vec2], point: Vec2) -> bool {
    let crosses = |&[from, to]: &[Vec2; 2]| {
        (from.y > point.y) != (to.y > point.y) && (leftness([from, to], point) > 0.0) == (to.y > from.y)
    };
    sides(polygon).filter(crosses).count() % 2 == 1
}
