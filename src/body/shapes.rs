//! A world's shapes.

use crate::body::Slots;
use crate::shape::Shape;
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub struct Shapes {
    pub slots: Slots<2>,
    pub items: Vec<Option<Arc<Shape>>>,
    /// By shape: how many bodies have it.
    pub users: Vec<u32>,
}

impl Shapes {
    #[inline]
    pub fn get(&self, index: u32) -> &Arc<Shape> {
        self.items[index as usize].as_ref().expect("a shape is kept while a body has it")
    }
}

impl crate::refill::Refill for Shapes {
    fn refill(&mut self, Self { slots, items, users }: &Self) {
        self.slots.refill(slots);
        self.users.refill(users);
        self.items.resize(items.len(), None);
        for (own, shape) in self.items.iter_mut().zip(items) {
            // Threads that copy one world would otherwise contend for its shapes' reference counts.
            if own.as_ref().map(Arc::as_ptr) != shape.as_ref().map(Arc::as_ptr) {
                own.clone_from(shape);
            }
        }
    }
}
