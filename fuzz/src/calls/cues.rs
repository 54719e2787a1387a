//! Cues.

use super::Scene;
use crate::abi::*;
use crate::input::Input;

fn cue(input: &mut Input) -> CaromCueDef {
    let mut def: CaromCueDef = defaults!(carom_cue_def_init);
    for _ in 0..input.below(6) {
        match input.below(9) {
            0 => def.direction = input.vec3(),
            1 => def.speed = input.size(),
            2 => def.elevation = input.number(),
            3 => def.offset = input.vec2(),
            4 => def.offset.x = f64::from(input.byte()) / 255.0,
            5 => def.mass = input.size(),
            6 => def.end_mass = input.number(),
            7 => def.restitution = input.number(),
            _ => def.friction = input.number(),
        }
    }
    def
}

impl Scene {
    pub(super) fn use_cue(&mut self, input: &mut Input) {
        let (sim, ball) = (&mut self.sim, input.id(&self.bodies));
        match input.below(4) {
            0 => _ = get!(carom_cue_get_stroke(sim.world, ball, &cue(input))),
            1 => {
                let cues = input.several(3, cue);
                let mut trials = vec![CaromTrialImpulse::default(); cues.len()];
                call!(carom_cue_get_trials(sim.world, ball, cues.as_ptr(), cues.len() as u64, trials.as_mut_ptr()));
            }
            _ => _ = edit!(sim, carom_cue_strike(ball, &cue(input), std::ptr::null_mut::<CaromStroke>(), 0_u32)),
        }
    }
}
