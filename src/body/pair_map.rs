//! A value for some pairs of bodies, in a fixed order.

/// Each pair is kept both ways round in one sorted list, so that a body's partners lie together.
#[derive(Clone, Debug)]
pub struct PairMap<T> {
    pub entries: Vec<([u32; 2], T)>,
}

impl<T> Default for PairMap<T> {
    fn default() -> Self {
        Self { entries: Vec::new() }
    }
}

impl<T: Copy> PairMap<T> {
    /// From pairs that are each given once.
    pub fn of(pairs: impl IntoIterator<Item = ([u32; 2], T)>) -> Self {
        let mut entries: Vec<_> =
            pairs.into_iter().flat_map(|([a, b], value)| [([a, b], value), ([b, a], value)]).collect();
        entries.sort_unstable_by_key(|entry| entry.0);
        Self { entries }
    }

    #[inline]
    fn find(&self, pair: [u32; 2]) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&pair, |entry| entry.0)
    }

    #[inline]
    pub fn get(&self, a: u32, b: u32) -> Option<T> {
        self.find([a, b]).ok().map(|at| self.entries[at].1)
    }

    /// Sets or removes the pair's value, and returns the one before.
    pub fn set(&mut self, a: u32, b: u32, value: Option<T>) -> Option<T> {
        let before = self.get(a, b);
        for pair in [[a, b], [b, a]] {
            match (self.find(pair), value) {
                (Ok(at), Some(value)) => self.entries[at].1 = value,
                (Ok(at), None) => drop(self.entries.remove(at)),
                (Err(at), Some(value)) => self.entries.insert(at, (pair, value)),
                (Err(_), None) => {}
            }
        }
        before
    }

    /// The body's partners with their values, rising.
    #[inline]
    pub fn partners(&self, body: u32) -> impl Iterator<Item = (u32, T)> + '_ {
        self.partners_from(body, 0)
    }

    /// Those from `least` on. With this a caller can walk the partners while it changes the map.
    #[inline]
    pub fn partners_from(&self, body: u32, least: u32) -> impl Iterator<Item = (u32, T)> + '_ {
        let (Ok(first) | Err(first)) = self.find([body, least]);
        self.entries[first..].iter().take_while(move |entry| entry.0[0] == body).map(|&(pair, value)| (pair[1], value))
    }
}

impl<T: Copy> crate::refill::Refill for PairMap<T> {
    fn refill(&mut self, Self { entries }: &Self) {
        self.entries.refill(entries);
    }
}
