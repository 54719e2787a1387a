//! A tree of boxes for casts, with four children to a node. It is quick to build, and keeps its memory.

use crate::math::{Aabb, Vec3};
use fearless_simd::{Level, dispatch, f64x4, prelude::*};

const WIDTH: usize = 4;
/// Marks a child that is an item.
const LEAF: u32 = 1 << 31;
/// Below this depth every split is even, so that 2²⁴ items need at most twelve levels more.
const UNEVEN_DEPTH: usize = 20;
/// Each level leaves at most three children waiting.
const STACK: usize = 3 * (UNEVEN_DEPTH + 12) + WIDTH;
/// Covers the rounding of the distances at which a box is entered and left.
const GENEROUS: f64 = 1.0 - 8.0 * f64::EPSILON;

#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
struct Node {
    /// The children's lower sides along x, y and z, then their upper ones. An unused child's box is empty.
    sides: [[f64; WIDTH]; 6],
    children: [u32; WIDTH],
}

/// An item while the tree is built. Its key is its centre and its size, so that large items are kept from small ones.
#[derive(Clone, Copy, Debug)]
struct Keyed {
    key: [f32; 4],
    item: u32,
}

#[derive(Debug, Default)]
pub struct Tree {
    nodes: Vec<Node>,
    boxes: Vec<Aabb>,
    order: Vec<Keyed>,
}

impl Tree {
    /// Replaces the items by those with these finite boxes, numbered from zero.
    pub fn build(&mut self, boxes: impl Iterator<Item = Aabb>) {
        self.boxes.clear();
        self.boxes.extend(boxes);
        let origin = self.boxes.get(self.boxes.len() / 2).map_or(Vec3::ZERO, Aabb::centre);
        self.order.clear();
        self.order.extend(self.boxes.iter().zip(0..).map(|(aabb, item)| {
            let Vec3 { x, y, z } = aabb.centre() - origin;
            Keyed { key: [x, y, z, aabb.size().max_element()].map(|part| part as f32), item }
        }));
        self.nodes.clear();
        // Each node but a lone root has two children or more.
        self.nodes.reserve(self.boxes.len() + 1);
        grow(&mut self.nodes, &self.boxes, &mut self.order, 0);
    }

    /// Visits each item whose box `start` meets within `limit` as it moves along `direction`, the nearer ones first as
    /// a rule. `visit` returns the limit from then on.
    #[inline]
    pub fn march(
        &self,
        level: Level,
        (start, direction): (&Aabb, Vec3),
        limit: f64,
        visit: &mut dyn FnMut(u32) -> f64,
    ) {
        dispatch!(level, simd => self.walk(simd, start, direction, limit.min(f64::MAX), visit));
    }

    #[inline(always)]
    fn walk<S: Simd>(&self, simd: S, start: &Aabb, direction: Vec3, mut limit: f64, visit: &mut dyn FnMut(u32) -> f64) {
        // A stand-in for division by zero that keeps 0 · ∞ from arising.
        const STEEPEST: f64 = 1e280;
        let (inverse, backward) = (direction.recip().clamp(Vec3::splat(-STEEPEST), Vec3::splat(STEEPEST)), |x| x < 0.0);
        let near_side = [0, 1, 2].map(|axis| axis + 3 * usize::from(backward(inverse[axis])));
        let far_side = [0, 1, 2].map(|axis| axis + 3 * usize::from(!backward(inverse[axis])));
        let front = Vec3::select(inverse.cmplt(Vec3::ZERO), start.min, start.max);
        let back = Vec3::select(inverse.cmplt(Vec3::ZERO), start.max, start.min);
        let (mut stack, mut entries, mut height) = ([0; STACK], [0.0; STACK], 1);
        while height > 0 {
            height -= 1;
            let mut next = stack[height];
            if entries[height] > limit {
                continue;
            }
            loop {
                if next & LEAF != 0 {
                    let wanted = visit(next & !LEAF);
                    limit = if wanted < limit { wanted } else { limit };
                    break;
                }
                let node = &self.nodes[next as usize];
                let (mut enter, mut leave) = (f64x4::splat(simd, 0.0), f64x4::splat(simd, limit));
                for axis in 0..3 {
                    let near = f64x4::from_slice(simd, &node.sides[near_side[axis]]) - front[axis];
                    let far = f64x4::from_slice(simd, &node.sides[far_side[axis]]) - back[axis];
                    // These are only compared, so the sign of a zero cannot show.
                    (enter, leave) = (enter.max(near * (inverse[axis] * GENEROUS)), leave.min(far * inverse[axis]));
                }
                let mut met = enter.simd_le(leave).to_bitmask();
                if met == 0 {
                    break;
                }
                let enter: [f64; WIDTH] = enter.into();
                let mut nearest = met.trailing_zeros() as usize % WIDTH;
                met &= met - 1;
                while met != 0 {
                    let lane = met.trailing_zeros() as usize % WIDTH;
                    let (near, far) = if enter[lane] < enter[nearest] { (lane, nearest) } else { (nearest, lane) };
                    (stack[height], entries[height]) = (node.children[far], enter[far]);
                    (nearest, height, met) = (near, height + 1, met & (met - 1));
                }
                next = node.children[nearest];
            }
        }
    }
}

/// Adds a node over `items`, and returns its index and its box.
fn grow(nodes: &mut Vec<Node>, boxes: &[Aabb], items: &mut [Keyed], depth: usize) -> (u32, Aabb) {
    let (index, count) = (nodes.len(), items.len());
    let (low, high) = ([f64::INFINITY; WIDTH], [f64::NEG_INFINITY; WIDTH]);
    nodes.push(Node { sides: [low, low, low, high, high, high], children: [0; WIDTH] });
    let ends = if count <= WIDTH {
        [0, 1, 2, 3, 4].map(|end| count.min(end))
    } else {
        let middle = split(items, depth);
        [0, split(&mut items[..middle], depth), middle, middle + split(&mut items[middle..], depth), count]
    };
    let mut all = Aabb::EMPTY;
    for lane in 0..WIDTH {
        let (child, aabb) = match &mut items[ends[lane]..ends[lane + 1]] {
            [] => continue,
            [only] => (only.item | LEAF, boxes[only.item as usize]),
            several => grow(nodes, boxes, several, depth + 1),
        };
        nodes[index].children[lane] = child;
        for axis in 0..3 {
            (nodes[index].sides[axis][lane], nodes[index].sides[axis + 3][lane]) = (aabb.min[axis], aabb.max[axis]);
        }
        all = all.union(&aabb);
    }
    (index as u32, all)
}

/// Parts the items at the middle of their keys' widest range, and returns the size of the first part.
fn split(items: &mut [Keyed], depth: usize) -> usize {
    if items.len() <= 2 || depth >= UNEVEN_DEPTH {
        return items.len() / 2;
    }
    let (mut low, mut high) = (items[0].key, items[0].key);
    for Keyed { key, .. } in items.iter() {
        low = std::array::from_fn(|k| if key[k] < low[k] { key[k] } else { low[k] });
        high = std::array::from_fn(|k| if key[k] > high[k] { key[k] } else { high[k] });
    }
    let axis = (1..4).fold(0, |best, k| if high[k] - low[k] > high[best] - low[best] { k } else { best });
    let (border, mut middle) = (0.5 * (low[axis] + high[axis]), 0);
    for k in 0..items.len() {
        let is_low = items[k].key[axis] < border;
        items.swap(middle, k);
        middle += usize::from(is_low);
    }
    if middle == 0 || middle == items.len() { items.len() / 2 } else { middle }
}
