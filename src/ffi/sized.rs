//! Structs that may grow at their ends, read and written at the size that the caller was compiled with.

use super::pointer::{self, Room};
use super::status::Outcome;
use crate::error::{Error, Result};

/// No struct will grow this large, so a larger size is a mistake, and trusting it would overwrite the caller's memory.
const MAX_STRUCT_SIZE: usize = 4096;
/// No field is smaller, so no version of a struct ends elsewhere than at a multiple of this.
const LEAST_FIELD_SIZE: usize = size_of::<u32>();

/// A definition struct. `Default` gives what its `init` function writes; the `size` there is ignored.
///
/// # Safety
///
/// The type is `repr(C)`, starts with `size: u32`, has no implicit padding, and is valid whatever its bytes.
pub(super) unsafe trait Def: Copy + Default {}

fn check_size(name: &str, size: u32) -> Result<usize> {
    let size = size as usize;
    if size == 0 || size > MAX_STRUCT_SIZE || !size.is_multiple_of(LEAST_FIELD_SIZE) {
        return Err(Error::invalid(format!("the size of {name} is {size}, which is not the size of any such struct")));
    }
    Ok(size)
}

/// Writes `value` as a struct of `size` bytes: cut short for an older caller, and padded with zeros for a newer.
#[inline]
unsafe fn write<T: Copy>(pointer: *mut T, size: usize, value: &T) {
    let known = size.min(size_of::<T>());
    // SAFETY: the caller vouches for `size` bytes at `pointer`, and `value` has at least `known`.
    unsafe {
        if size == size_of::<T>() {
            pointer.write_unaligned(*value);
        } else {
            pointer.cast::<u8>().copy_from_nonoverlapping(std::ptr::from_ref(value).cast(), known);
            pointer.cast::<u8>().add(known).write_bytes(0, size - known);
        }
    }
}

/// Fills the caller's definition struct with `value`, and with its size.
pub(super) unsafe fn write_def<T: Def>(name: &str, def: *mut T, size: u32, value: &T) -> Outcome {
    // SAFETY: the same contract; a `Def` starts with its size, and a checked size has room for that.
    unsafe {
        OutStruct::new(name, def, size)?.put(value)?;
        def.cast::<u32>().write(size);
    }
    Ok(())
}

/// The body of every `carom_*_def_init`.
pub(super) unsafe fn init_def<T: Def>(def: *mut T, size: u32) -> Outcome {
    // SAFETY: the same contract.
    unsafe { write_def("def", def, size, &T::default()) }
}

/// The size that the definition struct at `def` gives itself.
unsafe fn def_size<T: Def>(name: &str, def: *const T) -> Result<usize> {
    pointer::check(name, def)?;
    // SAFETY: every version of a `Def` starts with its size.
    let size = unsafe { def.cast::<u32>().read() };
    let known = size_of::<T>();
    match check_size(name, size) {
        Ok(size) if size <= known => Ok(size),
        Ok(_) => Err(Error::invalid(format!(
            "{name}.size is {size}, more than the {known} that this library knows: the header is newer than the library"
        ))),
        Err(_) => Err(Error::invalid(format!("{name}.size is {size}: fill the struct with its init function first"))),
    }
}

/// The first `size` bytes at `def`, with defaults for the rest.
unsafe fn completed<T: Def>(def: *const T, size: usize) -> T {
    let mut value = T::default();
    // SAFETY: the caller vouches for `size` bytes, no more than a `T` has, and any bytes make a valid `Def`.
    unsafe { (&raw mut value).cast::<u8>().copy_from_nonoverlapping(def.cast(), size) };
    value
}

pub(super) unsafe fn read_def<T: Def>(name: &str, def: *const T) -> Result<T> {
    // SAFETY: the same contract, and the size is checked.
    unsafe { Ok(completed(def, def_size(name, def)?)) }
}

/// The defaults if `def` is null.
pub(super) unsafe fn read_optional_def<T: Def>(name: &str, def: *const T) -> Result<T> {
    // SAFETY: the same contract.
    if def.is_null() { Ok(T::default()) } else { unsafe { read_def(name, def) } }
}

