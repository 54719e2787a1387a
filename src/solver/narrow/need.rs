//! How short a step one face needs.

use super::contact::NearPair;
use super::{Narrow, STEP_TRAVEL};
use crate::body::Crowd;
use crate::math::tolerance::SINK;
use crate::solver::body::Form;
use crate::solver::kernel::{Face, lesser};
use crate::solver::manifold::CachedManifold;
use crate::solver::pace::Need;
use glam::Vec3 as Vec32;

/// Steps are shortened until a turn within one takes a point this share of the size off its straight line.
const STEP_SAG: f32 = 0.25;
/// A rim or a curved face sags in every step that it rolls, and not only as it lands, so its sag counts this many
/// times.
const RIM_MARGIN: f32 = 2.5;
/// A thin ellipsoid counts as at most this many times flatter than a ball. The points of its brim do the rest.
const FLATTEST: f32 = 8.0;
/// Steps are shortened until a cylinder rocks on its rim by under this phase in each, in rad. In a pile it need
/// only stay stable.
const STEP_ROCKING: [f32; 2] = [0.5, 1.0];
/// And until a flipper or a catapult turns by under this in each, in rad.
const STEP_FLING: f32 = 0.0125;
/// A pair that whirls at radians a tick may cross edges that are all but parallel, so its sag counts this many times.
const WHIRL_MARGIN: f32 = 12.0;
/// A step turns a rod about a fixed line. If it spins by over a radian a tick about its own axis, that undoes the tilt
/// that contacts give it. So steps are shortened until it spins by under this in each, in rad.
const STEP_TWIRL: f32 = 0.5;
/// A push on a plate's corner moves it this many times as much by its turn as by its shift.
const CORNER_LEVERAGE: f32 = 6.0;
/// A corner may sink this many times as far as a face that lies flat.
const CORNER_SINK: f32 = 2.5;

impl Narrow<'_> {
    /// What a face asks of its island. In a tick its rider would travel and turn by the first two `lengths` against its
    /// base, and that by the third. Its least `gap` would close by `closing`.
    #[inline]
    pub(super) fn face_need(
        &self,
        contact: &NearPair,
        cached: &CachedManifold,
        face: &Face,
        lengths: [f32; 3],
        [gap, closing]: [f32; 2],
    ) -> Need {
        let ([base, rider], size, period) = (contact.sides, contact.size, self.context.period as f32);
        // A point that is leaving along its tangent may still be turned back.
        let bend = 0.5 * lesser(lengths[1] * lengths[1], 1.0) * rider.attitude.radius;
        let (normal, beyond) = (face.axis.low(), gap - closing.max(0.0) - SINK as f32 * size);
        let mut parts = parts(contact, cached, normal, lengths, closing) * f32::from(u8::from(beyond < bend));
        if contact.has_rim() {
            parts = parts.max(
                contact.rim_rocking(normal, cached.load()) * period
                    / STEP_ROCKING[usize::from(base.body.crowd.max(rider.body.crowd) == Crowd::Pile)],
            );
        }
        for side in contact.sides {
            let twirl = side.attitude.axis.dot(side.attitude.spin).abs() * period;
            // With a joint, its axis is followed from substep to substep.
            if twirl > 1.0 && side.body.inverse_mass > 0.0 && self.context.bodies[side.index].joints == 0 {
                parts = parts.max(twirl / STEP_TWIRL);
            }
        }
        if (base.body.crowd == Crowd::Few) & (beyond < 0.0) {
            parts = parts.max(self.fling(contact) * period / STEP_FLING);
        }
        let need =
            self.need(base.slot.min(rider.slot), face.shares(), normal, [contact.fall, size, cached.load()], || {
                softness(contact, face)
            });
        // A chord that went on past the arrival would set off for a touch that may never come.
        let arrival = if !cached.touched && gap < closing { contact.arrival } else { f64::INFINITY };
        Need { parts, arrival, ..need }
    }

    /// How fast a joined body turns as it carries another along, if they are among few, in rad/s. It throws that the
    /// way in which their normal last points.
    #[inline]
    fn fling(&self, contact: &NearPair) -> f32 {
        if contact.sides.iter().any(|side| side.body.crowd != Crowd::Few || side.body.inverse_mass == 0.0) {
            return 0.0;
        }
        let joined = contact.sides.iter().filter(|side| self.context.bodies[side.index].joints > 0);
        joined.map(|side| side.attitude.felt_spin().length()).fold(0.0, f32::max)
    }
}

/// How many times as stiff a face must be for lying far from its bodies' centres, where little of their mass is felt.
#[inline]
fn softness(contact: &NearPair, face: &Face) -> f32 {
    let lever = |side: usize, arm: Vec32| {
        let radius = (contact.sides[side].body.radius as f32).max(contact.size);
        face.shares()[side] * arm.cross(face.axis.low()).length_squared() / (radius * radius)
    };
    ((1.0 + CORNER_LEVERAGE * (lever(0, face.arms.low()) + lever(1, face.arms.high()))) / CORNER_SINK).max(1.0)
}

/// Into how many steps a tick must be cut for a cached manifold, or zero if one will do.
#[inline]
fn parts(
    contact: &NearPair,
    cached: &CachedManifold,
    normal: Vec32,
    [travel, turn, base_turn]: [f32; 3],
    closing: f32,
) -> f32 {
    let rider = contact.sides[1];
    let (radius, arm) = ((rider.body.radius as f32).max(contact.size), rider.attitude.radius);
    // A flat face keeps its normal, however far the other slides on it.
    let passing = if cached.flat { closing } else { closing.max(travel) };
    // A base that turns swings its normal past what slides on it.
    let base = contact.sides[0];
    let swing = if base.body.inverse_mass > 0.0 { base_turn * travel } else { 0.0 };
    // The lowest point of a tilted rim runs round it, and so sinks faster than any one point.
    // What is thin about a compound is its parts, whose curves are tighter than it is.
    let flattest = if rider.attitude.pieces > 1 { 1.0 } else { FLATTEST };
    let curved = (rider.attitude.form == Form::Rocking).then(|| lesser(radius / contact.size, flattest));
    let flatness = contact.rim_flatness(1, normal).or(curved).map_or(1.0, |flatness| RIM_MARGIN * flatness);
    let sag = 0.5 * turn * turn * arm * flatness + swing;
    let sag = if turn > 1.0 { WHIRL_MARGIN * sag } else { sag };
    let (most_passing, most_sag) = (STEP_TRAVEL * radius, STEP_SAG * contact.size);
    if (passing <= most_passing) & (sag <= most_sag) {
        0.0
    } else {
        (passing / most_passing).max((sag / most_sag).sqrt())
    }
}
