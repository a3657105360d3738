//! COMP III on the Atari 800: break its code with the joystick, or let it break yours.
//!
//! `play` holds the state of the game, `program` changes it in answer to the controls, and `view`
//! draws it where `layout` says. `panel` and `coach` are what stands beside the TV, and `entry` turns
//! typing and clicks into the joystick's moves.

mod answer_coach;
mod answering;
mod coach;
#[cfg(test)]
mod coach_tests;
mod dials;
mod entry;
mod game;
mod keypad;
mod layout;
mod old_recordings;
mod panel;
mod play;
mod program;
mod save;
mod sounds;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod words;

use crate::devices::atari::ATARI800;
use crate::engine::{Category, GameInfo};
use crate::games::code_coach;
use crate::rules::comp3::Comp3Code;

pub static INFO: GameInfo = GameInfo {
    id: "comp3",
    title: "COMP III",
    category: Category::Game,
    credit: "David Bohlke, A.N.A.L.O.G. 4",
    year: "1981",
    story: "Guess the Atari's three digits, or let it guess yours.",
    demo: &[
        "START FIRE DOWN FIRE",
        "RIGHT UP UP",
        "RIGHT UP UP",
        "FIRE",
        "DOWN DOWN",
        "FIRE",
        "RIGHT DOWN DOWN DOWN",
        "FIRE",
        "",
    ],
    gamepad: Some(
        "the pad is the joystick, the lower button fires, and Select and Start press SELECT and \
         START.",
    ),
    rules: &[
        "The code is three different digits from 1 to 9. SELECT chooses who guesses, you or the \
         Atari, and START begins. The guesser has nine attempts.",
        "An Ace is a right digit in the right place. A Par is a right digit in another place. Zip \
         means that no digit is right. If the code is 123, then 327 earns Ace Par.",
        "To guess, type three digits and press Enter. With the joystick, left and right choose a \
         digit, up and down change it, and the button submits. When the Atari guesses, think of a \
         code and choose each answer from the list.",
        "BREAK stops the game and takes you to BASIC. Type CONT to continue the game, or RUN to \
         start it again.",
    ],
    touch_phrases: &[(
        "type three digits and press Enter",
        "tap three digits and submit them",
    )],
    devices: &[&ATARI800],
    options: &[],
    solve_all: Some(code_coach::solve_all::<Comp3Code>),
    trial: None,
    media: &[],
    exports: &[],
    recogniser: None,
    samples: &[],
    editor: None,
    start: game::start,
    save_format: save::FORMAT,
};
