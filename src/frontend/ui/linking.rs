//! Going where an address says, and keeping the address true to what is on show.

use std::path::Path;

use anyhow::Result;

use super::file_task::FileTask;
use super::opening::first_few;
use super::state::{Ui, View};
use crate::frontend::address::{Address, Bookmark};
use crate::frontend::link::Link;
use crate::frontend::opening::Opened;
use crate::frontend::pages::Page;
use crate::frontend::runner::{StartMode, autosave};
use crate::games::CATALOGUE;

impl Ui {
    /// A bad link leaves everything as it is, under a page that says why.
    pub fn go_to(&mut self, address: Address) {
        self.changed = true;
        if let Err(error) = self.try_to_go_to(&address) {
            self.show_refusal("This link cannot be opened", &error);
            self.file_task = FileTask::ReadAboutLink;
        }
        self.address_bar.shown = address;
    }

    fn try_to_go_to(&mut self, address: &Address) -> Result<()> {
        let link = Link::read(&address.link)?;
        match (address.bookmark.as_deref().and_then(Bookmark::read), &link) {
            (Some(bookmark), _) => self.return_to(bookmark, link.as_ref())?,
            (None, Some(link)) => self.visit(link)?,
            (None, None) => self.leave_for_shelf()?,
        }
        if link.is_some_and(|link| link.has_listing_or_replay()) {
            self.address_bar.opened_link = Some(address.link.clone());
        }
        Ok(())
    }

    fn leave_for_shelf(&mut self) -> Result<()> {
        self.leave_editor()?;
        self.close_page();
        self.go_to_shelf()
    }

    fn visit(&mut self, link: &Link) -> Result<()> {
        let opened = link.open(self.fresh_seed())?;
        let warnings = opened.warnings.clone();
        self.show_play(opened)?;
        if !warnings.is_empty() {
            self.show_notice("About this link", first_few(warnings));
        }
        Ok(())
    }

    /// If the save has gone, the link beside the bookmark says what to play.
    fn return_to(&mut self, bookmark: Bookmark, link: Option<&Link>) -> Result<()> {
        self.leave_for_shelf()?;
        let (name, mode) = match bookmark {
            Bookmark::Editor(game) => return self.open_editor(CATALOGUE.game(&game)?),
            Bookmark::GameInProgress(name) => (name, StartMode::Continue),
            Bookmark::Recovery(name) => (Some(name), StartMode::Isolated),
        };
        let mut opened = match (name.and_then(|name| self.reopen(&name)), link) {
            (Some(opened), _) => opened,
            (None, Some(link)) => link.open(self.fresh_seed())?,
            (None, None) => return Ok(()),
        };
        opened.request.mode = mode;
        self.start_play(opened)
    }

    fn reopen(&self, name: &Path) -> Option<Opened> {
        let loaded = autosave::load(self.host.storage(), name).ok()?;
        let mut opened = Opened::isolated(loaded.session, Vec::new());
        match loaded.warning {
            // A file that cannot be read is never overwritten.
            Some(warning) => opened.warnings.push(warning),
            None => opened.request.resumed_from = Some(name.to_owned()),
        }
        Some(opened)
    }

    /// Call this after saving, which may give the play its first file.
    pub(super) fn follow_with_address(&mut self) {
        let Some(addresses) = self.host.addresses() else {
            return;
        };
        // The visitor may want to mend the bad link.
        if let (Some(Page::Menu(_)), FileTask::ReadAboutLink) = (&self.page, &self.file_task) {
            return;
        }
        let (link, bookmark) = match &self.view {
            View::Shelf(_) => (String::new(), None),
            View::Editor(editor) => {
                let game = editor.game_info.id.to_owned();
                (String::new(), Some(Bookmark::Editor(game)))
            }
            View::Game(game) => {
                let name = game.runner.autosave_name().map(Path::to_owned);
                let bookmark = if game.runner.is_game_in_progress() {
                    Some(Bookmark::GameInProgress(name))
                } else {
                    name.map(Bookmark::Recovery)
                };
                (self.address_bar.link_to(game.session()), bookmark)
            }
        };
        let bookmark = bookmark.map(|bookmark| bookmark.to_string());
        let address = Address { link, bookmark };
        if address != self.address_bar.shown {
            addresses.show(&address);
            self.address_bar.shown = address;
        }
    }
}
