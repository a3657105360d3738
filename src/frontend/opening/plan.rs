//! Turns a file, or what is chosen on the shelf, into a play for the window.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use super::load::load_media;
use super::start_file::{Contents, Recognition, StartFile};
use crate::common::text::{TextFile, Warnings};
use crate::common::{FileKind, Millis, OrderByKey};
use crate::devices::Fit;
use crate::engine::recording::Header;
use crate::engine::script::Script;
use crate::engine::{Candidate, Category, GameInfo, Launch, ScriptRunner, Session};
use crate::frontend::choices::{Choices, Material, ShelfMemory};
use crate::frontend::new_game;
use crate::frontend::runner::{PlayRequest, StartMode};
use crate::frontend::save_io::parse_save;
use crate::frontend::storage::Storage;
use crate::games::CATALOGUE;

/// A play that is ready to start.
pub struct Opened {
    pub request: PlayRequest,
    /// What was skipped or replaced in its file.
    pub warnings: Vec<String>,
    /// What the shelf should remember of it, if it can be chosen there.
    pub choices: Option<Choices>,
}

/// A machine that a file could be given to.
pub struct Offer {
    pub info: &'static GameInfo,
    pub choices: Choices,
    /// The game takes it as this kind of file.
    kind: FileKind,
}

/// What to do with a file.
pub enum Plan {
    Start(Box<Opened>),
    Ask {
        offers: Vec<Offer>,
        /// No machine understands all of it.
        is_doubtful: bool,
    },
}

impl From<PlayRequest> for Opened {
    fn from(request: PlayRequest) -> Self {
        Self {
            request,
            warnings: Vec::new(),
            choices: None,
        }
    }
}

impl Opened {
    /// A game as it is chosen on the shelf.
    pub fn chosen(
        info: &'static GameInfo,
        choices: &Choices,
        seed: u64,
        storage: &dyn Storage,
    ) -> Result<Self> {
        let mut session = new_game::start(info, choices.launch(seed))?;
        let mut warnings = Vec::new();
        let file = match &choices.material {
            Material::Usual => None,
            Material::Sample { name, text } => Some(StartFile {
                path: name.into(),
                bytes: text.as_bytes().to_vec(),
            }),
            Material::File(path) => Some(StartFile {
                path: path.clone(),
                bytes: storage.read(info.media[0], path)?,
            }),
        };
        // Each variant, such as a castle, has a game in progress of its own.
        let mut mode = StartMode::Continue;
        if let Some(file) = file {
            file.start_in(&mut session, &mut warnings)?;
            if session.game().variant().is_none() {
                mode = StartMode::Isolated;
            }
        }
        Ok(Self {
            request: PlayRequest::new(session, mode),
            warnings,
            choices: Some(choices.clone()),
        })
    }

    /// A play that leaves the game in progress alone.
    pub fn isolated(session: Session, warnings: Vec<String>) -> Self {
        Self {
            request: PlayRequest::new(session, StartMode::Isolated),
            warnings,
            choices: None,
        }
    }

    fn save(file: &StartFile) -> Result<Self> {
        let mut opened = Self::isolated(parse_save(&file.text(), &file.path)?, Vec::new());
        opened.request.resumed_from = Some(file.path.clone());
        Ok(opened)
    }

    /// `check` may refuse the script, or return a warning about it.
    pub fn recording(
        file: &StartFile,
        check: &dyn Fn(&Script) -> Result<Option<String>>,
    ) -> Result<Self> {
        let name = file.path.display();
        let mut decoding = Warnings::default();
        let text = TextFile::decode(&file.bytes, &mut decoding).text;
        let header =
            Header::read(&text, CATALOGUE).map_err(|error| anyhow!(error.in_source(&name)))?;
        let mut warnings = decoding.in_source(&name);
        warnings.extend(header.warnings.in_source(&name));

        let session = recorded_start(&header).with_context(|| format!("cannot play {name}"))?;
        if let Some(version) = header.version {
            version
                .check(&session)
                .map_err(|error| anyhow!(error.in_source(&name)))?;
        }
        let script = Script::new(text, session.launch.device)
            .map_err(|error| anyhow!(error.in_source(&name)))?;
        if let Some(warning) = check(&script)? {
            warnings.insert(0, warning);
        }
        let mut opened = Self::isolated(session, warnings);
        opened.request.script = Some(ScriptRunner::new(script, Millis::NEVER));
        Ok(opened)
    }
}

/// A script may come from someone else, so its screenshots replace nothing. Returns a warning if
/// it takes any.
fn check_shots(script: &Script, storage: &dyn Storage) -> Result<Option<String>> {
    let names = script.shot_names();
    if let Some(taken) = names.iter().find(|name| storage.exists(Path::new(name))) {
        bail!("it would replace {taken} with a screenshot; move that file first");
    }
    if storage.downloads()
        && let Some(name) = names.iter().find(|name| name.contains(['/', '\\']))
    {
        bail!("it would save a screenshot as {name}, and a download cannot have a folder");
    }
    let example = names.first();
    Ok(example.map(|name| format!("It will save screenshots, such as {name}")))
}

