//! Streams a session's picture to a GIF, or its sound to a WAV.

use std::path::Path;

use anyhow::{Context, Result};

use super::capture_style::CaptureStyle;
use super::screenshotter::Screenshotter;
use crate::capture::gif::Gif;
use crate::capture::wav::Wav;
use crate::common::{KeyName, Millis, Screen};
use crate::engine::{Session, SessionEvent};
use crate::frontend::storage::{OutputStream, Storage, WriteSeek};

#[derive(Clone, Copy, PartialEq)]
pub enum MediaFormat {
    Gif(CaptureStyle),
    Wav,
}

impl MediaFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Gif(_) => "gif",
            Self::Wav => "wav",
        }
    }
}

pub struct MediaRecorder {
    format: MediaFormat,
    track: Track,
    file: Box<dyn OutputStream>,
    /// The recording's own time, which goes on steadily when undo or a load makes the session's
    /// jump.
    length: Millis,
    /// The session's time at the last event.
    session_time: Millis,
}

enum Track {
    Picture(Box<PictureTrack>),
    Sound(Box<Wav<Box<dyn WriteSeek>>>),
}

struct PictureTrack {
    gif: Gif<Box<dyn WriteSeek>>,
    screenshotter: Screenshotter,
    /// What the last frame was made from. Comparing these is much quicker than drawing a case.
    screen: Screen,
    held: Vec<KeyName>,
}

impl MediaRecorder {
    pub fn start(
        storage: &dyn Storage,
        name: &Path,
        format: MediaFormat,
        session: &Session,
    ) -> Result<Self> {
        let file = storage.create(name)?;
        let track =
            Track::start(file.as_ref(), format, session).with_context(|| file.cannot_write())?;
        Ok(Self {
            format,
            track,
            file,
            length: Millis::ZERO,
            session_time: session.now(),
        })
    }

    pub fn name(&self) -> &Path {
        self.file.name()
    }

    pub fn format(&self) -> MediaFormat {
        self.format
    }

    pub fn on_event(&mut self, event: SessionEvent, session: &Session) -> Result<()> {
        if !matches!(event, SessionEvent::Replaced) {
            self.length += session.now() - self.session_time;
        }
        self.session_time = session.now();
        self.track
            .on_event(event, session, self.length)
            .with_context(|| self.file.cannot_write())
    }

    pub fn finish(mut self, session: &Session) -> Result<()> {
        // Time may have passed since the last event.
        self.on_event(SessionEvent::Woke, session)?;
        self.track
            .finish(self.length)
            .with_context(|| self.file.cannot_write())?;
        self.file.publish()
    }
}

impl Track {
    fn start(file: &dyn OutputStream, format: MediaFormat, session: &Session) -> Result<Self> {
        let writer = file.second_handle()?;
        let MediaFormat::Gif(style) = format else {
            let mut wav = Wav::new(writer)?;
            wav.replace_voices(session.ongoing_sounds(), Millis::ZERO)?;
            return Ok(Self::Sound(Box::new(wav)));
        };
        let mut screenshotter = Screenshotter::new(style);
        let gif = Gif::new(writer, screenshotter.fixed_size_picture(session))?;
        let track = PictureTrack {
            gif,
            screenshotter,
            screen: session.screen(),
            held: session.held().to_vec(),
        };
        Ok(Self::Picture(Box::new(track)))
    }

    fn on_event(&mut self, event: SessionEvent, session: &Session, time: Millis) -> Result<()> {
        match (self, event) {
            (Self::Sound(wav), SessionEvent::Sound(sound)) => wav.add(sound, time)?,
            (Self::Sound(wav), SessionEvent::Replaced) => {
                wav.replace_voices(session.ongoing_sounds(), time)?;
            }
            (Self::Sound(_), _) | (Self::Picture(_), SessionEvent::Sound(_)) => {}
            (Self::Picture(track), _) => track.add_frame_if_changed(session, time)?,
        }
        Ok(())
    }

    fn finish(self, length: Millis) -> Result<()> {
        match self {
            Self::Picture(track) => track.gif.finish(length)?,
            Self::Sound(wav) => wav.finish(length)?,
        }
        Ok(())
    }
}

impl PictureTrack {
    fn add_frame_if_changed(&mut self, session: &Session, time: Millis) -> Result<()> {
        let screen = session.screen();
        if screen == self.screen && session.held() == self.held {
            return Ok(());
        }
        self.screen = screen;
        self.held = session.held().to_vec();
        self.gif
            .show(self.screenshotter.fixed_size_picture(session), time)?;
        Ok(())
    }
}
