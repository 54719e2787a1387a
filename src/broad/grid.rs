//! One hash grid. A box is filed under the cell of its lowest corner, and is no larger than a cell.
//!
//! A box is stored as eight bytes: its corners in 128ths of a cell from that cell's corner, and a tag that tells apart
//! the cells that share a bucket. The upper corner and a second copy of the tag are inverted, so the box overlaps a
//! region exactly when each of its bytes is at most the matching byte of a key. One cache line holds seven boxes, and
//! is searched with one comparison of bytes.

use crate::math::{Aabb, Vec3};
use fearless_simd::{Level, dispatch, mask32x8, prelude::*, u8x64, u32x8, u64x8};

const STEP_BITS: u32 = 7;
const STEPS: i64 = 1 << STEP_BITS;
/// Boxes in a block. Its eighth word holds their number and the next block of the bucket.
const WIDTH: usize = 7;
/// Matches no key, since the two copies of its tag disagree.
const VACANT: u64 = u64::MAX;
/// The mean number of boxes to a bucket at which the table doubles, and the one under which it shrinks.
const FULL_LOAD: f64 = 4.0;
const LOW_LOAD: f64 = 0.25;
/// A grid that empties keeps its memory for the next use only if it has at most this many buckets.
const KEPT_BUCKETS: usize = 256;
/// The fractions 1/ρ and 1/ρ² of the plastic number ρ, in 64 bits. Their multiples spread neighbouring rows of cells
/// more evenly over the table than chance would. Cells along x stay neighbours in memory.
const SCATTER: [u64; 2] = [0xc13f_a9a9_02a6_328f, 0x91e1_0da5_c79e_7b1d];
/// Blocks that a search fetches together.
const ROUND: usize = 32;
/// Cells along x whose addresses are worked out together.
const RUN: usize = 4;
/// A bucket of this many blocks may have any number more.
const LONGEST_COUNTED: usize = 16;
/// The values of a tag.
const TAGS: i64 = 256;

#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
struct Block([u64; WIDTH + 1]);

impl Block {
    const EMPTY: Self = Self([VACANT, VACANT, VACANT, VACANT, VACANT, VACANT, VACANT, 0]);

    #[inline]
    fn len(&self) -> usize {
        (self.0[WIDTH] & 0xff) as usize
    }

    /// Zero at the end of the bucket.
    #[inline]
    fn next(&self) -> usize {
        (self.0[WIDTH] >> 32) as usize
    }

    #[inline]
    fn set_header(&mut self, len: usize, next: usize) {
        self.0[WIDTH] = (next as u64) << 32 | len as u64;
    }
}

/// The bucket of a box, and its eight bytes.
type Entry = (usize, u64);

/// Where a box is stored.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    bucket: u32,
    /// Eight times the block, plus the position in it.
    slot: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Grid {
    cell: f64,
    /// Steps in a metre.
    scale: f64,
    /// The largest extent of any box filed so far, in steps.
    widest: i64,
    /// The least and the greatest cell that any has been filed under since the last resize.
    cells: [[i64; 3]; 2],
    /// It is for the bodies that are solid and not dynamic.
    fixed: bool,
    count: usize,
    /// The most blocks that any bucket has had since the last resize.
    longest: usize,
    /// A power of two. The first blocks are the heads of the buckets.
    buckets: usize,
    blocks: Vec<Block>,
    bodies: Vec<[u32; WIDTH + 1]>,
    spare_blocks: Vec<u32>,
    /// Holds the bodies during a resize.
    moving: Vec<u32>,
}

impl Grid {
    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn cell(&self) -> f64 {
        self.cell
    }

    /// A bound on how many boxes hold any one point. They are filed under at most eight cells.
    #[inline]
    pub fn most_at_a_point(&self) -> usize {
        if self.longest < LONGEST_COUNTED { self.count.min(8 * WIDTH * self.longest) } else { self.count }
    }

    #[inline]
    pub fn is_fixed(&self) -> bool {
        self.fixed
    }

