//! The keys for a phone.

use super::coach::paint;
use super::controls::{POINTER_LEFT, POINTER_RIGHT, SUBMIT, key_for};
use crate::common::Action;
use crate::devices::hp48::Key;
use crate::engine::keypad::{KeyLook, Keypad, PadKey};
use crate::rules::mastermind::Colour;

/// The calculator's display has no colours, but these pegs do.
pub fn during_round() -> Keypad {
    let peg = |colour: Colour| {
        PadKey::hold(&colour.letter().to_string(), key_for(colour))
            .named(colour.name())
            .with_look(KeyLook::Piece(paint(colour)))
    };
    let mut rows = Vec::new();
    for colours in Colour::ALL.chunks(3) {
        rows.push(colours.iter().copied().map(peg).collect());
    }
    rows.push(vec![
        PadKey::hold("←", POINTER_LEFT).named("Previous hole"),
        PadKey::hold("→", POINTER_RIGHT).named("Next hole"),
        PadKey::hold("Guess", SUBMIT).main(),
    ]);
    Keypad::new(rows)
}

/// The lower half of the keyboard, for which a phone on its side has no room.
pub fn calculating(play: Action) -> Keypad {
    Keypad::new(vec![
        PadKey::row(&[
            ("α", Key::Alpha),
            ("7", Key::Digit7),
            ("8", Key::Digit8),
            ("9", Key::Digit9),
            ("÷", Key::Divide),
            ("⌫", Key::Backspace),
        ]),
        PadKey::row(&[
            ("↰", Key::LeftShift),
            ("4", Key::Digit4),
            ("5", Key::Digit5),
            ("6", Key::Digit6),
            ("×", Key::Times),
            ("+/−", Key::Neg),
        ]),
        PadKey::row(&[
            ("↱", Key::RightShift),
            ("1", Key::Digit1),
            ("2", Key::Digit2),
            ("3", Key::Digit3),
            ("−", Key::Minus),
            ("EEX", Key::Eex),
        ]),
        PadKey::row(&[
            ("ON", Key::On),
            ("0", Key::Digit0),
            (".", Key::Dot),
            ("SPC", Key::Spc),
            ("+", Key::Plus),
            ("ENTER", Key::Enter),
        ]),
        vec![PadKey::new("PLAY", Some(play)).main()],
    ])
}
