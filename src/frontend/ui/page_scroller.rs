//! Keeps the place on a page that is too long for the window.

use crate::frontend::click::Click;
use crate::frontend::menu_input::MenuInput;
use crate::render::scene::{Item, Overlay, PageScroll};

/// How far an arrow key or a notch of the wheel goes: about three lines.
const STEP: f32 = 60.0;

#[derive(Default)]
pub struct PageScroller {
    scroll: PageScroll,
    /// The title of the page on show, by which another page is noticed.
    title: Option<Item<Click>>,
}

impl PageScroller {
    /// Call this for each scene. Each page opens at its top.
    pub fn scroll_for(&mut self, page: Option<&Overlay<Click>>) -> PageScroll {
        let title = page.and_then(|page| page.columns.first()?.first());
        if title != self.title.as_ref() {
            self.title = title.cloned();
            self.scroll.top = 0.0;
            self.scroll.follows_choice = true;
        }
        self.scroll
    }

    pub fn has_page(&self) -> bool {
        self.title.is_some()
    }

    /// The next move starts from where the painter has put the page.
    pub fn settle_at(&mut self, top: f32) {
        if self.has_page() {
            self.scroll.top = top;
        }
    }

    pub fn go_to(&mut self, top: f32) {
        self.scroll.top = top;
        self.scroll.follows_choice = false;
    }

    pub fn turn_wheel(&mut self, notches: f32) {
        if notches.is_finite() {
            self.go_to(self.scroll.top - notches * STEP);
        }
    }

    /// Up and down move a page that has nothing to choose. On any other, keys bring the choice into
    /// view, and the mouse leaves the page where it is.
    pub fn on_input(&mut self, input: MenuInput, has_choices: bool) {
        match input {
            MenuInput::Up if !has_choices => self.go_to(self.scroll.top - STEP),
            MenuInput::Down if !has_choices => self.go_to(self.scroll.top + STEP),
            MenuInput::Highlight(_)
            | MenuInput::Choose(_)
            | MenuInput::Button { .. }
            | MenuInput::Blank => self.scroll.follows_choice = false,
            _ => self.scroll.follows_choice = true,
        }
    }
}
