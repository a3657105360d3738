//! Screen codes, and our own glyphs for them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::common::CharacterSet;
use crate::devices::charset::Charset;

/// Screen codes 0–127 of the upper-case set. The next 128 are their reverse.
const UPPER_CASE_SET: &str = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑← !\"#$%&'()*+,-./0123456789:;<=>?\
                              ─♠🭲🭸🭷🭶🭺🭱🭴╮╰╯🭼╲╱🭽🭾●🭻♥🭰╭╳○♣🭵♦┼🮌│π◥ ▌▄▔▁▏▒▕🮏◤🮇├▗└┐▂┌┴┬┤▎▍🮈🮂🮃▃🭿▖▝┘▘▚";

/// The graphics that the lower-case set has in place of the upper-case set's, by screen code.
const LOWER_CASE_GRAPHICS: [(u8, char); 4] = [(94, '🮖'), (95, '🮘'), (105, '🮙'), (122, '✓')];
/// These look the same as the commoner lines, which every font has.
const LOOKALIKES: [(char, char); 2] = [('🭲', '│'), ('🭸', '─')];

/// The bit of a screen code that chooses the reversed glyph.
pub const REVERSE: u8 = 0x80;
pub const SPACE: u8 = 32;
pub const QUESTION_MARK: u8 = 63;
const SOLID_BLOCK: u8 = SPACE | REVERSE;

pub const GLYPHS_PER_SET: usize = 256;
/// A glyph's width and height, in pixels.
pub const CELL_SIZE: i32 = 8;

/// A program prints its whole screen after each move, so the codes are looked up and not searched.
static SCREEN_CODES: LazyLock<BTreeMap<char, u8>> = LazyLock::new(|| {
    let mut codes = BTreeMap::new();
    for (code, character) in (0..).zip(UPPER_CASE_SET.chars()) {
        // Where two codes look alike, the first is the one that a key types.
        codes.entry(character).or_insert(code);
    }
    codes
});

/// What stands in for the character ROM: the upper-case set, and then the lower-case set. Each has
/// its glyphs, followed by the same glyphs reversed.
pub static GLYPHS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let characters = UPPER_CASE_SET.chars().chain(lower_case_set());
    let plain = Charset::pack(asset!("fonts/commodore.txt"), characters);
    let mut rom = Vec::new();
    for set in plain.chunks(plain.len() / 2) {
        let reversed = set.iter().map(|row| !row);
        rom.extend(set);
        rom.extend(reversed);
    }
    rom
});

/// Both sets, without their reversed halves.
pub fn character_sets() -> Vec<CharacterSet> {
    let upper_case = (0..).zip(as_text(UPPER_CASE_SET.chars()));
    let lower_case = (GLYPHS_PER_SET..).zip(as_text(lower_case_set()));
    let rom = Charset(&GLYPHS);
    vec![rom.named(upper_case), rom.named(lower_case)]
}

/// Small letters take the capitals' places. The capitals move to their ASCII codes, in place of 26
/// graphics.
fn lower_case_set() -> impl Iterator<Item = char> {
    (0_u8..).zip(UPPER_CASE_SET.chars()).map(|(code, upper)| {
        if let Some(&(_, graphic)) = LOWER_CASE_GRAPHICS.iter().find(|(own, _)| *own == code) {
            graphic
        } else if code.is_ascii_uppercase() {
            char::from(code)
        } else {
            upper.to_ascii_lowercase()
        }
    })
}

/// Returns the character's screen code in the upper-case set, if it has one.
pub fn screen_code(character: char) -> Option<u8> {
    if character == '█' {
        return Some(SOLID_BLOCK);
    }
    SCREEN_CODES.get(&character).copied()
}

/// Returns what a screen code shows in the upper-case set.
pub fn character(code: u8) -> char {
    character_in(code, false)
}

/// Returns what a screen code shows in either set. Text cannot be reversed, except for a space.
pub fn character_in(code: u8, is_lower_case: bool) -> char {
    static SETS: LazyLock<[Vec<char>; 2]> =
        LazyLock::new(|| [as_text(UPPER_CASE_SET.chars()), as_text(lower_case_set())]);

    let [upper_case, lower_case] = &*SETS;
    let set = if is_lower_case {
        lower_case
    } else {
        upper_case
    };
    match set[usize::from(code & !REVERSE)] {
        ' ' if code & REVERSE != 0 => '█',
        character => character,
    }
}

