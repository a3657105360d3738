//! Takes the outlines that we use out of the two DejaVu faces, which are 1.4 MB as they come.
//! `src/render/text/glyph_table.rs` describes the result, and reads it.

use std::ops::RangeInclusive;
use std::path::Path;

use ab_glyph::{Font, FontRef, GlyphId, Outline, OutlineCurve, Point};

/// The characters outside the ranges below that our own text uses. A test names any that is
/// missing.
const SIGNS: &str = "ˣΓΠΣαπρᴇᵏ–—‘’“”‚„†‡‰™ƒˆ˜•…‹›⁰⁴⁵⁶⁸⁻ⁿ₀₁₂₃ₓₙ€←↑→↓↔↕↰↱↵⇤⇥⇧⇪∂∅−∗√∡∫≡⌂⌫⎀⏎␛␣\
                     ─│┌┐└┘├┤┬┴┼╭╮╯╰╱╲╳▁▂▃▄█▌▍▎▏▒▔▕▖▗▘▚▝■□▲▶►▼◀◄○●◢◣◤◥◦◪◷☎☼♠♣♥♦⚲✎✓✕⬅�";

/// The letters of most languages that are written in the Latin alphabet.
const BROWSER: &[RangeInclusive<char>] = &[' '..='\u{17F}'];

/// Enough for most names of files.
const DESKTOP: &[RangeInclusive<char>] = &[
    // Latin, Greek, Cyrillic, Armenian and Hebrew.
    '\0'..='\u{5FF}',
    // Georgian.
    '\u{10D0}'..='\u{10FF}',
    // More Latin and Greek, punctuation, currencies, numerals and arrows.
    '\u{1E00}'..='\u{21FF}',
    // Shapes, stars, chessmen, suits and notes.
    '\u{25A0}'..='\u{266F}',
];

/// What a face draws for a character that it lacks.
const MISSING: GlyphId = GlyphId(0);

pub fn write(folder: &Path) -> std::io::Result<()> {
    let faces = [
        ("regular", dejavu::sans::regular()),
        ("bold", dejavu::sans_condensed::bold()),
    ];
    for (face, bytes) in faces {
        let font = FontRef::try_from_slice(bytes).map_err(std::io::Error::other)?;
        for (host, ranges) in [("browser", BROWSER), ("desktop", DESKTOP)] {
            let file = folder.join(format!("{host}-{face}.glyphs"));
            std::fs::write(file, glyph_table(&font, ranges))?;
        }
    }
    Ok(())
}

fn glyph_table(font: &FontRef, ranges: &[RangeInclusive<char>]) -> Vec<u8> {
    let mut characters: Vec<char> = ranges.iter().cloned().flatten().collect();
    characters.extend(SIGNS.chars());
    characters.sort_unstable();
    characters.dedup();

    let mut glyphs = vec![('\0', MISSING)];
    for character in characters {
        let glyph = font.glyph_id(character);
        if glyph != MISSING {
            glyphs.push((character, glyph));
        }
    }

    let mut table = Vec::new();
    let mut outlines = Vec::new();
    let units_per_em = font.units_per_em().expect("DejaVu has an em");
    table.extend((units_per_em as u16).to_le_bytes());
    table.extend((font.height_unscaled() as u16).to_le_bytes());
    table.extend((glyphs.len() as u16).to_le_bytes());
    for (character, glyph) in glyphs {
        let code = u16::try_from(character).expect("we keep no character above U+FFFF");
        table.extend(code.to_le_bytes());
        table.extend((font.h_advance_unscaled(glyph) as u16).to_le_bytes());
        table.extend((outlines.len() as u32).to_le_bytes());
        if let Some(outline) = font.outline(glyph) {
            add_outline(&mut outlines, &outline);
        }
    }
    table.extend(outlines);
    table
}

fn add_outline(bytes: &mut Vec<u8>, outline: &Outline) {
    let mut pen = Pen {
        bytes,
        position: Point::default(),
    };
    pen.step(b'B', &[outline.bounds.min, outline.bounds.max]);
    for curve in &outline.curves {
        match *curve {
            OutlineCurve::Line(start, end) => {
                pen.move_to(start);
                pen.step(b'L', &[end]);
            }
            OutlineCurve::Quad(start, control, end) => {
                pen.move_to(start);
                pen.step(b'Q', &[control, end]);
            }
            OutlineCurve::Cubic(..) => unreachable!("TrueType has no cubic curves"),
        }
    }
}

struct Pen<'a> {
    bytes: &'a mut Vec<u8>,
    position: Point,
}

impl Pen<'_> {
    fn move_to(&mut self, point: Point) {
        if point != self.position {
            self.step(b'M', &[point]);
        }
    }

    fn step(&mut self, letter: u8, points: &[Point]) {
        self.bytes.push(letter);
        for &point in points {
            let distance = point - self.position;
            for units in [distance.x, distance.y] {
                self.bytes.extend(((units * 2.0) as i16).to_le_bytes());
            }
            self.position = point;
        }
    }
}
