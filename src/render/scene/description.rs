//! What is to be shown, as plain data. Two scenes that are equal have the same pixels.

use super::device_view::DeviceView;
use super::item::Item;
use super::page_scroll::PageScroll;
use super::paper::PaperView;
use super::shelf::ShelfLayout;
use crate::common::{Action, Rect};
use crate::engine::Advice;
use crate::engine::grid_panel::GridPanel;
use crate::render::MachineView;

#[derive(PartialEq)]
pub struct Scene<C> {
    /// The device that is being played, or one for each card of the shelf.
    pub devices: Vec<DeviceView>,
    pub content: Content<C>,
    pub page: Option<Overlay<C>>,
    pub page_scroll: PageScroll,
    /// A message in the bottom left corner.
    pub toast: Option<String>,
    pub look: Look,
}

impl<C> Scene<C> {
    pub(super) fn companion(&self) -> Option<&Companion> {
        match &self.content {
            Content::Game(game) => game.companion.as_ref(),
            Content::Shelf(_) => None,
        }
    }
}

/// What lies around the devices.
#[derive(PartialEq)]
pub enum Content<C> {
    Game(GameLayout<C>),
    Shelf(ShelfLayout<C>),
}

#[derive(PartialEq)]
pub struct GameLayout<C> {
    pub sidebar: Vec<Item<C>>,
    pub companion: Option<Companion>,
    /// Parts of the device's screen, in its own pixels, that can be clicked.
    pub hotspots: Vec<(Rect, Action)>,
    /// The coach's marks. Its sentence is drawn with them if there is no sidebar.
    pub advice: Option<Advice>,
}

impl<C> GameLayout<C> {
    /// For a scene with no device, where the companion has the whole desk.
    pub fn without_device(sidebar: Vec<Item<C>>, companion: Companion) -> Self {
        Self {
            sidebar,
            companion: Some(companion),
            hotspots: Vec::new(),
            advice: None,
        }
    }
}

/// What lies on the desk under the device.
#[derive(PartialEq)]
pub enum Companion {
    Grid(GridPanel),
    Paper(PaperView),
}

/// A page of columns that lies over everything else, and takes every click.
#[derive(PartialEq)]
pub struct Overlay<C> {
    pub columns: Vec<Vec<Item<C>>>,
    /// Whether the last column takes the room of two.
    pub has_wide_last_column: bool,
    /// For a click on a part of the page where there is nothing.
    pub click_on_blank: C,
    pub click_outside: C,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    /// Missing until the user chooses. The layout then takes the easiest to read.
    pub view: Option<MachineView>,
    pub scan_lines: bool,
    pub curved_tube: bool,
    pub high_contrast: bool,
    /// The pixels to one of the host's points, if the host has controls of its own for all that is
    /// not the machine, as on a phone.
    pub compact: Option<f32>,
}
