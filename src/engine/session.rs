//! A game in play, with its clock and its RNG.

use std::sync::Arc;

use super::error::GameError;
use super::game::{Game, ReplaceReason};
use super::game_info::{GameInfo, Launch};
use super::printout::Printout;
use crate::common::sound::Sound;
use crate::common::{Input, KeyName, Millis, Point, Rng, Screen, TimeOfDay};
use crate::devices::{Context, Machine, ScreenProgramError, StepOutput};

const OFF_SCREEN: Point = Point::new(-1, -1);

/// Something that a host may want to show, play or write down.
#[derive(Clone, Copy, Debug)]
pub enum SessionEvent {
    /// The machine has taken this input.
    Input(Input),
    /// The machine's clock has been set to this time.
    ClockSet(TimeOfDay),
    /// The machine has done something by itself.
    Woke,
    Sound(Sound),
    /// The whole session, and its clock, has been replaced by another.
    Replaced,
}

/// Is told of each event, with the session as it is just after it.
pub trait Observer {
    fn on_event(&mut self, event: SessionEvent, session: &Session);

    /// The machine has met something that it does not model. A window needs no telling, because the
    /// game's panel says so.
    fn on_note(&mut self, _note: String) {}

    /// Whether it must see every change of the picture. If not, an idle machine's time passes in
    /// one step.
    fn watches_picture(&self) -> bool {
        true
    }
}

/// The observer for when nobody is watching.
impl Observer for () {
    fn on_event(&mut self, _event: SessionEvent, _session: &Session) {}

    fn watches_picture(&self) -> bool {
        false
    }
}

impl<F: FnMut(SessionEvent, &Session)> Observer for F {
    fn on_event(&mut self, event: SessionEvent, session: &Session) {
        self(event, session);
    }
}

/// The same launch and the same inputs at the same device times always give the same session.
#[derive(Clone)]
pub struct Session {
    pub info: &'static GameInfo,
    pub launch: Launch,
    /// The user's own character set. It is no part of a save.
    pub font: Option<Arc<[u8]>>,
    /// What has been printed, if the user has asked for it. It is no part of a save.
    pub(super) printout: Option<Printout>,
    pub(super) game: Box<dyn Game>,
    pub(super) now: Millis,
    pub(super) rng: Rng,
    pub(super) held: Vec<KeyName>,
    pub(super) pen_is_down: bool,
    /// Set only while a script that is a recording of version 1 has its turn.
    pub(super) plays_old_recording: bool,
}

impl Session {
    pub fn start(info: &'static GameInfo, launch: Launch) -> Result<Self, GameError> {
        let mut rng = Rng::new(launch.seed);
        let game = (info.start)(&launch, &mut Context::new(Millis::ZERO, &mut rng))?;
        Ok(Self {
            info,
            launch,
            font: None,
            printout: None,
            game,
            now: Millis::ZERO,
            rng,
            held: Vec::new(),
            pen_is_down: false,
            plays_old_recording: false,
        })
    }

    pub fn game(&self) -> &dyn Game {
        self.game.as_ref()
    }

    /// For loading files into the game before the play begins.
    pub fn game_mut(&mut self) -> &mut dyn Game {
        self.game.as_mut()
    }

    /// Runs the file that has just been loaded, before the play begins. Returns the machine's notes.
    pub fn start_loaded(&mut self) -> Vec<String> {
        let mut context = Context::new(self.now, &mut self.rng);
        if let Some(media) = self.game.media_mut() {
            media.start(&mut context);
        }
        context.into_output().notes
    }

    /// Attaches the machine's printer, and keeps all that it prints. Returns false if it has none.
    pub fn attach_printer(&mut self) -> bool {
        self.continue_printout(Printout::default());
        self.printout.is_some()
    }

    fn continue_printout(&mut self, mut printout: Printout) {
        if let Some(printer) = self.game.printer_mut() {
            printout.move_to(printer);
            self.printout = Some(printout);
        }
    }

    /// All that has been printed, if [`Self::attach_printer`] was called.
    pub fn printed_text(&self) -> Option<String> {
        self.printout.as_ref().map(Printout::text)
    }

    pub fn machine(&self) -> &dyn Machine {
        self.game.machine()
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    /// The keys that are down.
    pub fn held(&self) -> &[KeyName] {
        &self.held
    }

    pub fn screen(&self) -> Screen {
        self.machine().screen(self.now, self.font.as_deref())
    }

    /// A program that shows the screen on the real machine.
    pub fn screen_program(&self) -> Result<Vec<u8>, ScreenProgramError> {
        self.machine()
            .screen_program(self.now, self.font.as_deref())
    }

    /// The sounds that start the machine's present voices on a silent loudspeaker.
    pub fn ongoing_sounds(&self) -> Vec<Sound> {
        self.machine().ongoing_sounds(self.now)
    }

    /// When the machine next needs time, if it ever does. That is always later than now.
    #[inline]
    pub fn wake_at(&self) -> Option<Millis> {
        let moment = self.machine().wake_at(self.now)?;
        Some(moment.max(self.now + Millis(1)))
    }

    /// Whether it is the same game on the same machine.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.info.id == other.info.id && self.launch.device == other.launch.device
    }

