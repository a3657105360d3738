//! Going into a game's editor and out of it, and passing it the inputs that are its own.

use std::mem;

use anyhow::{Result, bail};

use super::download::Download;
use super::state::{Ui, View};
use crate::common::{Action, Named, PcKey};
use crate::engine::{GameInfo, Session};
use crate::frontend::click::Click;
use crate::frontend::command::Command;
use crate::frontend::editor_view::{EditorView, Openable, Outcome};
use crate::frontend::event::KeyStroke;
use crate::frontend::game_view::GameView;
use crate::frontend::menu_input::MenuInput;
use crate::frontend::pages::ChooserInput;
use crate::frontend::runner::{PlayRequest, StartMode};
use crate::frontend::shelf::Shelf;
use crate::render::scene::ScrollTo;

/// Coming and going.
impl Ui {
    /// Opens the game's editor, from the shelf or from the game.
    pub(super) fn open_editor(&mut self, game_info: &'static GameInfo) -> Result<()> {
        let Some(info) = game_info.editor else {
            bail!("{} has no editor.", game_info.title);
        };
        if let Some(game) = self.game_mut() {
            game.runner.release_all();
        }
        self.clear_message();
        self.save();
        let playing = self.game().map(GameView::session);
        let editor = EditorView::new(game_info, info, playing, self.host.storage());
        let left = mem::replace(&mut self.view, View::Editor(Box::new(editor)));
        if let (View::Game(game), View::Editor(editor)) = (left, &mut self.view) {
            editor.waiting_game = Some(game);
        }
        self.page = None;
        self.changed = true;
        Ok(())
    }

    /// The same, with one of the game's files on the paper. It asks before unsaved work is replaced.
    pub(super) fn edit(&mut self, game_info: &'static GameInfo, file: Openable) -> Result<()> {
        self.open_editor(game_info)?;
        let View::Editor(editor) = &mut self.view else {
            return Ok(());
        };
        let outcome = editor.open(file, self.host.storage())?;
        self.follow_editor(outcome)
    }

    /// Goes back to the game or to the shelf, whichever it was opened from.
    pub(super) fn leave_editor(&mut self) -> Result<()> {
        let View::Editor(editor) = &mut self.view else {
            return Ok(());
        };
        editor.save_now(self.host.storage())?;
        self.view = match editor.waiting_game.take() {
            Some(mut game) => {
                game.runner.stand_still(self.now);
                View::Game(game)
            }
            None => View::Shelf(Shelf::new(self.host.as_ref(), self.now)?),
        };
        self.page = None;
        self.clear_message();
        Ok(())
    }

    fn play_drawing(&mut self, session: Session) -> Result<()> {
        let request = PlayRequest::new(session, StartMode::New);
        self.start_play(request.into())
    }

    /// For a window that is closing: keeps the drawing, and brings back any game to be finished.
    pub(super) fn finish_editor(&mut self) {
        let View::Editor(editor) = &mut self.view else {
            return;
        };
        self.failures.note(&editor.finish(self.host.storage()));
        if let Some(game) = editor.waiting_game.take() {
            self.view = View::Game(game);
        }
    }

    pub(super) fn follow_editor(&mut self, outcome: Outcome) -> Result<()> {
        self.changed = true;
        match outcome {
            Outcome::Stay => {}
            Outcome::Say(message) => self.show_message(message),
            Outcome::GoBack => self.leave_editor()?,
            Outcome::Play(session) => self.play_drawing(*session)?,
        }
        Ok(())
    }
}

/// Each `offer` returns whether the editor has taken the input.
impl Ui {
    pub(super) fn offer_key_to_editor(&mut self, stroke: KeyStroke) -> Result<bool> {
        if self.page.is_some() {
            return Ok(false);
        }
        let keymap = self.settings.keymap();
        let is_command = keymap.command_of(stroke).is_some();
        match &self.view {
            View::Editor(editor) if editor.has_dialog() => match ChooserInput::of(stroke) {
                Some(input) => self.offer_dialog_input(input),
                None => Ok(!is_command),
            },
            _ if is_command => Ok(false),
            View::Editor(_) => {
                let key = editor_key(stroke);
                if !stroke.repeat || may_repeat(key) {
                    self.press_editor_key(key)?;
                }
                Ok(true)
            }
            View::Game(game) => {
                let opens_editor = game.session().info.editor.is_some()
                    && stroke.pc == keymap.key_set.open_editor_key()
                    && !keymap.is_chosen(stroke.pc);
                if opens_editor {
                    self.press_editor_key(stroke.pc)?;
                }
                Ok(opens_editor)
            }
            View::Shelf(shelf) => {
                let info = shelf.chosen_demo().info;
                let opens_editor =
                    info.editor.is_some() && stroke.pc == keymap.key_set.open_editor_key();
                if opens_editor {
                    self.open_editor(info)?;
                }
                Ok(opens_editor)
            }
        }
    }

