//! Where things stand on the screen, in cells. The view draws there, and the panel takes clicks
//! there.

use crate::common::{Point, Raster, Rect};
use crate::devices::commodore::Model;
use crate::rules::meta_tac_toe::{BoardPosition, DOTS_ACROSS, Move, PLACES_ACROSS};

/// The rows from one dot to the next, which leaves one for the square between them.
const DOT_PITCH_DOWN: i32 = 2;
const SQUARES_ACROSS: i32 = PLACES_ACROSS as i32;
pub const GRID_HEIGHT: i32 = SQUARES_ACROSS * DOT_PITCH_DOWN + 1;
/// The width of the lines between the grids, and between the legend's keys.
pub const LINE_WIDTH: i32 = 1;

/// The big mark on a grid that has been won, row by row.
pub type MarkArt = [&'static str; 5];

/// The title's row. The one above it keeps it off the border.
pub const TITLE_ROW: i32 = 1;

// Rows of the window, from its top edge.
const MAP_ROW: i32 = 1;
pub const HEADLINE_ROW: i32 = 7;
pub const TEXT_ROW: i32 = 9;
pub const NOTE_ROW: i32 = 11;

/// Cells of one row each, with lines between them: the legend's keys, or the window's map.
#[derive(Clone, Copy)]
pub struct CellTable {
    /// The top left of the first cell.
    pub corner: Point,
    /// How many cells there are each way.
    pub across: usize,
    pub cell_width: i32,
}

impl CellTable {
    pub fn cell(self, index: usize) -> Rect {
        let offset = column_and_row(index, self.across);
        let x = self.corner.x + offset.x * (self.cell_width + LINE_WIDTH);
        let y = self.corner.y + offset.y * (1 + LINE_WIDTH);
        Rect::new(x, y, self.cell_width, 1)
    }

    /// From the first cell to the last.
    pub fn area(self) -> Rect {
        self.cell(0)
            .joined(self.cell(self.across * self.across - 1))
    }
}

pub struct ScreenLayout {
    pub board: Point,
    /// The columns from one dot to the next.
    pub dot_pitch: i32,
    /// The empty columns at each side of a grid.
    margin: i32,
    pub legend: CellTable,
    pub window: Rect,
    /// The columns of each grid in the window's map.
    map_cell_width: i32,
    /// Whether the pixels are half as wide, so that reversed letters would be too thin to read.
    pub is_fine: bool,
    pub cross: MarkArt,
    pub nought: MarkArt,
}

#[rustfmt::skip]
const C64: ScreenLayout = ScreenLayout {
    board: Point::new(1, 1),
    dot_pitch: 2,
    margin: 0,
    legend: CellTable { corner: Point::new(29, 3), across: DOTS_ACROSS, cell_width: 1 },
    window: Rect::new(25, 11, 15, 13),
    map_cell_width: 3,
    is_fine: false,
    cross: [
        "█▖ ▗█",
        "▝█▃█▘",
        " 🮈█▍ ",
        "▗█🮃█▖",
        "█▘ ▝█",
    ],
    nought: [
        "▗███▖",
        "█▘ ▝█",
        "█   █",
        "█▖ ▗█",
        "▝███▘",
    ],
};

/// The legend makes room on its right for the pad's signs.
const C128_FORTY: ScreenLayout = ScreenLayout {
    legend: CellTable {
        corner: Point::new(26, 3),
        ..C64.legend
    },
    ..C64
};

#[rustfmt::skip]
const C128_EIGHTY: ScreenLayout = ScreenLayout {
    board: Point::new(0, 1),
    dot_pitch: 4,
    margin: 1,
    legend: CellTable { corner: Point::new(51, 3), across: DOTS_ACROSS, cell_width: 3 },
    window: Rect::new(50, 11, 29, 13),
    map_cell_width: 5,
    is_fine: true,
    cross: [
        "██▃     ▃██",
        " 🮃██▃ ▃██🮃 ",
        "    ███    ",
        " ▃██🮃 🮃██▃ ",
        "██🮃     🮃██",
    ],
    nought: [
        " ▃███████▃ ",
        "██🮃     🮃██",
        "██       ██",
        "██▃     ▃██",
        " 🮃███████🮃 ",
    ],
};

impl ScreenLayout {
    pub fn of(model: Model) -> &'static Self {
        match model {
            Model::C64 => &C64,
            Model::C128Forty => &C128_FORTY,
            Model::C128Eighty => &C128_EIGHTY,
        }
    }

    /// The columns that a grid takes on the board, with its margins.
    pub fn field_width(&self) -> i32 {
        self.grid_width() + 2 * self.margin
    }

    /// From the grid's first dot to its last.
    pub fn grid(&self, place: usize) -> Rect {
        let field = column_and_row(place, PLACES_ACROSS);
        let x = self.board.x + field.x * (self.field_width() + LINE_WIDTH) + self.margin;
        let y = self.board.y + field.y * (GRID_HEIGHT + LINE_WIDTH);
        Rect::new(x, y, self.grid_width(), GRID_HEIGHT)
    }

    pub fn dot(&self, place: usize, dot: usize) -> Point {
        let offset = column_and_row(dot, DOTS_ACROSS);
        let corner = self.grid(place).corner();
        corner.moved(offset.x * self.dot_pitch, offset.y * DOT_PITCH_DOWN)
    }

    /// A dot's cell, and in 80 columns one more on each side.
    pub fn dot_area(&self, place: usize, dot: usize) -> Rect {
        let at = self.dot(place, dot);
        let width = self.dot_pitch - 1;
        Rect::new(at.x - width / 2, at.y, width, 1)
    }

    /// The grid or the dot that a move takes.
    pub fn move_area(&self, position: &BoardPosition, chosen: Move) -> Rect {
        let picked_place = position.picked.map_or(0, |picked| picked.place);
        match chosen {
            Move::Pick(place) => self.grid(place),
            Move::Dot(dot) => self.dot_area(picked_place, dot),
        }
    }

    /// The small map of the board, at the top of the window.
    pub fn map(&self) -> CellTable {
        let width = PLACES_ACROSS as i32 * (self.map_cell_width + LINE_WIDTH) - LINE_WIDTH;
        CellTable {
            corner: self.middle_of_window_row(MAP_ROW).moved(-width / 2, 0),
            across: PLACES_ACROSS,
            cell_width: self.map_cell_width,
        }
    }

    pub fn middle_of_window_row(&self, row: i32) -> Point {
        Point::new(self.window.centre().x, self.window.y + row)
    }

    fn grid_width(&self) -> i32 {
        SQUARES_ACROSS * self.dot_pitch + 1
    }
}

/// The part of the picture that shows these cells.
pub fn pixels(cells: Rect, raster: &Raster) -> Rect {
    let cell = raster.cell;
    Rect::new(
        raster.active.x + cell.x * cells.x,
        raster.active.y + cell.y * cells.y,
        cell.x * cells.width,
        cell.y * cells.height,
    )
}

/// Where something lies that is numbered row by row, with so many in a row.
fn column_and_row(index: usize, across: usize) -> Point {
    Point::new((index % across) as i32, (index / across) as i32)
}
