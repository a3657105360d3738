//! The options that `play` and `run` share, and the session that they describe.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::media::Media;
use crate::engine::recording::Header;
use crate::engine::{Event, Session, fresh_launch};
use crate::games::{CATALOGUE, Entry, Launch};
use crate::hosts::Recorder;
use crate::hosts::keeper::read_save;
use crate::parts::Tv;
use crate::parts::text::{excerpt, listed};

#[derive(clap::Args)]
pub struct Options {
    /// The game, as `bygone list` names it. A recording or a save knows its own
    game: Option<String>,
    /// The machine, where the game runs on several
    #[arg(long, value_name = "DEVICE")]
    device: Option<String>,
    /// The television standard [default: ntsc]
    #[arg(long, value_enum, ignore_case = true)]
    tv: Option<Tv>,
    /// Fix chance [default: fresh in play, 0 in run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Fix the secret or the deal
    #[arg(long, value_name = "TEXT")]
    setup: Option<String>,
    /// Play meta-tac-toe against the computer: easy, medium or hard. It is X, unless o: stands in front
    #[arg(long, value_name = "STRENGTH", conflicts_with = "resume")]
    opponent: Option<String>,
    #[command(flatten)]
    pub media: Media,
    /// Write the inputs as a script that `run --script` replays
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Options {
    /// Starts the game. What the options leave open comes from a recording's header, and then from the defaults.
    pub fn session(&self, header: Header, entropy: u32) -> Result<Session> {
        if let Some(path) = &self.media.resume {
            return self.resume(path);
        }
        let Some(game) = self.game.as_ref().or(header.game.as_ref()) else {
            return Err(anyhow!("name a game; the games are {}", listed(CATALOGUE.iter().map(|entry| entry.id))));
        };
        let entry = Entry::find(game)?;
        if let Some(recorded) = &header.game {
            ensure!(
                recorded.eq_ignore_ascii_case(entry.id),
                "the recording is of {}, not of {}",
                excerpt(recorded),
                entry.id
            );
        }
        let default_seed = fresh_launch(Launch::plain(entry, 0), entropy).seed;
        let launch = Launch {
            model: entry.model(self.device.as_deref().or(header.device.as_deref()))?,
            tv: self.tv.or(header.tv).unwrap_or_default(),
            seed: self.seed.or(header.seed).unwrap_or(default_seed),
            setup: self.setup.clone().or(header.setup),
            opponent: self.opponent.clone().or(header.opponent),
        };
        let mut session = start(entry, launch)?;
        self.media.load_into(&mut session)?;
        Ok(session)
    }

    /// Tells apart the games in progress on one machine: each castle and each opponent has its own.
    pub fn variant(&self, entry: &Entry) -> Result<Option<u32>> {
        Ok(self
            .media
            .castle_hash(entry)?
            .or(self.opponent.as_ref().map(|opponent| crc32fast::hash(opponent.to_lowercase().as_bytes()))))
    }

    fn resume(&self, path: &Path) -> Result<Session> {
        let mut session = read_save(path)?;
        self.media.load_into(&mut session)?;
        let (entry, launch) = (session.entry, &session.launch);
        let agrees = self.game.as_deref().map(Entry::find).transpose()?.is_none_or(|named| named.id == entry.id)
            && self.device.as_ref().is_none_or(|device| device.eq_ignore_ascii_case(launch.model.id))
            && self.tv.is_none_or(|tv| tv == launch.tv);
        ensure!(
            agrees,
            "{} is a save of {} with --device {} --tv {}",
            path.display(),
            entry.id,
            launch.model.id,
            launch.tv.name()
        );
        Ok(session)
    }

    /// Whether the options say how the play begins, so that it is not the user's game in progress.
    pub fn fix_the_beginning(&self) -> bool {
        self.seed.is_some() || self.setup.is_some() || self.record.is_some() || self.media.has_own_state()
    }

    pub fn recorder(&self, session: &Session) -> Result<Option<Recorder>> {
        let Some(path) = &self.record else { return Ok(None) };
        let mut recorder = Recorder::new(path, session)?;
        if self.media.has_input() {
            // The recording must not depend on files that may change.
            recorder.notice(Event::Replaced, session)?;
        }
        Ok(Some(recorder))
    }
}

pub fn start(entry: &'static Entry, launch: Launch) -> Result<Session> {
    let others = listed(CATALOGUE.iter().filter(|entry| entry.has_opponent).map(|entry| entry.id));
    ensure!(
        entry.has_opponent || launch.opponent.is_none(),
        "{} has no opponent; --opponent is for {others}",
        entry.id
    );
    let (what, text) =
        launch.setup.as_ref().map_or(("opponent", launch.opponent.as_ref()), |setup| ("setup", Some(setup)));
    let text = excerpt(text.map_or("", String::as_str));
    Session::start(entry, launch).map_err(|refusal| anyhow!("{} cannot use the {what} {text:?}: {refusal}", entry.id))
}
