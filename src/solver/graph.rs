//! Edges between bodies, with a list of its edges for each body.

/// No body, edge or item.
pub const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// Two different bodies. One may be [`NONE`]; both are in an edge that is not in use.
    pub ends: [u32; 2],
    /// Its neighbours in the list of each end.
    pub next: [u32; 2],
    pub previous: [u32; 2],
}

impl Edge {
    const UNUSED: Self = Self { ends: [NONE; 2], next: [NONE; 2], previous: [NONE; 2] };

    #[inline]
    fn side(&self, body: u32) -> usize {
        usize::from(self.ends[0] != body)
    }
}

/// The owner chooses the edges' indices.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    /// The first edge of each body. It grows as far as the highest body that has had one.
    pub heads: Vec<u32>,
    pub edges: Vec<Edge>,
}

crate::refill::refill_fields!(Graph { heads, edges } []);

impl Graph {
    pub fn insert(&mut self, edge: u32, ends: [u32; 2]) {
        if self.edges.len() <= edge as usize {
            self.edges.resize(edge as usize + 1, Edge::UNUSED);
        }
        let mut next = [NONE; 2];
        for (side, body) in ends.into_iter().enumerate().filter(|&(_, body)| body != NONE) {
            if self.heads.len() <= body as usize {
                self.heads.resize(body as usize + 1, NONE);
            }
            next[side] = std::mem::replace(&mut self.heads[body as usize], edge);
            if let Some(after) = self.edges.get_mut(next[side] as usize) {
                after.previous[after.side(body)] = edge;
            }
        }
        self.edges[edge as usize] = Edge { ends, next, previous: [NONE; 2] };
    }

    pub fn remove(&mut self, edge: u32) {
        let Edge { ends, next, previous } = std::mem::replace(&mut self.edges[edge as usize], Edge::UNUSED);
        for (side, body) in ends.into_iter().enumerate().filter(|&(_, body)| body != NONE) {
            match self.edges.get_mut(previous[side] as usize) {
                Some(before) => before.next[before.side(body)] = next[side],
                None => self.heads[body as usize] = next[side],
            }
            if let Some(after) = self.edges.get_mut(next[side] as usize) {
                after.previous[after.side(body)] = previous[side];
            }
        }
    }

    #[inline]
    pub fn ends(&self, edge: u32) -> [u32; 2] {
        self.edges[edge as usize].ends
    }

    /// The body's first edge, or [`NONE`].
    #[inline]
    pub fn first(&self, body: u32) -> u32 {
        self.heads.get(body as usize).copied().unwrap_or(NONE)
    }

    /// The edge after `edge` in the body's list, or [`NONE`].
    #[inline]
    pub fn after(&self, edge: u32, body: u32) -> u32 {
        let edge = &self.edges[edge as usize];
        edge.next[edge.side(body)]
    }

    /// Each of the body's edges with its other end, newest first.
    #[inline]
    pub fn around(&self, body: u32) -> impl Iterator<Item = (u32, u32)> + '_ {
        let mut at = self.first(body);
        std::iter::from_fn(move || {
            let edge = self.edges.get(at as usize)?;
            let side = edge.side(body);
            Some((std::mem::replace(&mut at, edge.next[side]), edge.ends[1 - side]))
        })
    }
}
