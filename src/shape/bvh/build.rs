//! Building a tree.

use super::{Bvh, DEEPEST, ITEM, Node, UNEVEN_DEPTH, WIDTH};
use crate::math::{Aabb, Vec3};
use arrayvec::ArrayVec;
use std::ops::Range;

/// How many places to split are weighed, less one.
const BINS: usize = 16;

/// Adds a node over some `items`, and returns its index and its box.
pub fn grow(nodes: &mut Vec<Node>, items: &mut [(u32, Aabb)], depth: usize) -> (u32, Aabb) {
    let (index, mut all, mut groups) = (nodes.len(), Aabb::EMPTY, ArrayVec::<Range<usize>, WIDTH>::new());
    nodes.push(Node::EMPTY);
    if items.len() <= WIDTH {
        groups.extend((0..items.len()).map(|at| at..at + 1));
    } else {
        groups.push(0..items.len());
        while !groups.is_full() {
            let largest = (0..groups.len()).max_by_key(|&at| groups[at].len()).unwrap_or(0);
            let group = groups[largest].clone();
            let split = (depth < UNEVEN_DEPTH).then(|| partition(&mut items[group.clone()])).flatten();
            groups[largest].end = group.start + split.unwrap_or(group.len() / 2);
            groups.insert(largest + 1, groups[largest].end..group.end);
        }
    }
    for (lane, group) in groups.into_iter().enumerate() {
        let (child, bounds) = match &mut items[group] {
            [(item, bounds)] => (*item | ITEM, *bounds),
            several => grow(nodes, several, depth + 1),
        };
        nodes[index].set(lane, child, &bounds);
        all = all.union(&bounds);
    }
    (index as u32, all)
}

/// Adds the next node of an `outline` and those under it, which must follow it in the order of [`grow`]. Returns its
/// box.
pub fn regrow(
    tree: &mut Bvh,
    outline: &[[u32; WIDTH]],
    bounds_of: &mut impl FnMut(u32) -> Option<Aabb>,
    depth: usize,
) -> Option<Aabb> {
    let (index, mut all) = (tree.nodes.len(), Aabb::EMPTY);
    let children = outline.get(index).filter(|children| depth < DEEPEST && children[0] != Node::UNUSED)?;
    tree.nodes.push(Node::EMPTY);
    for (lane, &child) in children.iter().take_while(|&&child| child != Node::UNUSED).enumerate() {
        let bounds = if child & ITEM != 0 {
            tree.items.push(child & !ITEM);
            bounds_of(child & !ITEM)?
        } else {
            (child as usize == tree.nodes.len()).then(|| regrow(tree, outline, bounds_of, depth + 1))??
        };
        tree.nodes[index].set(lane, child, &bounds);
        all = all.union(&bounds);
    }
    Some(all)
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
