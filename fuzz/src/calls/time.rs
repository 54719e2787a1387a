//! Advancing, predicting, copying and saving.

use super::Scene;
use crate::abi::*;
use crate::check::{finite, size};
use crate::input::Input;
use carom::limits::MAX_STEP;
use std::ptr::null_mut;

/// The work of a call grows with the ticks that it covers, so a long call is slow by right.
const MOST_TICKS: f64 = 12.0;

impl Scene {
    /// A few ticks at most, or a time that must be refused.
    fn duration(&self, input: &mut Input) -> f64 {
        let ticks = input.size();
        if ticks > 2.0 * MAX_STEP || ticks.is_nan() { ticks } else { ticks.min(MOST_TICKS) / self.sim.def().tick_rate }
    }

    fn stop(&self, input: &mut Input) -> CaromStopDef {
        let (impact, events, all_resting) = (input.code(2), input.code(256) << input.below(3), input.code(2));
        let body = if input.flag() { input.id(&self.bodies) } else { CAROM_NONE };
        CaromStopDef {
            impact,
            events,
            all_resting,
            body,
            least_speed: input.number(),
            ..defaults!(carom_stop_def_init)
        }
    }

    fn trial(&self, input: &mut Input) -> CaromTrialImpulse {
        let (body, impulse, point) = (input.id(&self.bodies), input.vec3(), input.vec3());
        CaromTrialImpulse { body, impulse, point, at_point: input.code(2), padding: 0 }
    }

    pub(super) fn advance(&mut self, input: &mut Input) {
        let (sim, dt, now) = (&self.sim, self.duration(input), self.sim.time());
        let mut stop = CaromStop::default();
        let size = size(&stop);
        match input.below(4) {
            0..2 => edit!(sim, carom_world_step(dt)),
            2 => edit!(sim, carom_world_advance_to(now + dt)),
            _ => edit!(sim, carom_world_advance_until(now + dt, &self.stop(input), &raw mut stop, size)),
        };
        sim.inspect();
    }

    fn predict(&self, input: &mut Input) {
        let (mut prediction, body, dt) = (null_mut::<CaromPrediction>(), input.id(&self.bodies), self.duration(input));
        assert!(call!(carom_prediction_create(&raw mut prediction)));
        let (trial, trials) = (self.trial(input), u64::from(input.flag()));
        call!(carom_world_predict(self.sim.world, dt, &trial, trials, input.code(8), prediction));
        let (mut times, mut points, mut count) = ([0.0_f64; 2], [CaromVec3::default(); 64], 0_u64);
        call!(carom_prediction_get_start_time(prediction, &raw mut times[0]));
        call!(carom_prediction_get_duration(prediction, &raw mut times[1]));
        list!(carom_prediction_get_impacts(prediction));
        list!(carom_prediction_get_events(prediction));
        get!(carom_prediction_get_state(prediction, body, dt * input.number()));
        call!(carom_prediction_get_line(prediction, body, input.size(), points.as_mut_ptr(), 64_u64, &raw mut count));
        finite("a predicted line", &points);
        finite("a prediction's times", &times);
        assert!(call!(carom_prediction_destroy(prediction)));
    }

    fn search(&self, input: &mut Input) {
        let (max_duration, stop, shot) = (self.duration(input), self.stop(input), self.trial(input));
        let def = CaromSearchDef {
            max_duration,
            threads: 1,
            first_impacts: 1,
            first_events: 1,
            ..defaults!(carom_search_def_init)
        };
        let (mut position, mut outcome, mut impact, mut event): (CaromVec3, CaromShotOutcome, CaromImpact, CaromEvent) =
            Default::default();
        let sizes = [size(&outcome), size(&impact), size(&event)];
        call!(carom_world_search_shots(
            self.sim.world,
            &def,
            &stop,
            &shot,
            1_u64,
            &input.id(&self.bodies),
            1_u64,
            &raw mut position,
            &raw mut outcome,
            sizes[0],
            &raw mut impact,
            sizes[1],
            &raw mut event,
            sizes[2]
        ));
        finite("a shot's results", &(position, outcome, impact, event));
    }

    pub(super) fn rewind(&mut self, input: &mut Input) {
        let before = self.sim.hash();
        match input.below(7) {
            0 => self.predict(input),
            1 => self.search(input),
            2 => self.saved = Some(self.sim.copy()),
            3 => self.sim = self.sim.copy(),
            4 => self.sim = self.sim.reloaded().unwrap_or_else(|| self.sim.copy()),
            5 => _ = edit!(self.sim, carom_world_set_threads(input.code(3))),
            _ => {
                let Some(saved) = &self.saved else { return };
                assert!(edit!(self.sim, carom_world_copy_from(saved.world)));
                assert_eq!(add!(self.sim, carom_world_find_difference(saved.world)), Some(CAROM_NONE));
                return assert_eq!(self.sim.hash(), saved.hash(), "a restored world differs");
            }
        }
        assert_eq!(self.sim.hash(), before, "looking ahead or copying changed the world");
    }
}
