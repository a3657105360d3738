//! What the computers' panels share: the PC keys that stand for a joystick, and a phone's cursor keys.
//! A joystick's keys are always up, down, left, right and fire.

use crate::common::{KeyName, Named, PcKey};
use crate::engine::keypad::{PadKey, Stick};
use crate::engine::panel::{Binding, KeyHelp, Panel};

const ARROWS: [Named; 5] = [
    Named::Up,
    Named::Down,
    Named::Left,
    Named::Right,
    Named::Tab,
];
const NUMERIC_PAD: [Named; 5] = [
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

/// Gives a joystick to the arrows. Space fires too, unless the program also reads the keyboard.
pub fn add_main_joystick(
    panel: &mut Panel,
    number: u8,
    joystick: [KeyName; 5],
    reads_keyboard: bool,
) {
    let [directions, mut fire] = joystick_help(number, ARROWS, joystick);
    if !reads_keyboard {
        let [.., button] = joystick;
        fire.bindings.insert(0, Binding::hold(Named::Space, button));
    }
    panel.key_help.extend([directions, fire]);
    panel.add_stick(Stick::new(number, joystick, "FIRE"));
}

/// Gives a joystick to the numeric pad.
pub fn add_other_joystick(panel: &mut Panel, number: u8, joystick: [KeyName; 5]) {
    let help = joystick_help(number, NUMERIC_PAD, joystick);
    panel.key_help.extend(help);
    panel.add_stick(Stick::new(number, joystick, "FIRE"));
}

/// The sidebar's lines for the directions and for the button.
fn joystick_help(number: u8, pc_keys: [Named; 5], joystick: [KeyName; 5]) -> [KeyHelp; 2] {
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
