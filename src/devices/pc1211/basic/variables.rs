//! The memories: `A` to `Z`, which are also `A(1)` to `A(26)`, and those that share their room with
//! the program.

use std::fmt;

use super::error::{BasicError, Result};
use super::number::Number;
use super::value::Value;

/// `A` to `Z`, which exist however long the program is.
pub const FIXED_MEMORIES: usize = 26;

/// A memory, and the kind of variable that it is being used as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variable {
    /// 0 for `A`.
    pub index: usize,
    pub is_text: bool,
}

/// Its name in a program: `B`, `B$`, `A(27)` or `A$(27)`.
impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dollar = if self.is_text { "$" } else { "" };
        match ('A'..='Z').nth(self.index) {
            Some(letter) => write!(f, "{letter}{dollar}"),
            None => write!(f, "A{dollar}({})", self.index + 1),
        }
    }
}

/// The memory that one of the letters `A` to `Z` names.
#[inline]
pub fn index_of(letter: char) -> usize {
    letter as usize - 'A' as usize
}

/// The memories up to the last one that has been used. A cleared one is both 0 and empty.
#[derive(Clone, Debug, Default, Hash)]
pub struct Variables(Vec<Value>);

impl Variables {
    #[inline]
    pub fn number(&self, index: usize) -> Result<Number> {
        match self.0.get(index) {
            Some(&Value::Number(number)) => Ok(number),
            Some(Value::Text(text)) if !text.is_empty() => Err(BasicError::Syntax),
            _ => Ok(Number::ZERO),
        }
    }

    pub fn text(&self, index: usize) -> Result<&str> {
        match self.0.get(index) {
            Some(Value::Text(text)) => Ok(text),
            Some(Value::Number(number)) if !number.is_zero() => Err(BasicError::Syntax),
            _ => Ok(""),
        }
    }

    /// The number in one of `A` to `Z`, unless it holds text.
    #[inline]
    pub fn named(&self, letter: char) -> Option<Number> {
        self.number(index_of(letter)).ok()
    }

    pub fn get(&self, variable: Variable) -> Result<Value> {
        if variable.is_text {
            self.text(variable.index).map(Value::text)
        } else {
            self.number(variable.index).map(Value::Number)
        }
    }

    /// What a memory holds, of either kind.
    pub fn contents(&self, index: usize) -> Value {
        let stored = self.0.get(index).cloned();
        stored.unwrap_or(Value::Number(Number::ZERO))
    }

    /// Assigns a value, which must be of the variable's kind.
    #[inline]
    pub fn set(&mut self, variable: Variable, value: Value) -> Result<()> {
        if variable.is_text != value.is_text() {
            return Err(BasicError::Syntax);
        }
        self.store(variable.index, value);
        Ok(())
    }

    /// Puts a value of either kind into a memory.
    #[inline]
    pub fn store(&mut self, index: usize, value: Value) {
        if self.0.len() <= index {
            self.0.resize(index + 1, Value::Number(Number::ZERO));
        }
        self.0[index] = value;
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Clears the memories from this one on.
    pub fn clear_from(&mut self, index: usize) {
        self.0.truncate(index);
    }

    /// The memories from `A` up to the last one that has been used.
    pub fn used(&self) -> &[Value] {
        &self.0
    }
}
