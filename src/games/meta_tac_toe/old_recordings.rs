//! Recordings of version 1, which were made on a Commodore that could only run the game.
//!
//! That machine took a key as it went down, and had no buffer: a key was lost while the opponent
//! thought. SHIFT counted for one key, and changed only the keys that show two signs. RUN/STOP, the
//! cursor keys and the other modifiers did nothing. At READY a line stopped short of the last
//! column, and any command but RUN was a syntax error.

use super::controls::OPPONENT_KEY;
use super::game::MetaTacToe;
use crate::common::Input;
use crate::devices::commodore::Key;
use crate::engine::OldRecordings;

/// By itself it does nothing but use up a SHIFT, which is what a key that was ignored did.
const NO_KEY: Key = Key::Restore;

impl OldRecordings for MetaTacToe {
    fn translate(&self, input: Input) -> Vec<Input> {
        let Input::Down(name) = input else {
            return vec![input];
        };
        let Some(key) = Key::from_name(name) else {
            return Vec::new();
        };
        let keys = self.keys_in_place_of(key);
        let tap = |key: Key| [Input::Down(key.into()), Input::Up(key.into())];
        keys.into_iter().flat_map(tap).collect()
    }
}

impl MetaTacToe {
    fn keys_in_place_of(&self, key: Key) -> Vec<Key> {
        if matches!(key, Key::Shift | Key::RShift | OPPONENT_KEY) {
            return vec![key];
        }
        if !self.computer.is_in_program() {
            return self.keys_at_ready(key);
        }
        let was_read = self.types_a_character(key) || key == Key::KpEnter;
        if was_read && !self.computer.program().is_opponents_turn() {
            vec![key]
        } else {
            vec![NO_KEY]
        }
    }

    fn keys_at_ready(&self, key: Key) -> Vec<Key> {
        let model = self.computer.model();
        let column = i32::from(self.computer.cursor_column());
        let has_room = column < model.columns() - 1;
        let [_, shifted] = model.spec().case.characters(key.into());
        let has_two_signs = shifted.is_some_and(|sign| sign.is_ascii_punctuation());
        match key {
            Key::KpEnter if !model.has_pad() => vec![NO_KEY],
            Key::Return | Key::KpEnter if self.may_enter_line() => vec![NO_KEY, Key::Return],
            Key::Return | Key::KpEnter => vec![Key::Shift, Key::Return],
            Key::Del if column > 0 => vec![NO_KEY, key],
            _ if has_room && has_two_signs => vec![key],
            _ if has_room && self.types_a_character(key) => vec![NO_KEY, key],
            _ => vec![NO_KEY],
        }
    }

    /// Whether BASIC does no more with the line than the old machine did. Any other line is passed
    /// over with SHIFT RETURN.
    fn may_enter_line(&self) -> bool {
        let line = self.computer.line_being_typed();
        let line = line.trim();
        let is_syntax_error = line.starts_with(|first: char| first.is_ascii_alphabetic())
            && !self.computer.finds_keyword_in(line);
        let is_whole = !self.computer.has_keys_waiting();
        is_whole && (line == "RUN" || line.is_empty() || is_syntax_error)
    }

    fn types_a_character(&self, key: Key) -> bool {
        let model = self.computer.model();
        let [plain, _] = model.spec().case.characters(key.into());
        if key.is_on_pad() {
            model.has_pad() && key != Key::KpEnter
        } else {
            plain.is_some()
        }
    }
}
