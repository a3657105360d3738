//! The options that `play` and `run` share, and the session that they describe.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::choices::TvChoice;
use super::gate::Gate;
use super::media::MediaOptions;
use super::role::Role;
use super::start_file;
use crate::common::Tv;
use crate::common::text::{excerpt, listed};
use crate::devices::DeviceSpec;
use crate::engine::recording::Header;
use crate::engine::{GameInfo, Launch, Session};
use crate::frontend::opening::{Contents, StartFile};
use crate::frontend::outputs::InputRecorder;
use crate::frontend::save_io::{parse_save, read_save};
use crate::games::CATALOGUE;
use crate::hosts::{Disk, terminal};

#[derive(clap::Args)]
pub struct LaunchOptions {
    /// The game, as `bygone list` names it, or a file to start: a listing, program, disk, castle,
    /// Palm .pdb file, save or recording
    #[arg(value_name = "GAME|FILE")]
    game: Option<PathBuf>,
    /// The file that was named in place of a game, once it has been read.
    #[arg(skip)]
    named: Option<Named>,
    /// The machine, where the game or the file runs on several; `bygone list` names them
    #[arg(long, value_name = "DEVICE")]
    device: Option<String>,
    /// The television standard [default: ntsc]
    #[arg(long, value_enum, ignore_case = true)]
    tv: Option<TvChoice>,
    /// Seed the random number generator [default: random in play, 0 in run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Choose the secret code or the deal, such as RBGP in mastermind or 123 in comp3
    #[arg(long, value_name = "TEXT")]
    setup: Option<String>,
    /// Play meta-tac-toe against the computer: easy, medium or hard. The computer plays X; write
    /// o:hard to have it play O
    #[arg(long, value_name = "STRENGTH", conflicts_with = "resume")]
    opponent: Option<String>,
    #[command(flatten)]
    pub media: MediaOptions,
    /// Write the inputs as a script that `run --script` replays
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

enum Named {
    Save(StartFile),
    /// With the command, for messages.
    Media(StartFile, &'static str),
}

impl LaunchOptions {
    /// Reads the file that is named in place of a game, if one is. Returns it if it is a recording,
    /// which is for the command to play.
    pub fn open_file(&mut self, command: &'static str) -> Result<Option<StartFile>> {
        let opened = self.game.as_deref().map(start_file::open).transpose()?;
        let Some(file) = opened.flatten() else {
            return Ok(None);
        };
        self.game = None;
        let name = file.path.display();
        match (file.contents(), self.media.starting_option()) {
            (Contents::Recording, _) => return Ok(Some(file)),
            (_, Some(option)) => bail!("{name} is the file to start, so leave {option} out"),
            (Contents::Media, None) => self.named = Some(Named::Media(file, command)),
            (Contents::Save, None) => {
                ensure!(
                    self.seed.is_none() && self.setup.is_none() && self.opponent.is_none(),
                    "{name} is a save, so leave --seed, --setup and --opponent out"
                );
                self.media.resume = Some(file.path.clone());
                self.named = Some(Named::Save(file));
            }
        }
        Ok(None)
    }

    /// Starts the game. What the options leave open comes from a recording's header, and then from
    /// the defaults.
    pub fn session(&self, header: Header, default_seed: u64) -> Result<Session> {
        if let Some(path) = &self.media.resume {
            return self.resume(path, &header);
        }
        let (info, device) = self.game_and_device(&header)?;
        let launch = Launch {
            device,
            tv: self.tv.map(Tv::from).or(header.tv).unwrap_or_default(),
            seed: self.seed.or(header.seed).unwrap_or(default_seed),
            setup: self.setup.clone().or(header.setup),
            options: self.game_options(header.options),
        };
        let mut session = start(info, launch)?;
        self.media.load_into(&mut session)?;
        if let Some(file) = self.media_file() {
            start_file::start(file, &mut session)?;
        }
        Ok(session)
    }

    fn media_file(&self) -> Option<&StartFile> {
        match &self.named {
            Some(Named::Media(file, _)) => Some(file),
            _ => None,
        }
    }

    fn game_name(&self) -> Option<String> {
        Some(self.game.as_ref()?.to_string_lossy().into_owned())
    }

    fn game_and_device(&self, header: &Header) -> Result<(&'static GameInfo, &'static DeviceSpec)> {
        let device = self.device.as_deref().or(header.device.as_deref());
        let Some(Named::Media(file, command)) = &self.named else {
            let info = self.game_info(header)?;
            return Ok((info, info.device(device)?));
        };
        let game = header.game.as_deref().map(|name| CATALOGUE.game(name));
        let device = device.map(|name| CATALOGUE.device(name));
        let chosen = start_file::choose(file, game.transpose()?, device.transpose()?, command)?;
        Ok((chosen.info, chosen.device))
    }

