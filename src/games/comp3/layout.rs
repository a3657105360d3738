//! Where things stand on the screen. The view draws there, and the panel takes clicks there.
//!
//! A place is a column and a row, counted in that row's own cells.

use super::play::Side;
use crate::common::{Point, Rect};
use crate::devices::atari::{PLAYFIELD, TextMode};

pub const TITLE_ROW: i32 = 0;
pub const SUBTITLE_ROW: i32 = 2;
/// The blue page of 40-column text reaches from the header to the footer.
pub const HEADER_ROW: i32 = 4;
pub const INSTRUCTIONS_ROW: i32 = 5;
const FIRST_TURN_ROW: i32 = 6;
pub const MESSAGE_ROW: i32 = 16;
pub const FOOTER_ROW: i32 = 19;
pub const LARGE_ROW: i32 = 21;

pub const MARGIN: i32 = 2;
const GUESS_COLUMN: i32 = 5;
const HISTORY_WIDTH: i32 = 20;

/// The card that lists the answers, or explains the clues.
pub const CARD: Rect = Rect::new(24, FIRST_TURN_ROW, 15, 9);

/// The dials are in wide cells, with an empty one between each two.
const FIRST_DIAL_COLUMN: i32 = 7;
const DIAL_SPACING: i32 = 2;

/// The two ends of the footer, each of which names a control.
pub const FOOTER_LEFT: Rect = Rect::new(0, FOOTER_ROW, 20, 1);
pub const FOOTER_RIGHT: Rect = Rect::new(23, FOOTER_ROW, 17, 1);

/// The display list: each row's mode.
pub fn modes() -> Vec<TextMode> {
    (TITLE_ROW..=LARGE_ROW).map(mode_of_row).collect()
}

/// The empty rows around the page are wide ones, because those show the background.
fn mode_of_row(row: i32) -> TextMode {
    match row {
        TITLE_ROW | LARGE_ROW => TextMode::Large,
        HEADER_ROW..=FOOTER_ROW => TextMode::Normal,
        _ => TextMode::Wide,
    }
}

/// A line of the title screen's menu.
pub fn choice(guesser: Side) -> Rect {
    let row = match guesser {
        Side::Player => 15,
        Side::Computer => 17,
    };
    Rect::new(9, row, 21, 1)
}

/// A guess in the history, from 0, with its number and its clue.
pub fn turn(index: usize) -> Rect {
    Rect::new(MARGIN, FIRST_TURN_ROW + index as i32, HISTORY_WIDTH, 1)
}

/// The digits of that guess.
pub fn guess(index: usize) -> Point {
    Point::new(GUESS_COLUMN, turn(index).y)
}

/// One of the three large digits.
pub fn dial(place: usize) -> Rect {
    let column = FIRST_DIAL_COLUMN + DIAL_SPACING * place as i32;
    Rect::new(column, LARGE_ROW, 1, 1)
}

/// A line of the card, such as an answer.
pub fn card_line(index: usize) -> Rect {
    Rect {
        y: CARD.y + index as i32,
        height: 1,
        ..CARD
    }
}

/// The part of the picture that shows these cells, whose rows all have one mode.
pub fn pixels(cells: Rect) -> Rect {
    let mode = mode_of_row(cells.y);
    let cell_width = PLAYFIELD.width / i32::from(mode.columns());
    Rect::new(
        PLAYFIELD.x + cells.x * cell_width,
        PLAYFIELD.y + scan_lines_above(cells.y),
        cells.width * cell_width,
        cells.height * mode.scan_lines(),
    )
}

fn scan_lines_above(row: i32) -> i32 {
    (0..row).map(|above| mode_of_row(above).scan_lines()).sum()
}
