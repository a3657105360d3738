//! Bitmap fonts and sprite sheets, read from text art.
//!
//! A block starts with `: ` and the characters that it draws. Their rows follow side by side, up to
//! an empty line. Any other text is a comment.
//!
//! ```text
//! : I L ␣
//! # #. .
//! # ## .
//! ```

use std::collections::BTreeMap;

use super::frame::Frame;
use super::geometry::Point;

const BLOCK_START: &str = ": ";
/// Stands for the space in a block's first line, where a real space only separates the names.
const VISIBLE_SPACE: char = '␣';
const INK_IN_ART: u8 = b'#';

/// The colour indices of a glyph.
const PAPER: u8 = 0;
const INK: u8 = 1;

/// Pictures that are each named by a character.
#[derive(Debug)]
pub struct Font {
    glyphs: BTreeMap<char, Frame>,
    /// The pixels between two glyphs.
    gap: i32,
}

impl Font {
    /// Reads text art that is built into the program. Its glyphs will be drawn `gap` pixels apart.
    pub fn parse(art: &str, gap: i32) -> Self {
        let mut glyphs = BTreeMap::new();
        let mut lines = art.lines();
        while let Some(line) = lines.next() {
            if let Some(names) = line.strip_prefix(BLOCK_START) {
                let rows = lines.by_ref().take_while(|row| !row.is_empty());
                glyphs.extend(parse_block(names, rows));
            }
        }
        Self { glyphs, gap }
    }

    /// The bold version of this font.
    pub fn emboldened(&self) -> Self {
        let mut glyphs = BTreeMap::new();
        for (&name, glyph) in &self.glyphs {
            glyphs.insert(name, embolden(glyph));
        }
        Self {
            glyphs,
            gap: self.gap,
        }
    }

    /// The character's picture. If the font has none, that of its capital is used, and then that of
    /// `?`.
    pub fn glyph(&self, character: char) -> Option<&Frame> {
        let candidates = [character, character.to_ascii_uppercase(), '?'];
        candidates.iter().find_map(|name| self.glyphs.get(name))
    }

    pub(super) fn all_glyphs(&self) -> Vec<(char, Frame)> {
        self.glyphs.clone().into_iter().collect()
    }

    /// The width of the text, without the gap after its last glyph.
    pub fn width(&self, text: &str) -> i32 {
        let mut width = 0;
        for glyph in self.glyphs_of(text) {
            width += glyph.width() + self.gap;
        }
        (width - self.gap).max(0)
    }

    /// Draws text in the colour `index`, with its top left corner at `at`.
    pub fn draw(&self, frame: &mut Frame, mut at: Point, text: &str, index: u8) {
        for glyph in self.glyphs_of(text) {
            frame.stamp(glyph, at, index);
            at.x += glyph.width() + self.gap;
        }
    }

    /// Draws text in the colour `index`, with the middle of its top edge at `top`.
    pub fn draw_centred(&self, frame: &mut Frame, top: Point, text: &str, index: u8) {
        let corner = top.moved(-self.width(text) / 2, 0);
        self.draw(frame, corner, text, index);
    }

    fn glyphs_of(&self, text: &str) -> impl Iterator<Item = &Frame> {
        text.chars().filter_map(|character| self.glyph(character))
    }
}

fn parse_block<'a>(names: &str, lines: impl Iterator<Item = &'a str>) -> Vec<(char, Frame)> {
    let table: Vec<Vec<&str>> = lines
        .map(|line| line.split_ascii_whitespace().collect())
        .collect();
    let names = names.chars().filter(|&name| name != ' ');

    let mut glyphs = Vec::new();
    for (column, name) in names.enumerate() {
        let rows: Vec<&str> = table.iter().map(|line| line[column]).collect();
        let character = if name == VISIBLE_SPACE { ' ' } else { name };
        glyphs.push((character, parse_glyph(name, &rows)));
    }
    glyphs
}

fn parse_glyph(name: char, rows: &[&str]) -> Frame {
    let width = rows[0].len();
    // The art is compiled in, so only the tests need to check it.
    if cfg!(test) {
        let is_even = rows.iter().all(|row| row.len() == width);
        assert!(is_even, "the rows of the glyph {name} differ in length");
    }
    Frame::from_fn(width as i32, rows.len() as i32, |at| {
        let row = rows[at.y as usize].as_bytes();
        if row[at.x as usize] == INK_IN_ART {
            INK
        } else {
            PAPER
        }
    })
}

/// Thickens each stroke by a pixel to its right, except where that would join it to the next
/// stroke.
fn embolden(glyph: &Frame) -> Frame {
    let is_blank = !glyph.pixels().contains(&INK);
    if is_blank {
        return glyph.clone();
    }
    let has_ink = |at: Point| glyph.get(at) == INK;
    Frame::from_fn(glyph.width() + 1, glyph.height(), |at| {
        let thickens = has_ink(at.moved(-1, 0)) && !has_ink(at.moved(1, 0));
        if has_ink(at) || thickens { INK } else { PAPER }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const ART: &str = "A comment.\n\n: I ␣ L\n# . #.\n# . ##\n";

    #[test]
    fn text_art_is_drawn_as_it_looks() {
        let mut frame = Frame::new(6, 2);
        Font::parse(ART, 1).draw(&mut frame, Point::new(0, 0), "l I", 7);
        assert_eq!(frame.pixels(), [7, 0, 0, 0, 0, 7, 7, 7, 0, 0, 0, 7]);
    }

    #[test]
    fn a_width_counts_only_the_gaps_between_glyphs() {
        assert_eq!(Font::parse(ART, 1).width("l I"), 6);
    }

    #[test]
    fn bold_strokes_are_thicker_but_do_not_touch() {
        let bold = Font::parse(": U\n#.#\n", 1).emboldened();
        assert_eq!(bold.glyph('U').unwrap().pixels(), [1, 0, 1, 1]);
    }
}
