//! What a click can mean.

use super::command::Command;
use super::menu_input::MenuInput;
use super::review_input::ReviewInput;
use crate::common::{Action, PcKey};
use crate::render::scene::ScrollTo;

#[derive(Clone, Debug, PartialEq)]
pub enum Click {
    Device(Action),
    /// On a picture of a PC key, which does what that key does.
    Cap(Action),
    Command(Command),
    Menu(MenuInput),
    /// On a drawn key of the editor, or on the one that opens it.
    EditorKey(PcKey),
    Review(ReviewInput),
    /// On the scroll bar of the paper beside the device, or a turn of the wheel.
    Scroll(ScrollTo),
}

/// The items of one column of the sidebar or of a page.
pub type Column = Vec<crate::render::scene::Item<Click>>;

impl From<Action> for Click {
    fn from(action: Action) -> Self {
        Self::Device(action)
    }
}

impl From<Command> for Click {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<MenuInput> for Click {
    fn from(input: MenuInput) -> Self {
        Self::Menu(input)
    }
}

impl From<ReviewInput> for Click {
    fn from(input: ReviewInput) -> Self {
        Self::Review(input)
    }
}

impl From<ScrollTo> for Click {
    fn from(to: ScrollTo) -> Self {
        Self::Scroll(to)
    }
}
