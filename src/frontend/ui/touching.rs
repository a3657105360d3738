//! Adds a phone's controls to the outline.

use super::state::{Ui, View};
use crate::frontend::click::Click;
use crate::frontend::event::KeyStroke;
use crate::frontend::outline::{Outline, TouchNeeds, touch};
use crate::frontend::pages::Page;

impl Ui {
    /// `ratio` is the number of pixels to one of the host's points. With none, the window draws its
    /// own sidebar and pages.
    pub fn set_compact(&mut self, ratio: Option<f32>) {
        self.changed |= self.compact != ratio;
        self.compact = ratio;
    }

    /// Returns the machine's name, if this key would go to it and mean nothing there.
    pub fn machine_lacking(&self, stroke: KeyStroke) -> Option<&'static str> {
        let game = self.game().filter(|_| self.page.is_none())?;
        let keymap = self.settings.keymap();
        let device = game.session().launch.device;
        let action = keymap.action(stroke, &game.panel(keymap), device);
        action.is_none().then_some(device.name)
    }

    /// `close_page` is the click that closes the page, if one is open.
    pub(super) fn add_touch_controls(&self, outline: &mut Outline, close_page: Option<Click>) {
        let mut needs = TouchNeeds::default();
        match &self.view {
            View::Shelf(_) => touch::of_shelf(outline),
            View::Editor(editor) => touch::of_editor(outline, &editor.tools()),
            View::Game(game) => {
                let session = game.session();
                let panel = game.panel(self.settings.keymap());
                let [width, height] = session.launch.device.case.size;
                needs.is_turned = game.shows_turned_screen();
                needs.is_hand_held = height > width && !needs.is_turned;
                needs.takes_text = panel.typing && close_page.is_none();
                touch::of_game(outline, session, &panel, game.runner.can_undo());
                match game.review_has_slips() {
                    Some(has_slips) => touch::of_review(outline, has_slips),
                    None => touch::of_panel(outline, panel),
                }
                touch::name_machines_menu(outline, session.launch.device.name);
            }
        }
        if matches!(self.page, Some(Page::Options(_))) {
            touch::of_options(outline);
        }
        if let Some(click) = close_page {
            touch::of_page(outline, click);
        }
        outline.touch = needs;
    }
}
