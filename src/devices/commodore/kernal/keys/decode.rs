//! What each key types, alone and with SHIFT, C= or CTRL.

use super::stop::is_scanned;
use crate::devices::commodore::kernal::addresses::Addresses;
use crate::devices::commodore::key::Key;
use crate::devices::commodore::keyboard::{KEYS_PER_ROW, Modifiers, place_in_matrix};
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::petscii::{self, INKS, LEFT_GRAPHICS, SHIFTED, c128};

struct Codes {
    plain: u8,
    shift: u8,
    commodore: u8,
    ctrl: Option<u8>,
}

impl Codes {
    fn new(plain: u8, shift: u8, commodore: u8) -> Self {
        Self {
            plain,
            shift,
            commodore,
            ctrl: None,
        }
    }

    /// C= does what SHIFT does.
    fn pair(plain: u8, shift: u8) -> Self {
        Self::new(plain, shift, shift)
    }

    fn control(plain: u8) -> Self {
        Self::pair(plain, plain + SHIFTED)
    }

    fn always(code: u8) -> Self {
        Self::pair(code, code).with_ctrl(code)
    }

    fn with_ctrl(self, code: u8) -> Self {
        Self {
            ctrl: Some(code),
            ..self
        }
    }
}

/// The held key that counts, with its place in the matrix. It is the newest one that a scan sees.
pub fn current_key(board: &Motherboard) -> Option<(Key, u8)> {
    if !board.keyboard.is_any_held() {
        return None;
    }
    let newest_first = board.keyboard.typing_keys().rev();
    newest_first
        .filter_map(|key| Some((key, place_in_matrix(key)?)))
        .find(|&(_, place)| is_seen(board, place))
}

fn is_seen(board: &Motherboard, place: u8) -> bool {
    is_scanned(board)
        && place < Addresses::of(board).no_key
        && board.cias.can_select_row(place / KEYS_PER_ROW)
}

/// The modifiers that count as held, of those that this mode has.
pub fn modifiers(board: &Motherboard) -> Modifiers {
    let modifiers = board.keyboard.modifiers();
    match board.mode {
        Mode::C64 => modifiers - Modifiers::ALT - Modifiers::CAPS,
        Mode::C128 => modifiers,
    }
}

/// What a key types now, if anything.
pub fn decode(board: &Motherboard, key: Key) -> Option<u8> {
    let mut overrides = board.keyboard.overrides().iter();
    if let Some(&(_, code)) = overrides.find(|&&(overridden, _)| overridden == key) {
        return Some(code);
    }
    let codes = codes_of(key)?;
    let modifiers = modifiers(board);
    let is_capital = modifiers.contains(Modifiers::CAPS) && codes.plain.is_ascii_uppercase();
    if modifiers.contains(Modifiers::CTRL) {
        codes.ctrl
    } else if modifiers.contains(Modifiers::COMMODORE) {
        Some(codes.commodore)
    } else if modifiers.contains(Modifiers::SHIFT) || is_capital {
        Some(codes.shift)
    } else {
        Some(codes.plain)
    }
}

/// What a key types by itself, or with SHIFT, C= or CTRL.
pub fn code_typed_by(modifier: Option<Key>, key: Key) -> Option<u8> {
    let codes = codes_of(key)?;
    match modifier {
        None => Some(codes.plain),
        Some(Key::Ctrl) => codes.ctrl,
        Some(Key::Commodore) => Some(codes.commodore),
        Some(_) => Some(codes.shift),
    }
}

fn codes_of(key: Key) -> Option<Codes> {
    let function_key = |number: usize| {
        Codes::pair(
            petscii::FUNCTION_KEYS[number - 1],
            petscii::FUNCTION_KEYS[number],
        )
    };
    let codes = match key {
        Key::Digit9 => Codes::pair(b'9', b')').with_ctrl(petscii::REVERSE_ON),
        Key::Digit0 => Codes::pair(b'0', b'0').with_ctrl(petscii::REVERSE_OFF),
        Key::Plus => Codes::new(b'+', 219, 166),
        Key::Minus => Codes::new(b'-', 221, 220),
        Key::Pound => Codes::new(92, 169, 168).with_ctrl(28),
        Key::At => Codes::new(b'@', 186, 164).with_ctrl(0),
        Key::Asterisk => Codes::new(b'*', 192, 223),
        Key::UpArrow => Codes::pair(94, petscii::TYPED_PI).with_ctrl(30),
        Key::BackArrow => Codes::pair(95, 95).with_ctrl(6),
        Key::Colon => Codes::pair(b':', b'[').with_ctrl(27),
        Key::Semicolon => Codes::pair(b';', b']').with_ctrl(29),
        Key::Equals => Codes::pair(b'=', b'=').with_ctrl(31),
        Key::Comma => Codes::pair(b',', b'<'),
        Key::Dot => Codes::pair(b'.', b'>'),
        Key::Slash => Codes::pair(b'/', b'?'),
        Key::Space => Codes::pair(petscii::SPACE, petscii::SHIFTED_SPACE),

        Key::Return | Key::KpEnter => Codes::control(petscii::RETURN),
        Key::Del => Codes::control(petscii::DELETE),
        Key::Home => Codes::control(petscii::HOME),
        Key::CrsrDown => Codes::control(petscii::DOWN),
        Key::CrsrRight => Codes::control(petscii::RIGHT),
        Key::Stop => Codes::control(petscii::STOP),
        Key::F1 => function_key(1),
        Key::F3 => function_key(3),
        Key::F5 => function_key(5),
        Key::F7 => function_key(7),

        Key::Esc => Codes::always(c128::ESCAPE),
        Key::Tab => Codes::pair(c128::TAB, c128::TOGGLE_TAB_STOP).with_ctrl(c128::TOGGLE_TAB_STOP),
        Key::Help => Codes::always(c128::HELP),
        Key::LineFeed => Codes::always(c128::LINE_FEED),
        Key::Up => Codes::always(petscii::UP),
        Key::Down => Codes::always(petscii::DOWN),
        Key::Left => Codes::always(petscii::LEFT),
        Key::Right => Codes::always(petscii::RIGHT),

        _ if key.is_on_pad() => Codes::always(key.pad_character()? as u8),
        _ => return codes_of_legend(key.legend()? as u8),
    };
    Some(codes)
}

/// The letters, and the digits that have inks on their fronts.
fn codes_of_legend(legend: u8) -> Option<Codes> {
    const INKS_PER_MODIFIER: usize = INKS.len() / 2;

    match legend {
        b'A'..=b'Z' => {
            let index = legend - b'A';
            let graphic = LEFT_GRAPHICS[usize::from(index)];
            Some(Codes::new(legend, legend + SHIFTED, graphic).with_ctrl(index + 1))
        }
        b'1'..=b'8' => {
            let index = legend - b'1';
            let ink = usize::from(index);
            let codes = Codes::new(legend, b'!' + index, INKS[ink + INKS_PER_MODIFIER]);
            Some(codes.with_ctrl(INKS[ink]))
        }
        _ => None,
    }
}
