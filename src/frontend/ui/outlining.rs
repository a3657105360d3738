//! Makes the outline of what is on show, and presses its buttons.

use anyhow::Result;

use super::state::{Ui, View};
use crate::common::Action;
use crate::frontend::click::Click;
use crate::frontend::event::Source;
use crate::frontend::outline::{self, Node, Outline, RegionKind};

impl Ui {
    pub fn outline(&mut self) -> Outline {
        let mut outline = Outline::default();
        let keymap = self.settings.keymap();
        match &mut self.view {
            View::Shelf(shelf) => outline::of_shelf(&mut outline, &shelf.layout(keymap)),
            View::Editor(editor) => outline::of_editor(&mut outline, &editor.layout(keymap)),
            View::Game(game) => {
                let layout = game.layout(keymap);
                outline::of_game(&mut outline, &layout, game.session(), keymap);
            }
        }
        if let Some(page) = self.overlay() {
            outline::of_page(&mut outline, &page);
        }
        if let Some(message) = self.message() {
            outline.add(RegionKind::Message, "Message", vec![Node::Text(message)]);
        }
        if self.compact.is_some() {
            self.add_touch_controls(&mut outline);
        }
        outline
    }

    /// With no source, the press is complete. A button that has just gone does nothing.
    pub fn press_button(&mut self, id: &str, source: Option<Source>) -> Result<()> {
        self.match_page_to_game();
        let outline = self.outline();
        let Some(button) = outline.buttons().into_iter().find(|button| button.id == id) else {
            return Ok(());
        };
        if button.is_off {
            return Ok(());
        }
        let pressed = self.click_with(button.click.clone(), source);
        self.end_drag();
        if let (Click::Device(Action::Pen(_)), Some(game)) = (&button.click, self.game_mut()) {
            game.runner.release(Source::Mouse);
        }
        pressed
    }
}
