//! Runs the kernels over a schedule, on all threads where there is enough to share.

use super::batch::{Batch, Entry};
use super::bodies::{SolverBodies, Turning};
use super::cache::fetch;

use super::Context;
use super::kernel::{
    self, Balls, Board, Bundle, Face, Faces, Frames, Gyros, LANES, Pass, Row, Sources, Substep, Ties, Turners,
};
use super::pace::Paces;
use super::schedule::{STORES, Schedule, Stage};
use crate::math::lanes::prefetch;
use crate::workers::{Chunks, Shared, Workers};

/// The cost of a pass over one bundle of each store, in about 50 ns.
const COSTS: [usize; STORES] = [5, 2, 2, 5];
/// The least cost worth a task of its own.
const TASK_COST: usize = 24;
/// Bodies cost about one unit for this many.
const BODIES_PER_COST: usize = 16;
/// The cost of a bundle of gyros.
const GYRO_COST: usize = 3;
/// Tasks for each thread. With more than one, a thread that is early can take over from one that is late.
const TASKS_PER_THREAD: usize = 2;

/// A warm start that is repeated body by body gathers rounding, so it is worked out anew in one substep of this many.
const MOST_REPEATS: u32 = 8;

#[derive(Default)]
pub struct Bundles {
    pub frames: Vec<Frames>,
    pub ties: Vec<Ties>,
    pub balls: Vec<Balls>,
    pub faces: Vec<Faces>,
    turners: Vec<Turners>,
    gyros: Vec<Gyros>,
    /// The slots of the tier that is running, with its stand-ins.
    slots: Vec<u32>,
    /// By slot: its motion in the last substep, before any constraint.
    unpushed: Vec<Row>,
}

/// Into how many tasks work of this cost is split. Results do not depend on it.
fn tasks(workers: &Workers, cost: usize) -> usize {
    let threads = workers.threads() as usize;
    if threads == 1 { 1 } else { (cost / TASK_COST).clamp(1, threads * TASKS_PER_THREAD) }
}

fn cost(stage: &Stage) -> usize {
    stage.iter().zip(COSTS).map(|(bundles, cost)| bundles.len() * cost).sum()
}

/// The `task`th of `tasks` even parts.
fn part<T>(items: &[T], task: usize, tasks: usize) -> &[T] {
    &items[items.len() * task / tasks..items.len() * (task + 1) / tasks]
}

fn grow<T: Clone + Default>(items: &mut Vec<T>, count: usize) {
    /// A bundle takes up to 10 KB, which must not lie on the stack for the whole of a step.
    #[cold]
    #[inline(never)]
    fn extend<T: Clone + Default>(items: &mut Vec<T>, count: usize) {
        items.resize(count, T::default());
    }
    if items.len() < count {
        extend(items, count);
    }
}

/// What preparing one tier's bundles takes.
struct Preparation<'a> {
    batches: &'a [Batch],
    schedule: &'a Schedule,
    board: &'a Board<'a>,
    step: Substep,
    still: u32,
    workers: &'a Workers,
}

impl Preparation<'_> {
    /// A lane's entry with its rows, unless the lane is spare.
    #[inline]
    fn source(&self, lane: Option<&[u32; 2]>) -> Option<(&Entry, &[Row])> {
        let (&[batch, entry], batches) = (lane?, self.batches);
        batches.get(batch as usize).map(|batch| (&batch.entries[entry as usize], &batch.rows[..]))
    }

    fn run<B: Bundle>(&self, all: &mut [B], bundles: &Stage, store: usize) {
        let (range, lanes) = (bundles[store].clone(), &self.schedule.lanes[store]);
        let size = range.len().div_ceil(tasks(self.workers, 2 * COSTS[store] * range.len())).max(1);
        self.workers.for_each(Chunks::new(&mut all[range.clone()], size), |task, bundles| {
            for (bundle, first) in bundles.iter_mut().zip(((range.start + task * size) * LANES..).step_by(LANES)) {
                let spare: &[Row] = &[Row::ZERO; Face::ROWS];
                let mut sources = Sources { used: 0, slots: [[self.still; LANES]; 2], rows: [spare; LANES] };
                for lane in 0..LANES {
                    // A bundle's entries are scattered, so they are asked for two bundles ahead, and their rows one.
                    self.source(lanes.get(first + 2 * LANES + lane)).inspect(|(entry, _)| fetch(*entry));
                    if let Some((entry, rows)) = self.source(lanes.get(first + LANES + lane)) {
                        [0, 2, 3].into_iter().for_each(|row| prefetch(rows, entry.row + row));
                    }
                    let Some((entry, rows)) = self.source(lanes.get(first + lane)) else { continue };
                    [sources.slots[0][lane], sources.slots[1][lane]] = entry.slots;
                    sources.rows[lane] = &rows[entry.row as usize..];
                    sources.used += 1;
                }
                kernel::prepare(bundle, &sources, self.board, &self.step);
            }
        });
    }
}

