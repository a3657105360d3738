//! The state of the syntax check, and the ways in which its rules are combined.

use crate::devices::atari::language::line::LENGTH_OFFSET;
use crate::devices::atari::language::names::Names;

/// A line's length is kept in one byte.
const LONGEST_LINE: usize = 255;
/// The real check has a stack of 64 rules, so it cannot follow more brackets than this.
const DEEPEST_NESTING: usize = 60;
/// Going back can take twice as long with each bracket. A good line needs far fewer tries.
const MOST_EXPRESSIONS_TRIED: usize = 2000;

/// Why a line cannot be stored at all, not even as one that failed the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryError {
    BadValue,
    TooManyVariables,
    TooLong,
}

/// Why a rule did not fit.
pub enum Stop {
    /// Another alternative may fit.
    Mismatch,
    /// This ends the check.
    Error(EntryError),
}

pub type Parsed<T = ()> = Result<T, Stop>;

pub struct Parser<'a> {
    text: &'a [u8],
    position: usize,
    /// The farthest position at which a rule failed.
    farthest: usize,
    /// The tokenised line so far.
    line: Vec<u8>,
    depth: usize,
    expressions_tried: usize,
    pub names: &'a mut Names,
}

impl<'a> Parser<'a> {
    pub fn new(line_number: u16, text: &'a [u8], names: &'a mut Names) -> Self {
        let [low, high] = line_number.to_le_bytes();
        Self {
            text,
            position: 0,
            farthest: 0,
            line: vec![low, high, 0],
            depth: 0,
            expressions_tried: 0,
            names,
        }
    }

    pub fn into_line(mut self) -> Vec<u8> {
        self.line[usize::from(LENGTH_OFFSET)] = self.line.len() as u8;
        self.line
    }

    pub fn farthest(&self) -> usize {
        self.farthest
    }

    /// Skips spaces, and returns the text that is still to be read.
    pub fn rest(&mut self) -> &'a [u8] {
        while self.is_at(b' ') {
            self.position += 1;
        }
        &self.text[self.position..]
    }

    /// Whether this character comes next, with no space before it.
    pub fn is_at(&self, character: u8) -> bool {
        self.text.get(self.position) == Some(&character)
    }

    pub fn advance(&mut self, length: usize) {
        self.position += length;
    }

    pub fn mismatch<T>(&mut self) -> Parsed<T> {
        self.farthest = self.farthest.max(self.position);
        Err(Stop::Mismatch)
    }

    pub fn emit(&mut self, bytes: &[u8]) -> Parsed {
        if self.line.len() + bytes.len() > LONGEST_LINE {
            return Err(Stop::Error(EntryError::TooLong));
        }
        self.line.extend(bytes);
        Ok(())
    }

    /// Follows a statement's rule, and puts the offset of the next statement before its tokens.
    pub fn with_offset<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let start = self.line.len();
        self.emit(&[0])?;
        let result = rule(self)?;
        self.line[start] = self.line.len() as u8;
        Ok(result)
    }

    /// Follows an expression's rule, within the limits on depth and time.
    pub fn nested(&mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.depth == DEEPEST_NESTING || self.expressions_tried == MOST_EXPRESSIONS_TRIED {
            return Err(Stop::Error(EntryError::TooLong));
        }
        self.expressions_tried += 1;
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    /// Returns whether the rule fitted. If not, what it read and emitted is taken back.
    pub fn attempt(&mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Parsed<bool> {
        let position = self.position;
        let emitted = self.line.len();
        match rule(self) {
            Ok(()) => Ok(true),
            Err(Stop::Mismatch) => {
                self.position = position;
                self.line.truncate(emitted);
                Ok(false)
            }
            Err(error) => Err(error),
        }
    }

    pub fn optional(&mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        self.attempt(rule)?;
        Ok(())
    }

    /// Follows the rule as often as it fits, which may be never.
    pub fn repeated(&mut self, rule: impl Fn(&mut Self) -> Parsed) -> Parsed {
        while self.attempt(&rule)? {}
        Ok(())
    }

    /// Follows the first of the rules that fits.
    pub fn first_of(&mut self, rules: &[fn(&mut Self) -> Parsed]) -> Parsed {
        for rule in rules {
            if self.attempt(rule)? {
                return Ok(());
            }
        }
        Err(Stop::Mismatch)
    }
}
