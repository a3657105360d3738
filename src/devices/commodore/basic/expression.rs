//! Expressions: operands, and the operators between them.

use std::cmp::Ordering;

use bitflags::bitflags;

use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::number::Number;
use super::scanner::QUOTE;
use super::value::{StringHandle, Value};
use super::{pace, token};

/// The bytes of the processor's stack that the real interpreter takes for an open bracket, and for
/// an operator that waits for its right operand.
const BRACKET_DEPTH: u16 = 5;
const OPERATOR_DEPTH: u16 = 12;

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Whole,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
}

impl Precedence {
    fn of(operator: u8) -> Option<Self> {
        match operator {
            token::OR => Some(Self::Or),
            token::AND => Some(Self::And),
            token::LESS | token::EQUAL | token::GREATER => Some(Self::Comparison),
            token::PLUS | token::MINUS => Some(Self::Sum),
            token::TIMES | token::DIVIDE => Some(Self::Product),
            token::POWER => Some(Self::Power),
            _ => None,
        }
    }
}

bitflags! {
    /// The results for which a comparison is true.
    #[derive(Clone, Copy)]
    struct Relation: u8 {
        const GREATER = 1;
        const EQUAL = 2;
        const LESS = 4;
    }
}

impl Relation {
    fn holds_for(self, ordering: Ordering) -> bool {
        self.contains(match ordering {
            Ordering::Greater => Self::GREATER,
            Ordering::Equal => Self::EQUAL,
            Ordering::Less => Self::LESS,
        })
    }
}

