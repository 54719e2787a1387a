//! The order of a step's work, and the buffers that it goes through.

use super::batch::{BODIES_IN_BATCH, Batch, PAIRS_IN_BATCH};
use super::bodies::SolverBodies;
use super::flight::follow_fields;
use super::hits::Hits;
use super::islands::Islands;
use super::kernel::Row;

use super::ledger::Ledger;
use super::lift::{Lift, lift_sunk};
use super::manifold::Chains;
use super::narrow::Narrow;
use super::pace::Paces;
use super::pairs::Pair;
use super::review::{Review, sweep};
use super::schedule::Schedule;
use super::sorter::Sorter;
use super::substeps::Bundles;
use super::{Context, Held, Move, Queued, Solver};
use crate::report::Impact;
use crate::workers::{Chunks, Shared, Workers};

/// Nothing here carries over from one step to the next, so a clone starts empty.
#[derive(Default)]
pub struct Scratch {
    pub moves: Vec<Move>,
    pub queued: Vec<Queued>,
    pub impacts: Vec<Impact>,
    pub broken: Vec<(u32, f64)>,
    pub fallen_asleep: Vec<u32>,
    pub price: usize,
    /// By body, and all false but while a region is being chosen.
    pub listed: Vec<bool>,
    /// Copies of the pairs of an early step.
    region: Vec<Pair>,
    solver_bodies: SolverBodies,
    batches: Vec<Batch>,
    islands: Islands,
    paces: Paces,
    schedule: Schedule,
    bundles: Bundles,

    ledger: Ledger,
    swept: Vec<Row>,
    lifts: Vec<Lift>,
    lags: Vec<crate::math::Vec3>,
    sorter: Sorter,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for Scratch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Scratch").finish_non_exhaustive()
    }
}

impl Solver {
    /// Works out the next step of the `held` bodies, which must be in rising order. At a tick they are all that are
    /// held.
    pub fn step(&mut self, context: &Context, held: &[Held], is_tick: bool, workers: &Workers) {
        let Self { joints, pairs, sleep, scratch } = self;
        let work = &mut **scratch;
        let (solver_bodies, islands, paces, bundles) =
            (&mut work.solver_bodies, &mut work.islands, &mut work.paces, &mut work.bundles);
        let turn = context.clock.tick as u32;
        let jointed = solver_bodies.load(context, held, joints, workers);
        work.queued.clear();
        if is_tick {
            work.sorter.tidy(pairs, solver_bodies, turn);
        } else {
            pairs.copy_region(context.bodies, held, solver_bodies, (&mut work.region, &mut work.queued));
        }
        let own = if is_tick { &mut pairs.awake } else { &mut work.region };
        let pair_batches = own.len().div_ceil(PAIRS_IN_BATCH);
        let count = pair_batches + if jointed { held.len().div_ceil(BODIES_IN_BATCH) } else { 0 };
        if work.batches.len() < count {
            work.batches.resize_with(count, Batch::default);
        }
        let batches = &mut work.batches[..count];

        let (of_pairs, of_joints) = batches.split_at_mut(pair_batches);
        // SAFETY: the tasks are given one of each pair, and no two of those share a cached manifold.
        let chains = &unsafe { Chains::new(&mut pairs.manifolds) };
        let narrow = Narrow { context, solver_bodies, graph: &pairs.graph, grounds: &pairs.grounds, chains };
        let tasks = (Chunks::new(own, PAIRS_IN_BATCH), Chunks::new(of_pairs, 1));
        workers.for_each(tasks, |task, (own, batch)| narrow.run(own, turn.wrapping_add(task as u32), &mut batch[0]));
        pairs.manifolds.expect(of_pairs.iter().map(|batch| batch.fresh.len()).sum());
        for (own, batch) in own.chunks_mut(PAIRS_IN_BATCH).zip(of_pairs) {
            batch.store_manifolds(own, &mut pairs.manifolds);
        }
        workers.for_each(Chunks::new(of_joints, 1), |task, batch| {
            let slots = task * BODIES_IN_BATCH..held.len().min((task + 1) * BODIES_IN_BATCH);
            joints.gather(context, held, solver_bodies, slots, &mut batch[0]);
        });

        islands.find(batches, held.len());
        islands.weigh(held, solver_bodies, &pairs.graph, is_tick);
        paces.choose(context, held, solver_bodies, islands, batches);
        work.price = paces.price;
        work.schedule.plan(batches, held.len(), paces);
        solver_bodies.fit(context, held, paces, &mut batches[pair_batches..]);
        bundles.run(context, batches, (&work.schedule, paces), solver_bodies, workers);

        let (of_pairs, of_joints) = batches.split_at_mut(pair_batches);
        sweep(solver_bodies, paces, &mut work.swept, workers);
        let review = Review { context, held, solver_bodies, bundles, paces, swept: &work.swept };
        // SAFETY: as above.
        let chains = &unsafe { Chains::new(&mut pairs.manifolds) };
        let tasks = (Chunks::new(own, PAIRS_IN_BATCH), Chunks::new(of_pairs, 1));
        workers.for_each(tasks, |_, (own, batch)| review.contacts(own, chains, &mut batch[0]));
        let loads = Shared::new(&mut joints.loads);
        workers.for_each(Chunks::new(of_joints, 1), |_, batch| review.joints(&joints.items, &loads, &mut batch[0]));
        lift_sunk((context, held), (of_pairs, bundles), solver_bodies, &mut work.lifts);
        work.impacts.clear();
        for (own, batch) in own.chunks(PAIRS_IN_BATCH).zip(of_pairs) {
            Hits { context, held, bundles, paces }.resolve(batch, own, solver_bodies, &mut work.impacts);
        }

        batches.iter().for_each(|batch| solver_bodies.count(&batch.entries));
        solver_bodies.finish(context, held, paces, &mut work.moves, workers);

        work.ledger.balance(context, (held, solver_bodies), (batches, own, joints), (islands, paces), &mut work.moves);
        follow_fields(held, paces, batches, &mut work.lags, &mut work.moves);
        work.region.drain(..).for_each(|pair| *pairs.pair_mut(pair.edge) = pair);
        work.broken.clear();
        for batch in &*batches {
            work.queued.extend_from_slice(&batch.queued);
            work.broken.extend_from_slice(&batch.broken);
            pairs.changes.extend_from_slice(&batch.changes);
            for &(edge, dormant) in &batch.leaving {
                if dormant { pairs.set_dormant(edge, true) } else { pairs.remove(edge) }
            }
        }
        held.iter().zip(&work.moves).filter(|(_, step)| step.lost).for_each(|(held, _)| pairs.unload(held.body));
        work.fallen_asleep.clear();
        if is_tick && context.sleep && sleep.watch(context, held, solver_bodies, &work.moves) {
            islands.tie(held);
            islands.clear_marks();
            sleep.retire(held, islands, &mut work.fallen_asleep);
        }
    }
}
