//! A control without its type.
//!
//! Each program has its own type of control. The system erases that before it draws a form or gives
//! it input, so that its code is compiled once, and not once for each program.

use std::fmt::{self, Display};

use super::form_object::LabelledControl;

#[derive(Clone)]
pub struct ErasedControl {
    /// Its place in the form's [`ControlList`].
    pub index: usize,
    /// What a script's `tap:NAME` calls it.
    name: String,
}

impl Display for ErasedControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// The controls of one form, from which the chosen one gets its type back.
pub struct ControlList<C>(Vec<C>);

impl<C: Copy + Display> ControlList<C> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn get(&self, index: usize) -> C {
        self.0[index]
    }

    pub fn erase(&mut self, control: C) -> ErasedControl {
        let index = self.0.len();
        let name = control.to_string();
        self.0.push(control);
        ErasedControl { index, name }
    }

    pub fn erase_all(
        &mut self,
        items: &[LabelledControl<C>],
    ) -> Vec<LabelledControl<ErasedControl>> {
        let mut erased = Vec::new();
        for item in items {
            erased.push(LabelledControl::new(item.label, self.erase(item.control)));
        }
        erased
    }
}
