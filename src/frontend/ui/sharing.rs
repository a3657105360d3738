//! Share: choosing what a link holds, and handing it to the host.

use anyhow::{Context, Result, bail};

use super::download::Download;
use super::file_task::FileTask;
use super::state::{Ui, View};
use crate::engine::Session;
use crate::frontend::link::{AttachmentKind, LONGEST_LINK, Link};
use crate::frontend::pages::{MenuPage, Page};
use crate::frontend::runner::Runner;

const INTRODUCTION: &str = "The link holds it all, so nothing is uploaded. Whoever opens it keeps \
                            their own game in progress. A replay can hold the whole machine, \
                            with any memos and disks in it.";

impl Ui {
    /// The key that opens the page closes it too.
    pub(super) fn toggle_share_page(&mut self) -> Result<()> {
        if let (Some(Page::Menu(_)), FileTask::ChooseWhatToShare(_)) = (&self.page, &self.file_task)
        {
            self.close_page();
            return Ok(());
        }
        let session = match &self.view {
            View::Game(game) => game.session(),
            View::Editor(editor) => {
                let link = Link::plain(editor.game_info);
                editor.check_playable()?;
                let drawing = Download::drawing(editor);
                return self.share(link, Some((AttachmentKind::Drawing, drawing)));
            }
            View::Shelf(_) => bail!("Start a game first, and then share it."),
        };
        let mut kinds = vec![None];
        for kind in AttachmentKind::ALL {
            if kind.field(session.info).is_some() {
                kinds.push(Some(kind));
            }
        }
        let answers = kinds.iter().map(|&kind| describe(kind, session)).collect();
        let menu = MenuPage::new("Share", vec![INTRODUCTION.to_owned()], answers);
        self.show_file_page(Page::Menu(menu), FileTask::ChooseWhatToShare(kinds));
        Ok(())
    }

    /// With no kind, it is the challenge.
    pub(super) fn share_from_game(&mut self, kind: Option<AttachmentKind>) -> Result<()> {
        let Some(game) = self.game() else {
            return Ok(());
        };
        let challenge = Link::challenge(game.session());
        let Some(kind) = kind else {
            return self.share(challenge, None);
        };
        let link = match kind {
            AttachmentKind::Replay => Link::plain(challenge.info),
            AttachmentKind::Drawing | AttachmentKind::Listing => Link {
                has_seed: false,
                ..challenge
            },
        };
        let file = file_of(kind, &game.runner).context("It cannot be shared")?;
        self.share(link, Some((kind, file)))
    }

    fn share(&mut self, link: Link, file: Option<(AttachmentKind, Download)>) -> Result<()> {
        let title = link.info.title;
        let link = match &file {
            Some((kind, file)) => link.with(*kind, file.bytes.clone()),
            None => link,
        };
        let Some(text) = link.text() else {
            let (_, file) = file.context("This game is too long for a link.")?;
            self.offer_file_instead(file);
            return Ok(());
        };
        self.close_page();
        if let Some(addresses) = self.host.addresses() {
            addresses.share(&text, title);
        }
        if let Some(notes) = file.and_then(|(_, file)| file.notes()) {
            self.show_message(notes);
        }
        Ok(())
    }

    fn offer_file_instead(&mut self, file: Download) {
        let text = format!(
            "A link can have {LONGEST_LINK} characters, and this needs more. You can send it as a \
             file, which Open starts."
        );
        let answer = ("Download the file".to_owned(), file.name.clone());
        let menu = MenuPage::new("Too long for a link", vec![text], vec![answer]);
        self.show_file_page(Page::Menu(menu), FileTask::ConfirmDownload(file));
    }
}

fn describe(kind: Option<AttachmentKind>, session: &Session) -> (String, String) {
    let noun = kind.and_then(|kind| kind.field(session.info));
    let noun = noun.unwrap_or_default();
    let (label, value) = match kind {
        None => {
            let seed = format!("Seed {}", session.launch.seed);
            return ("This game from its start".to_owned(), seed);
        }
        Some(AttachmentKind::Drawing) => (format!("This {noun}"), "A new game in it"),
        Some(AttachmentKind::Listing) => (format!("The {noun} in memory"), "It runs at once"),
        Some(AttachmentKind::Replay) => (format!("A {noun} of your play"), "To watch"),
    };
    (label, value.to_owned())
}

fn file_of(kind: AttachmentKind, runner: &Runner) -> Result<Download> {
    let session = runner.session();
    match kind {
        AttachmentKind::Drawing => {
            let editor = session.info.editor.context("it has no editor")?;
            let bytes = (editor.file_in_play)(session.game()).context("it has no such file")?;
            let name = format!("{}.{}", session.info.id, editor.extension);
            Ok(Download::new(name, bytes))
        }
        AttachmentKind::Listing => {
            let mut formats = session.info.exports.iter();
            let format = formats.find(|format| format.is_listing);
            Download::export(session, format.context("it has no listing")?)
        }
        AttachmentKind::Replay => Download::replay(runner),
    }
}
