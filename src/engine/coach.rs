//! Hints, reviews and solutions.

use super::error::GameError;
use crate::common::{CancelToken, Cancelled};

/// A game's coach. It only reads the game, so asking it never changes a play.
///
/// A hint or a review takes a bounded number of steps, whatever state the game is in, and checks
/// its token every few hundredths of a second.
pub trait Coach {
    /// Advice from no more than the player could know.
    fn hint(&self, cancel: &CancelToken) -> Result<Advice, Cancelled>;

    /// Each move of a game that has ended, beside the best one.
    fn review(&self, cancel: &CancelToken) -> Result<Advice, Cancelled>;

    /// The best next move, `None` when there is no more to do, or why the game cannot be won.
    fn next_move(&self) -> Result<Option<SolvedMove>, GameError>;
}

/// What the coach says. It is shown beside the device, and only when it is asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub headline: String,
    pub lines: Vec<String>,
    /// The first row is the header.
    pub table: Vec<Vec<String>>,
}

impl Advice {
    pub fn new(headline: impl Into<String>, lines: impl IntoIterator<Item = String>) -> Self {
        Self {
            headline: headline.into(),
            lines: lines.into_iter().collect(),
            table: Vec::new(),
        }
    }

    pub fn none(reason: &str) -> Self {
        Self::new("No hint now", [reason.to_owned()])
    }
}

/// A move of a solution.
pub struct SolvedMove {
    /// The move in the game's own notation.
    pub name: String,
    /// The move and its result, for people.
    pub words: String,
    /// The script that makes it.
    pub steps: String,
}

/// Each secret, with the guesses that find it.
pub type Solutions = Vec<(String, Vec<String>)>;
