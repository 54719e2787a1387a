//! Which of an impact's touches hold a ball up, and so bear a blow without a bounce of their own.

use crate::scene::{Scene, Touch};

impl Scene<'_> {
    /// Whether a touch is a ball's with its support, or with a face that would be its support but for rounding.
    #[inline]
    pub(super) fn holds_up(&self, touch: &Touch) -> bool {
        let lies = |side: usize| {
            let Some(support) = self.offered_support(touch, side) else { return false };
            let (ball, ground) = (&self.bodies[touch.bodies[side]], &self.bodies[support.body]);
            let (speed, load) = (self.parting_speed(touch), -support.normal.dot(ball.path.acceleration));
            // It is no faster than a fall through the margin of a touch would make it.
            ball.support().is_none() && speed * speed < 2.0 * load * self.touch_margin(ball, ground)
        };
        self.own_support_side(touch).is_some() || lies(0) || lies(1)
    }
}
