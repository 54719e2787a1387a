//! A time for each item, and which is earliest: a tree in which each node is the least of the eight under it.
//!
//! An item's way to the root is known from its index, so a change costs at most one cache miss that the next waits for.
//! Of equal times the lowest item is first.

use arrayvec::ArrayVec;
use std::hint::select_unpredictable;

const ARITY: usize = 8;
/// Enough for any `u32` item.
const MAX_LEVELS: usize = 11;

/// The children of one node. Times are never negative, so their bits sort as they do. As whole numbers they are read
/// one by one, which unlike a wider read does not wait for the one just written to reach the cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Line([u64; ARITY]);

impl Line {
    const NEVER: Self = Self([f64::INFINITY.to_bits(); ARITY]);

    #[inline(always)]
    fn least(&self) -> u64 {
        let lesser = |a: u64, b: u64| select_unpredictable(a < b, a, b);
        let [a, b, c, d, e, f, g, h] = self.0;
        lesser(lesser(lesser(a, b), lesser(c, d)), lesser(lesser(e, f), lesser(g, h)))
    }

    /// The first place that holds `time`, which one does.
    #[inline(always)]
    fn place_of(&self, time: u64) -> usize {
        (0..ARITY - 1).rfold(ARITY - 1, |later, at| select_unpredictable(self.0[at] == time, at, later))
    }
}

#[derive(Clone, Debug)]
pub struct Queue {
    /// The items' own times, and then each level above them. The last level is one line.
    lines: Vec<Line>,
    /// Where each level starts.
    levels: ArrayVec<usize, MAX_LEVELS>,
    /// How many items there is room for.
    room: usize,
    earliest: f64,
}

impl Default for Queue {
    fn default() -> Self {
        Self { lines: Vec::new(), levels: ArrayVec::new(), room: 0, earliest: f64::INFINITY }
    }
}

impl crate::refill::Refill for Queue {
    fn refill(&mut self, Self { lines, levels, room, earliest }: &Self) {
        self.lines.clone_from(lines);
        self.levels.clone_from(levels);
        (self.room, self.earliest) = (*room, *earliest);
    }
}

impl Queue {
    /// Infinite if no item has a time.
    #[inline]
    pub fn earliest(&self) -> f64 {
        self.earliest
    }

    /// The item whose time is the earliest.
    #[inline]
    pub fn first(&self) -> u32 {
        let descend = |at: usize, &start: &usize| at * ARITY + self.lines[start + at].place_of(self.earliest.to_bits());
        self.levels.iter().rev().fold(0, descend) as u32
    }

    /// The bits of the times of the items from eight times `batch` on.
    #[inline]
    pub fn times(&self, batch: usize) -> &[u64; ARITY] {
        &self.lines[..self.room / ARITY][batch].0
    }

    #[inline]
    pub fn prefetch(&self, item: u32) {
        crate::math::lanes::prefetch(&self.lines, item / ARITY as u32);
    }

    /// Sets an item's time. An infinite time removes it.
    #[inline]
    pub fn set(&mut self, item: u32, time: f64) {
        if item as usize >= self.room {
            self.grow(item as usize + 1);
        }
        let (mut at, mut time) = (item as usize, (time + 0.0).to_bits());
        for &start in &self.levels {
            let line = &mut self.lines[start + at / ARITY];
            if std::mem::replace(&mut line.0[at % ARITY], time) == time {
                return;
            }
            (at, time) = (at / ARITY, line.least());
        }
        self.earliest = f64::from_bits(time);
    }

    #[cold]
    fn grow(&mut self, items: usize) {
        let mut width = items.next_power_of_two().div_ceil(ARITY);
        self.lines.truncate(self.room / ARITY);
        self.lines.resize(width, Line::NEVER);
        (self.room, self.levels) = (width * ARITY, ArrayVec::from_iter([0]));
        while width > 1 {
            let (below, start) = (self.lines.len() - width, self.lines.len());
            self.lines.resize(start + width.div_ceil(ARITY), Line::NEVER);
            for at in 0..width {
                self.lines[start + at / ARITY].0[at % ARITY] = self.lines[below + at].least();
            }
            self.levels.push(start);
            width = width.div_ceil(ARITY);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_item_is_the_lowest_of_those_with_the_least_time() {
        let (mut queue, mut times, mut random) = (Queue::default(), Vec::new(), 1_u64);
        for step in 0..20_000 {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let takes_first = step % 3 == 0 && queue.earliest().is_finite();
            let item = if takes_first { queue.first() } else { (random >> 40) as u32 % (1 + step / 30) };
            // Few values, so that there are many ties.
            let time = if random >> 61 == 0 { f64::INFINITY } else { f64::from((random >> 20) as u8) };
            times.resize(times.len().max(item as usize + 1), f64::INFINITY);
            times[item as usize] = time;
            queue.set(item, time);
            let least = times.iter().copied().fold(f64::INFINITY, f64::min);
            assert_eq!(queue.earliest(), least);
            assert_eq!(Some(queue.first() as usize), times.iter().position(|&time| time == least));
        }
    }
}
