//! A cheap sign that a solid has gone through something thin.

use super::sweep::Sweep;
use crate::detect::convex::parts;
use crate::detect::convex::solid::Solid;
use crate::detect::{Cast, Probe};
use crate::math::{Aabb, Pose};

/// Whether the middle of any convex part of `solid` meets the `target` within `duration`, or would within `beyond` more
/// metres. Each goes in a straight line, as the target sees it. One that starts inside does not count.
pub fn middle_crosses(solid: &Sweep, target: &Sweep, duration: f64, beyond: f64) -> bool {
    let poses = [0.0, duration].map(|time| target.after(time).placed().pose.relative(&solid.after(time).placed().pose));
    let (target, mut crosses) = (parts::Placed::new(target.shape, Pose::IDENTITY), false);
    parts::search(solid.shape, 0.0, || |_: &Aabb| 0.0, &mut |part| {
        let middle = Solid::unmoved(part).centre();
        let [from, to] = poses.map(|pose| pose.to_world(middle));
        let (direction, length) = (to - from).normalize_and_length();
        let ray = Cast { probe: Probe::Ball { centre: from, radius: 0.0 }, direction };
        crosses = crosses || (length > 0.0 && ray.hit(&target, length + beyond).is_some_and(|hit| hit.distance > 0.0));
        0.0
    });
    crosses
}
