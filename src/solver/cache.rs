//! Asking for memory ahead of its use. A tick goes through more than the caches hold. None of this changes a result.

use crate::math::lanes::prefetch_at;

/// How far past the end of a list its memory is asked for, in bytes: some hundred nanoseconds of filling it.
const AHEAD: usize = 384;
/// A pass asks for each body this many before it needs it, and for smaller things twice as many.
pub const LOOK_AHEAD: usize = 4;

#[inline(always)]
pub fn fetch<T>(item: &T) {
    prefetch_at(item);
}

/// Pushes onto a list that was last filled a tick ago. A store that has to wait for its line holds up all that follow.
#[inline(always)]
pub fn append<T>(list: &mut Vec<T>, item: T) {
    prefetch_at(list.as_ptr_range().end.cast::<u8>().wrapping_add(AHEAD));
    list.push(item);
}
