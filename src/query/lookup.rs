//! Finding the bodies along a line.
//!
//! The broad phase is always true, so a cast can march through it at once. A tree of the bodies' present outlines is
//! several times quicker, but any change spoils it. It is built once the casts since the last change have cost as much
//! as building it would, which is never worse than twice the better choice.

use super::{FOUND, Target, with_buffer};
use crate::broad::Tree;
use crate::math::{Aabb, Vec3, tolerance};
use crate::world::World;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

/// Adding a body to the tree costs about as much as testing this many boxes in a march.
const BUILD_COST: usize = 16;

#[derive(Default)]
struct Index {
    tree: Tree,
    /// By the tree's items.
    targets: Vec<Target>,
}

/// It has no effect on any answer, so a clone starts empty.
#[derive(Default)]
pub struct Lookup {
    /// Of the marches since the last change.
    work: AtomicUsize,
    built: OnceLock<Index>,
    /// The memory of the last index. It is only ever tried, so no reader waits for another.
    spare: Mutex<Index>,
}

impl Clone for Lookup {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Lookup {
    /// To be called whenever the time or any body changes.
    #[inline]
    pub fn forget(&mut self) {
        if *self.work.get_mut() != 0 {
            self.reset();
        }
    }

    #[cold]
    fn reset(&mut self) {
        *self.work.get_mut() = 0;
        if let Some(index) = self.built.take() {
            self.spare = Mutex::new(index);
        }
    }
}

impl World {
    /// Visits once each enabled body that `start` may meet within `limit` as it moves along the unit `direction`.
    /// `visit` returns the limit from then on.
    #[inline]
    pub(super) fn along(&self, start: &Aabb, direction: Vec3, mut limit: f64, mut visit: impl FnMut(&Target) -> f64) {
        for wall in self.broad.walls() {
            limit = visit(&self.target(wall.body));
        }
        if let Some(Index { tree, targets }) = self.lookup.built.get() {
            return tree
                .march(self.broad.level(), (start, direction), limit, &mut |item| visit(&targets[item as usize]));
        }
        let (middle, girth, mut wanted) = (start.centre(), 0.5 * start.size().length(), limit);
        let mut cull = |body: u32| {
            // A box covers a whole path. The track tells more cheaply than the body that most are not in the way now.
            let offset = self.bodies.motion(body, self.time())[0] - middle;
            let reach =
                self.bodies.tracks()[body].radius + girth + tolerance::touching(0.0, offset.abs().max_element());
            let nearest = direction * offset.dot(direction).max(0.0).min(wanted);
            if offset.distance_squared(nearest) <= reach * reach {
                wanted = visit(&self.target(body));
            }
            wanted
        };
        let work = with_buffer(&FOUND, |found| self.broad.march((start, direction), limit, found, &mut cull));
        if self.lookup.work.fetch_add(work, Relaxed) > BUILD_COST * self.bodies.all().len() {
            self.build_index();
        }
    }

    #[cold]
    fn build_index(&self) {
        let Ok(mut index) = self.lookup.spare.try_lock() else { return };
        self.lookup.built.get_or_init(|| {
            let Index { mut tree, mut targets } = std::mem::take(&mut *index);
            let bounded = self.bodies.all().iter().zip(0..).filter(|(body, _)| body.enabled && body.radius.is_finite());
            targets.clear();
            targets.extend(bounded.map(|(_, body)| self.target(body)));
            tree.build(targets.iter().map(|target| {
                let shape = self.outline(target).shape;
                let bounds = shape
                    .sensors()
                    .iter()
                    .fold(shape.bounds(&target.pose), |all, sensor| all.union(&sensor.bounds(&target.pose)));
                let magnitude = bounds.min.abs().max(bounds.max.abs()).max_element();
                bounds.padded(tolerance::touching(bounds.size().max_element(), magnitude))
            }));
            Index { tree, targets }
        });
    }
}
