//! Each game's screens and controls on its device, behind one trait.

mod basic;
mod catalogue;
mod code_coach;
mod comp3;
mod mastermind;
mod meta_tac_toe;
mod tenpin;
#[cfg(test)]
mod tests;
mod tihp;

use dyn_clone::DynClone;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

#[cfg(test)]
pub use self::catalogue::models;
pub use self::catalogue::{CATALOGUE, Entry, Launch, Medium, Refusal, model};
use crate::parts::panel::{Advice, Panel};
use crate::parts::text::AtLine;
use crate::parts::{Context, Input, Millis, Point, Screen};

/// A move of a solution.
pub struct SolvedMove {
    pub name: String,
    pub words: String,
    /// The script that makes it.
    pub steps: String,
}

/// Each secret, with the guesses that find it.
pub type Solutions = Vec<(String, Vec<String>)>;

/// Why one game takes the place of another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    /// `--new`, or a reset.
    NewGame,
    /// Undo, rewind, or a save that is loaded.
    Return,
}

/// A game running on its device. It never reads a clock or a file, and a copy of it is a whole snapshot.
pub trait Game: Snapshot + DynClone + Send {
    fn input(&mut self, input: Input, context: &mut Context);

    /// The next moment after `now` at which something happens or the picture changes, without any input.
    fn wake_at(&self, _now: Millis) -> Option<Millis> {
        None
    }

    /// Called at each moment that [`Self::wake_at`] named.
    fn wake(&mut self, _context: &mut Context) {}

    /// Whether a player would wait before the next key. A blinking cursor needs time, but is not busy.
    fn busy(&self) -> bool {
        false
    }

    /// `font` is a character set of the user's own, of a size that the model takes.
    fn screen(&self, now: Millis, font: Option<&[u8]>) -> Screen;

    /// The screen as text, without anything that blinks.
    fn text(&self) -> String;

    /// What `--state` prints.
    fn state(&self) -> Value;

    /// What stands beside the device now.
    fn panel(&self) -> Panel;

    /// A number that changes with each move, and with nothing less. Undo goes back to before it last changed.
    fn progress(&self) -> u32;

    /// Takes over what outlives a game from `other`, which is the same game's [`Snapshot::save`].
    fn inherit(&mut self, _other: Value, _occasion: Occasion) {}

    /// Advice from no more than the player could know.
    fn hint(&self) -> Advice {
        Advice::none("There is no coach for this.")
    }

    /// Each move of a game that has ended, beside the best one.
    fn review(&self) -> Advice {
        self.hint()
    }

    /// The best next move, for as long as there is one, or why the game cannot be won.
    fn next_solved_move(&self) -> Result<Option<SolvedMove>, Refusal> {
        Ok(None)
    }

    /// The things on the screen that `tap:NAME` can name, with their centres.
    fn landmarks(&self) -> Vec<(String, Point)> {
        Vec::new()
    }

    /// Takes in a file of the entry's [`Medium`]. It may have a remark on what it did not understand.
    fn load(&mut self, _bytes: Vec<u8>) -> Result<Option<String>, Refusal> {
        Ok(None)
    }

    /// Gives out a file of the entry's [`Medium`].
    fn export(&self) -> Vec<u8> {
        Vec::new()
    }

    fn set_castle(&mut self, _plan: &str) -> Result<(), Refusal> {
        Err("this game has no floor plan; --castle is for tihp".into())
    }
}

dyn_clone::clone_trait_object!(Game);

/// Every game is saved as its own fields. A field that is added later needs a default, so that old saves still open.
pub trait Snapshot {
    fn save(&self) -> Value;
    fn restore(&mut self, saved: Value) -> serde_json::Result<()>;
}

impl<T: Serialize + DeserializeOwned> Snapshot for T {
    fn save(&self) -> Value {
        serde_json::json!(self)
    }

    fn restore(&mut self, saved: Value) -> serde_json::Result<()> {
        serde_json::from_value(saved).map(|restored| *self = restored)
    }
}

/// A refusal that keeps its line, so that the file's name can be put in front of it.
fn at_line(error: AtLine<impl ToString>) -> Refusal {
    Box::new(AtLine { line: error.line, fault: error.fault.to_string() })
}

/// A [`Game::progress`] that stands for some of a game's fields.
fn fingerprint(fields: impl Serialize) -> u32 {
    crc32fast::hash(&serde_json::to_vec(&fields).unwrap_or_default())
}
