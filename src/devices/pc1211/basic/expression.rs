//! Expressions, evaluated as they are read.
//!
//! Each level of precedence is one method. From the loosest: `comparisons`, `sum`, `product`,
//! `signed`, `raised`, `applied`, `juxtaposed` and `primary`.

use std::cmp::Ordering;

use super::error::{BasicError, Result};
use super::number::{AngleUnit, Number};
use super::program::Program;
use super::reader::Reader;
use super::token::{Keyword, Token};
use super::value::Value;
use super::variables::{self, FIXED_MEMORIES, Variable, Variables};

const DEEPEST_PARENTHESES: u8 = 15;

type Compute = fn(Number, AngleUnit) -> Result<Number>;

struct Function {
    compute: Compute,
    /// Whether the real machine takes most of a second over it.
    is_slow: bool,
}

impl Function {
    fn named_by(token: Token) -> Option<Self> {
        let keyword = match token {
            Token::Keyword(keyword) => keyword,
            Token::Char('√') => return Some(Self::quick(|x, _| x.square_root())),
            Token::Char(_) => return None,
        };
        let function = match keyword {
            Keyword::Sin => Self::slow(Number::sin),
            Keyword::Cos => Self::slow(Number::cos),
            Keyword::Tan => Self::slow(Number::tan),
            Keyword::Asn => Self::slow(Number::asin),
            Keyword::Acs => Self::slow(Number::acos),
            Keyword::Atn => Self::slow(Number::atan),
            Keyword::Ln => Self::slow(|x, _| x.ln()),
            Keyword::Log => Self::slow(|x, _| x.log()),
            Keyword::Exp => Self::slow(|x, _| x.exp()),
            Keyword::Int => Self::quick(|x, _| x.floor()),
            Keyword::Abs => Self::quick(|x, _| Ok(x.abs())),
            Keyword::Sgn => Self::quick(|x, _| Ok(x.sign())),
            Keyword::Deg => Self::quick(|x, _| x.to_degrees()),
            Keyword::Dms => Self::quick(|x, _| x.to_dms()),
            _ => return None,
        };
        Some(function)
    }

    fn slow(compute: Compute) -> Self {
        Self {
            compute,
            is_slow: true,
        }
    }

    fn quick(compute: Compute) -> Self {
        Self {
            compute,
            is_slow: false,
        }
    }
}

/// The test that a comparison sign stands for.
fn relation(token: Token) -> Option<fn(Ordering) -> bool> {
    match token {
        Token::Char('=') => Some(Ordering::is_eq),
        Token::Char('<') => Some(Ordering::is_lt),
        Token::Char('>') => Some(Ordering::is_gt),
        Token::Keyword(Keyword::AtMost) => Some(Ordering::is_le),
        Token::Keyword(Keyword::AtLeast) => Some(Ordering::is_ge),
        Token::Keyword(Keyword::Unequal) => Some(Ordering::is_ne),
        _ => None,
    }
}

fn truth(holds: bool) -> Number {
    if holds { Number::ONE } else { Number::ZERO }
}

/// Reads a line with the memories at hand.
pub struct Evaluator<'a> {
    pub reader: Reader<'a>,
    pub program: &'a Program,
    pub variables: &'a mut Variables,
    pub angle: &'a mut AngleUnit,
    /// How many slow functions and powers have been computed.
    pub slow_operations: u64,
    open_parentheses: u8,
    used_dms: bool,
}

impl<'a> Evaluator<'a> {
    #[inline]
    pub fn new(
        reader: Reader<'a>,
        program: &'a Program,
        variables: &'a mut Variables,
        angle: &'a mut AngleUnit,
    ) -> Self {
        Self {
            reader,
            program,
            variables,
            angle,
            slow_operations: 0,
            open_parentheses: 0,
            used_dms: false,
        }
    }

    /// Whether an assignment comes next, and not an expression. A statement's first `=` assigns.
    pub fn sees_assignment(&mut self) -> bool {
        let start = self.reader.offset;
        let assigns = self.variable().is_ok() && self.reader.sees('=');
        self.reader.offset = start;
        self.open_parentheses = 0;
        assigns
    }

    /// `A=1` or `B$="X"`. Returns the variable.
    pub fn assignment(&mut self) -> Result<Variable> {
        let variable = self.variable()?;
        self.reader.expect('=')?;
        let value = self.result()?;
        self.variables.set(variable, value)?;
        Ok(variable)
    }

    /// An expression as a variable or the display holds it: rounded to ten digits, or cut if it
    /// used DMS.
    #[inline]
    pub fn result(&mut self) -> Result<Value> {
        self.used_dms = false;
        match self.value()? {
            Value::Number(number) if self.used_dms => Ok(Value::Number(number.cut())),
            Value::Number(number) => Ok(Value::Number(number.rounded()?)),
            text => Ok(text),
        }
    }

    /// The result of another line, which must be one expression and nothing more.
    pub fn result_of(&mut self, tokens: &[Token]) -> Result<Value> {
        let reader = Reader::new(tokens, 0);
        let mut evaluator = Evaluator::new(reader, self.program, self.variables, self.angle);
        let value = evaluator.result()?;
        evaluator.reader.expect_line_end()?;
        Ok(value)
    }

    /// A numeric result, cut to a whole number. One that is too large becomes the nearest that
    /// fits.
    pub fn whole(&mut self) -> Result<i64> {
        let Value::Number(number) = self.result()? else {
            return Err(BasicError::Syntax);
        };
        match number.truncated() {
            Some(whole) => Ok(whole),
            None if number.is_negative() => Ok(i64::MIN),
            None => Ok(i64::MAX),
        }
    }

