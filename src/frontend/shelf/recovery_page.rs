//! The page of one game's recovery saves.

use std::path::PathBuf;

use anyhow::Result;

use crate::common::DateTime;
use crate::engine::GameInfo;
use crate::frontend::click::{Click, Column};
use crate::frontend::host::Host;
use crate::frontend::menu_input::{MenuInput, Strides};
use crate::frontend::pages::page_of;
use crate::frontend::runner::autosave::{self, Loaded};
use crate::frontend::runner::{PlayRequest, recovery};
use crate::frontend::storage::Storage;
use crate::render::scene::{Cap, DeviceView, Item, Overlay, Slot};

pub struct RecoveryPage {
    info: &'static GameInfo,
    /// The newest first.
    plays: Vec<ListedPlay>,
    chosen: usize,
    /// Whether the user can find the older ones among their files.
    is_folder_open_to_user: bool,
}

struct ListedPlay {
    name: PathBuf,
    /// Missing if the save cannot be read.
    loaded: Option<Loaded>,
    written_at: Option<DateTime>,
}

impl RecoveryPage {
    pub fn new(info: &'static GameInfo, storage: &dyn Storage) -> Self {
        let names = recovery::list(storage, info).into_iter();
        let plays = names
            .take(recovery::SHOWN)
            .map(|name| ListedPlay::read(name, storage))
            .collect();
        Self {
            info,
            plays,
            chosen: 0,
            is_folder_open_to_user: !storage.downloads(),
        }
    }

    pub fn overlay(&self) -> Overlay<Click> {
        let mut left = Column::new();
        for (index, play) in self.plays.iter().enumerate() {
            left.push(play.item(index, index == self.chosen));
        }
        let right = left.split_off(self.column_length());
        page_of(vec![self.introduction(), left, right])
    }

    /// The saves stand in two columns.
    fn column_length(&self) -> usize {
        self.plays.len().div_ceil(2)
    }

    fn introduction(&self) -> Column {
        let explanation = if self.is_folder_open_to_user {
            format!(
                "Games that you started from a file or a sample are kept here, and so are games \
                 that a new game replaced. These are the newest. The last {} of each game are \
                 among your saves, in the folder recovery, and Open starts any of them.",
                recovery::KEPT
            )
        } else {
            "Games that you started from a link, a file or a sample are kept here, and so are \
             games that a new game replaced. These are the newest."
                .to_owned()
        };
        let mut items = vec![
            Item::Title("Recover a game".to_owned()),
            Item::Rule,
            Item::Heading(self.info.title.to_owned()),
            Item::Text(explanation),
        ];
        if self.plays.is_empty() {
            items.push(Item::Text("There is nothing to recover.".to_owned()));
        } else {
            items.push(Item::Text(
                "Your game in progress is left as it is.".to_owned(),
            ));
            items.push(Item::key(Cap::new("Enter", MenuInput::Accept), "Recover"));
        }
        items
    }

    /// Returns the play to go on with, if the user chose one.
    pub fn handle(&mut self, input: MenuInput, host: &dyn Host) -> Result<Option<PlayRequest>> {
        let strides = Strides {
            across: self.column_length(),
            down: 1,
        };
        self.chosen = input.next_choice(self.chosen, self.plays.len(), strides);
        match self.plays.get(self.chosen) {
            Some(play) if input.accepts() => play.request(host).map(Some),
            _ => Ok(None),
        }
    }
}

impl ListedPlay {
    fn read(name: PathBuf, storage: &dyn Storage) -> Self {
        let loaded = autosave::load(storage, &name).ok();
        let written_at = storage.written_at(&name);
        Self {
            name,
            loaded,
            written_at,
        }
    }

    /// Reads the file again, since another window may have written it while the page was open.
    fn request(&self, host: &dyn Host) -> Result<PlayRequest> {
        let loaded = autosave::load(host.storage(), &self.name)?;
        let mut request = PlayRequest::recovering(loaded.session, self.name.clone());
        if let Some(warning) = loaded.warning {
            host.warn(&warning);
            // A file that cannot be read is never overwritten.
            request.resumed_from = None;
        }
        Ok(request)
    }

    fn item(&self, index: usize, is_chosen: bool) -> Item<Click> {
        let summary = match &self.loaded {
            None => "Cannot be read".to_owned(),
            Some(loaded) if loaded.warning.is_some() => "Damaged; one save earlier".to_owned(),
            Some(loaded) => loaded.session.game().panel().headline,
        };
        let session = self.loaded.as_ref().map(|loaded| &loaded.session);
        let file = self.name.file_name().unwrap_or_default();
        Item::Slot(Box::new(Slot {
            view: session.map(DeviceView::of),
            title: file.display().to_string(),
            summary,
            date: self.written_at,
            buttons: vec![Cap::new("Recover", MenuInput::Choose(index))],
            is_chosen,
            click: MenuInput::Choose(index).into(),
        }))
    }
}
