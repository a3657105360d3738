//! Packs a WebAssembly module to two thirds of what gzip makes of it, and unpacks it again.
//!
//! The module's bytes are sorted into streams by what they mean, and each stream is compressed with
//! LZMA. The packed file holds, for each stream, its length as a little-endian `u32`, a byte with
//! LZMA's number of context bits, and then the data.
//!
//! The `web` tool packs. Built for the browser, this crate is `unpack.wasm`.

mod dictionary;
#[cfg(target_family = "wasm")]
mod exports;
mod streams;

#[cfg(feature = "pack")]
use std::io::{self, Read};

use lzma_rust2::LzmaReader;
// Without the standard library's errors and their messages, the unpacker is smaller.
#[cfg(not(feature = "pack"))]
use lzma_rust2::Read;

use self::dictionary::dictionary;

/// How many bytes LZMA can look back. It is about the length of the longest stream.
const WINDOW: u32 = 2 << 20;

#[cfg(feature = "pack")]
pub fn pack(module: &[u8]) -> io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    for stream in streams::split(module) {
        let compressed = compress(&stream)?;
        packed.extend((compressed.len() as u32).to_le_bytes());
        packed.extend(compressed);
    }
    if unpack(&packed).as_deref() != Some(module) {
        return Err(io::Error::other("the module would not unpack as it was"));
    }
    Ok(packed)
}

/// The best kind of context differs from stream to stream, so each is tried.
#[cfg(feature = "pack")]
fn compress(stream: &[u8]) -> io::Result<Vec<u8>> {
    use std::io::Write;

    use lzma_rust2::{LzmaOptions, LzmaWriter};

    let dictionary = dictionary();
    let mut best = Vec::new();
    for context_bits in 1..=4 {
        let mut options = LzmaOptions::with_preset(6);
        options.dict_size = WINDOW;
        options.preset_dict = Some(dictionary.clone());
        options.nice_len = LzmaOptions::NICE_LEN_MAX;
        options.lc = context_bits;
        // Nothing in a module is aligned.
        options.pb = 0;
        let header = vec![context_bits as u8];
        let mut writer = LzmaWriter::new_no_header(header, &options, true)?;
        writer.write_all(stream)?;
        let compressed = writer.finish()?;
        if best.is_empty() || compressed.len() < best.len() {
            best = compressed;
        }
    }
    Ok(best)
}

/// Returns nothing if the file is damaged.
pub fn unpack(mut packed: &[u8]) -> Option<Vec<u8>> {
    let dictionary = dictionary();
    let mut streams = streams::Streams::default();
    for stream in &mut streams {
        let (&length, rest) = packed.split_first_chunk()?;
        let (compressed, rest) = rest.split_at_checked(u32::from_le_bytes(length) as usize)?;
        *stream = decompress(compressed, &dictionary)?;
        packed = rest;
    }
    Some(streams::join(&streams))
}

fn decompress(compressed: &[u8], dictionary: &[u8]) -> Option<Vec<u8>> {
    let (&context_bits, data) = compressed.split_first()?;
    let preset = Some(dictionary);
    let reader = LzmaReader::new(data, u64::MAX, context_bits.into(), 0, 0, WINDOW, preset);
    let mut reader = reader.ok()?;
    let mut stream = Vec::new();
    let mut chunk = [0; 1 << 14];
    loop {
        match reader.read(&mut chunk).ok()? {
            0 => return Some(stream),
            length => stream.extend(&chunk[..length]),
        }
    }
}
