//! Graffiti: from a stroke in the writing area to a key.
//!
//! ```text
//! stroke ─► tap? ─► abc, 123, or the punctuation prefix
//!    └────► recogniser ─► symbol ─► a shift, a prefix, or a key
//!               ▲
//!            strokes ─► help screen
//! ```
//!
//! Not modelled: accents, extended characters, ShortCuts, and the strokes for a tab and for moving
//! between fields.

pub mod help;
mod path;
mod recogniser;
mod strokes;
#[cfg(test)]
mod tests;

use self::path::Path;
use self::strokes::{StrokeSet, Symbol};
use super::key::Key;
use super::keyboard::KeyboardPage;
use super::pen;
use super::shift::{Prefix, Shift};
use super::silk_screen::{ABC, DIGITS_123, NOTCHES_X};
use crate::common::Point;

/// A stroke that gets longer than this loses every other point.
pub const MOST_POINTS: usize = 512;
/// A pen that stays within a box of this size has only tapped.
const LARGEST_TAP: f64 = 4.0;
/// A stroke that is dragged up the screen to above this row asks for help.
const HELP_ROW: i32 = 40;

const UNREADABLE: &str = "That stroke was not recognised. The Graffiti help shows those that work.";
const NO_SUCH_MARK: &str =
    "That mark was not recognised, or its stroke is not modelled. Tap abc for the keyboard.";
const NO_EXTENDED: &str = "Extended characters are not modelled.";
const NO_SUCH_COMMAND: &str = "Only the commands X, C, P, K and G are modelled.";
const NO_SHORTCUTS: &str = "ShortCuts are not modelled.";

/// What a finished stroke asks of the system.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Writing {
    Key(Key),
    Keyboard(KeyboardPage),
    /// It does nothing, for this reason.
    Refused(&'static str),
}

#[derive(Clone, Debug, Default)]
pub struct Graffiti {
    /// Where the pen has been since it came down in the writing area. Empty at any other time.
    pub stroke: Vec<Point>,
    pub shift: Shift,
    pub prefix: Option<Prefix>,
}

impl Graffiti {
    pub fn is_writing(&self) -> bool {
        !self.stroke.is_empty()
    }

    pub fn move_pen(&mut self, to: Point) {
        if self.stroke.len() >= MOST_POINTS {
            self.stroke = self.stroke.iter().copied().step_by(2).collect();
        }
        self.stroke.push(to);
    }

    /// Ends the stroke. Returns nothing if it has only changed the shift or the prefix, or was
    /// cancelled.
    pub fn lift_pen(&mut self) -> Option<Writing> {
        let stroke = std::mem::take(&mut self.stroke);
        let path = Path::through(&stroke)?;
        let end = *stroke.last()?;
        let (middle, size) = path.bounds();
        if pen::is_cancelled(end) {
            None
        } else if end.y < HELP_ROW {
            Some(Writing::Key(Key::Graffiti))
        } else if size.x.max(size.y) <= LARGEST_TAP {
            self.tap(end)
        } else if middle.x < NOTCHES_X.into() {
            self.read(&path, StrokeSet::Letters)
        } else {
            self.read(&path, StrokeSet::Digits)
        }
    }

    fn tap(&mut self, at: Point) -> Option<Writing> {
        if ABC.contains(at) {
            Some(Writing::Keyboard(KeyboardPage::Letters))
        } else if DIGITS_123.contains(at) {
            Some(Writing::Keyboard(KeyboardPage::Digits))
        } else if self.prefix == Some(Prefix::Punctuation) {
            Some(Writing::Key(Key::Dot))
        } else {
            self.prefix = Some(Prefix::Punctuation);
            None
        }
    }

    fn read(&mut self, path: &Path, side: StrokeSet) -> Option<Writing> {
        let symbol = recogniser::recognise(path, &[side, StrokeSet::Editing]);
        match (self.prefix.take(), symbol) {
            (None, Some(symbol)) => self.apply_symbol(symbol),
            (None, None) => Some(Writing::Refused(UNREADABLE)),
            // A backspace takes back the prefix.
            (Some(_), Some(Symbol::Backspace)) => None,
            (Some(Prefix::Punctuation), _) => {
                match recogniser::recognise(path, &[StrokeSet::Punctuation]) {
                    Some(mark) => self.apply_symbol(mark),
                    None => Some(Writing::Refused(NO_SUCH_MARK)),
                }
            }
            // The second half of an X, drawn down or up.
            (Some(Prefix::Extended), Some(Symbol::Return | Symbol::Prefix(Prefix::Command))) => {
                Some(Writing::Key(Key::X))
            }
            (Some(Prefix::Extended), _) => Some(Writing::Refused(NO_EXTENDED)),
            // A command waits through the first half of an X, and takes the second for the whole.
            (Some(Prefix::Command), Some(Symbol::Prefix(Prefix::Extended))) => {
                self.prefix = Some(Prefix::Command);
                None
            }
            (Some(Prefix::Command), _) => Some(command(symbol)),
        }
    }

    fn apply_symbol(&mut self, symbol: Symbol) -> Option<Writing> {
        match symbol {
            Symbol::Character(character) => Key::typing(character).map(Writing::Key),
            Symbol::Return => Some(Writing::Key(Key::Enter)),
            // A backspace takes back a waiting shift, and not the character before it.
            Symbol::Backspace if self.shift == Shift::Once => {
                self.shift = Shift::Off;
                None
            }
            Symbol::Backspace => Some(Writing::Key(Key::Backspace)),
            Symbol::Left => Some(Writing::Key(Key::Left)),
            Symbol::Right => Some(Writing::Key(Key::Right)),
            Symbol::ShortCut => Some(Writing::Refused(NO_SHORTCUTS)),
            Symbol::Prefix(prefix) => {
                self.prefix = Some(prefix);
                None
            }
            Symbol::Shift => {
                self.shift = self.shift.after_shift_stroke();
                None
            }
        }
    }
}

/// What a letter does after the command stroke. These are the items of Palm OS's Edit menu.
fn command(letter: Option<Symbol>) -> Writing {
    match letter {
        Some(Symbol::Character('X') | Symbol::Return) => Writing::Key(Key::Cut),
        Some(Symbol::Character('C')) => Writing::Key(Key::Copy),
        Some(Symbol::Character('P')) => Writing::Key(Key::Paste),
        Some(Symbol::Character('K')) => Writing::Keyboard(KeyboardPage::Letters),
        Some(Symbol::Character('G')) => Writing::Key(Key::Graffiti),
        _ => Writing::Refused(NO_SUCH_COMMAND),
    }
}