fn as_text(set: impl Iterator<Item = char>) -> Vec<char> {
    set.map(|character| {
        let lookalike = LOOKALIKES.iter().find(|(rare, _)| *rare == character);
        lookalike.map_or(character, |&(_, common)| common)
    })
    .collect()
}

/// Returns a pixel for each bit of `pattern`, from the highest.
pub fn spread(pattern: u8, colours: [u8; 2]) -> [u8; CELL_SIZE as usize] {
    /// Multiplying a byte by this puts a copy of it in each of a word's eight.
    const IN_EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
    /// For each pattern, a word with 255 in the byte of each pixel that is set.
    static MASKS: [u64; 256] = {
        let mut masks = [0; 256];
        let mut pattern = 1;
        while pattern < masks.len() {
            let last_pixel = (pattern as u64 & 1) * 0xFF;
            masks[pattern] = masks[pattern >> 1] << u8::BITS | last_pixel;
            pattern += 1;
        }
        masks
    };

    let [paper, ink] = colours;
    let mask = MASKS[usize::from(pattern)];
    let pixels = (IN_EACH_BYTE * u64::from(paper)) & !mask | (IN_EACH_BYTE * u64::from(ink)) & mask;
    pixels.to_be_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyph(code: u8) -> [u8; 8] {
        Charset(&GLYPHS).glyph(code.into())
    }

    #[test]
    fn screen_codes_are_the_machines() {
        let codes: Vec<u8> = "@AZ 0?♠●│▚".chars().filter_map(screen_code).collect();
        assert_eq!(codes, [0, 1, 26, 32, 48, 63, 65, 81, 93, 127]);
    }

    #[test]
    fn every_pattern_is_spread_from_its_highest_bit() {
        for pattern in 0..=u8::MAX {
            let pixel = |shift: u8| if pattern >> shift & 1 == 0 { 6 } else { 14 };
            assert_eq!(
                spread(pattern, [6, 14]),
                [7, 6, 5, 4, 3, 2, 1, 0].map(pixel)
            );
        }
    }

    #[test]
    fn the_glyphs_fill_a_character_rom() {
        assert_eq!(GLYPHS.len(), 4096);
    }

    #[test]
    fn no_glyph_falls_back_to_the_question_mark() {
        let question_marks: Vec<usize> = (0..2 * GLYPHS_PER_SET)
            .filter(|&index| Charset(&GLYPHS).glyph(index) == glyph(QUESTION_MARK))
            .collect();
        assert_eq!(question_marks, [63, 256 + 63]);
    }

    #[test]
    fn the_lower_case_set_has_both_cases_and_four_graphics_of_its_own() {
        let text = [1, 65, 129, 94, 95, 105, 122, 93, 160].map(|code| character_in(code, true));
        assert_eq!(String::from_iter(text), "aAa🮖🮘🮙✓│█");
    }

    #[test]
    fn upright_lines_step_across_the_cell_a_pixel_at_a_time() {
        for (step, code) in [101, 84, 71, 66, 72, 89, 103].into_iter().enumerate() {
            assert_eq!(glyph(code), [0b1100_0000 >> step; 8], "{code}");
        }
    }

    #[test]
    fn level_lines_step_down_the_cell_a_pixel_at_a_time() {
        for (step, code) in [119, 69, 68, 67, 70, 82, 111].into_iter().enumerate() {
            let mut line = [0; 8];
            line[step..step + 2].fill(u8::MAX);
            assert_eq!(glyph(code), line, "{code}");
        }
    }

    #[test]
    fn each_square_corner_is_made_of_the_two_bars_that_it_joins() {
        for [corner, side, end] in [
            [79, 101, 119],
            [80, 103, 119],
            [76, 101, 111],
            [122, 103, 111],
        ] {
            let joined: [u8; 8] = std::array::from_fn(|y| glyph(side)[y] | glyph(end)[y]);
            assert_eq!(glyph(corner), joined, "{corner}");
        }
    }

    #[test]
    fn the_top_bit_of_a_code_reverses_its_glyph() {
        assert_eq!(glyph(1 | REVERSE), glyph(1).map(|row| !row));
    }
}
