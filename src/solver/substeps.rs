//! Runs the kernels over a schedule, on all threads where there is enough to share.

use super::batch::{Batch, Entry, Kind};
use super::bodies::SolverBodies;
use super::cache::fetch;
use super::joint::{Ballast, JointConstraint};
use super::kernel::{self, Balls, Board, Bundle, Face, Faces, LANES, Pass, Pivots, Row, Sources, Substep, Turners};
use super::pace::Paces;
use super::schedule::{STORES, Schedule, Stage};
use super::{Context, Held, Joints};
use crate::math::lanes::prefetch;
use crate::workers::{Chunks, Workers};

/// The cost of a pass over one bundle of each store, in about 50 ns.
const COSTS: [usize; STORES] = [3, 2, 2, 5];
/// The least cost worth a task of its own.
const TASK_COST: usize = 24;
/// Bodies cost about one unit for this many.
const BODIES_PER_COST: usize = 16;
/// Tasks for each thread. With more than one, a thread that is early can take over from one that is late.
const TASKS_PER_THREAD: usize = 2;

#[derive(Default)]
pub struct Bundles {
    pub pivots: Vec<Pivots>,
    pub constraints: Vec<JointConstraint>,
    pub balls: Vec<Balls>,
    pub faces: Vec<Faces>,
    turners: Vec<Turners>,
    ballast: Ballast,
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
    if items.len() < count {
        items.resize(count, T::default());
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

    fn run<B: Bundle>(&self, all: &mut [B], bundles: &Stage, kind: Kind) {
        let (range, lanes) = (bundles[kind as usize].clone(), &self.schedule.lanes[kind as usize]);
        let size = range.len().div_ceil(tasks(self.workers, 2 * COSTS[kind as usize] * range.len())).max(1);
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
    #[allow(clippy::too_many_arguments)]
    pub fn run(
        &mut self,
        context: &Context,
        held: &[Held],
        joints: &Joints,
        batches: &[Batch],
        (schedule, paces): (&Schedule, &Paces),
        solver_bodies: &mut SolverBodies,
        workers: &Workers,
    ) {
        let still = solver_bodies.still();
        for tier in &schedule.tiers {
            let [pivots, constraints, balls, faces] = &tier.bundles;
            grow(&mut self.pivots, pivots.end);
            grow(&mut self.constraints, constraints.end);
            grow(&mut self.balls, balls.end);
            grow(&mut self.faces, faces.end);
            let (pace, slots) = (&paces.list[usize::from(tier.pace)], &schedule.slots[tier.slots.clone()]);
            let (count, duration) = (pace.substeps, pace.substep);
            let (mut step, stages) = (Substep::new(pace, context.substeps), &schedule.stages[tier.stages.clone()]);
            if !pace.is_usual {
                for &slot in slots {
                    let held = &held[slot as usize];
                    solver_bodies.set_pace(slot as usize, held, &context.inertia(held), pace);
                }
            }
            let entries = schedule.lanes[Kind::Joint as usize][constraints.clone()].iter();
            let entries = entries.map(|&[batch, entry]| &batches[batch as usize].entries[entry as usize]);
            if !constraints.is_empty() {
                self.ballast.reset(held.len(), batches);
            }
            entries.clone().for_each(|entry| self.ballast.add(context, held, joints, entry, duration));
            for slot in entries.flat_map(|entry| entry.slots).filter(|&slot| slot != still) {
                let held = &held[slot as usize];
                if let Some(inertia) = self.ballast.on(slot, &context.bodies[held.body].inertia) {
                    solver_bodies.weigh(slot as usize, held, &inertia, duration);
                }
            }
            self.list_turners(slots.iter().copied().filter(|&slot| solver_bodies.is_turner(slot as usize)), still);

            let SolverBodies { motion, travel, turned, inertia, forces, .. } = &mut *solver_bodies;
            // SAFETY: the solver bodies give all rows one length, and every slot in the entries and the schedule is one of
            // theirs. Tasks that write at the same time work on one colour, or on different parts of a list of slots.
            let board = &unsafe { Board::new(context.level, [motion, travel, turned], inertia) };
            let preparation = Preparation { batches, schedule, board, step, still, workers };
            preparation.run(&mut self.pivots, &tier.bundles, Kind::Pivot);
            preparation.run(&mut self.balls, &tier.bundles, Kind::Balls);
            preparation.run(&mut self.faces, &tier.bundles, Kind::Face);
            workers.for_each(Chunks::new(&mut self.constraints[constraints.clone()], LANES), |task, own| {
                let lanes = &schedule.lanes[Kind::Joint as usize][constraints.start + task * LANES..];
                for (constraint, &[batch, entry]) in own.iter_mut().zip(lanes) {
                    let entry = &batches[batch as usize].entries[entry as usize];
                    constraint.prepare(context, held, (joints, &self.ballast), entry, board, pace);
                }
            });

            let parts = tasks(workers, slots.len() / BODIES_PER_COST);
            for substep in 1..=count {
                workers.run(parts, |task| board.accelerate(part(slots, task, parts), forces));
                self.pass(Pass::WarmStart, stages, board, &step, workers);
                self.pass(Pass::Solve, stages, board, &step, workers);
                workers.run(parts, |task| {
                    board.advance(part(slots, task, parts), step.duration);
                    Turners::advance(part(&self.turners, task, parts), board, step.duration);
                });
                step.reach(substep, pace);
                self.pass(Pass::Relax, stages, board, &step, workers);
            }
        }
    }

    fn list_turners(&mut self, slots: impl Iterator<Item = u32>, still: u32) {
        self.turners.clear();
        for (k, slot) in slots.enumerate() {
            if k % LANES == 0 {
                self.turners.push(Turners { slots: [still; LANES], used: 0 });
            }
            let turners = &mut self.turners[k / LANES];
            turners.slots[k % LANES] = slot;
            turners.used += 1;
        }
    }

    fn pass(&mut self, pass: Pass, stages: &[Stage], board: &Board, step: &Substep, workers: &Workers) {
        for stage in stages {
            let ([pivots, constraints, balls, faces], parts) = (stage.clone(), tasks(workers, cost(stage)));
            let joints = (
                Chunks::among(&mut self.pivots[pivots], parts),
                Chunks::among(&mut self.constraints[constraints], parts),
            );
            let contacts = (Chunks::among(&mut self.balls[balls], parts), Chunks::among(&mut self.faces[faces], parts));
            workers.for_each((joints, contacts), |_, ((pivots, constraints), (balls, faces))| {
                if !pivots.is_empty() {
                    kernel::run(pivots, pass, board, step);
                }
                for constraint in constraints {
                    constraint.run(pass, board, step);
                }
                if !balls.is_empty() {
                    kernel::run(balls, pass, board, step);
                }
                if !faces.is_empty() {
                    kernel::run(faces, pass, board, step);
                }
            });
        }
    }
}
