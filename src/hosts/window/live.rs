//! A session that runs by the host's clock.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::hands::Hands;
use super::platform::Source;
use crate::engine::{Event, Session, Watcher};
use crate::hosts::Recorder;
use crate::parts::panel::Action;
use crate::parts::sound::Tone;
use crate::parts::{Input, Millis};

/// Device time does not make up for more than this of a stall, such as a suspended laptop.
const LONGEST_STALL: Millis = Millis(500);

/// What has happened since the window last asked.
#[derive(Default)]
pub struct News {
    pub changed: bool,
    pub tones: Vec<Tone>,
    pub trouble: Option<String>,
}

/// Everything that follows the session's events.
struct Followers {
    news: News,
    recorder: Option<Recorder>,
}

impl Watcher for Followers {
    fn notice(&mut self, event: Event, session: &Session) {
        self.news.changed = true;
        if let Event::Tone(tone) = event {
            self.news.tones.push(tone);
        }
        if let Some(Err(error)) = self.recorder.as_mut().map(|recorder| recorder.notice(event, session)) {
            self.news.trouble = Some(format!("The recording has stopped: {error:#}"));
            self.recorder = None;
        }
    }
}

pub struct Live {
    session: Session,
    /// The moment on the host's clock that device time has reached.
    reached: Instant,
    hands: Hands,
    followers: Followers,
}

impl Live {
    pub fn new(session: Session, recorder: Option<Recorder>) -> Self {
        let followers = Followers { news: News::default(), recorder };
        Self { session, reached: Instant::now(), hands: Hands::default(), followers }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.followers.news)
    }

    pub fn finish(self) -> Result<()> {
        self.followers.recorder.map_or(Ok(()), |recorder| recorder.finish(&self.session))
    }

    /// The time until something is due.
    pub fn patience(&self) -> Duration {
        let due = self.session.wake_at().into_iter().chain(self.hands.next_release()).min();
        due.map_or(Duration::MAX, |due| {
            Duration::from_millis((due - self.session.now()).0).saturating_sub(self.reached.elapsed())
        })
    }

    pub fn catch_up(&mut self) {
        let passed = Millis(self.reached.elapsed().as_millis() as u64);
        self.reached += Duration::from_millis(passed.0);
        self.session.run_until(self.session.now() + passed.min(LONGEST_STALL), &mut self.followers);
        let inputs = self.hands.release_due(self.session.now());
        self.give(inputs);
    }

    pub fn act(&mut self, action: &Action, source: Option<Source>) {
        let inputs = self.hands.act(action, source, self.session.now());
        self.give(inputs);
    }

    pub fn release(&mut self, source: Source) {
        let inputs = self.hands.release(source);
        self.give(inputs);
    }

    pub fn release_all(&mut self) {
        let inputs = self.hands.release_all();
        self.give(inputs);
    }

    fn give(&mut self, inputs: Vec<Input>) {
        inputs.into_iter().for_each(|input| self.session.input(input, &mut self.followers));
    }
}
