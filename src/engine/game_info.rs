//! A game before it runs: its description, and how to start or restore it.

use std::collections::BTreeMap;

use super::coach::Solutions;
use super::document::Document;
use super::editor::EditorInfo;
use super::error::GameError;
use super::game::Game;
use crate::common::{FileKind, InvalidSave, KeyName, Millis, Tv};
use crate::devices::{Context, DeviceSpec, Fit};

/// Seeds that we choose are short enough to read off the window and type again.
const FRESH_SEEDS: u32 = 1_000_000_000;

type StartFn = fn(&Launch, &mut Context) -> Result<Box<dyn Game>, GameError>;
type RestoreFn = fn(Document, &SaveContext) -> Result<Box<dyn Game>, InvalidSave>;

#[derive(Debug)]
pub struct GameInfo {
    /// The name on the command line.
    pub id: &'static str,
    pub title: &'static str,
    pub category: Category,
    /// The author, as far as that is known.
    pub credit: &'static str,
    pub year: &'static str,
    /// One line, for the shelf.
    pub story: &'static str,
    /// What it plays on the shelf: the steps that set the scene, and then those of each moment.
    pub demo: &'static [&'static str],
    /// How a gamepad plays it, if one does.
    pub gamepad: Option<&'static str>,
    /// The rules, a paragraph at a time.
    pub rules: &'static [&'static str],
    /// Phrases of the rules that do not suit a phone, each with what is said there.
    pub touch_phrases: &'static [(&'static str, &'static str)],
    /// The machines that it runs on. The first is the default.
    pub devices: &'static [&'static DeviceSpec],
    /// The [`Launch::options`] that it understands.
    pub options: &'static [GameOption],
    pub solve_all: Option<fn() -> Solutions>,
    /// Measures the computer's play over so many games from a seed: a table of figures for each way
    /// of playing.
    pub trial: Option<fn(usize, u64) -> Document>,
    /// The kinds of file that its `Media` takes.
    pub media: &'static [FileKind],
    /// The files that the window offers to export.
    pub exports: &'static [ExportFormat],
    /// For a game that can be started by naming a file of the first of those kinds.
    pub recogniser: Option<Recogniser>,
    /// Files that come with the game, each with the name that stands for it on the command line.
    pub samples: &'static [(&'static str, &'static str)],
    /// For a game whose file the user can draw.
    pub editor: Option<&'static EditorInfo>,
    /// Switches the machine on. Only the setup or an option can be refused.
    pub start: StartFn,
    pub save_format: SaveFormat,
}

impl GameInfo {
    pub fn option(&self, name: &str) -> Option<&'static GameOption> {
        self.options.iter().find(|option| option.name == name)
    }
}

/// Which board of the shelf it stands on, and what its samples are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Category {
    /// Its samples are what it is played on, and it starts with the first.
    Game,
    /// A machine with only its BASIC. Its samples are programs, and it starts with none.
    Computer,
}

/// One of a game's own options, with the values that the shelf offers. The game may take others.
#[derive(Debug)]
pub struct GameOption {
    pub name: &'static str,
    /// What leaving it out is called.
    pub unset: &'static str,
    pub values: &'static [&'static str],
}

#[derive(Debug)]
pub struct ExportFormat {
    /// Without its dot. `Media::export_kind` turns it into a kind of file.
    pub extension: &'static str,
    pub label: &'static str,
    /// Whether it is the program as text, which a link can hold.
    pub is_listing: bool,
}

impl ExportFormat {
    pub const fn new(extension: &'static str, label: &'static str) -> Self {
        Self {
            extension,
            label,
            is_listing: false,
        }
    }

    pub const fn listing(extension: &'static str) -> Self {
        Self {
            extension,
            label: "The program, as text",
            is_listing: true,
        }
    }
}

/// Tells a game's files from all others, by their contents.
#[derive(Debug)]
pub struct Recogniser {
    /// What it takes, for the message about a file that nothing takes.
    pub accepts: &'static str,
    /// How well a file suits one of the game's machines, if at all.
    pub fit: fn(&[u8], &DeviceSpec) -> Option<Fit>,
}

/// How a play begins.
#[derive(Clone, Debug)]
pub struct Launch {
    pub device: &'static DeviceSpec,
    pub tv: Tv,
    pub seed: u64,
    /// The secret or the deal, as the user wrote it.
    pub setup: Option<String>,
    /// The game's own options by name, as the user wrote them. Only the game knows what they mean.
    pub options: BTreeMap<String, String>,
}

impl Launch {
    /// The default machine, with nothing fixed but the seed.
    pub fn plain(info: &GameInfo, seed: u64) -> Self {
        Self {
            device: info.devices[0],
            tv: Tv::default(),
            seed,
            setup: None,
            options: BTreeMap::new(),
        }
    }

    /// A seed made from a random number of the host's.
    pub fn fresh_seed(entropy: u32) -> u64 {
        u64::from(entropy % FRESH_SEEDS)
    }
}

/// How to read a game's part of a save.
#[derive(Debug)]
pub struct SaveFormat {
    /// Rebuilds the game from what `Persistent::save` returned, and refuses facts that contradict
    /// each other.
    pub restore: RestoreFn,
    /// One step for each version of the save in which this game's part changed.
    pub upgrades: &'static [Upgrade],
}

/// Rewrites a game's part of a save for the next version.
#[derive(Debug)]
pub struct Upgrade {
    pub from_version: u32,
    pub apply: fn(Document, &SaveContext) -> Result<Document, InvalidSave>,
}

/// The facts that a save holds for every game. A game's part does not repeat them, and must agree
/// with them.
pub struct SaveContext<'a> {
    pub launch: &'a Launch,
    pub now: Millis,
    /// The keys that are down, in the order in which they were pressed.
    pub held: &'a [KeyName],
    pub pen_is_down: bool,
}
