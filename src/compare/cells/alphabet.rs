//! Our own glyphs for one machine, as shapes to look up.

use std::collections::BTreeMap;

use super::shape::Shape;
use crate::common::{CharacterSet, Point, Rect};

pub struct Alphabet {
    /// Where two characters have one shape, the first is kept. The space is left out.
    characters: BTreeMap<Shape, char>,
    /// The parts of the display that may have cells of another size, with that size.
    pub special_areas: Vec<(Rect, Point)>,
}

impl Alphabet {
    pub fn new(sets: &[CharacterSet]) -> Self {
        let mut characters = BTreeMap::new();
        let mut special_areas = Vec::new();
        for set in sets {
            for (character, glyph) in &set.glyphs {
                let shape = Shape::from_fn(set.cell, |at| glyph.get(at) != 0);
                if shape.ink_count() > 0 {
                    characters.entry(shape).or_insert(*character);
                }
            }
            if let Some(area) = set.area {
                special_areas.push((area, set.cell));
            }
        }
        Self {
            characters,
            special_areas,
        }
    }

    /// The character that has exactly this shape.
    pub fn character(&self, shape: Shape) -> Option<char> {
        self.characters.get(&shape).copied()
    }

    /// Whether the shape is exactly one of our letters, digits or signs.
    pub fn has_as_text(&self, shape: Shape) -> bool {
        self.character(shape).is_some_and(is_text)
    }

    /// Each character of the shape's size with its distance, the nearest first.
    pub fn by_distance(&self, shape: Shape) -> Vec<(u32, char)> {
        let mut distances = Vec::new();
        for (&glyph, &character) in &self.characters {
            if glyph.size() == shape.size() {
                distances.push((shape.distance(glyph), character));
            }
        }
        distances.sort_unstable();
        distances
    }
}

/// Text is drawn differently in each font. Graphics are much the same in all, and several of them
/// can have one shape.
pub fn is_text(character: char) -> bool {
    character.is_alphanumeric() || character.is_ascii_punctuation()
}
