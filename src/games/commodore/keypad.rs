//! The keys that a phone's own keyboard does not have.

use crate::devices::commodore::Key;
use crate::engine::keypad::{Keypad, PadKey};
use crate::games::computer_keys::cursor_row;

pub fn of(is_running: bool) -> Keypad {
    let mut function_keys = PadKey::row(&[
        ("f1", Key::F1),
        ("f3", Key::F3),
        ("f5", Key::F5),
        ("f7", Key::F7),
    ]);
    let space = PadKey::hold("SPACE", Key::Space);
    if is_running {
        function_keys.push(space);
        return Keypad::new(vec![function_keys, last_row()]);
    }
    let editing_keys = vec![
        PadKey::hold("RESTORE", Key::Restore),
        PadKey::hold("HOME", Key::Home),
        PadKey::shifted("CLR", Key::Shift, Key::Home),
        PadKey::shifted("INST", Key::Shift, Key::Del),
        PadKey::hold("DEL", Key::Del),
    ];
    let shifts = vec![
        PadKey::hold("CTRL", Key::Ctrl),
        PadKey::hold("C=", Key::Commodore),
        PadKey::hold("SHIFT", Key::Shift),
        space,
    ];
    Keypad::new(vec![function_keys, editing_keys, shifts, last_row()])
}

fn last_row() -> Vec<PadKey> {
    let arrows = [
        PadKey::shifted("", Key::Shift, Key::CrsrRight),
        PadKey::shifted("", Key::Shift, Key::CrsrDown),
        PadKey::hold("", Key::CrsrDown),
        PadKey::hold("", Key::CrsrRight),
    ];
    let stop = PadKey::hold("RUN STOP", Key::Stop);
    cursor_row(stop, arrows, PadKey::hold("RETURN", Key::Return))
}
