//! The PC keys that stand for a home computer's joysticks. Each set is up, down, left, right and
//! fire.

use crate::common::{KeyName, Named, PcKey};
use crate::engine::keypad::PadKey;
use crate::engine::panel::{Binding, KeyHelp};

pub const ARROWS: [Named; 5] = [
    Named::Up,
    Named::Down,
    Named::Left,
    Named::Right,
    Named::Tab,
];
pub const NUMERIC_PAD: [Named; 5] = [
    Named::Num8,
    Named::Num2,
    Named::Num4,
    Named::Num6,
    Named::Num0,
];
pub const GAMEPAD: [Named; 5] = [
    Named::PadUp,
    Named::PadDown,
    Named::PadLeft,
    Named::PadRight,
    Named::PadSouth,
];
/// Systems keep Alt+Tab and Ctrl+Tab for themselves.
pub const ARROWS_IN_A_CHORD: [Named; 5] = [
    Named::Up,
    Named::Down,
    Named::Left,
    Named::Right,
    Named::End,
];

pub fn steering(pc_keys: [impl Into<PcKey>; 5], joystick: [impl Into<KeyName>; 5]) -> Vec<Binding> {
    let pairs = pc_keys.into_iter().zip(joystick);
    pairs.map(|(pc, key)| Binding::hold(pc, key)).collect()
}

/// The sidebar's lines for the directions and for the button.
pub fn joystick_help(
    number: u8,
    pc_keys: [Named; 5],
    joystick: [impl Into<KeyName>; 5],
) -> [KeyHelp; 2] {
    let mut directions = steering(pc_keys, joystick);
    let fire = directions.pop();
    [
        KeyHelp::new(format!("Joystick {number}"), directions),
        KeyHelp::new("Fire", fire),
    ]
}

/// The last row of a computer's keypad. The arrows are left, up, down and right, and get their
/// legends here.
pub fn cursor_row(stop: PadKey, arrows: [PadKey; 4], enter: PadKey) -> Vec<PadKey> {
    let words = [("←", "left"), ("↑", "up"), ("↓", "down"), ("→", "right")];
    let mut row = vec![stop];
    for (arrow, (sign, word)) in arrows.into_iter().zip(words) {
        row.push(PadKey::new(sign, arrow.action).named(&format!("Cursor {word}")));
    }
    row.push(enter.main());
    row
}

pub fn ctrl(key: impl Into<PcKey>) -> PcKey {
    key.into().with_ctrl()
}

pub fn alt(key: impl Into<PcKey>) -> PcKey {
    key.into().with_alt()
}
