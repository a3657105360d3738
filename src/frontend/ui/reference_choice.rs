//! Choosing the reference with the file chooser, or with the host's picker.

use std::path::Path;

use anyhow::Result;

use super::file_task::FileTask;
use super::state::{Ui, View};
use crate::capture::read::PICTURE_EXTENSIONS;
use crate::frontend::game_view::read_reference;
use crate::frontend::pages::{FileRequest, MenuPage, Page};

const CHANGES: [&str; 2] = ["Choose another picture", "Remove the reference"];
const REMOVE: usize = 1;

impl Ui {
    /// The key that opens the page closes it too. On the shelf it does nothing.
    pub(super) fn toggle_reference_page(&mut self) {
        if self.is_choosing_file() {
            return self.close_page();
        }
        let Some(game) = self.game() else {
            return;
        };
        if let Some(picker) = self.host.storage().picker() {
            if !game.has_reference() {
                return picker.pick(&PICTURE_EXTENSIONS);
            }
            let menu = MenuPage::with_labels("Choose a reference", Vec::new(), &CHANGES);
            return self.show_file_page(Page::Menu(menu), FileTask::ChangeReference);
        }
        let request = FileRequest {
            title: "Choose a reference",
            explanation: format!(
                "A screenshot of the original on the {}. It is laid over the screen, and the \
                 sidebar counts the pixels that differ.",
                game.session().launch.device.name
            ),
            extensions: &PICTURE_EXTENSIONS,
            no_file: game.has_reference().then_some(CHANGES[REMOVE]),
        };
        let page = Page::Files(Box::new(self.new_chooser(request)));
        self.show_file_page(page, FileTask::ChooseReference);
    }

    pub(super) fn change_reference(&mut self, answer: usize) -> Result<()> {
        if answer == REMOVE {
            return self.take_reference(None);
        }
        self.close_page();
        if let Some(picker) = self.host.storage().picker() {
            picker.pick(&PICTURE_EXTENSIONS);
        }
        Ok(())
    }

    /// With no path, the reference is removed.
    pub(super) fn take_reference(&mut self, path: Option<&Path>) -> Result<()> {
        if let View::Game(game) = &mut self.view {
            let read = |path| read_reference(self.host.storage(), path, game.session());
            let original = path.map(read).transpose()?;
            game.set_reference(original);
        }
        self.close_page();
        Ok(())
    }
}
