//! Separating axes for boxes, triangles and polygons, which have few enough to try them all.

use super::solid::Solid;
use crate::math::{Mat3, Vec3, greater, lesser};
use crate::shape::{Core, Facet, Polygon};
use arrayvec::ArrayVec;

/// Edges whose angle has a squared sine under this are parallel. Their cross product is noise, and the faces cover it.
const PARALLEL: f64 = 1e-12;

/// A normal within this cosine of a face's may have been on it: 6°.
const ON_FACE: f64 = 0.995;

/// Polygons with more sides than this are quicker by their support functions.
const FEW_SIDES: usize = 8;

/// The gap on one axis: a lower bound of the true gap.
#[derive(Clone, Copy)]
pub struct Axis {
    pub gap: f64,
    /// From a to b.
    pub normal: Vec3,
}

/// The best axis of each kind. For solids that overlap, the best of all gives the true gap.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Axes {
    /// Among a's faces, and among b's.
    pub faces: [Axis; 2],
    pub edges: Axis,
}

impl Axis {
    /// A gap that holds in every direction.
    #[inline]
    pub fn all_round(gap: f64) -> Self {
        Self { gap, normal: Vec3::ZERO }
    }

    const NONE: Self = Self { gap: f64::NEG_INFINITY, normal: Vec3::Y };

    #[inline]
    pub(super) fn better(self, other: Self) -> Self {
        if other.gap > self.gap { other } else { self }
    }

    /// The best of three axes, given each one's gap and on which side b lies.
    #[inline]
    fn of_basis(basis: &Mat3, gaps: Vec3, sides: Vec3) -> Self {
        let k = gaps.max_position();
        Self { gap: gaps[k], normal: if sides[k] < 0.0 { -basis.col(k) } else { basis.col(k) } }
    }

    /// Takes an axis that is not of unit length if it is better. The root is needed only then.
    #[inline]
    fn offer(&mut self, gap: f64, length_squared: f64, direction: impl FnOnce() -> Vec3) {
        if gap * gap.abs() > self.gap * self.gap.abs() * length_squared {
            let scale = length_squared.sqrt().recip();
            *self = Self { gap: gap * scale, normal: direction() * scale };
        }
    }
}

impl Axes {
    #[inline]
    pub fn best(&self) -> Axis {
        self.faces[0].better(self.faces[1]).better(self.edges)
    }
}

/// The best axes, if the pair is of a kind handled here. The search may stop at any whose gap exceeds `within`.
#[inline]
pub(in crate::detect) fn axes(a: &Solid, b: &Solid, within: f64) -> Option<Axes> {
    match (a.core, b.core) {
        (Core::Box { half: half_a, .. }, Core::Box { half: half_b, .. }) => Some(boxes(a, *half_a, b, *half_b, within)),
        (Core::Box { half, .. }, Core::Triangle(facet)) => Some(box_and_triangle(a, *half, b, facet, within)),
        (Core::Polygon(p), Core::Polygon(q)) if p.sides().len().max(q.sides().len()) <= FEW_SIDES => {
            let first = best_side(a, p, b, q);
            let second = if first.gap > within { Axis::NONE } else { best_side(b, q, a, p) };
            Some(Axes { faces: [first, Axis { normal: -second.normal, ..second }], edges: Axis::NONE })
        }
        _ => None,
    }
}

/// The axes of the faces and edges with which two solids face each other along a unit `guess`. If that is the normal
/// that they lately had, the best of all is likely to be among them. If the guess has a gap over `within`, it comes
/// back alone.
#[inline]
pub(in crate::detect) fn axes_near(a: &Solid, b: &Solid, guess: Vec3, within: f64) -> Result<Option<Axes>, Axis> {
    let along = |normal: Vec3| Axis { gap: -a.height(normal) - b.height(-normal), normal };
    let (Some(of_a), Some(of_b)) = (a.corner(guess), b.corner(-guess)) else {
        // Of curved solids, only a face that the guess was on is likely.
        let on_face = |solid: &Solid, sign: f64| {
            let normal = solid.face(guess * sign).map(|face| face.normal * sign);
            normal.filter(|normal| normal.dot(guess) > ON_FACE).map_or(Axis::NONE, along)
        };
        let (axis, axes) = (along(guess), Axes { faces: [on_face(a, 1.0), on_face(b, -1.0)], edges: Axis::NONE });
        return if axis.gap > within {
            Err(axis)
        } else {
            Ok(Some(axes).filter(|axes| axes.best().gap > f64::NEG_INFINITY))
        };
    };
    let gap = (of_b.at - of_a.at).dot(guess);
    if gap > within {
        return Err(Axis { gap, normal: guess });
    }
    let faces = [
        Axis { gap: (b.support(-of_a.face) - of_a.at).dot(of_a.face), normal: of_a.face },
        Axis { gap: (a.support(-of_b.face) - of_b.at).dot(of_b.face), normal: -of_b.face },
    ];
    let across = of_a.edge.cross(of_b.edge);
    let is_crossed = across.length_squared() > PARALLEL * of_a.edge.length_squared() * of_b.edge.length_squared();
    let edges = if is_crossed { along(across * across.length_recip().copysign(across.dot(guess))) } else { Axis::NONE };
    Ok(Some(Axes { faces, edges }))
}

