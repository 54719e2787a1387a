//! Which faces can carry a ball, and for how long.

use super::{Scene, Touch};
use crate::body::{Body, Foothold, Phase, State, Support};
use crate::math::tolerance::{SEAM, SEAM_ANGLE, TOUCH};
use crate::math::{Aabb, Vec3};
use crate::schedule::{Due, LONGEST_LOOK, Next};
use crate::shape::Triangle;
use arrayvec::ArrayVec;

/// Unit normals whose dot product is above this are one direction, to rounding.
pub const SAME_DIRECTION: f64 = 1.0 - 1e-14;
/// Likewise to within a seam.
pub const SAME_SURFACE: f64 = 1.0 - 0.5 * SEAM_ANGLE * SEAM_ANGLE;

/// The normal of an edge turns by under this during one path, in rad.
const SWUNG: f64 = 0.02;

impl Scene<'_> {
    /// Whether a body can support balls: it is not dynamic, and its flat faces move steadily.
    pub fn can_support(&self, body: &Body) -> bool {
        !body.is_dynamic() && !body.path.turns() && body.path.acceleration == Vec3::ZERO
    }

    /// Whether a ball in `state` neither leaves its support nor presses into it.
    pub fn stays_on(&self, support: &Support, state: &State, size: f64) -> bool {
        support.footings().all(|(hold, flat)| {
            let velocity = state.velocity - self.bodies[hold.body].path.velocity;
            hold.normal.dot(velocity).abs()
                <= TOUCH * size + if flat { TOUCH } else { SWUNG } * velocity.abs().max_element()
        })
    }

    /// The foothold that a touch offers to the ball on its `side`, if it is with a body that can carry one.
    #[inline]
    pub fn offered_hold(&self, touch: &Touch, side: usize) -> Option<Foothold> {
        let (ball, body) = (touch.bodies[side], touch.bodies[1 - side]);
        let (material, normal) = (touch.materials[1 - side], if side == 0 { -touch.normal } else { touch.normal });
        (self.bodies[ball].ball && self.can_support(&self.bodies[body]))
            .then_some(Foothold::new(body, material, normal))
    }

    /// Likewise the support, if the touch is with a flat face.
    #[inline]
    pub fn offered_support(&self, touch: &Touch, side: usize) -> Option<Support> {
        self.offered_hold(touch, side).filter(|_| touch.flat).map(|hold| Support::on(&[(hold, true)], Phase::Sliding))
    }

    /// When a supported ball leaves the faces that are under it now, if that is before `end`.
    #[inline(always)]
    pub fn support_end(&self, index: u32, support: &Support, end: f64) -> Next {
        let mut next = Next::NEVER;
        for (hold, flat) in support.footings() {
            // A path on the facets of a smooth mesh ends where they do.
            if flat && self.bodies[hold.body].radius < f64::INFINITY && !hold.is_on_facet() {
                next.keep_sooner(self.faces_end(index, &hold, end));
            }
        }
        next
    }

    fn faces_end(&self, index: u32, support: &Foothold, end: f64) -> Next {
        let (ball, ground, now) = (&self.bodies[index], &self.bodies[support.body], self.clock.time);
        let (shape, sieve) = (self.bodies.shape_of(ground), self.bodies.sieve(support.body, index));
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
                && sieve.passes_triangle(shape, triangle.id)
                && !shape.is_behind(triangle.id, approach.position)
        };
        // A crack narrower than a seam is crossed, but a rim is left at its exact time: so the widened faces count only
        // where the true ones do not, and only if they carry the ball well past the width that was added.
        let mut longest = [0.0_f64; 2];
        let region = Aabb::around(foot, Vec3::splat(2.0 * wide.max(tight)));
        shape.triangles(&region, &mut |triangle| {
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
        self.bodies[index].support().is_some_and(|support| self.support_end(index, support, now).time > now)
    }

    /// The side of a touch that is a supported ball, if the touch is with a surface that it is on.
    #[inline]
    pub fn own_support_side(&self, touch: &Touch) -> Option<usize> {
        [(0, -1.0), (1, 1.0)].into_iter().find_map(|(side, sign)| {
            let (ball, other) = (&self.bodies[touch.bodies[side]], &self.bodies[touch.bodies[1 - side]]);
            let is_own = |(hold, flat): (Foothold, bool)| {
                let rises = hold.normal.dot(other.path.velocity - self.bodies[hold.body].path.velocity);
                rises == 0.0 && sign * touch.normal.dot(self.present_normal(ball, &hold, flat)) >= SAME_SURFACE
            };
            let support = ball.support()?;
            (self.can_support(other) && support.footings().any(is_own)).then_some(side)
        })
    }

    /// On an edge, the normal has turned with the ball's velocity.
    #[inline]
    fn present_normal(&self, ball: &Body, hold: &Foothold, flat: bool) -> Vec3 {
        if flat {
            return hold.normal;
        }
        let heading =
            (ball.path.velocity_at(self.clock.time) - self.bodies[hold.body].path.velocity).normalize_or_zero();
        let lean = hold.normal.dot(heading);
        if lean.abs() < 2.0 * SWUNG { (hold.normal - heading * lean).normalize() } else { hold.normal }
    }

    /// A ball's touches with its support, the ball second in each.
    #[inline]
    pub fn support_touches(&self, index: u32) -> ArrayVec<Touch, 2> {
        let (ball, mut touches) = (&self.bodies[index], ArrayVec::new());
        for (hold, flat) in ball.support().into_iter().flat_map(Support::footings) {
            let (normal, materials) = (self.present_normal(ball, &hold, flat), [hold.material, ball.material]);
            let point = ball.path.centre_at(self.clock.time) - normal * ball.radius;
            touches.push(Touch { bodies: [hold.body, index], point, normal, gap: 0.0, materials, flat });
        }
        touches
    }
}
