//! The header and checksum round the two sections of a snapshot or an asset.

use crate::error::{Error, ErrorKind, Result};
use crate::limits::MAX_SNAPSHOT;
use crate::memory;
use serde::{Serialize, de::DeserializeOwned};
use xxhash_rust::xxh3::xxh3_64;

/// Of a snapshot's header and state section. A release reads its own version and every earlier one.
pub const FORMAT_VERSION: u32 = 2;
/// Of the cache sections. Raise it with any change to one, or to what the engine makes of it.
pub const CACHE_VERSION: u32 = 6;

/// Where the header's fields lie, each in little-endian order.
const FORMAT_AT: usize = 8;
const CACHE_AT: usize = 12;
const LENGTHS_AT: [usize; 2] = [16, 24];
const HEADER: usize = 32;
const CHECKSUM: usize = 8;

/// What a file holds.
pub struct Kind {
    magic: &'static str,
    article: &'static str,
    noun: &'static str,
    format: u32,
}

pub const SNAPSHOT: Kind = Kind { magic: "CAROMSNP", article: "a", noun: "snapshot", format: FORMAT_VERSION };
pub const ASSET: Kind = Kind { magic: "CAROMAST", article: "an", noun: "asset", format: 1 };

pub struct Sections<'a> {
    pub format: u32,
    pub state: &'a [u8],
    /// `None` if it has another version.
    pub cache: Option<&'a [u8]>,
}

impl Kind {
    pub fn seal(&self, state: &impl Serialize, cache: &impl Serialize) -> Result<Vec<u8>> {
        let mut data = [self.magic.as_bytes(), &self.format.to_le_bytes(), &CACHE_VERSION.to_le_bytes()].concat();
        data.resize(HEADER, 0);
        let data = append(append(data, state, LENGTHS_AT[0]), cache, LENGTHS_AT[1]);
        let (size, noun) = ((data.len() + CHECKSUM) as u64, self.noun);
        if size > MAX_SNAPSHOT {
            return Err(Error::limit(format!("the {noun} would take {size} bytes, past the limit of {MAX_SNAPSHOT}")));
        }
        let checksum = xxh3_64(&data).to_le_bytes();
        Ok(data.into_iter().chain(checksum).collect())
    }

    pub fn bad(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(ErrorKind::BadSnapshot, format!("the {} is {cause}", self.noun))
    }

    /// Blames the file for an error in building what it holds.
    pub fn invalid(&self, what: &str, error: Error) -> Error {
        match error.kind {
            ErrorKind::BadSnapshot | ErrorKind::Memory => error,
            _ => self.bad(format_args!("not a valid {what}: {error}")),
        }
    }

    /// Checks the header and the checksum. Nothing past the header is read unless its lengths are right.
    pub fn open<'a>(&self, data: &'a [u8]) -> Result<Sections<'a>> {
        let &Self { magic, article, noun, format } = self;
        if data.iter().zip(magic.bytes()).any(|(&found, wanted)| found != wanted) {
            let message = format!("the data is not {article} {noun}: it does not start with {magic}");
            return Err(Error::new(ErrorKind::BadSnapshot, message));
        }
        let size = data.len() as u64;
        if data.len() < HEADER + CHECKSUM {
            return Err(self.bad(format_args!("truncated: it has only {size} bytes")));
        }
        let word = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| data[at + byte]));
        let long = |at: usize| u64::from_le_bytes(std::array::from_fn(|byte| data[at + byte]));
        match word(FORMAT_AT) {
            0 => return Err(self.bad("corrupt: its format version is 0")),
            version if version > format => {
                return Err(self.bad(format_args!("from a newer release: its format is {version}, not {format}")));
            }
            _ => {}
        }
        let [state, cache] = LENGTHS_AT.map(long);
        let claimed = state.saturating_add(cache).saturating_add((HEADER + CHECKSUM) as u64);
        if claimed > MAX_SNAPSHOT {
            return Err(
                self.bad(format_args!("oversized: it claims {claimed} bytes, past the limit of {MAX_SNAPSHOT}"))
            );
        } else if size != claimed {
            let fault = if size < claimed { "truncated" } else { "oversized" };
            return Err(self.bad(format_args!("{fault}: it has {size} bytes, but its header says {claimed}")));
        }
        let end = data.len() - CHECKSUM;
        if xxh3_64(&data[..end]) != long(end) {
            return Err(self.bad("corrupt: its checksum is wrong"));
        }
        memory::need(format_args!("the {noun}"), data.len(), memory::LOADED_BYTE)?;
        let (state, cache) = data[HEADER..end].split_at(state as usize);
        Ok(Sections { format: word(FORMAT_AT), state, cache: (word(CACHE_AT) == CACHE_VERSION).then_some(cache) })
    }

    /// A list's count is not believed: memory is taken only as its items are read.
    pub fn decode<T: DeserializeOwned>(&self, name: &str, section: &[u8]) -> Result<T> {
        match postcard::take_from_bytes(section) {
            Ok((value, [])) => Ok(value),
            Ok((_, rest)) => {
                Err(self.bad(format_args!("corrupt: its {name} section has {} bytes left over", rest.len())))
            }
            Err(error) => Err(self.bad(format_args!("corrupt: its {name} section cannot be read ({error})"))),
        }
    }
}

fn append(data: Vec<u8>, section: &impl Serialize, length_at: usize) -> Vec<u8> {
    let start = data.len();
    let mut data = postcard::to_extend(section, data).expect("every form has a known length, and a vector has room");
    let length = (data.len() - start) as u64;
    data[length_at..length_at + size_of::<u64>()].copy_from_slice(&length.to_le_bytes());
    data
}
