//! The game's screen: the board, the pad's legend on its right, and under that the window.

mod board;
mod colours;
mod legend;
mod lines;
mod window;

use super::layout::{ScreenLayout, TITLE_ROW};
use crate::common::Point;
use crate::devices::commodore::TextScreen;
use crate::rules::meta_tac_toe::BoardPosition;

pub fn draw(screen: &mut TextScreen, position: &BoardPosition, was_refused: bool) {
    let layout = ScreenLayout::of(screen.model());
    screen.clear(colours::BORDER, colours::BACKGROUND);

    let title_middle = Point::new(layout.window.centre().x, TITLE_ROW);
    screen.print_centred(title_middle, "META TAC TOE", colours::TITLE);

    board::draw(screen, layout, position);
    legend::draw(screen, layout);
    window::draw(screen, layout, position, was_refused);
}