    /// Takes over what outlives a game, such as its high scores. Returns false only if that has
    /// changed nothing.
    pub fn carry_over(&mut self, previous: &Self, reason: ReplaceReason) -> bool {
        self.game.carry_over(previous.game(), reason)
    }

    /// Becomes another session, but keeps the user's font and printout.
    pub fn replace(&mut self, other: Self, observer: &mut dyn Observer) {
        let font = self.font.take();
        let printout = self.printout.take();
        *self = Self {
            font,
            plays_old_recording: self.plays_old_recording,
            ..other
        };
        if let Some(printout) = printout {
            self.continue_printout(printout);
        }
        observer.on_event(SessionEvent::Replaced, self);
    }

    /// Gives the machine an input now. One that changes nothing, such as releasing a key that is
    /// up, is dropped.
    pub fn input(&mut self, input: Input, observer: &mut dyn Observer) {
        match input {
            Input::Down(key) if !self.held.contains(&key) => self.held.push(key),
            Input::Up(key) if self.held.contains(&key) => self.held.retain(|&held| held != key),
            Input::Pen(_) => self.pen_is_down = true,
            Input::PenUp if self.pen_is_down => self.pen_is_down = false,
            _ => return,
        }
        let mut context = Context::new(self.now, &mut self.rng);
        context.is_old_recording = self.plays_old_recording;
        self.game.machine_mut().input(input, &mut context);
        let output = context.into_output();
        self.finish_step(SessionEvent::Input(input), output, observer);
    }

    pub fn set_clock(&mut self, time: TimeOfDay, observer: &mut dyn Observer) {
        self.game.machine_mut().set_time_of_day(time, self.now);
        observer.on_event(SessionEvent::ClockSet(time), self);
    }

    /// Releases every key. The pen slides off the screen before it comes up, so that it chooses
    /// nothing.
    pub fn release_all(&mut self, observer: &mut dyn Observer) {
        for key in self.held.clone() {
            self.input(Input::Up(key), observer);
        }
        if self.pen_is_down {
            self.input(Input::Pen(OFF_SCREEN), observer);
            self.input(Input::PenUp, observer);
        }
    }

    /// Lets device time pass up to and including `end`.
    pub fn run_until(&mut self, end: Millis, observer: &mut dyn Observer) {
        while self.wake_by(end, observer) {}
        self.now = self.now.max(end);
    }

    /// Lets device time pass while the machine is busy, but not beyond `end`. Returns whether it
    /// came to rest.
    pub fn settle(&mut self, end: Millis, observer: &mut dyn Observer) -> bool {
        while self.machine().busy() {
            if !self.wake_by(end, observer) {
                self.now = self.now.max(end);
                return false;
            }
        }
        true
    }

    /// Goes to the next moment at which the machine needs time, or to `end` if the wakes on the way
    /// make no difference. Returns false if there is no such moment by `end`.
    fn wake_by(&mut self, end: Millis, observer: &mut dyn Observer) -> bool {
        // The moment equals `now` only if the clock has reached its largest value.
        let due = self
            .wake_at()
            .filter(|&moment| moment > self.now && moment <= end);
        let Some(moment) = due else {
            return false;
        };
        let can_skip = self.machine().is_idle() && !observer.watches_picture();
        self.now = if can_skip { end } else { moment };
        let mut context = Context::new(self.now, &mut self.rng);
        context.is_old_recording = self.plays_old_recording;
        self.game.machine_mut().wake(&mut context);
        let output = context.into_output();
        self.finish_step(SessionEvent::Woke, output, observer);
        true
    }

    #[inline]
    fn finish_step(
        &mut self,
        event: SessionEvent,
        output: StepOutput,
        observer: &mut dyn Observer,
    ) {
        self.game.follow_machine();
        if let (Some(printout), Some(printer)) = (&mut self.printout, self.game.printer()) {
            printout.catch_up(printer);
        }
        observer.on_event(event, self);
        // Most steps send out nothing, and a running program makes millions of them.
        if !output.sounds.is_empty() || !output.notes.is_empty() {
            self.pass_on(output, observer);
        }
    }

    fn pass_on(&self, output: StepOutput, observer: &mut dyn Observer) {
        for sound in output.sounds {
            observer.on_event(SessionEvent::Sound(sound), self);
        }
        for note in output.notes {
            observer.on_note(note);
        }
    }
}
