//! A session that runs by the host's clock.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::hands::Hands;
use super::platform::Source;
use crate::engine::{Event, Session, Watcher};
use crate::hosts::{Keeper, Recorder};
use crate::parts::panel::Action;
use crate::parts::sound::Tone;
use crate::parts::{Input, Millis};

/// Device time does not make up for more than this of a stall, such as a suspended laptop.
const LONGEST_STALL: Millis = Millis(500);

/// At full speed, the window looks at its events this often.
const SPRINT: Duration = Duration::from_millis(10);
/// How much faster time passes then, when the game is not busy.
const HURRY: u64 = 8;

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
    keeper: Keeper,
    /// What holds the key for full speed.
    hurried_by: Option<Source>,
}

impl Live {
    pub fn new(session: Session, recorder: Option<Recorder>, keeper: Keeper) -> Self {
        let followers = Followers { news: News::default(), recorder };
        Self { session, reached: Instant::now(), hands: Hands::default(), followers, keeper, hurried_by: None }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.followers.news)
    }

    pub fn finish(self) -> Result<()> {
        let recorded = self.followers.recorder.map_or(Ok(()), |recorder| recorder.finish(&self.session));
        self.keeper.write(&self.session).and(recorded)
    }

    /// The time until something is due.
    pub fn patience(&self) -> Duration {
        if self.hurried_by.is_some() {
            return if self.session.game().busy() { Duration::ZERO } else { SPRINT };
        }
        let due = self.session.wake_at().into_iter().chain(self.hands.next_release()).min();
        due.map_or(Duration::MAX, |due| {
            Duration::from_millis((due - self.session.now()).0).saturating_sub(self.reached.elapsed())
        })
    }

    pub fn catch_up(&mut self) {
        let passed = Millis(self.reached.elapsed().as_millis() as u64);
        self.reached += Duration::from_millis(passed.0);
        let passed = passed.min(LONGEST_STALL) * if self.hurried_by.is_some() { HURRY } else { 1 };
        self.session.run_until(self.session.now() + passed, &mut self.followers);
        if self.hurried_by.is_some() {
            self.sprint();
        }
        let inputs = self.hands.release_due(self.session.now());
        self.give(inputs);
    }

    /// Runs a busy game as fast as the host can, for a moment. Only its last tone is heard.
    fn sprint(&mut self) {
        let start = Instant::now();
        while !self.session.settle(self.session.now() + Millis::seconds(1), &mut self.followers)
            && start.elapsed() < SPRINT
        {}
        let tones = &mut self.followers.news.tones;
        tones.drain(..tones.len().saturating_sub(usize::from(!self.session.game().busy())));
    }

    pub fn hurry(&mut self, source: Option<Source>) {
        self.hurried_by = source;
    }

    pub fn act(&mut self, action: &Action, source: Option<Source>) {
        let inputs = self.hands.act(action, source, self.session.now());
        self.give(inputs);
    }

    pub fn release(&mut self, source: Source) {
        self.hurried_by.take_if(|held_by| *held_by == source);
        let inputs = self.hands.release(source);
        self.give(inputs);
    }

    pub fn release_all(&mut self) {
        self.hurried_by = None;
        let inputs = self.hands.release_all();
        self.give(inputs);
    }

    fn give(&mut self, inputs: Vec<Input>) {
        inputs.into_iter().for_each(|input| self.session.input(input, &mut self.followers));
    }
}
