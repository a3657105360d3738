//! The ways in which a program stops, and CONT.
//!
//! Machine code and most of BASIC 7.0 are gaps in the model. A program stops there as it does at
//! STOP, and a note beside the screen says why.

use super::context::Interpreter;
use super::error::{BasicError, Halt, Outcome, require};
use super::state::{Continuation, Step, Task};
use super::token;
use crate::devices::commodore::kernal::{self, channels};

impl Interpreter<'_> {
    /// END, or the end of the program or of a typed command.
    pub fn end(&mut self) {
        self.keep_place(Continuation::Plain);
        self.ready();
    }

    /// STOP, or anything else that prints BREAK.
    pub fn stop(&mut self, continuation: Continuation) {
        self.keep_place(continuation);
        self.print_text("\rBREAK");
        self.print_line_and_ready();
    }

    /// Stops, and returns true, if RUN/STOP has been pressed.
    #[inline]
    pub fn obey_stop_key(&mut self) -> bool {
        let is_pressed = kernal::take_stop(self.board);
        if is_pressed {
            self.break_in();
        }
        is_pressed
    }

    fn break_in(&mut self) {
        channels::select_console(self.board);
        if !self.trap_stop_key() {
            self.stop(Continuation::Plain);
        }
    }

    /// Records where CONT goes on. A typed command does not change that.
    fn keep_place(&mut self, continuation: Continuation) {
        if let Some(line) = self.line() {
            self.set_word(self.at.line_for_cont, line);
            self.set_word(self.at.text_for_cont, self.text);
            self.basic.continuation = continuation;
        }
    }

    pub fn stop_resident_program(&mut self) {
        let was_typed = self.line().is_none();
        self.basic.continuation = Continuation::Resident { was_typed };
        self.stop(self.basic.continuation);
    }

    /// CONT.
    pub fn continue_program(&mut self) -> Outcome {
        self.expect_end()?;
        let continuation = self.basic.continuation;
        if continuation != (Continuation::Resident { was_typed: true }) {
            let text = self.word(self.at.text_for_cont);
            require(text >> 8 != 0, BasicError::CannotContinue)?;
            self.text = text;
            self.set_word(self.at.line, self.word(self.at.line_for_cont));
        }
        self.basic.continuation = Continuation::Plain;
        match continuation {
            Continuation::Resident { .. } => self.enter_resident_program(true),
            Continuation::PastMachineCode { address } | Continuation::PastStatement { address } => {
                self.basic.passed_over.insert(address);
            }
            Continuation::Plain => {}
        }
        Ok(())
    }

    pub fn enter_resident_program(&mut self, is_continued: bool) {
        self.basic.task = Task::Resident;
        self.step = Step::EnterResidentProgram { is_continued };
    }

    pub fn halt(&mut self, halt: Halt) {
        match halt {
            Halt::Error(error) => self.fail(error),
            Halt::Tape => self.basic.task = Task::Tape,
            Halt::Sys(address) => {
                self.skip_statement();
                self.stop_at_machine_code("SYS", address);
            }
            Halt::Usr(address) => {
                // There is no way into the middle of an expression, so CONT starts its statement
                // again.
                self.text = self.word(self.at.text_for_cont);
                self.stop_at_machine_code("USR", address);
            }
            Halt::NotModelled(what) => self.stop_at_word(what.name()),
        }
    }

    /// BREAK names the statement's own line, though CONT may go on from a later one.
    fn stop_at_word(&mut self, word: &str) {
        let line = self.word(self.at.line);
        if let Err(halt) = self.skip_failed_statement() {
            return self.halt(halt);
        }
        let address = self.statement;
        if self.basic.passed_over.contains(&address) {
            return;
        }
        let line_for_cont = self.line();
        self.set_word(self.at.line, line);
        let what = format!("uses {word}, a part of BASIC 7.0 that is not modelled");
        self.stop_at_gap(&what, Continuation::PastStatement { address });
        if let Some(line_for_cont) = line_for_cont {
            self.set_word(self.at.line_for_cont, line_for_cont);
        }
    }

    /// Moves past the statement that was running. If it is an IF, both its branches are skipped.
    fn skip_failed_statement(&mut self) -> Outcome {
        self.text = self.statement;
        if self.current() == token::IF {
            return self.skip_branches();
        }
        self.skip_statement();
        Ok(())
    }

    fn stop_at_machine_code(&mut self, word: &str, address: u16) {
        let what = format!("calls machine code at {address} with {word}, which is not modelled");
        self.stop_at_gap(&what, Continuation::PastMachineCode { address });
    }

    fn stop_at_gap(&mut self, what: &str, continuation: Continuation) {
        let note = match self.line() {
            Some(line) => format!("Line {line} {what}. Type CONT to go on past it."),
            None => format!("That command {what}."),
        };
        self.board.notes.add(note);
        self.release_channel();
        self.stop(continuation);
    }

    fn fail(&mut self, error: BasicError) {
        self.release_channel();
        if self.trap(error) {
            return;
        }
        // V2's BREAK is the text that STOP prints, and comes with a space of its own.
        let gap = match error {
            _ if self.is_v7() => " ",
            BasicError::Break => "   ",
            _ => "  ",
        };
        self.print_text(&format!("\r?{}{gap}ERROR", error.text()));
        self.reset_stack();
        self.print_line_and_ready();
    }

    fn print_line_and_ready(&mut self) {
        if let Some(line) = self.line() {
            self.print_text(&format!(" IN {line}"));
        }
        self.ready();
    }

    /// What BASIC does after RUN/STOP with RESTORE.
    pub fn restart(&mut self) {
        self.release_channel();
        self.reset_stack();
        self.ready();
    }

    /// For the statements that cannot be typed as commands.
    pub fn require_program(&self) -> Outcome {
        require(self.line().is_some(), BasicError::IllegalDirect)
    }
}
