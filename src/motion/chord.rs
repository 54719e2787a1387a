//! The paths of held bodies.
//!
//! Only a step of the solver gives a true chord. Whatever makes one wrong *interrupts* the body: its step ends at that
//! instant, and the next is due at once. A pile cannot afford that for every blow, and lets slight ones pass.

use super::Launcher;
use crate::body::{Body, Crowd, Lead, Mode, Path, State};
use crate::handover::PILE_SINK;
use crate::math::Vec3;
use crate::scene::Scene;

/// The path that takes a held body from `first` by `shift` and `angle` between two world times, and the lead that
/// leaves it with the velocity and spin `last`.
#[inline(always)]
pub fn chord(
    body: &Body,
    first: &State,
    [shift, angle]: [Vec3; 2],
    last: [Vec3; 2],
    [now, end]: [f64; 2],
) -> (Path, Lead) {
    let rate = 1.0 / (end - now);
    let path = Path::steady(now, &State { velocity: shift * rate, spin: angle * rate, ..*first });
    let rotation = path.rotation_at(end);
    let spun = body.to_lead_frame(rotation, last[1]) - body.to_lead_frame(path.rotation, first.spin);
    let lead = Lead {
        velocity: last[0] - path.velocity,
        spin: body.to_lead_frame(rotation, last[1] - path.spin),
        rates: [last[0] - first.velocity, spun].map(|gain| (gain * rate).as_vec3()),
        last: rotation,
    };
    (path, lead)
}

impl Launcher<'_> {
    /// Makes a dynamic body held, in `state`, with a step due at once.
    pub fn restart_step(&mut self, index: u32, state: &State) {
        let (body, now) = (&self.bodies[index], self.schedule.clock().time);
        // Until the step, the rates tell a field how the body is likely to accelerate.
        let pushed = self.bodies.extras(body).field_force * body.inertia.linear();
        let rates = if let Mode::Held(lead) = body.mode { lead.rates } else { [pushed.as_vec3(), glam::Vec3::ZERO] };
        if !matches!(body.mode, Mode::Held(_) | Mode::Asleep { .. }) {
            self.bodies.set_crowd(index, Crowd::Few);
        }
        self.set_path(index, &Path::steady(now, state), now, Mode::Held(Lead { rates, ..Lead::default() }));
    }

    /// Likewise in the state that it has. Says whether its path has changed.
    pub fn interrupt(&mut self, index: u32) -> bool {
        let body = &self.bodies[index];
        let has_effect = body.is_dynamic() && body.enabled && !body.is_interrupted();
        if has_effect {
            self.restart_step(index, &body.state_at(self.schedule.clock().time));
        }
        has_effect
    }

    /// Makes a body held on a straight line until the tick, with no step. That suits one that has woken, or that has
    /// come to rest on a pile.
    pub fn coast(&mut self, index: u32) {
        let clock = *self.schedule.clock();
        let path = Path::steady(clock.time, &self.bodies[index].state_at(clock.time));
        self.set_path(index, &path, clock.tick_time, Mode::Held(Lead::default()));
    }

    /// Gives a held body a new true velocity and spin.
    #[inline]
    pub fn redirect(&mut self, index: u32, velocity: Vec3, spin: Vec3) {
        let (body, now) = (&self.bodies[index], self.schedule.clock().time);
        let (before, chord) = (body.velocities_at(now), body.path.state_at(now));
        let (gained, spun) = (velocity - before.0, spin - before.1);
        if self.scene().tolerates(body, gained.length() + spun.length() * body.arm()) {
            let state = State { velocity: chord.velocity + gained, spin: chord.spin + spun, ..chord };
            self.set_path(index, &Path::steady(now, &state), body.until, body.mode);
        } else {
            self.restart_step(index, &State { velocity, spin, ..chord });
        }
    }

    /// Takes up a change in a held body's acceleration.
    pub fn accelerate(&mut self, index: u32, change: Vec3) {
        let (body, now) = (&self.bodies[index], self.schedule.clock().time);
        if !self.scene().tolerates(body, change.length() * (body.until - now)) {
            self.interrupt(index);
            let Body { path, mode: Mode::Held(mut lead), .. } = self.bodies[index] else { return };
            lead.rates[0] += change.as_vec3();
            self.set_path(index, &path, now, Mode::Held(lead));
        }
    }

    /// Tells the schedule and the log of a [`chord`] that a held body has been given, which lasts `until` a world time.
    #[inline]
    pub fn note_chord(&mut self, index: u32, until: f64, is_tick: bool) {
        self.schedule.note_chord(index, until, is_tick);
        self.record_path(index);
    }

    /// The last resort, for a body that steps cannot keep out of an `obstacle`: it goes along with that until the tick,
    /// and keeps its true velocity for then.
    pub fn ride_along(&mut self, index: u32, obstacle: u32) {
        let clock = *self.schedule.clock();
        let (state, left) = (self.bodies[index].state_at(clock.time), clock.tick_time - clock.time);
        let (carrier, body) = (&self.bodies[obstacle], &self.bodies[index]);
        let carried = carrier.path.state_at(clock.time);
        let spin = if carrier.turns() { carried.spin } else { Vec3::ZERO };
        let shift = carrier.path.centre_at(clock.tick_time) - state.centre
            + crate::math::turn(spin * left) * (state.centre - carried.centre);
        let path = Path::steady(clock.time, &State { velocity: shift / left, spin, ..state });
        let lead = Lead::steady(state.velocity - path.velocity, body.to_lead_frame(state.rotation, state.spin - spin));
        self.set_path(index, &path, clock.tick_time, Mode::Held(lead));
        self.log.counters.freezes += 1;
    }
}

impl Scene<'_> {
    /// Whether a held body's chord can stand, although it is wrong by this `speed`, in m/s.
    #[inline]
    pub fn tolerates(&self, body: &Body, speed: f64) -> bool {
        let clock = self.clock;
        // Each of its earlier blows may have put it off by as much.
        let stray = speed * (body.until - clock.time) * f64::from(clock.impacts_of(body).max(1));
        body.is_in_pile() && body.until > clock.time && stray <= PILE_SINK * body.depth()
    }
}
