//! The joystick and the keys for a phone.

use super::entry::DIGIT_KEYS;
use super::play::{Comp3, Ending, Stage};
use crate::devices::atari::{ConsoleKey, Key};
use crate::engine::keypad::{Keypad, PadKey, Stick};
use crate::games::atari::JOYSTICK_1;

pub fn of(game: &Comp3) -> Keypad {
    let select = || PadKey::hold("Change who guesses", ConsoleKey::Select);
    let (rows, fire) = match (&game.stage, game.ending()) {
        (_, Some(Ending::Contradiction)) => (digits(), "Again"),
        (_, Some(_)) => (vec![vec![select()]], "Again"),
        (Stage::Select(_), None) => {
            let start = PadKey::hold("Start", ConsoleKey::Start).main();
            return Keypad::new(vec![vec![select()], vec![start]]);
        }
        (Stage::Player(_), None) => (digits(), "Guess"),
        (Stage::Computer(_), None) => (Vec::new(), "Answer"),
    };
    Keypad {
        rows,
        sticks: vec![Stick::new(1, JOYSTICK_1, fire)],
    }
}

fn digits() -> Vec<Vec<PadKey>> {
    let mut keys = Vec::new();
    for (key, digit) in DIGIT_KEYS.into_iter().zip('1'..) {
        keys.push(PadKey::hold(&digit.to_string(), key).named(&format!("Digit {digit}")));
    }
    keys.push(PadKey::hold("⌫", Key::Backspace).named("Backspace"));
    let second_row = keys.split_off(keys.len() / 2);
    vec![keys, second_row]
}
