//! The screen's colours, by what they mean.

use crate::devices::commodore::{Model, VicColour};
use crate::rules::meta_tac_toe::Player;

pub const BORDER: VicColour = VicColour::BLUE;
pub const BACKGROUND: VicColour = VicColour::BLACK;
pub const TITLE: VicColour = VicColour::LIGHT_GREEN;
/// The lines of the board, the legend and the window.
pub const LINES: VicColour = VicColour::LIGHT_BLUE;

/// The key that takes a free dot.
pub const FREE_DOT: VicColour = VicColour::WHITE;
/// Taken dots, and the lines that join them.
pub const TAKEN_DOT: VicColour = VicColour::LIGHT_RED;
/// The picked grid's other lines.
pub const OPEN_LINE: VicColour = VicColour::RED;
pub const FREE_GRID: VicColour = VicColour::LIGHT_GREEN;
pub const USED_GRID: VicColour = VicColour::LIGHT_RED;
/// The three grids that have won the game.
pub const WINNING_ROW: VicColour = VicColour::WHITE;

pub const TEXT: VicColour = VicColour::WHITE;
pub const QUIET_TEXT: VicColour = VicColour::LIGHT_GREY;
pub const NOTE: VicColour = VicColour::LIGHT_GREEN;
pub const PAD_SIGN: VicColour = VicColour::LIGHT_GREEN;

/// For what does not matter now. In 80 columns the middle grey is too dark to see.
pub fn idle(model: Model) -> VicColour {
    match model {
        Model::C64 | Model::C128Forty => VicColour::GREY,
        Model::C128Eighty => VicColour::LIGHT_GREY,
    }
}

pub fn of(side: Player) -> VicColour {
    match side {
        Player::X => VicColour::CYAN,
        Player::O => VicColour::YELLOW,
    }
}
