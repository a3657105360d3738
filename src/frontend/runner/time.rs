//! Lets device time pass at the pace that the player has chosen.

use std::path::Path;
use std::time::Duration;

use anyhow::anyhow;

use super::observers::PendingOutput;
use super::pace::{Pace, Stopwatch};
use super::state::Runner;
use crate::common::Millis;
use crate::engine::Progress;
use crate::frontend::host::HostTime;
use crate::frontend::storage::Storage;

/// Rewinding goes back one moment this often.
const REWIND_PERIOD: Duration = Duration::from_millis(110);
/// A script that is being shown is played on this often.
const SCRIPT_PERIOD: Duration = Duration::from_millis(16);

/// A replay shows this much of each of the player's pauses, and then hurries through the rest.
const PAUSE_SHOWN: Millis = Millis(1000);
const PAUSE_FACTOR: u64 = 30;

/// At full speed, the picture is brought up to date this often.
const FULL_SPEED_PERIOD: Duration = Duration::from_millis(10);
/// An idle machine's time then passes this many times as fast.
const FULL_SPEED_FACTOR: u64 = 8;
/// A busy machine gets these slices of time in each tick, and asks for the next tick at once. They
/// are few, because keys are read only between ticks.
const FULL_SPEED_SLICES: u32 = 16;
const FULL_SPEED_SLICE: Millis = Millis(250);

impl Runner {
    pub fn next_deadline(&self) -> Option<HostTime> {
        match self.pace {
            Pace::Paused => None,
            Pace::Rewinding(_) => Some(self.rewound_at + REWIND_PERIOD),
            _ if self.is_paste_racing() => Some(self.now),
            Pace::FullSpeed(_) if self.session.machine().busy() => Some(self.now),
            Pace::FullSpeed(_) => Some(self.now + FULL_SPEED_PERIOD),
            Pace::Normal if self.script.is_some() => Some(self.now + SCRIPT_PERIOD),
            Pace::Normal => {
                let moments = [self.session.wake_at(), self.held_keys.next_release()];
                let first = moments.into_iter().flatten().min()?;
                Some(self.stopwatch.deadline_in(first - self.session.now()))
            }
        }
    }

    /// Lets the host's time pass, and the device's with it.
    pub fn tick(&mut self, now: HostTime, storage: &dyn Storage) {
        let deadline = self.next_deadline();
        self.now = now;
        let time = self.stopwatch.lap(now, deadline);
        match self.pace {
            Pace::Normal if self.is_in_pause_of_replay() => {
                self.run_for(time * PAUSE_FACTOR, storage)
            }
            Pace::Normal => self.run_for(time, storage),
            Pace::FullSpeed(_) => self.run_at_full_speed(time, storage),
            Pace::Rewinding(_) if now >= self.rewound_at + REWIND_PERIOD => self.rewind(),
            Pace::Rewinding(_) | Pace::Paused => {}
        }
        self.keep_clock_right();
    }

    /// Lets the host's time pass without the device's.
    pub fn stand_still(&mut self, now: HostTime) {
        self.now = now;
        self.stopwatch = Stopwatch::starting_at(now);
        self.keep_clock_right();
    }

    pub fn toggle_pause(&mut self) {
        let pace = if self.pace == Pace::Paused {
            Pace::Normal
        } else {
            Pace::Paused
        };
        self.set_pace(pace);
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
        self.stopwatch = Stopwatch::starting_at(self.now);
        self.observers.pending.changed = true;
        if let Pace::Rewinding(_) = pace {
            self.rewind();
        }
    }

    fn run_for(&mut self, time: Millis, storage: &dyn Storage) {
        let end = self.session.now() + time;
        self.end_taps_by(end);
        match &mut self.script {
            None => self.session.run_until(end, &mut self.observers),
            Some(script) => match script.play(&mut self.session, end, &mut self.observers) {
                Ok(Progress::Waiting) => {}
                Ok(Progress::Shot(name)) => {
                    let outcome = self.take_screenshot(self.shot_style, Path::new(&name), storage);
                    self.observers.report_file(outcome);
                }
                Ok(Progress::Finished) => self.end_script(),
                Err(error) => {
                    self.observers
                        .report(Err(anyhow!("the script has stopped at line {error}")));
                    self.stop_script();
                }
            },
        }
    }

    /// A tick can come late on a slow phone. A tapped key must not stay down meanwhile, and repeat.
    /// No key of the player's is down while a script plays.
    fn end_taps_by(&mut self, end: Millis) {
        while let Some(due) = self.held_keys.next_release()
            && due <= end
        {
            self.run_and_end_taps(due);
        }
    }

    /// Lets device time pass, and then releases the taps whose time is up.
    pub(super) fn run_and_end_taps(&mut self, moment: Millis) {
        self.session.run_until(moment, &mut self.observers);
        let inputs = self.held_keys.release_due(self.session.now());
        self.send(inputs);
    }

    fn is_in_pause_of_replay(&self) -> bool {
        self.script.is_some()
            && self.script_is_replay
            && self.session.machine().is_idle()
            && self.session.now() > self.observers.last_input_at + PAUSE_SHOWN
    }

    /// A replay waits where it ends, so that the watcher can take the game up just as it was left.
    fn end_script(&mut self) {
        self.stop_script();
        if self.script_is_replay {
            self.set_pace(Pace::Paused);
            let message = "The replay has ended. You can carry on from here.";
            self.observers.pending.message = Some(message.to_owned());
        }
    }

    fn run_at_full_speed(&mut self, time: Millis, storage: &dyn Storage) {
        self.run_for(time * FULL_SPEED_FACTOR, storage);
        for _ in 0..FULL_SPEED_SLICES {
            if !self.session.machine().busy() || self.pace == Pace::Paused {
                break;
            }
            self.run_for(FULL_SPEED_SLICE, storage);
        }

        // All the tones at once would be a din, so only the last is kept.
        let pending = &mut self.observers.pending;
        if let Some(last) = pending.sounds.pop() {
            pending.silence();
            pending.sounds.push(last);
        }
    }

    /// Returns what has happened since the last call.
    ///
    /// A busy machine at full speed or in a paste is silent, and is shown only once in a period:
    /// painting after each tick would take most of the time.
    pub fn take_output(&mut self) -> PendingOutput {
        let is_racing = matches!(self.pace, Pace::FullSpeed(_)) && self.session.machine().busy();
        if is_racing || (self.is_pasting() && self.is_paste_racing()) {
            if self.now < self.shown_at + FULL_SPEED_PERIOD {
                return PendingOutput::default();
            }
            self.shown_at = self.now;
            self.observers.pending.silence();
        }
        std::mem::take(&mut self.observers.pending)
    }
}
