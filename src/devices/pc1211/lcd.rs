//! The display: 24 cells of 5×7 dots, the block cursor, and the annunciators above them.

use std::sync::LazyLock;

use super::basic::DISPLAY_CELLS;
use crate::common::{CharacterSet, Font, Frame, Millis, Point, Raster, Rect, Rgb, Screen};

static FONT: LazyLock<Font> = LazyLock::new(|| Font::parse(asset!("fonts/pc1211.txt"), CELL_GAP));

/// The yellow glass, and a dot.
const PALETTE: [Rgb; 2] = [Rgb::hex(0xA6A83A), Rgb::hex(0x1A1C0C)];
const INK: u8 = 1;

const CELL_WIDTH: i32 = 5;
const CELL_HEIGHT: i32 = 7;
const CELL_GAP: i32 = 1;
const PITCH: i32 = CELL_WIDTH + CELL_GAP;
const SIZE: Point = Point::new(DISPLAY_CELLS as i32 * PITCH - CELL_GAP, CELL_HEIGHT);

/// The block cursor is on for this long, and then off for as long.
const BLINK: Millis = Millis(500);

/// What the cells show.
pub struct DisplayLine {
    /// From the left. What does not fit is not shown.
    pub text: String,
    /// The cell on which the block cursor blinks.
    pub cursor: Option<usize>,
}

impl DisplayLine {
    pub fn without_cursor(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            cursor: None,
        }
    }

    /// One character for each cell.
    pub fn padded(&self) -> String {
        format!("{:DISPLAY_CELLS$.DISPLAY_CELLS$}", self.text)
    }
}

/// The glyphs of the display, which serve for the printer too.
pub fn font() -> &'static Font {
    &FONT
}

pub fn raster() -> Raster {
    Raster::lcd(SIZE, Point::new(PITCH, CELL_HEIGHT), PALETTE.to_vec())
}

pub fn character_sets() -> Vec<CharacterSet> {
    vec![CharacterSet::of_font(&FONT, raster().cell)]
}

/// When the block cursor next comes or goes, if there is one.
pub fn next_blink(line: &DisplayLine, now: Millis) -> Option<Millis> {
    line.cursor.map(|_| now.next_multiple_of(BLINK.0))
}

pub fn draw(line: &DisplayLine, annunciators: Vec<&'static str>, now: Millis) -> Screen {
    let mut frame = Frame::new(SIZE.x, SIZE.y);
    FONT.draw(&mut frame, Point::default(), &line.text, INK);

    let cursor_is_on = (now.0 / BLINK.0).is_multiple_of(2);
    if cursor_is_on && let Some(cell) = line.cursor {
        let block = Rect::new(cell as i32 * PITCH, 0, CELL_WIDTH, CELL_HEIGHT);
        frame.fill(block, INK);
    }
    Screen {
        lamps: annunciators,
        ..Screen::new(frame, PALETTE.to_vec())
    }
}
