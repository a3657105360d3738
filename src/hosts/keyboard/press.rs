//! What every window system must find out about a key press.

use bitflags::bitflags;

use crate::common::Named;
use crate::frontend::KeyCode;

/// A key going down, or repeating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    /// The physical key. It is missing if no release will be reported.
    pub code: Option<KeyCode>,
    /// What the user's layout makes of the key. Shift and AltGr count, but Ctrl and Alt do not.
    pub symbol: Option<Symbol>,
    /// The digit or small Latin letter that is printed on the key, whatever it types: 1 on the
    /// French `&`, and q on the Russian `й`.
    pub marked: Option<char>,
    pub modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    /// A key with a name goes by that, so the numeric pad's 7 is not the top row's.
    Named(Named),
    Character(char),
    /// A key that other programs would combine with the next letter, and its accent.
    Dead(char),
}

bitflags! {
    /// What is held down during a press, even if it went down before the window had the focus.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Modifiers: u8 {
        const SHIFT = 1 << 0;
        const CTRL = 1 << 1;
        const ALT = 1 << 2;
        /// Like Shift, it chooses a character. It comes without `CTRL` and `ALT`.
        const ALT_GR = 1 << 3;
    }
}
