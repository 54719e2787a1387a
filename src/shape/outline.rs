//! Splits a simple polygon into convex ones.
//!
//! A constrained Delaunay triangulation, which avoids slivers, loses every cut that no corner needs (Hertel and
//! Mehlhorn, 1983). That leaves at most two cuts for each reflex corner.

use super::Polygon;
use crate::error::{self, Error, Result};
use crate::limits::{MAX_PARTS, MAX_SIZE, MIN_SIZE};
use crate::math::{Aabb, Vec2, Vec3};
use spade::handles::FixedVertexHandle;
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

/// A point within this share of the extent of its neighbour, or of the way between its neighbours, is no corner.
const STRAIGHT: f64 = 1e-9;

type Triangles = ConstrainedDelaunayTriangulation<Point2<f64>>;

/// One way along an edge, with the inside to its left.
#[derive(Clone, Copy)]
struct Way {
    start: Vec3,
    previous: usize,
    next: usize,
    back: usize,
    cut: bool,
}

/// Checks a caller's outline and gives its convex pieces.
pub(super) fn pieces(points: &[Vec2]) -> Result<Vec<Polygon>> {
    error::count("the number of points", points.len(), MAX_PARTS)?;
    let points: Vec<_> = points.iter().map(|point| point.extend(0.0)).collect();
    super::build::check_points("points", points.iter().copied(), MAX_SIZE)?;
    if points.len() < 3 {
        return Err(Error::invalid(format!("a polygon needs at least 3 points, but has {}", points.len())));
    }
    let extent = Aabb::of_points(points.iter().copied()).size().max_element();
    let no_area = || Error::invalid(format!("a polygon needs area, but this one is under {MIN_SIZE:e} m wide"));
    let chord =
        points.iter().map(|&p| p - points[0]).fold(Vec3::ZERO, |a, b| if b.length() > a.length() { b } else { a });
    if points.iter().all(|&point| chord.cross(point - points[0]).z.abs() <= MIN_SIZE * chord.length()) {
        return Err(no_area());
    }
    let mut corners = corners(&points, STRAIGHT * extent);
    let area: f64 = corners.windows(2).map(|w| (w[0].1 - corners[0].1).cross(w[1].1 - corners[0].1).z / 2.0).sum();
    if area < 0.0 {
        corners.reverse();
    }
    let ways = triangulate(&corners)?;
    let pieces = merge(ways);
    let sound = |piece: &Polygon| piece.centre().is_finite() && piece.size() > 0.0;
    if area.abs() < 0.5 * MIN_SIZE * extent || !pieces.iter().all(sound) {
        return Err(no_area());
    }
    Ok(pieces)
}

/// The points, with their indices, that are neither repeats nor in the middle of a straight run.
fn corners(points: &[Vec3], tolerance: f64) -> Vec<(usize, Vec3)> {
    let spare = |a: Vec3, b: Vec3, c: Vec3| {
        b.distance(c) <= tolerance
            || ((b - a).dot(c - b) > 0.0 && (b - a).cross(c - a).z.abs() <= tolerance * a.distance(c))
    };
    let mut kept: Vec<(usize, Vec3)> = Vec::new();
    for (index, &point) in points.iter().enumerate() {
        match kept[..] {
            [.., (_, last)] if last.distance(point) <= tolerance => continue,
            [.., (_, a), (_, b)] if spare(a, b, point) => _ = kept.pop(),
            _ => {}
        }
        kept.push((index, point));
    }
    while let [(_, first), (_, second), .., (_, before), (_, last)] = kept[..] {
        if spare(before, last, first) {
            kept.pop();
        } else if spare(last, first, second) {
            kept.remove(0);
        } else {
            break;
        }
    }
    kept
}

/// The ways round the triangles inside an anticlockwise outline, or an error if it is not simple.
fn triangulate(corners: &[(usize, Vec3)]) -> Result<Vec<Option<Way>>> {
    let crossing =
        |index: usize| Error::invalid(format!("the polygon crosses itself, or touches itself, beside point {index}"));
    let mut triangles = Triangles::new();
    for (count, &(index, point)) in corners.iter().enumerate() {
        match triangles.insert(spade::mitigate_underflow(Point2::new(point.x, point.y))) {
            Ok(vertex) if vertex.index() == count => {}
            _ => return Err(crossing(index)),
        }
    }
    let mut waiting = Vec::new();
    let ends = |k: usize| [k, (k + 1) % corners.len()].map(FixedVertexHandle::from_index);
    for (k, &(index, _)) in corners.iter().enumerate() {
        let [from, to] = ends(k);
        // An edge that runs through a corner comes back in parts.
        if triangles.try_add_constraint(from, to).len() != 1 {
            return Err(crossing(index));
        }
    }
    for (k, &(index, _)) in corners.iter().enumerate() {
        let [from, to] = ends(k);
        waiting.push(triangles.get_edge_from_neighbors(from, to).ok_or_else(|| crossing(index))?);
    }
    let mut ways = vec![None; triangles.num_directed_edges()];
    while let Some(edge) = waiting.pop() {
        if ways[edge.index()].is_none() {
            let (start, cut) = (corners[edge.from().index()].1, !edge.is_constraint_edge());
            let (previous, next, back) = (edge.prev().index(), edge.next().index(), edge.rev().index());
            ways[edge.index()] = Some(Way { start, previous, next, back, cut });
            waiting.push(edge.next());
            waiting.extend(cut.then(|| edge.rev()));
        }
    }
    Ok(ways)
}

/// Removes the cuts that convexity does not need, the longest first, and walks round what is left.
fn merge(found: Vec<Option<Way>>) -> Vec<Polygon> {
    let mut open: Vec<_> = found.iter().map(Option::is_some).collect();
    let outside = Way { start: Vec3::ZERO, previous: 0, next: 0, back: 0, cut: false };
    let mut ways: Vec<_> = found.into_iter().map(|way| way.unwrap_or(outside)).collect();
    let mut cuts: Vec<_> = (0..ways.len()).filter(|&way| ways[way].cut && way < ways[way].back).collect();
    let length = |&way: &usize| ways[way].start.distance_squared(ways[ways[way].back].start);
    cuts.sort_by(|a, b| length(b).total_cmp(&length(a)));
    for cut in cuts {
        let (way, back) = (ways[cut], ways[ways[cut].back]);
        let joins = [(way.previous, back.next), (back.previous, way.next)];
        let convex = |&(arriving, leaving): &(usize, usize)| {
            let corner = ways[leaving].start;
            (corner - ways[arriving].start).cross(ways[ways[leaving].next].start - corner).z >= 0.0
        };
        if joins.iter().all(convex) {
            for (arriving, leaving) in joins {
                (ways[arriving].next, ways[leaving].previous) = (leaving, arriving);
            }
            (open[cut], open[way.back]) = (false, false);
        }
    }
    let mut pieces = Vec::new();
    for mut way in 0..ways.len() {
        let mut corners = Vec::new();
        while std::mem::take(&mut open[way]) {
            corners.push((ways[way].start, ways[way].cut));
            way = ways[way].next;
        }
        if !corners.is_empty() {
            pieces.push(Polygon::new(&corners));
        }
    }
    pieces
}