    fn game_info(&self, header: &Header) -> Result<&'static GameInfo> {
        let Some(name) = self.game_name().or(header.game.clone()) else {
            bail!(
                "name a game; the games are {}",
                listed(CATALOGUE.games().map(|info| info.id))
            );
        };
        let info = CATALOGUE.game(&name)?;
        if let Some(recorded) = &header.game
            && !recorded.eq_ignore_ascii_case(info.id)
        {
            bail!(
                "the recording is of {}, not of {}",
                excerpt(recorded),
                info.id
            );
        }
        Ok(info)
    }

    /// Adds the options that only some games have to those of a header.
    fn game_options(&self, mut options: BTreeMap<String, String>) -> BTreeMap<String, String> {
        if let Some(opponent) = &self.opponent {
            options.insert("opponent".to_owned(), opponent.clone());
        }
        options
    }

    /// The options and a script's header may say what the save is of, but not change it.
    fn resume(&self, path: &Path, header: &Header) -> Result<Session> {
        let mut session = match &self.named {
            Some(Named::Save(file)) => parse_save(&file.text(), path)?,
            _ => read_save(&Disk, path)?,
        };
        self.media.load_into(&mut session)?;

        let launch = &session.launch;
        let description = format!(
            "{} is a save of {} with --device {} --tv {}",
            path.display(),
            session.info.id,
            launch.device.id,
            launch.tv.name()
        );
        let game = self.game_name().map(|name| CATALOGUE.game(&name));
        let game = game.transpose()?.map(|info| info.id);
        let named_by_options = [
            game,
            self.device.as_deref(),
            self.tv.map(|tv| Tv::from(tv).name()),
        ];
        ensure!(
            disagreement(named_by_options, &session).is_none(),
            description
        );

        let named_by_header = [
            header.game.as_deref(),
            header.device.as_deref(),
            header.tv.map(Tv::name),
        ];
        if let Some(name) = disagreement(named_by_header, &session) {
            bail!(
                "{description}, but the script's header says {}; resume a save that matches, or \
                 leave --resume out",
                excerpt(name)
            );
        }
        if starts_otherwise(header, launch) {
            terminal::warn(format_args!(
                "the seed, setup and options in the script's header are ignored, because {} has \
                 its own",
                path.display()
            ));
        }
        Ok(session)
    }

    /// Whether the options say how the play begins, so that it is not the user's game in progress.
    pub fn sets_starting_state(&self, session: &Session) -> bool {
        // Each variant, such as a castle, has a game in progress of its own.
        (self.media_file().is_some() && session.game().variant().is_none())
            || self.seed.is_some()
            || self.setup.is_some()
            || self.record.is_some()
            || self.media.has_own_state()
    }

    /// A gate that knows the files of these options.
    pub fn gate(&self) -> Gate {
        let mut gate = Gate::default();
        self.media.add_files(&mut gate);
        if let Some(file) = self.media_file() {
            gate.add(Role::Started, &file.path);
        }
        gate.add_option(Role::Record, &self.record);
        gate
    }

    pub fn recorder(&self, session: &Session) -> Result<Option<InputRecorder>> {
        let Some(path) = &self.record else {
            return Ok(None);
        };
        let mut recorder = InputRecorder::new(&Disk, path, session)?;
        if self.media.changes_game() || self.named.is_some() {
            // The recording must not depend on files that may change.
            recorder.write_snapshot(session)?;
        }
        Ok(Some(recorder))
    }
}

/// Of a game, a device and a television standard, the first that is named and is not the session's.
fn disagreement<'a>(named: [Option<&'a str>; 3], session: &Session) -> Option<&'a str> {
    let launch = &session.launch;
    let actual = [session.info.id, launch.device.id, launch.tv.name()];
    let mut pairs = named.into_iter().zip(actual);
    pairs.find_map(|(name, actual)| name.filter(|name| !name.eq_ignore_ascii_case(actual)))
}

/// Whether a header asks for another beginning than this one.
fn starts_otherwise(header: &Header, launch: &Launch) -> bool {
    header.seed.is_some_and(|seed| seed != launch.seed)
        || (header.setup.is_some() && header.setup != launch.setup)
        || (!header.options.is_empty() && header.options != launch.options)
}

/// Starts a session, and names the setup or the option if the game refuses it.
pub fn start(info: &'static GameInfo, launch: Launch) -> Result<Session> {
    for name in launch.options.keys() {
        ensure!(
            info.option(name).is_some(),
            "{} has no {name}; --{name} is for {}",
            info.id,
            listed(CATALOGUE.games_with_option(name).map(|other| other.id))
        );
    }
    let suspect = match (&launch.setup, launch.options.first_key_value()) {
        (Some(setup), _) => format!("the setup {:?}", excerpt(setup)),
        (None, Some((name, value))) => format!("the {name} {:?}", excerpt(value)),
        (None, None) => "these options".to_owned(),
    };
    Session::start(info, launch)
        .map_err(|error| anyhow!("{} cannot use {suspect}: {error}", info.id))
}