impl Interpreter<'_> {
    pub fn expression(&mut self) -> Outcome<Value> {
        self.expression_above(Precedence::Whole)
    }

    pub fn number(&mut self) -> Outcome<Number> {
        self.expression()?.number()
    }

    pub fn string(&mut self) -> Outcome<StringHandle> {
        self.expression()?.string()
    }

    /// Evaluates a string, and returns a copy of it.
    pub fn string_bytes(&mut self) -> Outcome<Vec<u8>> {
        let string = self.string()?;
        Ok(self.take_bytes(string))
    }

    /// Evaluates a number from 0 to 65535.
    pub fn address(&mut self) -> Outcome<u16> {
        Ok(self.number()?.to_u16()?)
    }

    /// Evaluates a number from 0 to 255.
    pub fn byte(&mut self) -> Outcome<u8> {
        to_byte(self.number()?)
    }

    /// Evaluates a byte after a comma, if one follows.
    pub fn further_byte(&mut self) -> Outcome<Option<u8>> {
        self.accept(b',').then(|| self.byte()).transpose()
    }

    /// Evaluates what IF tests. Only 0 and the empty string are false.
    pub fn condition(&mut self) -> Outcome<bool> {
        Ok(match self.expression()? {
            Value::Number(number) => !number.is_zero(),
            Value::String(string) => self.release(string).length > 0,
        })
    }

    pub fn bracketed(&mut self) -> Outcome<Value> {
        self.expect(b'(')?;
        let value = self.deeper(BRACKET_DEPTH, Self::expression)?;
        self.expect(b')')?;
        Ok(value)
    }

    /// Evaluates up to the first operator that binds no more tightly than `floor`.
    fn expression_above(&mut self, floor: Precedence) -> Outcome<Value> {
        self.require_room_for_expression()?;
        let first = self.operand()?;
        // Most operands have no tighter operator after them, and are spared a call.
        match (first, Precedence::of(self.current())) {
            (_, None) => Ok(first),
            (Value::Number(_), Some(precedence)) if precedence <= floor => Ok(first),
            _ => self.operations(first, floor),
        }
    }

    /// Applies to `left` the operators that follow, while they bind more tightly than `floor`.
    #[inline(never)]
    fn operations(&mut self, mut left: Value, floor: Precedence) -> Outcome<Value> {
        loop {
            let operator = self.current();
            if let (token::PLUS, Value::String(string)) = (operator, left) {
                self.advance();
                let right = self.deeper(BRACKET_DEPTH, Self::operand)?.string()?;
                left = self.concatenate(string, right)?;
                continue;
            }
            left = match Precedence::of(operator).filter(|&precedence| precedence > floor) {
                None => return Ok(left),
                Some(Precedence::Comparison) => self.comparison(left)?,
                Some(precedence) => {
                    let left = left.number()?.rounded()?;
                    self.advance();
                    let right = self.right_operand(precedence)?.number()?;
                    Value::Number(self.apply(operator, left, right)?)
                }
            };
        }
    }

    fn right_operand(&mut self, precedence: Precedence) -> Outcome<Value> {
        self.deeper(OPERATOR_DEPTH, |this| this.expression_above(precedence))
    }

    fn apply(&mut self, operator: u8, left: Number, right: Number) -> Outcome<Number> {
        let mode = self.board.mode;
        let (result, time) = match operator {
            token::PLUS => (left.plus(right)?, pace::ADDITION),
            token::MINUS => (left.minus(right)?, pace::ADDITION),
            token::TIMES => (left.times(right, mode)?, pace::MULTIPLICATION),
            token::DIVIDE => (left.divided_by(right)?, pace::DIVISION),
            token::POWER => (left.power(right, mode)?, pace::POWER),
            token::AND => (from_bits(left.to_i16()? & right.to_i16()?), pace::LOGIC),
            _ => (from_bits(left.to_i16()? | right.to_i16()?), pace::LOGIC),
        };
        self.spend(time);
        Ok(result)
    }

    /// True is -1.
    fn comparison(&mut self, left: Value) -> Outcome<Value> {
        let relation = self.relation()?;
        let ordering = match left {
            Value::Number(left) => {
                let left = left.rounded()?;
                left.compare(self.right_operand(Precedence::Comparison)?.number()?)
            }
            Value::String(left) => {
                let right = self.right_operand(Precedence::Comparison)?.string()?;
                let right = self.release(right);
                let left = self.release(left);
                left.bytes(self.data()).cmp(right.bytes(self.data()))
            }
        };
        self.spend(pace::COMPARISON);
        Ok(Value::from_int(-i32::from(relation.holds_for(ordering))))
    }

    /// Reads any mix of the three signs, each at most once.
    fn relation(&mut self) -> Outcome<Relation> {
        let mut relation = Relation::empty();
        loop {
            let sign = match self.current() {
                token::GREATER => Relation::GREATER,
                token::EQUAL => Relation::EQUAL,
                token::LESS => Relation::LESS,
                _ => return Ok(relation),
            };
            require(!relation.contains(sign), BasicError::Syntax)?;
            relation |= sign;
            self.skip_byte();
        }
    }

    fn operand(&mut self) -> Outcome<Value> {
        self.spend(pace::OPERAND);
        let mut first = self.current();
        while first == token::PLUS {
            first = self.advance();
        }
        match first {
            b'A'..=b'Z' => self.variable(),
            b'0'..=b'9' | b'.' => self.number_literal().map(Value::Number),
            _ => self.rarer_operand(first),
        }
    }

    #[inline(never)]
    fn rarer_operand(&mut self, first: u8) -> Outcome<Value> {
        match first {
            QUOTE => self.quoted_string(),
            b'(' => self.bracketed(),
            token::PI => {
                self.advance();
                Ok(Value::Number(Number::PI))
            }
            token::MINUS => {
                self.advance();
                let number = self.right_operand(Precedence::Sign)?.number()?;
                Ok(Value::Number(number.negated()))
            }
            token::NOT => {
                self.advance();
                let number = self.right_operand(Precedence::Not)?.number()?;
                self.spend(pace::LOGIC);
                Ok(Value::from_int(!number.to_i16()?))
            }
            token => self.function(token),
        }
    }
}

fn from_bits(bits: i16) -> Number {
    Number::from_int(bits.into())
}

pub fn to_byte(number: Number) -> Outcome<u8> {
    u8::try_from(number.to_u16()?).map_err(|_| BasicError::IllegalQuantity.into())
}
