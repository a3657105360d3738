//! Everything that follows a live session's events. A file that fails is reported and dropped; the play goes on.

use anyhow::{Context, Result};

use crate::engine::history::History;
use crate::engine::{Event, Session, Watcher};
use crate::hosts::Recorder;
use crate::hosts::film::Film;
use crate::parts::sound::Tone;

/// What has happened since the window last asked.
#[derive(Default)]
pub struct News {
    pub changed: bool,
    pub tones: Vec<Tone>,
    pub trouble: Option<String>,
}

pub struct Followers {
    pub news: News,
    pub history: History,
    pub films: Vec<Film>,
    pub unsaved: bool,
    recorder: Option<Recorder>,
    was_busy: bool,
}

impl Followers {
    pub fn new(session: &Session, recorder: Option<Recorder>) -> Self {
        let history = History::new(session, recorder.as_ref().map_or(0, Recorder::length));
        Self { news: News::default(), history, films: Vec::new(), unsaved: true, recorder, was_busy: false }
    }

    pub fn recorded(&self) -> u64 {
        self.recorder.as_ref().map_or(0, Recorder::length)
    }

    pub fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.news.trouble = Some(format!("{error:#}"));
        }
    }

    fn record(&mut self, action: impl FnOnce(&mut Recorder) -> Result<()>) {
        let outcome = self.recorder.as_mut().map_or(Ok(()), action).context("the recording has stopped");
        self.recorder.take_if(|_| outcome.is_err());
        self.report(outcome);
    }

    fn film(&mut self, event: Event, session: &Session) {
        for mut film in std::mem::take(&mut self.films) {
            let outcome = film.notice(event, session);
            self.films.extend(outcome.is_ok().then_some(film));
            self.report(outcome);
        }
    }

    /// The play has gone back to when the recording had this length. If the session `differs` from the one that the
    /// recording then leads to, as when a high score has been kept, the recording gets a copy of it.
    pub fn cut(&mut self, length: u64, differs: bool, session: &Session) {
        self.record(|recorder| {
            recorder.cut(length).and_then(|()| if differs { recorder.notice(Event::Replaced, session) } else { Ok(()) })
        });
        self.history.resume(session, self.recorded());
        self.film(Event::Replaced, session);
        (self.news.changed, self.unsaved) = (true, true);
    }

    pub fn finish(self, session: &Session) -> Result<()> {
        let films: Vec<Result<()>> = self.films.into_iter().map(|film| film.finish(session)).collect();
        self.recorder.map_or(Ok(()), |recorder| recorder.finish(session)).and(films.into_iter().collect())
    }
}

impl Watcher for Followers {
    fn notice(&mut self, event: Event, session: &Session) {
        self.news.changed = true;
        // A cursor that blinks is nothing to save.
        self.unsaved |= std::mem::replace(&mut self.was_busy, session.game().busy()) || !matches!(event, Event::Woke);
        if let Event::Tone(tone) = event {
            self.news.tones.push(tone);
        }
        self.record(|recorder| recorder.notice(event, session));
        self.history.notice(event, session, self.recorded());
        self.film(event, session);
    }
}
