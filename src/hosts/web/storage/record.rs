//! A file as the browser stores it.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 1 | The version, which is 1 |
//! | 8 | When it was written: milliseconds since 1970 in UTC, the low byte first |
//! | The rest | The file, as a zlib stream |
//!
//! A browser has about 5 MB for a site. A home computer's save is mostly empty memory, and so
//! shrinks to a small part of its size.

use anyhow::{Context, Result, ensure};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::common::{FileKind, zlib};
use crate::hosts::web::browser::UnixMillis;

const VERSION: u8 = 1;
/// The quickest, because a running program is saved once a second.
const COMPRESSION_LEVEL: u8 = 1;
const DAMAGED: &str = "the browser's copy of it is damaged";

pub fn pack(file: &[u8], written_at: UnixMillis) -> Vec<u8> {
    let mut record = vec![VERSION];
    record.extend(written_at.to_le_bytes());
    record.extend(compress_to_vec_zlib(file, COMPRESSION_LEVEL));
    record
}

pub fn written_at(record: &[u8]) -> Option<UnixMillis> {
    let (written_at, _) = split(record).ok()?;
    Some(written_at)
}

/// Returns the file, unless it is over the limit of its kind.
pub fn unpack(record: &[u8], kind: FileKind) -> Result<Vec<u8>> {
    let (_, stream) = split(record)?;
    zlib::inflate(stream, kind)?.context(DAMAGED)
}

fn split(record: &[u8]) -> Result<(UnixMillis, &[u8])> {
    let (&version, rest) = record.split_first().context(DAMAGED)?;
    ensure!(
        version == VERSION,
        "it is damaged, or a newer bygone stored it; try loading the page again"
    );
    let (time, stream) = rest.split_first_chunk().context(DAMAGED)?;
    Ok((UnixMillis::from_le_bytes(*time), stream))
}

#[cfg(test)]
mod tests {
    use super::*;

    const KIND: FileKind = FileKind::new("note", 1024);

    fn error_of(record: &[u8]) -> String {
        unpack(record, KIND).unwrap_err().to_string()
    }

    /// Python's zlib made the stream.
    #[test]
    fn a_record_of_version_1_opens() {
        let record = hex::decode("01e803000000000000789ccb48cdc9c90700062c0215").unwrap();
        assert_eq!(unpack(&record, KIND).unwrap(), b"hello");
        assert_eq!(written_at(&record), Some(1000));
    }

    #[test]
    fn a_file_may_reach_its_limit_but_not_pass_it() {
        assert_eq!(unpack(&pack(&[7; 1024], 0), KIND).unwrap(), [7; 1024]);
        let too_large = pack(&[7; 1025], 0);
        assert_eq!(error_of(&too_large), "it is over the limit of 1 KiB");
    }

    #[test]
    fn a_record_that_is_cut_short_anywhere_is_damaged() {
        let record = pack(b"hello", 0);
        for length in 0..record.len() {
            assert_eq!(error_of(&record[..length]), DAMAGED);
        }
    }

    #[test]
    fn another_version_is_not_guessed_at() {
        let mut record = pack(b"hello", 0);
        record[0] = 2;
        assert!(error_of(&record).contains("a newer bygone"));
    }
}