    /// In a game, the only such key is the one that opens the editor.
    pub(super) fn press_editor_key(&mut self, key: PcKey) -> Result<()> {
        match &mut self.view {
            View::Editor(editor) => {
                let outcome = editor.press_key(key, self.host.as_ref());
                // A warning that the drawing is at risk is still true.
                if editor.is_being_kept() {
                    self.clear_message();
                }
                self.follow_editor(outcome)
            }
            View::Game(game) => {
                let info = game.session().info;
                self.open_editor(info)
            }
            View::Shelf(_) => Ok(()),
        }
    }

    pub(super) fn offer_command_to_editor(&mut self, command: Command) -> Result<bool> {
        let View::Editor(editor) = &mut self.view else {
            return Ok(false);
        };
        if command == Command::Shelf {
            // The command goes on to take the user out of any game that was waiting.
            self.leave_editor()?;
            return Ok(false);
        }
        if command == Command::Export && self.host.storage().downloads() {
            let file = Download::drawing(editor);
            self.download(&file)?;
            return Ok(true);
        }
        let Some(outcome) = editor.command(command, self.host.as_ref()) else {
            return Ok(false);
        };
        self.page = None;
        self.follow_editor(outcome)?;
        Ok(true)
    }

    pub(super) fn offer_click_to_editor(&mut self, click: &Click) -> Result<bool> {
        let (View::Editor(editor), None) = (&mut self.view, &self.page) else {
            return Ok(false);
        };
        match *click {
            Click::Device(Action::Pen(at)) => {
                editor.press_mouse(at);
                self.changed = true;
                Ok(true)
            }
            Click::Menu(input) => self.offer_dialog_input(ChooserInput::Menu(input)),
            Click::Scroll(ScrollTo::Row(row)) => {
                self.offer_dialog_input(ChooserInput::ScrollTo(row))
            }
            _ => Ok(false),
        }
    }

    pub(super) fn offer_hover_to_editor(&mut self, click: &Click) -> Result<bool> {
        let (View::Editor(editor), None) = (&mut self.view, &self.page) else {
            return Ok(false);
        };
        match *click {
            Click::Device(Action::Pen(at)) => self.changed |= editor.move_mouse(at),
            Click::Menu(MenuInput::Choose(index)) => {
                self.offer_dialog_input(ChooserInput::Menu(MenuInput::Highlight(index)))?;
            }
            _ => {}
        }
        Ok(true)
    }

    pub(super) fn offer_dialog_input(&mut self, input: ChooserInput) -> Result<bool> {
        let (View::Editor(editor), None) = (&mut self.view, &self.page) else {
            return Ok(false);
        };
        match input {
            ChooserInput::Menu(menu) => self.page_scroller.on_input(menu, editor.has_choices()),
            // Every other page is scrolled as a whole.
            ChooserInput::Wheel(_) | ChooserInput::ScrollTo(_) if !editor.is_choosing_file() => {
                return Ok(false);
            }
            _ => {}
        }
        let outcome = editor.dialog_input(input, self.host.storage())?;
        self.follow_editor(outcome)?;
        Ok(true)
    }

    /// Called when the mouse button comes up, and on focus loss.
    pub fn end_drag(&mut self) {
        if let View::Editor(editor) = &mut self.view {
            editor.release_mouse();
            self.changed = true;
        }
    }
}

/// Esc does not, or holding it to close a page would leave the editor too.
fn may_repeat(key: PcKey) -> bool {
    key.character().is_none() && key != Named::Esc.into()
}

/// The numeric pad and a French top row type digits, and any alphabet has the Latin shortcuts.
fn editor_key(stroke: KeyStroke) -> PcKey {
    let is_chord = stroke.pc.character().is_none();
    let marked = stroke.fallback_key.filter(|_| !is_chord);
    let key = stroke.pc.off_the_pad().or(marked);
    key.unwrap_or(stroke.pc)
}
