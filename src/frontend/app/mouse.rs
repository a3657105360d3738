//! The mouse, whose points only the painter can turn into clicks.

use anyhow::Result;

use super::App;
use crate::frontend::click::Click;
use crate::frontend::command::Command;

impl App {
    pub(super) fn mouse_down(&mut self, point: [f32; 2]) -> Result<()> {
        // A click must meet what the keys just before it have brought onto the screen.
        self.paint(self.painter.size());
        match self.painter.click_at(point) {
            Some(click) => self.ui.click(click),
            // With no sidebar, this is the mouse's only way to the commands.
            None if self.painter.is_beside_bare_screen(point) => {
                self.ui.click(Command::Help.into())
            }
            None => {
                self.grip_paper(point);
                Ok(())
            }
        }
    }

    fn grip_paper(&mut self, point: [f32; 2]) {
        if let (Some(game), Some(row)) = (self.ui.game_mut(), self.painter.paper_row_at(point)) {
            game.paper_scroll.start_drag(point[1], row);
        }
    }

    pub(super) fn mouse_move(&mut self, point: [f32; 2]) -> Result<()> {
        let game = self.ui.game_mut();
        if let Some(notches) = game.and_then(|game| game.paper_scroll.drag_to(point[1])) {
            return self.mouse_wheel(notches);
        }
        if !self.ui.is_choosing_file()
            && let Some(game) = self.ui.game_mut()
        {
            if let Some(pixel) = self.painter.pixel_at(point) {
                game.move_mouse(pixel);
            }
        } else if let Some(click) = self.painter.click_at(point) {
            self.ui.hover(&click)?;
        }
        Ok(())
    }

    /// Only one thing scrolls at a time, so the mouse may be anywhere in the window.
    pub(super) fn mouse_wheel(&mut self, notches: f32) -> Result<()> {
        if self.ui.offer_wheel(notches)? {
            return Ok(());
        }
        let Some(game) = self.ui.game_mut() else {
            return Ok(());
        };
        let rows = game.paper_scroll.turn_wheel(notches);
        if rows == 0 || game.scroll_screen(rows) {
            return Ok(());
        }
        // Each turn goes on from where the one before it has left the paper.
        self.paint(self.painter.size());
        match self.painter.paper_moved_by(rows) {
            Some(to) => self.ui.click(Click::Scroll(to)),
            None => Ok(()),
        }
    }
}
