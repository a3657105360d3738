//! The keys that a touch screen offers beside the machine, as data.

use crate::common::{Action, KeyName, Rgb};

/// The most that the widths of a row's keys may add up to, where nobody has arranged them.
const ROW_WIDTH: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keypad {
    /// From the top: five at most, or two beside a joystick. The last rows matter most, because
    /// only they are shown where there is little room.
    pub rows: Vec<Vec<PadKey>>,
    pub sticks: Vec<Stick>,
}

impl Keypad {
    pub fn new(rows: Vec<Vec<PadKey>>) -> Self {
        Self {
            rows,
            sticks: Vec::new(),
        }
    }
}

/// Fills one row after another. A key with words on it is as wide as two with a sign.
pub fn in_rows<A>(keys: Vec<PadKey<A>>) -> Vec<Vec<PadKey<A>>> {
    let mut rows: Vec<Vec<PadKey<A>>> = Vec::new();
    let mut filled = 0;
    for key in keys {
        let width = if key.has_words() { 2 } else { 1 };
        match rows.last_mut() {
            Some(row) if filled + width <= ROW_WIDTH => row.push(key),
            _ => {
                rows.push(vec![key]);
                filled = 0;
            }
        }
        filled += width;
    }
    rows
}

#[derive(Clone, Debug, PartialEq)]
pub struct PadKey<A = Action> {
    pub legend: String,
    /// What it is called, which is its legend unless that is only a sign.
    pub name: String,
    /// A key that can do nothing now keeps its place, so that the others do not move.
    pub action: Option<A>,
    pub look: KeyLook,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyLook {
    Plain,
    /// The key that ends a move or a line.
    Main,
    /// It stands for something that is switched on.
    Lit,
    /// A round piece of the game.
    Piece(Rgb),
    /// One of a joystick's switches.
    Switch(Switch),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    Up,
    Down,
    Left,
    Right,
    Fire,
}

impl<A> PadKey<A> {
    pub fn new(legend: &str, action: Option<A>) -> Self {
        Self {
            legend: legend.to_owned(),
            name: legend.to_owned(),
            action,
            look: KeyLook::Plain,
        }
    }

    pub fn named(mut self, name: &str) -> Self {
        name.clone_into(&mut self.name);
        self
    }

    pub fn with_look(self, look: KeyLook) -> Self {
        Self { look, ..self }
    }

    pub fn main(self) -> Self {
        self.with_look(KeyLook::Main)
    }

    pub fn only_if(mut self, can_act: bool) -> Self {
        if !can_act {
            self.action = None;
        }
        self
    }

    pub fn has_words(&self) -> bool {
        self.legend.chars().count() > 2
    }

    /// The same key, for another type of action.
    pub fn map<B>(self, convert: fn(A) -> B) -> PadKey<B> {
        PadKey {
            legend: self.legend,
            name: self.name,
            action: self.action.map(convert),
            look: self.look,
        }
    }
}

impl PadKey {
    /// The device's key stays down for as long as the finger does.
    pub fn hold(legend: &str, key: impl Into<KeyName>) -> Self {
        Self::new(legend, Some(Action::Hold(key.into())))
    }

    /// The same, after a press of a shift that counts for one key.
    pub fn shifted<K: Into<KeyName>>(legend: &str, shift: K, key: K) -> Self {
        let keys = [shift.into(), key.into()];
        Self::new(legend, Some(Action::HoldShifted(keys)))
    }

    /// A row of keys that are held, from their legends.
    pub fn row<K: Into<KeyName> + Copy>(keys: &[(&str, K)]) -> Vec<Self> {
        let keys = keys.iter();
        keys.map(|&(legend, key)| Self::hold(legend, key)).collect()
    }
}

/// A joystick with eight directions and a button.
#[derive(Clone, Debug, PartialEq)]
pub struct Stick {
    pub name: String,
    pub switches: Vec<PadKey>,
}

impl Stick {
    /// The keys are those of up, down, left, right and fire. `fire` is what the button says.
    pub fn new(number: u8, keys: [KeyName; 5], fire: &str) -> Self {
        let name = format!("Joystick {number}");
        let [up, down, left, right, button] = keys;
        let direction = |word: &str, key: KeyName, switch| {
            PadKey::hold("", key)
                .named(&format!("{name} {word}"))
                .with_look(KeyLook::Switch(switch))
        };
        let switches = vec![
            direction("up", up, Switch::Up),
            direction("down", down, Switch::Down),
            direction("left", left, Switch::Left),
            direction("right", right, Switch::Right),
            PadKey::hold(fire, button).with_look(KeyLook::Switch(Switch::Fire)),
        ];
        Self { name, switches }
    }
}
