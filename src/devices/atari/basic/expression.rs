//! Expressions.
//!
//! Types were checked when the line was entered, and there is no operator that gives a string. So
//! an expression is either one string operand, or numbers joined by operators. The depth of the
//! recursion is bounded by the length of a line.

use std::cmp::Ordering;

use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::pace;
use super::state::Text;
use super::variables::NUMBER_LENGTH;
use crate::devices::atari::language::line::COMMAND_LINE;
use crate::devices::atari::language::number::Number;
use crate::devices::atari::language::token::{self, Operator};

#[derive(Clone, Copy)]
pub enum Value {
    Number(Number),
    Text(Text),
}

/// How tightly an operator between two numbers binds. A sign or NOT binds more tightly than any,
/// and a comparison of strings more tightly still.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Loosest,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Power,
}

impl Precedence {
    fn of(operator: Operator) -> Option<Self> {
        use Operator::*;
        match operator {
            Or => Some(Self::Or),
            And => Some(Self::And),
            LessOrEqual | NotEqual | GreaterOrEqual | Less | Greater | Equal => {
                Some(Self::Comparison)
            }
            Plus | Minus => Some(Self::Sum),
            Times | Divide => Some(Self::Product),
            Power => Some(Self::Power),
            _ => None,
        }
    }
}

impl Value {
    pub fn number(self) -> Outcome<Number> {
        match self {
            Self::Number(number) => Ok(number),
            Self::Text(_) => Err(BasicError::BadLine.into()),
        }
    }

    pub fn text(self) -> Outcome<Text> {
        match self {
            Self::Text(text) => Ok(text),
            Self::Number(_) => Err(BasicError::BadLine.into()),
        }
    }
}

