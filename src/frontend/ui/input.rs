//! Where each key and click goes.

use anyhow::Result;

use super::state::{Ui, View};
use crate::common::Named;
use crate::frontend::click::Click;
use crate::frontend::command::Command;
use crate::frontend::event::{KeyStroke, Source};
use crate::frontend::menu_input::MenuInput;
use crate::frontend::pages::{ChooserInput, Page};
use crate::frontend::review_input::ReviewInput;
use crate::render::scene::ScrollTo;

impl Ui {
    /// A key goes to the first that wants it. Each `offer` returns whether it has been taken.
    pub fn press(&mut self, stroke: KeyStroke) -> Result<()> {
        // The key before this one may have raised a question.
        self.ask_about_guarded_key();
        let is_taken = self.offer_key_to_editor(stroke)?
            || self.offer_key_to_page(stroke)?
            || self.offer_key_to_commands(stroke)?
            || self.offer_key_to_paste(stroke)
            || self.offer_key_to_coach(stroke);
        if is_taken {
            return Ok(());
        }
        if let (View::Game(game), None) = (&mut self.view, &self.page) {
            game.press(stroke, self.settings.keymap());
        } else if let Some(input) = MenuInput::of(stroke) {
            self.menu_input(input)?;
        }
        Ok(())
    }

    /// A page that is listening for a key, or for a file's name, comes before the commands.
    fn offer_key_to_page(&mut self, stroke: KeyStroke) -> Result<bool> {
        if self.page.as_ref().is_some_and(Page::is_listening) {
            if !stroke.repeat {
                self.menu_input(MenuInput::Key(stroke.pc))?;
            }
            return Ok(true);
        }
        if self.is_choosing_file()
            && let Some(input) = ChooserInput::of(stroke)
        {
            self.chooser_input(input);
            return Ok(true);
        }
        Ok(false)
    }

    fn offer_key_to_commands(&mut self, stroke: KeyStroke) -> Result<bool> {
        let Some(command) = self.settings.keymap().command_of(stroke) else {
            return Ok(false);
        };
        if let (Command::Paste, View::Game(game), None) = (command, &mut self.view, &self.page)
            && game.press_own_paste_key(stroke, self.settings.keymap())
        {
            return Ok(true);
        }
        if !stroke.repeat || matches!(command, Command::Undo | Command::Redo) {
            self.command(command, stroke.source)?;
        }
        Ok(true)
    }

    /// Esc stops a paste.
    fn offer_key_to_paste(&mut self, stroke: KeyStroke) -> bool {
        let is_escape = self.page.is_none() && stroke.pc == Named::Esc.into();
        let has_stopped = is_escape && self.game_mut().is_some_and(|game| game.stop_pasting());
        self.changed |= has_stopped;
        has_stopped
    }

    /// Whether a key should be kept from a host that has shortcuts of its own.
    pub fn has_use_for(&self, stroke: KeyStroke) -> bool {
        let keymap = self.settings.keymap();
        if !stroke.pc.is_shortcut()
            || self.page.as_ref().is_some_and(Page::is_listening)
            || keymap.command_of(stroke).is_some()
            || stroke.pc == keymap.key_set.open_editor_key()
        {
            return true;
        }
        match &self.view {
            // Under a page too, where the machine's F5 must not turn into a reload.
            View::Game(game) => {
                let first_press = KeyStroke {
                    repeat: false,
                    ..stroke
                };
                let device = game.session().launch.device;
                let action = keymap.action(first_press, &game.panel(keymap), device);
                action.is_some()
            }
            View::Editor(editor) => editor.has_tool_on(stroke.pc),
            View::Shelf(_) => false,
        }
    }

    pub fn click(&mut self, click: Click) -> Result<()> {
        self.click_with(click, Some(Source::Mouse))
    }

    /// What it holds down stays down until `source` is released. With none, it is only tapped.
    pub(super) fn click_with(&mut self, click: Click, source: Option<Source>) -> Result<()> {
        if self.offer_click_to_editor(&click)? {
            return Ok(());
        }
        match click {
            Click::EditorKey(key) => self.press_editor_key(key)?,
            Click::Command(command) => self.command(command, source)?,
            Click::Menu(input) => self.menu_input(input)?,
            Click::Review(input) => self.review_input(input),
            Click::Device(_) if self.is_in_review() => self.review_input(ReviewInput::Next),
            Click::Device(action) => {
                if let Some(game) = self.game_mut() {
                    game.act(&action, source);
                }
            }
            Click::Cap(action) => {
                // The help page shows the game's keys too.
                self.close_page();
                if let Some(game) = self.game_mut() {
                    game.type_key(&action, source);
                }
            }
            Click::Scroll(to) => self.scroll(to),
        }
        Ok(())
    }

    fn scroll(&mut self, to: ScrollTo) {
        self.changed = true;
        match to {
            ScrollTo::Row(row) if self.is_choosing_file() => {
                self.chooser_input(ChooserInput::ScrollTo(row));
            }
            ScrollTo::Row(top) if self.page_scroller.has_page() => {
                self.page_scroller.go_to(top as f32);
            }
            _ => {
                if let Some(game) = self.game_mut() {
                    game.paper_scroll.scroll_to(to);
                }
            }
        }
    }

    /// Returns false if there is no page or review for the wheel to move.
    pub fn offer_wheel(&mut self, notches: f32) -> Result<bool> {
        let input = ChooserInput::Wheel(notches);
        if self.offer_dialog_input(input)? {
            return Ok(true);
        }
        if self.is_choosing_file() {
            self.chooser_input(input);
        } else if self.is_in_review() {
            self.turn_wheel_in_review(notches);
        } else if self.page_scroller.has_page() {
            self.page_scroller.turn_wheel(notches);
            self.changed = true;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The mouse is over something that can be clicked. That chooses a row in the file chooser.
    pub fn hover(&mut self, click: &Click) -> Result<()> {
        if self.offer_hover_to_editor(click)? {
            return Ok(());
        }
        match (&self.page, click) {
            (Some(Page::Files(_)), Click::Menu(MenuInput::Choose(index))) => {
                self.menu_input(MenuInput::Highlight(*index))
            }
            _ => Ok(()),
        }
    }

    fn menu_input(&mut self, input: MenuInput) -> Result<()> {
        self.changed = true;
        let has_choices = !matches!(self.page, Some(Page::Help));
        self.page_scroller.on_input(input, has_choices);
        if self.is_choosing_file() {
            self.chooser_input(ChooserInput::Menu(input));
        } else if matches!(self.page, Some(Page::Menu(_))) {
            self.file_menu_input(input)?;
        } else if self.page.is_some() {
            let mut context = self
                .view
                .page_context(&mut self.settings, self.host.as_ref());
            Page::handle(&mut self.page, input, &mut context)?;
        } else if let View::Shelf(shelf) = &mut self.view
            && let Some(request) = shelf.handle(input, self.host.as_ref())?
        {
            self.handle_shelf_request(request)?;
        }
        Ok(())
    }
}
