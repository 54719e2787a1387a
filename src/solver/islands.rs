//! Groups of held bodies that this step's constraints connect.

use super::Held;
use super::batch::Batch;
use super::bodies::SolverBodies;
use super::graph::Graph;
use crate::body::Crowd;
use crate::handover::SMALL_ISLAND;

/// The pieces that a pile counts for when only a part of it is stepped.
const UNSEEN_PILE: u32 = 16 * SMALL_ISLAND;

#[derive(Default)]
pub struct Islands {
    /// By slot, the lowest slot of its island.
    pub roots: Vec<u32>,
    /// Likewise of its cluster.
    clusters: Vec<u32>,
    /// At each root, the convex pieces of its island and of its cluster.
    pub pieces: Vec<[u32; 2]>,
    /// A number for each island, at its root, for the caller to use.
    pub marks: Vec<u32>,
}

impl Islands {
    pub fn find(&mut self, batches: &[Batch], held: usize) {
        self.roots.clear();
        self.roots.extend(0..held as u32);
        for entry in batches.iter().flat_map(|batch| &batch.entries) {
            if (entry.slots[0].max(entry.slots[1]) as usize) < held {
                unite(&mut self.roots, entry.slots);
            }
        }
        flatten(&mut self.roots);
    }

    /// Counts the pieces of each island, and of its cluster: the islands whose bodies' boxes overlap. Between ticks
    /// most of a pile is not in the step, so there a body stays in the one that it was in.
    pub fn weigh(&mut self, held: &[Held], solver_bodies: &SolverBodies, graph: &Graph, is_tick: bool) {
        let Self { roots, clusters, pieces, .. } = self;
        pieces.clear();
        pieces.resize(held.len(), [0; 2]);
        for ((held, &root), (solver_body, attitude)) in
            held.iter().zip(&*roots).zip(solver_bodies.items.iter().zip(&solver_bodies.attitudes))
        {
            let [island, cluster] = &mut pieces[root as usize];
            *island += u32::from(attitude.pieces);
            if held.pinned || (!is_tick && solver_body.crowd == Crowd::Pile) {
                *cluster = UNSEEN_PILE;
            }
        }
        clusters.clone_from(roots);
        for ((held, &root), slot) in held.iter().zip(&*roots).zip(0..) {
            if pieces[root as usize][0] <= SMALL_ISLAND {
                let others = graph.around(held.body).map(|(_, other)| solver_bodies.slot(other));
                for other in others.filter(|&other| other < solver_bodies.still()) {
                    unite(clusters, [slot, other]);
                    // A cluster cannot count for more.
                    if pieces[roots[other as usize] as usize][0] >= UNSEEN_PILE {
                        break;
                    }
                }
            }
        }
        flatten(clusters);
        for (slot, &cluster) in clusters.iter().enumerate() {
            let [island, unseen] = pieces[slot];
            pieces[slot][1] = 0;
            pieces[cluster as usize][1] += island + unseen;
        }
        for (slot, &cluster) in clusters.iter().enumerate() {
            pieces[slot][1] = pieces[cluster as usize][1];
        }
    }

    /// Joins the islands that must sleep together.
    pub fn tie(&mut self, held: &[Held]) {
        for (slot, held) in (0..).zip(held) {
            held.sleeps_with.inspect(|&other| unite(&mut self.roots, [slot, other]));
        }
        flatten(&mut self.roots);
    }

    pub fn clear_marks(&mut self) {
        self.marks.clear();
        self.marks.resize(self.roots.len(), 0);
    }

    /// The mark of the island that `slot` is in.
    #[inline]
    pub fn mark(&mut self, slot: usize) -> &mut u32 {
        &mut self.marks[self.roots[slot] as usize]
    }
}

/// A union-find in which a parent is always the lower slot, so that one rising pass flattens it.
#[inline(always)]
fn unite(parents: &mut [u32], slots: [u32; 2]) {
    if parents[slots[0] as usize] == parents[slots[1] as usize] {
        return;
    }
    let [a, b] = slots.map(|mut slot| {
        while parents[slot as usize] != slot {
            parents[slot as usize] = parents[parents[slot as usize] as usize];
            slot = parents[slot as usize];
        }
        slot
    });
    parents[a.max(b) as usize] = a.min(b);
}

fn flatten(parents: &mut [u32]) {
    for slot in 0..parents.len() {
        parents[slot] = parents[parents[slot] as usize];
    }
}
