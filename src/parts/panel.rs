//! What stands beside the device, as data: words, and the PC keys that matter now.

use super::{Key, PcKey, Point, Rect};

/// What a PC key or a click does to the device.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The key stays down for as long as the PC key or the mouse button does.
    Hold(Key),
    /// The keys are pressed and released in turn.
    Press(Vec<Key>),
    /// The pen comes down on this pixel, and follows the mouse until its button comes up.
    Pen(Point),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub pc: PcKey,
    pub action: Action,
}

impl Binding {
    pub fn press(pc: impl Into<PcKey>, keys: impl Into<Vec<Key>>) -> Self {
        Self { pc: pc.into(), action: Action::Press(keys.into()) }
    }
    pub fn hold(pc: impl Into<PcKey>, key: Key) -> Self {
        Self { pc: pc.into(), action: Action::Hold(key) }
    }
}

/// A line of key help: some PC keys, and what they do. They outrank the case's own key map.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub label: String,
    pub bindings: Vec<Binding>,
}

impl Control {
    pub fn new(label: impl Into<String>, bindings: impl IntoIterator<Item = Binding>) -> Self {
        Self { label: label.into(), bindings: bindings.into_iter().collect() }
    }

    /// One PC key that holds one key of the device.
    pub fn key(label: impl Into<String>, pc: impl Into<PcKey>, key: Key) -> Self {
        Self::new(label, [Binding::hold(pc, key)])
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    /// Where the game stands, in a few words.
    pub headline: String,
    /// What to do next, or why something happened.
    pub note: String,
    pub controls: Vec<Control>,
    /// More meanings of PC keys, too obvious to list.
    pub aliases: Vec<Binding>,
    /// Parts of the screen, in its own pixels, that can be clicked.
    pub hotspots: Vec<(Rect, Action)>,
    pub sheet: Option<Sheet>,
    /// Whether the device wants text, so that a sign on the PC's top row means that sign and not the digit over it.
    pub typing: bool,
    /// Whether the game is over, so that the coach has a review in place of a hint.
    pub has_ended: bool,
}

/// What the coach says. It is shown beside the device, and only when it is asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub headline: String,
    pub lines: Vec<String>,
    /// The first row is the header.
    pub table: Vec<Vec<String>>,
}

impl Advice {
    pub fn new(headline: impl Into<String>, lines: impl IntoIterator<Item = String>) -> Self {
        Self { headline: headline.into(), lines: lines.into_iter().collect(), table: Vec::new() }
    }

    pub fn none(reason: &str) -> Self {
        Self::new("No hint now", [reason.to_owned()])
    }
}

impl Panel {
    pub fn new(headline: impl Into<String>, note: impl Into<String>, controls: Vec<Control>) -> Self {
        Self { headline: headline.into(), note: note.into(), controls, ..Self::default() }
    }
}

/// A floor plan on squared paper.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub squares: Vec<Square>,
    pub doors: Vec<Door>,
}

/// Squares with the same number are one room, with no wall between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Square {
    pub at: Point,
    pub room: u32,
    pub mark: Mark,
    pub is_exit: bool,
    /// What a click on it does.
    pub action: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    None,
    Visited,
    Near,
    Here,
}

/// A door that has been tried, and how that went the last time.
#[derive(Clone, Debug, PartialEq)]
pub struct Door {
    pub rooms: (u32, u32),
    pub opened: bool,
}
