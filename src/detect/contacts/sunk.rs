//! The contact that brings a solid out to the front of a one-sided surface, while its centre is behind that.

use super::manifold::{Manifold, ManifoldPoint};
use super::outline::NEAREST;
use crate::detect::convex::closest::{Closest, closest};
use crate::detect::convex::parts::with_part;
use crate::detect::convex::solid::Solid;
use crate::math::{Aabb, Mat3, Vec3};
use crate::shape::{Core, Shape};

/// The centre is straight under a face if the way to it has a greater cosine with that one's normal,
const UNDER_FACE: f64 = 1.0 - 1e-9;
/// and under a crease if it has this with their mean. Beside a rim it is under nothing.
const UNDER_CREASE: f64 = 0.5;

/// For a solid in the frame of the `shape`, whose pieces within `region` count. Distances within `flush` are a tie.
#[cold]
pub(super) fn manifold(solid: &Solid, shape: &Shape, region: &Aabb, flush: f64) -> Option<Manifold> {
    let centre = solid.centre();
    let spot = Solid { core: &Core::Point, radius: 0.0, basis: Mat3::IDENTITY, origin: centre, ..*solid };
    // The pieces that are nearest to the centre say which side it is on.
    let (mut nearest, mut fronts, mut ties, mut is_cut) = (None::<(Closest, u32, u64)>, Vec3::ZERO, 0, false);
    shape.crossing(region, None, |id| {
        with_part(shape, id, |part| {
            let piece = Solid::unmoved(part);
            is_cut = is_cut || (shape.is_behind(id, centre) && closest(solid, &piece, flush).is_some());
            let least = nearest.map_or(f64::INFINITY, |nearest| nearest.0.gap);
            let Some(found) = closest(&spot, &piece, least + flush) else { return };
            if found.gap < least - flush {
                (nearest, fronts, ties) = (Some((found, id, part.material)), Vec3::ZERO, 0);
            }
            (fronts, ties) = (fronts + shape.front(id).map_or(-found.normal, |front| front.1), ties + 1);
        });
    });
    let (found, id, material) = nearest.filter(|_| is_cut)?;
    let (outward, least) = (found.normal, if ties > 1 { UNDER_CREASE } else { UNDER_FACE });
    if fronts.length() < UNDER_CREASE || fronts.normalize().dot(outward) < least {
        return None;
    }
    // One point in line with the centre lifts it without turning it.
    let gap = -solid.height(-outward) - found.on_b().dot(outward);
    let point = ManifoldPoint { point: found.on_b() + outward * (0.5 * gap), gap, id: NEAREST };
    let mut manifold = Manifold::new(-outward, &[point], [false, true]);
    (manifold.pieces[1], manifold.materials[1]) = (id, material);
    Some(manifold)
}
