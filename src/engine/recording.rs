//! Recordings: scripts with a header, in which every input has its time.

use clap::ValueEnum;

use super::Session;
use crate::parts::text::{AtLine, excerpt};
use crate::parts::{Input, Millis, Tv};

const VERSION: u32 = 1;
/// Starts each line of the header. To a script it is a comment.
const MARK: &str = "#!";

/// How the recorded play began. A plain script says none of it.
#[derive(Debug, Default, PartialEq)]
pub struct Header {
    pub game: Option<String>,
    pub device: Option<String>,
    pub tv: Option<Tv>,
    pub seed: Option<u64>,
    pub setup: Option<String>,
    pub opponent: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("this recording has version {0}, and this release reads version {VERSION}; play it with a newer bygone")]
    Newer(String),
    #[error("the header's {field} cannot be {value:?}; it needs {needs}")]
    Value { field: &'static str, value: String, needs: &'static str },
}

impl Header {
    /// Reads the header, if the comments at the top of a script hold one.
    pub fn read(script: &str) -> Result<Self, AtLine<Fault>> {
        let top =
            (1..).zip(script.lines().map(str::trim)).take_while(|(_, text)| text.is_empty() || text.starts_with('#'));
        let mut header = Self::default();
        for (line, text) in top {
            if let Some((field, value)) = text.strip_prefix(MARK).and_then(|rest| rest.trim().split_once([' ', '\t'])) {
                header.set(field, value.trim()).map_err(|fault| AtLine { line, fault })?;
            }
        }
        Ok(header)
    }

    fn set(&mut self, field: &str, value: &str) -> Result<(), Fault> {
        let bad = |field, needs| Fault::Value { field, value: excerpt(value), needs };
        match field.to_ascii_lowercase().as_str() {
            "bygone-recording" if value.parse() != Ok(VERSION) => return Err(Fault::Newer(excerpt(value))),
            "game" => self.game = Some(value.to_owned()),
            "opponent" => self.opponent = Some(value.to_owned()),
            "device" => self.device = Some(value.to_owned()),
            "tv" => self.tv = Some(Tv::from_str(value, true).map_err(|_| bad("tv", "ntsc or pal"))?),
            "seed" => self.seed = Some(value.parse().map_err(|_| bad("seed", "a whole number"))?),
            "setup" => self.setup = Some(serde_json::from_str(value).map_err(|_| bad("setup", "a text in quotes"))?),
            _ => {}
        }
        Ok(())
    }
}

/// The lines that open a recording of this session.
pub fn header(session: &Session) -> String {
    let launch = &session.launch;
    let fields = [
        ("bygone-recording", Some(VERSION.to_string())),
        ("game", Some(session.entry.id.to_owned())),
        ("device", Some(launch.model.id.to_owned())),
        ("tv", Some(launch.tv.name().to_owned())),
        ("seed", Some(launch.seed.to_string())),
        ("opponent", launch.opponent.clone()),
        ("setup", launch.setup.as_deref().map(|setup| serde_json::Value::from(setup).to_string())),
    ];
    fields.into_iter().filter_map(|(field, value)| Some(format!("{MARK} {field} {}\n", value?))).collect()
}

/// The line for one input.
pub fn line(now: Millis, input: Input) -> String {
    match input {
        Input::Down(key) => format!("at:{now} hold:{key}\n"),
        Input::Up(key) => format!("at:{now} release:{key}\n"),
        Input::Pen(point) => format!("at:{now} pen:{},{}\n", point.x, point.y),
        Input::PenUp => format!("at:{now} penup\n"),
    }
}

/// The last line, which stops a replay where the play stopped, busy or not.
pub fn ending(now: Millis) -> String {
    format!("at:{now}\n")
}

/// The line that puts a replay into this session's state at once.
pub fn restoring(session: &Session) -> String {
    format!("at:0 restore:\"{}\"\n", session.snapshot().replace('"', "\"\""))
}
