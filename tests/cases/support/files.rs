//! Tampering with snapshots and assets.

/// Gives a file that has been tampered with a right checksum.
pub fn reseal(data: &mut [u8]) {
    let (body, checksum) = data.split_last_chunk_mut().unwrap();
    *checksum = xxhash_rust::xxh3::xxh3_64(body).to_le_bytes();
}

/// The file as a release with other caches would have written it.
pub fn with_other_caches(mut data: Vec<u8>) -> Vec<u8> {
    data[12] += 1;
    reseal(&mut data);
    data
}
