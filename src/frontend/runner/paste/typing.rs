//! Presses a paste's keys, and lets the machine's time pass between them.

use super::job::{Paste, PasteStep};
use super::report::PasteReport;
use crate::common::{Input, KeyName, Millis};
use crate::frontend::runner::pace::Pace;
use crate::frontend::runner::state::Runner;

/// A program that has worked for so long without taking a key may never end. It then gets its own
/// pace back, and the paste waits.
const LONGEST_RACE: Millis = Millis::seconds(10 * 60);
/// The last line is often RUN, so its time does not race. If the machine is still busy after this,
/// it has taken the line.
const LONGEST_WAIT_FOR_VERDICT: Millis = Millis::seconds(2);
/// A running program may look at the keys themselves, so for one they stay down a while.
const PRESS_IN_A_PROGRAM: Millis = Millis(50);

/// What is left of one tick's work, in keys and wakes. The window is served only between ticks.
pub struct PasteBudget(usize);

impl PasteBudget {
    pub const FOR_A_TICK: Self = Self(500);

    fn spend(&mut self) -> bool {
        let has_any = self.0 > 0;
        self.0 = self.0.saturating_sub(1);
        has_any
    }
}

impl Runner {
    pub fn start_paste(&mut self, text: &str) {
        self.stop_paste();
        self.stop_script();
        self.release_device_keys();
        if self.pace == Pace::Paused {
            self.set_pace(Pace::Normal);
        }
        self.paste = Some(Paste::new(text, self.session.machine(), self.session.now()));
    }

    /// Whether some of a pasted text is still to be typed.
    pub fn is_pasting(&self) -> bool {
        (self.paste.as_ref()).is_some_and(|paste| !paste.is_all_typed())
    }

    /// Whether the paste has work for the next tick, however soon that comes.
    pub(in crate::frontend::runner) fn is_paste_racing(&self) -> bool {
        let Some(paste) = &self.paste else {
            return false;
        };
        let machine = self.session.machine();
        let may_hurry = machine.busy()
            && !paste.is_all_typed()
            && self.session.now() - paste.last_key_at < LONGEST_RACE;
        matches!(self.pace, Pace::Normal | Pace::FullSpeed(_))
            && (machine.is_ready_for_key() || may_hurry)
    }

    /// For the sidebar.
    pub fn paste_progress(&self) -> Option<String> {
        let paste = self.paste.as_ref().filter(|paste| !paste.is_all_typed())?;
        let place = paste.place();
        Some(if self.is_paste_racing() || self.pace == Pace::Paused {
            format!("Pasting {place}. Esc stops it.")
        } else {
            format!("Pasted up to {place}. The rest waits for the program. Esc stops it.")
        })
    }

    /// Goes on with the paste. Returns a character if it is for a game, whose PC key the caller
    /// must then press before it calls again.
    pub fn type_on(&mut self, budget: &mut PasteBudget) -> Option<char> {
        let paste = self.paste.as_ref()?;
        let has_waited = self.session.now() - paste.last_key_at > LONGEST_WAIT_FOR_VERDICT;
        if paste.is_all_typed() && has_waited && !self.session.machine().is_ready_for_key() {
            self.stop_paste();
        }

        while self.is_paste_racing() && budget.spend() {
            self.observers.pending.changed = true;
            if !self.session.machine().is_ready_for_key() {
                let moment = self.session.wake_at()?;
                self.run_and_end_taps(moment);
                self.mute_key_clicks();
                continue;
            }
            match self.paste.as_mut()?.next_step(self.session.machine()) {
                PasteStep::Press(key) => {
                    self.before_pasted_key(false);
                    self.press_pasted_key(key);
                    if self.is_pasting() {
                        self.mute_key_clicks();
                    }
                }
                PasteStep::PressPcKey(character) => {
                    self.before_pasted_key(true);
                    return Some(character);
                }
                PasteStep::Continue => {}
                PasteStep::Finished => self.end_paste(),
            }
        }
        None
    }

    /// Reports a problem with the character that [`Self::type_on`] has returned.
    pub fn report_pasted(&mut self, problem: String) {
        if let Some(paste) = &mut self.paste {
            paste.add_problem(problem);
        }
    }

    /// Ends any paste, and says how far it has come.
    pub fn stop_paste(&mut self) {
        if let Some(paste) = self.paste.as_mut().filter(|paste| !paste.is_all_typed()) {
            let sentence = format!("Pasting stopped at {}.", paste.place());
            paste.report.end_early(sentence);
        }
        self.end_paste();
    }

    /// Returns the report of a paste that has ended since the last call.
    pub fn take_paste_report(&mut self) -> Option<PasteReport> {
        self.paste_report.take()
    }

    fn end_paste(&mut self) {
        let Some(paste) = self.paste.take() else {
            return;
        };
        if paste.has_typed {
            self.release_device_keys();
            let length = self.observers.recording_length();
            (self.observers.history).end_paste(&self.session, length, paste.report.has_played);
        }
        self.observers.pending.changed = true;
        self.paste_report = Some(paste.report);
    }

    fn before_pasted_key(&mut self, is_for_game: bool) {
        let Some(paste) = &mut self.paste else {
            return;
        };
        if !paste.has_typed {
            let length = self.observers.recording_length();
            self.observers.history.begin_paste(&self.session, length);
        }
        paste.has_typed = true;
        paste.report.has_played |= is_for_game;
        paste.last_key_at = self.session.now();
        self.mute_key_clicks();
    }

    fn press_pasted_key(&mut self, key: KeyName) {
        let is_for_program = self.session.machine().is_running();
        self.send(vec![Input::Down(key)]);
        if is_for_program {
            let end = self.session.now() + PRESS_IN_A_PROGRAM;
            self.session.run_until(end, &mut self.observers);
        }
        self.send(vec![Input::Up(key)]);
    }

    /// Thousands of key clicks at once would be a din, so only the last key is heard. The voices of
    /// a sound chip are taken up again afterwards.
    fn mute_key_clicks(&mut self) {
        let pending = &mut self.observers.pending;
        pending.has_jumped |= !pending.sounds.is_empty();
        pending.silence();
    }
}
