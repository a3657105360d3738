//! ATASCII, the Atari's character code.

pub const HEART: u8 = 0;
pub const ESCAPE: u8 = 27;
pub const UP: u8 = 28;
pub const DOWN: u8 = 29;
pub const LEFT: u8 = 30;
pub const RIGHT: u8 = 31;
/// ASCII has a backquote here.
pub const DIAMOND: u8 = 96;
/// ASCII has an opening brace here.
pub const SPADE: u8 = 123;
pub const CLEAR: u8 = 125;
pub const BACKSPACE: u8 = 126;
pub const TAB: u8 = 127;
pub const END_OF_LINE: u8 = 155;
pub const DELETE_LINE: u8 = 156;
pub const INSERT_LINE: u8 = 157;
pub const CLEAR_TAB: u8 = 158;
pub const SET_TAB: u8 = 159;
pub const BELL: u8 = 253;
pub const DELETE_CHARACTER: u8 = 254;
pub const INSERT_CHARACTER: u8 = 255;

/// Set in a character that is shown in inverse video.
pub const INVERSE: u8 = 0x80;

/// The byte in screen memory that shows a character.
pub fn to_screen_code(code: u8) -> u8 {
    match code & !INVERSE {
        0..32 => code + 64,
        32..96 => code - 32,
        _ => code,
    }
}

pub fn from_screen_code(screen_code: u8) -> u8 {
    match screen_code & !INVERSE {
        0..64 => screen_code + 32,
        64..96 => screen_code - 64,
        _ => screen_code,
    }
}

/// Whether the screen editor acts on this character, where it would show any other.
pub fn is_control(code: u8) -> bool {
    matches!(code & !INVERSE, ESCAPE..=RIGHT | CLEAR..=TAB)
}