    /// An expression with all twelve digits, or a string.
    #[inline]
    pub fn value(&mut self) -> Result<Value> {
        if self.reader.sees_text() {
            return self.text_value();
        }
        let first = self.sum()?;
        self.comparisons(first).map(Value::Number)
    }

    /// Strings can only be compared, and only with `=`.
    #[inline(never)]
    fn text_value(&mut self) -> Result<Value> {
        let text = self.text()?;
        if !self.reader.take('=') {
            return Ok(text);
        }
        let is_same = text == self.text()?;
        self.comparisons(truth(is_same)).map(Value::Number)
    }

    fn text(&mut self) -> Result<Value> {
        if let Some(text) = self.reader.quoted() {
            return Ok(Value::text(&text));
        }
        let variable = self.variable()?;
        if !variable.is_text {
            return Err(BasicError::Syntax);
        }
        self.variables.get(variable)
    }

    /// A variable's name. `A(` is always the array.
    #[inline]
    pub fn variable(&mut self) -> Result<Variable> {
        let letter = self.reader.take_letter().ok_or(BasicError::Syntax)?;
        let is_text = self.reader.take('$');
        let index = if letter == 'A' && self.reader.take('(') {
            self.array_index()?
        } else {
            variables::index_of(letter)
        };
        Ok(Variable { index, is_text })
    }

    /// Reads what follows `A(`, and returns the index of that memory.
    #[inline(never)]
    fn array_index(&mut self) -> Result<usize> {
        let subscript = self.parenthesised()?.rounded()?;
        let whole = subscript.truncated().ok_or(BasicError::Memory)?;
        let index = usize::try_from(whole - 1).map_err(|_| BasicError::Memory)?;
        // Counting the memories adds up the whole program, so `A` to `Z` do without it.
        if index < FIXED_MEMORIES || index < self.program.memory_count() {
            Ok(index)
        } else {
            Err(BasicError::Memory)
        }
    }

    #[inline]
    fn comparisons(&mut self, mut left: Number) -> Result<Number> {
        while let Some(holds) = self.reader.take_as(relation) {
            let right = self.sum()?;
            left = truth(holds(left.compare(right)?));
        }
        Ok(left)
    }

    fn sum(&mut self) -> Result<Number> {
        let mut total = self.product()?;
        loop {
            if self.reader.take('+') {
                total = total.plus(self.product()?)?;
            } else if self.reader.take('-') {
                total = total.minus(self.product()?)?;
            } else {
                return Ok(total);
            }
        }
    }

    #[inline]
    fn product(&mut self) -> Result<Number> {
        let mut total = self.factor()?;
        loop {
            if self.reader.take('*') {
                total = total.times(self.factor()?)?;
            } else if self.reader.take('/') {
                total = total.over(self.factor()?)?;
            } else {
                return Ok(total);
            }
        }
    }

    /// Most factors are a variable or a whole number alone, and are spared the tighter levels.
    fn factor(&mut self) -> Result<Number> {
        let start = self.reader.offset;
        let number = match self.reader.take_letter() {
            Some(letter) => self.variables.named(letter),
            None => self.reader.small_whole_number().map(Number::from),
        };
        if let Some(number) = number
            && !self.reader.sees_more_of_operand()
        {
            return Ok(number);
        }
        self.reader.offset = start;
        self.signed()
    }

    #[inline(never)]
    fn signed(&mut self) -> Result<Number> {
        if self.reader.take('-') {
            Ok(-self.signed()?)
        } else if self.reader.take('+') {
            self.signed()
        } else {
            let base = self.applied()?;
            self.raised(base)
        }
    }

    /// `base`, to a power if one follows. Powers group from the right.
    fn raised(&mut self, base: Number) -> Result<Number> {
        if !self.reader.take('^') {
            return Ok(base);
        }
        self.slow_operations += 1;
        base.power(self.signed()?)
    }

    /// Functions need no parentheses, and bind tighter than `^`: `ABS A^B` is `(ABS A)^B`.
    fn applied(&mut self) -> Result<Number> {
        if self.reader.sees(Keyword::Dms) {
            self.used_dms = true;
        }
        let Some(function) = self.reader.take_as(Function::named_by) else {
            return self.juxtaposed();
        };
        if function.is_slow {
            self.slow_operations += 1;
        }
        let argument = if self.reader.sees('-') || self.reader.sees('+') {
            self.signed()?
        } else {
            self.applied()?
        };
        (function.compute)(argument, *self.angle)
    }

    /// Multiplication with no sign, before a variable or π. A power after it binds tighter still:
    /// `2A^3` is `2*(A^3)`.
    fn juxtaposed(&mut self) -> Result<Number> {
        let mut total = self.primary()?;
        while self.reader.sees_letter() || self.reader.sees('π') {
            let factor = self.primary()?;
            total = total.times(self.raised(factor)?)?;
        }
        Ok(total)
    }

    fn primary(&mut self) -> Result<Number> {
        if self.reader.sees_letter() {
            let variable = self.variable()?;
            if variable.is_text {
                return Err(BasicError::Syntax);
            }
            self.variables.number(variable.index)
        } else if self.reader.take('(') {
            self.parenthesised()
        } else if self.reader.take('π') {
            Ok(Number::PI)
        } else {
            self.reader.literal()
        }
    }

    /// What follows `(`. The `)` may be left out at the end of a statement.
    fn parenthesised(&mut self) -> Result<Number> {
        if self.open_parentheses == DEEPEST_PARENTHESES {
            return Err(BasicError::Nesting);
        }
        self.open_parentheses += 1;
        let Value::Number(number) = self.value()? else {
            return Err(BasicError::Syntax);
        };
        self.open_parentheses -= 1;
        if !self.reader.at_statement_end() {
            self.reader.expect(')')?;
        }
        Ok(number)
    }
}
