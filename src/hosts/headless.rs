//! Plays a script with no window, display or sound card.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::disk::Disk;
use super::{signals, terminal};
use crate::common::Millis;
use crate::engine::{Observer, Progress, ScriptRunner, Session, SessionEvent};
use crate::frontend::Storage;
use crate::frontend::outputs::{
    CaptureStyle, InputRecorder, MediaFormat, MediaRecorder, Screenshotter, screen_text,
};

/// A program that meets more gaps than this is not worth following further.
const MOST_NOTES: usize = 100;

/// What a run prints and writes.
pub struct RunOutputs {
    pub recorder: Option<InputRecorder>,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub wav: Option<PathBuf>,
    pub style: CaptureStyle,
    pub prints_text: bool,
    pub prints_transcript: bool,
    pub prints_state: bool,
}

/// Plays the script to its end. `source` names it in messages.
pub fn run(
    session: &mut Session,
    mut script: ScriptRunner,
    source: &str,
    mut outputs: RunOutputs,
) -> Result<()> {
    let mut streams = Streams::start(&mut outputs, session)?;
    let mut screenshotter = Screenshotter::new(outputs.style);

    loop {
        let progress = script.play(session, Millis::NEVER, &mut streams);
        match progress.map_err(|error| anyhow!(error.in_source(source)))? {
            Progress::Shot(name) => {
                let path = Path::new(&name);
                Disk.write(path, &screenshotter.encode(session, path)?)?;
                streams.stop_if_signalled(session);
            }
            Progress::Waiting => {}
            Progress::Finished => break,
        }
    }

    streams.finish(session)?;
    // Finishing a long WAV takes a while.
    if signals::has_come() {
        signals::obey();
    }
    if let Some(path) = &outputs.screenshot {
        Disk.write(path, &screenshotter.encode(session, path)?)?;
    }
    if outputs.prints_text {
        terminal::print(screen_text(session))?;
    }
    if outputs.prints_state {
        terminal::print(session.game().state())?;
    }
    Ok(())
}

/// The outputs that follow the whole run.
struct Streams {
    input_recorder: Option<InputRecorder>,
    media_recorders: Vec<MediaRecorder>,
    transcript: Option<Transcript>,
    /// The machine's notes that have been printed. A loop would repeat them.
    notes: BTreeSet<String>,
    /// An observer cannot fail, so the first error waits here until the end.
    outcome: Result<()>,
}

impl Streams {
    fn start(outputs: &mut RunOutputs, session: &Session) -> Result<Self> {
        let mut media_recorders = Vec::new();
        if let Some(path) = &outputs.gif {
            media_recorders.push(MediaRecorder::start(
                &Disk,
                path,
                MediaFormat::Gif(outputs.style),
                session,
            )?);
        }
        if let Some(path) = &outputs.wav {
            media_recorders.push(MediaRecorder::start(
                &Disk,
                path,
                MediaFormat::Wav,
                session,
            )?);
        }
        let mut streams = Self {
            input_recorder: outputs.recorder.take(),
            media_recorders,
            transcript: outputs.prints_transcript.then(Transcript::default),
            notes: BTreeSet::new(),
            outcome: Ok(()),
        };
        if streams.input_recorder.is_some() || !streams.media_recorders.is_empty() {
            signals::watch();
        }
        // The transcript begins with the first screen.
        streams.on_event(SessionEvent::Woke, session);
        Ok(streams)
    }

    fn write(&mut self, event: SessionEvent, session: &Session) -> Result<()> {
        if let Some(recorder) = &mut self.input_recorder {
            recorder.on_event(event, session)?;
        }
        for recorder in &mut self.media_recorders {
            recorder.on_event(event, session)?;
        }
        if let Some(transcript) = &mut self.transcript {
            transcript.print_if_new(session)?;
        }
        Ok(())
    }

    /// Ends the process on a signal. A GIF or a WAV is worth having as far as it goes. Any other
    /// output would only replace a whole file with part of one, and is not written.
    fn stop_if_signalled(&mut self, session: &Session) {
        if !signals::has_come() {
            return;
        }
        self.input_recorder = None;
        for recorder in self.media_recorders.drain(..) {
            let name = recorder.name().display().to_string();
            match recorder.finish(session) {
                Ok(()) => terminal::warn(format_args!("stopped; {name} has the run so far")),
                Err(error) => terminal::warn(format_args!("{error:#}")),
            }
        }
        signals::obey()
    }

    fn finish(self, session: &Session) -> Result<()> {
        self.outcome?;
        for recorder in self.media_recorders {
            recorder.finish(session)?;
        }
        if let Some(recorder) = self.input_recorder {
            recorder.finish(session)?;
        }
        Ok(())
    }
}

impl Observer for Streams {
    fn on_event(&mut self, event: SessionEvent, session: &Session) {
        if self.outcome.is_ok() {
            self.outcome = self.write(event, session);
        }
        if self.outcome.is_err() {
            // No file that may have a piece missing is published.
            self.input_recorder = None;
            self.media_recorders.clear();
        }
        self.stop_if_signalled(session);
    }

    fn on_note(&mut self, note: String) {
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            terminal::warn(&note);
            self.notes.insert(note);
        }
    }

    fn watches_picture(&self) -> bool {
        let mut formats = self.media_recorders.iter().map(MediaRecorder::format);
        formats.any(|format| format != MediaFormat::Wav)
    }
}

#[derive(Default)]
struct Transcript {
    last_screen: String,
}

impl Transcript {
    fn print_if_new(&mut self, session: &Session) -> Result<()> {
        let screen = screen_text(session);
        if screen != self.last_screen && !screen.is_empty() {
            // Screens of several lines are parted by an empty one.
            let gap = if screen.contains('\n') { "\n" } else { "" };
            terminal::print(format_args!("{screen}{gap}"))?;
        }
        self.last_screen = screen;
        Ok(())
    }
}
