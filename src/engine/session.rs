//! A game in play, with its clock and its chance.

use std::sync::Arc;

use crate::games::{Entry, Game, Launch, Occasion, Refusal};
use crate::parts::sound::Tone;
use crate::parts::{Chance, Context, Input, Key, Millis, Point, Screen};

/// Something that a host may want to show, play or write down.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// The game has taken this input.
    Input(Input),
    /// The game has done something by itself.
    Woke,
    Tone(Tone),
    /// The whole session, and its clock, has been replaced by another.
    Replaced,
}

/// Is told of each event, with the session as it is just after it.
pub trait Watcher {
    fn notice(&mut self, event: Event, session: &Session);
}

impl<F: FnMut(Event, &Session)> Watcher for F {
    fn notice(&mut self, event: Event, session: &Session) {
        self(event, session);
    }
}

/// The launch with a new seed, which is short enough to read off the window and type again.
pub fn fresh_launch(launch: Launch, entropy: u32) -> Launch {
    Launch { seed: u64::from(entropy % 1_000_000_000), ..launch }
}

/// The same launch and the same inputs at the same device times always give the same session.
#[derive(Clone)]
pub struct Session {
    pub entry: &'static Entry,
    pub launch: Launch,
    /// The user's own character set. It is no part of a save.
    pub font: Option<Arc<[u8]>>,
    pub(super) game: Box<dyn Game>,
    pub(super) now: Millis,
    pub(super) chance: Chance,
    pub(super) held: Vec<Key>,
    pub(super) pen_is_down: bool,
}

impl Session {
    pub fn start(entry: &'static Entry, launch: Launch) -> Result<Self, Refusal> {
        let mut chance = Chance::new(launch.seed);
        let now = Millis::ZERO;
        let game = (entry.start)(&launch, &mut Context { now, chance: &mut chance, tones: &mut Vec::new() })?;
        Ok(Self { entry, launch, font: None, game, now, chance, held: Vec::new(), pen_is_down: false })
    }

    /// The game on its default machine.
    #[cfg(test)]
    pub fn plain(entry: &'static Entry, seed: u64) -> Result<Self, Refusal> {
        Self::start(entry, Launch::plain(entry, seed))
    }

    /// Whether it is the same game on the same machine.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.entry.id, self.launch.model) == (other.entry.id, other.launch.model)
    }

    /// Takes over what outlives a game, such as its high scores.
    pub fn inherit(&mut self, other: &Self, occasion: Occasion) {
        self.game.inherit(other.game.save(), occasion);
    }

    /// Becomes another session, but keeps the user's font.
    pub fn take_up(&mut self, other: Self) {
        *self = Self { font: self.font.take(), ..other };
    }

    pub fn game(&self) -> &(dyn Game + 'static) {
        self.game.as_ref()
    }

    /// For loading files into the game before the play begins.
    pub fn game_mut(&mut self) -> &mut dyn Game {
        self.game.as_mut()
    }

    pub fn replace(&mut self, other: Self, watcher: &mut impl Watcher) {
        self.take_up(other);
        watcher.notice(Event::Replaced, self);
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn held(&self) -> &[Key] {
        &self.held
    }

    pub fn screen(&self) -> Screen {
        self.game.screen(self.now, self.font.as_deref())
    }

    /// When the game next needs time, if it ever does.
    pub fn wake_at(&self) -> Option<Millis> {
        self.game.wake_at(self.now).map(|moment| moment.max(self.now + Millis(1)))
    }

    /// Gives the game an input now. One that changes nothing, such as releasing a key that is up, is dropped.
    pub fn input(&mut self, input: Input, watcher: &mut impl Watcher) {
        match input {
            Input::Down(key) if !self.held.contains(&key) => self.held.push(key),
            Input::Up(key) if self.held.contains(&key) => self.held.retain(|&held| held != key),
            Input::Pen(_) => self.pen_is_down = true,
            Input::PenUp if self.pen_is_down => self.pen_is_down = false,
            _ => return,
        }
        self.drive(Event::Input(input), watcher, |game, context| game.input(input, context));
    }

    /// Releases every key. The pen slides off the screen before it comes up, so that it chooses nothing.
    pub fn let_go(&mut self, watcher: &mut impl Watcher) {
        let pen = if self.pen_is_down { vec![Input::Pen(Point::new(-1, -1)), Input::PenUp] } else { Vec::new() };
        for input in self.held.clone().into_iter().map(Input::Up).chain(pen) {
            self.input(input, watcher);
        }
    }

    /// Lets device time pass up to and including `end`.
    pub fn run_until(&mut self, end: Millis, watcher: &mut impl Watcher) {
        while self.wake_by(end, watcher) {}
        self.now = self.now.max(end);
    }

    /// Lets device time pass while the game is busy, but not beyond `end`. Says whether the game came to rest.
    pub fn settle(&mut self, end: Millis, watcher: &mut impl Watcher) -> bool {
        while self.game.busy() {
            if !self.wake_by(end, watcher) {
                self.now = self.now.max(end);
                return false;
            }
        }
        true
    }

    /// Goes to the game's next moment, if there is one by `end`.
    fn wake_by(&mut self, end: Millis, watcher: &mut impl Watcher) -> bool {
        let Some(moment) = self.wake_at().filter(|&moment| moment <= end && moment > self.now) else { return false };
        self.now = moment;
        self.drive(Event::Woke, watcher, |game, context| game.wake(context));
        true
    }

    fn drive(&mut self, event: Event, watcher: &mut impl Watcher, action: impl FnOnce(&mut dyn Game, &mut Context)) {
        let mut tones = Vec::new();
        action(self.game.as_mut(), &mut Context { now: self.now, chance: &mut self.chance, tones: &mut tones });
        watcher.notice(event, self);
        for tone in tones {
            watcher.notice(Event::Tone(tone), self);
        }
    }
}