    #[inline]
    pub fn suits(&self, extent: f64, loosest: f64, fixed: bool) -> bool {
        self.fixed == fixed && extent <= self.cell && self.cell <= extent * loosest
    }

    /// Empties the grid and gives it a new cell size.
    pub fn restart(&mut self, cell: f64, fixed: bool) {
        self.fixed = fixed;
        // Two steps are spare, for the rounding of a box's two ends.
        (self.cell, self.scale, self.widest) = (cell, (STEPS - 2) as f64 / cell, 0);
        self.clear(1);
    }

    fn clear(&mut self, buckets: usize) {
        (self.count, self.buckets, self.cells) = (0, buckets, [[i64::MAX / 2; 3], [i64::MIN / 2; 3]]);
        self.longest = 1;
        self.blocks.clear();
        self.bodies.clear();
        self.spare_blocks.clear();
        self.blocks.resize(buckets, Block::EMPTY);
        self.bodies.resize(buckets, [0; WIDTH + 1]);
    }

    pub fn copy_from(&mut self, other: &Self) {
        (self.cell, self.scale, self.widest, self.longest) = (other.cell, other.scale, other.widest, other.longest);
        (self.count, self.buckets, self.cells, self.fixed) = (other.count, other.buckets, other.cells, other.fixed);
        self.blocks.clone_from(&other.blocks);
        self.bodies.clone_from(&other.bodies);
        self.spare_blocks.clone_from(&other.spare_blocks);
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.count as f64 >= self.buckets as f64 * FULL_LOAD
    }

    #[inline]
    pub fn is_sparse(&self) -> bool {
        (self.count as f64) < self.buckets as f64 * LOW_LOAD && self.buckets > 1
    }

    /// Files every box again in a table of the right size, and says where each went.
    #[cold]
    pub fn resize(&mut self, boxes: &[Aabb], mut placed: impl FnMut(u32, Place)) {
        let mut moving = std::mem::take(&mut self.moving);
        self.list_all(&mut moving);
        // In the order of their boxes in memory.
        moving.sort_unstable();
        self.clear((self.count / 2).next_power_of_two());
        // Room for the overflow that a full table can expect, so that a steady scene does not allocate.
        self.blocks.reserve(self.buckets);
        self.bodies.reserve(self.buckets);
        self.spare_blocks.reserve(self.buckets);
        for body in moving.drain(..) {
            let entry = self.encode(&boxes[body as usize]);
            placed(body, self.insert(body, entry));
        }
        self.moving = moving;
    }

    /// Whole steps from the origin. Rounding is monotonic, which is all that the search relies on.
    #[inline(always)]
    fn steps(&self, point: Vec3) -> [i64; 3] {
        /// No box is filed this far out.
        const FARTHEST: f64 = 1e15;
        /// Adding this leaves a whole number in the low bits.
        const SHIFT: f64 = (3_u64 << 51) as f64;
        let shifted = (point * self.scale).max(Vec3::splat(-FARTHEST)).min(Vec3::splat(FARTHEST)) + SHIFT;
        let whole = |x: f64| x.to_bits() as i64 - SHIFT.to_bits() as i64;
        [whole(shifted.x), whole(shifted.y), whole(shifted.z)]
    }

    /// The hash of the row of cells along x at `y` and `z`.
    #[inline]
    fn row(&self, y: i64, z: i64) -> u64 {
        let fraction = (y as u64).wrapping_mul(SCATTER[0]).wrapping_add((z as u64).wrapping_mul(SCATTER[1]));
        ((fraction >> 32) * self.buckets as u64) >> 32
    }

    /// The bucket of a cell, and its tag in both places. Within any 4 × 8 × 8 cells, no two have the same tag.
    #[inline]
    fn address(&self, row: u64, [x, y, z]: [i64; 3]) -> (usize, u64) {
        let tag = ((x + (y << 2) + (z << 5)) & (TAGS - 1)) as u64;
        (row.wrapping_add(x as u64) as usize & (self.buckets - 1), tag << 24 | (0xff - tag) << 56)
    }

