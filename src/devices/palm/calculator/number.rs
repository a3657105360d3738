//! The Calculator's numbers: eight decimal digits on the display, with the point anywhere after the
//! first, and three more that are hidden.

use std::fmt;
use std::str::FromStr;

const SHOWN_DIGITS: usize = 8;
/// The hidden digits make 1 ÷ 3 × 3 show as 1.
const KEPT_DIGITS: usize = SHOWN_DIGITS + 3;
const DECIMALS: usize = KEPT_DIGITS - 1;
const ONE: i128 = 10_i128.pow(DECIMALS as u32);

/// A count of the last decimal place. Its whole part always fits the display.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decimal(i128);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Debug, thiserror::Error)]
#[error("a number of the Calculator is not one of at most eight digits and three hidden ones")]
pub struct ParseDecimalError;

impl Operation {
    /// Returns `None` for a result that is too large, and for a division by zero.
    pub fn apply(self, left: Decimal, right: Decimal) -> Option<Decimal> {
        match self {
            Self::Add => Decimal::nearest(left.0 + right.0, 1),
            Self::Subtract => Decimal::nearest(left.0 - right.0, 1),
            Self::Multiply => Decimal::nearest(left.0 * right.0, ONE),
            Self::Divide => Decimal::nearest(left.0 * ONE, right.0),
        }
    }
}

impl Decimal {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(ONE);

    pub fn negated(self) -> Self {
        Self(-self.0)
    }

    pub fn percent_of(self, whole: Self) -> Option<Self> {
        Self::nearest(self.0 * whole.0, 100 * ONE)
    }

    /// Reads a number that has no hidden digits.
    pub fn typed(text: &str) -> Result<Self, ParseDecimalError> {
        if text.bytes().filter(u8::is_ascii_digit).count() > SHOWN_DIGITS {
            return Err(ParseDecimalError);
        }
        text.parse()
    }

    /// As the display shows it.
    pub fn shown(self) -> Self {
        Self::rounded(self.0, 1, SHOWN_DIGITS).unwrap_or(self)
    }

    fn fits_display(self) -> bool {
        Self::rounded(self.0, 1, SHOWN_DIGITS).is_some()
    }

    fn nearest(numerator: i128, denominator: i128) -> Option<Self> {
        Self::rounded(numerator, denominator, KEPT_DIGITS).filter(|number| number.fits_display())
    }

    /// Rounds an exact fraction of the last place to this many digits, if its whole part has no
    /// more. A half goes away from zero.
    fn rounded(numerator: i128, denominator: i128, length: usize) -> Option<Self> {
        let sign = numerator.signum() * denominator.signum();
        let numerator = numerator.abs();
        let denominator = denominator.abs();
        for dropped_decimals in KEPT_DIGITS - length..=DECIMALS {
            let last_place = 10_i128.pow(dropped_decimals as u32);
            let divisor = denominator * last_place;
            let digits = (2 * numerator + divisor).checked_div(2 * divisor)?;
            if digits < 10_i128.pow(length as u32) {
                return Some(Self(sign * digits * last_place));
            }
        }
        None
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let text = format!("{}.{:0DECIMALS$}", self.0.abs() / ONE, self.0.abs() % ONE);
        write!(
            f,
            "{sign}{}",
            text.trim_end_matches('0').trim_end_matches('.')
        )
    }
}

impl FromStr for Decimal {
    type Err = ParseDecimalError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        let (whole, decimals) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = format!("{whole}{decimals:0<DECIMALS$}");
        let fits = !whole.is_empty() && whole.len() + decimals.len() <= KEPT_DIGITS;
        if !fits || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(ParseDecimalError);
        }
        let size = Self(digits.parse().map_err(|_| ParseDecimalError)?);
        if !size.fits_display() {
            return Err(ParseDecimalError);
        }
        Ok(if text.starts_with('-') {
            size.negated()
        } else {
            size
        })
    }
}
