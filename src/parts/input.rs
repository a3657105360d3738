//! What can be done to a device.

use std::fmt;

use super::Point;

/// One of a device's keys, by its name in the case's key table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub &'static str);

impl Key {
    /// The letter or digit that is the key's whole name.
    pub fn character(self) -> Option<char> {
        match self.0.as_bytes() {
            &[only] => Some(char::from(only)),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// The only way into a game, from the window and from a script alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Down(Key),
    Up(Key),
    /// The pen comes down on a screen pixel, or moves to it.
    Pen(Point),
    PenUp,
}
