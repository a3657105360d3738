//! From a browser's `KeyboardEvent` to a key press.

use serde::Deserialize;

use crate::common::{Named, PcKey};
use crate::frontend::KeyCode;
use crate::hosts::keyboard::{KeyPress, Modifiers, Symbol};

/// The Commodore has Alt with these, and some layouts have them above their digits.
const SIGNS_IN_CHORDS: [&str; 3] = ["+", "*", "@"];

/// The fields have the names and the values that the browser gives them.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct KeyEvent {
    /// What the key means in the user's layout.
    pub key: String,
    /// Where the key is, by the name that it has on a US keyboard.
    pub code: String,
    pub shift_key: bool,
    pub ctrl_key: bool,
    pub alt_key: bool,
    /// A Mac's Cmd.
    pub meta_key: bool,
    pub alt_graph: bool,
}

/// Our number for a `code`.
pub fn key_code(code: &str) -> KeyCode {
    KeyCode(crc32fast::hash(code.as_bytes()))
}

impl KeyEvent {
    pub fn to_press(&self) -> KeyPress {
        // A phone's keyboard gives no code, and a Mac reports no release while Cmd is down.
        let will_be_released = !self.code.is_empty() && !self.meta_key;
        KeyPress {
            code: will_be_released.then(|| key_code(&self.code)),
            symbol: self.symbol(),
            marked: self.marked(),
            modifiers: self.modifiers(),
        }
    }

    /// The chord, if this is Alt+Shift with a letter or a digit. Shift makes a sign of a digit, and a
    /// Mac's Option makes one of a letter, so then the key's place counts.
    pub fn alt_shift_chord(&self) -> Option<PcKey> {
        if self.modifiers() != Modifiers::ALT | Modifiers::SHIFT
            || SIGNS_IN_CHORDS.contains(&&*self.key)
        {
            return None;
        }
        let marked = self.marked().or_else(|| self.us_letter())?;
        Some(PcKey::from(marked).with_alt_and_shift())
    }

    fn us_letter(&self) -> Option<char> {
        only_character(self.code.strip_prefix("Key")?)
    }

    fn symbol(&self) -> Option<Symbol> {
        if let Some(named) = numeric_pad_key(&self.code).or_else(|| named_key(&self.key)) {
            return Some(Symbol::Named(named));
        }
        if self.key == "Dead" {
            return self.accent().map(Symbol::Dead);
        }
        only_character(&self.key).map(Symbol::Character)
    }

    /// A browser does not say which accent a dead key has. Only two are any use to the machines, and
    /// these are their places on the common layouts.
    fn accent(&self) -> Option<char> {
        match (self.code.as_str(), self.shift_key) {
            // US International.
            ("Quote", true) => Some('"'),
            ("Digit6", true) => Some('^'),
            // French; German; Nordic.
            ("BracketLeft" | "Backquote", false) | ("BracketRight", true) => Some('^'),
            _ => None,
        }
    }

    /// A layout with Latin letters prints the letter that it types. Others keep the US places.
    fn marked(&self) -> Option<char> {
        if let Some(digit) = self.code.strip_prefix("Digit") {
            return only_character(digit);
        }
        let letter = match only_character(&self.key) {
            Some(typed) if typed.is_ascii_alphabetic() => typed,
            Some(typed) if typed.is_ascii() => return None,
            _ => self.us_letter()?,
        };
        Some(letter.to_ascii_lowercase())
    }

    fn modifiers(&self) -> Modifiers {
        let mut modifiers = Modifiers::empty();
        modifiers.set(Modifiers::SHIFT, self.shift_key);
        // Windows reports Ctrl and Alt with it.
        if self.alt_graph {
            return modifiers | Modifiers::ALT_GR;
        }
        modifiers.set(Modifiers::CTRL, self.ctrl_key || self.meta_key);
        modifiers.set(Modifiers::ALT, self.alt_key);
        modifiers
    }
}

fn only_character(text: &str) -> Option<char> {
    text.parse().ok()
}

/// It is the same key whatever Num Lock says.
fn numeric_pad_key(code: &str) -> Option<Named> {
    match code.strip_prefix("Numpad")? {
        "Decimal" | "Comma" => Some(Named::NumDot),
        "Add" => Some(Named::NumPlus),
        "Subtract" => Some(Named::NumMinus),
        "Multiply" => Some(Named::NumTimes),
        "Divide" => Some(Named::NumSlash),
        digit_or_enter => format!("Num{digit_or_enter}").parse().ok(),
    }
}

fn named_key(key: &str) -> Option<Named> {
    match key {
        " " => Some(Named::Space),
        "Escape" => Some(Named::Esc),
        // The others have our names.
        _ => key.strip_prefix("Arrow").unwrap_or(key).parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frontend::HostEvent;
    use crate::hosts::keyboard::KeyTranslator;

    fn event(key: &str, code: &str) -> KeyEvent {
        KeyEvent {
            key: key.to_owned(),
            code: code.to_owned(),
            ..KeyEvent::default()
        }
    }

    fn meaning(event: KeyEvent) -> String {
        match KeyTranslator::default().press(event.to_press()) {
            Some(HostEvent::Press(stroke)) => match stroke.fallback_key {
                Some(fallback) => format!("{} or {fallback}", stroke.pc),
                None => stroke.pc.to_string(),
            },
            _ => String::new(),
        }
    }

    #[test]
    fn named_keys_are_known_and_modifiers_mean_nothing_alone() {
        assert_eq!(meaning(event("ArrowLeft", "ArrowLeft")), "Left");
        assert_eq!(meaning(event("Escape", "Escape")), "Esc");
        assert_eq!(meaning(event(" ", "Space")), "Space");
        assert_eq!(meaning(event("F2", "F2")), "F2");
        assert_eq!(meaning(event("Shift", "ShiftLeft")), "");
    }

    #[test]
    fn the_numeric_pad_is_told_apart_whatever_num_lock_says() {
        assert_eq!(meaning(event("7", "Numpad7")), "Num7");
        assert_eq!(meaning(event("Home", "Numpad7")), "Num7");
        assert_eq!(meaning(event("Enter", "NumpadEnter")), "NumEnter");
        assert_eq!(meaning(event(",", "NumpadDecimal")), "NumDot");
    }

    #[test]
    fn letters_follow_the_layout() {
        assert_eq!(meaning(event("z", "KeyY")), "Z");
        assert_eq!(meaning(event(",", "KeyM")), ",");
        assert_eq!(meaning(event("&", "Digit1")), "& or 1");
        assert_eq!(meaning(event("й", "KeyQ")), "й or Q");
    }

    #[test]
    fn alt_gr_types_a_character_even_where_it_comes_with_ctrl_and_alt() {
        let at_sign = KeyEvent {
            ctrl_key: true,
            alt_key: true,
            alt_graph: true,
            ..event("@", "KeyQ")
        };
        assert_eq!(meaning(at_sign), "@");
    }

    #[test]
    fn cmd_is_ctrl_and_expects_no_release() {
        let undo = KeyEvent {
            meta_key: true,
            ..event("z", "KeyZ")
        };
        assert_eq!(undo.to_press().code, None);
        assert_eq!(meaning(undo), "Ctrl+Z");
    }

    #[test]
    fn a_dead_circumflex_types_at_once() {
        assert_eq!(meaning(event("Dead", "Backquote")), "^");
    }
}
