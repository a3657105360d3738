//! What stands beside the device, as data: text, and the PC keys that matter now.

use super::entry_row::EntryRow;
use super::grid_panel::GridPanel;
use super::keypad::{KeyLook, Keypad, PadKey, Stick, in_rows};
use super::paper::Paper;
use crate::common::{Action, KeyName, PcKey, Rect, ScrollBar};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    /// Where the game stands, in a few words.
    pub headline: String,
    /// What to do next, or why something happened.
    pub note: String,
    pub key_help: Vec<KeyHelp>,
    /// More meanings of PC keys, too obvious to list.
    pub aliases: Vec<Binding>,
    /// The keys for a touch screen, where those of `key_help` would not do.
    pub keypad: Option<Keypad>,
    /// What a touch screen says in place of a note about the PC's keys.
    pub touch_note: Option<&'static str>,
    /// Parts of the screen, in its own pixels, that can be clicked.
    pub hotspots: Vec<(Rect, Action)>,
    /// A row on the screen that the player can fill by typing.
    pub entry_row: Option<EntryRow>,
    /// Something on the screen that the mouse can scroll.
    pub scrolling: Option<Scrolling>,
    /// Squared paper that lies under the device.
    pub grid: Option<GridPanel>,
    /// Printed paper, which lies there if there is no grid.
    pub paper: Option<Paper>,
    /// Whether the device wants text, so that a sign on the PC's top row means that sign and not
    /// the digit over it.
    pub typing: bool,
    /// The shift that a capital letter needs, while the device has small letters too.
    pub shift_for_capitals: Option<KeyName>,
    /// Whether the game is over, so that the coach has a review in place of a hint.
    pub has_ended: bool,
    /// A key that would throw work away now. The window asks before it presses it; scripts do not.
    pub guarded_key: Option<GuardedKey>,
}

impl Panel {
    pub fn new(
        headline: impl Into<String>,
        note: impl Into<String>,
        key_help: Vec<KeyHelp>,
    ) -> Self {
        Self {
            headline: headline.into(),
            note: note.into(),
            key_help,
            ..Self::default()
        }
    }

    pub fn add_stick(&mut self, stick: Stick) {
        self.keypad.get_or_insert_default().sticks.push(stick);
    }

    /// Puts a line before the others, and its key at the top of any keypad.
    pub fn offer_first(&mut self, help: KeyHelp) {
        if let (Some(keypad), Some(binding)) = (&mut self.keypad, help.bindings.first()) {
            let key = PadKey::new(&help.label, Some(binding.action.clone()));
            keypad.rows.insert(0, vec![key]);
        }
        self.key_help.insert(0, help);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scrolling {
    /// The device's keys that scroll by one row.
    pub up: KeyName,
    pub down: KeyName,
    pub bar: Option<ScrollBar>,
}

/// A key that needs a question when it is pressed alone. Held as part of a chord, it needs none.
#[derive(Clone, Debug, PartialEq)]
pub struct GuardedKey {
    pub key: KeyName,
    pub question: Question,
}

/// What the user is asked before some work is thrown away.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub title: String,
    /// What would be lost.
    pub text: String,
    /// The answer that changes nothing.
    pub safe_answer: &'static str,
    /// The answer that goes ahead.
    pub risky_answer: &'static str,
}

/// A line of the sidebar: some PC keys, and what they do. They outrank the case's own key map.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHelp {
    pub label: String,
    pub bindings: Vec<Binding>,
}

impl KeyHelp {
    pub fn new(label: impl Into<String>, bindings: impl IntoIterator<Item = Binding>) -> Self {
        Self {
            label: label.into(),
            bindings: bindings.into_iter().collect(),
        }
    }

    /// One PC key that holds one key of the device.
    pub fn key(label: impl Into<String>, pc: impl Into<PcKey>, key: impl Into<KeyName>) -> Self {
        Self::new(label, [Binding::hold(pc, key)])
    }
}

/// For a panel that has no keypad of its own. A line with one meaning is a key with its label,
/// and any other has a key for each of its legends.
pub fn keypad_of_help(key_help: &[KeyHelp]) -> Keypad {
    let mut keys = Vec::new();
    for KeyHelp { label, bindings } in key_help {
        let Some(first) = bindings.first() else {
            continue;
        };
        if bindings
            .iter()
            .all(|binding| binding.action.keys().is_empty())
        {
            continue;
        }
        if bindings.iter().all(|other| other.action == first.action) {
            keys.push(PadKey::new(label, Some(first.action.clone())));
            continue;
        }
        for binding in bindings {
            let key = PadKey::new(&binding.pc.legend(), Some(binding.action.clone()));
            keys.push(key);
        }
    }
    if let Some(first) = keys.first_mut().filter(|key| key.has_words()) {
        first.look = KeyLook::Main;
    }
    Keypad::new(in_rows(keys))
}

/// A PC key, and what it does to the device.
#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub pc: PcKey,
    pub action: Action,
}

impl Binding {
    /// The PC key presses and releases the device's keys in turn.
    pub fn press<K: Into<KeyName>>(
        pc: impl Into<PcKey>,
        keys: impl IntoIterator<Item = K>,
    ) -> Self {
        let keys = keys.into_iter().map(Into::into).collect();
        Self {
            pc: pc.into(),
            action: Action::Press(keys),
        }
    }

    /// The device's key stays down for as long as the PC key does.
    pub fn hold(pc: impl Into<PcKey>, key: impl Into<KeyName>) -> Self {
        Self {
            pc: pc.into(),
            action: Action::Hold(key.into()),
        }
    }

    /// The same as [`Self::hold`], after a press of a shift that counts for one key.
    pub fn hold_shifted<K: Into<KeyName>>(pc: impl Into<PcKey>, shift: K, key: K) -> Self {
        Self {
            pc: pc.into(),
            action: Action::HoldShifted([shift.into(), key.into()]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Named;

    #[test]
    fn a_line_of_help_is_one_key_unless_it_has_several_meanings() {
        let hold = |pc: Named, key| Binding::hold(pc, KeyName(key));
        let keypad = keypad_of_help(&[
            KeyHelp::new("Move", [hold(Named::Left, "L"), hold(Named::Right, "R")]),
            KeyHelp::new("Start", [hold(Named::F4, "S"), hold(Named::Enter, "S")]),
        ]);
        let legends: Vec<&str> = keypad.rows[0].iter().map(|key| &*key.legend).collect();
        assert_eq!(legends, ["←", "→", "Start"]);
    }
}
