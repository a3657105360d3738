//! Finds out whether a loaded program is whole, and is Atari BASIC.
//!
//! Names and the command line are not looked at: protected programs spoil both, and still run.

use std::ops::RangeInclusive;

use super::tokenised::{SaveFileError, Tokenised};
use crate::devices::atari::language::line::{self, Item, LineError};
use crate::devices::atari::language::names::VALUE_LENGTH;

/// The tokens that Turbo-BASIC XL adds. BASIC XL and XE use many of them for other words.
const TURBO_STATEMENTS: RangeInclusive<u8> = 0x38..=0x64;
const TURBO_OPERATORS: RangeInclusive<u8> = 0x55..=0x6D;
const TURBO_HEX_CONSTANT: u8 = 0x0D;
const TURBO_HIGH_VARIABLE: u8 = 0x00;

impl Tokenised {
    /// Checks that every line is whole and has only Atari BASIC's tokens. The error names
    /// Turbo-BASIC XL, or the damage and its line.
    pub fn check(&self) -> Result<(), SaveFileError> {
        let mut rest = self.lines.as_slice();
        let mut number = 0;
        while !rest.is_empty() {
            number = line::number_of(rest).unwrap_or(number);
            let line = line::first_of(rest).ok_or(SaveFileError::Damaged(number))?;
            self.check_line(number, line)?;
            rest = &rest[line.len()..];
        }
        Ok(())
    }

    fn check_line(&self, number: u16, line: &[u8]) -> Result<(), SaveFileError> {
        let variables = self.values.len() / VALUE_LENGTH;
        let mut lacks_variable = false;
        let walked = line::walk(line, |item| {
            lacks_variable |= matches!(item, Item::Variable(index) if index >= variables);
        });
        match walked {
            Ok(()) if !lacks_variable => Ok(()),
            Ok(()) | Err(LineError::Broken) => Err(SaveFileError::Damaged(number)),
            Err(error) if is_turbo_basic(error) => Err(SaveFileError::TurboBasic(number)),
            Err(_) => Err(SaveFileError::OtherBasic(number)),
        }
    }
}

fn is_turbo_basic(error: LineError) -> bool {
    match error {
        LineError::UnknownStatement(token) => TURBO_STATEMENTS.contains(&token),
        LineError::UnknownOperand(TURBO_HEX_CONSTANT | TURBO_HIGH_VARIABLE) => true,
        LineError::UnknownOperand(token) => TURBO_OPERATORS.contains(&token),
        LineError::Broken => false,
    }
}
