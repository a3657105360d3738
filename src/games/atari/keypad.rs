//! The keys that a phone's own keyboard does not have.

use crate::devices::atari::{ConsoleKey, Key, RESET_KEY};
use crate::engine::keypad::{Keypad, PadKey};
use crate::games::computer_keys::cursor_row;

pub fn of(is_running: bool) -> Keypad {
    let console = vec![
        PadKey::hold("SYSTEM RESET", RESET_KEY),
        PadKey::hold("OPTION", ConsoleKey::Option),
        PadKey::hold("SELECT", ConsoleKey::Select),
        PadKey::hold("START", ConsoleKey::Start),
    ];
    if is_running {
        return Keypad::new(vec![console, last_row()]);
    }
    let editing_keys = vec![
        PadKey::hold("ESC", Key::Esc),
        PadKey::shifted("CLEAR", Key::Shift, Key::Less),
        PadKey::shifted("INSERT", Key::Ctrl, Key::Greater),
        PadKey::shifted("DELETE", Key::Ctrl, Key::Backspace),
        PadKey::hold("BACK S", Key::Backspace),
    ];
    let shifts = PadKey::row(&[
        ("CTRL", Key::Ctrl),
        ("SHIFT", Key::Shift),
        ("CAPS LOWR", Key::Caps),
        ("Inverse", Key::Inverse),
        ("SPACE", Key::Space),
    ]);
    Keypad::new(vec![console, editing_keys, shifts, last_row()])
}

fn last_row() -> Vec<PadKey> {
    let arrows = [Key::Plus, Key::Minus, Key::Equals, Key::Asterisk];
    let arrows = arrows.map(|key| PadKey::shifted("", Key::Ctrl, key));
    let stop = PadKey::hold("BREAK", Key::Break);
    cursor_row(stop, arrows, PadKey::hold("RETURN", Key::Return))
}
