//! The PC keys for what the case's own key map cannot reach: chords, the cursor and the joysticks.

use crate::common::{KeyName, Named};
use crate::devices::atari::{ConsoleKey, Key, RESET_KEY};
use crate::engine::panel::{Binding, KeyHelp};
use crate::games::computer_keys::{ARROWS_IN_A_CHORD, alt, ctrl, steering};

pub const JOYSTICK_1: [KeyName; 5] = [
    KeyName("UP"),
    KeyName("DOWN"),
    KeyName("LEFT"),
    KeyName("RIGHT"),
    KeyName("FIRE"),
];
pub const JOYSTICK_2: [KeyName; 5] = [
    KeyName("JOY2UP"),
    KeyName("JOY2DOWN"),
    KeyName("JOY2LEFT"),
    KeyName("JOY2RIGHT"),
    KeyName("JOY2FIRE"),
];

/// The Atari moves its cursor with CTRL and these keys.
const CURSOR_KEYS: [(Named, Key); 4] = [
    (Named::Up, Key::Minus),
    (Named::Down, Key::Equals),
    (Named::Left, Key::Plus),
    (Named::Right, Key::Asterisk),
];

/// Besides the letters: pause, buzzer and end of file, and three graphics.
const OTHER_CTRL_LEGENDS: [char; 6] = ['1', '2', '3', ',', '.', ';'];

pub fn break_help() -> KeyHelp {
    KeyHelp::key("BREAK", Named::Esc, Key::Break)
}

pub fn reset_help() -> KeyHelp {
    KeyHelp::key("SYSTEM RESET", Named::F5, RESET_KEY)
}

pub fn unpause_help() -> KeyHelp {
    let binding = Binding::hold_shifted(alt('1'), Key::Ctrl, Key::Digit1);
    KeyHelp::new("CTRL 1: continue", [binding])
}

pub fn console_help() -> [KeyHelp; 3] {
    [
        KeyHelp::key("START", Named::F4, ConsoleKey::Start),
        KeyHelp::key("SELECT", Named::F3, ConsoleKey::Select),
        KeyHelp::key("OPTION", Named::F2, ConsoleKey::Option),
    ]
}

/// The keys that a PC does not have, for someone who is typing.
pub fn editor_help() -> Vec<KeyHelp> {
    let [clear, lower_case, capitals, inverse, escape] = editor_keys();
    let graphic = Binding::hold_shifted(alt('a'), Key::Ctrl, Key::A);
    vec![
        KeyHelp::new("CLEAR", [clear]),
        KeyHelp::new("LOWR, CAPS", [lower_case, capitals]),
        KeyHelp::new("Inverse video", [inverse]),
        KeyHelp::new("ESC", [escape]),
        KeyHelp::new("CTRL, with any letter", [graphic]),
    ]
}

fn editor_keys() -> [Binding; 5] {
    [
        Binding::hold_shifted(Named::Home, Key::Shift, Key::Less),
        Binding::hold(Named::PageDown, Key::Caps),
        Binding::hold_shifted(Named::PageUp, Key::Shift, Key::Caps),
        Binding::hold(Named::End, Key::Inverse),
        Binding::hold('`', Key::Esc),
    ]
}

/// Everything that holds whatever the machine is doing, unless the sidebar lists another meaning.
pub fn aliases() -> Vec<Binding> {
    let mut bindings = vec![
        Binding::hold(Named::Space, Key::Space),
        Binding::hold(Named::Enter, Key::Return),
        Binding::hold(Named::Tab, Key::Tab),
        Binding::hold_shifted(Named::Insert, Key::Ctrl, Key::Greater),
        Binding::hold_shifted(Named::Delete, Key::Ctrl, Key::Backspace),
        Binding::hold_shifted(ctrl(Named::Insert), Key::Shift, Key::Greater),
        Binding::hold_shifted(ctrl(Named::Delete), Key::Shift, Key::Backspace),
    ];
    bindings.extend(editor_keys());
    for (arrow, key) in CURSOR_KEYS {
        bindings.push(Binding::hold_shifted(arrow, Key::Ctrl, key));
        bindings.push(Binding::hold_shifted(ctrl(arrow), Key::Ctrl, key));
    }
    bindings.extend(chords());
    bindings.extend(steering(ARROWS_IN_A_CHORD.map(alt), JOYSTICK_1));
    bindings
}

/// Alt is CTRL, because the window has most of Ctrl's letters.
fn chords() -> impl Iterator<Item = Binding> {
    let legends = ('A'..='Z').chain(OTHER_CTRL_LEGENDS);
    legends.filter_map(|legend| {
        let key = Key::with_legend(legend)?;
        Some(Binding::hold_shifted(alt(legend), Key::Ctrl, key))
    })
}
