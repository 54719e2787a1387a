//! Finding a pair's manifolds anew, as patches.

use super::Narrow;
use super::contact::{Contact, Side};
use crate::body::{Id, MaterialId};
use crate::detect::{self, Against, Manifold, Placed};
use crate::shape::Geometry;
use crate::solver::batch::Batch;
use crate::solver::patch::{Patch, Stance};

/// Manifolds on a flat face are reused until the pair has moved by this share of the smaller size.
const FLAT_PLAY: f32 = 0.02;
/// Elsewhere the normal turns as they move, so they are found again sooner.
const CURVED_PLAY: f32 = 0.004;
/// Manifolds are looked for this share of the smaller size farther than needed, so that they can be reused.
const SPARE_MARGIN: f32 = 0.05;
/// A step between two static shapes under this share of the mover's size counts as flush.
const FLUSH: f64 = 1e-3;

impl Narrow<'_> {
    /// Appends the pair's new patches to the batch's fresh ones, with the warm starts of those from `old` on.
    pub(super) fn find_patches(&self, contact: &Contact, mut stance: Stance, old: u32, batch: &mut Batch) {
        let ([base, rider], [found, others]) = (&contact.sides, &mut batch.manifolds);
        stance.margin += SPARE_MARGIN * contact.size;
        found.clear();
        detect::manifolds(&self.placed(base), &self.placed(rider), stance.margin.into(), found);
        if let Some(fixed) = contact.sides.iter().position(|side| !side.body.is_dynamic()) {
            self.drop_hidden(contact, fixed, stance.margin.into(), found, others);
        }

        let first = batch.fresh.len();
        if found.is_empty() {
            return batch.fresh.push(Patch::empty(Stance { play: f32::MAX, ..stance }));
        }
        let flat = found.iter().all(|manifold| manifold.flat[0] || manifold.flat[1]);
        stance.play = contact.size * if flat { FLAT_PLAY } else { CURVED_PLAY };
        let to_base = base.frame.conjugate();
        batch.fresh.extend(found.iter().map(|manifold| {
            let material = |side: usize| match manifold.materials[side] {
                0 => contact.sides[side].body.material,
                tag => (Id(tag) as MaterialId).index(),
            };
            let mut patch = Patch {
                normal: (to_base * manifold.normal).as_vec3(),
                materials: [material(0), material(1)],
                count: manifold.count,
                ..Patch::empty(stance)
            };
            for (k, point) in manifold.points().iter().enumerate() {
                patch.points[k] = (to_base * (point.point - rider.state.centre)).as_vec3();
                (patch.gaps[k], patch.ids[k]) = (point.gap as f32, point.id);
            }
            patch
        }));
        for (_, patch) in self.patches.chain(old).filter(|(_, patch)| patch.load() > 0.0) {
            patch.bequeath(&mut batch.fresh[first..]);
        }
    }

    fn placed(&self, side: &Side) -> Placed<'_> {
        Placed { shape: self.scene.solid(side.body), pose: side.body.pose(side.state.centre, side.frame) }
    }

    /// Drops the manifolds on edges of side `fixed` that lie flush with another shape that is not dynamic.
    fn drop_hidden(
        &self,
        contact: &Contact,
        fixed: usize,
        margin: f64,
        found: &mut Vec<Manifold>,
        others: &mut Vec<Manifold>,
    ) {
        let (mover, own) = (&contact.sides[1 - fixed], self.placed(&contact.sides[fixed]));
        if matches!(own.shape.geometry(), Geometry::Plane(_)) {
            return;
        }
        for (_, other) in self.graph.around(mover.index) {
            if found.is_empty() || other == contact.sides[fixed].index || self.movers.slot(other) < self.movers.still()
            {
                continue;
            }
            let other = &self.scene.bodies[other];
            if other.is_dynamic() || self.scene.bodies.extras(other).behaviour.one_way != crate::math::Vec3::ZERO {
                continue;
            }
            let neighbour = Placed { shape: self.scene.solid(other), pose: other.outline_at(self.scene.time) };
            others.clear();
            detect::manifolds(&neighbour, &self.placed(mover), margin, others);
            found.retain(|manifold| {
                let edge = Against { manifold, fixed: own, side: fixed };
                let hides = |manifold| {
                    detect::is_hidden(&edge, &Against { manifold, fixed: neighbour, side: 0 }, FLUSH * mover.body.size)
                };
                !others.iter().any(hides)
            });
        }
    }
}
