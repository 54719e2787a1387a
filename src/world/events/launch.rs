//! Giving a body its next path.

use super::forces::{Drive, mean_decay};
use crate::body::{Body, BodyKind, Mode, Path, Phase, State, Support, Tumble};
use crate::math::Vec3;
use crate::world::World;

/// Drag never quite stops a body. It has stopped once it covers less than this share of its size in a second.
const CRAWL: f64 = 1e-6;
/// Most steps of a tumble in one tick.
const MAX_TUMBLE_STEPS: f64 = 16.0;

impl World {
    /// Replaces a body's path. Its plan is then void, and the caller sees to a new one.
    #[inline]
    pub(in crate::world) fn set_path(&mut self, index: u32, path: &Path, until: f64, mode: Mode) {
        let body = &mut self.bodies[index];
        (body.path, body.until, body.mode, body.frozen) = (*path, until, mode, false);
        let resting = match mode {
            Mode::Free => path.is_still() && until == f64::INFINITY,
            Mode::Supported(support) => support.phase == Phase::Stopped,
            Mode::Asleep { .. } | Mode::Parked { .. } => true,
            Mode::Tumbling(_) | Mode::Held(_) => false,
        };
        match mode {
            Mode::Supported(support) => self.set_footing(index, support.body),
            Mode::Held(_) => {}
            _ => self.set_footing(index, Body::NONE),
        }
        let body = &mut self.bodies[index];
        if std::mem::replace(&mut body.resting, resting) != resting && body.is_dynamic() && body.enabled {
            self.moving = if resting { self.moving - 1 } else { self.moving + 1 };
            self.record_rest(index, resting);
        }
        self.refresh_track(index);
    }

    /// Tells a body's neighbours that it has changed.
    #[inline]
    pub(in crate::world) fn refresh_track(&mut self, index: u32) {
        self.lookup.forget();
        let body = &self.bodies[index];
        self.tracks.set(
            index,
            body,
            if body.extras == 0 { body.radius } else { body.radius.max(self.field_radius(body)) },
            self.def.gravity,
        );
        let plan = &mut self.plans[index as usize];
        (plan.stamp, plan.time) = (plan.stamp.wrapping_add(1), self.clock.time);
        if let Some(trail) = &mut self.trail {
            trail.note(index, &self.bodies[index], &self.clock);
        }
    }

    /// Starts a body that is not held from `state`: on `support` if that can carry it, and otherwise in flight.
    #[inline]
    pub(in crate::world) fn launch(&mut self, index: u32, state: &State, support: Option<Support>) {
        let body = &self.bodies[index];
        let mut path = Path::steady(self.clock.time, state);
        if !body.is_dynamic() {
            if body.kind == BodyKind::Kinematic {
                path.acceleration = self.bodies.extras(body).forces.acceleration;
            }
            return self.set_path(index, &path, f64::INFINITY, Mode::Free);
        }
        let drive = self.drive(index, state);
        // A slide may end at a crawl, on a surface that crawls. Stopping the ball there would only start the slide again.
        if drive.until < f64::INFINITY && body.support().is_none_or(|support| support.phase != Phase::Sliding) {
            stop_crawling(&mut path, body, &drive);
        }
        if let Some(support) = support
            && let Some((until, support)) = self.glide(index, &mut path, &drive, support)
        {
            return self.set_path(index, &path, until, Mode::Supported(support));
        }
        let duration = drive.until - path.start;
        path.acceleration = drive.acceleration;
        if drive.linear_drag > 0.0 {
            path.acceleration -= path.velocity * drive.linear_drag;
            path.acceleration *= mean_decay(drive.linear_drag, duration);
        }
        let (mode, mut until) = self.turning(body, &mut path, &drive);
        if mode == Mode::Free && path.is_still() && self.attractors.is_empty() {
            until = f64::INFINITY;
        }
        self.set_path(index, &path, until, mode);
    }

    /// Fills in how a body in flight turns. Returns its mode, and the end of its path.
    #[inline]
    fn turning(&self, body: &Body, path: &mut Path, drive: &Drive) -> (Mode, f64) {
        let inertia = &body.inertia;
        let is_driven = drive.torque != Vec3::ZERO || (drive.angular_drag > 0.0 && path.spin != Vec3::ZERO);
        if !is_driven && (inertia.isotropic || path.spin == Vec3::ZERO) {
            return (Mode::Free, drive.until);
        }
        let momentum = inertia.angular_momentum(path.rotation, path.spin);
        let mut until = drive.until;
        if !body.ball && is_driven {
            until = self.clock.next_on_grid(1.0).min(until);
        }
        if inertia.wobbles() && (is_driven || !Tumble::is_steady(momentum, path.spin)) {
            until = until.min(path.start + Tumble::step_length(path.spin).max(self.clock.period() / MAX_TUMBLE_STEPS));
        } else if !is_driven {
            return (Mode::Free, until);
        }
        let duration = until - path.start;
        let torque = (drive.torque - momentum * drive.angular_drag) * mean_decay(drive.angular_drag, duration);
        if body.ball {
            path.spin_rate = inertia.angular(path.rotation) * torque;
            return (Mode::Free, until);
        }
        let tumble = Tumble { momentum, torque };
        path.spin = tumble.mean_spin(inertia, path.rotation, duration);
        (Mode::Tumbling(tumble), until)
    }

    /// Starts the next path of a body whose own has ended.
    pub(super) fn continue_path(&mut self, index: u32) {
        if self.bodies[index].support().is_some() && !self.spend_glide(index) {
            return self.hold(index, true);
        }
        let body = &self.bodies[index];
        let state = body.state_at(self.clock.time);
        if body.is_dynamic() {
            self.launch(index, &state, body.support().copied());
        } else {
            // A kinematic body has arrived.
            self.set_path(index, &Path::still(self.clock.time, &state), f64::INFINITY, Mode::Free);
            self.stir_riders(index);
        }
    }

    /// Gives a body a new state, in whatever mode it is, and asks for a new plan. Its pose is the one that it has.
    pub(in crate::world) fn restart(&mut self, index: u32, state: &State) {
        self.wake_island(index);
        let body = &self.bodies[index];
        if !body.enabled {
            return self.park(index, state);
        } else if body.is_held() {
            self.restart_chord(index, state);
        } else {
            let support = body.support().copied().filter(|support| self.stays_on(support, state, body.size));
            self.launch(index, state, support);
            if !self.bodies[index].is_dynamic() {
                self.stir_riders(index);
            }
        }
        self.request_plan(index);
    }

    /// Stands a disabled body still. It keeps its velocities for when it is enabled.
    pub(in crate::world) fn park(&mut self, index: u32, state: &State) {
        let mode = Mode::Parked { velocity: state.velocity, spin: state.spin };
        self.set_path(index, &Path::still(self.clock.time, state), f64::INFINITY, mode);
        self.plans[index as usize].time = f64::INFINITY;
        self.queue.set(index, f64::INFINITY);
    }
}

fn stop_crawling(path: &mut Path, body: &Body, drive: &Drive) {
    if drive.linear_drag > 0.0 && path.velocity.abs().max_element() < CRAWL * body.size {
        path.velocity = Vec3::ZERO;
    }
    if drive.angular_drag > 0.0 && path.spin.abs().max_element() < CRAWL {
        path.spin = Vec3::ZERO;
    }
}
