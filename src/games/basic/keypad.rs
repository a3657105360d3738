//! The keys for a phone, on which the machine's own are too small.

use crate::devices::pc1211::Key;
use crate::engine::keypad::{Keypad, PadKey};
use crate::games::computer_keys::cursor_row;

/// All but the letters, which the phone's keyboard has.
pub fn of() -> Keypad {
    let mut rows = vec![
        PadKey::row(&[
            ("7", Key::Digit7),
            ("8", Key::Digit8),
            ("9", Key::Digit9),
            ("/", Key::Divide),
            ("(", Key::OpenParenthesis),
            (")", Key::CloseParenthesis),
        ]),
        PadKey::row(&[
            ("4", Key::Digit4),
            ("5", Key::Digit5),
            ("6", Key::Digit6),
            ("*", Key::Times),
            ("=", Key::Equals),
            ("Print", Key::Printer),
        ]),
        PadKey::row(&[
            ("1", Key::Digit1),
            ("2", Key::Digit2),
            ("3", Key::Digit3),
            ("−", Key::Minus),
            ("√", Key::Sqrt),
            ("Exp", Key::Exp),
        ]),
        PadKey::row(&[
            ("0", Key::Digit0),
            (".", Key::Dot),
            ("SHFT", Key::Shift),
            ("+", Key::Plus),
            ("MODE", Key::Mode),
            ("CL", Key::Clear),
        ]),
    ];
    let arrows = [Key::Left, Key::Up, Key::Down, Key::Right].map(|key| PadKey::hold("", key));
    let enter = PadKey::hold("ENTER", Key::Enter);
    rows.push(cursor_row(PadKey::hold("ON", Key::On), arrows, enter));
    Keypad::new(rows)
}
