//! Where the arrows and Enter go: to the machines, or to a control of the chosen one.

use crate::frontend::menu_input::MenuInput;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Machines,
    Selector(usize),
    Button(usize),
}

/// How many controls the chosen game has. There is always a button.
#[derive(Clone, Copy)]
pub struct Counts {
    pub selectors: usize,
    pub buttons: usize,
}

impl Focus {
    /// Tab visits each control, and then goes back to the machines.
    pub fn after(self, input: MenuInput, counts: Counts) -> Self {
        use MenuInput::{Alternative, Back, Down, Left, Right, Up};
        let selector_or_button = |index| {
            if index < counts.selectors {
                Self::Selector(index)
            } else {
                Self::Button(0)
            }
        };
        match (self, input) {
            (_, Back) | (Self::Selector(0), Up) => Self::Machines,
            (Self::Machines, Alternative) => selector_or_button(0),
            (Self::Selector(index), Alternative | Down) => selector_or_button(index + 1),
            (Self::Selector(index), Up) => Self::Selector(index - 1),
            (Self::Button(index), Alternative | Right | Down) if index + 1 < counts.buttons => {
                Self::Button(index + 1)
            }
            (Self::Button(_), Alternative) => Self::Machines,
            (Self::Button(index), Left) => Self::Button(index.saturating_sub(1)),
            (Self::Button(_), Up) => match counts.selectors.checked_sub(1) {
                Some(last) => Self::Selector(last),
                None => Self::Machines,
            },
            _ => self,
        }
    }
}