impl Bundles {
    pub fn run(
        &mut self,
        context: &Context,
        batches: &[Batch],
        (schedule, paces): (&Schedule, &Paces),
        solver_bodies: &mut SolverBodies,
        workers: &Workers,
    ) {
        let still = solver_bodies.still();
        for tier in &schedule.tiers {
            let [frames, ties, balls, faces] = &tier.bundles;
            grow(&mut self.frames, frames.end);
            grow(&mut self.ties, ties.end);
            grow(&mut self.balls, balls.end);
            grow(&mut self.faces, faces.end);
            let (pace, stages) = (&paces.list[usize::from(tier.pace)], &schedule.stages[tier.stages.clone()]);
            let mut step = Substep::new(pace, context.substeps);
            self.slots.clear();
            self.slots.extend_from_slice(&schedule.slots[tier.slots.clone()]);
            self.slots.extend(solver_bodies.stand_ins(tier.pace));
            let (slots, bodies) = (&self.slots, &*solver_bodies);
            let turning = |how: Turning| slots.iter().copied().filter(move |&slot| bodies.turning(slot) == how);
            Turners::list(&mut self.turners, turning(Turning::Gyroscopic), still);
            self.gyros.clear();
            self.gyros.reserve(if frames.is_empty() && ties.is_empty() { 0 } else { slots.len().div_ceil(LANES) });
            self.gyros.extend(self.turners.iter().copied().map(Gyros::new));
            Turners::list(&mut self.turners, turning(Turning::Steady), still);

            let SolverBodies { motion, travel, turned, turned_inertia, inertia, forces, .. } = &mut *solver_bodies;
            // SAFETY: every slot in the entries and the schedule is one of the solver bodies', which have turned
            // inertias if any is joined. Tasks that write at the same time work on one colour, or on different parts of
            // a list of slots. A stand-in is in one joint only.
            let board = &unsafe {
                Board::new(
                    (context.level, context.bodies.is_planar()),
                    [motion, travel, turned, turned_inertia],
                    inertia,
                    still,
                )
            };
            let preparation = Preparation { batches, schedule, board, step, still, workers };
            preparation.run(&mut self.frames, &tier.bundles, 0);
            preparation.run(&mut self.ties, &tier.bundles, 1);
            preparation.run(&mut self.balls, &tier.bundles, 2);
            preparation.run(&mut self.faces, &tier.bundles, 3);

            let (parts, h) = (tasks(workers, self.slots.len() / BODIES_PER_COST), step.duration);
            let gyro_parts = tasks(workers, GYRO_COST * self.gyros.len());
            // Only faces keep their axes through a step.
            let are_steady = frames.is_empty() && ties.is_empty() && balls.is_empty() && self.gyros.is_empty();
            let mut unpushed_rows = std::mem::take(&mut self.unpushed);
            grow(&mut unpushed_rows, forces.len());
            let unpushed = Shared::new(&mut unpushed_rows);
            for substep in 1..=pace.substeps {
                let repeats = are_steady && substep % MOST_REPEATS != 1;
                workers.run(parts, |task| match part(&self.slots, task, parts) {
                    slots if are_steady => board.accelerate_and_note(slots, forces, &unpushed, repeats),
                    slots => board.accelerate(slots, forces),
                });
                workers.for_each(Chunks::among(&mut self.gyros, gyro_parts), |_, gyros| Gyros::lead(gyros, board, h));
                step.relaxes = false;
                if !repeats {
                    self.pass(Pass::WarmStart, stages, board, &step, workers);
                }
                self.pass(Pass::Correct, stages, board, &step, workers);
                workers.run(parts, |task| {
                    board.advance(part(&self.slots, task, parts), h);
                    Turners::advance(part(&self.turners, task, parts), board, h);
                });
                workers
                    .for_each(Chunks::among(&mut self.gyros, gyro_parts), |_, gyros| Gyros::advance(gyros, board, h));
                step.reach(substep, pace);
                self.pass(Pass::Correct, stages, board, &step, workers);
            }
            self.unpushed = unpushed_rows;
        }
    }

    fn pass(&mut self, pass: Pass, stages: &[Stage], board: &Board, step: &Substep, workers: &Workers) {
        fn run<B: Bundle>(bundles: &mut [B], pass: Pass, board: &Board, step: &Substep) {
            if !bundles.is_empty() {
                kernel::run(bundles, pass, board, step);
            }
        }
        for stage in stages {
            let ([frames, ties, balls, faces], parts) = (stage.clone(), tasks(workers, cost(stage)));
            let joints = (Chunks::among(&mut self.frames[frames], parts), Chunks::among(&mut self.ties[ties], parts));
            let contacts = (Chunks::among(&mut self.balls[balls], parts), Chunks::among(&mut self.faces[faces], parts));
            workers.for_each((joints, contacts), |_, ((frames, ties), (balls, faces))| {
                run(frames, pass, board, step);
                run(ties, pass, board, step);
                run(balls, pass, board, step);
                run(faces, pass, board, step);
            });
        }
    }
}
