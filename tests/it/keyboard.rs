//! A keyboard for the private X server. Like a real one it sends only positions, and knows nothing
//! of the layout. (xdotool switches the layout's group for each key.)

use x11rb::protocol::xproto::{KEY_PRESS_EVENT, KEY_RELEASE_EVENT, Keycode};
use x11rb::protocol::xtest::ConnectionExt;
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

/// Runs of keys with consecutive codes, named for what they are on a US keyboard. `Less` is the
/// extra key beside the left Shift in Europe.
const KEYS: [(Keycode, &str); 8] = [
    (10, "1 2 3 4 5 6 7 8 9 0 - = Backspace Tab"),
    (24, "Q W E R T Y U I O P [ ] Enter Ctrl"),
    (38, "A S D F G H J K L ; ' ` Shift \\"),
    (
        52,
        "Z X C V B N M , . / RightShift NumTimes Alt Space CapsLock",
    ),
    (77, "NumLock ScrollLock Num7 Num8 Num9 NumMinus"),
    (83, "Num4 Num5 Num6 NumPlus Num1 Num2 Num3 Num0 NumDot"),
    (94, "Less"),
    (104, "NumEnter RightCtrl NumSlash Print AltGr"),
];

pub struct Keyboard(pub RustConnection);

impl Keyboard {
    /// Presses and releases keys and chords, such as `2 Shift+6 3 Enter`.
    pub fn press(&self, chords: &str) {
        for chord in chords.split_whitespace() {
            for key in chord.split('+') {
                self.hold(key);
            }
            for key in chord.rsplit('+') {
                self.release(key);
            }
        }
    }

    pub fn hold(&self, key: &str) {
        self.send(KEY_PRESS_EVENT, key);
    }

    pub fn release(&self, key: &str) {
        self.send(KEY_RELEASE_EVENT, key);
    }

    fn send(&self, event: u8, key: &str) {
        let request = self
            .0
            .xtest_fake_input(event, code_of(key), CURRENT_TIME, NONE, 0, 0, 0);
        request.unwrap().check().unwrap();
    }
}

fn code_of(key: &str) -> Keycode {
    let mut keys = KEYS
        .iter()
        .flat_map(|&(first, names)| names.split(' ').zip(first..));
    let found = keys.find(|&(name, _)| name == key);
    found.unwrap_or_else(|| panic!("there is no key {key}")).1
}
