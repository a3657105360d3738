//! Makes the outline of what is on show, and presses its buttons.

use anyhow::{Result, ensure};

use super::state::{Ui, View};
use crate::common::{Action, Named, PcKey};
use crate::frontend::click::Click;
use crate::frontend::command::Command;
use crate::frontend::event::{KeyStroke, Source};
use crate::frontend::menu_input::MenuInput;
use crate::frontend::outline::{self, Node, Outline, RegionKind};
use crate::frontend::pages::{ChooserInput, Page};
use crate::render::scene::Item;

/// In characters. No machine takes a longer line.
const LONGEST_LINE: usize = 255;

impl Ui {
    pub fn outline(&mut self) -> Outline {
        let mut outline = Outline {
            message_ends_at: self.message_ends_at(),
            ..Outline::default()
        };
        let pointer = self.pointer();
        let keymap = self.settings.keymap();
        match &mut self.view {
            View::Shelf(shelf) => outline::of_shelf(&mut outline, &shelf.layout(keymap)),
            View::Editor(editor) => {
                outline::of_editor(&mut outline, &editor.layout(keymap, pointer))
            }
            View::Game(game) => {
                let layout = game.layout(keymap, pointer);
                outline::of_game(&mut outline, &layout, game, keymap);
            }
        }
        let page = self.overlay();
        if let Some(page) = &page {
            outline::of_page(&mut outline, page);
            if let Some(game) = self.game() {
                outline::name_keys_of_page(&mut outline, game.session().launch.device);
            }
        }
        if let Some(message) = self.message() {
            outline.add(RegionKind::Message, "Message", vec![Node::Text(message)]);
        }
        if self.compact.is_some() {
            self.add_touch_controls(&mut outline, page.map(|page| page.click_outside));
        }
        outline
    }

    /// With no source, the press is complete. A button that has just gone does nothing.
    pub fn press_button(&mut self, id: &str, source: Option<Source>) -> Result<()> {
        self.ask_about_guarded_key();
        let outline = self.outline();
        let Some(button) = outline.buttons().into_iter().find(|button| button.id == id) else {
            return Ok(());
        };
        if button.is_off {
            return Ok(());
        }
        if let (Click::Command(pace), None) = (&button.click, source)
            && button.can_be_held()
        {
            return self.toggle_latch(*pace);
        }
        let pressed = self.click_with(button.click.clone(), source);
        self.end_drag();
        if let (Click::Device(Action::Pen(_)), Some(game)) = (&button.click, self.game_mut()) {
            game.runner.release(Source::Mouse);
        }
        pressed
    }

    fn toggle_latch(&mut self, pace: Command) -> Result<()> {
        if let Some(game) = self.game_mut()
            && game.runner.has_pace_held_by(Source::Latch)
        {
            game.runner.release(Source::Latch);
            return Ok(());
        }
        self.command(pace, Some(Source::Latch))
    }

    /// Types the outline's field, and then Enter: on the page that asks for a name, or on the machine.
    pub fn enter_line(&mut self, line: &str) -> Result<()> {
        ensure!(
            line.chars().count() <= LONGEST_LINE && !line.contains(char::is_control),
            "A line can have {LONGEST_LINE} characters at most, and no control characters."
        );
        if self.is_asking_for_name() {
            return self.enter_name(line);
        }
        match (&mut self.view, &self.page) {
            (View::Game(game), None) => game.type_text(&format!("{line}\n"), self.host.as_ref()),
            _ => Ok(()),
        }
    }

    /// It takes the place of what the page has already.
    fn enter_name(&mut self, name: &str) -> Result<()> {
        let mut inputs = Vec::new();
        let columns = self.overlay().map(|page| page.columns).unwrap_or_default();
        for item in columns.iter().flatten() {
            if let Item::Field { text, .. } = item {
                let backspace = ChooserInput::Backspace { is_repeat: true };
                inputs = vec![backspace; text.chars().count()];
            }
        }
        inputs.extend(name.chars().map(ChooserInput::Type));
        inputs.push(ChooserInput::Menu(MenuInput::Accept));
        for input in inputs {
            self.give_to_name_page(input)?;
        }
        Ok(())
    }

    /// Whether a key is ours while the focus is on the outline. Tab, Enter, Space and the arrows are
    /// then the browser's. A text field also keeps what types and edits.
    pub fn takes_key_beside_canvas(&mut self, stroke: KeyStroke, is_in_field: bool) -> bool {
        if self.page.as_ref().is_some_and(Page::is_listening) {
            return true;
        }
        let is_character = stroke.pc.character().is_some();
        match self.settings.keymap().command_of(stroke) {
            _ if is_in_field && (is_character || is_editing_chord(stroke)) => false,
            Some(_) => !matches!(
                stroke.pc.named(),
                Some(Named::Tab | Named::Enter | Named::Space)
            ),
            // Screen readers use Esc too, and to a machine it can mean "switch off".
            None if stroke.pc == Named::Esc.into() => {
                let is_pasting = self.game().is_some_and(|game| game.runner.is_pasting());
                is_pasting || self.is_in_review() || self.overlay().is_some()
            }
            None => is_character && self.overlay().is_none(),
        }
    }
}

/// Select all, copy, paste, cut, redo or undo.
fn is_editing_chord(stroke: KeyStroke) -> bool {
    let mut chords = "acvxyz"
        .chars()
        .map(|letter| PcKey::from(letter).with_ctrl());
    chords.any(|chord| stroke.pc == chord || stroke.fallback_key == Some(chord))
}
