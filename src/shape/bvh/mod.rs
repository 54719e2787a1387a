//! A fixed tree of boxes over numbered items, with four children to a node.

mod bounds;
mod build;

pub use bounds::{box_distance, box_entry};

use crate::math::{Aabb, Mat3, Vec3};
use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch, f32x4, prelude::*};

const WIDTH: usize = 4;
/// Marks a child that is an item.
const ITEM: u32 = 1 << 31;
/// Below this depth every split is even, so that any number of items needs at most sixteen levels more.
const UNEVEN_DEPTH: usize = 16;
const DEEPEST: usize = UNEVEN_DEPTH + 16;
/// Each level leaves at most three children waiting.
const STACK: usize = 3 * DEEPEST + WIDTH;
/// Covers a few roundings of a float.
const ROUNDING: f32 = 2e-6;

/// The children's boxes are rounded outwards to floats, so that more of a tree stays in the cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
struct Node {
    /// By axis. An unused child's box is empty, and it comes last.
    lows: [[f32; WIDTH]; 3],
    highs: [[f32; WIDTH]; 3],
    children: [u32; WIDTH],
}

impl Node {
    /// The root is no node's child.
    const UNUSED: u32 = 0;
    const EMPTY: Self =
        Self { lows: [[f32::NAN; WIDTH]; 3], highs: [[f32::NAN; WIDTH]; 3], children: [Self::UNUSED; WIDTH] };

    fn set(&mut self, lane: usize, child: u32, bounds: &Aabb) {
        let below = |x: f64| if f64::from(x as f32) > x { (x as f32).next_down() } else { x as f32 };
        for axis in 0..3 {
            (self.lows[axis][lane], self.highs[axis][lane]) = (below(bounds.min[axis]), -below(-bounds.max[axis]));
        }
        self.children[lane] = child;
    }

    /// Each child that is in use, with its box.
    #[inline(always)]
    fn boxes(&self) -> impl Iterator<Item = (u32, Aabb)> {
        let corner =
            |[x, y, z]: &[[f32; WIDTH]; 3], lane: usize| Vec3::new(x[lane].into(), y[lane].into(), z[lane].into());
        let used = (0..WIDTH).take_while(|&lane| self.children[lane] != Self::UNUSED);
        used.map(move |lane| {
            (self.children[lane], Aabb { min: corner(&self.lows, lane), max: corner(&self.highs, lane) })
        })
    }
}

/// A box along other axes than the tree's.
#[derive(Clone, Copy, Debug)]
pub struct Slabs {
    pub centre: Vec3,
    pub axes: Mat3,
    pub half: Vec3,
}

impl Slabs {
    /// Those that hold the points which `scale` takes into these. Their axes are no longer of unit length.
    #[inline]
    pub(super) fn unscaled(&self, scale: Vec3) -> Self {
        let half = self.half + f64::from(ROUNDING) * self.centre.abs().max_element();
        Self { centre: self.centre / scale, axes: Mat3::from_diagonal(scale) * self.axes, half }
    }

    /// Whether a box may lie within them.
    #[inline]
    pub(super) fn meet(&self, bounds: &Aabb) -> bool {
        let reach = self.axes.abs().transpose_mul_vec3(bounds.size() * 0.5) + self.half;
        self.axes.transpose_mul_vec3(bounds.centre() - self.centre).abs().cmple(reach * f64::from(1.0 + ROUNDING)).all()
    }
}

/// A bounding volume hierarchy. Its boxes are a little too large, so a caller still tests each item.
#[derive(Clone, Debug)]
pub struct Bvh {
    nodes: Vec<Node>,
    items: Vec<u32>,
    bounds: Aabb,
}

impl Bvh {
    /// From items under 2³¹ and their finite boxes.
    pub fn new(items: impl IntoIterator<Item = (u32, Aabb)>) -> Self {
        let (mut items, mut nodes): (Vec<_>, _) = (items.into_iter().collect(), Vec::new());
        let (_, bounds) = build::grow(&mut nodes, &mut items, 0);
        nodes.shrink_to_fit();
        Self { nodes, items: items.iter().map(|item| item.0).collect(), bounds }
    }

    /// Each node's children, from which [`Self::from_outline`] makes the same tree far sooner than [`Self::new`] does.
    pub(super) fn outline(&self) -> Vec<[u32; WIDTH]> {
        self.nodes.iter().map(|node| node.children).collect()
    }

