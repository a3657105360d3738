//! The keyboard: from keys to strokes. SHFT is pressed before a key, not held with it.

use serde::{Deserialize, Serialize};

use super::PC1211;
use crate::parts::{Input, Key};

pub mod keys {
    use crate::parts::Key;

    pub const ENTER: Key = Key("ENTER");
    pub const SHIFT: Key = Key("SHIFT");
    pub const MODE: Key = Key("MODE");
    pub const CL: Key = Key("CL");
    pub const EXP: Key = Key("EXP");
    pub const SQRT: Key = Key("SQRT");
    pub const ON: Key = Key("ON");
    pub const OFF: Key = Key("OFF");
    pub const UP: Key = Key("UP");
    pub const DOWN: Key = Key("DOWN");
    pub const LEFT: Key = Key("LEFT");
    pub const RIGHT: Key = Key("RIGHT");
}

/// The lower two rows of letters.
const RESERVABLE: &str = "ASDFGHJKL=ZXCVBNM ";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    Character(char),
    /// SHFT and a reservable key.
    Reserved(char),
    Enter,
    Mode,
    Clear,
    On,
    Off,
    Up,
    Down,
    Left,
    Right,
    Delete,
    Insert,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Keyboard {
    pub shifted: bool,
    /// Holding ↑ shows the line at which a program stopped.
    pub up_is_held: bool,
}

impl Keyboard {
    pub fn read(&mut self, input: Input) -> Option<Stroke> {
        match input {
            Input::Down(keys::SHIFT) => self.shifted = !self.shifted,
            Input::Down(key) => {
                let stroke = stroke(key, std::mem::take(&mut self.shifted));
                self.up_is_held = stroke == Some(Stroke::Up);
                return stroke;
            }
            Input::Up(keys::UP) => self.up_is_held = false,
            _ => {}
        }
        None
    }
}

fn stroke(key: Key, shifted: bool) -> Option<Stroke> {
    let [plain, upper] = PC1211.case.characters(key);
    Some(match (key, upper) {
        (_, Some(character)) if shifted => Stroke::Character(character),
        (keys::LEFT, _) if shifted => Stroke::Delete,
        (keys::RIGHT, _) if shifted => Stroke::Insert,
        (keys::ENTER, _) => Stroke::Enter,
        (keys::MODE, _) => Stroke::Mode,
        (keys::CL, _) => Stroke::Clear,
        (keys::ON, _) => Stroke::On,
        (keys::OFF, _) => Stroke::Off,
        (keys::UP, _) => Stroke::Up,
        (keys::DOWN, _) => Stroke::Down,
        (keys::LEFT, _) => Stroke::Left,
        (keys::RIGHT, _) => Stroke::Right,
        _ if shifted && RESERVABLE.contains(plain?) => Stroke::Reserved(plain?),
        _ => Stroke::Character(plain?),
    })
}
