//! USR, the interrupt vectors and the resident program.
//!
//! Machine code is a gap in the model. A program stops there as it does at STOP, and a note beside
//! the screen says why.

use std::ops::{Range, RangeInclusive};

use super::addresses::NXTSTD;
use super::context::Interpreter;
use super::error::{Halt, Outcome};
use super::state::{Continuation, Step, Task};
use crate::devices::atari::language::line::FIRST_STATEMENT;
use crate::devices::atari::language::number::Number;
use crate::devices::atari::language::token::Operator;
use crate::devices::atari::memory_map::RAM_END;

/// The OS's entries that programs call with USR.
const MEMO_PAD: u16 = 58481;
const WARM_START: u16 = 58484;
const COLD_START: u16 = 58487;

/// The OS jumps through these words on interrupts, in vertical blanks and when its timers run out.
const VECTORS: [RangeInclusive<u16>; 2] = [512..=535, 546..=553];
/// Where a program's own machine code can be. A vector that is 0 is not in use.
const OWN_CODE: Range<u16> = 1..RAM_END;

impl Interpreter<'_> {
    /// Reads USR's arguments. Code that the user has chosen to go on past gives 0.
    pub fn usr(&mut self) -> Outcome<Number> {
        let address = self.whole_number()?;
        while self.accept(Operator::InnerComma) {
            self.whole_number()?;
        }
        self.expect(Operator::CloseBracket)?;
        if self.basic.passed_over.contains(&address) {
            Ok(Number::ZERO)
        } else {
            Err(Halt::Call(address))
        }
    }

    /// Halts if the byte that POKE has changed is half of a vector that now leads into RAM.
    pub fn check_for_vector(&self, address: u16) -> Outcome {
        if !VECTORS.iter().any(|range| range.contains(&address)) {
            return Ok(());
        }
        // Every vector starts at an even address.
        let vector = address - address % 2;
        let leads_to_own_code = OWN_CODE.contains(&self.word(vector));
        if leads_to_own_code && !self.basic.passed_over.contains(&vector) {
            return Err(Halt::Vector(vector));
        }
        Ok(())
    }

    pub fn call_routine(&mut self, address: u16) -> Outcome {
        match address {
            _ if self.basic.resident_entry == Some(address) => self.enter_resident_program(false),
            MEMO_PAD => self.start_memo_pad(),
            WARM_START => self.step = Step::WarmStart,
            COLD_START => self.step = Step::ColdStart,
            _ => return self.stop_at_usr(address),
        }
        Ok(())
    }

    /// There is no way into the middle of an expression, so CONT starts its statement again.
    fn stop_at_usr(&mut self, address: u16) -> Outcome {
        let statements = self.current_line().statements(&self.board.ram);
        let begun = statements.take_while(|&start| start < self.offset);
        let start = begun.last().unwrap_or(FIRST_STATEMENT);
        let what = format!("calls machine code at {address} with USR, which is not modelled");
        self.stop_at_machine_code(&what, address, start)
    }

    pub fn stop_at_vector(&mut self, vector: u16) -> Outcome {
        let what = format!(
            "points the interrupt vector at {vector} to machine code, which is not modelled"
        );
        self.stop_at_machine_code(&what, vector, self.byte(NXTSTD))
    }

    fn stop_at_machine_code(&mut self, what: &str, address: u16, offset: u8) -> Outcome {
        let line = self.current_line();
        self.board.notes.add(if line.is_command() {
            format!("That command {what}.")
        } else {
            format!("Line {} {what}. Type CONT to go on past it.", line.number)
        });
        self.stop(Continuation::PastMachineCode {
            line: line.number,
            offset,
            address,
        })
    }

    pub fn enter_resident_program(&mut self, is_continued: bool) {
        self.basic.task = Task::Resident;
        self.step = Step::EnterResidentProgram { is_continued };
    }

    /// Makes CONT go back into the resident program, even if a typed command called it.
    pub fn keep_resident_program(&mut self) {
        let line = self.current_line().number;
        self.basic.continuation = Continuation::Resident { line };
    }

    pub fn stop_resident_program(&mut self) -> Outcome {
        self.keep_resident_program();
        self.stop(self.basic.continuation)?;
        self.ready()
    }
}
