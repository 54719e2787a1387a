//! The paths of bodies that nothing holds.

use super::Launcher;
use crate::body::{Body, BodyKind, Mode, Path, Phase, State, Support, Tumble};
use crate::math::Vec3;
use crate::scene::{Drive, mean_decay};
/// Drag never quite stops a body. It has stopped once it covers less than this share of its size in a second.
const CRAWL: f64 = 1e-6;
/// Most steps of a tumble in one tick.
const MAX_TUMBLE_STEPS: f64 = 16.0;

impl Launcher<'_> {
    /// Starts a body that is not held from `state`: on `support` if that can carry it, and otherwise in flight.
    #[inline]
    pub fn launch(&mut self, index: u32, state: &State, support: Option<Support>) {
        let body = &self.bodies[index];
        let mut path = Path::steady(self.schedule.clock().time, state);
        if !body.is_dynamic() {
            if body.kind == BodyKind::Kinematic {
                path.acceleration = self.bodies.extras(body).forces.acceleration;
            }
            return self.set_path(index, &path, f64::INFINITY, Mode::Free);
        }
        let drive = self.scene().drive(index, state);
        // A slide may end at a crawl, on a surface that crawls. Stopping the ball there would only start the slide
        // again.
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
        if mode == Mode::Free && path.is_still() && self.bodies.attractors().is_empty() {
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
            until = self.schedule.clock().next_on_grid(1.0).min(until);
        }
        if inertia.wobbles() && (is_driven || !Tumble::is_steady(momentum, path.spin)) {
            until = until.min(self.tumble_end(path.spin));
        } else if !is_driven {
            return (Mode::Free, until);
        }
        let duration = until - path.start;
        let torque = (drive.torque - momentum * drive.angular_drag) * mean_decay(drive.angular_drag, duration);
        if body.ball {
            path.spin_rate = inertia.angular(path.rotation) * torque;
            return (Mode::Free, until);
        }
        let tumble = Tumble { momentum, torque, ends: if is_driven { until } else { drive.until } };
        path.spin = tumble.mean_spin(inertia, path.rotation, duration);
        (Mode::Tumbling(tumble), until)
    }

    /// The end of a tumble's step that starts now at this `spin`.
    #[inline]
    fn tumble_end(&self, spin: Vec3) -> f64 {
        let clock = self.schedule.clock();
        clock.time + Tumble::step_length(spin).max(clock.period() / MAX_TUMBLE_STEPS)
    }

    /// Renews the spin of a tumbling body. Its centre goes on as it was, so every plan still holds.
    #[inline]
    pub fn pass_checkpoint(&mut self, index: u32) {
        let (body, now) = (&self.bodies[index], self.schedule.clock().time);
        let Mode::Tumbling(tumble) = body.mode else { return };
        // A step that was short enough ends with its energy, and needs no correction.
        let is_true = Tumble::keeps_energy(body.path.spin, now - body.path.start);
        let state = if is_true { body.path.state_at(now) } else { body.state_at(now) };
        let until = self.tumble_end(state.spin).min(tumble.ends);
        let spin = tumble.mean_spin(&body.inertia, state.rotation, until - now);
        let path = Path { acceleration: body.path.acceleration, spin, ..Path::steady(now, &state) };
        self.bodies.set_path(index, &path, until, body.mode);
        self.schedule.note_checkpoint(index, &self.bodies[index]);
        self.record_path(index);
    }

    /// Starts a body that is not held again from `state`. A ball stays on its support if it moves along that.
    pub fn relaunch(&mut self, index: u32, state: &State) {
        let body = &self.bodies[index];
        let support = body.support().copied().filter(|support| self.scene().stays_on(support, state, body.size));
        self.launch(index, state, support);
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
