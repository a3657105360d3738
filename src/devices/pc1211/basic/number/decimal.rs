//! The number itself, with its arithmetic and rounding.

use std::cmp::Ordering;
use std::ops::Neg;

use super::shift::{digit_count, shift_right, ten_to};
use crate::devices::pc1211::basic::error::{BasicError, Result};

/// The digits of a mantissa.
pub const DIGITS: i32 = 12;
/// The digits of a mantissa that follow the point.
pub const DECIMALS: i32 = DIGITS - 1;
/// The mantissa of 1.
pub const UNIT: i64 = 100_000_000_000;
const LARGEST_EXPONENT: i32 = 99;
/// Variables and the display hold 10 digits. This is what the last of those is worth in a mantissa.
const LAST_STORED_DIGIT: i64 = 100;

/// `mantissa × 10^(exponent − 11)`. The mantissa has exactly 12 digits, unless the number is zero.
///
/// The machine has one error code for bad syntax, overflow, division by zero and an argument out of
/// range, so every operation fails with [`BasicError::Syntax`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Number {
    pub(super) mantissa: i64,
    pub(super) exponent: i32,
}

/// A number cut in two at a decimal place. Both parts have its sign, and they add up to it exactly.
pub struct Split {
    /// The digits down to that place.
    pub head: Number,
    pub rest: Number,
}

impl Number {
    pub const ZERO: Self = Self::raw(0, 0);
    pub const ONE: Self = Self::raw(UNIT, 0);
    pub const PI: Self = Self::raw(314_159_265_359, 0);

    /// For a mantissa that already has 12 digits.
    pub(super) const fn raw(mantissa: i64, exponent: i32) -> Self {
        Self { mantissa, exponent }
    }

    /// Shifts any mantissa to 12 digits, and does not check the exponent's range.
    #[inline]
    pub(super) fn normalised(mantissa: i64, exponent: i32) -> Self {
        if (UNIT..10 * UNIT).contains(&mantissa.abs()) {
            return Self::raw(mantissa, exponent);
        }
        if mantissa == 0 {
            return Self::ZERO;
        }
        let extra_digits = digit_count(mantissa) - DIGITS;
        let mantissa = if extra_digits > 0 {
            mantissa / ten_to(extra_digits)
        } else {
            mantissa * ten_to(-extra_digits)
        };
        Self::raw(mantissa, exponent + extra_digits)
    }

    /// Shifts any mantissa to 12 digits. A number that is too large is an error, and one that is
    /// too small is zero.
    #[inline]
    pub(super) fn new(mantissa: i64, exponent: i32) -> Result<Self> {
        let number = Self::normalised(mantissa, exponent);
        if number.exponent > LARGEST_EXPONENT {
            return Err(BasicError::Syntax);
        }
        if number.exponent < -LARGEST_EXPONENT {
            return Ok(Self::ZERO);
        }
        Ok(number)
    }

    /// The power of ten of its first digit.
    pub fn exponent(self) -> i32 {
        self.exponent
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0
    }

    pub fn is_negative(self) -> bool {
        self.mantissa < 0
    }

    pub fn is_positive(self) -> bool {
        self.mantissa > 0
    }

    /// `ABS`.
    pub fn abs(self) -> Self {
        Self::raw(self.mantissa.abs(), self.exponent)
    }

    /// `SGN`.
    pub fn sign(self) -> Self {
        Self::raw(self.mantissa.signum() * UNIT, 0)
    }

    pub(super) fn negated_if(self, negate: bool) -> Self {
        if negate { -self } else { self }
    }

    /// The smaller number's last digits are lost when the two are lined up, before they are added.
    pub fn plus(self, other: Self) -> Result<Self> {
        if self.is_zero() {
            return Ok(other);
        }
        if other.is_zero() {
            return Ok(self);
        }
        let exponent = self.exponent.max(other.exponent);
        let left = shift_right(self.mantissa, exponent - self.exponent);
        let right = shift_right(other.mantissa, exponent - other.exponent);
        Self::new(left + right, exponent)
    }

