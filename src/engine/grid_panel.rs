//! A grid of things to click, drawn on squared paper. What the cells mean is the game's business.

use crate::common::{Action, Point, Rgb};

#[derive(Clone, Debug, PartialEq)]
pub struct GridPanel {
    pub cells: Vec<Cell>,
    /// Drawn over the cells, in order.
    pub marks: Vec<GridMark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// The column and the row, from 0.
    pub at: Point,
    /// The colour of the cell, if it is not that of the paper.
    pub fill: Option<Rgb>,
    pub borders: Borders,
    pub label: Option<Label>,
    /// What a click on it does.
    pub action: Option<Action>,
}

bitflags::bitflags! {
    /// The sides of a cell that have a thick line.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Borders: u8 {
        const LEFT = 1;
        const RIGHT = 2;
        const TOP = 4;
        const BOTTOM = 8;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub colour: Rgb,
    pub is_circled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GridMark {
    /// A sign in a coloured dot, half way between two cells.
    Badge {
        between: [Point; 2],
        sign: char,
        colour: Rgb,
    },
    /// A line from the middle of one cell to the middle of another.
    Line { between: [Point; 2], colour: Rgb },
    /// Slanting strokes across a cell.
    Shading { at: Point, colour: Rgb },
    /// A frame around a cell.
    Cursor { at: Point, colour: Rgb },
    /// A few words on a coloured strip, in the top margin.
    Banner { text: String, colour: Rgb },
    /// Stars all round the margin.
    Stars { colour: Rgb },
}
