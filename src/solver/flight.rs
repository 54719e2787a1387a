//! What forces, drag and its own spin do to a held body, apart from any constraint.

use super::batch::Batch;
use super::kernel::Row;
use super::pace::Paces;
use super::{Context, Held, Move};
use crate::body::{Inertia, State, Tumble};
use crate::math::{Quat, Vec3, turn};

/// Under this turn in a tick, in rad, the spin's own wobble is lost in rounding.
const LEAST_WOBBLE: f64 = 1e-4;
/// A tumble's mean spin diverges at radians a tick. If it strays from the substeps' turn by over this share, that turn
/// stands, since it is the one that the review has checked.
const ASTRAY: f64 = 0.25;

/// The spin after a tick of Euler's equations, by the midpoint rule in the body's frame and with its energy kept.
/// Turning steadily at that spin then changes it no further in that frame.
pub fn wobbled(inertia: &Inertia, state: &State, duration: f64) -> Vec3 {
    if inertia.isotropic || inertia.locks.angular() != Vec3::ONE {
        return state.spin;
    }
    let angle = state.spin.length() * duration;
    if angle < LEAST_WOBBLE {
        return state.spin;
    }
    // The iteration converges for turns of up to a radian. A faster body wobbles only that much.
    let (tensor, step) = (inertia.tensor(), duration / angle.max(1.0));
    let before = state.rotation.conjugate() * state.spin;
    let change = |spin: Vec3| inertia.inverse_tensor * (tensor * spin).cross(spin) * step;
    let after = before + change(before + change(before + change(before) * 0.5) * 0.5);
    let scale = (before.dot(tensor * before) / after.dot(tensor * after)).sqrt();
    if scale.is_finite() { state.rotation * (after * scale) } else { state.spin }
}

/// Contacts see a body's inertia as it was at `rotation`. This slows the `spin` that they left, if the body's turning
/// by
/// `angle` since would otherwise give it more energy than they did.
pub fn without_gain(inertia: &Inertia, rotation: Quat, angle: Vec3, spin: Vec3) -> Vec3 {
    let tensor = inertia.tensor();
    let energy = |rotation: Quat| {
        let own = rotation.conjugate() * spin;
        own.dot(tensor * own)
    };
    let share = energy(rotation) / energy(turn(angle) * rotation);
    if share < 1.0 { spin * share.sqrt() } else { spin }
}

/// Under v' = a − drag·v for `time`: the share of v that is left, and the first and second integrals of that share.
#[inline]
fn decay(drag: f64, time: f64) -> [f64; 3] {
    let x = drag * time;
    if x < 1e-5 {
        return [1.0 - x * (1.0 - 0.5 * x), time * (1.0 - 0.5 * x), time * time * (0.5 - x * (1.0 / 6.0))];
    }
    let lost = -libm::expm1(-x);
    [1.0 - lost, lost / drag, (time - lost / drag) / drag]
}

/// The body's linear and angular accelerations, with its locks applied.
#[inline]
fn accelerations(inertia: &Inertia, held: &Held) -> (Vec3, Vec3) {
    let angular =
        if held.torque == Vec3::ZERO { Vec3::ZERO } else { inertia.angular(held.state.rotation) * held.torque };
    (held.acceleration * inertia.locks.linear(), angular)
}

/// What forces and drag do to a body in a substep, as the board takes it.
pub fn forces_row(inertia: &Inertia, held: &Held, substep: f64) -> Row {
    let (linear, angular) = accelerations(inertia, held);
    let (moving, turning) = (decay(held.linear_drag, substep), decay(held.angular_drag, substep));
    Row::new((linear * moving[1]).as_vec3(), moving[0] as f32, (angular * turning[1]).as_vec3(), turning[0] as f32)
}

/// The exact move of a body on which no constraint acted. `spin` is its wobbled one.
pub fn unhindered(context: &Context, held: &Held, spin: Vec3, duration: f64) -> Move {
    let inertia = &context.bodies[held.body].inertia;
    let ((linear, angular), State { rotation, velocity, .. }) = (accelerations(inertia, held), held.state);
    let (moving, turning) = (decay(held.linear_drag, duration), decay(held.angular_drag, duration));
    let mut result = Move {
        shift: velocity * moving[1] + linear * moving[2],
        angle: spin * turning[1] + angular * turning[2],
        velocity: velocity * moving[0] + linear * moving[1],
        spin: spin * turning[0] + angular * turning[1],
        ..Move::default()
    };
    // Past a radian, a tumble's one step may end far from the steady turn for which its pairs were watched.
    if spin != held.state.spin && held.torque == Vec3::ZERO && result.angle.length_squared() < 1.0 {
        // With nothing in its way it can tumble as a free body does, keeping its angular momentum too.
        let momentum = inertia.angular_momentum(rotation, held.state.spin);
        let angle = Tumble { momentum, torque: Vec3::ZERO, ends: f64::INFINITY }
            .mean_spin(inertia, rotation, turning[1])
            * turning[1];
        if angle.distance_squared(result.angle) <= ASTRAY * ASTRAY * result.angle.length_squared() {
            result.angle = angle;
            result.spin = inertia.angular(turn(angle) * rotation) * momentum * turning[0];
        } else {
            result.spin = without_gain(inertia, rotation, result.angle, result.spin);
        }
    }
    result
}

/// Substeps move a body at the velocity that each ends with. In a stiff field that would drain its energy, so there it
/// is moved at their mean, unless that would take it into what has stopped it and is not dynamic.
pub fn follow_fields(held: &[Held], paces: &Paces, batches: &[Batch], lags: &mut Vec<Vec3>, moves: &mut [Move]) {
    let is_in_field = |held: &Held| held.forces_end < f64::INFINITY;
    if !held.iter().any(is_in_field) {
        return;
    }
    lags.clear();
    lags.extend(held.iter().zip(&*moves).enumerate().map(|(slot, (held, result))| {
        let is_solved = is_in_field(held) && (result.loaded > 0 || result.crowded);
        (held.state.velocity - result.velocity) * if is_solved { 0.5 * paces.of(slot).substep } else { 0.0 }
    }));
    for (entry, up, _) in batches.iter().flat_map(Batch::grounds).filter(|(entry, ..)| entry.loaded) {
        let (lag, up) = (&mut lags[entry.slots[0].min(entry.slots[1]) as usize], up.as_dvec3());
        *lag -= up * lag.dot(up).min(0.0);
    }
    moves.iter_mut().zip(&*lags).for_each(|(result, lag)| result.shift += *lag);
}
