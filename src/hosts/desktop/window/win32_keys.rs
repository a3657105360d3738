//! Makes one key press out of the messages that Windows sends for it.
//!
//! A key-down message is followed by what the key types, which depends on the keys before it:
//!
//! | Pressed | Characters |
//! |---|---|
//! | A letter | `a` |
//! | An arrow, or a Ctrl chord | None, or a control character |
//! | A dead key | `^`, marked as dead |
//! | After that, a letter that takes the accent | `â` |
//! | After that, any other key | `^` and `3` |
//!
//! None of our machines has accents, but some have `^` and `"`. So a dead key types its accent at
//! once, and the accent is taken off the next key again.
//!
//! Nothing here calls Windows, so it is tested on every system.

use crate::common::Named;
use crate::frontend::KeyCode;
use crate::hosts::keyboard::{KeyPress, Modifiers, Symbol};

/// What is known of a key from its key-down message.
#[derive(Clone, Copy)]
pub struct KeyDown {
    /// The key's position. Keys with the "extended" prefix have 0x100 added.
    pub scan_code: u32,
    /// The key's meaning on the user's layout.
    pub virtual_key: u8,
    /// What the key types with no other key held.
    pub unshifted: Option<char>,
    /// Only Shift, Ctrl and Alt: Windows reports AltGr as Ctrl and Alt together.
    pub held: Modifiers,
}

/// A character message.
#[derive(Clone, Copy)]
pub struct Typed {
    pub character: char,
    pub is_dead: bool,
}

#[derive(Default)]
pub struct KeyDecoder {
    /// The accent that Windows will put on the next character.
    waiting_accent: Option<char>,
}

impl KeyDecoder {
    /// `typed` is the last character that followed the key, if any did.
    pub fn decode(&mut self, key: KeyDown, typed: Option<Typed>) -> KeyPress {
        let marked = marked(key.virtual_key);
        let modifiers = with_alt_gr(key.held);
        let typed = typed.and_then(|typed| self.without_accent(typed, marked));
        let is_chord = modifiers.intersects(Modifiers::CTRL | Modifiers::ALT);
        let symbol = match named(key) {
            Some(named) => Some(Symbol::Named(named)),
            None if is_chord => typed.or(key.unshifted.map(Symbol::Character)),
            None => typed,
        };
        KeyPress {
            code: Some(KeyCode(key.scan_code)),
            symbol,
            marked,
            modifiers,
        }
    }

    /// For a character that no key came with, as from an input method.
    pub fn decode_alone(&mut self, typed: Typed) -> KeyPress {
        KeyPress {
            code: None,
            symbol: self.without_accent(typed, None),
            marked: None,
            modifiers: Modifiers::empty(),
        }
    }

    /// Returns what the key would have typed if no dead key had come before it.
    fn without_accent(&mut self, typed: Typed, marked: Option<char>) -> Option<Symbol> {
        let character = typed.character;
        let accent = self.waiting_accent.take();
        if typed.is_dead {
            self.waiting_accent = Some(character);
            return Some(Symbol::Dead(character));
        }
        if character.is_control() {
            return None;
        }
        if accent == Some(character) {
            // The same dead key again.
            return Some(Symbol::Dead(character));
        }
        let has_accent = accent.is_some() && !character.is_ascii();
        match marked {
            Some(letter) if has_accent && letter.is_alphabetic() => Some(Symbol::Character(letter)),
            _ => Some(Symbol::Character(character)),
        }
    }
}

fn with_alt_gr(held: Modifiers) -> Modifiers {
    let ctrl_and_alt = Modifiers::CTRL | Modifiers::ALT;
    if held.contains(ctrl_and_alt) {
        held.difference(ctrl_and_alt) | Modifiers::ALT_GR
    } else {
        held
    }
}

/// The virtual keys of the digits and the Latin letters are their ASCII codes, on every layout.
fn marked(virtual_key: u8) -> Option<char> {
    let is_marked = virtual_key.is_ascii_digit() || virtual_key.is_ascii_uppercase();
    is_marked.then(|| char::from(virtual_key.to_ascii_lowercase()))
}

fn named(key: KeyDown) -> Option<Named> {
    on_numeric_pad(key.scan_code).or_else(|| with_virtual_key(key.virtual_key))
}

/// The pad goes by position: with Num Lock off, its virtual keys are those of the arrows.
fn on_numeric_pad(scan_code: u32) -> Option<Named> {
    let named = match scan_code {
        0x037 => Named::NumTimes,
        0x047 => Named::Num7,
        0x048 => Named::Num8,
        0x049 => Named::Num9,
        0x04A => Named::NumMinus,
        0x04B => Named::Num4,
        0x04C => Named::Num5,
        0x04D => Named::Num6,
        0x04E => Named::NumPlus,
        0x04F => Named::Num1,
        0x050 => Named::Num2,
        0x051 => Named::Num3,
        0x052 => Named::Num0,
        0x053 => Named::NumDot,
        0x11C => Named::NumEnter,
        0x135 => Named::NumSlash,
        _ => return None,
    };
    Some(named)
}

