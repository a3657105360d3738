//! Files that a host hands over, because the user has picked them in its picker or dropped them.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::file_task::FileTask;
use super::state::{Ui, View};
use crate::capture::read::{PICTURE, PICTURE_EXTENSIONS};
use crate::frontend::editor_view::Openable;
use crate::frontend::opening::{Opened, StartFile};
use crate::frontend::pages::{MenuPage, Page};
use crate::frontend::runner::StartMode;
use crate::frontend::storage::{HandedFile, has_extension};

const REFUSAL_TITLE: &str = "That cannot be opened";

/// The one that changes nothing comes first.
const USES_OF_A_SAVE: [&str; 3] = [
    "Play it, and leave my game alone",
    "Make it my game in progress",
    "Keep it in a slot",
];
const MAKE_IT_MY_GAME: usize = 1;
const KEEP_IN_A_SLOT: usize = 2;

impl Ui {
    /// Returns whether the host should read the first file. If not, the user is told why.
    pub fn accepts_files(&mut self, files: &[HandedFile]) -> bool {
        let outcome = check(files);
        if let Err(error) = &outcome {
            self.show_refusal(REFUSAL_TITLE, error);
        }
        outcome.is_ok()
    }

    pub fn take_file(&mut self, path: &Path) {
        self.changed = true;
        if let Err(error) = self.try_to_take_file(path) {
            self.show_refusal(REFUSAL_TITLE, &error);
        }
    }

    fn try_to_take_file(&mut self, path: &Path) -> Result<()> {
        let is_picture = has_extension(path, &PICTURE_EXTENSIONS);
        match &mut self.view {
            View::Editor(editor) => {
                self.page = None;
                let outcome = editor.open(Openable::File(path.to_owned()), self.host.storage())?;
                self.follow_editor(outcome)
            }
            View::Game(_) if is_picture => self.take_reference(Some(path)),
            View::Shelf(_) if is_picture => {
                bail!("a picture is laid over a game's screen as a reference; start the game first")
            }
            View::Game(_) | View::Shelf(_) => self.open_file(path),
        }
    }

    /// With no command line and no folder of saves, this is the only way to move a game in.
    pub(super) fn ask_about_save(&mut self, opened: Box<Opened>) {
        let session = &opened.request.session;
        let paragraphs = vec![
            format!(
                "{} on the {}: {}",
                session.info.title,
                session.launch.device.name,
                session.game().panel().headline
            ),
            "A game in progress that it replaces is kept under Recover.".to_owned(),
        ];
        let menu = MenuPage::with_labels("Open a save", paragraphs, &USES_OF_A_SAVE);
        self.show_file_page(Page::Menu(menu), FileTask::ChooseUseOfSave(opened));
    }

    pub(super) fn use_save(&mut self, answer: usize) -> Result<()> {
        self.close_page();
        let FileTask::ChooseUseOfSave(mut opened) = std::mem::take(&mut self.file_task) else {
            return Ok(());
        };
        if answer == MAKE_IT_MY_GAME {
            opened.request.mode = StartMode::Replace;
        }
        self.start_play(*opened)?;
        if answer == KEEP_IN_A_SLOT {
            self.page = self
                .game()
                .map(|game| Page::saves(game, self.host.storage()));
        }
        Ok(())
    }
}

fn check(files: &[HandedFile]) -> Result<()> {
    let [file] = files else {
        bail!("these are {} files; open one at a time", files.len());
    };
    let name = Path::new(&file.name);
    ensure!(
        !file.is_folder,
        "it is the folder {}; open one of the files in it",
        name.display()
    );
    let kind = if has_extension(name, &PICTURE_EXTENSIONS) {
        PICTURE
    } else {
        StartFile::largest_kind(name)
    };
    kind.check_size(file.size)
        .with_context(|| format!("cannot read the {} {}", kind.name, name.display()))
}