impl Interpreter<'_> {
    pub fn expression(&mut self) -> Outcome<Value> {
        match self.signed_operand()? {
            Value::Number(first) => self.chain(first, Precedence::Loosest).map(Value::Number),
            text => Ok(text),
        }
    }

    pub fn number(&mut self) -> Outcome<Number> {
        let first = self.numeric_operand()?;
        self.chain(first, Precedence::Loosest)
    }

    pub fn text(&mut self) -> Outcome<Text> {
        self.expression()?.text()
    }

    /// From 0 to 65535, rounded.
    pub fn whole_number(&mut self) -> Outcome<u16> {
        Ok(self.number()?.to_word()?)
    }

    /// A whole number, of which only the low byte counts.
    pub fn low_byte(&mut self) -> Outcome<u8> {
        Ok(self.whole_number()? as u8)
    }

    /// A channel, a command or an option for a device. The real one reads it as a line number, and
    /// keeps the low byte.
    pub fn device_byte(&mut self) -> Outcome<u8> {
        Ok(self.line_number()? as u8)
    }

    pub fn line_number(&mut self) -> Outcome<u16> {
        as_line_number(self.number()?)
    }

    /// From 0 to 255. The real one reads it as a line number first, hence error 7 from 32768 up.
    pub fn small_number(&mut self) -> Outcome<u8> {
        let number = self.line_number()?;
        Ok(u8::try_from(number).map_err(|_| BasicError::BadValue)?)
    }

    /// Applies to `left` the operators that follow, while they bind more tightly than `above`.
    #[inline]
    fn chain(&mut self, mut left: Number, above: Precedence) -> Outcome<Number> {
        while let Some(operator) = self.operator()
            && let Some(precedence) = Precedence::of(operator)
            && precedence > above
        {
            left = self.operation(left, operator, precedence)?;
        }
        Ok(left)
    }

    /// Reads the operator and its right operand, and applies it.
    #[inline(never)]
    fn operation(
        &mut self,
        left: Number,
        operator: Operator,
        precedence: Precedence,
    ) -> Outcome<Number> {
        self.skip(1);
        let next = self.numeric_operand()?;
        let right = self.chain(next, precedence)?;
        self.apply(operator, left, right)
    }

    fn apply(&mut self, operator: Operator, left: Number, right: Number) -> Outcome<Number> {
        let result = match operator {
            Operator::Power => left.power(right)?,
            Operator::Times => left.times(right)?,
            Operator::Divide => left.divided_by(right)?,
            Operator::Plus => left.plus(right)?,
            Operator::Minus => left.minus(right)?,
            Operator::And => truth(first_byte(left) & first_byte(right) != 0),
            Operator::Or => truth(first_byte(left) | first_byte(right) != 0),
            _ => truth(holds(operator, left.compare(right)?)),
        };
        self.spend(match operator {
            Operator::Power => pace::POWER,
            Operator::Times => pace::of_multiplication(left),
            Operator::Divide => pace::of_division(result),
            _ => pace::SIMPLE_OPERATOR,
        });
        Ok(result)
    }

    /// Most operands are constants and numeric variables, which need no tests for signs and strings.
    fn numeric_operand(&mut self) -> Outcome<Number> {
        let token = self.token();
        if token == token::NUMBER {
            self.skip(1);
            return Ok(self.number_constant());
        }
        let variable = self.variable_of(token);
        let Some(variable) = variable.filter(|variable| !variable.is_string()) else {
            return self.signed_operand()?.number();
        };
        self.skip(1);
        self.spend(pace::OPERAND);
        let address = self.number_address(variable)?;
        Ok(self.number_at(address))
    }

    fn signed_operand(&mut self) -> Outcome<Value> {
        let apply: fn(Number) -> Number = match self.operator() {
            Some(Operator::UnaryPlus) => |number| number,
            Some(Operator::UnaryMinus) => Number::negated,
            Some(Operator::Not) => |number| truth(number.is_zero()),
            _ => return self.compared_operand(),
        };
        self.skip(1);
        self.spend(pace::SIMPLE_OPERATOR);
        let number = self.signed_operand()?.number()?;
        Ok(Value::Number(apply(number)))
    }

    /// An operand, or the comparison of two strings.
    fn compared_operand(&mut self) -> Outcome<Value> {
        let operand = self.operand()?;
        let Value::Text(left) = operand else {
            return Ok(operand);
        };
        let Some(comparison) = self.operator().and_then(as_comparison_of_numbers) else {
            return Ok(operand);
        };
        self.skip(1);
        self.spend(pace::SIMPLE_OPERATOR);
        let right = self.operand()?.text()?;
        let order = self.compare_strings(left, right);
        Ok(Value::Number(truth(holds(comparison, order))))
    }

    fn operand(&mut self) -> Outcome<Value> {
        if self.token() >= token::FIRST_VARIABLE {
            return self.variable_value();
        }
        match self.take_token() {
            token::NUMBER => Ok(Value::Number(self.number_constant())),
            token::STRING => Ok(Value::Text(self.string_constant())),
            other => match Operator::from_repr(other) {
                Some(Operator::OpenBracket) => self.bracketed(),
                Some(function) => self.call(function),
                None => Err(BasicError::BadLine.into()),
            },
        }
    }

    /// Reads an expression, and the closing bracket.
    pub fn bracketed(&mut self) -> Outcome<Value> {
        let value = self.expression()?;
        self.expect(Operator::CloseBracket)?;
        Ok(value)
    }

    fn variable_value(&mut self) -> Outcome<Value> {
        let variable = self.variable()?;
        if variable.is_string() {
            return self.string_value(variable).map(Value::Text);
        }
        let address = self.number_address(variable)?;
        Ok(Value::Number(self.number_at(address)))
    }

    fn number_constant(&mut self) -> Number {
        self.spend(pace::OPERAND);
        let number = self.number_at(self.token_address());
        self.skip(NUMBER_LENGTH);
        number
    }

    fn string_constant(&mut self) -> Text {
        self.spend(pace::OPERAND);
        let length = self.take_token();
        let address = self.token_address();
        self.skip(length);
        Text {
            address,
            length: length.into(),
        }
    }
}

pub fn as_line_number(number: Number) -> Outcome<u16> {
    let number = number.to_word()?;
    require(number < COMMAND_LINE, BasicError::Over32767)?;
    Ok(number)
}

/// The sign and the exponent, which are 0 only in zero. AND looks for a bit that both have, so it
/// is false for some numbers that are each true, such as 1 and 0.5.
fn first_byte(number: Number) -> u8 {
    number.to_bytes()[0]
}

fn truth(is_true: bool) -> Number {
    if is_true { Number::ONE } else { Number::ZERO }
}

/// Returns `None` unless the operator compares strings.
fn as_comparison_of_numbers(operator: Operator) -> Option<Operator> {
    match operator {
        Operator::StringLessOrEqual => Some(Operator::LessOrEqual),
        Operator::StringNotEqual => Some(Operator::NotEqual),
        Operator::StringGreaterOrEqual => Some(Operator::GreaterOrEqual),
        Operator::StringLess => Some(Operator::Less),
        Operator::StringGreater => Some(Operator::Greater),
        Operator::StringEqual => Some(Operator::Equal),
        _ => None,
    }
}

fn holds(comparison: Operator, order: Ordering) -> bool {
    match comparison {
        Operator::LessOrEqual => order.is_le(),
        Operator::NotEqual => order.is_ne(),
        Operator::GreaterOrEqual => order.is_ge(),
        Operator::Less => order.is_lt(),
        Operator::Greater => order.is_gt(),
        _ => order.is_eq(),
    }
}
