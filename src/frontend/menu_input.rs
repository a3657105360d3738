//! What the keyboard, the mouse and a gamepad can all ask of the shelf or a page.

use super::event::KeyStroke;
use crate::common::{Named, PcKey};

/// The things to choose from are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuInput {
    Left,
    Right,
    Up,
    Down,
    Accept,
    /// The second thing that can be done with what is chosen, such as saving to a slot.
    Alternative,
    Back,
    /// Goes to a thing.
    Highlight(usize),
    /// Goes to a thing and accepts it.
    Choose(usize),
    /// Goes to a thing and presses one of its own buttons.
    Button {
        index: usize,
        button: usize,
    },
    /// A click where there is nothing.
    Blank,
    /// Any key, for a page that is listening for one.
    Key(PcKey),
}

/// How far apart neighbouring things are in their numbering.
#[derive(Clone, Copy)]
pub struct Strides {
    pub across: usize,
    pub down: usize,
}

impl Strides {
    /// A single column.
    pub const LIST: Self = Self { across: 0, down: 1 };
}

impl MenuInput {
    /// What a key means in a menu, if anything. Only the arrows repeat.
    pub fn of(stroke: KeyStroke) -> Option<Self> {
        match stroke.main_key().named()? {
            Named::Left | Named::PadLeft => Some(Self::Left),
            Named::Right | Named::PadRight => Some(Self::Right),
            Named::Up | Named::PadUp => Some(Self::Up),
            Named::Down | Named::PadDown => Some(Self::Down),
            _ if stroke.repeat => None,
            Named::Enter | Named::Space | Named::PadSouth | Named::PadStart => Some(Self::Accept),
            Named::Tab | Named::PadSelect => Some(Self::Alternative),
            Named::Esc | Named::PadEast => Some(Self::Back),
            _ => None,
        }
    }

    /// Whether it accepts the thing that is chosen after it.
    pub fn accepts(self) -> bool {
        matches!(self, Self::Accept | Self::Choose(_))
    }

    /// Which of `count` things is chosen after this input. A move off the edge does nothing.
    pub fn next_choice(self, chosen: usize, count: usize, strides: Strides) -> usize {
        let wanted = match self {
            Self::Left => chosen.checked_sub(strides.across),
            Self::Right => Some(chosen + strides.across),
            Self::Up => chosen.checked_sub(strides.down),
            Self::Down => Some(chosen + strides.down),
            Self::Highlight(index) | Self::Choose(index) | Self::Button { index, .. } => {
                Some(index)
            }
            _ => None,
        };
        wanted.filter(|&index| index < count).unwrap_or(chosen)
    }
}
