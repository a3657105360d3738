//! Plays a script on a session, all at once or a little at a time.
//!
//! Each step is broken into [`Op`]s, and the runner can stop between any two or in the middle of a
//! wait. That is how the window shows a script at the real pace.

use std::collections::VecDeque;

use super::catalogue::Catalogue;
use super::long_waits;
use super::save::{self, SaveError};
use super::script::{Script, ScriptError, Step};
use super::session::{Observer, Session};
use crate::common::text::{AtLine, excerpt, listed};
use crate::common::{Input, KeyName, Millis, Point, TimeOfDay};

/// How long a script holds a key or the pen down.
const PRESS: Millis = Millis(50);

/// What steps are made of.
enum Op {
    Input(Input),
    /// Becomes `WaitUntil` when its turn comes, and so does `At`.
    Wait(Millis),
    At(Millis),
    WaitUntil(Millis),
    /// Wait until the machine is not busy. Becomes `SettleBy` when its turn comes.
    Settle,
    /// The same, and fail if it is still busy at this time.
    SettleBy(Millis),
    /// Put the pen on the tap target of this name.
    PenOn(String),
    /// Press the shift for a capital letter, if the machine needs one now.
    Shift,
    Clock(TimeOfDay),
    Restore(String),
    Shot(String),
}

/// Why [`ScriptRunner::play`] has returned.
#[derive(Debug, PartialEq)]
pub enum Progress {
    /// The script asks for a screenshot in this file.
    Shot(String),
    /// There is more to play.
    Waiting,
    Finished,
}

pub struct ScriptRunner {
    script: Script,
    /// How long the machine may stay busy after one step.
    limit: Millis,
    /// How many steps one call of [`Self::play`] may begin.
    steps_at_once: usize,
    ops: VecDeque<Op>,
    /// Whether the last step was `at:`, so that the next one does not wait for the machine.
    is_timed: bool,
    is_at_end: bool,
    is_old_recording: bool,
}

impl ScriptRunner {
    pub fn new(script: Script, limit: Millis) -> Self {
        Self {
            is_old_recording: script.is_first_version_recording(),
            script,
            limit,
            steps_at_once: usize::MAX,
            ops: VecDeque::new(),
            is_timed: false,
            is_at_end: false,
        }
    }

    /// Steps need not take any device time, so `end` alone does not bound the work of one call.
    pub fn limit_steps_at_once(&mut self, steps: usize) {
        self.steps_at_once = steps;
    }

    /// Plays on, but not past the device time `end`.
    pub fn play(
        &mut self,
        session: &mut Session,
        end: Millis,
        observer: &mut dyn Observer,
    ) -> Result<Progress, AtLine<ScriptError>> {
        session.plays_old_recording =
            self.is_old_recording && session.game().old_recordings().is_some();
        let progress = self.play_steps(session, end, observer);
        session.plays_old_recording = false;
        progress
    }

    fn play_steps(
        &mut self,
        session: &mut Session,
        end: Millis,
        observer: &mut dyn Observer,
    ) -> Result<Progress, AtLine<ScriptError>> {
        let mut steps_left = self.steps_at_once;
        loop {
            if let Some(op) = self.ops.pop_front() {
                let outcome = self.perform(op, session, end, observer);
                let line = self.script.line();
                if let Some(progress) = outcome.map_err(|error| AtLine { line, error })? {
                    return Ok(progress);
                }
            } else if self.is_at_end {
                return Ok(Progress::Finished);
            } else if steps_left == 0 {
                return Ok(Progress::Waiting);
            } else {
                steps_left -= 1;
                self.queue_next_step()?;
            }
        }
    }

    /// Every step waits for the machine first, and so does the end of the script, unless `at:` has
    /// set the time.
    fn queue_next_step(&mut self) -> Result<(), AtLine<ScriptError>> {
        let step = self.script.next_step()?;
        let sets_the_time = matches!(step, Some(Step::At(_)));
        if !self.is_timed && !sets_the_time {
            self.ops.push_back(Op::Settle);
        }
        self.is_timed = sets_the_time;
        match step {
            Some(step) => self.queue(step),
            None => self.is_at_end = true,
        }
        Ok(())
    }

