//! Choosing the reference with the file chooser.

use super::state::{Ui, View};
use crate::capture::read::PICTURE_EXTENSIONS;
use crate::frontend::game_view::read_reference;
use crate::frontend::pages::{ChooserInput, FileAnswer, FileChooser, FileRequest, Page};

impl Ui {
    pub fn is_choosing_file(&self) -> bool {
        matches!(self.page, Some(Page::Files(_)))
    }

    /// The key that opens the page closes it too. On the shelf it does nothing.
    pub(super) fn toggle_reference_page(&mut self) {
        if self.is_choosing_file() {
            return self.close_page();
        }
        let Some(game) = self.game() else {
            return;
        };
        let request = FileRequest {
            title: "Choose a reference",
            explanation: format!(
                "A screenshot of the original on the {}. It is laid over the screen, and the \
                 sidebar counts the pixels that differ.",
                game.session().launch.device.name
            ),
            extensions: &PICTURE_EXTENSIONS,
            no_file: game.has_reference().then_some("Remove the reference"),
        };
        let chooser = FileChooser::new(request, self.last_folder.clone(), self.host.storage());
        self.page = Some(Page::Files(Box::new(chooser)));
    }

    pub fn chooser_input(&mut self, input: ChooserInput) {
        let (Some(Page::Files(chooser)), View::Game(game)) = (&mut self.page, &mut self.view)
        else {
            return;
        };
        self.changed = true;
        let storage = self.host.storage();
        let answer = chooser.handle(input, storage);
        self.last_folder = Some(chooser.folder().to_owned());
        match answer {
            None => return,
            Some(FileAnswer::Cancelled) => {}
            Some(FileAnswer::NoFile) => game.set_reference(None),
            Some(FileAnswer::File(path)) => match read_reference(storage, &path, game.session()) {
                Ok(original) => game.set_reference(Some(original)),
                Err(error) => return chooser.refuse(&error),
            },
        }
        self.close_page();
    }
}