    pub fn minus(self, other: Self) -> Result<Self> {
        self.plus(-other)
    }

    pub fn times(self, other: Self) -> Result<Self> {
        let product = i128::from(self.mantissa) * i128::from(other.mantissa);
        // The product has 23 or 24 digits, so at least its last 11 are dropped.
        let mantissa = product / i128::from(UNIT);
        Self::new(mantissa as i64, self.exponent + other.exponent)
    }

    /// Division.
    pub fn over(self, divisor: Self) -> Result<Self> {
        if divisor.is_zero() {
            return Err(BasicError::Syntax);
        }
        // One more place keeps 12 digits in the quotient when the divisor's mantissa is the larger.
        let dividend = i128::from(self.mantissa) * i128::from(10 * UNIT);
        let quotient = dividend / i128::from(divisor.mantissa);
        Self::new(quotient as i64, self.exponent - divisor.exponent - 1)
    }

    pub fn square_root(self) -> Result<Self> {
        if self.is_negative() {
            return Err(BasicError::Syntax);
        }
        // Only an even exponent can be halved, so an odd one moves a place into the mantissa.
        let odd_place = self.exponent.rem_euclid(2);
        let radicand = i128::from(self.mantissa) * i128::from(ten_to(DECIMALS + odd_place));
        Self::new(radicand.isqrt() as i64, self.exponent.div_euclid(2))
    }

    /// Compares by subtracting, which can overflow.
    pub fn compare(self, other: Self) -> Result<Ordering> {
        let difference = self.minus(other)?;
        Ok(difference.mantissa.cmp(&0))
    }

    /// Cuts the number in two after so many decimals.
    pub(super) fn split(self, decimals: i32) -> Split {
        let digits_in_rest = (DECIMALS - self.exponent - decimals).clamp(0, DIGITS);
        let rest = self.mantissa % ten_to(digits_in_rest);
        Split {
            head: Self::normalised(self.mantissa - rest, self.exponent),
            // The rest is no larger than the number, so it cannot overflow.
            rest: Self::new(rest, self.exponent).unwrap_or(Self::ZERO),
        }
    }

    pub(super) fn has_fraction(self) -> bool {
        !self.split(0).rest.is_zero()
    }

    /// `INT`, which rounds down.
    pub fn floor(self) -> Result<Self> {
        let split = self.split(0);
        if split.rest.is_negative() {
            split.head.minus(Self::ONE)
        } else {
            Ok(split.head)
        }
    }

    /// The number without its fraction, if that has at most 12 digits.
    #[inline]
    pub fn truncated(self) -> Option<i64> {
        if self.exponent >= DIGITS {
            return None;
        }
        Some(shift_right(self.mantissa, DECIMALS - self.exponent))
    }

    /// The number, if it is whole and has at most 12 digits.
    pub fn whole(self) -> Option<i64> {
        if self.has_fraction() {
            return None;
        }
        self.truncated()
    }

    /// Rounded to the 10 digits that a variable and the display hold. A half goes away from zero.
    #[inline]
    pub fn rounded(self) -> Result<Self> {
        let half = LAST_STORED_DIGIT / 2 * self.mantissa.signum();
        let nudged = Self::new(self.mantissa + half, self.exponent)?;
        Ok(nudged.cut())
    }

    /// Cut to those 10 digits, with no rounding.
    #[inline]
    pub fn cut(self) -> Self {
        let dropped = self.mantissa % LAST_STORED_DIGIT;
        Self::raw(self.mantissa - dropped, self.exponent)
    }
}

impl Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        Self::raw(-self.mantissa, self.exponent)
    }
}

impl From<i32> for Number {
    #[inline]
    fn from(whole: i32) -> Self {
        Self::normalised(whole.into(), DECIMALS)
    }
}
