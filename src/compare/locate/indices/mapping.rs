//! The result of mapping one reading's colours.

use std::collections::BTreeMap;

use crate::compare::locate::colour::Colour;
use crate::compare::locate::doubt::Doubt;

/// What one reading's colours are taken for.
#[derive(Clone, Default)]
pub struct Mapping {
    /// Each colour's position in a known palette. One that the machine does not have gets a position
    /// past the end.
    pub positions: BTreeMap<Colour, usize>,
    pub doubt: Option<Doubt>,
}
