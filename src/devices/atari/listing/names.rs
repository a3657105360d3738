//! What PC text has in place of the characters that ASCII lacks.

use crate::devices::atari::atascii::*;

/// The first name of each code is the one that we write. A sign stands for its key with CTRL.
const NAMES: [(&str, u8); 29] = [
    (",", HEART),
    ("ESC", ESCAPE),
    ("UP", UP),
    ("DOWN", DOWN),
    ("LEFT", LEFT),
    ("RIGHT", RIGHT),
    ("SPACE", b' '),
    (".", DIAMOND),
    (";", SPADE),
    ("=", b'|'),
    ("CLEAR", CLEAR),
    ("BACK S", BACKSPACE),
    ("TAB", TAB),
    ("DEL LINE", DELETE_LINE),
    ("INS LINE", INSERT_LINE),
    ("CLR TAB", CLEAR_TAB),
    ("SET TAB", SET_TAB),
    ("BELL", BELL),
    ("DELETE", DELETE_CHARACTER),
    ("INSERT", INSERT_CHARACTER),
    ("SPACES", b' '),
    ("ESCAPE", ESCAPE),
    ("BACK", BACKSPACE),
    ("BACKSPACE", BACKSPACE),
    ("DELETE LINE", DELETE_LINE),
    ("INSERT LINE", INSERT_LINE),
    ("TAB CLEAR", CLEAR_TAB),
    ("TAB SET", SET_TAB),
    ("BUZZER", BELL),
];

/// Before text in braces that is in inverse video.
pub const INVERSE_MARK: &str = "INVERSE ";
/// CTRL takes this off a capital's code.
const CONTROL: u8 = 64;

/// The codes from 0 to 31.
const GRAPHICS: [char; 32] = [
    '♥', '├', '🮇', '┘', '┤', '┐', '╱', '╲', '◢', '▗', '◣', '▝', '▘', '🮂', '▂', '▖', '♣', '┌', '─',
    '┼', '●', '▄', '▎', '┬', '┴', '▌', '└', '␛', '↑', '↓', '←', '→',
];
const OTHER_GRAPHICS: [(char, u8); 7] = [
    ('♦', DIAMOND),
    ('♠', SPADE),
    ('│', b'|'),
    ('↰', CLEAR),
    ('◀', BACKSPACE),
    ('▶', TAB),
    ('█', b' ' | INVERSE),
];
/// Fonts of the Atari's characters have them in Unicode's private area, from here.
const PRIVATE_USE: u32 = 0xE000;

/// Reads `CLEAR`, `T`, `125` or `$7D`, in either case and with or without spaces.
pub fn code_of_name(name: &str) -> Option<u8> {
    let name = name.replace(' ', "").to_ascii_uppercase();
    let is_named = |(known, _): &&(&str, u8)| known.bytes().filter(|&b| b != b' ').eq(name.bytes());
    match *name.as_bytes() {
        [letter @ b'A'..=b'Z'] => Some(letter - CONTROL),
        [b'$', ..] => u8::from_str_radix(&name[1..], 16).ok(),
        [b'0'..=b'9', ..] => name.parse().ok(),
        _ => NAMES.iter().find(is_named).map(|&(_, code)| code),
    }
}

/// A code that has no name goes by its number.
pub fn name_of(code: u8) -> Option<String> {
    match NAMES.iter().find(|&&(_, named)| named == code) {
        Some((name, _)) => Some((*name).to_owned()),
        None if code < ESCAPE => Some(char::from(code + CONTROL).to_string()),
        None => None,
    }
}

fn graphics() -> impl Iterator<Item = (char, u8)> {
    GRAPHICS.into_iter().zip(0..).chain(OTHER_GRAPHICS)
}

pub fn code_of_graphic(character: char) -> Option<u8> {
    graphics().find_map(|(graphic, code)| (graphic == character).then_some(code))
}

pub fn graphic_of(code: u8) -> Option<char> {
    graphics().find_map(|(graphic, known)| (known == code).then_some(graphic))
}

pub fn code_of_private(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(PRIVATE_USE)?).ok()
}

pub fn private_of(code: u8) -> char {
    char::from_u32(PRIVATE_USE + u32::from(code)).unwrap_or(char::REPLACEMENT_CHARACTER)
}
