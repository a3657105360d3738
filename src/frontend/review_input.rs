//! What the keyboard, the mouse and a gamepad can all ask of a review.

use super::event::KeyStroke;
use crate::common::Named;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewInput {
    Previous,
    Next,
    PreviousSlip,
    NextSlip,
    First,
    Last,
    /// To one of the review's moves, from 0.
    GoTo(usize),
    Close,
}

impl ReviewInput {
    /// What a key means in a review, if anything.
    pub fn of(stroke: KeyStroke) -> Option<Self> {
        match stroke.main_key().named()? {
            Named::Left | Named::Backspace | Named::PadLeft => Some(Self::Previous),
            Named::Right | Named::Space | Named::Enter => Some(Self::Next),
            Named::PadRight | Named::PadSouth => Some(Self::Next),
            Named::Up | Named::PageUp | Named::PadUp => Some(Self::PreviousSlip),
            Named::Down | Named::PageDown | Named::PadDown => Some(Self::NextSlip),
            Named::Home => Some(Self::First),
            Named::End => Some(Self::Last),
            Named::Esc | Named::PadEast => Some(Self::Close),
            _ => None,
        }
    }
}
