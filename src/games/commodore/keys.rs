//! The PC keys for what the case's own key map cannot reach: chords, the cursor and the joysticks.

use crate::common::Named;
use crate::devices::commodore::{JOYSTICK_1, JOYSTICK_2, Key, Mode};
use crate::engine::panel::{Binding, KeyHelp};
use crate::games::computer_keys::{ARROWS_IN_A_CHORD, alt, ctrl, steering};

const FUNCTION_KEYS: [(Named, Key); 4] = [
    (Named::F2, Key::F1),
    (Named::F3, Key::F3),
    (Named::F4, Key::F5),
    (Named::F5, Key::F7),
];

/// The signs that have a graphic for C=, besides the letters.
const SIGNS_WITH_GRAPHICS: [(char, Key); 5] = [
    ('+', Key::Plus),
    ('-', Key::Minus),
    ('@', Key::At),
    ('*', Key::Asterisk),
    ('\\', Key::Pound),
];

pub fn stop_help() -> KeyHelp {
    KeyHelp::key("RUN/STOP", Named::Esc, Key::Stop)
}

pub fn function_key_help() -> KeyHelp {
    let bindings = FUNCTION_KEYS.map(|(pc, key)| Binding::hold(pc, key));
    KeyHelp::new("f1 f3 f5 f7", bindings)
}

/// The keys that a PC does not have, for someone who is typing.
pub fn editor_help() -> Vec<KeyHelp> {
    let clear = Binding::hold_shifted(ctrl(Named::Home), Key::Shift, Key::Home);
    let red = Binding::hold_shifted(ctrl('3'), Key::Ctrl, Key::Digit3);
    let corner = Binding::hold_shifted(alt('a'), Key::Commodore, Key::A);
    vec![
        KeyHelp::key("RESTORE", Named::PageUp, Key::Restore),
        KeyHelp::new("CLR", [clear]),
        KeyHelp::key("SHIFT, for graphics", Named::End, Key::Shift),
        KeyHelp::new("C=, with any letter", [corner]),
        KeyHelp::new("CTRL, for colours", [red]),
    ]
}

/// Everything that holds whatever the machine is doing.
pub fn aliases(mode: Mode) -> Vec<Binding> {
    let mut bindings = vec![
        Binding::hold_shifted(Named::Insert, Key::Shift, Key::Del),
        Binding::hold_shifted(ctrl(Named::Home), Key::Shift, Key::Home),
        Binding::hold('^', Key::UpArrow),
        Binding::hold('_', Key::BackArrow),
        Binding::hold('\\', Key::Pound),
        Binding::hold_shifted('~', Key::Shift, Key::UpArrow),
    ];
    bindings.extend(cursor_keys());
    bindings.extend(chords());
    bindings.extend(steering(ARROWS_IN_A_CHORD.map(alt), JOYSTICK_2));
    bindings.extend(steering(ARROWS_IN_A_CHORD.map(ctrl), JOYSTICK_1));
    if mode == Mode::C128 {
        bindings.push(Binding::hold('`', Key::Esc));
    }
    bindings
}

/// The C64's two cursor keys, which a C128 has too and reads in both modes.
fn cursor_keys() -> [Binding; 4] {
    [
        Binding::hold(Named::Down, Key::CrsrDown),
        Binding::hold(Named::Right, Key::CrsrRight),
        Binding::hold_shifted(Named::Up, Key::Shift, Key::CrsrDown),
        Binding::hold_shifted(Named::Left, Key::Shift, Key::CrsrRight),
    ]
}

/// Alt is C=. Ctrl is CTRL with the digits, because the window has most of its letters.
fn chords() -> Vec<Binding> {
    let with_its_key = |legend| Some((legend, Key::with_legend(legend)?));
    let digits = || ('0'..='9').filter_map(with_its_key);
    let letters = ('A'..='Z').filter_map(with_its_key);

    let mut bindings = Vec::new();
    for (legend, key) in letters.chain(digits()).chain(SIGNS_WITH_GRAPHICS) {
        bindings.push(Binding::hold_shifted(alt(legend), Key::Commodore, key));
    }
    for (legend, key) in digits() {
        bindings.push(Binding::hold_shifted(ctrl(legend), Key::Ctrl, key));
    }
    bindings
}
