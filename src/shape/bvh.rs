//! A fixed tree of boxes over numbered items.

use crate::math::{Aabb, Vec3};

/// Most items in a leaf: testing a few costs less than the levels that would part them.
const LEAF: usize = 4;
/// How many places to split are weighed, less one.
const BINS: usize = 16;
/// Below this depth every split is even, so that no input makes a tree deeper than `STACK`.
const UNEVEN_DEPTH: usize = 30;
const STACK: usize = 64;

/// A box rounded outwards to floats, so that more of a tree stays in the cache.
#[derive(Clone, Copy, Debug)]
struct Rough {
    min: glam::Vec3,
    max: glam::Vec3,
}

impl Rough {
    fn around(bounds: &Aabb) -> Self {
        let below = |x: f64| if f64::from(x as f32) > x { (x as f32).next_down() } else { x as f32 };
        Self { min: bounds.min.to_array().map(below).into(), max: bounds.max.to_array().map(|x| -below(-x)).into() }
    }

    #[inline]
    fn wide(&self) -> Aabb {
        Aabb { min: self.min.as_dvec3(), max: self.max.as_dvec3() }
    }
}

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Node {
    bounds: Rough,
    /// A leaf's first item, or the first of two children.
    first: u32,
    /// Zero unless this is a leaf.
    count: u32,
}

/// A bounding volume hierarchy. Its boxes are a little too large, so a caller still tests each item.
#[derive(Clone, Debug)]
pub struct Bvh {
    nodes: Vec<Node>,
    items: Vec<u32>,
    /// One for each of the items.
    boxes: Vec<Rough>,
    bounds: Aabb,
}

impl Bvh {
    /// From items and their finite boxes.
    pub fn new(items: impl IntoIterator<Item = (u32, Aabb)>) -> Self {
        let mut items: Vec<_> = items.into_iter().collect();
        let mut nodes = Vec::new();
        if !items.is_empty() {
            nodes.push(leaf(&items, 0));
            grow(&mut nodes, 0, &mut items, 0);
            nodes.shrink_to_fit();
        }
        let (boxes, bounds) = (items.iter().map(|item| Rough::around(&item.1)).collect(), union(&items));
        Self { nodes, items: items.iter().map(|item| item.0).collect(), boxes, bounds }
    }

    #[inline]
    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    /// Every item, in the order of [`Self::overlapping`].
    #[inline]
    pub fn items(&self) -> &[u32] {
        &self.items
    }

    /// Visits, in a fixed order, the items whose boxes may meet `region`.
    #[inline]
    pub fn overlapping(&self, region: &Aabb, visit: impl FnMut(u32)) {
        // Rounding keeps the order of two numbers, so the region needs no widening.
        let (min, max) = (region.min.as_vec3(), region.max.as_vec3());
        self.walk(|bounds| (bounds.min.cmple(max) & min.cmple(bounds.max)).bitmask() == 0b111, visit);
    }

    /// Visits, in a fixed order, the items all of whose enclosing boxes pass `test`.
    #[inline]
    pub fn filter(&self, mut test: impl FnMut(&Aabb) -> bool, visit: impl FnMut(u32)) {
        self.walk(|bounds| test(&bounds.wide()), visit);
    }

    #[inline]
    fn leaf(&self, node: &Node) -> impl Iterator<Item = (u32, &Rough)> {
        let range = node.first as usize..(node.first + node.count) as usize;
        self.items[range.clone()].iter().copied().zip(&self.boxes[range])
    }

    #[inline]
    fn walk(&self, mut test: impl FnMut(&Rough) -> bool, mut visit: impl FnMut(u32)) {
        let (mut stack, mut height) = ([0; STACK], usize::from(!self.nodes.is_empty()));
        while height > 0 {
            height -= 1;
            let mut node = &self.nodes[stack[height] as usize];
            while test(&node.bounds) {
                if node.count > 0 {
                    self.leaf(node).filter(|(_, bounds)| test(bounds)).for_each(|(item, _)| visit(item));
                    break;
                }
                stack[height] = node.first + 1;
                height += 1;
                node = &self.nodes[node.first as usize];
            }
        }
    }

    /// Searches for the least of some cost, the more promising branch first.
    ///
    /// `bound` gives a cost that nothing in a box can be under, or infinity to skip the box: [`box_entry`] for a ray or
    /// a swept box, [`box_distance`] for the nearest item. `visit` returns a cost past which nothing is wanted any
    /// more; the least of those and `limit` prunes the rest.
    #[inline]
    pub fn search(&self, limit: f64, mut bound: impl FnMut(&Aabb) -> f64, mut visit: impl FnMut(u32) -> f64) {
        let Some(root) = self.nodes.first() else { return };
        let mut limit = limit.min(f64::MAX);
        let (mut stack, mut costs, mut height) = ([0; STACK], [0.0; STACK], 1);
        costs[0] = bound(&root.bounds.wide());
        while height > 0 {
            height -= 1;
            let (mut index, mut cost) = (stack[height], costs[height]);
            while cost <= limit {
                let node @ &Node { first, count, .. } = &self.nodes[index as usize];
                if count > 0 {
                    for (item, bounds) in self.leaf(node) {
                        if bound(&bounds.wide()) <= limit {
                            limit = limit.min(visit(item));
                        }
                    }
                    break;
                }
                let [a, b] = [first, first + 1].map(|child| (child, bound(&self.nodes[child as usize].bounds.wide())));
                ((index, cost), (stack[height], costs[height])) = if a.1 <= b.1 { (a, b) } else { (b, a) };
                height += usize::from(costs[height] <= limit);
            }
        }
    }
}

