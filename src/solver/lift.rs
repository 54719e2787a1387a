//! Lifts each body that has been pressed too far into what is not dynamic.
//!
//! Under a load that it cannot bear, a light body so gives way to the heavy one, and stays on its side of the floor.

use super::Context;
use super::Held;
use super::batch::{Batch, Entry};
use super::bodies::SolverBodies;
use super::kernel::{Face, Row};
use super::review::place;
use super::substeps::Bundles;
use crate::math::{Vec3, turn};
use glam::{Quat as Quat32, Vec3 as Vec32};

/// One face of a held body on what is not dynamic.
#[derive(Clone, Copy)]
pub struct Lift {
    entry: Entry,
    batch: u32,
    /// The way out, and how much too far it has been pressed in.
    up: Vec32,
    depth: f32,
}

impl Lift {
    fn slot(&self) -> u32 {
        self.entry.slots[0].min(self.entry.slots[1])
    }
}

pub fn lift_sunk(
    (context, held): (&Context, &[Held]),
    (batches, bundles): (&[Batch], &Bundles),
    solver_bodies: &mut SolverBodies,
    lifts: &mut Vec<Lift>,
) {
    let all = || {
        (0..)
            .zip(batches)
            .flat_map(|(batch, own)| own.grounds().map(move |(&entry, up, depth)| Lift { entry, batch, up, depth }))
    };
    lifts.clear();
    if !batches.iter().flat_map(|batch| &batch.sunk).any(|&(_, depth)| depth > 0.0) {
        return;
    }
    lifts.extend(all().filter(|lift| lift.depth > 0.0));
    lifts.sort_unstable_by_key(Lift::slot);
    // A lift out of one face must not press the body too far into another.
    let sunk = lifts.len();
    for other in all().filter(|lift| lift.depth <= 0.0) {
        if lifts[..sunk].binary_search_by_key(&other.slot(), Lift::slot).is_ok() {
            lifts.push(other);
        }
    }
    // What stands still comes last, and so has the last word.
    lifts.sort_unstable_by_key(|lift| {
        (lift.slot(), !lift.entry.driven, lift.depth.to_bits(), lift.up.to_array().map(f32::to_bits), lift.entry.lane)
    });
    for of_body in lifts.chunk_by(|a, b| a.slot() == b.slot()) {
        let slot = of_body[0].slot() as usize;
        let (body, open) = (&context.bodies[held[slot].body], solver_bodies.open_axes(slot));
        let is_free = body.joints == 0
            && if context.bodies.is_planar() {
                body.inertia.locks.angular().z == 1.0
            } else {
                body.inertia.locks.angular() == Vec3::ONE
            };
        let deepest = of_body.iter().max_by(|a, b| a.depth.total_cmp(&b.depth)).filter(|_| is_free);
        let angle = deepest.map_or(Vec32::ZERO, |lift| righting(lift.points(batches, bundles), lift.up));
        let mut shift = Vec32::ZERO;
        for lift in of_body {
            let left = |(arm, depth): (Vec32, f32)| depth - lift.up.dot(shift + angle.cross(arm));
            shift += lift.up * open * lift.points(batches, bundles).map(left).fold(0.0, f32::max);
        }
        solver_bodies.travel[slot].add(shift, angle);
        let turned = &mut solver_bodies.turned[slot];
        let rotation = turn(angle.as_dvec3()).as_quat() * Quat32::from_vec4(turned.high().extend(turned.0[3]));
        *turned = Row::new(turned.low(), rotation.w, rotation.xyz(), rotation.w);
        // Otherwise one that bears on nothing is really on its way out.
        solver_bodies.tallies[slot].lifted = held[slot].state.spin.length() * context.period > 1.0;
    }
}

impl Lift {
    /// The arm from the body's centre to each point, and how much too far that has been pressed in.
    fn points(&self, batches: &[Batch], bundles: &Bundles) -> impl Iterator<Item = (Vec32, f32)> + Clone + use<> {
        let ((face, _), (bundle, lane)) =
            (Face::read(&batches[self.batch as usize].rows[self.entry.row as usize..]), place(&self.entry));
        let ((tangent, _, gaps), count) = (bundles.faces[bundle].history(lane), face.axis.0[3] as usize);
        let arm = if self.entry.slots[1] < self.entry.slots[0] { face.arms.high() } else { face.arms.low() };
        let floor = self.depth + gaps[..count].iter().copied().fold(f32::INFINITY, f32::min);
        (0..count).map(move |k| (arm + face.offset(k, tangent), floor - gaps[k]))
    }
}

/// The turn that lifts the deepest of a face's points and leaves the highest where it is. A card whose high edge rose
/// with its low one would never be pressed flat.
fn righting(points: impl Iterator<Item = (Vec32, f32)> + Clone, up: Vec32) -> Vec32 {
    let by_depth = |a: &(Vec32, f32), b: &(Vec32, f32)| a.1.total_cmp(&b.1);
    let (Some(high), Some(low)) = (points.clone().min_by(by_depth), points.max_by(by_depth)) else {
        return Vec32::ZERO;
    };
    let lever = (low.0 - high.0).cross(up);
    // Points that are close together say little of how the rest of the body lies.
    if lever.length_squared() <= low.0.length_squared() {
        Vec32::ZERO
    } else {
        lever * ((low.1 - high.1.max(0.0)) / lever.length_squared())
    }
}
