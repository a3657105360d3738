//! Packs a WebAssembly module to two thirds of what gzip makes of it, and unpacks it again.
//!
//! The module's bytes are sorted into streams by what they mean, and each stream is compressed with
//! LZMA. The packed file holds, for each stream, its length as a little-endian `u32` and then its
//! data in the `.lzma` format.
//!
//! The `web` tool packs. Built for the browser, this crate is `unpack.wasm`.

#[cfg(target_family = "wasm")]
mod exports;
mod streams;

use std::io::{self, Read};

use lzma_rust2::LzmaReader;

/// Far more than the largest stream needs.
const MAX_DECODER_KIB: u32 = 64 * 1024;

#[cfg(feature = "pack")]
pub fn pack(module: &[u8]) -> io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    for stream in streams::split(module) {
        let compressed = compress(&stream)?;
        packed.extend((compressed.len() as u32).to_le_bytes());
        packed.extend(compressed);
    }
    Ok(packed)
}

/// The best kind of context differs from stream to stream, so each is tried.
#[cfg(feature = "pack")]
fn compress(stream: &[u8]) -> io::Result<Vec<u8>> {
    use std::io::Write;

    use lzma_rust2::{LzmaOptions, LzmaWriter};

    let mut best = Vec::new();
    for context_bits in [0, 2, 4, 8] {
        let mut options = LzmaOptions::with_preset(9);
        options.dict_size = stream.len().max(4096).next_power_of_two() as u32;
        options.nice_len = LzmaOptions::NICE_LEN_MAX;
        options.lc = context_bits;
        // Nothing in a module is aligned.
        options.pb = 0;
        let length = Some(stream.len() as u64);
        let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, length)?;
        writer.write_all(stream)?;
        let compressed = writer.finish()?;
        if best.is_empty() || compressed.len() < best.len() {
            best = compressed;
        }
    }
    Ok(best)
}

pub fn unpack(mut packed: &[u8]) -> io::Result<Vec<u8>> {
    let mut streams = streams::Streams::default();
    for stream in &mut streams {
        let mut length = [0; 4];
        packed.read_exact(&mut length)?;
        let compressed = packed.split_off(..u32::from_le_bytes(length) as usize);
        let compressed = compressed.ok_or(io::ErrorKind::UnexpectedEof)?;
        LzmaReader::new_mem_limit(compressed, MAX_DECODER_KIB, None)?.read_to_end(stream)?;
    }
    Ok(streams::join(&streams))
}
