//! What the shelf shows, as plain data.

use crate::render::scene::item::{Cap, Shortcut};

#[derive(PartialEq)]
pub struct ShelfLayout<C> {
    /// The games, and then the computers.
    pub cards: Vec<Card<C>>,
    pub chosen: usize,
    pub details: Details<C>,
    /// The keys in the header.
    pub shortcuts: Vec<Shortcut<C>>,
}

/// The label under a machine.
#[derive(PartialEq)]
pub struct Card<C> {
    pub title: &'static str,
    pub machine: &'static str,
    pub is_computer: bool,
    /// Where its game in progress stands, if it has one.
    pub progress: Option<String>,
    pub click: C,
}

/// The panel for the chosen game.
#[derive(PartialEq)]
pub struct Details<C> {
    pub title: &'static str,
    pub byline: String,
    pub story: &'static str,
    pub selectors: Vec<Selector<C>>,
    /// A line after the story, which is left out if there is no room.
    pub note: &'static str,
    /// The first stands out.
    pub buttons: Vec<ShelfButton<C>>,
}

/// A row of values, of which one is chosen.
#[derive(PartialEq)]
pub struct Selector<C> {
    pub label: String,
    pub values: Vec<Cap<C>>,
    pub chosen: usize,
    pub has_focus: bool,
}

#[derive(PartialEq)]
pub struct ShelfButton<C> {
    pub label: String,
    pub has_focus: bool,
    pub click: C,
}
