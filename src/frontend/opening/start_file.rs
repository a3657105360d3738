//! A file that is to be started: what it is, and which machine it is for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::load::load_media;
use crate::common::FileKind;
use crate::common::text;
use crate::devices::pc1211::cassette::Format;
use crate::devices::{Fit, UNRELATED_FILES, identify};
use crate::engine::save::{self, SAVE};
use crate::engine::{Candidate, Session, recording};
use crate::frontend::new_game;
use crate::frontend::storage::{Storage, has_extension};
use crate::games::CATALOGUE;
use crate::games::basic::files::LISTING_OR_TAPE;

/// Apart from a tape's sound, no game takes a file that is as large as a save may be.
const ANY: FileKind = FileKind::new("file", SAVE.limit);
const ANY_OR_SOUND: FileKind = FileKind::new("file", LISTING_OR_TAPE.limit);

/// It is read only once, because it may be a pipe.
pub struct StartFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

pub enum Contents {
    Save,
    Recording,
    /// Anything else, which one of the games may take.
    Media,
}

/// What the machines make of a file, when none has been asked for.
pub enum Recognition {
    /// It fits one better than all the others.
    One(Candidate),
    /// It fits these equally well, and the user must choose.
    Several(Vec<Candidate>),
    /// Each machine that knows it refuses it.
    Refused(anyhow::Error),
    Unknown,
}

impl StartFile {
    pub fn read(storage: &dyn Storage, path: &Path) -> Result<Self> {
        let bytes = storage.read(ANY_OR_SOUND, path)?;
        if !is_sound(&bytes) {
            ANY.check_size(bytes.len() as u64)
                .with_context(|| format!("cannot read the file {}", path.display()))?;
        }
        Ok(Self {
            bytes,
            path: path.to_owned(),
        })
    }

    /// The most that a file of this name can be, for a host that must decide before it reads one.
    pub fn largest_kind(name: &Path) -> FileKind {
        if has_extension(name, &["wav"]) {
            ANY_OR_SOUND
        } else {
            ANY
        }
    }

    pub fn text(&self) -> String {
        text::decode(self.bytes.clone())
    }

    pub fn contents(&self) -> Contents {
        if is_sound(&self.bytes) {
            return Contents::Media;
        }
        let text = self.text();
        if recording::names_a_game(&text) {
            Contents::Recording
        } else if save::is_save(&text) {
            Contents::Save
        } else {
            Contents::Media
        }
    }

    /// Chooses among the file's `Catalogue::candidates`.
    pub fn recognise(&self, candidates: &[Candidate]) -> Recognition {
        let best = Candidate::best(candidates.iter());
        match *best {
            _ if !is_recognised(&best) => Recognition::Unknown,
            [only] => Recognition::One(only),
            _ if best.iter().all(Candidate::is_refused) => {
                Recognition::Refused(self.refusals(&best))
            }
            _ => Recognition::Several(best),
        }
    }

    /// Gives the file to the game, and starts it.
    pub fn start_in(&self, session: &mut Session, warnings: &mut Vec<String>) -> Result<()> {
        let kind = session.info.media[0];
        load_media(kind, &self.path, self.bytes.clone(), session, warnings)?;
        warnings.extend(session.start_loaded());
        Ok(())
    }

    fn refusals(&self, candidates: &[Candidate]) -> anyhow::Error {
        let mut message = format!("no machine can take {}:", self.path.display());
        for &Candidate { info, device, .. } in candidates {
            if let Ok(mut session) = new_game::sample(info, device)
                && let Err(error) = self.start_in(&mut session, &mut Vec::new())
            {
                message += &format!("\n  {}: {error}", info.title);
            }
        }
        anyhow!(message)
    }

    /// Refuses a file that is empty, or larger than any machine takes.
    pub fn check_size(&self) -> Result<()> {
        let name = self.path.display();
        ensure!(!self.bytes.is_empty(), "cannot start {name}: it is empty");
        let takers = CATALOGUE.games().filter(|info| info.recogniser.is_some());
        let kinds = takers.flat_map(|info| info.media);
        let kinds = kinds.filter(|kind| kind.limit <= ANY.limit);
        if let Some(largest) = kinds.max_by_key(|kind| kind.limit)
            && let Err(error) = largest.check_size(self.bytes.len() as u64)
        {
            bail!("cannot start {name}: {error}");
        }
        Ok(())
    }

    /// A line that says why no machine knows the file, if that can be told.
    pub fn likely_reason(&self) -> Option<String> {
        if let Some(what) = identify(&self.bytes, &UNRELATED_FILES) {
            return Some(format!("It is {what}.\n"));
        }
        let text = self.text();
        if text.contains('\0') {
            return None;
        }
        let is_numbered = |row: &str| row.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let reason = if text.lines().any(is_numbered) {
            "If it is a listing, it is in a BASIC that none of them has.\n"
        } else {
            "It has no line numbers, and a listing needs one on each line.\n"
        };
        Some(reason.to_owned())
    }
}

fn is_sound(file: &[u8]) -> bool {
    Format::of(file) == Some(Format::Wav)
}

pub fn is_recognised(candidates: &[Candidate]) -> bool {
    candidates
        .iter()
        .any(|candidate| candidate.fit != Fit::Poor)
}