/// A bound for [`Bvh::search`]: the first t ≥ 0 at which `start`, moved by `motion · t`, meets a box, or infinity.
/// A ray starts as a box without size.
#[inline]
pub fn box_entry(start: Aabb, motion: Vec3) -> impl Fn(&Aabb) -> f64 + Copy {
    /// Covers the rounding of the two times, so that a ray through an edge of a flat box is not lost.
    const GENEROUS: f64 = 1.0 - 8.0 * f64::EPSILON;
    let inverse = motion.recip();
    move |bounds| {
        let (low, high) = ((bounds.min - start.max) * inverse, (bounds.max - start.min) * inverse);
        let (mut enter, mut leave) = (0.0, f64::INFINITY);
        for axis in 0..3 {
            let (near, far) = if inverse[axis] < 0.0 { (high[axis], low[axis]) } else { (low[axis], high[axis]) };
            // Sliding along a face gives 0 · ∞, a NaN, which these comparisons pass over.
            enter = if near > enter { near } else { enter };
            leave = if far < leave { far } else { leave };
        }
        if enter * GENEROUS <= leave { enter * GENEROUS } else { f64::INFINITY }
    }
}

/// A bound for [`Bvh::search`]: the distance from `from` to a box, or minus infinity where they meet, since what they
/// hold may then overlap by any depth.
#[inline]
pub fn box_distance(from: Aabb) -> impl Fn(&Aabb) -> f64 + Copy {
    move |bounds| {
        let distance = (bounds.min - from.max).max(from.min - bounds.max).max(Vec3::ZERO).length();
        if distance > 0.0 { distance } else { f64::NEG_INFINITY }
    }
}

fn union(items: &[(u32, Aabb)]) -> Aabb {
    items.iter().fold(Aabb::EMPTY, |all, item| all.union(&item.1))
}

fn leaf(items: &[(u32, Aabb)], first: u32) -> Node {
    Node { bounds: Rough::around(&union(items)), first, count: items.len() as u32 }
}

/// Splits the leaf at `index`, which holds `items`, until every leaf is small.
fn grow(nodes: &mut Vec<Node>, index: usize, items: &mut [(u32, Aabb)], depth: usize) {
    if items.len() <= LEAF {
        return;
    }
    let middle = (depth < UNEVEN_DEPTH).then(|| partition(items)).flatten().unwrap_or(items.len() / 2);
    let (low, high) = items.split_at_mut(middle);
    let (first, child) = (nodes[index].first, nodes.len());
    nodes.extend([leaf(low, first), leaf(high, first + middle as u32)]);
    (nodes[index].first, nodes[index].count) = (child as u32, 0);
    grow(nodes, child, low, depth + 1);
    grow(nodes, child + 1, high, depth + 1);
}

/// Parts the items along their widest axis where the sum of count times area is least, and gives the first part's size.
fn partition(items: &mut [(u32, Aabb)]) -> Option<usize> {
    let centres = Aabb::of_points(items.iter().map(|item| item.1.centre()));
    let axis = centres.size().max_position();
    let scale = BINS as f64 / centres.size()[axis];
    if !scale.is_finite() {
        return None;
    }
    let bin = |bounds: &Aabb| (((bounds.centre()[axis] - centres.min[axis]) * scale) as usize).min(BINS - 1);
    let join = |a: (usize, Aabb), b: (usize, Aabb)| (a.0 + b.0, a.1.union(&b.1));
    let mut bins = [(0, Aabb::EMPTY); BINS];
    for (_, bounds) in items.iter() {
        let bin = &mut bins[bin(bounds)];
        *bin = join(*bin, (1, *bounds));
    }
    let cost = |(count, bounds): (usize, Aabb)| {
        let Vec3 { x, y, z } = bounds.size();
        // The squared term keeps the cost meaningful for items along one line, whose boxes have no area.
        count as f64 * (x * y + y * z + z * x + 1e-3 * bounds.size().length_squared())
    };
    let mut above = bins;
    for k in (0..BINS - 1).rev() {
        above[k] = join(above[k], above[k + 1]);
    }
    // The first and last bins are never empty.
    let (mut below, mut best) = (bins[0], (f64::INFINITY, 1));
    for k in 1..BINS {
        let total = cost(below) + cost(above[k]);
        if total < best.0 {
            best = (total, k);
        }
        below = join(below, bins[k]);
    }
    let mut middle = 0;
    for k in 0..items.len() {
        if bin(&items[k].1) < best.1 {
            items.swap(middle, k);
            middle += 1;
        }
    }
    Some(middle)
}
