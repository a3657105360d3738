//! The table of values, arrays, DIM, CLR and LET.
//!
//! Each variable has eight bytes: its type, its index, and then a number or three words. An array's
//! words are its offset from STARP, its rows and its columns. A string's are its offset, its length
//! and its room.

use super::addresses::{RUNSTK, STARP, STMTAB, VVTP};
use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::pace;
use crate::devices::atari::language::names::{Type, VALUE_LENGTH};
use crate::devices::atari::language::number::Number;
use crate::devices::atari::language::token::{FIRST_VARIABLE, Operator};
use crate::devices::atari::memory_map::RAM_END;
use crate::devices::atari::os::addresses::CH;

/// A variable's number or words come after its type and its index.
const BEFORE_VALUE: u16 = 2;
pub const NUMBER_LENGTH: u8 = 6;
/// No string or array may take more bytes than this.
const LARGEST_SIZE: u64 = 32767;

#[derive(Clone, Copy)]
pub struct Variable {
    pub token: u8,
    kind: Type,
    /// The address of its eight bytes.
    entry: u16,
}

impl Variable {
    /// The address of its number, or of its first word.
    pub fn value(self) -> u16 {
        self.entry.wrapping_add(BEFORE_VALUE)
    }

    /// The address of an array's rows, or of a string's length.
    pub fn second_word(self) -> u16 {
        self.value().wrapping_add(2)
    }

    /// The address of an array's columns, or of a string's room.
    pub fn third_word(self) -> u16 {
        self.second_word().wrapping_add(2)
    }

    pub fn is_string(self) -> bool {
        self.kind.contains(Type::STRING)
    }
}

/// An array's row and column, which count from 0, or a substring's first and last characters, which
/// count from 1.
#[derive(Clone, Copy)]
pub struct Subscripts {
    pub first: u16,
    pub second: Option<u16>,
}

/// Whether all of a number lies in RAM, and clear of the one byte there that the keyboard watches.
/// Only a POKE into BASIC's pointers puts one anywhere else.
fn is_plain_ram(address: u16) -> bool {
    address > CH && address <= RAM_END - u16::from(NUMBER_LENGTH)
}

