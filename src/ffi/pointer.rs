//! Checked access to the caller's memory, for types of a fixed size.
//!
//! A call checks all its outputs before it changes the world, and writes them last, so that a failure changes nothing.

use super::status::{CAROM_ERROR_BUFFER_TOO_SMALL, Failure, Outcome};
use crate::error::{Error, Result};

/// Checks that `pointer` is neither null nor misaligned.
#[inline]
pub(super) fn check<T>(name: &str, pointer: *const T) -> Result<()> {
    if pointer.is_null() {
        Err(Error::invalid(format!("{name} is null")))
    } else if !pointer.is_aligned() {
        Err(Error::invalid(format!("{name} is not aligned to {} bytes", align_of::<T>())))
    } else {
        Ok(())
    }
}

/// Checks that `count` elements, `stride` bytes apart, can lie at `pointer`, which may be null if there are none.
pub(super) fn check_array<T>(name: &str, pointer: *const T, count: u64, stride: usize) -> Result<usize> {
    if count == 0 {
        return Ok(0);
    }
    check(name, pointer)?;
    let fits = |count: &usize| {
        let bytes = count.checked_mul(stride).filter(|&bytes| isize::try_from(bytes).is_ok());
        bytes.is_some_and(|bytes| pointer.addr().checked_add(bytes).is_some())
    };
    let refuse = || Error::limit(format!("{name} cannot hold {count} elements of {stride} bytes: the size overflows"));
    usize::try_from(count).ok().filter(fits).ok_or_else(refuse)
}

/// Checks that the array `name` claims at most `limit` elements.
pub(super) fn check_count(name: &str, count: u64, limit: usize) -> Result<()> {
    if count > limit as u64 {
        return Err(Error::limit(format!("the count of {name} is {count}, past the limit of {limit}")));
    }
    Ok(())
}

#[inline]
pub(super) unsafe fn reference<'a, T>(name: &str, pointer: *const T) -> Result<&'a T> {
    check(name, pointer)?;
    // SAFETY: it is aligned and not null, so by the caller's contract it is live.
    Ok(unsafe { &*pointer })
}

/// The value at `pointer`, or `None` if it is null.
pub(super) unsafe fn optional<T: Copy>(name: &str, pointer: *const T) -> Result<Option<T>> {
    // SAFETY: the same contract.
    if pointer.is_null() { Ok(None) } else { unsafe { reference(name, pointer) }.map(|&value| Some(value)) }
}

/// An input array of at most `limit` elements. Nothing is read before the count is checked.
pub(super) unsafe fn slice<'a, T>(name: &str, pointer: *const T, count: u64, limit: usize) -> Result<&'a [T]> {
    check_count(name, count, limit)?;
    match check_array(name, pointer, count, size_of::<T>())? {
        0 => Ok(&[]),
        // SAFETY: it is aligned, not null and of a possible size, so by the caller's contract it is live.
        count => Ok(unsafe { std::slice::from_raw_parts(pointer, count) }),
    }
}

/// Room for `count` copies of the caller's data, or an error where a plain allocation would end the process.
pub(super) fn reserve<T>(name: &str, count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    match items.try_reserve_exact(count) {
        Ok(()) => Ok(items),
        Err(_) => Err(Error::limit(format!("{name} has {count} elements, more than there is memory for"))),
    }
}

/// A converted copy of what [`slice`] gives.
pub(super) unsafe fn vector<T: Copy + Into<U>, U>(
    name: &str,
    pointer: *const T,
    count: u64,
    limit: usize,
) -> Result<Vec<U>> {
    // SAFETY: the same contract.
    let given = unsafe { slice(name, pointer, count, limit) }?;
    let mut items = reserve(name, given.len())?;
    items.extend(given.iter().map(|&item| item.into()));
    Ok(items)
}

/// A checked place for results of a fixed size. Null where the caller does not want them.
pub(super) struct Out<T> {
    pointer: *mut T,
    capacity: usize,
}

impl<T> Out<T> {
    #[inline]
    pub unsafe fn new(name: &str, pointer: *mut T) -> Result<Self> {
        check(name, pointer).map(|()| Self { pointer, capacity: 1 })
    }

    /// Room for `count` results, or for none if `pointer` is null.
    pub unsafe fn optional(name: &str, pointer: *mut T, count: u64) -> Result<Self> {
        let count = if pointer.is_null() { 0 } else { count };
        Ok(Self { pointer, capacity: check_array(name, pointer, count, size_of::<T>())? })
    }

    #[inline]
    pub fn put(self, value: T) -> Outcome {
        self.put_all([value])
    }

    #[inline]
    pub fn put_all(self, values: impl IntoIterator<Item = T>) -> Outcome {
        for (index, value) in values.into_iter().take(self.capacity).enumerate() {
            // SAFETY: the index is within the room that the constructor checked and its caller vouched for.
            unsafe { self.pointer.add(index).write(value) };
        }
        Ok(())
    }
}

/// The `capacity` and `count` arguments of a call whose number of results the caller cannot know.
pub(super) struct Room<'a> {
    name: &'a str,
    /// `None` if the caller only asks how many there are.
    capacity: Option<usize>,
    count: Out<u64>,
}

impl<'a> Room<'a> {
    pub unsafe fn new<T>(name: &'a str, array: *mut T, stride: usize, capacity: u64, count: *mut u64) -> Result<Self> {
        let capacity = Some(check_array(name, array, capacity, stride)?).filter(|_| !array.is_null());
        // SAFETY: the same contract.
        Ok(Self { name, capacity, count: unsafe { Out::new("count", count) }? })
    }

    /// Tells the caller that there are `needed` results, and gives how many to write: all of them, or none.
    pub fn claim(self, needed: usize) -> Outcome<usize> {
        self.count.put(needed as u64)?;
        match self.capacity {
            None => Ok(0),
            Some(capacity) if needed <= capacity => Ok(needed),
            Some(capacity) => Err(Failure::new(
                CAROM_ERROR_BUFFER_TOO_SMALL,
                format!("{} has a capacity of {capacity}, but needs {needed}", self.name),
            )),
        }
    }
}
