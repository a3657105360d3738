//! Brian Crosthwaite's Meta Tac Toe on the C64 and C128.
//!
//! `program` is what runs on the machine, with its `controls`, `view` and `sounds`. The rest stands
//! outside it.

mod coach;
mod controls;
mod game;
mod layout;
mod old_recordings;
mod options;
mod panel;
mod program;
mod save;
mod sounds;
mod state;
#[cfg(test)]
mod tests;
mod trial;
mod view;
mod words;

use crate::devices::commodore::{C64, C128_40, C128_80};
use crate::engine::{Category, GameInfo};

pub static INFO: GameInfo = GameInfo {
    id: "meta-tac-toe",
    title: "Meta Tac Toe",
    category: Category::Game,
    credit: "Brian Crosthwaite, Loadstar 217",
    year: "about 2002",
    story: "Noughts and crosses, where each square is won in a game of dots.",
    demo: &[
        "7 7 8 9 F 4 5 6 E 1 2 3 D 0 A B C SPACE 3 7 8 9 F 4 5 6 E 1 2 3 D 0 A B C SPACE 5 7 8 4",
        "5",
        "9 6",
        "1 2",
        "3 F",
        "E D",
        "0 A",
        "B C",
        "",
        "",
    ],
    gamepad: None,
    rules: &[
        "Two players, X and O, play noughts and crosses on a big board, but each of its nine \
         grids must be won in a game of dots. O starts by picking a grid. Picking a grid counts \
         as a turn.",
        "Take turns claiming the grid's 16 dots. Whoever takes the last corner of a square wins \
         that square, and one dot can win up to four. There are no extra turns.",
        "When the grid is full, the player with more three-in-a-rows of squares wins it. If it is \
         a tie, the cat wins and the grid is free again. The next player picks the next grid.",
        "Three grids in a row win the game.",
        "Click a grid or a dot, or press its key. The grids are 789, 456 and 123, as on a numeric \
         pad. The dots are 789F, 456E, 123D and 0ABC. Space goes on after a full grid.",
    ],
    touch_phrases: &[
        ("or press its key", "or its key on the keypad"),
        (" Space goes on after a full grid.", ""),
    ],
    devices: &[&C64, &C128_40, &C128_80],
    options: &[options::OPPONENT],
    solve_all: None,
    trial: Some(trial::run),
    media: &[],
    exports: &[],
    recogniser: None,
    samples: &[],
    editor: None,
    start: game::start,
    save_format: save::FORMAT,
};