    #[inline]
    pub fn encode(&mut self, aabb: &Aabb) -> Entry {
        let (low, high) = (self.steps(aabb.min), self.steps(aabb.max));
        let cell = low.map(|steps| steps >> STEP_BITS);
        let (bucket, mut entry) = self.address(self.row(cell[1], cell[2]), cell);
        for axis in 0..3 {
            let origin = cell[axis] << STEP_BITS;
            self.widest = self.widest.max(high[axis] - low[axis]);
            (self.cells[0][axis], self.cells[1][axis]) =
                (self.cells[0][axis].min(cell[axis]), self.cells[1][axis].max(cell[axis]));
            entry |= axis_bytes(axis, low[axis] - origin, high[axis] - origin);
        }
        (bucket, entry)
    }

    /// Overwrites the box at `place`, if the new one belongs to the same bucket.
    #[inline]
    pub fn replace(&mut self, place: Place, (bucket, entry): Entry) -> bool {
        let stays = bucket == place.bucket as usize;
        if stays {
            self.blocks[place.slot as usize / 8].0[place.slot as usize % 8] = entry;
        }
        stays
    }

    pub fn insert(&mut self, body: u32, (bucket, entry): Entry) -> Place {
        let mut block = self.open_block(bucket);
        if self.blocks[block].len() == WIDTH {
            block = self.spare_blocks.pop().map_or(self.blocks.len(), |spare| spare as usize);
            if block == self.blocks.len() {
                self.blocks.push(Block::EMPTY);
                self.bodies.push([0; WIDTH + 1]);
            }
            let next = self.blocks[bucket].next();
            self.blocks[block].set_header(0, next);
            self.blocks[bucket].set_header(WIDTH, block);
            let chain =
                std::iter::successors(Some(bucket), |&at| Some(self.blocks[at].next()).filter(|&next| next != 0));
            self.longest = self.longest.max(chain.take(LONGEST_COUNTED).count());
        }
        let at = self.blocks[block].len();
        self.blocks[block].0[at] = entry;
        self.blocks[block].0[WIDTH] += 1;
        self.bodies[block][at] = body;
        self.count += 1;
        Place { bucket: bucket as u32, slot: (block * 8 + at) as u32 }
    }

    /// The one block of a bucket that may have room: its second if it has one.
    #[inline]
    fn open_block(&self, bucket: usize) -> usize {
        match self.blocks[bucket].next() {
            0 => bucket,
            second => second,
        }
    }

    /// Removes the box at `place`, and returns the body whose box was moved there to fill the hole.
    pub fn remove(&mut self, place: Place) -> Option<u32> {
        let (bucket, block, at) = (place.bucket as usize, place.slot as usize / 8, place.slot as usize % 8);
        let open = self.open_block(bucket);
        let last = self.blocks[open].len() - 1;
        let moved = self.bodies[open][last];
        self.blocks[block].0[at] = self.blocks[open].0[last];
        self.bodies[block][at] = moved;
        self.blocks[open].0[last] = VACANT;
        self.blocks[open].0[WIDTH] -= 1;
        if last == 0 && open != bucket {
            let next = self.blocks[open].next();
            self.blocks[bucket].set_header(WIDTH, next);
            self.spare_blocks.push(open as u32);
        }
        self.count -= 1;
        if self.count == 0 && self.buckets > KEPT_BUCKETS {
            *self = Self::default();
        }
        ((open, last) != (block, at)).then_some(moved)
    }

    fn list_all(&self, found: &mut Vec<u32>) {
        for (block, bodies) in self.blocks.iter().zip(&self.bodies) {
            found.extend_from_slice(&bodies[..block.len()]);
        }
    }