    /// `None` unless the `outline` is that of a tree, and `bounds_of` gives a box for each of its items.
    pub(super) fn from_outline(
        outline: &[[u32; WIDTH]],
        mut bounds_of: impl FnMut(u32) -> Option<Aabb>,
    ) -> Option<Self> {
        let mut tree = Self { nodes: Vec::with_capacity(outline.len()), items: Vec::new(), bounds: Aabb::EMPTY };
        tree.bounds = build::regrow(&mut tree, outline, &mut bounds_of, 0)?;
        (tree.nodes.len() == outline.len()).then_some(tree)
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
        self.crossing(region, None, visit);
    }

    /// Likewise those that may also meet some `slabs`.
    #[inline]
    pub fn crossing(&self, region: &Aabb, slabs: Option<&Slabs>, visit: impl FnMut(u32)) {
        // Rounding keeps the order of two numbers, so the region needs no widening.
        let ends = [region.min, region.max].map(|end| end.as_vec3().to_array());
        let slabs = slabs.map(|Slabs { centre, axes, half }| {
            let half = half.as_vec3() + ROUNDING * (half.max_element() + centre.abs().max_element()) as f32;
            (centre.as_vec3().to_array(), axes.as_mat3().to_cols_array_2d(), half.to_array())
        });
        self.walk(|node| dispatch!(Level::baseline(), simd => met(simd, node, &ends, &slabs)), visit);
    }

    /// Visits, in a fixed order, the items all of whose enclosing boxes pass `test`.
    pub fn filter(&self, mut test: impl FnMut(&Aabb) -> bool, visit: impl FnMut(u32)) {
        self.walk(
            |node| node.boxes().zip(0..).map(|((_, bounds), lane)| u64::from(test(&bounds)) << lane).sum(),
            visit,
        );
    }

    /// `test` gives a bit for each of a node's children that is wanted.
    #[inline(always)]
    fn walk(&self, mut test: impl FnMut(&Node) -> u64, mut visit: impl FnMut(u32)) {
        let (mut stack, mut height) = ([0; STACK], 1);
        while height > 0 {
            height -= 1;
            let next = stack[height];
            if next & ITEM != 0 {
                visit(next & !ITEM);
                continue;
            }
            let node = &self.nodes[next as usize];
            let wanted = test(node);
            for lane in (0..WIDTH).rev() {
                stack[height] = node.children[lane];
                height += (wanted >> lane & 1) as usize;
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
        let (mut stack, mut limit) = (ArrayVec::<(u32, f64), STACK>::new(), limit.min(f64::MAX));
        stack.push((0, f64::NEG_INFINITY));
        while let Some((next, cost)) = stack.pop() {
            if cost > limit {
                continue;
            } else if next & ITEM != 0 {
                limit = limit.min(visit(next & !ITEM));
                continue;
            }
            let first = stack.len();
            for (child, bounds) in self.nodes[next as usize].boxes() {
                let (cost, mut at) = (bound(&bounds), stack.len());
                if cost <= limit {
                    stack.push((child, cost));
                    while at > first && stack[at - 1].1 <= cost {
                        stack.swap(at - 1, at);
                        at -= 1;
                    }
                }
            }
        }
    }
}

/// A centre, three axes, and the half width along each.
type RoughSlabs = ([f32; 3], [[f32; 3]; 3], [f32; 3]);

/// A bit for each child whose box meets the one between two `ends`, and lies within the `slabs`.
#[inline(always)]
fn met<S: Simd>(simd: S, node: &Node, [min, max]: &[[f32; 3]; 2], slabs: &Option<RoughSlabs>) -> u64 {
    let load = |[x, y, z]: &[[f32; WIDTH]; 3]| [x, y, z].map(|side| f32x4::load_array(simd, *side));
    let (lows, highs) = (load(&node.lows), load(&node.highs));
    let along = |axis: usize| lows[axis].simd_le(max[axis]) & highs[axis].simd_ge(min[axis]);
    let mut met = along(0) & along(1) & along(2);
    if let Some((centre, axes, half)) = slabs {
        let [x, y, z] = [0, 1, 2].map(|axis| (lows[axis] + highs[axis]) * 0.5 - centre[axis]);
        let [u, v, w] = [0, 1, 2].map(|axis| (highs[axis] - lows[axis]) * (0.5 + ROUNDING));
        for ([a, b, c], half) in axes.iter().zip(half) {
            met &= (x * *a + y * *b + z * *c).abs().simd_le(u * a.abs() + v * b.abs() + w * c.abs() + *half);
        }
    }
    met.to_bitmask()
}
