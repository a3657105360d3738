//! How text looks, and how much space it takes.

use super::face::Face;
use crate::common::Rgb;
use crate::devices::case::Align;

/// From one line to the next, in ems.
const LINE_SPACING: f32 = 1.4;
/// Text is never shrunk to less than this fraction of its size to make it fit.
const SMALLEST_FIT: f32 = 0.1;
/// A line may end after one of these. The slash is for paths, and the dash for lists of colours.
const BREAK_AFTER: [char; 3] = [' ', '/', '–'];

#[derive(Clone, Copy)]
pub struct Style {
    pub face: Face,
    /// The length of an em, in the drawing's units.
    pub size: f32,
    pub colour: Rgb,
    pub align: Align,
}

impl Style {
    /// A style that is aligned to the left.
    pub const fn new(face: Face, size: f32, colour: Rgb) -> Self {
        Self {
            face,
            size,
            colour,
            align: Align::Left,
        }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The same style, made smaller if the text would be wider than `max_width`.
    pub fn fitting(self, text: &str, max_width: f32) -> Self {
        let factor = (max_width / self.width(text)).clamp(SMALLEST_FIT, 1.0);
        Self {
            size: self.size * factor,
            ..self
        }
    }

    pub fn width(self, text: &str) -> f32 {
        let ems: f32 = text.chars().map(|character| self.ems(character)).sum();
        ems * self.size
    }

    /// The text, with an ellipsis for its middle if it would be wider than `max_width`. The ends
    /// are what tell one file's name from another's.
    pub fn elided(self, text: &str, max_width: f32) -> String {
        if self.width(text) <= max_width {
            return text.to_owned();
        }
        let room = (max_width - self.width("…")) / 2.0;
        let head = self.count_within(text.chars(), room);
        let tail = self.count_within(text.chars().rev(), room);
        let characters: Vec<char> = text.chars().collect();
        let start = String::from_iter(&characters[..head]);
        let end = String::from_iter(&characters[characters.len() - tail..]);
        format!("{start}…{end}")
    }

    /// How many of the characters fit into a width.
    fn count_within(self, characters: impl Iterator<Item = char>, max_width: f32) -> usize {
        let mut width = 0.0;
        let fits = |&character: &char| {
            width += self.ems(character) * self.size;
            width <= max_width
        };
        characters.take_while(fits).count()
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_SPACING
    }

    /// Breaks text into lines of at most `max_width`. A word that is too long for a line is broken
    /// where it must be.
    pub fn wrap(self, text: &str, max_width: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut rest = paragraph;
            while !rest.is_empty() {
                let (line, after) = rest.split_at(self.first_line_end(rest, max_width));
                lines.push(line.trim_end());
                rest = after;
            }
        }
        lines
    }

    /// The byte offset at which the text's second line starts.
    fn first_line_end(self, text: &str, max_width: f32) -> usize {
        let Some(overflow) = self.first_overflow(text, max_width) else {
            return text.len();
        };
        match text[..overflow].rmatch_indices(BREAK_AFTER).next() {
            Some((start, separator)) => start + separator.len(),
            None => overflow,
        }
    }

    /// The byte offset of the first character that does not fit on the line.
    fn first_overflow(self, text: &str, max_width: f32) -> Option<usize> {
        let mut width = 0.0;
        for (offset, character) in text.char_indices() {
            width += self.ems(character) * self.size;
            // Every line takes at least one character, or wrapping would never end. Spaces may hang
            // past the edge.
            let always_fits = offset == 0 || character == ' ';
            if width > max_width && !always_fits {
                return Some(offset);
            }
        }
        None
    }

    /// A character's width in ems.
    fn ems(self, character: char) -> f32 {
        self.face.advance(self.face.glyph_id(character))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style = Style::new(Face::Regular, 10.0, Rgb::BLACK);
    const MESSAGE: &str = "Saved as /a/long/path/withanunbreakablylongnameinit.png today";

    #[test]
    fn elided_text_fits_and_keeps_both_ends() {
        let elided = STYLE.elided(MESSAGE, 80.0);
        assert!(STYLE.width(&elided) <= 80.0, "{elided}");
        assert!(elided.starts_with("Saved") && elided.ends_with("today"));
    }

    #[test]
    fn no_wrapped_line_is_too_wide() {
        for line in STYLE.wrap(MESSAGE, 80.0) {
            assert!(STYLE.width(line) <= 80.0, "{line}");
        }
    }

    #[test]
    fn wrapping_keeps_every_letter() {
        let wrapped = STYLE.wrap(MESSAGE, 80.0).concat();
        assert_eq!(wrapped.replace(' ', ""), MESSAGE.replace(' ', ""));
    }

    #[test]
    fn words_that_are_joined_by_dashes_part_after_one() {
        let width = STYLE.width("orange–orange") + 0.5;
        assert_eq!(
            STYLE.wrap("orange–orange, so", width),
            ["orange–", "orange, so"]
        );
    }

    #[test]
    fn a_line_with_no_width_still_takes_one_character() {
        assert_eq!(STYLE.wrap("ab", 0.0), ["a", "b"]);
    }
}
