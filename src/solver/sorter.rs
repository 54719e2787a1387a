//! Keeps the pairs and their cached manifolds in the order of their bodies, so that a pass over them walks through
//! memory and each thread keeps to its own bodies.

use super::bodies::SolverBodies;
use super::graph::NONE;
use super::pairs::{Pair, Pairs};

/// Fewer pairs than this stay in cache in any order.
const WORTH_SORTING: usize = 1024;
/// A sort costs about as much as a tick's pass over the pairs. It is done on one tick in this many if one pair in as
/// many is out of order, and at once if half are.
const TURNS: u32 = 16;
/// Pairs change slowly if under one in this many has come or gone since the last sort.
const CALM: usize = 3;

/// Working space.
#[derive(Default)]
pub struct Sorter {
    starts: Vec<u32>,
    pairs: Vec<Pair>,
    /// Where the cached manifold of each old index now is, and the old index of the cached manifold in each place.
    places: Vec<u32>,
    origins: Vec<u32>,
}

/// Empties a list and makes room in it.
fn reset<T>(list: &mut Vec<T>, room: usize) {
    list.clear();
    list.reserve(room);
}

impl Sorter {
    /// Sorts if that is due.
    pub fn tidy(&mut self, pairs: &mut Pairs, solver_bodies: &SolverBodies, ticks: u32) {
        let count = pairs.awake.len();
        if count < WORTH_SORTING {
            return;
        }
        // Room is made as the context grows, so that once it is steady a later sort does not allocate.
        reset(&mut self.starts, 2 * solver_bodies.items.len() + 2);
        reset(&mut self.pairs, pairs.awake.capacity());
        reset(&mut self.places, pairs.manifolds.items.capacity());
        reset(&mut self.origins, pairs.manifolds.items.capacity());
        if pairs.disorder > count as u32 / if ticks.is_multiple_of(TURNS) { TURNS } else { 2 } {
            // Sorting the cached manifolds pays only once the pairs change slowly, and unless most are asleep.
            let is_calm = (pairs.disorder as usize) < count / CALM && pairs.dormant.len() < count;
            self.sort_pairs(pairs, solver_bodies);
            if is_calm {
                self.sort_patches(pairs);
            }
        }
    }

    /// A counting sort. Pairs with a side that is not held come last, since they take other code.
    fn sort_pairs(&mut self, Pairs { awake, places, disorder, .. }: &mut Pairs, solver_bodies: &SolverBodies) {
        let (starts, held) = (&mut self.starts, solver_bodies.still());
        let key = |pair: &Pair| {
            let [a, b] = pair.bodies.map(|body| solver_bodies.slot(body));
            (a.min(b).min(held) + if a.max(b) == NONE { held } else { 0 }) as usize
        };
        starts.resize(2 * held as usize + 2, 0);
        awake.iter().for_each(|pair| starts[key(pair) + 1] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        self.pairs.extend_from_slice(awake);
        for pair in &self.pairs {
            let place = &mut starts[key(pair)];
            (awake[*place as usize], places[pair.edge as usize]) = (*pair, *place);
            *place += 1;
        }
        *disorder = 0;
    }

    /// Swaps each cached manifold into its place. No result depends on where a cached manifold lies.
    fn sort_patches(&mut self, Pairs { awake, dormant, manifolds, .. }: &mut Pairs) {
        let (items, mut done) = (&mut manifolds.items, 0);
        self.places.extend(0..items.len() as u32);
        self.origins.extend(0..items.len() as u32);
        for pair in awake.iter_mut().chain(dormant).filter(|pair| pair.manifolds != NONE) {
            let mut old = std::mem::replace(&mut pair.manifolds, done as u32);
            while old != NONE {
                let (from, displaced) = (self.places[old as usize], self.origins[done]);
                items.swap(done, from as usize);
                (self.places[displaced as usize], self.origins[from as usize]) = (from, displaced);
                old = items[done].next;
                items[done].next = if old == NONE { NONE } else { done as u32 + 1 };
                done += 1;
            }
        }
        items.truncate(done);
        manifolds.free.clear();
    }
}
