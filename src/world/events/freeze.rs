//! Standing a pair still until the next tick, when it is past its budget or too deep.

use super::predict::{CRUSHED, smaller_size};
use crate::body::{Body, Lead, Mode, Path};
use crate::math::tolerance::SINK;
use crate::world::World;

/// The most that a crushed body is lifted at once, as a share of its size. It stays well inside its box.
const MOST_LIFT: f64 = 2.5 * SINK;

impl World {
    /// Freezes a pair that is too deep. Each tick lets it sink a little further before that, so a body in something that
    /// is not dynamic is also lifted by a little more.
    pub(super) fn relieve(&mut self, a: u32, b: u32) {
        let (body, ground) = if self.bodies[a].is_dynamic() { (a, b) } else { (b, a) };
        if !self.bodies[ground].is_dynamic()
            && let Some(touch) = self.nearest(body, ground, 0.0)
        {
            let size = smaller_size(&self.bodies[body], &self.bodies[ground]);
            let lift = (-touch.gap - (CRUSHED - SINK) * size).clamp(0.0, MOST_LIFT * size);
            self.bodies[body].path.centre -= touch.normal * lift;
            self.refresh_track(body);
        }
        self.freeze_pair(a, b);
    }

    /// The chord of a held body that stops now.
    ///
    /// It takes the velocities that the solver meant it to end the tick with: were those dropped, a body that freezes early
    /// in every tick would never slow down. But it takes no energy from the part of a fall that it will not make.
    fn frozen_chord(&self, body: &Body) -> (Path, Lead) {
        let (now, stopped) = (self.clock.time, body.path.state_at(self.clock.time));
        let Mode::Held(lead) = body.mode else { return (Path::still(now, &stopped), Lead::default()) };
        let (velocity, spin) =
            (stopped.velocity + lead.velocity, body.to_lead_frame(stopped.rotation, stopped.spin) + lead.spin);
        let fall = self.def.gravity.dot(stopped.velocity).min(self.def.gravity.dot(velocity)) * (body.until - now);
        let left = if fall > 0.0 && lead != Lead::default() {
            (1.0 - 2.0 * fall / velocity.length_squared()).max(0.0)
        } else {
            1.0
        };
        (Path::still(now, &stopped), Lead::steady(velocity * left.sqrt(), spin))
    }

    /// Stands both bodies still until the next tick, with their velocities kept for the solver.
    pub(super) fn freeze_pair(&mut self, a: u32, b: u32) {
        for index in [a, b] {
            if self.bodies[index].is_dynamic() && !self.bodies[index].frozen {
                self.hold(index, false);
                let (path, lead) = self.frozen_chord(&self.bodies[index]);
                self.set_chord(index, &path, lead);
                self.bodies[index].frozen = true;
                self.counters.freezes += 1;
            }
        }
        self.plan(a);
        self.plan(b);
    }
}