    fn queue(&mut self, step: Step) {
        match step {
            Step::Press(keys) => self.queue_presses(&keys),
            Step::Capital(keys) => {
                self.ops.push_back(Op::Shift);
                self.queue_presses(&keys);
            }
            Step::Clock(time) => self.ops.push_back(Op::Clock(time)),
            Step::Hold(key) => self.ops.push_back(Op::Input(Input::Down(key))),
            Step::Release(key) => self.ops.push_back(Op::Input(Input::Up(key))),
            Step::Tap(point) => {
                self.queue_press_and_release(Op::Input(Input::Pen(point)), Input::PenUp)
            }
            Step::TapNamed(name) => self.queue_press_and_release(Op::PenOn(name), Input::PenUp),
            Step::Pen(point) => self.ops.push_back(Op::Input(Input::Pen(point))),
            Step::PenUp => self.ops.push_back(Op::Input(Input::PenUp)),
            Step::Wait(time) => self.ops.push_back(Op::Wait(time)),
            Step::At(moment) => self.ops.push_back(Op::At(moment)),
            Step::Restore(save) => self.ops.push_back(Op::Restore(save)),
            Step::Shot(file) => self.ops.push_back(Op::Shot(file)),
        }
    }

    fn queue_presses(&mut self, keys: &[KeyName]) {
        for (index, &key) in keys.iter().enumerate() {
            if index > 0 {
                self.ops.push_back(Op::Settle);
            }
            self.queue_press_and_release(Op::Input(Input::Down(key)), Input::Up(key));
        }
    }

    fn queue_press_and_release(&mut self, down: Op, up: Input) {
        self.ops.extend([down, Op::Wait(PRESS), Op::Input(up)]);
    }

    /// Carries out one op. Returns the progress if the caller must hear of it before the next.
    fn perform(
        &mut self,
        op: Op,
        session: &mut Session,
        end: Millis,
        observer: &mut dyn Observer,
    ) -> Result<Option<Progress>, ScriptError> {
        match op {
            Op::Input(input) => self.give(input, session, observer),
            Op::PenOn(name) => session.input(Input::Pen(tap_target(session, &name)?), observer),
            Op::Shift => {
                if let Some(shift) = session.machine().shift_for_capitals() {
                    session.input(Input::Down(shift), observer);
                    session.input(Input::Up(shift), observer);
                }
            }
            Op::Clock(_) if session.machine().time_of_day(session.now()).is_none() => {
                let device = session.launch.device.name;
                return Err(ScriptError::NoClock { device });
            }
            Op::Clock(time) => session.set_clock(time, observer),
            Op::Shot(file) => return Ok(Some(Progress::Shot(file))),
            Op::Restore(text) => {
                session.replace(save_of_same_game(session, &text)?, observer);
                // The clock has jumped, so `end` means nothing now.
                return Ok(Some(Progress::Waiting));
            }
            Op::Wait(time) => self.start_waiting(time, session, observer)?,
            Op::At(moment) => self.start_waiting(moment - session.now(), session, observer)?,
            Op::WaitUntil(moment) => {
                session.run_until(moment.min(end), observer);
                if session.now() < moment {
                    return Ok(Some(self.postpone(op)));
                }
            }
            Op::Settle => self
                .ops
                .push_front(Op::SettleBy(session.now() + self.limit)),
            Op::SettleBy(deadline) => {
                if session.settle(deadline.min(end), observer) {
                    return Ok(None);
                }
                if session.now() >= deadline {
                    return Err(ScriptError::NeverRests(self.limit));
                }
                return Ok(Some(self.postpone(op)));
            }
        }
        Ok(None)
    }

    fn give(&self, input: Input, session: &mut Session, observer: &mut dyn Observer) {
        match session.game().old_recordings() {
            Some(old) if self.is_old_recording => {
                for input in old.translate(input) {
                    session.input(input, observer);
                }
            }
            _ => session.input(input, observer),
        }
    }

    fn start_waiting(
        &mut self,
        length: Millis,
        session: &Session,
        observer: &dyn Observer,
    ) -> Result<(), ScriptError> {
        long_waits::check(length, self.limit, session, observer.watches_picture())?;
        self.ops.push_front(Op::WaitUntil(session.now() + length));
        Ok(())
    }

    fn postpone(&mut self, op: Op) -> Progress {
        self.ops.push_front(op);
        Progress::Waiting
    }
}

fn tap_target(session: &Session, name: &str) -> Result<Point, ScriptError> {
    let targets = session.machine().tap_targets();
    match targets
        .iter()
        .find(|target| target.name.eq_ignore_ascii_case(name))
    {
        Some(target) => Ok(target.centre),
        None => Err(ScriptError::NoSuchTapTarget {
            name: excerpt(name),
            known: listed(targets.iter().map(|target| &target.name)),
        }),
    }
}

fn save_of_same_game(session: &Session, text: &str) -> Result<Session, ScriptError> {
    match save::read(text, Catalogue(&[session.info])) {
        Ok(saved) if saved.is_same_game(session) => Ok(saved),
        Ok(_) | Err(SaveError::UnknownGame(_)) => Err(ScriptError::OtherGame),
        Err(error) => Err(error.into()),
    }
}
