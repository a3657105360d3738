//! Turns typing into a game's original keys, where its panel has an [`EntryRow`].
//!
//! All of a character's keys are pressed at once, so the next character finds the row up to date,
//! however soon it comes. Only those keys reach the device and a recording.

use crate::common::{Action, KeyName};
use crate::engine::entry_row::EntryRow;

#[derive(Default)]
pub struct Typist {
    last_key: LastKey,
    /// Why a character was left out of the row that is being typed.
    left_out: Option<String>,
    /// Whether typing has reached the last place since a row was submitted.
    has_reached_end: bool,
}

#[derive(Default)]
enum LastKey {
    /// The game has just been opened, perhaps in the middle of a row.
    #[default]
    Unknown,
    Character {
        place: usize,
        /// The row straight afterwards. Undo, rewind or a load may have changed it since.
        row_after: Option<EntryRow>,
    },
    Other,
}

/// What to do about a key.
pub struct Translation {
    pub action: Option<Action>,
    /// Why the key got nowhere.
    pub refusal: Option<String>,
}

impl Translation {
    fn press(keys: Vec<KeyName>) -> Self {
        Self {
            action: Some(Action::Press(keys)),
            refusal: None,
        }
    }

    fn unchanged(action: &Action, row: Option<&EntryRow>) -> Self {
        let refusal = match (action, row) {
            (Action::Hold(key), Some(row)) => row.refusal(*key),
            _ => None,
        };
        Self {
            action: Some(action.clone()),
            refusal: refusal.map(str::to_owned),
        }
    }
}

impl Typist {
    /// For the gamepad, the screen and the keys of the case, which work as on the real machine.
    pub fn pass_on(&mut self, action: &Action, row: Option<&EntryRow>) -> Translation {
        self.last_key = LastKey::Other;
        self.left_out = None;
        self.has_reached_end = false;
        Translation::unchanged(action, row)
    }

    /// For the PC's keyboard. Call [`Self::note_result`] when the action has been done.
    pub fn translate(&mut self, action: &Action, row: Option<&EntryRow>) -> Translation {
        let (&Action::Hold(key), Some(row)) = (action, row) else {
            return self.pass_on(action, row);
        };
        let typed_place = self.place_just_typed(row);
        self.last_key = LastKey::Other;
        let left_out = self.left_out.take();

        if let Some(keys) = row.keys_to_type(key) {
            self.last_key = LastKey::Character {
                place: row.cursor.place,
                row_after: None,
            };
            self.left_out = left_out.filter(|_| !row.is_at_last_place());
            self.has_reached_end |= row.is_at_last_place();
            return Translation::press(keys);
        }
        if key == row.backspace {
            let place = typed_place.unwrap_or(row.cursor.place.saturating_sub(1));
            return Translation::press(row.cursor.keys_to(place));
        }
        // The cursor has moved on already, so `r → b` is the same as `r b`.
        if key == row.cursor.forward && typed_place.is_some() {
            return Translation::press(Vec::new());
        }
        // A row that is short of a character is not what the player meant, and would cost a try.
        if key == row.submit {
            let is_short = typed_place.is_some() && !self.has_reached_end;
            let warning = row.short_row_warning.clone().filter(|_| is_short);
            if let Some(reason) = left_out.or(warning) {
                return Translation {
                    action: None,
                    refusal: Some(reason),
                };
            }
            self.has_reached_end = false;
        }
        let translation = Translation::unchanged(action, Some(row));
        if key != row.submit {
            self.left_out = translation.refusal.clone();
        }
        translation
    }

    pub fn note_result(&mut self, row: Option<EntryRow>) {
        if let LastKey::Character { row_after, .. } = &mut self.last_key {
            *row_after = row;
        }
    }

    /// Where the last key put a character, if it did and the row is still as it left it.
    fn place_just_typed(&self, row: &EntryRow) -> Option<usize> {
        match &self.last_key {
            LastKey::Character { place, row_after } if row_after.as_ref() == Some(row) => {
                Some(*place)
            }
            LastKey::Unknown if row.is_half_typed => row.cursor.place.checked_sub(1),
            _ => None,
        }
    }
}
