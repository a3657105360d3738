//! The character set in ROM, and the screen codes that pick its glyphs. The glyphs are our own
//! drawings.

use std::sync::LazyLock;

use crate::common::CharacterSet;
use crate::devices::charset::Charset;

/// Where the OS ROM holds the character set.
pub const ROM_ADDRESS: u16 = 0xE000;

/// The screen code of a space.
pub const BLANK: u8 = 0;

/// In the order of their screen codes: ATASCII 32–95, then 0–31, then 96–127.
const CHARACTERS: &str = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_\
                          ♥├🮇┘┤┐╱╲◢▗◣▝▘🮂▂▖♣┌─┼●▄▎┬┴▌└␛↑↓←→\
                          ♦abcdefghijklmnopqrstuvwxyz♠|↰◀▶";

static GLYPHS: LazyLock<Vec<u8>> =
    LazyLock::new(|| Charset::pack(asset!("fonts/atari.txt"), CHARACTERS.chars()));

/// The bytes at [`ROM_ADDRESS`]: the user's own font if there is one, or else ours.
pub fn rom(user_font: Option<&[u8]>) -> &[u8] {
    user_font.unwrap_or(&GLYPHS)
}

pub fn character_sets() -> Vec<CharacterSet> {
    vec![Charset(&GLYPHS).named(CHARACTERS.chars().enumerate())]
}

/// A character that the Atari does not have becomes a space.
pub fn screen_code(character: char) -> u8 {
    match character {
        // These two runs spare most text the search.
        ' '..='_' => character as u8 - b' ',
        'a'..='z' => character as u8,
        _ => {
            let position = CHARACTERS.chars().position(|known| known == character);
            position.map_or(BLANK, |code| code as u8)
        }
    }
}

/// The character with this screen code, from 0 to 127.
pub fn character(screen_code: u8) -> char {
    CHARACTERS.chars().nth(screen_code.into()).unwrap_or(' ')
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_screen_code_has_a_character_of_its_own() {
        for code in 0..128 {
            assert_eq!(screen_code(character(code)), code);
        }
    }

    fn glyph(character: char) -> [u8; 8] {
        Charset(rom(None)).glyph(screen_code(character).into())
    }

    #[test]
    fn no_two_glyphs_are_the_same() {
        let different: HashSet<[u8; 8]> = CHARACTERS.chars().map(glyph).collect();
        assert_eq!(different.len(), 128);
    }

    #[test]
    fn the_pieces_of_a_box_meet_at_their_edges() {
        let column = |character, bit: u8| glyph(character).map(|row| row & bit != 0);
        for piece in "|├┤┼┴└┘".chars() {
            assert_eq!(glyph(piece)[0], 0b0001_1000, "the top of {piece}");
        }
        for piece in "|├┤┼┬┌┐".chars() {
            assert_eq!(glyph(piece)[7], 0b0001_1000, "the bottom of {piece}");
        }
        for piece in "─┬┴┼┤┐┘".chars() {
            assert_eq!(column(piece, 0x80), column('─', 1), "the left of {piece}");
        }
        for piece in "┬┴┼├┌└".chars() {
            assert_eq!(column(piece, 1), column('─', 0x80), "the right of {piece}");
        }
    }

    #[test]
    fn our_glyphs_fill_the_rom() {
        assert_eq!(rom(None).len(), 128 * 8);
    }
}