    /// Appends, once each, every body whose box overlaps `region`, and some whose boxes do not.
    #[inline]
    pub fn find(&self, level: Level, region: &Aabb, found: &mut Vec<u32>) {
        let (low, high) = (self.steps(region.min), self.steps(region.max));
        let first = [0, 1, 2].map(|axis| ((low[axis] - self.widest) >> STEP_BITS).max(self.cells[0][axis]));
        let last = [0, 1, 2].map(|axis| (high[axis] >> STEP_BITS).min(self.cells[1][axis]));
        let spans = [0, 1, 2].map(|axis| last[axis] - first[axis] + 1);
        if spans[0].min(spans[1]).min(spans[2]) <= 0 {
            return;
        } else if spans.iter().map(|&span| span as f64).product::<f64>() > self.count as f64 {
            return self.list_all(found);
        }
        let before = found.len();
        dispatch!(level, simd => self.search(simd, [low, high], [first, last], found));
        if spans[0] > 4 || spans[1] > 8 || spans[2] > 8 {
            // Two of these cells may share both a bucket and a tag.
            found[before..].sort_unstable();
            found.dedup();
        }
    }

    /// Works in rounds that do not branch on what they read, so that the cache misses of a round overlap.
    #[inline(always)]
    fn search<S: Simd>(&self, simd: S, [low, high]: [[i64; 3]; 2], [first, last]: [[i64; 3]; 2], found: &mut Vec<u32>) {
        let key_bytes = |axis: usize, cell: i64| {
            let origin = cell << STEP_BITS;
            axis_bytes(axis, (high[axis] - origin).min(0xff), (low[axis] - origin).max(0))
        };
        let (mut visits, mut count) = ([(0, 0); ROUND], 0);
        for x in (first[0]..last[0] + 1).step_by(RUN) {
            let length = RUN.min((last[0] + 1 - x) as usize);
            let keys: [u64; RUN] = std::array::from_fn(|step| key_bytes(0, last[0].min(x + step as i64)));
            for z in first[2]..last[2] + 1 {
                let key = key_bytes(2, z);
                for y in first[1]..last[1] + 1 {
                    let (key, row) = (key | key_bytes(1, y), self.row(y, z));
                    // A whole run is written, and the next overwrites what lies past the region.
                    for (step, visit) in visits[count..count + RUN].iter_mut().enumerate() {
                        let (block, tag) = self.address(row, [x + step as i64, y, z]);
                        *visit = (block, key | keys[step] | tag);
                    }
                    count += length;
                    if count > ROUND - RUN {
                        self.visit(simd, &mut visits, std::mem::take(&mut count), found);
                    }
                }
            }
        }
        self.visit(simd, &mut visits, count, found);
    }

    /// Compares the first `count` blocks, and those chained to them, with their keys.
    #[inline(always)]
    fn visit<S: Simd>(&self, simd: S, visits: &mut [(usize, u64); ROUND], mut count: usize, found: &mut Vec<u32>) {
        while count > 0 {
            found.reserve(8 * count);
            let (mut chained, mut end) = (0, found.len());
            for at in 0..count {
                let (block, key) = visits[at % ROUND];
                let key = u64x8::splat(simd, key);
                let entries: u8x64<S> = u64x8::from_slice(simd, &self.blocks[block].0).bitcast();
                let greatest: u64x8<S> = entries.max(key.bitcast::<u8x64<S>>()).bitcast();
                let hits = greatest.simd_eq(key).to_bitmask() & ((1 << WIDTH) - 1);
                let bodies = u32x8::from_slice(simd, &self.bodies[block]).compress(mask32x8::from_bitmask(simd, hits));
                // SAFETY: room for eight was reserved for each block of this round, and `end` grows by less than that.
                unsafe { found.as_mut_ptr().add(end).cast::<[u32; 8]>().write(bodies.to_array()) };
                end += hits.count_ones() as usize;
                let next = self.blocks[block].next();
                visits[chained % ROUND] = (next, visits[at % ROUND].1);
                chained += usize::from(next != 0);
            }
            // SAFETY: all up to `end` has been written.
            unsafe { found.set_len(end) };
            count = chained;
        }
    }
}

/// One axis of an entry or key: `plain` as it is, and `inverted` taken from 255. Both lie in `0..=255`.
#[inline(always)]
fn axis_bytes(axis: usize, plain: i64, inverted: i64) -> u64 {
    (plain as u64 | ((0xff - inverted) as u64) << 32) << (8 * axis)
}
