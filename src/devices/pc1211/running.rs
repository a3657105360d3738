//! A program running over time, a statement at each wake.
//!
//! The methods that return an [`Activity`] leave it to their caller to make that the current one.

use super::activity::{Activity, ErrorSite, Work};
use super::basic::{BasicError, Effect, LineId, Peripherals, PrintTarget, Value};
use super::beeper;
use super::editor::Editor;
use super::system::System;
use crate::common::Millis;
use crate::devices::Context;

/// How long PAUSE shows its text.
const PAUSE: Millis = Millis(850);

impl System {
    /// RUN.
    pub fn run_from(&mut self, line: LineId, context: &Context) -> Activity {
        self.debugging = false;
        self.start(line, None, context)
    }

    /// DEBUG.
    pub fn debug_from(&mut self, line: LineId, context: &Context) -> Activity {
        self.debugging = true;
        self.start(line, None, context)
    }

    /// SHFT and a reservable key in DEF mode: runs from that label, with what was on the display
    /// for AREAD.
    pub fn run_from_key(&mut self, key: char, display: Value, context: &Context) -> Activity {
        let label = Value::Text(key.to_string());
        match self.basic.program().find(&label) {
            Ok(line) => {
                self.debugging = false;
                self.start(line, Some(display), context)
            }
            Err(error) => Activity::bad_line(error, Vec::new(), 0),
        }
    }

    fn start(&mut self, line: LineId, display: Option<Value>, context: &Context) -> Activity {
        self.basic.start(line, display);
        self.awaits_answer = false;
        self.resume(context)
    }

    /// Goes on with the program, or with the question that it had asked.
    pub fn resume(&mut self, context: &Context) -> Activity {
        if self.awaits_answer {
            return Activity::Asking(Editor::default());
        }
        Activity::Working {
            work: Work::Computing,
            until: context.now + self.basic.take_time_owed(),
        }
    }

    /// Gives INPUT its answer.
    pub fn answer(&mut self, answer: &Editor, context: &mut Context) -> Activity {
        match self.basic.answer(&answer.typed()) {
            Ok(effect) => {
                self.awaits_answer = false;
                self.carry_out(effect, context)
            }
            Err(error) => Activity::failed(error, ErrorSite::Answer),
        }
    }

    /// Does the next piece of work, if its time has come.
    pub fn work(&mut self, context: &mut Context) {
        let Activity::Working { work, until } = &self.activity else {
            return;
        };
        if *until > context.now {
            return;
        }
        self.activity = match work.clone() {
            Work::Computing => return self.compute(context),
            Work::Beeping { beeps_left } => self.beep(beeps_left, context),
            Work::PrintingOnPaper { rest } if !rest.is_empty() && self.printer.is_in_use() => {
                self.print_row(&rest, context)
            }
            Work::Pausing(_) | Work::PrintingOnPaper { .. } => self.finish_statement(context),
            Work::ListingOnPaper { line, rows_done } => self.list_row(line, rows_done, context),
        };
    }

    /// Carries out the next statement.
    fn compute(&mut self, context: &mut Context) {
        let outcome = self.basic.step(self.peripherals(context));
        // Mostly the program simply goes on, and only the time of its next statement is new.
        if matches!(outcome, Ok(Effect::None))
            && !self.debugging
            && !self.awaits_answer
            && let Activity::Working { until, .. } = &mut self.activity
        {
            *until = context.now + self.basic.take_time_owed();
            return;
        }
        self.activity = match outcome {
            Ok(effect) => self.carry_out(effect, context),
            Err(error) => Activity::failed(error, ErrorSite::Program),
        };
    }

    fn peripherals(&self, context: &Context) -> Peripherals {
        let print_target = if self.printer.is_in_use() {
            PrintTarget::Paper
        } else {
            PrintTarget::Display
        };
        Peripherals {
            print_target,
            has_recorder: !context.is_old_recording,
        }
    }

    fn carry_out(&mut self, effect: Effect, context: &mut Context) -> Activity {
        match effect {
            Effect::None => self.finish_statement(context),
            Effect::Print(text) => {
                self.report_unused_printer(context);
                Activity::Printing(text)
            }
            Effect::PrintOnPaper(text) => self.print_row(&text, context),
            Effect::Pause(text) => Activity::Working {
                work: Work::Pausing(text),
                until: context.now + PAUSE,
            },
            Effect::Ask => {
                self.awaits_answer = true;
                self.resume(context)
            }
            Effect::Beep(count) => self.beep(count, context),
            Effect::Data(transfer) => match self.transfer_data(transfer) {
                Ok(()) => self.finish_statement(context),
                Err(error) => self.fail(error),
            },
            Effect::Chain { name, start } => match self.chain(&name, start.as_ref()) {
                Ok(line) => self.start(line, None, context),
                Err(error) => self.fail(error),
            },
            Effect::Stop => Activity::Break,
            Effect::End => Activity::Prompt,
        }
    }

    fn fail(&mut self, error: BasicError) -> Activity {
        self.basic.fail_in_tape_statement();
        Activity::failed(error, ErrorSite::Program)
    }

    /// Starts the first of so many beeps.
    fn beep(&mut self, count: u32, context: &mut Context) -> Activity {
        let Some(beeps_left) = count.checked_sub(1) else {
            return self.finish_statement(context);
        };
        beeper::beep(context);
        Activity::Working {
            work: Work::Beeping { beeps_left },
            until: context.now + beeper::PERIOD,
        }
    }

    fn finish_statement(&mut self, context: &Context) -> Activity {
        if self.debugging && self.basic.is_between_lines() {
            Activity::Tracing
        } else {
            self.resume(context)
        }
    }
}
