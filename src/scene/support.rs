//! Which faces can carry a ball, and for how long.

use super::{Scene, Touch};
use crate::body::{Body, Phase, State, Support};
use crate::math::tolerance::{SEAM, SEAM_ANGLE, TOUCH};
use crate::math::{Aabb, Vec3};
use crate::schedule::{Due, LONGEST_LOOK, Next};
use crate::shape::Triangle;
/// Unit normals whose dot product is above this are one direction, to rounding.
pub const SAME_DIRECTION: f64 = 1.0 - 1e-14;
/// Likewise to within a seam.
pub const SAME_SURFACE: f64 = 1.0 - 0.5 * SEAM_ANGLE * SEAM_ANGLE;

impl Scene<'_> {
    /// Whether a body can support balls: it is not dynamic, and its flat faces move steadily.
    pub fn can_support(&self, body: &Body) -> bool {
        !body.is_dynamic() && !body.path.turns() && body.path.acceleration == Vec3::ZERO
    }

    /// Whether a ball in `state` neither leaves its support nor presses into it.
    pub fn stays_on(&self, support: &Support, state: &State, size: f64) -> bool {
        let velocity = state.velocity - self.bodies[support.body].path.velocity;
        support.normal.dot(velocity).abs() <= TOUCH * (size + velocity.abs().max_element())
    }

    /// The support that a touch offers to the ball on its `side`, if it is with a flat face that can carry one.
    #[inline]
    pub fn offered_support(&self, touch: &Touch, side: usize) -> Option<Support> {
        let (ball, ground) = (touch.bodies[side], touch.bodies[1 - side]);
        (touch.flat && self.bodies[ball].ball && self.can_support(&self.bodies[ground])).then(|| Support {
            body: ground,
            material: touch.materials[1 - side],
            normal: if side == 0 { -touch.normal } else { touch.normal },
            phase: Phase::Sliding,
        })
    }

    /// When a supported ball leaves the faces that are under it now, if that is before `end`.
    #[inline(always)]
    pub fn support_end(&self, index: u32, support: &Support, end: f64) -> Next {
        let (ball, ground) = (&self.bodies[index], &self.bodies[support.body]);
        if ground.radius == f64::INFINITY { Next::NEVER } else { self.faces_end(ball, ground, support, end) }
    }

    fn faces_end(&self, ball: &Body, ground: &Body, support: &Support, end: f64) -> Next {
        let now = self.clock.time;
        let (pose, approach) = self.approach_in_frame(ball, ground);
        // Whether it is leaving now must not depend on how far the caller looks.
        let a_while = self.clock.period().min(ball.until - now);
        let horizon = (end - now).clamp(a_while, LONGEST_LOOK);
        let normal = pose.rotation.conjugate() * support.normal;
        let foot = approach.position - normal * ball.radius;
        let (tight, wide) = (self.touch_margin(ball, ground), SEAM * ball.size);
        let carries = |triangle: &Triangle| {
            triangle.normal.dot(normal).abs() >= SAME_DIRECTION
                && normal.dot(foot - triangle.corners[0]).abs() <= wide.max(tight)
                && self.bodies.material_of(ground, triangle.material) == support.material
        };
        // A crack narrower than a seam is crossed, but a rim is left at its exact time: so the widened faces count only
        // where the true ones do not, and only if they carry the ball well past the width that was added.
        let mut longest = [0.0_f64; 2];
        let region = Aabb::around(foot, Vec3::splat(2.0 * wide.max(tight)));
        self.bodies.shape_of(ground).triangles(&region, &mut |triangle| {
            if carries(triangle) {
                for (longest, margin) in longest.iter_mut().zip([tight, wide]) {
                    *longest = longest.max(approach.stays_over(triangle, margin, horizon).unwrap_or(0.0));
                }
            }
        });
        let (speed, rate) = (approach.velocity.length(), approach.acceleration.length());
        let carried =
            |time: f64, least: f64| time > 0.0 && (time >= a_while || (speed + 0.5 * rate * time) * time > least);
        let stay = if carried(longest[0], 4.0 * tight) {
            longest[0]
        } else if carried(longest[1], 4.0 * wide) {
            longest[1]
        } else {
            return Next::alone(now, Due::Unseat);
        };
        if stay < horizon { Next::alone((now + stay).max(now.next_up()), Due::Look) } else { Next::NEVER }
    }

    /// Whether a ball is on a support that it is not just leaving.
    pub fn is_carried(&self, index: u32) -> bool {
        let now = self.clock.time;
        self.bodies[index].support().is_some_and(|support| self.support_end(index, support, now).due != Due::Unseat)
    }

    /// The side of a touch that is a supported ball, if the touch is with the surface that it is on.
    #[inline]
    pub fn own_support_side(&self, touch: &Touch) -> Option<usize> {
        [(0, -1.0), (1, 1.0)].into_iter().find_map(|(side, sign)| {
            let (support, other) = (self.bodies[touch.bodies[side]].support()?, &self.bodies[touch.bodies[1 - side]]);
            let rises = support.normal.dot(other.path.velocity - self.bodies[support.body].path.velocity);
            let is_level = self.can_support(other) && rises == 0.0;
            (is_level && sign * touch.normal.dot(support.normal) >= SAME_SURFACE).then_some(side)
        })
    }

    /// A ball's touch with its support, the ball second.
    #[inline]
    pub fn support_touch(&self, index: u32, support: &Support) -> Touch {
        let ball = &self.bodies[index];
        Touch {
            bodies: [support.body, index],
            point: ball.path.centre_at(self.clock.time) - support.normal * ball.radius,
            normal: support.normal,
            gap: 0.0,
            materials: [support.material, ball.material],
            flat: true,
        }
    }
}
