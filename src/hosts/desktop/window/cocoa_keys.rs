//! Makes a key press out of a macOS key event.
//!
//! Cmd makes the chords that Ctrl makes elsewhere. Either Option key types characters, as AltGr
//! does, and is Alt only with a key that types none.
//!
//! Nothing here calls macOS, so it is tested on every system.

use crate::common::Named;
use crate::frontend::KeyCode;
use crate::hosts::keyboard::{KeyPress, Modifiers, Symbol};

/// What the keys with the codes from 0 to 0x2E are marked with on a US keyboard. A dot is for a key
/// with neither a letter nor a digit.
const US_MARKS: &str = "asdfhgzxcv.bqweryt123465.97.80.ou.ip.lj.k....nm";

#[derive(Clone, Copy, Default)]
pub struct KeyDown {
    /// The key's position.
    pub code: u16,
    /// What the key types with the Shift and Option keys that are held. For a dead key, its accent.
    pub typed: Option<char>,
    pub is_dead: bool,
    /// What the key types with no other key held.
    pub unshifted: Option<char>,
    pub has_shift: bool,
    pub has_option: bool,
    pub has_cmd_or_ctrl: bool,
}

pub fn decode(key: KeyDown) -> KeyPress {
    let named = named(key.code);
    let mut modifiers = Modifiers::empty();
    modifiers.set(Modifiers::SHIFT, key.has_shift);
    modifiers.set(Modifiers::CTRL, key.has_cmd_or_ctrl);
    modifiers.set(Modifiers::ALT, key.has_option && named.is_some());
    modifiers.set(Modifiers::ALT_GR, key.has_option && named.is_none());
    KeyPress {
        code: Some(KeyCode(key.code.into())),
        symbol: named.map(Symbol::Named).or(typed_symbol(key)),
        marked: marked(key),
        modifiers,
    }
}

fn typed_symbol(key: KeyDown) -> Option<Symbol> {
    // Keys such as F13 "type" a character from Unicode's private use area.
    let is_private = |character| ('\u{E000}'..='\u{F8FF}').contains(&character);
    let character = key.typed?;
    if character.is_control() || is_private(character) {
        None
    } else if key.is_dead {
        Some(Symbol::Dead(character))
    } else {
        Some(Symbol::Character(character))
    }
}

/// The top row has its digits on every layout. A Russian or Greek keyboard has the Latin letters
/// too, where a US one has them.
fn marked(key: KeyDown) -> Option<char> {
    let on_us_keyboard = US_MARKS.chars().nth(key.code.into())?;
    let unshifted = key.unshifted?;
    if unshifted.is_ascii_alphanumeric() {
        return Some(unshifted.to_ascii_lowercase());
    }
    let is_greek_q = (on_us_keyboard, unshifted) == ('q', ';');
    let is_other_alphabet =
        is_greek_q || (unshifted.is_alphabetic() && on_us_keyboard.is_alphabetic());
    (on_us_keyboard.is_ascii_digit() || is_other_alphabet).then_some(on_us_keyboard)
}

/// The numbers are the `kVK_` constants of Carbon's `Events.h`.
fn named(code: u16) -> Option<Named> {
    let named = match code {
        0x24 => Named::Enter,
        0x30 => Named::Tab,
        0x31 => Named::Space,
        0x33 => Named::Backspace,
        0x35 => Named::Esc,
        0x41 => Named::NumDot,
        0x43 => Named::NumTimes,
        0x45 => Named::NumPlus,
        0x4B => Named::NumSlash,
        0x4C => Named::NumEnter,
        0x4E => Named::NumMinus,
        0x52 => Named::Num0,
        0x53 => Named::Num1,
        0x54 => Named::Num2,
        0x55 => Named::Num3,
        0x56 => Named::Num4,
        0x57 => Named::Num5,
        0x58 => Named::Num6,
        0x59 => Named::Num7,
        0x5B => Named::Num8,
        0x5C => Named::Num9,
        0x60 => Named::F5,
        0x61 => Named::F6,
        0x62 => Named::F7,
        0x63 => Named::F3,
        0x64 => Named::F8,
        0x65 => Named::F9,
        0x67 => Named::F11,
        0x6D => Named::F10,
        0x6F => Named::F12,
        0x72 => Named::Insert,
        0x73 => Named::Home,
        0x74 => Named::PageUp,
        0x75 => Named::Delete,
        0x76 => Named::F4,
        0x77 => Named::End,
        0x78 => Named::F2,
        0x79 => Named::PageDown,
        0x7A => Named::F1,
        0x7B => Named::Left,
        0x7C => Named::Right,
        0x7D => Named::Down,
        0x7E => Named::Up,
        _ => return None,
    };
    Some(named)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frontend::HostEvent;
    use crate::hosts::keyboard::KeyTranslator;

    // Key codes, by the US key that has each.
    const Z: u16 = 0x06;
    const Q: u16 = 0x0C;
    const ONE: u16 = 0x12;
    const P: u16 = 0x23;
    const RETURN: u16 = 0x24;
    const M: u16 = 0x2E;
    const F13: u16 = 0x69;

    fn key(code: u16, character: char) -> KeyDown {
        KeyDown {
            code,
            typed: Some(character),
            unshifted: Some(character),
            ..KeyDown::default()
        }
    }

    fn stroke(key: KeyDown) -> Option<String> {
        match KeyTranslator::default().press(decode(key))? {
            HostEvent::Press(stroke) => Some(stroke.pc.to_string()),
            _ => None,
        }
    }

    fn with_cmd(mut key: KeyDown) -> String {
        key.has_cmd_or_ctrl = true;
        stroke(key).unwrap()
    }

    fn with_option(mut key: KeyDown, typed: char) -> String {
        key.has_option = true;
        key.typed = Some(typed);
        stroke(key).unwrap()
    }

    #[test]
    fn cmd_makes_a_chord_with_the_letter_of_the_users_layout() {
        assert_eq!(with_cmd(key(Q, 'q')), "Ctrl+Q");
        assert_eq!(with_cmd(key(Q, 'a')), "Ctrl+A");
        assert_eq!(with_cmd(key(Q, ';')), "Ctrl+Q", "on a Greek keyboard");
    }

    #[test]
    fn a_french_sign_is_not_taken_for_the_us_letter_in_its_place() {
        assert_eq!(with_cmd(key(M, ',')), "Ctrl+,");
    }

    #[test]
    fn russian_chords_go_by_the_latin_letters() {
        assert_eq!(with_cmd(key(Z, 'я')), "Ctrl+Z");
        assert_eq!(with_cmd(key(P, 'з')), "Ctrl+P");
        assert_eq!(with_cmd(key(M, 'ь')), "Ctrl+M");
    }

    #[test]
    fn the_french_top_row_is_marked_with_its_digits() {
        assert_eq!(decode(key(ONE, '&')).marked, Some('1'));
    }

    #[test]
    fn option_types_characters_and_is_alt_only_with_a_named_key() {
        assert_eq!(with_option(key(P, 'p'), 'π'), "π");
        assert_eq!(with_option(key(RETURN, '\r'), '\r'), "Alt+Enter");
    }

    #[test]
    fn a_function_key_without_a_name_types_nothing() {
        assert_eq!(stroke(key(F13, '\u{F710}')), None);
    }
}
