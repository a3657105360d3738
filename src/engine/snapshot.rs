//! Saves: a session's logical state, its time and its chance, with no pixels and no log of inputs.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Session;
use crate::games::{Entry, Launch};
use crate::parts::{Chance, Millis, Tv};

const FORMAT: &str = "bygone-save";
const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it is not a bygone save")]
    Foreign,
    #[error("it has version {0}, and this release reads version {VERSION}; open it with a newer bygone")]
    Newer(u32),
    #[error("it is damaged ({0})")]
    Damaged(String),
}

fn damaged(reason: impl ToString) -> Fault {
    Fault::Damaged(reason.to_string())
}

#[derive(Serialize, Deserialize)]
struct Envelope {
    format: String,
    version: u32,
    /// The CRC-32 of `play`, as JSON with sorted keys and no white space.
    #[serde(default)]
    checksum: u32,
    #[serde(default)]
    play: Value,
}

#[derive(Serialize, Deserialize)]
struct Play {
    game: String,
    device: String,
    tv: Tv,
    seed: u64,
    setup: Option<String>,
    opponent: Option<String>,
    time: Millis,
    chance: Chance,
    held: Vec<String>,
    pen_is_down: bool,
    state: Value,
}

fn checksum(play: &Value) -> u32 {
    let mut sorted = play.clone();
    sorted.sort_all_objects();
    crc32fast::hash(sorted.to_string().as_bytes())
}

impl Session {
    /// The save, as one line of JSON.
    pub fn snapshot(&self) -> String {
        let play = serde_json::json!(Play {
            game: self.entry.id.to_owned(),
            device: self.launch.model.id.to_owned(),
            tv: self.launch.tv,
            seed: self.launch.seed,
            setup: self.launch.setup.clone(),
            opponent: self.launch.opponent.clone(),
            time: self.now,
            chance: self.chance.clone(),
            held: self.held.iter().map(ToString::to_string).collect(),
            pen_is_down: self.pen_is_down,
            state: self.game.save(),
        });
        serde_json::json!(Envelope { format: FORMAT.to_owned(), version: VERSION, checksum: checksum(&play), play })
            .to_string()
    }

    pub fn from_snapshot(text: &str) -> Result<Self, Fault> {
        let envelope: Envelope = serde_json::from_str(text)
            .map_err(|error| if text.contains(FORMAT) { damaged(error) } else { Fault::Foreign })?;
        match envelope {
            Envelope { format, .. } if format != FORMAT => Err(Fault::Foreign),
            Envelope { version, .. } if version > VERSION => Err(Fault::Newer(version)),
            Envelope { checksum: written, play, .. } if written != checksum(&play) => {
                Err(damaged("its checksum is wrong"))
            }
            Envelope { play, .. } => Self::from_play(serde_json::from_value(play).map_err(damaged)?),
        }
    }

    fn from_play(play: Play) -> Result<Self, Fault> {
        let entry = Entry::find(&play.game).map_err(damaged)?;
        let model = entry.model(Some(&play.device)).map_err(damaged)?;
        let mut session = Self::start(
            entry,
            Launch { model, tv: play.tv, seed: play.seed, setup: play.setup, opponent: play.opponent },
        )
        .map_err(damaged)?;
        session.game.restore(play.state).map_err(damaged)?;
        let held = play.held.iter().filter_map(|name| model.case.key(name)).collect();
        Ok(Self { now: play.time, chance: play.chance, held, pen_is_down: play.pen_is_down, ..session })
    }
}