impl Interpreter<'_> {
    /// Reads a variable's token.
    #[inline]
    pub fn variable(&mut self) -> Outcome<Variable> {
        let token = self.take_token();
        let variable = self.variable_of(token).ok_or(BasicError::BadLine)?;
        self.spend(pace::OPERAND);
        Ok(variable)
    }

    /// Returns `None` if the token is not a variable's.
    #[inline]
    pub fn variable_of(&self, token: u8) -> Option<Variable> {
        let index = u16::from(token.checked_sub(FIRST_VARIABLE)?);
        let entry = self.word(VVTP).wrapping_add(index * VALUE_LENGTH as u16);
        let kind = Type::from_bits_retain(self.byte(entry));
        Some(Variable { token, kind, entry })
    }

    #[inline]
    pub fn number_at(&self, address: u16) -> Number {
        if is_plain_ram(address) {
            return Number::from_bytes(self.board.ram.read_array(address));
        }
        self.number_anywhere(address)
    }

    #[cold]
    fn number_anywhere(&self, address: u16) -> Number {
        let byte = |index: usize| self.board.read(address.wrapping_add(index as u16));
        Number::from_bytes(std::array::from_fn(byte))
    }

    pub fn store_number(&mut self, address: u16, number: Number) {
        if is_plain_ram(address) {
            self.board.ram.write_array(address, number.to_bytes());
        } else {
            self.store(address, number.to_bytes());
        }
    }

    /// Where a string's characters or an array's elements are.
    pub fn contents(&self, variable: Variable) -> Outcome<u16> {
        let is_dimensioned = variable.kind.contains(Type::DIMENSIONED);
        require(is_dimensioned, BasicError::BadDimension)?;
        let offset = self.word(variable.value());
        if variable.kind.contains(Type::ABSOLUTE) {
            return Ok(offset);
        }
        Ok(self.word(STARP).wrapping_add(offset))
    }

    /// Reads one or two subscripts, and the closing bracket.
    pub fn subscripts(&mut self) -> Outcome<Subscripts> {
        self.spend(pace::SUBSCRIPTS);
        let first = self.whole_number()?;
        let mut second = None;
        if self.accept(Operator::InnerComma) {
            second = Some(self.whole_number()?);
        }
        self.expect(Operator::CloseBracket)?;
        Ok(Subscripts { first, second })
    }

    /// Reads any subscripts that follow a variable, and returns the address of the number.
    #[inline]
    pub fn number_address(&mut self, variable: Variable) -> Outcome<u16> {
        if self.accept(Operator::OpenElement) {
            self.element_address(variable)
        } else {
            Ok(variable.value())
        }
    }

    fn element_address(&mut self, variable: Variable) -> Outcome<u16> {
        let subscripts = self.subscripts()?;
        let row = subscripts.first;
        let column = subscripts.second.unwrap_or(0);
        let start = self.contents(variable)?;
        let rows = self.word(variable.second_word());
        let columns = self.word(variable.third_word());
        require(row < rows && column < columns, BasicError::BadDimension)?;
        let index = row.wrapping_mul(columns).wrapping_add(column);
        Ok(start.wrapping_add(index.wrapping_mul(NUMBER_LENGTH.into())))
    }

    /// Reads the variable that a statement puts its result in, and returns the number's address.
    pub fn result_address(&mut self) -> Outcome<u16> {
        let variable = self.variable()?;
        self.number_address(variable)
    }

    /// LET.
    pub fn assign(&mut self) -> Outcome {
        let variable = self.variable()?;
        if variable.is_string() {
            return self.assign_string(variable);
        }
        self.assign_number(variable)
    }

    pub fn assign_number(&mut self, variable: Variable) -> Outcome {
        let address = self.number_address(variable)?;
        self.expect(Operator::AssignNumber)?;
        let number = self.number()?;
        self.store_number(address, number);
        Ok(())
    }

    /// DIM and COM.
    pub fn dimension(&mut self) -> Outcome {
        while !self.is_at_end() {
            self.dimension_one()?;
            self.accept(Operator::Comma);
        }
        Ok(())
    }

    fn dimension_one(&mut self) -> Outcome {
        let variable = self.variable()?;
        let is_open = self.accept(Operator::OpenArrayDim) || self.accept(Operator::OpenStringDim);
        require(is_open, BasicError::BadLine)?;
        let Subscripts { first, second } = self.subscripts()?;
        let is_new = !variable.kind.contains(Type::DIMENSIONED);
        require(is_new, BasicError::BadDimension)?;

        let (size, second_word, third_word) = if variable.is_string() {
            (u64::from(first), 0, first)
        } else {
            let rows = first.saturating_add(1);
            let columns = second.unwrap_or(0).saturating_add(1);
            let size = u64::from(rows) * u64::from(columns) * u64::from(NUMBER_LENGTH);
            (size, rows, columns)
        };
        require((1..=LARGEST_SIZE).contains(&size), BasicError::BadDimension)?;

        let start = self.word(RUNSTK);
        self.resize(start, 0, size as u16, RUNSTK)?;
        let offset = start.wrapping_sub(self.word(STARP));
        self.store(variable.entry, [(variable.kind | Type::DIMENSIONED).bits()]);
        self.store(variable.value(), offset.to_le_bytes());
        self.store(variable.second_word(), second_word.to_le_bytes());
        self.store(variable.third_word(), third_word.to_le_bytes());
        Ok(())
    }

    /// CLR. What the strings and the arrays held stays in memory, for the next DIM to find.
    pub fn clear_variables(&mut self) {
        for entry in (self.word(VVTP)..self.word(STMTAB)).step_by(VALUE_LENGTH) {
            let kind = Type::from_bits_retain(self.byte(entry)) - Type::DIMENSIONED;
            self.store(entry, [kind.bits()]);
            self.store_number(entry.wrapping_add(BEFORE_VALUE), Number::ZERO);
        }
        self.drop_upper_tables();
        self.rewind_data(0);
    }
}
