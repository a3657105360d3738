//! The keyboard as the operating system reads it: shifts, alpha, ON's chords and OFF.

use serde::{Deserialize, Serialize};

use super::lcd::Annunciators;
use crate::parts::{Input, Key};

pub mod keys {
    use crate::parts::Key;

    pub const MENU: [Key; 6] = [Key("A"), Key("B"), Key("C"), Key("D"), Key("E"), Key("F")];
    pub const UP: Key = Key("UP");
    pub const DOWN: Key = Key("DOWN");
    pub const RIGHT: Key = Key("RIGHT");
    pub const ENTER: Key = Key("ENTER");
    pub const ON: Key = Key("ON");
    pub const PLUS: Key = Key("PLUS");
    pub const MINUS: Key = Key("MINUS");
    pub const ALPHA: Key = Key("ALPHA");
    pub const LEFT_SHIFT: Key = Key("LSHIFT");
    pub const RIGHT_SHIFT: Key = Key("RSHIFT");
}

/// What a program sees of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Plain(Key),
    /// Any key after a shift or α.
    Shifted,
    /// ON, pressed and released alone.
    Attention,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Press(Press),
    Darker,
    Lighter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OnKey {
    #[default]
    Up,
    /// Down, and will mean ATTN when it comes up.
    Alone,
    /// Down, and has done its work.
    Spent,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Keyboard {
    on: OnKey,
    pub annunciators: Annunciators,
    pub off: bool,
}

impl Keyboard {
    pub fn read(&mut self, input: Input) -> Option<Meaning> {
        match input {
            Input::Down(keys::ON) => {
                let switches = self.off || self.annunciators.contains(Annunciators::RIGHT_SHIFT);
                self.off ^= switches;
                self.on = if switches { OnKey::Spent } else { OnKey::Alone };
                self.annunciators = Annunciators::empty();
                None
            }
            Input::Up(keys::ON) => {
                (std::mem::take(&mut self.on) == OnKey::Alone).then_some(Meaning::Press(Press::Attention))
            }
            Input::Down(_) if self.off => None,
            Input::Down(key) if self.on != OnKey::Up => self.chord(key),
            Input::Down(key) => self.press(key).map(Meaning::Press),
            _ => None,
        }
    }

    fn chord(&mut self, key: Key) -> Option<Meaning> {
        self.on = OnKey::Spent;
        match key {
            keys::PLUS => Some(Meaning::Darker),
            keys::MINUS => Some(Meaning::Lighter),
            _ => None,
        }
    }

    fn press(&mut self, key: Key) -> Option<Press> {
        let (lamp, cancels) = match key {
            keys::LEFT_SHIFT => (Annunciators::LEFT_SHIFT, Annunciators::RIGHT_SHIFT),
            keys::RIGHT_SHIFT => (Annunciators::RIGHT_SHIFT, Annunciators::LEFT_SHIFT),
            keys::ALPHA => (Annunciators::ALPHA, Annunciators::empty()),
            _ if std::mem::take(&mut self.annunciators).is_empty() => return Some(Press::Plain(key)),
            _ => return Some(Press::Shifted),
        };
        self.annunciators = (self.annunciators ^ lamp) - cancels;
        None
    }
}
