//! The buttons, the silk-screen icons, and the Graffiti strokes.

use strum::{Display, EnumString, IntoStaticStr};

use super::spec::PALM_IIIXE;
use crate::common::KeyName;

/// A key, which displays as its name in the case. Each Graffiti stroke counts as a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "UPPERCASE")]
pub enum Key {
    // The buttons.
    Power,
    Date,
    Address,
    Todo,
    Memo,
    Up,
    Down,

    // The icons that are printed under the LCD.
    Home,
    Menu,
    Calc,
    Find,

    // Graffiti.
    /// The long stroke up the screen, which opens the help.
    Graffiti,
    /// Makes the next letter a capital. Unlike the stroke, it never locks.
    Shift,

    // What the PC has for editing a memo.
    Delete,
    LineStart,
    LineEnd,
    PageUp,
    PageDown,
    /// A row's worth of the mouse's wheel, or of a dragged thumb.
    ScrollUp,
    ScrollDown,
    Cut,
    Copy,
    Paste,
    Tab,
    /// Any character that is not ASCII.
    Accent,

    // The other strokes.
    Left,
    Right,
    Enter,
    Backspace,
    Space,
    #[strum(serialize = ".")]
    Dot,
    #[strum(serialize = "-")]
    Hyphen,
    #[strum(serialize = "'")]
    Apostrophe,
    #[strum(serialize = "0")]
    Digit0,
    #[strum(serialize = "1")]
    Digit1,
    #[strum(serialize = "2")]
    Digit2,
    #[strum(serialize = "3")]
    Digit3,
    #[strum(serialize = "4")]
    Digit4,
    #[strum(serialize = "5")]
    Digit5,
    #[strum(serialize = "6")]
    Digit6,
    #[strum(serialize = "7")]
    Digit7,
    #[strum(serialize = "8")]
    Digit8,
    #[strum(serialize = "9")]
    Digit9,
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
    J,
    K,
    L,
    M,
    N,
    O,
    P,
    Q,
    R,
    S,
    T,
    U,
    V,
    W,
    X,
    Y,
    Z,
    Comma,
    Exclamation,
    Question,
    Quote,
    Hash,
    Dollar,
    Percent,
    Ampersand,
    OpenParen,
    CloseParen,
    Asterisk,
    Plus,
    Slash,
    Colon,
    Semicolon,
    Less,
    Equals,
    Greater,
    At,
    OpenBracket,
    Backslash,
    CloseBracket,
    Caret,
    Underscore,
    Backtick,
    OpenBrace,
    Bar,
    CloseBrace,
    Tilde,
}

impl Key {
    pub fn from_name(name: KeyName) -> Option<Self> {
        name.0.parse().ok()
    }

    /// The key that writes a character, in either letter case.
    pub fn typing(character: char) -> Option<Self> {
        Self::from_name(*PALM_IIIXE.case.typing(character)?.first()?)
    }

    /// The character that the stroke writes. Letters are capitals.
    pub fn character(self) -> Option<char> {
        let [character, _] = PALM_IIIXE.case.characters(self.into());
        character
    }

    /// The same, but a letter is small unless it is shifted.
    pub(super) fn written(self, is_capital: bool) -> Option<char> {
        let character = self.character()?;
        Some(if is_capital {
            character
        } else {
            character.to_ascii_lowercase()
        })
    }

    /// Whether it is one of the four round buttons, which also switch the Palm on.
    pub(super) fn is_application_button(self) -> bool {
        matches!(self, Self::Date | Self::Address | Self::Todo | Self::Memo)
    }

    /// What to tell the user, if what it does is not modelled.
    pub(super) fn refusal(self) -> Option<&'static str> {
        match self {
            Self::Date => Some("Date Book is not modelled."),
            Self::Address => Some("Address is not modelled."),
            Self::Todo => Some("To Do List is not modelled."),
            Self::Find => Some("Find is not modelled."),
            Self::Tab => Some("Tabs are not modelled."),
            Self::Accent => Some("Accents and other characters outside ASCII are not modelled."),
            _ => None,
        }
    }
}

impl From<Key> for KeyName {
    fn from(key: Key) -> Self {
        Self(key.into())
    }
}
