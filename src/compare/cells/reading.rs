//! What one cell holds, and which of its two colours is the paper.
//!
//! A cell's pixels do not say which colour is the ink, and neither does their number: a bold M has
//! more ink than paper. Our own cells are settled by finding their glyph. One of theirs is taken to
//! have the same paper as ours, unless its shape or its outline says otherwise.

use std::collections::BTreeSet;

use super::alphabet::Alphabet;
use super::grid::Cell;
use super::shape::Shape;
use crate::common::Frame;

/// A character in another font has no more than one in so many pixels in common with its reverse.
const CHARACTER_TOLERANCE: u32 = 4;
/// The same for a part of a picture, in which text can also have moved.
const PICTURE_TOLERANCE: u32 = 8;

pub enum Contents {
    /// All in this colour.
    Blank(u8),
    Inked(Inked),
    /// Three colours or more, as with a sprite.
    Multicoloured(BTreeSet<u8>),
}

/// A cell of two colours.
#[derive(Clone, Copy)]
pub struct Inked {
    paper: u8,
    ink: u8,
    pub shape: Shape,
    /// The character of ours that has exactly this shape.
    pub character: Option<char>,
}

impl Contents {
    pub fn read(frame: &Frame, cell: Cell, alphabet: &Alphabet) -> Self {
        let colours: BTreeSet<u8> = cell.area.points().map(|at| frame.get(at)).collect();
        match Vec::from_iter(colours.iter().copied())[..] {
            [colour] => Self::Blank(colour),
            [paper, ink] => {
                let shape = cell.shape(frame, ink);
                let readings = [
                    Inked::new(paper, ink, shape, alphabet),
                    Inked::new(ink, paper, cell.shape(frame, paper), alphabet),
                ];
                Self::Inked(likelier(readings))
            }
            _ => Self::Multicoloured(colours),
        }
    }

    /// Reads their cell with the help of ours.
    pub fn read_beside(ours: &Self, frame: &Frame, cell: Cell, alphabet: &Alphabet) -> Self {
        match (ours, Self::read(frame, cell, alphabet)) {
            (Self::Inked(ours), Self::Inked(theirs)) => {
                let shape = cell.shape(frame, theirs.paper);
                let reversed = Inked::new(theirs.ink, theirs.paper, shape, alphabet);
                Self::Inked(likelier_beside(ours, [theirs, reversed], alphabet))
            }
            (_, theirs) => theirs,
        }
    }

    pub fn character(&self, read: impl Fn(&Inked) -> Option<char>) -> Option<char> {
        match self {
            Self::Blank(_) => Some(' '),
            Self::Inked(inked) => read(inked),
            Self::Multicoloured(_) => None,
        }
    }
}

impl Inked {
    fn new(paper: u8, ink: u8, shape: Shape, alphabet: &Alphabet) -> Self {
        Self {
            paper,
            ink,
            shape,
            character: alphabet.character(shape),
        }
    }

    /// The paper, and then the ink.
    pub fn colours(&self) -> [u8; 2] {
        [self.paper, self.ink]
    }

    /// The same character in reverse video.
    pub fn reversed(&self) -> Self {
        Self {
            paper: self.ink,
            ink: self.paper,
            ..*self
        }
    }
}

/// How many cells are exactly one of our characters.
pub fn count_legible(frame: &Frame, cells: &[Cell], alphabet: &Alphabet) -> usize {
    let is_legible = |cell: &&Cell| match Contents::read(frame, **cell, alphabet) {
        Contents::Inked(inked) => inked.character.is_some(),
        _ => false,
    };
    cells.iter().filter(is_legible).count()
}

/// Chooses between the two ways to read a cell, on its own.
fn likelier([first, second]: [Inked; 2]) -> Inked {
    let merit = |inked: &Inked| {
        let is_mostly_paper = 2 * inked.shape.ink_count() < inked.shape.area();
        let is_known = inked.character.is_some();
        (is_known, inked.shape.has_paper_outline(), is_mostly_paper)
    };
    if merit(&second) > merit(&first) {
        second
    } else {
        first
    }
}

/// Chooses between the two ways to read their cell, by the best evidence that there is. `readings`
/// has first the one that is likelier on its own.
fn likelier_beside(ours: &Inked, readings: [Inked; 2], alphabet: &Alphabet) -> Inked {
    let find = |fits: &dyn Fn(&Inked) -> bool| readings.into_iter().find(fits);
    let in_our_colours = find(&|theirs| theirs.paper == ours.paper || theirs.ink == ours.ink);
    let without_evidence = in_our_colours.unwrap_or(readings[0]);
    if ours.shape.is_shading() {
        return without_evidence;
    }

    let tolerance = match ours.character {
        Some(_) => ours.shape.area() / CHARACTER_TOLERANCE,
        None => ours.shape.area() / PICTURE_TOLERANCE,
    };
    let like_ours = find(&|theirs| theirs.shape.different_pixels(ours.shape) <= tolerance);
    let our_paper_is_sure = ours.character.is_some() || ours.shape.has_paper_outline();
    let as_text = find(&|theirs| alphabet.has_as_text(theirs.shape))
        .or_else(|| find(&|theirs| theirs.shape.has_paper_outline()))
        .filter(|_| our_paper_is_sure);
    like_ours.or(as_text).unwrap_or(without_evidence)
}
