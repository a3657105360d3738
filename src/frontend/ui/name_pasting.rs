//! Paste, where a page asks for a name or a path.

use anyhow::{Result, ensure};

use super::state::{Ui, View};
use crate::frontend::pages::ChooserInput;

/// In characters. Anything longer is not meant as a path.
const LONGEST_PATH: usize = 1000;

impl Ui {
    pub(super) fn is_asking_for_name(&self) -> bool {
        match (&self.view, &self.page) {
            (View::Editor(editor), None) => editor.is_asking_for_name(),
            _ => self.is_choosing_file(),
        }
    }

    pub(super) fn paste_name(&mut self) -> Result<()> {
        self.awaited_name.ask(self.host.as_ref())?;
        self.go_on_pasting_name()
    }

    /// Types the clipboard's text once it has come, unless the page has closed by then.
    pub(super) fn go_on_pasting_name(&mut self) -> Result<()> {
        if !self.is_asking_for_name() {
            self.awaited_name.cancel();
        }
        let Some(text) = self.awaited_name.take()? else {
            return Ok(());
        };
        for input in name_in(&text)?.chars().map(ChooserInput::Type) {
            self.give_to_name_page(input)?;
        }
        Ok(())
    }

    pub(super) fn give_to_name_page(&mut self, input: ChooserInput) -> Result<()> {
        if !self.offer_dialog_input(input)? {
            self.chooser_input(input);
        }
        Ok(())
    }
}

/// A file manager may put quotes round a path, or a line end after it.
fn name_in(text: &str) -> Result<&str> {
    let name = text.trim().trim_matches('"');
    ensure!(
        !name.contains(char::is_control) && name.chars().count() <= LONGEST_PATH,
        "Only a name or a path can be pasted here."
    );
    Ok(name)
}
