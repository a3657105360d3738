//! Where things stand on the 64×131 pixels that the player sees with the calculator on its side.
//! The view draws there, and the panel takes clicks there.

use crate::common::{Point, Rect};
use crate::devices::hp48::{Menu, lcd};
use crate::rules::mastermind::Colour;

pub const WIDTH: i32 = lcd::HEIGHT;
pub const HEIGHT: i32 = lcd::WIDTH;

pub const PEG_SIZE: i32 = 9;
pub const PEG_PITCH: i32 = 10;
const ROW_PITCH: i32 = 11;
const FIRST_PEG: Point = Point::new(12, 12);
const CLUE_X: i32 = 54;

pub const LEGEND_RULE: Rect = Rect::new(10, 0, 1, HEIGHT);
pub const SECRET_CORNER: Point = Point::new(FIRST_PEG.x, 0);
pub const SECRET_RULE: Rect = Rect::new(11, 10, 53, 1);
/// The middle of the top of the message under the last row.
pub const MESSAGE_TOP: Point = Point::new(38, 123);

/// A hole of the board. Rows count from the top, and places from the left.
pub fn hole(row: usize, place: usize) -> Rect {
    let corner = FIRST_PEG.moved(place as i32 * PEG_PITCH, row as i32 * ROW_PITCH);
    Rect::new(corner.x, corner.y, PEG_SIZE, PEG_SIZE)
}

/// The square to the right of a row, which holds its clue.
pub fn clue(row: usize) -> Rect {
    Rect {
        x: CLUE_X,
        ..hole(row, 0)
    }
}

/// A colour's peg beside its menu key.
pub fn legend_peg(colour: Colour) -> Rect {
    let middle_of_key = Menu::label_area(colour.index()).centre().x;
    Rect::new(0, middle_of_key - PEG_SIZE / 2, PEG_SIZE, PEG_SIZE)
}

/// The same area in the LCD's own pixels. The player's y is the LCD's x, and the player's x runs up
/// from the LCD's bottom edge.
pub fn on_lcd(area: Rect) -> Rect {
    Rect::new(area.y, lcd::HEIGHT - area.right(), area.height, area.width)
}
