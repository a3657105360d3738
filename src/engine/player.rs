//! Plays a script on a session, all at once or a little at a time.

use std::collections::VecDeque;

use super::script::{Fault, Script, Step};
use super::{Session, Watcher};
use crate::parts::text::{AtLine, excerpt};
use crate::parts::{Input, Millis, Point};

/// How long a script holds a key or the pen down.
const PRESS: Millis = Millis(50);

/// What steps are made of.
enum Cue {
    Input(Input),
    Wait(Millis),
    Until(Millis),
    /// Wait for the game to come to rest.
    Settle,
    /// The same, having begun at this time.
    Settling(Millis),
    PenOn(String),
    Restore(String),
    Shot(String),
}

/// Why [`Player::play`] has stopped.
#[derive(Debug, PartialEq)]
pub enum Progress {
    /// The script asks for a screenshot in this file.
    Shot(String),
    /// There is more to play.
    Waiting,
    Finished,
}

pub struct Player {
    script: Script,
    /// The device time after which a game that is still busy is an error.
    limit: Millis,
    cues: VecDeque<Cue>,
    /// Whether the last step was `at:`, so that what follows does not wait for the game.
    on_time: bool,
}

impl Player {
    pub fn new(script: Script, limit: Millis) -> Self {
        Self { script, limit, cues: VecDeque::new(), on_time: false }
    }

    /// Plays on, but not past the device time `end`.
    pub fn play(
        &mut self,
        session: &mut Session,
        end: Millis,
        watcher: &mut impl Watcher,
    ) -> Result<Progress, AtLine<Fault>> {
        loop {
            let Some(cue) = self.cues.pop_front() else {
                if self.read_on()? {
                    continue;
                }
                return Ok(Progress::Finished);
            };
            match self.perform(cue, session, end, watcher) {
                Ok(None) => {}
                Ok(Some(progress)) => return Ok(progress),
                Err(fault) => return Err(AtLine { line: self.script.line(), fault }),
            }
        }
    }

    /// Turns the next step into cues. Says whether there is anything left to do.
    fn read_on(&mut self) -> Result<bool, AtLine<Fault>> {
        let step = self.script.next_step()?;
        let timed = matches!(step, None | Some(Step::At(_)));
        if !std::mem::replace(&mut self.on_time, timed) && !matches!(step, Some(Step::At(_))) {
            self.cues.push_back(Cue::Settle);
        }
        let tap = |down| [down, Cue::Wait(PRESS), Cue::Input(Input::PenUp)];
        match step {
            None => {}
            Some(Step::Press(keys)) => {
                for (index, key) in keys.into_iter().enumerate() {
                    self.cues.extend((index > 0).then_some(Cue::Settle));
                    self.cues.extend([Cue::Input(Input::Down(key)), Cue::Wait(PRESS), Cue::Input(Input::Up(key))]);
                }
            }
            Some(Step::Hold(key)) => self.cues.push_back(Cue::Input(Input::Down(key))),
            Some(Step::Release(key)) => self.cues.push_back(Cue::Input(Input::Up(key))),
            Some(Step::Tap(point)) => self.cues.extend(tap(Cue::Input(Input::Pen(point)))),
            Some(Step::TapNamed(name)) => self.cues.extend(tap(Cue::PenOn(name))),
            Some(Step::Pen(point)) => self.cues.push_back(Cue::Input(Input::Pen(point))),
            Some(Step::PenUp) => self.cues.push_back(Cue::Input(Input::PenUp)),
            Some(Step::Wait(time)) => self.cues.push_back(Cue::Wait(time)),
            Some(Step::At(moment)) => self.cues.push_back(Cue::Until(moment)),
            Some(Step::Restore(save)) => self.cues.push_back(Cue::Restore(save)),
            Some(Step::Shot(file)) => self.cues.push_back(Cue::Shot(file)),
        }
        Ok(!self.cues.is_empty() || !timed)
    }

    fn perform(
        &mut self,
        cue: Cue,
        session: &mut Session,
        end: Millis,
        watcher: &mut impl Watcher,
    ) -> Result<Option<Progress>, Fault> {
        match cue {
            Cue::Input(input) => session.input(input, watcher),
            Cue::PenOn(name) => session.input(Input::Pen(landmark(session, &name)?), watcher),
            Cue::Restore(save) => {
                let saved = Session::from_snapshot(&save)?;
                if !saved.is_like(session) {
                    return Err(Fault::OtherGame);
                }
                session.replace(saved, watcher);
                // The clock has jumped, so the time that was allowed means nothing now.
                return Ok(Some(Progress::Waiting));
            }
            Cue::Shot(file) => return Ok(Some(Progress::Shot(file))),
            Cue::Wait(time) => self.cues.push_front(Cue::Until(session.now() + time)),
            Cue::Settle => self.cues.push_front(Cue::Settling(session.now())),
            Cue::Until(moment) => {
                session.run_until(moment.min(end), watcher);
                return Ok((session.now() < moment).then(|| self.postpone(cue)));
            }
            Cue::Settling(since) if !session.settle(end.min(since + self.limit), watcher) => {
                let overdue = session.now() >= since + self.limit;
                return if overdue { Err(Fault::NeverRests(self.limit)) } else { Ok(Some(self.postpone(cue))) };
            }
            Cue::Settling(_) => {}
        }
        Ok(None)
    }

    fn postpone(&mut self, cue: Cue) -> Progress {
        self.cues.push_front(cue);
        Progress::Waiting
    }
}

fn landmark(session: &Session, name: &str) -> Result<Point, Fault> {
    let landmarks = session.game().landmarks();
    match landmarks.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some(&(_, centre)) => Ok(centre),
        None => Err(Fault::NoSuchLandmark {
            name: excerpt(name),
            known: landmarks.into_iter().map(|(known, _)| known).collect(),
        }),
    }
}
