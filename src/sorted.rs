//! A map in the order of its keys. Unlike a tree it keeps its memory, so a steady scene and a rollback allocate
//! nothing.

use crate::refill::Refill;

/// The most entries in a page. A change moves no more than these.
const PAGE: usize = 256;

#[derive(Clone, Debug)]
pub struct Sorted<K, V> {
    /// The first `used` hold the entries, and none of those is empty.
    pages: Vec<Vec<(K, V)>>,
    used: usize,
    len: usize,
}

impl<K, V> Default for Sorted<K, V> {
    fn default() -> Self {
        Self { pages: Vec::new(), used: 0, len: 0 }
    }
}

impl<K: Copy + Ord, V: Copy> Sorted<K, V> {
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn first(&self) -> Option<&(K, V)> {
        self.pages[..self.used].first()?.first()
    }

    /// The page in which `key` belongs, and its place there.
    #[inline]
    fn find(&self, key: K) -> (usize, Result<usize, usize>) {
        let page = self.pages[..self.used].partition_point(|page| page[0].0 <= key).saturating_sub(1);
        (page, self.pages.get(page).map_or(Err(0), |page| page.binary_search_by_key(&key, |entry| entry.0)))
    }

    #[inline]
    pub fn get(&self, key: K) -> Option<V> {
        let (page, at) = self.find(key);
        at.ok().map(|at| self.pages[page][at].1)
    }

    /// The entries from `key` on, rising.
    #[inline]
    pub fn from(&self, key: K) -> impl Iterator<Item = &(K, V)> {
        let (page, Ok(at) | Err(at)) = self.find(key);
        self.pages[page..self.used].iter().flatten().skip(at)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &(K, V)> {
        self.pages[..self.used].iter().flatten()
    }

    /// Sets or removes a key's value, and returns the one before.
    pub fn set(&mut self, key: K, value: Option<V>) -> Option<V> {
        match (self.find(key), value) {
            ((page, Ok(at)), Some(value)) => Some(std::mem::replace(&mut self.pages[page][at].1, value)),
            ((page, Ok(at)), None) => {
                let (_, before) = self.pages[page].remove(at);
                self.len -= 1;
                if self.pages[page].is_empty() {
                    self.pages[page..self.used].rotate_left(1);
                    self.used -= 1;
                }
                Some(before)
            }
            ((page, Err(at)), Some(value)) => {
                if self.used == 0 {
                    self.open(0);
                }
                self.pages[page].insert(at, (key, value));
                self.len += 1;
                if self.pages[page].len() == PAGE {
                    self.open(page + 1);
                    let (full, fresh) = self.pages.split_at_mut(page + 1);
                    fresh[0].extend(full[page].drain(PAGE / 2..));
                }
                None
            }
            (_, None) => None,
        }
    }

    /// Puts an empty page in this place.
    fn open(&mut self, page: usize) {
        self.used += 1;
        self.pages.resize_with(self.pages.len().max(self.used), Vec::new);
        self.pages[page..self.used].rotate_right(1);
    }
}

impl<K: Copy, V: Copy> Refill for Sorted<K, V> {
    fn refill(&mut self, Self { pages, used, len }: &Self) {
        self.pages.resize_with(self.pages.len().max(*used), Vec::new);
        self.pages[..self.used].iter_mut().for_each(Vec::clear);
        self.pages.iter_mut().zip(&pages[..*used]).for_each(|(page, source)| page.extend_from_slice(source));
        (self.used, self.len) = (*used, *len);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    #[test]
    fn it_holds_what_a_tree_would_as_it_fills_and_empties() {
        let (mut map, mut copy, mut tree, mut random) = (Sorted::default(), Sorted::default(), BTreeMap::new(), 1_u64);
        for step in 0..40_000_u64 {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let (key, value) = ((random >> 33) % 1500, (step / 10_000 % 2 == 0 && random >> 61 > 0).then_some(step));
            assert_eq!(map.set(key, value), value.map_or(tree.get(&key).copied(), |value| tree.insert(key, value)));
            if value.is_none() {
                tree.remove(&key);
            }
            assert_eq!((map.len(), map.get(key)), (tree.len(), value));
            assert_eq!(
                map.from(key + 1).next().map(|entry| entry.0),
                tree.range(key + 1..).next().map(|entry| *entry.0)
            );
            if step % 500 == 0 {
                copy.refill(&map);
                assert!(copy.iter().copied().eq(tree.clone()));
                assert_eq!(copy.first(), map.iter().next());
            }
        }
    }
}
