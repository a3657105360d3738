//! 7.0's functions, and its reserved variables: DS, DS$, ER and EL.

use super::trap::{ERROR_LINE, ERROR_NUMBER};
use crate::devices::commodore::basic::context::Interpreter;
use crate::devices::commodore::basic::error::{self, BasicError, Outcome, require};
use crate::devices::commodore::basic::number::Number;
use crate::devices::commodore::basic::token::{self, extra_function};
use crate::devices::commodore::basic::value::{Kind, Name, Value};

const DISK_STATUS: Name = Name::new(*b"DS", Kind::Float);
const DISK_STATUS_AS_TEXT: Name = Name::new(*b"DS", Kind::String);
const LAST_ERROR: Name = Name::new(*b"ER", Kind::Float);
const LAST_ERROR_LINE: Name = Name::new(*b"EL", Kind::Float);

impl Interpreter<'_> {
    #[inline]
    pub fn is_reserved_in_v7(&self, name: Name) -> bool {
        self.is_v7()
            && matches!(
                name,
                DISK_STATUS | DISK_STATUS_AS_TEXT | LAST_ERROR | LAST_ERROR_LINE
            )
    }

    pub fn v7_variable(&mut self, name: Name) -> Outcome<Value> {
        Ok(match name {
            LAST_ERROR => Value::from_int(self.board.ram.read(ERROR_NUMBER) as i8),
            LAST_ERROR_LINE => Value::from_int(self.word(ERROR_LINE)),
            DISK_STATUS => Value::Number(Number::read(&mut self.disk_status().bytes())?),
            _ => self.new_string(self.disk_status().as_bytes())?,
        })
    }

    /// Calls the function whose token is at the text pointer.
    pub fn v7_function(&mut self, keyword: u8) -> Outcome<Value> {
        let function = match keyword {
            token::RGR => Self::graphic_mode,
            token::JOY => Self::joystick,
            token::DEC => Self::decimal,
            token::HEX => Self::hexadecimal,
            token::ERR => Self::error_text,
            token::INSTR => Self::search,
            token::FUNCTION_PREFIX => match self.advance() {
                extra_function::RWINDOW => Self::window_size,
                extra_function::XOR => Self::exclusive_or,
                other => return Err(self.not_modelled([keyword, other])),
            },
            token::RCLR | token::RDOT | token::USING => return Err(self.not_modelled([keyword, 0])),
            _ => return Err(BasicError::Syntax.into()),
        };
        self.advance();
        self.arguments(function)
    }

    /// FRE. Bank 0 holds the program, and bank 1 the variables.
    pub fn free_in_bank(&mut self, bank: u8) -> Outcome<Value> {
        require(bank <= 1, BasicError::IllegalQuantity)?;
        if bank == 0 {
            let end = self.word(self.at.program_end);
            return Ok(Value::from_int(
                self.word(self.at.program_limit).saturating_sub(end),
            ));
        }
        self.collect_garbage();
        Ok(Value::from_int(self.free_bytes()))
    }

    /// DEC takes up to four hex digits, among any spaces.
    fn decimal(&mut self) -> Outcome<Value> {
        let mut digits = self.string_bytes()?;
        digits.retain(|&byte| byte != b' ');
        require(digits.len() <= 4, BasicError::IllegalQuantity)?;
        let mut value = 0;
        for digit in digits {
            let digit = char::from(digit).to_digit(16);
            value = value * 16 + digit.ok_or(BasicError::IllegalQuantity)?;
        }
        Ok(Value::from_int(value as u16))
    }

    fn hexadecimal(&mut self) -> Outcome<Value> {
        let value = self.address()?;
        self.new_string(format!("{value:04X}").as_bytes())
    }

    fn error_text(&mut self) -> Outcome<Value> {
        let text = error::text_of(self.byte()?).ok_or(BasicError::IllegalQuantity)?;
        self.new_string(text.as_bytes())
    }

    /// INSTR counts from 1, and gives 0 if it finds nothing.
    fn search(&mut self) -> Outcome<Value> {
        let text = self.string_bytes()?;
        self.expect(b',')?;
        let wanted = self.string_bytes()?;
        let start = self
            .optional(|this| this.byte_in(1..=u8::MAX))?
            .unwrap_or(1);
        let is_at = |&place: &u8| text[usize::from(place) - 1..].starts_with(&wanted);
        let found = (start..=text.len() as u8)
            .find(is_at)
            .filter(|_| !wanted.is_empty());
        Ok(Value::from_int(found.unwrap_or(0)))
    }

    fn exclusive_or(&mut self) -> Outcome<Value> {
        let left = self.address()?;
        self.expect(b',')?;
        Ok(Value::from_int(left ^ self.address()?))
    }
}
