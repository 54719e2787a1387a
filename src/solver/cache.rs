//! Asking for memory ahead of its use. A tick goes through more than the caches hold. None of this changes a result.

use crate::math::lanes::prefetch;

/// How far past the end of a list its memory is asked for, in bytes: some hundred nanoseconds of filling it.
const AHEAD: usize = 384;
/// A pass asks for each body this many before it needs it, and for smaller things twice as many.
pub const LOOK_AHEAD: usize = 4;

#[inline(always)]
pub fn fetch<T>(item: &T) {
    prefetch(std::slice::from_ref(item), 0);
}

/// Pushes onto a list that was last filled a tick ago. A store that has to wait for its line holds up all that follow.
#[inline(always)]
pub fn append<T>(list: &mut Vec<T>, item: T) {
    prefetch(list.spare_capacity_mut(), (AHEAD / size_of::<T>()) as u32);
    list.push(item);
}
