//! The memory of the machine, and the stepping of its program.

use super::effect::{DataTransfer, Effect, Question};
use super::error::{BasicError, Result};
use super::expression::Evaluator;
use super::flow::Flow;
use super::number::AngleUnit;
use super::position::{LineId, Position};
use super::program::{Program, StoreError};
use super::reader::Reader;
use super::statement::{Peripherals, Statement};
use super::tape_statements::read_data_transfer;
use super::token::{Keyword, Token};
use super::value::Value;
use super::variables::Variables;
use crate::common::Millis;

// Fitted to what is known: an empty loop makes about four passes a second; a sum, a PAUSE of a
// quotient and a GOTO take 1.55 s; SIN or ^ takes most of a second.
const STATEMENT_TIME: Millis = Millis(212);
const TOKEN_TIME: Millis = Millis(4);
const SLOW_OPERATION_TIME: Millis = Millis(600);

/// An error in a line that was typed at the prompt.
pub struct CalculationError {
    pub error: BasicError,
    /// How many tokens had been read.
    pub offset: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Interpreter {
    program: Program,
    pub variables: Variables,
    pub angle: AngleUnit,
    pub flow: Flow,
    /// Where the program goes on, if it can.
    pub next: Option<Position>,
    /// Where the last statement ended, or failed.
    pub last: Position,
    /// We compute a statement at once. This is the time that the real machine would have taken, and
    /// that has still to pass before the next one.
    pub time_owed: Millis,
}

impl Interpreter {
    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn replace_program(&mut self, program: Program) {
        self.program = program;
        self.program_changed();
    }

    /// Stores or deletes a typed program line, and returns which it was.
    pub fn enter_line(&mut self, typed: &str) -> std::result::Result<LineId, StoreError> {
        let line = self.program.enter(typed)?;
        self.program_changed();
        Ok(line)
    }

    /// A changed program cannot be continued, and a longer one overwrites the last memories.
    fn program_changed(&mut self) {
        self.next = None;
        self.variables.clear_from(self.program.memory_count());
    }

    /// Prepares to run from a line, with `display` for AREAD. The variables are kept.
    pub fn start(&mut self, line: LineId, display: Option<Value>) {
        self.flow = Flow {
            display,
            ..Flow::default()
        };
        self.last = Position::start_of(line);
        self.next = Some(self.last);
        self.time_owed = STATEMENT_TIME;
    }

    pub fn can_continue(&self) -> bool {
        self.next.is_some()
    }

    /// Whether the last statement finished its line, or left it.
    pub fn is_between_lines(&self) -> bool {
        match self.next {
            Some(next) => next.offset == 0 || next.line != self.last.line,
            None => true,
        }
    }

    /// The question of the INPUT in which the program stands, if it can go on.
    pub fn question(&self) -> Option<Question> {
        let next = self.next?;
        let passed = self.program.line(next.line).get(..next.offset)?;
        Some(Question::at_end_of(passed))
    }

    /// Returns the time that must pass before the next statement, and starts counting again.
    pub fn take_time_owed(&mut self) -> Millis {
        std::mem::take(&mut self.time_owed)
    }

    /// Carries out one statement. After an error the program cannot go on.
    pub fn step(&mut self, peripherals: Peripherals) -> Result<Effect> {
        let outcome = self.advance(|statement| statement.run(peripherals));
        if outcome.is_err() {
            self.next = None;
        }
        outcome
    }

    /// Ends the program at the PRINT#, INPUT# or CHAIN that it has just passed, with the fault shown
    /// straight after the keyword. Like any statement that fails, it takes no time.
    pub fn fail_in_tape_statement(&mut self) {
        use Keyword::{Chain, Input, Print};
        let mut passed = self
            .program
            .line(self.last.line)
            .iter()
            .take(self.last.offset);
        let is_statement = |token: &Token| matches!(token, Token::Keyword(Print | Input | Chain));
        if let Some(keyword) = passed.rposition(is_statement) {
            self.last.offset = keyword + 1;
        }
        self.time_owed = Millis::ZERO;
        self.next = None;
    }

    /// Answers INPUT. After an error the program stays where it is, so that it can ask again.
    pub fn answer(&mut self, typed: &str) -> Result<Effect> {
        self.advance(|statement| statement.answer(typed))
    }

    /// Runs `action` where the program stands, counts its time and moves on.
    fn advance(&mut self, action: impl FnOnce(&mut Statement) -> Result<()>) -> Result<Effect> {
        let Some(start) = self.next else {
            return Ok(Effect::End);
        };
        let (tokens, next_line) = self.program.line_and_next(start.line);
        let reader = Reader::new(tokens, start.offset);
        let evaluator = Evaluator::new(reader, &self.program, &mut self.variables, &mut self.angle);
        let mut statement = Statement::new(evaluator, &mut self.flow, start.line);
        let outcome = action(&mut statement);
        self.last = statement.position();
        outcome?;
        let effect = statement.effect;

        let tokens_read = self.last.offset.saturating_sub(start.offset) as u64;
        self.time_owed += STATEMENT_TIME
            + TOKEN_TIME * tokens_read
            + SLOW_OPERATION_TIME * statement.evaluator.slow_operations;

        self.next = match statement.jump {
            _ if matches!(effect, Effect::End) => None,
            Some(target) => self.landing_place(target),
            None if statement.evaluator.reader.at_line_end() => next_line.map(Position::start_of),
            None => Some(self.last),
        };
        Ok(effect)
    }

    /// Where a jump leads. RETURN and NEXT may jump to the end of a line, which means the next one.
    fn landing_place(&self, target: Position) -> Option<Position> {
        if target.offset == 0 || target.offset < self.program.line(target.line).len() {
            Some(target)
        } else {
            self.program.line_after(target.line).map(Position::start_of)
        }
    }

    /// The line that the argument of RUN, DEBUG or LIST names. With no argument it is the first, if
    /// there is one.
    pub fn named_line(&mut self, argument: &[Token]) -> Result<Option<LineId>> {
        if argument.is_empty() {
            return Ok(self.program.first_line());
        }
        let reader = Reader::new(argument, 0);
        let mut evaluator =
            Evaluator::new(reader, &self.program, &mut self.variables, &mut self.angle);
        let target = evaluator.result()?;
        evaluator.reader.expect_line_end()?;
        self.program.find(&target).map(Some)
    }

    /// Reads the argument of a PRINT# or an INPUT# that was typed at the prompt.
    pub fn data_transfer(&mut self, keyword: Keyword, argument: &[Token]) -> Result<DataTransfer> {
        let reader = Reader::new(argument, 0);
        let mut evaluator =
            Evaluator::new(reader, &self.program, &mut self.variables, &mut self.angle);
        let transfer = read_data_transfer(keyword, &mut evaluator)?;
        evaluator.reader.expect_line_end()?;
        Ok(transfer)
    }

    /// Works out a line that was typed at the prompt, and returns its last value, if it has one.
    pub fn calculate(
        &mut self,
        tokens: &[Token],
    ) -> std::result::Result<Option<Value>, CalculationError> {
        let reader = Reader::new(tokens, 0);
        let evaluator = Evaluator::new(reader, &self.program, &mut self.variables, &mut self.angle);
        let mut statement = Statement::new(evaluator, &mut self.flow, LineId::default());
        let outcome = statement.calculate(tokens);
        let offset = statement.evaluator.reader.offset;
        outcome.map_err(|error| CalculationError { error, offset })
    }
}
