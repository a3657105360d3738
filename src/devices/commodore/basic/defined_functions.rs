//! DEF FN, and calls of the functions that it makes.

use super::context::Interpreter;
use super::error::{BasicError, Halt, Outcome, require};
use super::number::Number;
use super::token;
use super::value::{Kind, Name};
use crate::devices::clock::Cycles;
use crate::devices::commodore::clock::pal_micros;

/// The bytes of the processor's stack that the real interpreter takes for a function's body.
const BODY_DEPTH: u16 = 16;
/// Functions that each call the next many times could make one statement take years, and a step
/// cannot be interrupted. So a statement that has taken a minute may call no more.
const LONGEST_STATEMENT: Cycles = pal_micros(60_000_000);

impl Interpreter<'_> {
    /// DEF. A function is a variable that holds the addresses of its body and of its parameter's
    /// value, and the body's first byte.
    pub fn define_function(&mut self) -> Outcome {
        let name = self.function_name()?;
        let function = self.simple_slot(name)?.address;
        self.require_program()?;
        self.expect(b'(')?;
        let parameter = self.float_name()?;
        let parameter = self.simple_slot(parameter)?.address;
        self.expect(b')')?;
        self.expect(token::EQUAL)?;

        let [body_low, body_high] = self.text.to_le_bytes();
        let [parameter_low, parameter_high] = parameter.to_le_bytes();
        let value = [
            body_low,
            body_high,
            parameter_low,
            parameter_high,
            self.byte_here(),
        ];
        self.data_mut().write_bytes(function, value);
        self.skip_statement();
        Ok(())
    }

    fn function_name(&mut self) -> Outcome<Name> {
        self.expect(token::FN)?;
        Ok(self.float_name()?.of_function())
    }

    /// Reads the name of a function, of its parameter or of a loop's variable.
    pub fn float_name(&mut self) -> Outcome<Name> {
        let name = self.name()?;
        require(name.kind() != Kind::Integer, BasicError::Syntax)?;
        require(name.kind() != Kind::String, BasicError::TypeMismatch)?;
        Ok(name)
    }

    pub fn call_defined_function(&mut self) -> Outcome<Number> {
        let name = self.function_name()?;
        let function = self.find_variable(name);
        let argument = self.argument()?.number()?;
        let function = function.ok_or(BasicError::UndefinedFunction)?;
        let body = self.data().read_word(function);
        let parameter = self.data().read_word(function.wrapping_add(2));
        require(parameter >> 8 != 0, BasicError::UndefinedFunction)?;
        self.require_time_for_call()?;

        let global: [u8; 5] = self.data().read_array(parameter);
        let caller = self.text;
        self.store_number(parameter, argument)?;
        self.text = body;
        let result = self.deeper(BODY_DEPTH, Self::number);
        // The real one leaves the argument in the variable after an error. A stop of our own must
        // not, as CONT goes on from it.
        if !matches!(result, Err(Halt::Error(_))) {
            self.data_mut().write_bytes(parameter, global);
        }
        let result = result?;
        self.expect_end()?;
        self.text = caller;
        Ok(result)
    }

    fn require_time_for_call(&mut self) -> Outcome {
        if self.board.clock < self.started_at + LONGEST_STATEMENT {
            return Ok(());
        }
        self.board.notes.add(
            "One statement spent over a minute in functions made with DEF FN, so it was stopped. \
             A real Commodore would have kept going.",
        );
        Err(BasicError::FormulaTooComplex.into())
    }
}