/// Converts an array of at most `limit` definition structs, whose spacing is the size in the first.
pub(super) unsafe fn read_defs<T: Def, U>(
    name: &str,
    defs: *const T,
    count: u64,
    limit: usize,
    mut convert: impl FnMut(&T) -> Result<U>,
) -> Result<Vec<U>> {
    pointer::check_count(name, count, limit)?;
    if count == 0 {
        return Ok(Vec::new());
    }
    // SAFETY: the array has a first element.
    let size = unsafe { def_size(name, defs) }?;
    let count = pointer::check_array(name, defs, count, size)?;
    let mut items = pointer::reserve(name, count)?;
    for index in 0..count {
        // SAFETY: the caller vouches for `count` elements of `size` bytes, which is a multiple of a `u32`'s alignment.
        let (own_size, def) = unsafe {
            let def = defs.byte_add(index * size);
            (def.cast::<u32>().read(), completed(def, size))
        };
        let item = if own_size as usize == size {
            convert(&def)
        } else {
            Err(Error::invalid(format!("size is {own_size}, but that of the first is {size}")))
        };
        items.push(item.map_err(crate::error::at(name, index))?);
    }
    Ok(items)
}

/// A checked place for one result struct.
pub(super) struct OutStruct<T> {
    pointer: *mut T,
    size: usize,
}

impl<T: Copy> OutStruct<T> {
    #[inline]
    pub unsafe fn new(name: &str, pointer: *mut T, size: u32) -> Result<Self> {
        pointer::check(name, pointer)?;
        Ok(Self { pointer, size: check_size(name, size)? })
    }

    #[inline]
    pub fn put(self, value: &T) -> Outcome {
        // SAFETY: the constructor checked the place, and its caller vouched for it.
        unsafe { write(self.pointer, self.size, value) };
        Ok(())
    }
}

/// A checked place for any number of results, from the arguments `array, size, capacity, count`.
pub(super) struct OutArray<'a, T> {
    pointer: *mut T,
    size: usize,
    room: Room<'a>,
}

impl<'a, T: Copy> OutArray<'a, T> {
    pub unsafe fn new(name: &'a str, pointer: *mut T, size: u32, capacity: u64, count: *mut u64) -> Result<Self> {
        // A caller who only asks for the count need not give a size.
        let size = if pointer.is_null() { size_of::<T>() } else { check_size(name, size)? };
        // SAFETY: the same contract.
        Ok(Self { pointer, size, room: unsafe { Room::new(name, pointer, size, capacity, count) }? })
    }

    /// For numbers, ids and bytes, which have no `size` argument.
    pub unsafe fn plain(name: &'a str, pointer: *mut T, capacity: u64, count: *mut u64) -> Result<Self> {
        let size = size_of::<T>();
        // SAFETY: the same contract.
        Ok(Self { pointer, size, room: unsafe { Room::new(name, pointer, size, capacity, count) }? })
    }

    /// Reports that there are `count` results, and writes them if there is room.
    pub fn put(self, count: usize, values: impl IntoIterator<Item = T>) -> Outcome {
        values.into_iter().take(if self.pointer.is_null() { 0 } else { count }).for_each(self.writer(count)?);
        Ok(())
    }

    /// Reports that there are `count` results, and gives a function that writes them in turn if there is room.
    pub fn writer(self, count: usize) -> Outcome<impl FnMut(T) + use<T>> {
        let (pointer, size, mut places) = (self.pointer, self.size, 0..self.room.claim(count)?);
        Ok(move |value| {
            if let Some(index) = places.next() {
                // SAFETY: the index is within the capacity that the constructor checked and its caller vouched for.
                unsafe { write(pointer.byte_add(index * size), size, &value) };
            }
        })
    }
}

/// A checked place for a table of results, whose rows several threads may fill. Null where it is not wanted.
pub(super) struct OutRows<T> {
    pointer: *mut T,
    size: usize,
    rows: usize,
    width: usize,
}

// SAFETY: the memory is reached only through `put`, whose callers promise to write different rows.
unsafe impl<T: Send> Sync for OutRows<T> {}

impl<T: Copy + Default> OutRows<T> {
    pub unsafe fn new(name: &str, pointer: *mut T, size: u32, rows: u64, width: u64) -> Result<Self> {
        if pointer.is_null() || rows == 0 {
            return Ok(Self { pointer, size: 0, rows: 0, width: 0 });
        }
        let size = check_size(name, size)?;
        pointer::check_array(name, pointer, rows.saturating_mul(width), size)?;
        Ok(Self { pointer, size, rows: rows as usize, width: width as usize })
    }

    /// Fills a row with the first of `values`, and then with defaults. No other thread may be writing that row.
    pub unsafe fn put(&self, row: usize, values: impl IntoIterator<Item = T>) {
        let width = if row < self.rows { self.width } else { 0 };
        for (column, value) in (0..width).zip(values.into_iter().chain(std::iter::repeat_with(T::default))) {
            // SAFETY: the element is within the table that the constructor checked and its caller vouched for.
            unsafe { write(self.pointer.byte_add((row * width + column) * self.size), self.size, &value) };
        }
    }
}
