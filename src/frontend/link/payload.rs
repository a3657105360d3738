//! A file as the value of a link's field: a version, a dot, and a zlib stream in base64url with no
//! padding (RFC 4648, section 5). The stream's checksum tells a link that has been cut off.

use anyhow::{Context, Result, ensure};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::common::file_kind::MIB;
use crate::common::{FileKind, zlib};

/// What a link may inflate to. A replay of a home computer holds a few saves.
pub const UNPACKED: FileKind = FileKind::new("file in a link", 2 * MIB);

const VERSION: u32 = 1;
const COMPRESSION_LEVEL: u8 = 9;
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_IN_A_DIGIT: usize = 6;
const DAMAGED: &str = "it is cut off or damaged; ask for the whole link again";

pub fn pack(file: &[u8]) -> String {
    let stream = compress_to_vec_zlib(file, COMPRESSION_LEVEL);
    format!("{VERSION}.{}", encode(&stream))
}

pub fn unpack(value: &str) -> Result<Vec<u8>> {
    let (version, digits) = value.split_once('.').context(DAMAGED)?;
    let version: u32 = version.parse().ok().context(DAMAGED)?;
    ensure!(
        version <= VERSION,
        "it has version {version}, so a newer bygone made it; try loading this page again"
    );
    ensure!(version == VERSION, DAMAGED);
    let stream = decode(digits).context(DAMAGED)?;
    zlib::inflate(&stream, UNPACKED)?.context(DAMAGED)
}

/// Three bytes make four digits.
fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(3) {
        let mut word = [0; 4];
        word[..group.len()].copy_from_slice(group);
        let mut bits = u32::from_be_bytes(word);
        for _ in 0..=group.len() {
            text.push(char::from(DIGITS[bits as usize >> (32 - BITS_IN_A_DIGIT)]));
            bits <<= BITS_IN_A_DIGIT;
        }
    }
    text
}

fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for group in text.as_bytes().chunks(4) {
        let mut bits = 0;
        for (place, digit) in (1..).zip(group) {
            let value = DIGITS.iter().position(|known| known == digit)?;
            bits |= (value as u32) << (32 - place * BITS_IN_A_DIGIT);
        }
        bytes.extend(&bits.to_be_bytes()[..group.len() - 1]);
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digits_are_those_of_rfc_4648() {
        let cases: [(&[u8], &str); 4] = [
            (b"foob", "Zm9vYg"),
            (b"fooba", "Zm9vYmE"),
            (b"foobar", "Zm9vYmFy"),
            (&[0xFB, 0xFF], "-_8"),
        ];
        for (bytes, text) in cases {
            assert_eq!(encode(bytes), text);
            assert_eq!(decode(text).unwrap(), bytes);
        }
    }

    #[test]
    fn a_payload_that_is_cut_off_anywhere_is_refused() {
        let value = pack(b"10 PRINT \"HELLO\"");
        for length in 0..value.len() {
            assert_eq!(unpack(&value[..length]).unwrap_err().to_string(), DAMAGED);
        }
    }

    #[test]
    fn a_file_may_reach_the_limit_but_not_pass_it() {
        let mut file = vec![0; UNPACKED.limit as usize];
        assert!(unpack(&pack(&file)).unwrap() == file);
        file.push(0);
        let error = unpack(&pack(&file)).unwrap_err();
        assert_eq!(error.to_string(), "it is over the limit of 2 MiB");
    }
}
