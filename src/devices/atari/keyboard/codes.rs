//! The code that POKEY gives each key, and what the OS takes that code to mean.

use crate::devices::atari::atascii::{
    BACKSPACE, BELL, CLEAR, CLEAR_TAB, DELETE_CHARACTER, DELETE_LINE, DIAMOND, DOWN, END_OF_LINE,
    ESCAPE, HEART, INSERT_CHARACTER, INSERT_LINE, LEFT, RIGHT, SET_TAB, SPADE, TAB, UP,
};
use crate::devices::atari::key::Key;

pub const SHIFT_BIT: u8 = 0x40;
pub const CTRL_BIT: u8 = 0x80;
/// What SHFLOK holds while letters are small. Otherwise it holds one of those two bits.
pub const NO_LOCK: u8 = 0;
/// The part of a code that says which key it is.
pub const KEY_BITS: u8 = 0x3F;
/// What CH holds while no key waits, and KBCODE before the first key.
pub const NO_KEY: u8 = 0xFF;

/// SHIFT, CTRL and BREAK are wired outside the matrix, and have no code.
const MATRIX: [Option<Key>; 64] = {
    use Key::*;
    #[rustfmt::skip]
    let matrix = [
        Some(L), Some(J), Some(Semicolon), None, None, Some(K), Some(Plus), Some(Asterisk),
        Some(O), None, Some(P), Some(U), Some(Return), Some(I), Some(Minus), Some(Equals),
        Some(V), None, Some(C), None, None, Some(B), Some(X), Some(Z),
        Some(Digit4), None, Some(Digit3), Some(Digit6), Some(Esc), Some(Digit5), Some(Digit2), Some(Digit1),
        Some(Comma), Some(Space), Some(Dot), Some(N), None, Some(M), Some(Slash), Some(Inverse),
        Some(R), None, Some(E), Some(Y), Some(Tab), Some(T), Some(W), Some(Q),
        Some(Digit9), None, Some(Digit0), Some(Digit7), Some(Backspace), Some(Digit8), Some(Less), Some(Greater),
        Some(F), Some(H), Some(D), None, Some(Caps), Some(G), Some(S), Some(A),
    ];
    matrix
};

/// CTRL with a letter gives the graphics character with this part of the letter's code.
const GRAPHICS_BITS: u8 = 0x1F;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Character(u8),
    /// CAPS, with the modifier that letters are to have from now on.
    Lock(u8),
    ToggleInverse,
    EndOfFile,
    Nothing,
}

pub fn code_of(key: Key) -> Option<u8> {
    let place = MATRIX.iter().position(|&wired| wired == Some(key))?;
    Some(place as u8)
}

pub fn key_of(code: u8) -> Option<Key> {
    MATRIX[usize::from(code & KEY_BITS)]
}

pub fn meaning_of(code: u8) -> Meaning {
    let Some(key) = key_of(code) else {
        return Meaning::Nothing;
    };
    let modifiers = code & !KEY_BITS;
    let character = match (key, modifiers) {
        _ if modifiers == SHIFT_BIT | CTRL_BIT => None,
        (Key::Caps, _) => return Meaning::Lock(modifiers),
        (Key::Inverse, _) => return Meaning::ToggleInverse,
        (Key::Digit3, CTRL_BIT) => return Meaning::EndOfFile,
        (Key::Return, _) => Some(END_OF_LINE),
        (Key::Esc, _) => Some(ESCAPE),
        (Key::Space, _) => Some(b' '),
        (_, SHIFT_BIT) => with_shift(key),
        (_, CTRL_BIT) => with_ctrl(key),
        _ => alone(key),
    };
    character.map_or(Meaning::Nothing, Meaning::Character)
}

fn legend(key: Key) -> Option<u8> {
    u8::try_from(key.character()?).ok()
}

fn alone(key: Key) -> Option<u8> {
    match key {
        Key::Tab => Some(TAB),
        Key::Backspace => Some(BACKSPACE),
        _ => Some(legend(key)?.to_ascii_lowercase()),
    }
}

fn with_shift(key: Key) -> Option<u8> {
    Some(match key {
        Key::Digit1 => b'!',
        Key::Digit2 => b'"',
        Key::Digit3 => b'#',
        Key::Digit4 => b'$',
        Key::Digit5 => b'%',
        Key::Digit6 => b'&',
        Key::Digit7 => b'\'',
        Key::Digit8 => b'@',
        Key::Digit9 => b'(',
        Key::Digit0 => b')',
        Key::Less => CLEAR,
        Key::Greater => INSERT_LINE,
        Key::Backspace => DELETE_LINE,
        Key::Tab => SET_TAB,
        Key::Minus => b'_',
        Key::Equals => b'|',
        Key::Semicolon => b':',
        Key::Plus => b'\\',
        Key::Asterisk => b'^',
        Key::Comma => b'[',
        Key::Dot => b']',
        Key::Slash => b'?',
        letter => legend(letter)?,
    })
}

fn with_ctrl(key: Key) -> Option<u8> {
    Some(match key {
        Key::Digit2 => BELL,
        Key::Less => CLEAR,
        Key::Greater => INSERT_CHARACTER,
        Key::Backspace => DELETE_CHARACTER,
        Key::Tab => CLEAR_TAB,
        Key::Minus => UP,
        Key::Equals => DOWN,
        Key::Plus => LEFT,
        Key::Asterisk => RIGHT,
        Key::Semicolon => SPADE,
        Key::Comma => HEART,
        Key::Dot => DIAMOND,
        other => legend(other).filter(u8::is_ascii_uppercase)? & GRAPHICS_BITS,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn codes_of(legends: &str) -> Vec<u8> {
        let code = |legend: char| code_of(legend.to_string().parse().unwrap()).unwrap();
        legends.chars().map(code).collect()
    }

    #[test]
    fn letters_digits_and_signs_have_the_measured_codes() {
        let letters = [
            63, 21, 18, 58, 42, 56, 61, 57, 13, 1, 5, 0, 37, 35, 8, 10, 47, 40, 62, 45, 11, 16, 46,
            22, 43, 23,
        ];
        assert_eq!(codes_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), letters);
        assert_eq!(
            codes_of("0123456789"),
            [50, 31, 30, 26, 24, 29, 27, 51, 53, 48]
        );
        assert_eq!(
            codes_of("-=+*<>;,./"),
            [14, 15, 6, 7, 54, 55, 2, 32, 34, 38]
        );
    }

    #[test]
    fn every_character_below_128_can_be_typed() {
        for character in 0..128 {
            let has_key = (0..=255).any(|code| meaning_of(code) == Meaning::Character(character));
            assert!(has_key, "{character}");
        }
    }

    #[test]
    fn a_key_with_both_shift_and_ctrl_means_nothing() {
        assert!((192..=255).all(|code| meaning_of(code) == Meaning::Nothing));
    }
}
