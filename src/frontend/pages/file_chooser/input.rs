//! What the keyboard, the mouse and a gamepad can ask of the file chooser.

use crate::common::Named;
use crate::frontend::event::KeyStroke;
use crate::frontend::menu_input::MenuInput;

#[derive(Clone, Copy)]
pub enum ChooserInput {
    Menu(MenuInput),
    Type(char),
    /// Rubs out a character or, if there is none and the key is not just repeating, goes up.
    Backspace {
        is_repeat: bool,
    },
    PageUp,
    PageDown,
    First,
    Last,
    /// In notches, positive towards the top.
    Wheel(f32),
    /// Shows the list from this row down.
    ScrollTo(usize),
}

impl ChooserInput {
    /// The keys that it takes ahead of the window's commands, so that any name can be typed.
    pub fn of(stroke: KeyStroke) -> Option<Self> {
        let key = stroke.main_key();
        if let Some(character) = key.character() {
            let capital = character
                .to_uppercase()
                .next()
                .filter(|_| stroke.is_capital);
            return Some(Self::Type(capital.unwrap_or(character)));
        }
        match key.named()? {
            Named::Space => Some(Self::Type(' ')),
            Named::Backspace => Some(Self::Backspace {
                is_repeat: stroke.repeat,
            }),
            Named::PageUp | Named::PadL => Some(Self::PageUp),
            Named::PageDown | Named::PadR => Some(Self::PageDown),
            Named::Home => Some(Self::First),
            Named::End => Some(Self::Last),
            _ => MenuInput::of(stroke).map(Self::Menu),
        }
    }
}
