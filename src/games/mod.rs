//! Each game's screens and controls on its device, behind one trait.

mod catalogue;
mod mastermind;

use dyn_clone::DynClone;
use serde_json::Value;

pub use self::catalogue::{CATALOGUE, Entry, Launch, Refusal};
use crate::parts::panel::Panel;
use crate::parts::{Context, Input, Millis, Point, Screen};

/// A game running on its device. It never reads a clock or a file, and a copy of it is a whole snapshot.
pub trait Game: DynClone + Send {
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

    fn screen(&self, now: Millis) -> Screen;

    /// The screen as text, without anything that blinks.
    fn text(&self) -> String;

    /// What `--state` prints.
    fn state(&self) -> Value;

    /// What stands beside the device now.
    fn panel(&self) -> Panel;

    /// The things on the screen that `tap:NAME` can name, with their centres.
    fn landmarks(&self) -> Vec<(String, Point)> {
        Vec::new()
    }
}

dyn_clone::clone_trait_object!(Game);
