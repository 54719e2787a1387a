//! The gap between any two convex cores, by the method of Gilbert, Johnson and Keerthi.

use super::closest::Closest;
use super::simplex::{Simplex, Vertex};
use super::solid::Solid;
use super::{climb, epa, polish, sat};
use crate::math::Vec3;
use crate::shape::Core;

/// Polytopes need under ten steps. Curved shapes gain about a bit a step.
const MAX_STEPS: usize = 64;

/// A step can improve the normal without shortening the distance, so only this many such steps end the search.
const MAX_STALLS: usize = 3;

/// The rounding of a gap, as a share of the lengths that went into it.
const NOISE: f64 = 8.0 * f64::EPSILON;

/// A rough axis may miss the best by this share.
const ROUGH: f64 = 0.15;

/// A gap of this many roundings is surely positive.
const CLEARANCE: f64 = 1e3;

/// The least gap of two bounded solids, or an axis as soon as one has a gap over `within`. With a curved one, the
/// search hands over to Newton's method once it has the gap to this `precision`, in m.
pub(in crate::detect) fn closest(a: &Solid, b: &Solid, within: f64, precision: f64) -> Result<Closest, sat::Axis> {
    let between = b.centre() - a.centre();
    let noise = NOISE * (a.reach() + b.reach() + between.length() + a.centre().abs().max_element());
    if let Some(found) = on_box_face(a, b, noise) {
        return Ok(found.rounded(a, b));
    }
    let (simplex, is_curved) = (&mut Simplex::default(), a.is_curved() || b.is_curved());
    let radii = a.radius + b.radius;
    if let Some(found) = is_curved.then(|| climb::closest(a, b, within + radii, [noise, precision])).flatten() {
        return found.map(|found| found.rounded(a, b)).map_err(|axis| sat::Axis { gap: axis.gap - radii, ..axis });
    }
    let precision = if is_curved { precision } else { 0.0 };
    let mut best = descend(a, b, within + a.radius + b.radius, [noise, precision, 0.0], simplex)?;
    // Every separating axis gives a lower bound. Without a positive one the cores touch or overlap.
    if best.gap <= 0.0 || simplex.nearest.at.length() <= noise {
        best = epa::deepest(a, b, simplex, best, [noise, precision]);
    }
    if is_curved {
        best = polish::polished(a, b, best, noise);
        if let Some(on_a) = polish::only_witness(a, b, &best) {
            best.on_a = on_a;
        } else if best.gap < -noise {
            // The expansion may have stopped far from the final axis. Solids moved just clear along that axis are
            // nearest where they were deepest.
            let clear =
                Solid { origin: b.origin + best.normal * (CLEARANCE * noise + 2.0 * precision - best.gap), ..*b };
            let found = descend(a, &clear, f64::INFINITY, [noise, precision, 0.0], simplex)?;
            let gap = Vertex::lowest(a, b, found.normal).at.dot(found.normal);
            best = if gap > best.gap + noise { Closest { gap, ..found } } else { Closest { on_a: found.on_a, ..best } };
        }
    }
    Ok(best.rounded(a, b))
}

/// An axis whose gap is not far under the least, if the solids are apart, with that gap. Nothing if that exceeds
/// `within`.
pub(super) fn rough_axis(a: &Solid, b: &Solid, within: f64) -> Option<(f64, Vec3)> {
    let noise = NOISE * (a.reach() + b.reach() + b.origin.length());
    descend(a, b, within + a.radius + b.radius, [noise, 0.0, ROUGH], &mut Simplex::default())
        .ok()
        .map(|best| (best.gap - a.radius - b.radius, best.normal))
}

/// The least gap of two boxes, if it is on a face and is easily shown to be. Stacked boxes are the search's slowest
/// case.
#[inline]
fn on_box_face(a: &Solid, b: &Solid, noise: f64) -> Option<Closest> {
    let (Core::Box { half: half_a, .. }, Core::Box { half: half_b, .. }) = (a.core, b.core) else { return None };
    let sat::Axis { gap, normal } = sat::axes(a, b, f64::INFINITY)?.best();
    // The best axis bounds the gap from below, so any two points of the boxes that are that far apart along it will do.
    let on_a = a.place(a.unturn(b.support(-normal) - normal * gap - a.origin).clamp(-*half_a, *half_a));
    let is_in_b = b.unturn(on_a + normal * gap - b.origin).abs().cmple(*half_b + noise).all();
    is_in_b.then_some(Closest { gap, normal, on_a })
}

/// The best axis found on the way to the nearest point, or the whole solids' axis if the gap exceeds `limit`. It leaves
/// the last `simplex`. The axis may miss the best by `precision` and the share `slack`.
fn descend(
    a: &Solid,
    b: &Solid,
    limit: f64,
    [noise, precision, slack]: [f64; 3],
    simplex: &mut Simplex,
) -> Result<Closest, sat::Axis> {
    let normal = (b.centre() - a.centre()).try_normalize().unwrap_or(Vec3::Y);
    let first = Vertex::lowest(a, b, normal);
    let mut best = Closest { gap: first.at.dot(normal), normal, on_a: first.on_a };
    simplex.restart(first);
    let (mut shortest, mut stalls) = (f64::INFINITY, 0);
    for _ in 0..MAX_STEPS {
        if best.gap > limit {
            return Err(best.rounded(a, b).axis());
        }
        let distance = simplex.nearest.at.length();
        if distance <= noise || (a.planar && simplex.vertices().len() == 3) {
            break;
        }
        let normal = simplex.nearest.at * distance.recip();
        let vertex = Vertex::lowest(a, b, normal);
        let gap = vertex.at.dot(normal);
        if gap > best.gap - noise {
            (best.gap, best.normal) = (gap, normal);
        }
        if distance < shortest {
            (shortest, best.on_a) = (distance, simplex.nearest.on_a);
        } else {
            stalls += 1;
        }
        if distance - gap <= noise + (precision + slack * distance).min(0.5 * distance) || stalls == MAX_STALLS {
            break;
        }
        simplex.add(vertex);
    }
    Ok(best)
}
