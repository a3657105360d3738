//! Plays a script with no window, display or sound card.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::camera::{Camera, View};
use super::files::{self, Draft};
use super::film::Film;
use super::recorder::Recorder;
use crate::engine::{Event, Player, Progress, Session, Watcher};
use crate::parts::Millis;

/// What a run prints and writes.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Outputs {
    /// Write the last frame as a PNG, or as a GROB if the name ends in .grob
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Write the whole run's picture
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Write the whole run's sound
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// What the pictures show
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    view: View,
    /// Print the last screen as text
    #[arg(long)]
    text: bool,
    /// Print the screen as text each time that it shows something new
    #[arg(long)]
    transcript: bool,
    /// Print the game's state as one JSON object
    #[arg(long)]
    state: bool,
}

/// The outputs that follow the whole run.
struct Streams {
    /// The screen that was seen last, if a transcript is wanted.
    transcript: Option<String>,
    recorder: Option<Recorder>,
    films: Vec<Film>,
    outcome: Result<()>,
}

impl Streams {
    fn follow(&mut self, event: Event, session: &Session) -> Result<()> {
        if let Some(recorder) = &mut self.recorder {
            recorder.notice(event, session)?;
        }
        self.films.iter_mut().try_for_each(|film| film.notice(event, session))?;
        if let Some(seen) = &mut self.transcript {
            let text = text_of(session);
            if text != *seen && !text.is_empty() {
                // Screens of several lines are parted by an empty one.
                files::print(format_args!("{text}{}", if text.contains('\n') { "\n" } else { "" }))?;
            }
            *seen = text;
        }
        Ok(())
    }
}

impl Watcher for Streams {
    fn notice(&mut self, event: Event, session: &Session) {
        if self.outcome.is_ok() {
            self.outcome = self.follow(event, session);
        }
    }
}

fn text_of(session: &Session) -> String {
    session.game().text().lines().map(str::trim_end).collect::<Vec<_>>().join("\n").trim_end().to_owned()
}

/// Plays the script to its end. `source` names it in messages.
pub fn run(
    session: &mut Session,
    mut player: Player,
    source: &str,
    recorder: Option<Recorder>,
    outputs: &Outputs,
) -> Result<()> {
    let screenshot = outputs.screenshot.as_deref().map(Draft::new).transpose()?;
    let mut camera = Camera::new(outputs.view);
    let gif = outputs.gif.as_deref().map(|path| Film::gif(path, outputs.view, session));
    let wav = outputs.wav.as_deref().map(|path| Film::wav(path, session));
    let films = gif.into_iter().chain(wav).collect::<Result<_>>()?;
    let mut streams = Streams { transcript: outputs.transcript.then(String::new), recorder, films, outcome: Ok(()) };
    streams.notice(Event::Woke, session);
    loop {
        match player.play(session, Millis(u64::MAX), &mut streams).map_err(|fault| files::located(source, fault))? {
            Progress::Shot(name) => files::write(Path::new(&name), &camera.file(session, Path::new(&name))?)?,
            Progress::Waiting => {}
            Progress::Finished => break,
        }
    }
    streams.outcome?;
    streams.films.into_iter().try_for_each(|film| film.finish(session))?;
    if let Some(recorder) = streams.recorder {
        recorder.finish(session)?;
    }
    if let Some(file) = screenshot {
        let bytes = camera.file(session, file.path())?;
        file.finish(&bytes)?;
    }
    if outputs.text {
        files::print(text_of(session))?;
    }
    if outputs.state {
        files::print(session.game().state())?;
    }
    Ok(())
}