/// The best axis among the sides of a polygon, against another of few sides.
fn best_side(owner: &Solid, own: &Polygon, other: &Solid, theirs: &Polygon) -> Axis {
    let seen = |vector: Vec3| owner.basis.x_axis.truncate().with_y(-owner.basis.x_axis.y).rotate(vector.truncate());
    let (turn, offset) = (seen(other.basis.x_axis), seen(other.origin - owner.origin));
    let corners: ArrayVec<_, FEW_SIDES> =
        theirs.sides().iter().map(|side| offset + turn.rotate(side.start.truncate())).collect();
    let (mut best, mut gap) = (0, f64::NEG_INFINITY);
    for (at, side) in own.sides().iter().enumerate() {
        let normal = side.normal.truncate();
        let own_gap = corners.iter().map(|corner| corner.dot(normal)).fold(f64::INFINITY, lesser)
            - side.start.truncate().dot(normal);
        (best, gap) = (std::hint::select_unpredictable(own_gap > gap, at, best), greater(own_gap, gap));
    }
    Axis { gap, normal: owner.basis * own.sides()[best].normal }
}

fn boxes(a: &Solid, half_a: Vec3, b: &Solid, half_b: Vec3, within: f64) -> Axes {
    let turned = a.basis.transpose() * b.basis;
    let spread = turned.abs();
    let (seen_by_a, seen_by_b) = (a.unturn(b.origin - a.origin), b.unturn(b.origin - a.origin));
    let faces = [
        Axis::of_basis(&a.basis, seen_by_a.abs() - half_a - spread * half_b, seen_by_a),
        Axis::of_basis(&b.basis, seen_by_b.abs() - half_b - spread.transpose_mul_vec3(half_a), seen_by_b),
    ];
    let by_faces = faces[0].gap.max(faces[1].gap);
    // No axis is better than that of a face which has the other's lowest corner over it, and farther inside it than
    // under it.
    let is_square_on = |side: usize| {
        let (ground, half, solid, down) =
            if side == 0 { (a, half_a, b, -faces[0].normal) } else { (b, half_b, a, faces[1].normal) };
        let beyond = ground.unturn(solid.support(down) - ground.origin).abs() - half;
        (beyond.cmple(Vec3::splat(by_faces.min(0.0))) | ground.unturn(down).abs().cmpgt(Vec3::splat(0.5))).all()
    };
    if by_faces > within || is_square_on(usize::from(faces[1].gap > faces[0].gap)) {
        return Axes { faces, edges: Axis::NONE };
    }
    let mut edges = Axis { gap: by_faces, normal: Vec3::ZERO };
    for j in 0..3 {
        // Element i of each vector belongs to the axis aᵢ × bⱼ, in a's frame.
        let (edge, next, last) = (turned.col(j), (j + 1) % 3, (j + 2) % 3);
        let sides = edge.cross(seen_by_a);
        let reach_b = spread.col(last) * half_b[next] + spread.col(next) * half_b[last];
        let gaps = sides.abs() - reach_across(half_a, edge) - reach_b;
        offer_edges(&mut edges, edge, 1.0, gaps, sides);
    }
    Axes { faces, edges: settle(edges, &a.basis) }
}

fn box_and_triangle(a: &Solid, half: Vec3, b: &Solid, facet: &Facet, within: f64) -> Axes {
    let corners = facet.corners.map(|corner| a.unturn(b.place(corner) - a.origin));
    let [p, q, r] = corners;
    let (ahead, behind) = (p.min(q).min(r), -p.max(q).max(r));
    let normal = b.basis * facet.normal;
    let local = a.unturn(normal);
    let side = local.dot(p);
    let faces = [
        Axis::of_basis(&a.basis, ahead.max(behind) - half, ahead - behind),
        Axis { gap: side.abs() - half.dot(local.abs()), normal: if side < 0.0 { -normal } else { normal } },
    ];
    let by_faces = faces[0].gap.max(faces[1].gap);
    if by_faces > within {
        return Axes { faces, edges: Axis::NONE };
    }
    let mut edges = Axis { gap: by_faces, normal: Vec3::ZERO };
    for [from, to, apex] in [[p, q, r], [q, r, p], [r, p, q]] {
        let edge = to - from;
        let (of_edge, of_apex) = (edge.cross(from), edge.cross(apex));
        let (ahead, behind) = (of_edge.min(of_apex), -of_edge.max(of_apex));
        let gaps = ahead.max(behind) - reach_across(half, edge);
        offer_edges(&mut edges, edge, edge.length_squared(), gaps, ahead - behind);
    }
    Axes { faces, edges: settle(edges, &a.basis) }
}

/// How far a box reaches along each of its axes crossed with `edge`.
#[inline]
fn reach_across(half: Vec3, edge: Vec3) -> Vec3 {
    let e = edge.abs();
    Vec3::new(half.y * e.z + half.z * e.y, half.z * e.x + half.x * e.z, half.x * e.y + half.y * e.x)
}

/// Offers the three axes that are a box's own crossed with `edge`.
#[inline]
fn offer_edges(best: &mut Axis, edge: Vec3, edge_squared: f64, gaps: Vec3, sides: Vec3) {
    let e = edge * edge;
    for (i, length_squared) in [e.y + e.z, e.z + e.x, e.x + e.y].into_iter().enumerate() {
        if length_squared > PARALLEL * edge_squared {
            best.offer(gaps[i], length_squared, || Vec3::AXES[i].cross(edge) * sides[i].signum());
        }
    }
}

/// The best edge axis in the shared frame, or none if it did not beat the faces.
#[inline]
fn settle(edges: Axis, basis: &Mat3) -> Axis {
    if edges.normal == Vec3::ZERO { Axis::NONE } else { Axis { normal: *basis * edges.normal, ..edges } }
}
