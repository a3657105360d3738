//! Compares two displays by their character cells, so that another font is no difference.
//!
//! One picture is in our glyphs, which can be read exactly. The other is usually in the maker's,
//! which we do not have. A cell counts as different only on evidence that no font could explain:
//!
//! 1. **Its colours** are others. That includes a blank against a character.
//! 2. **It is reversed**: the same two colours have changed places (`reading`).
//! 3. **It is another character** (`their_font`). That is known if the two prove to have one font,
//!    if it is far closer to another of our glyphs, or if it breaks the rule that a font has one
//!    shape for each character.
//!
//! A cell that passes all three, and whose character cannot be confirmed, is *unreadable*. It
//! counts as the same, and is listed for the user to check.
//!
//! `grid` divides the display into cells, `shape` measures how alike two glyphs are, and `alphabet`
//! looks a shape up among ours.

mod alphabet;
mod grid;
mod reading;
mod shape;
#[cfg(test)]
mod tests;
mod their_font;

use self::alphabet::Alphabet;
use self::grid::Cell;
use self::reading::{Contents, Inked};
use self::their_font::TheirFont;
use super::difference::{Comparison, differ};
use crate::common::{CharacterSet, Frame, Raster};

pub struct CellComparison {
    /// A border that differs counts as one more cell.
    pub comparison: Comparison,
    pub border_differs: bool,
    /// In reading order.
    pub differences: Vec<CellDifference>,
    /// The cells that have other pixels, and could be neither confirmed nor told apart.
    pub unreadable: Vec<UnreadableCell>,
}

#[derive(Debug, PartialEq)]
pub struct UnreadableCell {
    pub row: usize,
    pub column: usize,
    /// What the picture in our glyphs has there, if that is a character.
    pub character: Option<char>,
}

#[derive(Debug, PartialEq)]
pub struct CellDifference {
    /// Both are counted from 0. A row of double height counts as two.
    pub row: usize,
    pub column: usize,
    /// Ours and theirs, where they can be read.
    pub characters: [Option<char>; 2],
    /// One or more.
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Character,
    Reversed,
    Colour,
}

/// What two displays have in one cell.
struct CellPair {
    cell: Cell,
    has_same_pixels: bool,
    ours: Contents,
    theirs: Contents,
}

/// Compares two frames of the same raster. Those that were read approximately have wrong pixels,
/// so one shape can have many versions.
pub fn compare(
    frames: [&Frame; 2],
    raster: &Raster,
    character_sets: &[CharacterSet],
    is_approximate: bool,
) -> CellComparison {
    let alphabet = Alphabet::new(character_sets);
    let cells = grid::character_cells(frames, raster, &alphabet);

    // Whichever picture is in our glyphs serves to read the other.
    let [first, second] = frames;
    let legible = |frame| reading::count_legible(frame, &cells, &alphabet);
    let is_swapped = legible(second) > legible(first);
    let [ours, theirs] = if is_swapped { [second, first] } else { frames };

    let read = |&cell| CellPair::read([ours, theirs], cell, &alphabet);
    let pairs: Vec<CellPair> = cells.iter().map(read).collect();
    let inked: Vec<_> = pairs.iter().filter_map(CellPair::both_inked).collect();
    let font = TheirFont::learn(&inked, &alphabet, is_approximate);
    let inks = inks_of(&pairs);

    let mut comparison = Comparison::of_border(ours, theirs, raster.active);
    let border_differs = comparison.different > 0;
    let mut differences = Vec::new();
    let mut unreadable = Vec::new();
    for pair in &pairs {
        comparison.total += 1;
        if pair.has_same_pixels {
            continue;
        }
        let mut judged = pair.judge(&font, &inks);
        if judged.changes.is_empty() {
            let [our_character, their_character] = judged.characters;
            if our_character.is_none() || our_character != their_character {
                unreadable.push(UnreadableCell {
                    row: judged.row,
                    column: judged.column,
                    character: our_character,
                });
            }
            continue;
        }
        if is_swapped {
            judged.characters.reverse();
        }
        comparison.add_different_cell(pair.cell.area);
        differences.push(judged);
    }
    CellComparison {
        comparison,
        border_differs,
        differences,
        unreadable,
    }
}

/// The paper and ink of each kind of cell in which we have a character.
fn inks_of(pairs: &[CellPair]) -> Vec<[u8; 2]> {
    let mut inks = Vec::new();
    for pair in pairs {
        if let Contents::Inked(inked) = &pair.ours
            && !inks.contains(&inked.colours())
        {
            inks.push(inked.colours());
        }
    }
    inks
}

impl CellPair {
    fn read([ours, theirs]: [&Frame; 2], cell: Cell, alphabet: &Alphabet) -> Self {
        let mut pixels = cell.area.points();
        let our_contents = Contents::read(ours, cell, alphabet);
        Self {
            cell,
            has_same_pixels: !pixels.any(|at| differ(ours.get(at), theirs.get(at))),
            theirs: Contents::read_beside(&our_contents, theirs, cell, alphabet),
            ours: our_contents,
        }
    }

    fn both_inked(&self) -> Option<[&Inked; 2]> {
        match (&self.ours, &self.theirs) {
            (Contents::Inked(ours), Contents::Inked(theirs)) => Some([ours, theirs]),
            _ => None,
        }
    }

    /// There are no changes in the result if nothing is sure to differ.
    fn judge(&self, font: &TheirFont, inks: &[[u8; 2]]) -> CellDifference {
        let mut characters = [
            self.ours.character(|inked| inked.character),
            self.theirs.character(|inked| font.read(inked.shape)),
        ];
        let mut changes = Vec::new();
        match (&self.ours, &self.theirs) {
            (Contents::Inked(ours), Contents::Inked(theirs)) => {
                let theirs = font.settle_polarity(ours, theirs);
                characters[1] = font.read_beside(ours, theirs.shape);
                if font.is_another_character(ours, theirs.shape) {
                    changes.push(Change::Character);
                }
                if theirs.colours() == ours.reversed().colours() {
                    changes.push(Change::Reversed);
                } else if theirs.colours() != ours.colours() {
                    changes.push(Change::Colour);
                }
            }
            // A reversed space, such as a cursor, is all ink.
            (&Contents::Blank(ours), &Contents::Blank(theirs)) => {
                if inks.contains(&[ours, theirs]) || inks.contains(&[theirs, ours]) {
                    changes.push(Change::Reversed);
                } else if ours != theirs {
                    changes.push(Change::Colour);
                }
            }
            (Contents::Blank(_), Contents::Inked(_)) | (Contents::Inked(_), Contents::Blank(_)) => {
                changes.push(Change::Character);
            }
            (Contents::Multicoloured(ours), Contents::Multicoloured(theirs)) if ours == theirs => {}
            _ => changes.push(Change::Colour),
        }
        CellDifference {
            row: self.cell.row,
            column: self.cell.column,
            characters,
            changes,
        }
    }
}
