//! The short steps of a small mechanism that snaps, as a flipper does.
//!
//! What hits a body meets its chord, and a velocity that changes evenly along that. So a step must not hide the start
//! of a motor, a strong acceleration or a stop.

use super::rows::Start;
use super::{JointKind, TWIST};
use crate::body::{Body, Mode};

/// Steps are shortened until a body's chord is within this of its true angle, in rad.
const STEP_LAG: f64 = 0.002;
/// But a tick is cut into no more than this many.
const MOST_PARTS: f64 = 32.0;
/// A hinge that turns by less than this in a tick, in rad, may meet its stop in the midst of a step.
const SLOW_TURN: f64 = 0.05;

impl Start<'_> {
    /// Into how many steps a tick must be cut, if the joint moves this `body` and few others.
    pub(super) fn snap(&self, body: &Body) -> f32 {
        let (&Self { joint, loads, time, period, .. }, mut parts) = (self, 0.0);
        if let Mode::Held(lead) = body.mode
            && joint.is_driven
        {
            // A step that has been cut short may be the first of a new drive.
            let surge = f64::from(lead.rates[1].length());
            parts = if body.is_interrupted() { MOST_PARTS } else { period * (surge / (8.0 * STEP_LAG)).sqrt() };
        }
        let turn = loads.rate * period;
        if joint.kind == JointKind::Hinge
            && turn.abs() > SLOW_TURN
            && let Some(stops) = joint.axis(TWIST).limit
        {
            let left = (stops[usize::from(turn > 0.0)] - loads.counted(joint, time)) * turn.signum();
            parts = parts.max(turn.abs() / left.max(f64::MIN_POSITIVE));
        }
        parts.min(MOST_PARTS) as f32
    }
}
