//! Opening any file from the window, and starting a play in place of whatever is on show.

use std::path::Path;

use anyhow::Result;

use super::file_task::FileTask;
use super::state::{Ui, View};
use crate::engine::Launch;
use crate::frontend::game_view::GameView;
use crate::frontend::opening::{Offer, Opened, Plan, StartFile};
use crate::frontend::pages::{FileRequest, MenuPage, Page};
use crate::frontend::shelf::{self, ShelfRequest};

/// More would not fit on the page. The host's log has them all.
const WARNINGS_SHOWN: usize = 6;

impl Ui {
    pub(super) fn handle_shelf_request(&mut self, request: ShelfRequest) -> Result<()> {
        match request {
            ShelfRequest::Play(opened) => {
                let warning = opened.warnings.first().cloned();
                self.start_play(*opened)?;
                if let Some(warning) = warning {
                    self.show_message(warning);
                }
            }
            ShelfRequest::Draw(info) => self.open_editor(info)?,
            ShelfRequest::Edit(info, file) => self.edit(info, file)?,
            ShelfRequest::OpenFile => self.toggle_open_page(),
        }
        Ok(())
    }

    /// The key that opens the page closes it too.
    pub(super) fn toggle_open_page(&mut self) {
        if let Some(picker) = self.host.storage().picker() {
            return picker.pick(&[]);
        }
        if self.is_choosing_file() && matches!(self.file_task, FileTask::ChooseFileToOpen) {
            return self.close_page();
        }
        let chooser = self.new_chooser(FileRequest {
            title: "Open a file",
            explanation: "A listing, a program, a disk, a tape, a Palm database, a castle, a save \
                          or a recording. It starts on the machine that it is for. The file and \
                          your games in progress stay as they are."
                .to_owned(),
            extensions: &[],
            no_file: None,
        });
        self.show_file_page(Page::Files(Box::new(chooser)), FileTask::ChooseFileToOpen);
    }

    pub(super) fn open_file(&mut self, path: &Path) -> Result<()> {
        let storage = self.host.storage();
        let file = StartFile::read(storage, path)?;
        let at_hand = match &self.view {
            View::Game(game) => game.session(),
            View::Shelf(shelf) => shelf.chosen_demo(),
            // It opens files for itself.
            View::Editor(_) => return Ok(()),
        };
        match Plan::of(&file, at_hand, self.fresh_seed(), storage)? {
            Plan::Start(opened)
                if opened.request.resumed_from.is_some() && storage.picker().is_some() =>
            {
                self.ask_about_save(opened);
                Ok(())
            }
            Plan::Start(opened) => self.warn_or_start(*opened),
            Plan::Ask {
                offers,
                is_doubtful,
            } => {
                let menu = machine_menu(&file, &offers, is_doubtful);
                self.show_file_page(Page::Menu(menu), FileTask::ChooseMachine(file, offers));
                Ok(())
            }
        }
    }

    pub(super) fn open_on_machine(&mut self, answer: usize) -> Result<()> {
        let FileTask::ChooseMachine(file, offers) = &self.file_task else {
            return Ok(());
        };
        let opened = offers[answer].open(file, self.fresh_seed(), self.host.storage())?;
        self.warn_or_start(opened)
    }

    pub(super) fn fresh_seed(&self) -> u64 {
        Launch::fresh_seed(self.host.entropy())
    }

    /// Warnings stay until they have been read.
    fn warn_or_start(&mut self, opened: Opened) -> Result<()> {
        if opened.warnings.is_empty() {
            return self.start_play(opened);
        }
        let paragraphs = first_few(opened.warnings.clone());
        let answer = ("Start it anyway".to_owned(), "Enter".to_owned());
        let menu = MenuPage::new("About this file", paragraphs, vec![answer]);
        self.show_file_page(Page::Menu(menu), FileTask::ConfirmStart(Box::new(opened)));
        Ok(())
    }

    pub(super) fn start_despite_warnings(&mut self) -> Result<()> {
        self.close_page();
        match std::mem::take(&mut self.file_task) {
            FileTask::ConfirmStart(opened) => self.start_play(*opened),
            _ => Ok(()),
        }
    }

    /// No address can begin such a play again, so a reload needs its save from the start.
    pub(super) fn start_play(&mut self, opened: Opened) -> Result<()> {
        self.show_play(opened)?;
        if let (View::Game(game), Some(_)) = (&mut self.view, self.host.addresses()) {
            game.runner.keep_as_recovery();
        }
        Ok(())
    }

    /// A game that is being played is saved and left first, since the new play may need its files.
    pub(super) fn show_play(&mut self, opened: Opened) -> Result<()> {
        self.leave_editor()?;
        self.clear_message();
        self.go_to_shelf()?;
        self.address_bar.on_new_play();
        self.close_page();
        let host = self.host.as_ref();
        for warning in &opened.warnings {
            host.warn(warning);
        }
        if let Some(choices) = &opened.choices {
            shelf::remember(opened.request.session.info, choices, host);
        }
        self.view = View::Game(Box::new(GameView::new(opened.request, host, self.now)?));
        Ok(())
    }
}

pub(super) fn first_few(mut warnings: Vec<String>) -> Vec<String> {
    if warnings.len() > WARNINGS_SHOWN {
        warnings.truncate(WARNINGS_SHOWN);
        warnings.push("There are more warnings than these.".to_owned());
    }
    warnings
}

fn machine_menu(file: &StartFile, offers: &[Offer], is_doubtful: bool) -> MenuPage {
    let name = file.path.file_name().unwrap_or_default().display();
    let text = if is_doubtful {
        format!("No machine here understands all of {name}, but you can try it.")
    } else {
        format!("{name} could be for more than one of these.")
    };
    let mut answers = Vec::new();
    for Offer { info, choices, .. } in offers {
        answers.push((info.title.to_owned(), choices.device.name.to_owned()));
    }
    MenuPage::new("Which machine?", vec![text], answers)
}