/// The numbers are the `VK_` constants of `winuser.h`.
fn with_virtual_key(virtual_key: u8) -> Option<Named> {
    let named = match virtual_key {
        0x08 => Named::Backspace,
        0x09 => Named::Tab,
        0x0D => Named::Enter,
        0x1B => Named::Esc,
        0x20 => Named::Space,
        0x21 => Named::PageUp,
        0x22 => Named::PageDown,
        0x23 => Named::End,
        0x24 => Named::Home,
        0x25 => Named::Left,
        0x26 => Named::Up,
        0x27 => Named::Right,
        0x28 => Named::Down,
        0x2D => Named::Insert,
        0x2E => Named::Delete,
        0x70 => Named::F1,
        0x71 => Named::F2,
        0x72 => Named::F3,
        0x73 => Named::F4,
        0x74 => Named::F5,
        0x75 => Named::F6,
        0x76 => Named::F7,
        0x77 => Named::F8,
        0x78 => Named::F9,
        0x79 => Named::F10,
        0x7A => Named::F11,
        0x7B => Named::F12,
        _ => return None,
    };
    Some(named)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frontend::HostEvent;
    use crate::hosts::keyboard::KeyTranslator;

    /// A scan code and a virtual key.
    type Key = (u32, u8);

    const GERMAN_CIRCUMFLEX: Key = (0x29, 0xDC);
    const GERMAN_Z: Key = (0x15, b'Z');
    const FRENCH_A: Key = (0x10, b'A');
    const A: Key = (0x1E, b'A');
    const Q: Key = (0x10, b'Q');
    const THREE: Key = (0x04, b'3');
    const SPACE: Key = (0x39, 0x20);
    const LEFT_SHIFT: Key = (0x2A, 0x10);

    #[derive(Default)]
    struct Keyboard {
        decoder: KeyDecoder,
        translator: KeyTranslator,
        strokes: Vec<String>,
    }

    impl Keyboard {
        fn press(mut self, key: Key, held: Modifiers, typed: Option<Typed>) -> Self {
            let (scan_code, virtual_key) = key;
            let key = KeyDown {
                scan_code,
                virtual_key,
                unshifted: None,
                held,
            };
            let press = self.decoder.decode(key, typed);
            if let Some(HostEvent::Press(stroke)) = self.translator.press(press) {
                self.strokes.push(stroke.pc.to_string());
            }
            self.translator.release(KeyCode(scan_code));
            self
        }

        fn types(self, key: Key, character: char) -> Self {
            self.press(key, Modifiers::empty(), Some(live(character)))
        }
    }

    fn live(character: char) -> Typed {
        Typed {
            character,
            is_dead: false,
        }
    }

    fn after_dead_circumflex() -> Keyboard {
        let dead = Typed {
            character: '^',
            is_dead: true,
        };
        Keyboard::default().press(GERMAN_CIRCUMFLEX, Modifiers::empty(), Some(dead))
    }

    fn strokes(key: Key, held: Modifiers, typed: Option<char>) -> Vec<String> {
        Keyboard::default()
            .press(key, held, typed.map(live))
            .strokes
    }

    #[test]
    fn a_chord_goes_by_the_letter_on_the_key_and_not_by_its_position() {
        assert_eq!(strokes(FRENCH_A, Modifiers::CTRL, Some('\x01')), ["Ctrl+A"]);
        assert_eq!(strokes(GERMAN_Z, Modifiers::CTRL, Some('\x1A')), ["Ctrl+Z"]);
    }

    #[test]
    fn a_russian_letter_is_marked_with_the_latin_one() {
        let key = KeyDown {
            scan_code: 0x10,
            virtual_key: b'Q',
            unshifted: Some('Q'),
            held: Modifiers::empty(),
        };
        let press = KeyDecoder::default().decode(key, Some(live('й')));
        assert_eq!(press.marked, Some('q'));
    }

    #[test]
    fn ctrl_with_alt_is_alt_gr_and_makes_no_chord() {
        let alt_gr = Modifiers::CTRL | Modifiers::ALT;
        assert_eq!(strokes(Q, alt_gr, Some('@')), ["@"]);
        assert!(strokes(Q, alt_gr, None).is_empty());
    }

    #[test]
    fn the_pad_is_told_from_the_arrows_while_num_lock_is_off() {
        let left_arrow = 0x25;
        let none = Modifiers::empty();
        assert_eq!(strokes((0x04B, left_arrow), none, None), ["Num4"]);
        assert_eq!(strokes((0x14B, left_arrow), none, None), ["Left"]);
    }

    #[test]
    fn a_dead_key_types_its_accent_once() {
        let keyboard = after_dead_circumflex;
        assert_eq!(keyboard().types(THREE, '3').strokes, ["^", "3"]);
        assert_eq!(keyboard().types(SPACE, '^').strokes, ["^"]);
        assert_eq!(keyboard().types(GERMAN_CIRCUMFLEX, '^').strokes, ["^"]);
    }

    #[test]
    fn the_letter_after_a_dead_key_has_no_accent() {
        let keyboard = after_dead_circumflex()
            .press(LEFT_SHIFT, Modifiers::SHIFT, None)
            .press(A, Modifiers::SHIFT, Some(live('Â')));
        assert_eq!(keyboard.strokes, ["^", "A"]);
    }

    #[test]
    fn a_character_that_comes_alone_will_have_no_release() {
        let press = KeyDecoder::default().decode_alone(live('π'));
        assert!(matches!(press.symbol, Some(Symbol::Character('π'))));
        assert_eq!(press.code, None);
    }
}
