//! How a call says that it failed, and which library it is.

use crate::error::{Error, ErrorKind};
use std::cell::Cell;
use std::ffi::c_char;

/// Rises with each release that adds to this header. Nothing is ever changed or taken away.
pub const CAROM_ABI_VERSION: u32 = 2;

/// `CAROM_OK`, or one of the `CAROM_ERROR_*` codes.
pub type CaromStatus = u32;
/// The call did what was asked.
pub const CAROM_OK: CaromStatus = 0;
/// A pointer is null or misaligned, a value is malformed or out of range, or the call does not apply to the object.
pub const CAROM_ERROR_INVALID_ARGUMENT: CaromStatus = 1;
/// An id is zero, stale, of another type or unknown to this world.
pub const CAROM_ERROR_INVALID_ID: CaromStatus = 2;
/// A count or magnitude is past one of the library's limits, or there is too little memory for the call.
pub const CAROM_ERROR_LIMIT: CaromStatus = 3;
/// The bytes of a snapshot or an asset are truncated, corrupt or from a newer release.
pub const CAROM_ERROR_BAD_SNAPSHOT: CaromStatus = 4;
/// An array has too little room. Only the count was written, and it is the capacity needed.
pub const CAROM_ERROR_BUFFER_TOO_SMALL: CaromStatus = 5;
/// Another call is changing the world, or is reading the world that this call would change.
pub const CAROM_ERROR_BUSY: CaromStatus = 6;
/// A fault in the library stopped this call or an earlier one. The world can now only be destroyed.
pub const CAROM_ERROR_BROKEN: CaromStatus = 7;

/// Bytes kept of a message, with its terminator: several times the longest that the checks write.
const MESSAGE_CAPACITY: usize = 512;

thread_local! {
    // A plain array has no destructor, so it stays usable while a thread ends and does not pin the library in memory.
    static MESSAGE: Cell<[u8; MESSAGE_CAPACITY]> = const { Cell::new([0; MESSAGE_CAPACITY]) };
}

/// An [`Error`], or one of the failures that only the boundary knows.
#[derive(Debug)]
pub(super) struct Failure {
    pub status: CaromStatus,
    pub message: String,
}

pub(super) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub fn new(status: CaromStatus, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }

    /// Leaves the message for this thread, and gives the status to return.
    #[cold]
    pub fn report(&self) -> CaromStatus {
        let longest = self.message.len().min(MESSAGE_CAPACITY - 1);
        let length = (0..=longest).rfind(|&end| self.message.is_char_boundary(end)).unwrap_or(0);
        let mut bytes = [0; MESSAGE_CAPACITY];
        bytes[..length].copy_from_slice(&self.message.as_bytes()[..length]);
        MESSAGE.set(bytes);
        self.status
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind {
            ErrorKind::InvalidArgument => CAROM_ERROR_INVALID_ARGUMENT,
            ErrorKind::InvalidId => CAROM_ERROR_INVALID_ID,
            ErrorKind::Limit | ErrorKind::Memory => CAROM_ERROR_LIMIT,
            ErrorKind::BadSnapshot => CAROM_ERROR_BAD_SNAPSHOT,
        };
        Self { status, message: error.message }
    }
}

/// Why the last failed call on this thread failed, in UTF-8; empty if none has. Never null. The text belongs to the
/// library, and lasts until another call fails on this thread or the thread ends.
#[unsafe(no_mangle)]
pub extern "C" fn carom_error_get_message() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}

/// The library's `CAROM_ABI_VERSION`. It serves a program whose own `CAROM_ABI_VERSION` is no greater.
#[unsafe(no_mangle)]
pub extern "C" fn carom_library_get_abi_version() -> u32 {
    CAROM_ABI_VERSION
}

/// The library's release, such as "1.2.3". The text belongs to the library.
#[unsafe(no_mangle)]
pub extern "C" fn carom_library_get_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
