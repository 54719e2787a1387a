//! The header and checksum round a snapshot's two sections.

use crate::error::{Error, ErrorKind, Result};
use crate::limits::MAX_SNAPSHOT;
use serde::{Serialize, de::DeserializeOwned};
use xxhash_rust::xxh3::xxh3_64;

/// Of the header and the state section. A release reads its own version and every earlier one.
pub const FORMAT_VERSION: u32 = 2;
/// Of the cache section. Raise it with any change to that section, or to what the engine makes of it.
pub const CACHE_VERSION: u32 = 5;

const MAGIC: [u8; 8] = *b"CAROMSNP";
/// Where the header's fields lie, each in little-endian order.
const FORMAT_AT: usize = 8;
const CACHE_AT: usize = 12;
const LENGTHS_AT: [usize; 2] = [16, 24];
const HEADER: usize = 32;
const CHECKSUM: usize = 8;

pub struct Sections<'a> {
    pub format: u32,
    pub state: &'a [u8],
    /// `None` if it has another version.
    pub cache: Option<&'a [u8]>,
}

pub fn seal(state: &impl Serialize, cache: &impl Serialize) -> Result<Vec<u8>> {
    let mut data = [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &CACHE_VERSION.to_le_bytes()].concat();
    data.resize(HEADER, 0);
    let data = append(append(data, state, LENGTHS_AT[0]), cache, LENGTHS_AT[1]);
    let size = (data.len() + CHECKSUM) as u64;
    if size > MAX_SNAPSHOT {
        return Err(Error::limit(format!("the snapshot would take {size} bytes, past the limit of {MAX_SNAPSHOT}")));
    }
    let checksum = xxh3_64(&data).to_le_bytes();
    Ok(data.into_iter().chain(checksum).collect())
}

fn append(data: Vec<u8>, section: &impl Serialize, length_at: usize) -> Vec<u8> {
    let start = data.len();
    let mut data = postcard::to_extend(section, data).expect("every form has a known length, and a vector has room");
    let length = (data.len() - start) as u64;
    data[length_at..length_at + size_of::<u64>()].copy_from_slice(&length.to_le_bytes());
    data
}

fn bad(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::BadSnapshot, format!("the snapshot is {cause}"))
}

/// Checks the header and the checksum. Nothing past the header is read unless its lengths are right.
pub fn open(data: &[u8]) -> Result<Sections<'_>> {
    if data.iter().zip(MAGIC).any(|(&found, wanted)| found != wanted) {
        return Err(Error::new(ErrorKind::BadSnapshot, "the data is not a snapshot: it does not start with CAROMSNP"));
    }
    let size = data.len() as u64;
    if data.len() < HEADER + CHECKSUM {
        return Err(bad(format_args!("truncated: it has only {size} bytes")));
    }
    let word = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| data[at + byte]));
    let long = |at: usize| u64::from_le_bytes(std::array::from_fn(|byte| data[at + byte]));
    match word(FORMAT_AT) {
        1..=FORMAT_VERSION => {}
        0 => return Err(bad("corrupt: its format version is 0")),
        version => {
            return Err(bad(format_args!("from a newer release: its format is {version}, not {FORMAT_VERSION}")));
        }
    }
    let [state, cache] = LENGTHS_AT.map(long);
    let claimed = state.saturating_add(cache).saturating_add((HEADER + CHECKSUM) as u64);
    if claimed > MAX_SNAPSHOT {
        return Err(bad(format_args!("oversized: it claims {claimed} bytes, past the limit of {MAX_SNAPSHOT}")));
    } else if size != claimed {
        let fault = if size < claimed { "truncated" } else { "oversized" };
        return Err(bad(format_args!("{fault}: it has {size} bytes, but its header says {claimed}")));
    }
    let end = data.len() - CHECKSUM;
    if xxh3_64(&data[..end]) != long(end) {
        return Err(bad("corrupt: its checksum is wrong"));
    }
    let (state, cache) = data[HEADER..end].split_at(state as usize);
    Ok(Sections { format: word(FORMAT_AT), state, cache: (word(CACHE_AT) == CACHE_VERSION).then_some(cache) })
}

/// A list's count is not believed: memory is taken only as its items are read.
pub fn decode<T: DeserializeOwned>(name: &str, section: &[u8]) -> Result<T> {
    match postcard::take_from_bytes(section) {
        Ok((value, [])) => Ok(value),
        Ok((_, rest)) => Err(bad(format_args!("corrupt: its {name} section has {} bytes left over", rest.len()))),
        Err(error) => Err(bad(format_args!("corrupt: its {name} section cannot be read ({error})"))),
    }
}
