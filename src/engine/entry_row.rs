//! A row of places that a game fills with a cursor, described so that the window can let the player
//! simply type it.

use std::cmp::Ordering;

use crate::common::KeyName;

/// The game itself knows only its original keys. This says which of those make up each character.
#[derive(Clone, Debug, PartialEq)]
pub struct EntryRow {
    /// What the row holds now.
    pub text: String,
    pub cursor: RowCursor,
    /// Where the cursor goes when a character has been typed.
    pub next_place: usize,
    /// Whether the cursor is on the first empty place of a row that has been begun.
    pub is_half_typed: bool,
    /// Each key that types a character, with the keys that put it at the cursor.
    pub characters: Vec<(KeyName, Vec<KeyName>)>,
    /// The key that goes back to the character before, so that it can be typed again.
    pub backspace: KeyName,
    pub submit: KeyName,
    /// What to say instead of submitting a row of which only the start has been typed. It is for a
    /// game that would take the rest from the row before.
    pub short_row_warning: Option<String>,
    /// Keys that get nowhere now, each with the reason to show.
    pub refusals: Vec<(KeyName, String)>,
}

/// A cursor, and the two keys that move it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowCursor {
    pub place: usize,
    pub back: KeyName,
    pub forward: KeyName,
}

impl EntryRow {
    /// The keys that set the character and move on, if `key` types one.
    pub fn keys_to_type(&self, key: KeyName) -> Option<Vec<KeyName>> {
        let (_, keys) = self.characters.iter().find(|(known, _)| *known == key)?;
        let mut keys = keys.clone();
        keys.extend(self.cursor.keys_to(self.next_place));
        Some(keys)
    }

    pub fn refusal(&self, key: KeyName) -> Option<&str> {
        let (_, reason) = self.refusals.iter().find(|(known, _)| *known == key)?;
        Some(reason)
    }

    pub fn is_at_last_place(&self) -> bool {
        self.next_place <= self.cursor.place
    }
}

impl RowCursor {
    pub fn keys_to(self, place: usize) -> Vec<KeyName> {
        match place.cmp(&self.place) {
            Ordering::Less => vec![self.back; self.place - place],
            Ordering::Equal => Vec::new(),
            Ordering::Greater => vec![self.forward; place - self.place],
        }
    }
}
