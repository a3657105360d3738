//! Reads a line of tokens from left to right.

use super::error::{BasicError, Result};
use super::number::{Digits, Number};
use super::token::{EXP_SIGN, Keyword, QUOTE, Token};

pub struct Reader<'a> {
    tokens: &'a [Token],
    /// How many tokens have been passed.
    pub offset: usize,
}

impl<'a> Reader<'a> {
    pub fn new(tokens: &'a [Token], offset: usize) -> Self {
        Self { tokens, offset }
    }

    #[inline]
    pub fn peek(&self) -> Option<Token> {
        self.tokens.get(self.offset).copied()
    }

    #[inline]
    pub fn sees(&self, token: impl Into<Token>) -> bool {
        self.peek() == Some(token.into())
    }

    #[inline]
    pub fn sees_letter(&self) -> bool {
        matches!(self.peek(), Some(Token::Char('A'..='Z')))
    }

    /// Whether quoted text or a string variable comes next.
    #[inline]
    pub fn sees_text(&self) -> bool {
        if self.sees_letter() {
            return self.tokens.get(self.offset + 1) == Some(&Token::Char('$'));
        }
        self.sees(QUOTE)
    }

    #[inline]
    pub fn at_statement_end(&self) -> bool {
        matches!(self.peek(), None | Some(Token::Char(':')))
    }

    #[inline]
    pub fn at_line_end(&self) -> bool {
        self.offset >= self.tokens.len()
    }

    /// Passes the token if it comes next, and returns whether it did.
    #[inline]
    pub fn take(&mut self, token: impl Into<Token>) -> bool {
        let found = self.sees(token);
        if found {
            self.offset += 1;
        }
        found
    }

    /// Passes the next token if `convert` accepts it, and returns the result.
    #[inline]
    pub fn take_as<T>(&mut self, convert: impl FnOnce(Token) -> Option<T>) -> Option<T> {
        let converted = convert(self.peek()?)?;
        self.offset += 1;
        Some(converted)
    }

    #[inline]
    pub fn take_keyword(&mut self) -> Option<Keyword> {
        self.take_as(|token| match token {
            Token::Keyword(keyword) => Some(keyword),
            Token::Char(_) => None,
        })
    }

    #[inline]
    pub fn take_letter(&mut self) -> Option<char> {
        self.take_as(|token| match token {
            Token::Char(letter @ 'A'..='Z') => Some(letter),
            _ => None,
        })
    }

    #[inline]
    fn take_digit(&mut self) -> Option<u32> {
        self.take_as(|token| match token {
            Token::Char(digit @ '0'..='9') => Some(digit as u32 - '0' as u32),
            _ => None,
        })
    }

    pub fn skip_line(&mut self) {
        self.offset = self.tokens.len();
    }

    #[inline]
    pub fn expect(&mut self, token: impl Into<Token>) -> Result<()> {
        if self.take(token) {
            Ok(())
        } else {
            Err(BasicError::Syntax)
        }
    }

    pub fn expect_line_end(&self) -> Result<()> {
        if self.at_line_end() {
            Ok(())
        } else {
            Err(BasicError::Syntax)
        }
    }

    /// Text in quotes, if that comes next. The last quote of a line may be left out.
    pub fn quoted(&mut self) -> Option<String> {
        if !self.take(QUOTE) {
            return None;
        }
        let mut text = String::new();
        while let Some(token) = self.peek() {
            self.offset += 1;
            if token == QUOTE {
                break;
            }
            token.show_in(&mut text);
        }
        Some(text)
    }

    /// Passes up to nine significant digits, which are sure to fit, and returns their value.
    #[inline]
    pub fn small_whole_number(&mut self) -> Option<i32> {
        const ROOM_FOR_ANOTHER: u32 = 100_000_000;
        let mut whole = self.take_digit()?;
        while whole < ROOM_FOR_ANOTHER
            && let Some(digit) = self.take_digit()
        {
            whole = whole * 10 + digit;
        }
        Some(whole as i32)
    }

    /// Whether what comes next can belong with the letter or the digits before it, as part of a name
    /// or a number, or as a factor or a power.
    #[inline]
    pub fn sees_more_of_operand(&self) -> bool {
        matches!(
            self.peek(),
            Some(Token::Char('A'..='Z' | '0'..='9' | '$' | '(' | '.' | EXP_SIGN | 'π' | '^'))
        )
    }

    /// A typed number. Exp with no digits before it means 1 Exp.
    pub fn literal(&mut self) -> Result<Number> {
        let start = self.offset;
        let mut digits = Digits::default();
        while let Some(digit) = self.take_digit() {
            digits.push(digit, false);
        }
        if self.take('.') {
            while let Some(digit) = self.take_digit() {
                digits.push(digit, true);
            }
        }
        let has_mantissa = self.offset > start;

        if self.take(EXP_SIGN) {
            if !has_mantissa {
                digits.push(1, false);
            }
            digits.times_ten_to(self.exponent())
        } else if has_mantissa {
            digits.times_ten_to(0)
        } else {
            Err(BasicError::Syntax)
        }
    }

    /// What follows Exp. Only the last two digits count.
    fn exponent(&mut self) -> i32 {
        let is_negative = !self.take('+') && self.take('-');
        let mut size = 0;
        while let Some(digit) = self.take_digit() {
            size = size % 10 * 10 + digit as i32;
        }
        if is_negative { -size } else { size }
    }
}
