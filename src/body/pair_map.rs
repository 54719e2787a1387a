//! A value for some pairs of bodies, in a fixed order.

use crate::sorted::Sorted;

/// Each pair is kept both ways round, so that a body's partners lie together.
#[derive(Clone, Debug)]
pub struct PairMap<T>(Sorted<[u32; 2], T>);

impl<T> Default for PairMap<T> {
    fn default() -> Self {
        Self(Sorted::default())
    }
}

impl<T: Copy> PairMap<T> {
    pub fn of(pairs: impl IntoIterator<Item = ([u32; 2], T)>) -> Self {
        let mut map = Self::default();
        pairs.into_iter().for_each(|([a, b], value)| _ = map.set(a, b, Some(value)));
        map
    }

    /// How many pairs it has.
    #[inline]
    pub fn count(&self) -> usize {
        self.0.len() / 2
    }

    /// Each pair once, rising, with the lower body first.
    pub fn pairs(&self) -> impl Iterator<Item = ([u32; 2], T)> + '_ {
        self.0.iter().copied().filter(|([a, b], _)| a < b)
    }

    #[inline]
    pub fn get(&self, a: u32, b: u32) -> Option<T> {
        self.0.get([a, b])
    }

    /// Sets or removes the pair's value, and returns the one before.
    pub fn set(&mut self, a: u32, b: u32, value: Option<T>) -> Option<T> {
        self.0.set([b, a], value);
        self.0.set([a, b], value)
    }

    /// The body's partners with their values, rising.
    #[inline]
    pub fn partners(&self, body: u32) -> impl Iterator<Item = (u32, T)> + '_ {
        self.partners_from(body, 0)
    }

    /// Those from `least` on. With this a caller can walk the partners while it changes the map.
    #[inline]
    pub fn partners_from(&self, body: u32, least: u32) -> impl Iterator<Item = (u32, T)> + '_ {
        self.0.from([body, least]).take_while(move |entry| entry.0[0] == body).map(|&(pair, value)| (pair[1], value))
    }
}

impl<T: Copy> crate::refill::Refill for PairMap<T> {
    fn refill(&mut self, source: &Self) {
        self.0.refill(&source.0);
    }
}
