//! The files in which users keep a character set for a home computer.

use super::charset::GLYPH_BYTES;
use crate::common::text::Warnings;

/// A Commodore file starts with the address at which it loads.
const LOAD_ADDRESS_SIZE: usize = 2;
/// 256 glyphs. The C64's ROM has two sets, and the C128's has four.
const COMMODORE_SET_SIZE: usize = 2048;
/// 128 glyphs.
const ATARI_SET_SIZE: usize = 1024;
/// An Atari binary file starts with these, and then its first and last addresses.
const ATARI_BINARY_SIGNATURE: [u8; 2] = [0xFF, 0xFF];
const ATARI_BINARY_HEADER_SIZE: usize = 6;

#[derive(Clone, Copy, Debug)]
pub enum FontFormat {
    Commodore,
    Atari,
}

impl FontFormat {
    /// Returns what takes the place of the character ROM, or `None` for a file of the wrong size.
    pub fn read(self, file: &[u8], warnings: &mut Warnings) -> Option<Vec<u8>> {
        match self {
            Self::Commodore => read_commodore(file),
            Self::Atari => read_atari(file, warnings),
        }
    }

    /// The sizes that it has, for a message.
    pub fn sizes(self) -> &'static str {
        match self {
            Self::Commodore => "2048, 4096 or 8192, or 2 more with a load address",
            Self::Atari => "1024",
        }
    }
}

fn read_commodore(file: &[u8]) -> Option<Vec<u8>> {
    let glyphs = match file.len() % COMMODORE_SET_SIZE {
        0 => file,
        LOAD_ADDRESS_SIZE => &file[LOAD_ADDRESS_SIZE..],
        _ => return None,
    };
    match glyphs.len() / COMMODORE_SET_SIZE {
        // A single set serves as both the upper-case set and the lower-case one.
        1 => Some(glyphs.repeat(2)),
        2 | 4 => Some(glyphs.to_vec()),
        _ => None,
    }
}

fn read_atari(file: &[u8], warnings: &mut Warnings) -> Option<Vec<u8>> {
    let (glyphs, extra) = file.split_at_checked(ATARI_SET_SIZE)?;
    match extra.len() {
        0 => Some(glyphs.to_vec()),
        ATARI_BINARY_HEADER_SIZE if file.starts_with(&ATARI_BINARY_SIGNATURE) => {
            Some(file[ATARI_BINARY_HEADER_SIZE..].to_vec())
        }
        // Programs that save a font often leave a byte or two after it, but never a whole glyph.
        1..GLYPH_BYTES => {
            warnings.in_file(format_args!(
                "it has {} bytes, and those after the first {ATARI_SET_SIZE} are skipped",
                file.len()
            ));
            Some(glyphs.to_vec())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No shift by a few bytes gives the same again.
    fn glyphs(size: usize) -> Vec<u8> {
        (0..size).map(|index| (index % 251) as u8).collect()
    }

    /// Returns the ROM, and how many warnings there are.
    fn read(format: FontFormat, pieces: &[&[u8]]) -> Option<(Vec<u8>, usize)> {
        let mut warnings = Warnings::default();
        let rom = format.read(&pieces.concat(), &mut warnings)?;
        Some((rom, warnings.in_source("").len()))
    }

    #[test]
    fn a_single_commodore_set_is_used_for_both() {
        let set = glyphs(2048);
        let rom = [&set[..], &set].concat();
        assert_eq!(read(FontFormat::Commodore, &[&set]), Some((rom, 0)));
    }

    #[test]
    fn a_commodore_load_address_is_passed_over() {
        let rom = glyphs(4096);
        let found = read(FontFormat::Commodore, &[&[0x00, 0x38], &rom]);
        assert_eq!(found, Some((rom, 0)));
    }

    #[test]
    fn bytes_after_an_atari_font_are_skipped_with_a_warning() {
        let rom = glyphs(1024);
        assert_eq!(read(FontFormat::Atari, &[&rom, &[1, 0x9B]]), Some((rom, 1)));
    }

    #[test]
    fn an_atari_binary_header_is_passed_over() {
        let rom = glyphs(1024);
        let header = [0xFF, 0xFF, 0x00, 0x40, 0xFF, 0x43];
        assert_eq!(read(FontFormat::Atari, &[&header, &rom]), Some((rom, 0)));
    }

    #[test]
    fn other_sizes_are_refused() {
        for size in [0, 2, 1023, 1032, 2049, 6144] {
            assert_eq!(read(FontFormat::Commodore, &[&glyphs(size)]), None);
            assert_eq!(read(FontFormat::Atari, &[&glyphs(size)]), None);
        }
    }
}
