//! Stability control.
//!
//! At the limit every tyre gives μ times its load, so the axles' moments cancel, and nothing would end a slide that a
//! sharp turn has begun. Once the fixed wheels slip past their peak, the throttle and the grip of the steering wheels
//! are eased, as a real system does by braking one of those. The vehicle then runs wide instead of spinning.

use super::gearbox::Pedals;
use super::state::Vehicle;

/// The easing grows from nothing to all between these multiples of the peak side slip.
const SLIDE: (f64, f64) = (1.0, 3.0);
/// The share of their grip that the steering wheels then give up.
const MOST_EASED: f64 = 0.7;
/// It works from this share of the vehicle's pace, going forward.
const LEAST_PACE: f64 = 0.5;

impl Vehicle {
    /// The handbrake turns it off, since that is pulled in order to slide.
    pub(super) fn steady(&self, pedals: &mut Pedals) {
        if !self.def.stability_control || pedals.handbrake > 0.0 {
            return;
        }
        let fixed = self.wheels.iter().filter(|wheel| wheel.def.max_steer == 0.0);
        let slides = fixed.filter_map(|wheel| {
            let velocity = wheel.contact?.velocity;
            (velocity.x > LEAST_PACE * self.layout.pace)
                .then(|| velocity.y.abs() / (velocity.x * wheel.def.peak_side_slip))
        });
        let easing = ((slides.reduce(f64::min).unwrap_or(0.0) - SLIDE.0) / (SLIDE.1 - SLIDE.0)).clamp(0.0, 1.0);
        pedals.throttle *= 1.0 - easing;
        pedals.eased = MOST_EASED * easing;
    }
}
