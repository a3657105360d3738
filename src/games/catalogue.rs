//! The list of games.

use super::{Game, basic, comp3, mastermind, meta_tac_toe, tenpin, tihp};
use crate::parts::text::{excerpt, listed};
use crate::parts::{Context, Model, Tv};

pub static CATALOGUE: &[&Entry] =
    &[&mastermind::ENTRY, &meta_tac_toe::ENTRY, &comp3::ENTRY, &tenpin::ENTRY, &tihp::ENTRY, &basic::ENTRY];

/// Why a game will not take something, in words for the user.
pub type Refusal = Box<dyn std::error::Error + Send + Sync>;

/// How a play begins.
#[derive(Clone, Debug)]
pub struct Launch {
    pub model: &'static Model,
    pub tv: Tv,
    pub seed: u64,
    /// The secret or the deal, as the user wrote it.
    pub setup: Option<String>,
    /// The computer's side and strength, as the user wrote them.
    pub opponent: Option<String>,
}

impl Launch {
    /// The default machine, with nothing fixed but the seed.
    pub fn plain(entry: &Entry, seed: u64) -> Self {
        Self { model: entry.models[0], tv: Tv::default(), seed, setup: None, opponent: None }
    }
}

/// The kind of file that a device takes in and gives out.
#[derive(Clone, Copy, Debug)]
pub enum Medium {
    Listing,
    Database,
}

type Start = fn(&Launch, &mut Context) -> Result<Box<dyn Game>, Refusal>;

/// A game before it runs.
#[derive(Debug)]
pub struct Entry {
    /// The name on the command line.
    pub id: &'static str,
    pub title: &'static str,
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
    /// The machines that it runs on. The first is the default.
    pub models: &'static [&'static Model],
    pub has_opponent: bool,
    pub solve_all: Option<fn() -> super::Solutions>,
    /// Measures the coach or the opponents over so many games from a seed.
    pub trial: Option<fn(usize, u64) -> serde_json::Value>,
    pub medium: Option<Medium>,
    /// Files that come with the game, by the names that `--load` or `--castle` knows them by.
    pub samples: &'static [(&'static str, &'static str)],
    /// Switches the machine on. Only the setup or the opponent can be refused.
    pub start: Start,
}

#[derive(Debug, thiserror::Error)]
pub enum NotInCatalogue {
    #[error("there is no game {0}; the games are {games}", games = listed(CATALOGUE.iter().map(|entry| entry.id)))]
    Game(String),
    #[error("there is no device {0}; the devices are {devices}", devices = listed(models().iter().map(|model| model.id)))]
    Model(String),
    #[error("{game} does not run on {wanted}; it runs on {devices}", game = .entry.id,
        devices = listed(.entry.models.iter().map(|model| model.id)))]
    Device { entry: &'static Entry, wanted: String },
}

impl Entry {
    pub fn find(id: &str) -> Result<&'static Self, NotInCatalogue> {
        let entry = CATALOGUE.iter().find(|entry| entry.id.eq_ignore_ascii_case(id));
        entry.copied().ok_or_else(|| NotInCatalogue::Game(excerpt(id)))
    }

    /// The machine of this name, or the default one.
    pub fn model(&'static self, id: Option<&str>) -> Result<&'static Model, NotInCatalogue> {
        let model = self.models.iter().find(|model| id.is_none_or(|id| model.id.eq_ignore_ascii_case(id)));
        model.copied().ok_or_else(|| NotInCatalogue::Device { entry: self, wanted: excerpt(id.unwrap_or_default()) })
    }
}

/// Every machine, once.
pub fn models() -> Vec<&'static Model> {
    let mut models: Vec<&Model> = CATALOGUE.iter().flat_map(|entry| entry.models).copied().collect();
    models.dedup();
    models
}

pub fn model(id: &str) -> Result<&'static Model, NotInCatalogue> {
    models()
        .into_iter()
        .find(|model| model.id.eq_ignore_ascii_case(id))
        .ok_or_else(|| NotInCatalogue::Model(excerpt(id)))
}