/// The session that a recording begins with.
fn recorded_start(header: &Header) -> Result<Session> {
    let game = header.game.as_deref();
    let info = CATALOGUE.game(game.context("its header names no game")?)?;
    let mut names = header.options.keys();
    if let Some(name) = names.find(|name| info.option(name).is_none()) {
        bail!("{} has no {name}", info.title);
    }
    let launch = Launch {
        device: info.device(header.device.as_deref())?,
        tv: header.tv.unwrap_or_default(),
        seed: header.seed.unwrap_or_default(),
        setup: header.setup.clone(),
        options: header.options.clone(),
    };
    new_game::start(info, launch)
}

impl Offer {
    fn new(candidate: Candidate, memory: &ShelfMemory) -> Self {
        Self {
            info: candidate.info,
            choices: Choices {
                device: candidate.device,
                material: Material::Usual,
                ..memory.choices(candidate.info)
            },
            kind: candidate.info.media[0],
        }
    }

    pub fn open(&self, file: &StartFile, seed: u64, storage: &dyn Storage) -> Result<Opened> {
        let chosen = Opened::chosen(self.info, &self.choices, seed, storage)?;
        let mut session = chosen.request.session;
        let mut warnings = Vec::new();
        if self.kind != self.info.media[0] {
            let bytes = file.bytes.clone();
            load_media(self.kind, &file.path, bytes, &mut session, &mut warnings)?;
            return Ok(Opened::isolated(session, warnings));
        }
        file.start_in(&mut session, &mut warnings)?;
        if session.game().variant().is_none() {
            return Ok(Opened::isolated(session, warnings));
        }
        Ok(Opened {
            request: PlayRequest::continuing(session),
            warnings,
            choices: Some(self.choices_with(&file.path)),
        })
    }

    fn choices_with(&self, path: &Path) -> Choices {
        Choices {
            material: Material::File(path.to_owned()),
            ..self.choices.clone()
        }
    }
}

impl Plan {
    /// `at_hand` is the game that is being played or is chosen on the shelf. Its machine is
    /// preferred to the others of its family, and is offered first.
    pub fn of(
        file: &StartFile,
        at_hand: &Session,
        seed: u64,
        storage: &dyn Storage,
    ) -> Result<Self> {
        let opened = match file.contents() {
            Contents::Save => Opened::save(file)?,
            Contents::Recording => Opened::recording(file, &|script| check_shots(script, storage))?,
            Contents::Media => return Self::of_media(file, at_hand, seed, storage),
        };
        Ok(Self::Start(Box::new(opened)))
    }

    fn of_media(
        file: &StartFile,
        at_hand: &Session,
        seed: u64,
        storage: &dyn Storage,
    ) -> Result<Self> {
        let mut all = CATALOGUE.candidates(&file.bytes);
        // Of the machines of one game that fit equally well, the first is taken.
        all.order_by_key(|candidate| {
            let is_other_game = candidate.info.id != at_hand.info.id;
            (
                is_other_game,
                !is_other_game && candidate.device != at_hand.launch.device,
            )
        });
        let candidates = match file.recognise(&all) {
            Recognition::Unknown => {
                file.check_size()?;
                let name = file.path.file_name().unwrap_or_default().display();
                let reason = file.likely_reason().unwrap_or_default();
                bail!("No machine here can start {name}.\n{reason}");
            }
            Recognition::Refused(error) => return Err(error),
            Recognition::One(only) if only.is_doubtful() => with_runners_up(&all),
            Recognition::One(only) => vec![only],
            Recognition::Several(best) => best,
        };
        let is_doubtful = candidates.iter().all(Candidate::is_doubtful);

        let memory = ShelfMemory::read(storage).unwrap_or_default();
        let mut offers = games_that_run(file, &candidates, &memory, storage);
        for candidate in candidates {
            offers.push(Offer::new(candidate, &memory));
        }
        match offers.as_slice() {
            [only] if !is_doubtful => Ok(Self::Start(Box::new(only.open(file, seed, storage)?))),
            _ => Ok(Self::Ask {
                offers,
                is_doubtful,
            }),
        }
    }
}

/// The best machine of each game that would load the file, the best first.
fn with_runners_up(all: &[Candidate]) -> Vec<Candidate> {
    let mut sorted = all.to_vec();
    sorted.retain(|candidate| candidate.fit != Fit::Poor && !candidate.is_refused());
    sorted.order_by_key(|candidate| candidate.fit);
    let mut best: Vec<Candidate> = Vec::new();
    for candidate in sorted {
        if best.iter().all(|known| known.info.id != candidate.info.id) {
            best.push(candidate);
        }
    }
    best
}

/// A game that is a BASIC program can run another listing of itself. These are the games that
/// accept the file as one, besides the computers that recognise it.
fn games_that_run(
    file: &StartFile,
    candidates: &[Candidate],
    memory: &ShelfMemory,
    storage: &dyn Storage,
) -> Vec<Offer> {
    let mut offers = Vec::new();
    for computer in candidates {
        let kind = computer.info.media[0];
        for info in CATALOGUE.games() {
            let is_second_kind = info.media.iter().skip(1).any(|&other| other == kind);
            if info.category != Category::Game || !is_second_kind {
                continue;
            }
            let choices = memory.choices(info);
            let offer = Offer {
                info,
                choices,
                kind,
            };
            if offer.open(file, 0, storage).is_ok() {
                offers.push(offer);
            }
        }
    }
    offers
}
