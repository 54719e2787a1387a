//! Bulk writes, bulk calls on joints, and batches.

use super::Scene;
use crate::abi::*;
use crate::check::finite;
use crate::input::Input;
use crate::sim::Sim;
use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::ptr::{null, null_mut};

const WORLDS: u32 = 2;
const MOST_LISTED: usize = 3;
/// Room for the widest row of each, in each world.
const NUMBERS: usize = 40 * MOST_LISTED * WORLDS as usize;

/// Up to three of the first `bits`.
fn what(input: &mut Input, bits: usize) -> u32 {
    (0..=input.below(3)).fold(0, |what, _| what | 1 << input.below(bits + 1))
}

fn numbers(input: &mut Input) -> Vec<f64> {
    let pattern: Vec<_> = (0..=input.below(8)).map(|_| input.number()).collect();
    pattern.into_iter().cycle().take(NUMBERS).collect()
}

impl Scene {
    pub(super) fn use_bulk(&mut self, input: &mut Input) {
        let bodies = input.several(MOST_LISTED, |input| input.id(&self.bodies));
        let joints = input.several(MOST_LISTED, |input| input.id(&self.joints));
        let (given, mut found) = (numbers(input), vec![0.0_f64; NUMBERS]);
        let (from, to) = (given.as_ptr().cast::<c_void>(), found.as_mut_ptr().cast::<c_void>());
        let (sim, counts) = (&mut self.sim, [bodies.len() as u64, joints.len() as u64]);
        let travel = if input.below(4) == 0 { input.size() } else { 0.0 };
        match input.below(6) {
            0..2 => {
                _ = edit!(
                    sim,
                    carom_bodies_write(bodies.as_ptr(), counts[0], what(input, 16), from, 8_u32, 0_u32, travel)
                )
            }
            2 => _ = edit!(sim, carom_joints_write(joints.as_ptr(), counts[1], what(input, 8), from, 8_u32, 0_u32)),
            3 => _ = edit!(sim, carom_joint_set_motor(input.id(&self.joints), input.number(), input.size())),
            4 => {
                call!(carom_joints_read(sim.world, joints.as_ptr(), counts[1], what(input, 11), to, 8_u32, 0_u32));
                finite("the rows of joints", &found);
            }
            _ => {
                let (mut batch, mut world, all) = (null_mut::<CaromBatch>(), null_mut::<CaromWorld>(), null::<u32>());
                assert!(call!(carom_batch_create(sim.world, WORLDS, 1_u32, &raw mut batch)));
                assert!(call!(carom_batch_get_world(batch, WORLDS - 1, &raw mut world)));
                let (last, lone, count) = (ManuallyDrop::new(Sim { world }), sim.copy(), u64::from(WORLDS));
                let dt = 1.5 / sim.def().tick_rate;
                call!(carom_batch_step(batch, dt));
                call!(carom_world_step(lone.world, dt));
                assert_eq!(last.hash(), lone.hash(), "a world of a batch goes as a lone one");
                let (bodies, joints, change) = (bodies.as_ptr(), joints.as_ptr(), what(input, 16));
                if !call!(carom_batch_write_bodies(
                    batch, all, count, bodies, counts[0], change, from, 8_u32, 0_u32, travel
                )) {
                    assert_eq!(last.hash(), lone.hash(), "a refused write changes nothing");
                }
                call!(carom_batch_write_joints(
                    batch,
                    all,
                    count,
                    joints,
                    counts[1],
                    what(input, 8),
                    from,
                    8_u32,
                    0_u32
                ));
                call!(carom_batch_reset(batch, &input.code(WORLDS), 1_u64));
                call!(carom_batch_read_bodies(batch, all, count, bodies, counts[0], what(input, 8), to, 4_u32, 0_u32));
                call!(carom_batch_read_joints(batch, all, count, joints, counts[1], what(input, 11), to, 8_u32, 0_u32));
                last.inspect();
                assert!(call!(carom_batch_destroy(batch)));
            }
        }
    }
}
