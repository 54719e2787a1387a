//! Mutable slices that several tasks work on at once.

use std::marker::PhantomData;

/// Data that divides into parts which do not overlap. A tuple divides each member alike.
pub trait Split: Sync {
    type Part;

    fn parts(&self) -> usize;

    /// # Safety
    /// `index` must be under `parts()`, and must not have been asked for before.
    unsafe fn part(&self, index: usize) -> Self::Part;
}

/// A slice in runs of one length, as far as it reaches.
pub struct Chunks<'a, T> {
    items: Shared<'a, T>,
    size: usize,
    parts: usize,
}

impl<'a, T> Chunks<'a, T> {
    #[inline]
    pub fn new(items: &'a mut [T], size: usize) -> Self {
        Self { parts: items.len().div_ceil(size), items: Shared::new(items), size }
    }

    /// In exactly `parts` runs, of which the last may be empty.
    #[inline]
    pub fn among(items: &'a mut [T], parts: usize) -> Self {
        Self { size: items.len().div_ceil(parts), items: Shared::new(items), parts }
    }
}

impl<'a, T: Send> Split for Chunks<'a, T> {
    type Part = &'a mut [T];

    #[inline]
    fn parts(&self) -> usize {
        self.parts
    }

    #[inline]
    unsafe fn part(&self, index: usize) -> &'a mut [T] {
        let first = (index * self.size).min(self.items.len);
        // SAFETY: the run lies within the borrowed slice, and the caller asks for each run once.
        unsafe { std::slice::from_raw_parts_mut(self.items.start.add(first), self.size.min(self.items.len - first)) }
    }
}

impl<A: Split, B: Split> Split for (A, B) {
    type Part = (A::Part, B::Part);

    #[inline]
    fn parts(&self) -> usize {
        self.0.parts().min(self.1.parts())
    }

    #[inline]
    unsafe fn part(&self, index: usize) -> Self::Part {
        // SAFETY: the caller's promise holds for both members.
        unsafe { (self.0.part(index), self.1.part(index)) }
    }
}

/// A slice whose items the tasks pick by index. It is up to them to pick different ones.
pub struct Shared<'a, T> {
    start: *mut T,
    len: usize,
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: an item is reached only through unsafe calls whose callers promise that no other thread is using it.
unsafe impl<T: Send> Sync for Shared<'_, T> {}

impl<'a, T> Shared<'a, T> {
    #[inline]
    pub fn new(items: &'a mut [T]) -> Self {
        Self { start: items.as_mut_ptr(), len: items.len(), borrow: PhantomData }
    }

    /// # Safety
    /// Nothing else may use the item while the reference lives.
    #[inline(always)]
    #[allow(clippy::mut_from_ref)]
    pub unsafe fn item(&self, index: usize) -> &mut T {
        assert!(index < self.len);
        // SAFETY: the index is in range, and the caller promises sole use.
        unsafe { &mut *self.start.add(index) }
    }

    /// The address of an item, with no check of the index in a release build.
    #[inline(always)]
    pub fn address(&self, index: usize) -> *mut T {
        debug_assert!(index < self.len);
        self.start.wrapping_add(index)
    }
}
