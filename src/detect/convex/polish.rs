//! Exact normals for curved shapes.
//!
//! A search by support points finds a gap to rounding, but its normal only to the square root of that. The normal is
//! the axis n that maximises the gap s(n), so it is either fixed by faces and edges or found by Newton's method.

use super::closest::Closest;
use super::simplex::Vertex;
use super::solid::Solid;
use crate::math::Vec3;

/// Each step doubles the digits. The first normal has two at worst.
const NEWTON_STEPS: usize = 5;

/// A straight edge within this angle of square to the normal may be what touches, in radians.
const EDGE_ANGLE: f64 = 1e-3;

/// A step this small leaves an error of its square, which is rounding.
const SETTLED: f64 = 1e-8;

/// `rough`, a result for the two cores, with its normal made exact.
pub(in crate::detect) fn polished(a: &Solid, b: &Solid, rough: Closest, noise: f64) -> Closest {
    let along = |normal: Vec3| Closest { gap: Vertex::lowest(a, b, normal).at.dot(normal), normal, ..rough };
    let is_no_worse = |found: &Closest| found.gap >= rough.gap - noise;
    let faces = [a.face(rough.normal).map(|face| face.normal), b.face(-rough.normal).map(|face| -face.normal)];
    let edges = [a.edge_across(rough.normal, EDGE_ANGLE), b.edge_across(-rough.normal, EDGE_ANGLE)];
    let crossing = |[p, q]: [Option<Vec3>; 2]| {
        p?.cross(q?).try_normalize().map(|normal| normal * normal.dot(rough.normal).signum())
    };
    let fixed = faces.into_iter().chain([crossing(edges)]).flatten().map(along).find(is_no_worse);
    let hinge = if a.planar { Some(Vec3::Z) } else { edges[0].or(edges[1]) };
    let best = fixed.or_else(|| Some(along(newton(a, b, rough.normal, hinge))).filter(is_no_worse)).unwrap_or(rough);
    // Where two cores cross deep inside each other, the search can stop well short of their edges' common normal.
    let far_off =
        (rough.gap < 0.0 && !a.planar).then(|| [a.edge_across(rough.normal, 1.0), b.edge_across(-rough.normal, 1.0)]);
    far_off.and_then(crossing).map(along).filter(|found| found.gap > best.gap + noise).unwrap_or(best)
}

/// The point on a, if either core has only one point that lies farthest along the normal.
pub(in crate::detect) fn only_witness(a: &Solid, b: &Solid, found: &Closest) -> Option<Vec3> {
    let normal = found.normal;
    let of_b = || b.is_pointed(-normal, EDGE_ANGLE).then(|| b.support(-normal) - normal * found.gap);
    a.is_pointed(normal, EDGE_ANGLE).then(|| a.support(normal)).or_else(of_b)
}

/// Climbs s(n) over the unit sphere, or over its circle square to `hinge`.
///
/// The gradient is the part of the support points' difference across n. The Hessian is −(Hₐ + Hᵦ + s), where H is how
/// a support point moves as its direction turns.
pub(super) fn newton(a: &Solid, b: &Solid, start: Vec3, hinge: Option<Vec3>) -> Vec3 {
    let mut normal = hinge.map_or(start, |hinge| start.reject_from_normalized(hinge).normalize_or(start));
    for _ in 0..NEWTON_STEPS {
        let between = Vertex::lowest(a, b, normal).at;
        let bend = |turn: Vec3| a.bend(normal, turn) + b.bend(-normal, turn) + turn * between.dot(normal);
        let step = if let Some(hinge) = hinge {
            let u = hinge.cross(normal);
            u * (between.dot(u) / bend(u).dot(u))
        } else {
            let (u, v) = normal.any_orthonormal_pair();
            let (uu, uv, vv) = (bend(u).dot(u), bend(u).dot(v), bend(v).dot(v));
            let (gu, gv) = (between.dot(u), between.dot(v));
            (u * (vv * gu - uv * gv) + v * (uu * gv - uv * gu)) / (uu * vv - uv * uv)
        };
        normal = (normal + step).normalize_or(normal);
        if step.length_squared() <= SETTLED * SETTLED {
            break;
        }
    }
    normal
}
