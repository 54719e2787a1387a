//! The order of a tick's work, and the buffers that it goes through.

use super::batch::{BODIES_IN_BATCH, Batch, Kind, PAIRS_IN_BATCH};
use super::islands::Islands;
use super::kernel::Row;
use super::ledger::Ledger;
use super::movers::Movers;
use super::narrow::Narrow;
use super::patch::Chains;
use super::review::{Review, sweep};
use super::schedule::Schedule;
use super::sorter::Sorter;
use super::substeps::Bundles;
use super::{Held, Move, Scene, Solver, Suspect};
use crate::workers::{Chunks, Shared, Workers};

/// Nothing here carries over from one tick to the next, so a clone starts empty.
#[derive(Default)]
pub struct Scratch {
    pub moves: Vec<Move>,
    pub suspects: Vec<Suspect>,
    pub broken: Vec<(u32, f64)>,
    pub fallen_asleep: Vec<u32>,
    movers: Movers,
    batches: Vec<Batch>,
    islands: Islands,
    schedule: Schedule,
    bundles: Bundles,
    ledger: Ledger,
    swept: Vec<Row>,
    sorter: Sorter,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }

    fn clone_from(&mut self, _: &Self) {}
}

impl std::fmt::Debug for Scratch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Scratch").finish_non_exhaustive()
    }
}

impl Solver {
    /// Plans the next tick for the held bodies, which must be in rising order.
    pub fn solve(&mut self, scene: &Scene, held: &[Held], workers: &Workers) {
        let Self { joints, pairs, sleep, ticks, scratch } = self;
        let Scratch {
            moves,
            suspects,
            broken,
            fallen_asleep,
            movers,
            batches,
            islands,
            schedule,
            bundles,
            ledger,
            swept,
            sorter,
        } = scratch;
        *ticks = ticks.wrapping_add(1);
        let jointed = movers.load(scene, held, joints, workers);
        sorter.tidy(pairs, movers, *ticks);

        let pair_batches = pairs.awake.len().div_ceil(PAIRS_IN_BATCH);
        let count = pair_batches + if jointed { held.len().div_ceil(BODIES_IN_BATCH) } else { 0 };
        if batches.len() < count {
            batches.resize_with(count, Batch::default);
        }
        let batches = &mut batches[..count];
        let (of_pairs, of_joints) = batches.split_at_mut(pair_batches);
        // SAFETY: the tasks are given the pairs themselves, and no two of those share a patch.
        let chains = &unsafe { Chains::new(&mut pairs.patches) };
        let narrow = Narrow { scene, movers, graph: &pairs.graph, chains };
        let work = (Chunks::new(&mut pairs.awake, PAIRS_IN_BATCH), Chunks::new(of_pairs, 1));
        workers
            .for_each(work, |task, (pairs, batch)| narrow.run(pairs, ticks.wrapping_add(task as u32), &mut batch[0]));
        pairs.patches.expect(of_pairs.iter().map(|batch| batch.fresh.len()).sum());
        for (pairs_of_batch, batch) in pairs.awake.chunks_mut(PAIRS_IN_BATCH).zip(of_pairs) {
            batch.store_patches(pairs_of_batch, &mut pairs.patches);
        }
        workers.for_each(Chunks::new(of_joints, 1), |task, batch| {
            let slots = task * BODIES_IN_BATCH..held.len().min((task + 1) * BODIES_IN_BATCH);
            joints.gather(scene, held, movers, slots, &mut batch[0]);
        });

        schedule.plan(batches, held.len(), islands);
        bundles.run(scene, held, joints, batches, schedule, movers, workers);

        let (of_pairs, of_joints) = batches.split_at_mut(pair_batches);
        sweep(scene, held, movers, swept, workers);
        let review = Review { scene, held, movers, bundles, swept };
        // SAFETY: as above.
        let chains = &unsafe { Chains::new(&mut pairs.patches) };
        let work = (Chunks::new(&mut pairs.awake, PAIRS_IN_BATCH), Chunks::new(of_pairs, 1));
        workers.for_each(work, |_, (pairs, batch)| review.contacts(pairs, chains, &mut batch[0]));
        let loads = Shared::new(&mut joints.loads);
        workers.for_each(Chunks::new(of_joints, 1), |_, batch| review.joints(&joints.items, &loads, &mut batch[0]));

        suspects.clear();
        broken.clear();
        for batch in &*batches {
            movers.count(&batch.entries);
            suspects.extend_from_slice(&batch.suspects);
            broken.extend_from_slice(&batch.broken);
            pairs.touches.extend_from_slice(&batch.touches);
            for &(edge, dormant) in &batch.leaving {
                if dormant { pairs.set_dormant(edge, true) } else { pairs.remove(edge) }
            }
        }
        movers.find_piles(batches, islands);
        movers.finish(scene, held, moves, workers);
        let links = &bundles.links[..schedule.lanes[Kind::Link as usize].len()];
        ledger.balance(scene, held, (batches, links), islands, moves);
        ledger.lost.iter().for_each(|&body| pairs.unload(body));

        fallen_asleep.clear();
        if scene.sleep && sleep.watch(held, &movers.tallies, scene.duration as f32, *ticks) {
            islands.find(batches, held.len());
            sleep.retire(held, islands, fallen_asleep);
        }
    }
}
