//! Hands the answer of the file chooser, or of a menu, to the task that asked for it.

use anyhow::Result;

use super::file_task::FileTask;
use super::state::Ui;
use crate::common::text::capitalised;
use crate::frontend::menu_input::MenuInput;
use crate::frontend::pages::{ChooserInput, FileAnswer, FileChooser, FileRequest, MenuPage, Page};

impl Ui {
    pub fn is_choosing_file(&self) -> bool {
        matches!(self.page, Some(Page::Files(_)))
    }

    pub(super) fn new_chooser(&self, request: FileRequest) -> FileChooser {
        FileChooser::new(request, self.last_folder.clone(), self.host.storage())
    }

    pub(super) fn show_file_page(&mut self, page: Page, task: FileTask) {
        self.page = Some(page);
        self.file_task = task;
    }

    /// For a message that must stay until it has been read.
    pub(super) fn show_notice(&mut self, title: &'static str, paragraphs: Vec<String>) {
        let answer = ("OK".to_owned(), "Enter".to_owned());
        let menu = MenuPage::new(title, paragraphs, vec![answer]);
        self.show_file_page(Page::Menu(menu), FileTask::Read);
        self.changed = true;
    }

    pub(super) fn show_refusal(&mut self, title: &'static str, error: &anyhow::Error) {
        let reason = capitalised(&format!("{error:#}"));
        let reason = format!("{}.", reason.trim_end().trim_end_matches('.'));
        let mut paragraphs: Vec<String> = reason.lines().map(str::to_owned).collect();
        paragraphs.push("Your games are as you left them.".to_owned());
        self.show_notice(title, paragraphs);
    }

    /// A file that is no good leaves the chooser open, with the reason.
    pub(super) fn chooser_input(&mut self, input: ChooserInput) {
        let Some(Page::Files(chooser)) = &mut self.page else {
            return;
        };
        self.changed = true;
        let answer = chooser.handle(input, self.host.storage());
        self.last_folder = Some(chooser.folder().to_owned());
        let outcome = match (answer, &self.file_task) {
            (None, _) => return,
            (Some(FileAnswer::Cancelled), _) => return self.close_page(),
            (Some(FileAnswer::NoFile), _) => self.take_reference(None),
            (Some(FileAnswer::File(path)), FileTask::ChooseFileToOpen) => self.open_file(&path),
            (Some(FileAnswer::File(path)), FileTask::NameExport(_)) => self.write_export(&path),
            (Some(FileAnswer::File(path)), _) => self.take_reference(Some(&path)),
        };
        match (outcome, &mut self.page) {
            (Ok(()), _) => {}
            (Err(error), Some(Page::Files(chooser))) => chooser.refuse(&error),
            (Err(error), _) => self.show_error(&error),
        }
    }

    pub(super) fn file_menu_input(&mut self, input: MenuInput) -> Result<()> {
        let Some(Page::Menu(menu)) = &mut self.page else {
            return Ok(());
        };
        if input == MenuInput::Back {
            self.close_page();
            return Ok(());
        }
        let Some(answer) = menu.handle(input) else {
            return Ok(());
        };
        match &self.file_task {
            FileTask::ChooseMachine(..) => self.open_on_machine(answer),
            FileTask::ChooseUseOfSave(_) => self.use_save(answer),
            FileTask::ChangeReference => self.change_reference(answer),
            FileTask::ChooseWhatToShare(kinds) => self.share_from_game(kinds[answer]),
            FileTask::ConfirmDownload(file) => self.download(&file.clone()),
            FileTask::ChooseFormat(rows) => self.export(rows[answer]),
            FileTask::ConfirmReplace(..) => self.replace_if_agreed(answer),
            _ => self.start_despite_warnings(),
        }
    }
}
