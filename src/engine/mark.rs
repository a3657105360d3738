//! What the coach points at. The window draws marks over the display or the grid, so no capture
//! holds them.

use crate::common::{Rect, Rgb};

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub place: MarkPlace,
    pub role: MarkRole,
    /// Covers the place, to show something that is not on the screen.
    pub token: Option<Token>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkPlace {
    /// In the screen's own pixels, as a hotspot is.
    Screen(Rect),
    /// The circle that fills such an area.
    Circle(Rect),
    /// In the cells of the grid beside the device.
    Cells(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkRole {
    /// What the coach would play.
    Suggested,
    /// What was played, and was good.
    Played,
    /// What was played or entered, and should not have been.
    Slip,
}

/// A playing piece with a letter or a digit on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    pub sign: char,
    /// For a piece that has a colour of its own.
    pub colour: Option<Rgb>,
}

impl MarkPlace {
    pub fn marked(self, role: MarkRole) -> Mark {
        Mark {
            place: self,
            role,
            token: None,
        }
    }

    pub fn suggesting(self, token: Token) -> Mark {
        Mark {
            token: Some(token),
            ..self.marked(MarkRole::Suggested)
        }
    }
}

impl MarkRole {
    /// The role of a move that was made.
    pub fn of_move(is_slip: bool) -> Self {
        if is_slip { Self::Slip } else { Self::Played }
    }
}
