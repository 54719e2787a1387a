//! Contacts of pairs that are apart and fast.
//!
//! The solver takes a manifold as a plane. One that is found before the bodies touch would stop a body that only passes
//! by, or throw it at the wrong angle. So the rider is moved to where it meets that plane, and the manifolds are found
//! again, until it touches or clears them all. Their gaps are then carried back along their normals.

use crate::detect::{Axis, Manifold};
use crate::math::{Quat, Vec3, turn};

/// A plane will do if the pair slides along it by under this share of the size before they meet.
const SLIP: f64 = 0.05;
/// A graze counts as at least this steep, in rad.
const SHALLOWEST: f64 = 0.2;
/// A manifold touches within this share of the size.
const TOUCHING: f64 = 1e-3;
/// Gaps are carried along straight lines, which holds for a turn of up to this, in rad.
const SURE_TURN: f64 = 0.1;
/// A hit needs one or two advances, and a near miss a few more.
const MOST_ADVANCES: usize = 6;
/// Normals within this cosine, 1°, are those of one face.
const SAME_FACE: f64 = 0.99985;

/// A rider's motion over a tick, while its base is taken to stand still.
pub struct Sweep {
    pub centre: Vec3,
    pub rotation: Quat,
    pub shift: Vec3,
    pub angle: Vec3,
    pub size: f64,
    /// How far off the rider is held, in m.
    pub skin: f64,
    /// Within which the manifolds were found, in m.
    pub margin: f64,
    /// A slip under this is never worth a search, in m.
    pub least_slip: f64,
}

impl Sweep {
    /// Replaces those of the `found` manifolds that are apart by the ones that the rider really comes to. `find` gives
    /// them for a centre, a rotation and a margin.
    ///
    /// Returns how many at the front are as they were, the share of the motion at which the rest were found, and
    /// whether it is sure that the rider comes to no others.
    pub fn refine(
        mut self,
        found: &mut Vec<Manifold>,
        later: &mut Vec<Manifold>,
        find: &mut impl FnMut(Vec3, Quat, f64, &mut Vec<Manifold>) -> Axis,
    ) -> (usize, f64, bool) {
        let (size, touching) = (self.size, TOUCHING * self.size + self.skin);
        let touches = |manifold: &Manifold| manifold.deepest().gap <= touching;
        if found.iter().all(touches) || self.shift.length_squared() + self.angle.length_squared() == 0.0 {
            return (found.len(), 0.0, true);
        }
        // It cannot go into what it already touches.
        for normal in found.iter().filter(|manifold| touches(manifold)).map(|manifold| manifold.normal) {
            self.shift -= normal * normal.dot(self.shift).min(0.0);
        }
        let Some(mut time) = self.doubtful_meeting(found.iter().filter(|manifold| !touches(manifold)), 0.0) else {
            return (found.len(), 0.0, true);
        };
        found.retain(touches);
        let present = found.len();
        for _ in 0..MOST_ADVANCES {
            let (centre, margin) =
                (self.centre + self.shift * time, (self.margin * (1.0 - time)).max(2.0 * SLIP * size));
            find(centre, turn(self.angle * time) * self.rotation, margin, later);
            later.retain(|new| {
                !found.iter().any(|old| old.normal.dot(new.normal) > SAME_FACE && is_level(old, new, size))
            });
            if let Some(next) = self.doubtful_meeting(later.iter(), time) {
                time = next;
                continue;
            }
            let mut is_sure = (self.angle * time).length() < SURE_TURN;
            for manifold in later.iter() {
                let carried = self.carried_back(*manifold, time);
                is_sure &= carried.is_some() || !(touches(manifold) || self.comes_to(manifold, time));
                found.extend(carried);
            }
            return (present, time, is_sure && (found.len() > present || self.angle.length() < SURE_TURN));
        }
        (present, 0.0, false)
    }

    /// How far a point of the rider moves in a tick, as it moves at `time`.
    #[inline]
    fn travel(&self, point: Vec3, time: f64) -> Vec3 {
        self.shift + self.angle.cross(point - (self.centre + self.shift * time))
    }

    /// Whether any point of a manifold that was found at `time` closes within the tick. Another may be leaving it.
    fn comes_to(&self, manifold: &Manifold, time: f64) -> bool {
        let closing = |point: Vec3| -self.travel(point, time).dot(manifold.normal) * (1.0 - time);
        manifold.points().iter().any(|found| found.gap < closing(found.point))
    }

    /// When the rider next meets the plane of one of these manifolds, which were found at `time`, if that is within the
    /// tick and so far along the plane that they might not touch there.
    fn doubtful_meeting<'a>(&self, manifolds: impl Iterator<Item = &'a Manifold>, time: f64) -> Option<f64> {
        let (mut wait, mut slip, mut steepness) = (1.0 - time, 0.0, 1.0);
        for manifold in manifolds {
            for found in manifold.points() {
                let travel = self.travel(found.point, time);
                let closing = -travel.dot(manifold.normal);
                if closing > 0.0 && found.gap < closing * wait {
                    wait = found.gap.max(0.0) / closing;
                    // The shallower a graze, the more a slip of the same length turns the true normal against it.
                    steepness = (closing / travel.length()).max(SHALLOWEST);
                    slip = (travel + manifold.normal * closing).length() * wait;
                }
            }
        }
        (slip > (SLIP * self.size * steepness).max(self.least_slip)).then_some(time + wait)
    }

    /// A manifold of `time` as it stands to the rider at the start. `None` if the rider has been behind its plane, and
    /// is moving away from it.
    fn carried_back(&self, mut manifold: Manifold, time: f64) -> Option<Manifold> {
        let normal = manifold.normal;
        for found in &mut manifold.points[..manifold.count.into()] {
            let closed = -self.travel(found.point, time).dot(normal) * time;
            found.gap += closed;
            found.point -= self.shift * time + normal * (0.5 * closed);
        }
        (manifold.deepest().gap >= 0.0).then_some(manifold)
    }
}

/// Whether two manifolds with one normal lie in one plane.
fn is_level(old: &Manifold, new: &Manifold, size: f64) -> bool {
    let base = |manifold: &Manifold| manifold.points[0].point - manifold.normal * (0.5 * manifold.points[0].gap);
    old.pieces[1] == new.pieces[1] && (base(new) - base(old)).dot(old.normal).abs() < SLIP * size
}
