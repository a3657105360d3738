//! Character sets of 8×8 glyphs, as both home computers have.

use crate::common::{CharacterSet, Font, Frame, Point, Rect};

/// One byte for each row.
pub const GLYPH_BYTES: usize = 8;

const GLYPH_WIDTH: i32 = 8;
const GLYPH_HEIGHT: i32 = GLYPH_BYTES as i32;
const LEFTMOST_BIT: u8 = 0x80;

/// The text art of the glyphs that the two computers share.
const SHARED_ART: &str = asset!("fonts/tv-common.txt");

/// Glyphs in the layout of a character ROM: eight bytes each, top row first, highest bit leftmost.
#[derive(Clone, Copy)]
pub struct Charset<'a>(pub &'a [u8]);

impl Charset<'_> {
    /// Builds the bytes of a character set that holds these characters, in this order.
    ///
    /// The machine's own text `art` adds to the shared glyphs, and replaces those of the same name.
    pub fn pack(art: &str, characters: impl Iterator<Item = char>) -> Vec<u8> {
        let font = Font::parse(&format!("{SHARED_ART}\n{art}"), 0);
        let mut bytes = Vec::new();
        for glyph in characters.filter_map(|character| font.glyph(character)) {
            for y in 0..GLYPH_HEIGHT {
                bytes.push(pack_row(glyph, y));
            }
        }
        bytes
    }

    /// The rows of a glyph. It is blank if the set is too short to have this code.
    pub fn glyph(self, code: usize) -> [u8; GLYPH_BYTES] {
        let (glyphs, _remainder) = self.0.as_chunks::<GLYPH_BYTES>();
        glyphs.get(code).copied().unwrap_or_default()
    }

    /// The glyphs with these codes, under these names.
    pub fn named(self, names: impl Iterator<Item = (usize, char)>) -> CharacterSet {
        let mut glyphs = Vec::new();
        for (code, character) in names {
            let mut glyph = Frame::new(GLYPH_WIDTH, GLYPH_HEIGHT);
            glyph.draw_cell(Point::default(), self.glyph(code), [0, 1], [1, 1]);
            glyphs.push((character, glyph));
        }
        CharacterSet {
            cell: Point::new(GLYPH_WIDTH, GLYPH_HEIGHT),
            area: None,
            glyphs,
        }
    }
}

fn pack_row(glyph: &Frame, y: i32) -> u8 {
    let mut bits = 0;
    for x in 0..GLYPH_WIDTH {
        if glyph.get(Point::new(x, y)) != 0 {
            bits |= LEFTMOST_BIT >> x;
        }
    }
    bits
}

impl Frame {
    /// Draws a whole character cell in two colours, with each bit of the glyph enlarged to a block
    /// of pixels.
    pub fn draw_cell(
        &mut self,
        at: Point,
        glyph: [u8; GLYPH_BYTES],
        [paper, ink]: [u8; 2],
        [bit_width, bit_height]: [i32; 2],
    ) {
        let width = GLYPH_WIDTH * bit_width;
        let height = GLYPH_HEIGHT * bit_height;
        self.fill(Rect::new(at.x, at.y, width, height), paper);

        for y in 0..height {
            let bits = glyph[(y / bit_height) as usize];
            // Most of a screen is blank.
            if bits == 0 {
                continue;
            }
            for x in 0..width {
                let bit = LEFTMOST_BIT >> (x / bit_width);
                if bits & bit != 0 {
                    self.set(at.moved(x, y), ink);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machines_own_art_is_packed_with_the_highest_bit_leftmost() {
        let bytes = Charset::pack(": A\n#......#\n.#......\n", "A".chars());
        assert_eq!(bytes, [0x81, 0x40, 0, 0, 0, 0, 0, 0]);
    }

    #[test]
    fn a_code_past_the_end_of_the_set_is_blank() {
        assert_eq!(Charset(&[0xFF; 12]).glyph(1), [0; GLYPH_BYTES]);
    }

    #[test]
    fn a_double_width_cell_has_two_pixels_for_each_bit() {
        let mut frame = Frame::new(6, 1);
        frame.draw_cell(Point::new(0, 0), [0b1010_0000; 8], [3, 7], [2, 1]);
        assert_eq!(frame.pixels(), [7, 7, 3, 3, 7, 7]);
    }
}
