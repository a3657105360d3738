//! Matt Wormley's Mastermind on the HP 48SX, played with the calculator on its side.

mod board;
mod coach;
#[cfg(test)]
mod coach_tests;
mod controls;
mod game;
mod keypad;
mod layout;
mod old_recordings;
mod panel;
mod program;
mod save;
mod stack_panel;
mod state;
#[cfg(test)]
mod tests;
mod typing;
mod view;
mod words;

use super::code_coach;
use crate::devices::hp48::HP48SX;
use crate::engine::{Category, GameInfo};
use crate::rules::mastermind::Row;

pub static INFO: GameInfo = GameInfo {
    id: "mastermind",
    title: "Mastermind",
    category: Category::Game,
    credit: "Matt Wormley",
    year: "1991",
    story: "Find four hidden colours in ten guesses. Written for boring classes.",
    demo: &[
        "A  A UP A UP B UP B RIGHT  C UP C UP D UP A RIGHT",
        "E",
        "UP F",
        "UP B",
        "UP D",
        "RIGHT",
        "B UP E",
        "UP C UP F",
        "RIGHT",
        "",
        "",
    ],
    gamepad: Some(
        "left and right move the pointer, up and down change the peg, and the lower button \
         submits.",
    ),
    rules: &[
        "The calculator hides four pegs, chosen from red, blue, green, yellow, purple and orange. \
         A colour may appear more than once. Find them in ten guesses.",
        "Press PLAY, and the calculator turns on its side. Type a row, such as RRBB, and press \
         Enter. You can also use the white menu keys: each one places the peg shown beside it.",
        "A solid dot in the clue means that one of your pegs has the right colour in the right \
         place. A ring means the right colour in another place. The clue does not say which pegs \
         it means.",
        "Outside the game, it is a working calculator. Enter the numbers first and the operation \
         last: 2 Enter 3 + gives 5. What you leave on the stack is still there after a game.",
    ],
    touch_phrases: &[(
        "Type a row, such as RRBB, and press Enter",
        "Tap four colours, and then Guess",
    )],
    devices: &[&HP48SX],
    options: &[],
    solve_all: Some(code_coach::solve_all::<Row>),
    trial: None,
    media: &[],
    exports: &[],
    recogniser: None,
    samples: &[],
    editor: None,
    start: game::start,
    save_format: save::FORMAT,
};
