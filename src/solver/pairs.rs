//! The pairs of bodies that are near each other, and what the solver remembers of them from tick to tick.

use super::ContactChange;
use super::graph::{Graph, NONE};
use super::manifold::{CachedManifold, CachedManifolds};
use super::schedule::UNCOLOURED;
use crate::body::Bodies;
use rustc_hash::FxHashMap;

/// Set in a place that is an index into the dormant pairs.
const DORMANT: u32 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    /// The lower index first.
    pub bodies: [u32; 2],
    /// Its edge in the graph.
    pub edge: u32,
    /// Its first cached manifold, or [`NONE`].
    pub manifolds: u32,
    /// Two plain balls need no cached manifold. These are their normal load and their friction, as in
    /// [`CachedManifold`].
    pub loads: [f32; 4],
    pub colour: u8,
    /// As last reported.
    pub touching: bool,
    /// Some of it was in the last step's solve.
    pub solved: bool,
    /// The queue searches it until the next step.
    pub queued: bool,
    /// One of them is not dynamic.
    pub grounded: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Pairs {
    /// Those that each tick looks at.
    pub awake: Vec<Pair>,
    /// Those of sleeping bodies.
    pub dormant: Vec<Pair>,
    pub graph: Graph,
    /// By body, how many of its pairs are grounded.
    pub grounds: Vec<u32>,
    /// By edge, the index of its pair.
    pub places: Vec<u32>,
    pub free_edges: Vec<u32>,
    pub manifolds: CachedManifolds,
    /// How many awake pairs have been added or moved since they were last sorted.
    pub disorder: u32,
    /// Not yet reported.
    pub changes: Vec<ContactChange>,
    /// From bodies to edge.
    index: FxHashMap<[u32; 2], u32>,
}

crate::refill::refill_fields!(
    Pairs { awake, dormant, graph, grounds, places, free_edges, manifolds, changes, index }[disorder]
);

impl Pairs {
    /// The pair, which is made if it is new, and woken if it is dormant.
    pub fn link(&mut self, all: &Bodies, a: u32, b: u32) -> &mut Pair {
        let bodies = [a.min(b), a.max(b)];
        let mut is_new = false;
        let edge = *self.index.entry(bodies).or_insert_with(|| {
            is_new = true;
            self.free_edges.pop().unwrap_or_else(|| {
                self.places.push(NONE);
                self.places.len() as u32 - 1
            })
        });
        if is_new {
            self.graph.insert(edge, bodies);
            let (loads, colour, grounded) = ([0.0; 4], UNCOLOURED, !(all[a].is_dynamic() & all[b].is_dynamic()));
            self.grounds.resize(self.graph.heads.len(), 0);
            bodies.iter().for_each(|&body| self.grounds[body as usize] += u32::from(grounded));
            self.put(
                Pair {
                    bodies,
                    edge,
                    manifolds: NONE,
                    loads,
                    colour,
                    touching: false,
                    solved: false,
                    queued: true,
                    grounded,
                },
                false,
            );
        } else if !self.dormant.is_empty() {
            self.set_dormant(edge, false);
        }
        self.pair_mut(edge)
    }

    pub fn unlink(&mut self, a: u32, b: u32) {
        if let Some(&edge) = self.index.get(&[a.min(b), a.max(b)]) {
            self.remove(edge);
        }
    }

    pub fn forget(&mut self, body: u32) {
        while self.graph.first(body) != NONE {
            self.remove(self.graph.first(body));
        }
    }

    pub fn wake(&mut self, body: u32) {
        let mut edge = self.graph.first(body);
        while edge != NONE {
            self.set_dormant(edge, false);
            edge = self.graph.after(edge, body);
        }
    }

    /// Drops the warm starts of a body's contacts.
    pub(super) fn unload(&mut self, body: u32) {
        let mut edge = self.graph.first(body);
        while edge != NONE {
            if let Some(pair) = self.awake.get_mut(self.places[edge as usize] as usize) {
                pair.loads = [0.0; 4];
                self.manifolds.unload(pair.manifolds);
            }
            edge = self.graph.after(edge, body);
        }
    }

    pub fn find(&self, a: u32, b: u32) -> Option<&Pair> {
        self.index.get(&[a.min(b), a.max(b)]).map(|&edge| self.pair(edge))
    }

    pub(super) fn each_of(&mut self, body: u32, mut visit: impl FnMut(&mut Pair)) {
        let mut edge = self.graph.first(body);
        while edge != NONE {
            visit(self.pair_mut(edge));
            edge = self.graph.after(edge, body);
        }
    }

    #[inline]
    pub(super) fn pair_mut(&mut self, edge: u32) -> &mut Pair {
        let place = self.places[edge as usize];
        &mut (if place & DORMANT == 0 { &mut self.awake } else { &mut self.dormant })[(place & !DORMANT) as usize]
    }

    pub fn pair(&self, edge: u32) -> &Pair {
        let place = self.places[edge as usize];
        &(if place & DORMANT == 0 { &self.awake } else { &self.dormant })[(place & !DORMANT) as usize]
    }

    /// The pair's normal force over its reduced mass, in m/s².
    pub fn load(&self, pair: &Pair) -> f32 {
        pair.loads[0]
            + self.manifolds.chain(pair.manifolds).map(|(_, cached)| CachedManifold::load(cached)).sum::<f32>()
    }

    pub(super) fn remove(&mut self, edge: u32) {
        let pair = self.take(edge);
        if pair.touching {
            self.changes.push(ContactChange { a: pair.bodies[0], b: pair.bodies[1], began: false, speed: 0.0 });
        }
        self.manifolds.release(pair.manifolds);
        pair.bodies.iter().for_each(|&body| self.grounds[body as usize] -= u32::from(pair.grounded));
        self.index.remove(&pair.bodies);
        self.graph.remove(edge);
        self.free_edges.push(edge);
    }

    pub fn set_dormant(&mut self, edge: u32, dormant: bool) {
        if (self.places[edge as usize] & DORMANT != 0) != dormant {
            let pair = self.take(edge);
            self.put(pair, dormant);
        }
    }

    fn put(&mut self, pair: Pair, dormant: bool) {
        let (list, flag) = if dormant { (&mut self.dormant, DORMANT) } else { (&mut self.awake, 0) };
        self.places[pair.edge as usize] = list.len() as u32 | flag;
        list.push(pair);
        self.disorder = self.disorder.saturating_add(1);
    }

    fn take(&mut self, edge: u32) -> Pair {
        let place = self.places[edge as usize];
        let list = if place & DORMANT == 0 { &mut self.awake } else { &mut self.dormant };
        let pair = list.swap_remove((place & !DORMANT) as usize);
        if let Some(moved) = list.get((place & !DORMANT) as usize) {
            self.places[moved.edge as usize] = place;
        }
        self.disorder = self.disorder.saturating_add(1);
        pair
    }
}
