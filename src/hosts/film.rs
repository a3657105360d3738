//! The picture and the sound of a play, streamed to their files.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::{Context, Result};

use super::camera::{Camera, View};
use super::files::Draft;
use crate::capture::gif::Gif;
use crate::capture::wav::Wav;
use crate::engine::{Event, Session};
use crate::parts::{Key, Millis, Screen};

enum Medium {
    /// With what the last picture was made from.
    Picture(Box<Gif<BufWriter<File>>>, Box<Camera>, (Screen, Vec<Key>)),
    Sound(Wav<BufWriter<File>>),
}

pub struct Film {
    medium: Medium,
    file: Draft,
    /// The film's own time, which goes on when the session's jumps.
    length: Millis,
    session_time: Millis,
}

fn cannot_write(file: &Draft) -> String {
    format!("cannot write {}", file.path().display())
}

impl Film {
    pub fn gif(path: &Path, view: View, session: &Session) -> Result<Self> {
        let (file, mut camera) = (Draft::new(path)?, Box::new(Camera::new(view)));
        let gif = Gif::new(file.handle()?, camera.steady_picture(session)).with_context(|| cannot_write(&file))?;
        Ok(Self::new(
            Medium::Picture(Box::new(gif), camera, (session.screen(), session.held().to_vec())),
            file,
            session,
        ))
    }

    pub fn wav(path: &Path, session: &Session) -> Result<Self> {
        let file = Draft::new(path)?;
        let wav = Wav::new(file.handle()?).with_context(|| cannot_write(&file))?;
        Ok(Self::new(Medium::Sound(wav), file, session))
    }

    fn new(medium: Medium, file: Draft, session: &Session) -> Self {
        Self { medium, file, length: Millis::ZERO, session_time: session.now() }
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn is_sound(&self) -> bool {
        matches!(self.medium, Medium::Sound(_))
    }

    pub fn notice(&mut self, event: Event, session: &Session) -> Result<()> {
        let passed = session.now() - std::mem::replace(&mut self.session_time, session.now());
        self.length += if matches!(event, Event::Replaced) { Millis::ZERO } else { passed };
        match (&mut self.medium, event) {
            (Medium::Sound(wav), Event::Tone(tone)) => {
                wav.play(tone, self.length).with_context(|| cannot_write(&self.file))
            }
            (Medium::Sound(_), _) | (_, Event::Tone(_)) => Ok(()),
            (Medium::Picture(gif, camera, last), _) => {
                let now = (session.screen(), session.held().to_vec());
                if std::mem::replace(last, now) == *last {
                    return Ok(());
                }
                gif.show(camera.steady_picture(session), self.length).with_context(|| cannot_write(&self.file))
            }
        }
    }

    pub fn finish(mut self, session: &Session) -> Result<()> {
        self.notice(Event::Woke, session)?;
        match self.medium {
            Medium::Picture(gif, ..) => gif.finish(self.length).with_context(|| cannot_write(&self.file))?,
            Medium::Sound(wav) => wav.finish(self.length).with_context(|| cannot_write(&self.file))?,
        }
        self.file.publish()
    }
}
