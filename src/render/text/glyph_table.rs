//! A typeface's glyphs, as `tools/build/typefaces.rs` writes them. Numbers are little-endian.
//!
//! | Part | What it holds |
//! |---|---|
//! | Header | The units in an em, the face's height and the number of glyphs: three `u16` |
//! | Index | For each glyph: its character and advance as `u16`, and where its outline starts as `u32`. The first is the box for a missing character, and the rest are in order |
//! | Outlines | Steps, each a letter and its points: `B` and two corners of the bounds, `M` to move, `L` for a line, `Q` for a curve |
//!
//! A point is two `i16`, which give its distance from the point before in half units. TrueType
//! leaves out a point that is halfway between two others, and that is where the halves come from.

use ab_glyph::{GlyphId, Outline, OutlineCurve, Point, Rect, point};

const HEADER_LENGTH: usize = 6;
const ENTRY_LENGTH: usize = 8;
const MISSING: GlyphId = GlyphId(0);

type Entry = [u8; ENTRY_LENGTH];

pub struct GlyphTable {
    pub units_per_em: f32,
    /// From the top of the ascenders to the bottom of the descenders.
    pub height: f32,
    index: &'static [Entry],
    outlines: &'static [u8],
}

impl GlyphTable {
    pub const fn new(bytes: &'static [u8]) -> Self {
        let (header, rest) = bytes.split_at(HEADER_LENGTH);
        let (index, outlines) = rest.split_at(word(header, 2) as usize * ENTRY_LENGTH);
        Self {
            units_per_em: word(header, 0) as f32,
            height: word(header, 1) as f32,
            index: index.as_chunks().0,
            outlines,
        }
    }

    pub fn glyph_id(&self, character: char) -> GlyphId {
        let character_of = |entry: &Entry| u32::from(word(entry, 0));
        match self.index[1..].binary_search_by_key(&u32::from(character), character_of) {
            Ok(position) => GlyphId(position as u16 + 1),
            Err(_) => MISSING,
        }
    }

    pub fn advance(&self, glyph: GlyphId) -> f32 {
        word(&self.index[usize::from(glyph.0)], 1).into()
    }

    /// A space has none.
    pub fn outline(&self, glyph: GlyphId) -> Option<Outline> {
        let number = usize::from(glyph.0);
        let mut pen = Pen {
            steps: &self.outlines[self.outline_start(number)..self.outline_start(number + 1)],
            position: Point::default(),
        };
        pen.next_letter()?;
        let bounds = Rect {
            min: pen.next_point(),
            max: pen.next_point(),
        };
        let mut curves = Vec::new();
        while let Some(letter) = pen.next_letter() {
            let start = pen.position;
            let next = pen.next_point();
            match letter {
                b'L' => curves.push(OutlineCurve::Line(start, next)),
                b'Q' => curves.push(OutlineCurve::Quad(start, next, pen.next_point())),
                _ => {}
            }
        }
        Some(Outline { bounds, curves })
    }

    fn outline_start(&self, number: usize) -> usize {
        match self.index.get(number) {
            Some(&[.., a, b, c, d]) => u32::from_le_bytes([a, b, c, d]) as usize,
            None => self.outlines.len(),
        }
    }
}

const fn word(bytes: &[u8], number: usize) -> u16 {
    u16::from_le_bytes([bytes[2 * number], bytes[2 * number + 1]])
}

struct Pen {
    steps: &'static [u8],
    position: Point,
}

impl Pen {
    fn next_letter(&mut self) -> Option<u8> {
        self.steps.split_off_first().copied()
    }

    fn next_point(&mut self) -> Point {
        let units = |number| f32::from(word(self.steps, number) as i16) / 2.0;
        self.position += point(units(0), units(1));
        self.steps = &self.steps[4..];
        self.position
    }
}
