//! A session that runs by the host's clock.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Start;
use super::autosave::{self, Autosave};
use super::hands::Hands;
use super::platform::Source;
use crate::engine::{Event, Session, Watcher};
use crate::hosts::{Keeper, Recorder, files};
use crate::parts::panel::Action;
use crate::parts::sound::Tone;
use crate::parts::{Input, Millis, Point};

/// Device time does not make up for more than this of a stall, such as a suspended laptop.
const LONGEST_STALL: Millis = Millis(500);

/// At full speed, the window looks at its events this often.
const SPRINT: Duration = Duration::from_millis(10);
/// How much faster time passes then, when the game is not busy.
const HURRY: u64 = 8;

/// A busy game is saved this often; any other, at every change.
const SAVE_PERIOD: Duration = Duration::from_secs(1);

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
    unsaved: bool,
    was_busy: bool,
}

impl Watcher for Followers {
    fn notice(&mut self, event: Event, session: &Session) {
        self.news.changed = true;
        // A cursor that blinks is nothing to save.
        self.unsaved |= std::mem::replace(&mut self.was_busy, session.game().busy()) || !matches!(event, Event::Woke);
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
    autosave: Option<Autosave>,
    saved_at: Instant,
    /// What holds the key for full speed.
    hurried_by: Option<Source>,
}

impl Live {
    pub fn new(Start { mut session, recorder, keeper, continues, variant }: Start) -> Self {
        let folder = autosave::folder(&session, variant).ok().filter(|_| continues);
        let (autosave, found) = folder.map(|folder| Autosave::claim(&folder)).unwrap_or_default();
        found.complaints.iter().for_each(files::warn);
        session = found.session.unwrap_or(session);
        let news = News { trouble: found.complaints.into_iter().next(), ..News::default() };
        let mut followers = Followers { news, recorder, unsaved: true, was_busy: false };
        session.let_go(&mut followers);
        let now = Instant::now();
        Self {
            session,
            reached: now,
            hands: Hands::default(),
            followers,
            keeper,
            autosave,
            saved_at: now,
            hurried_by: None,
        }
    }

    fn write(&self) -> Result<()> {
        self.keeper.write(&self.session).and(self.autosave.iter().try_for_each(|file| file.write(&self.session)))
    }

    pub fn save(&mut self) {
        if self.followers.unsaved && (!self.session.game().busy() || self.saved_at.elapsed() > SAVE_PERIOD) {
            (self.followers.unsaved, self.saved_at) = (false, Instant::now());
            self.followers.news.trouble =
                self.write().err().map(|error| format!("{error:#}")).or(self.followers.news.trouble.take());
        }
    }

    pub fn move_pen(&mut self, to: Point) {
        let inputs = self.hands.move_pen(to);
        self.give(inputs);
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.followers.news)
    }

    pub fn finish(self) -> Result<()> {
        self.write().and(self.followers.recorder.map_or(Ok(()), |recorder| recorder.finish(&self.session)))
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
        self.hands = Hands::default();
        self.session.let_go(&mut self.followers);
    }

    fn give(&mut self, inputs: Vec<Input>) {
        inputs.into_iter().for_each(|input| self.session.input(input, &mut self.followers));
    }
}
