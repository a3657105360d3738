//! The four operations. In each, the caller has rounded the left operand.

use super::value::{BIAS, GUARD_BITS, GUARD_MASK, Number, NumberError, WIDTH};
use crate::devices::commodore::model::Mode;

const TEN: Number = Number::stored(0x84_2000_0000);
/// Division works out only two bits of the guard byte.
const QUOTIENT_GUARD_BITS: u32 = 2;

impl Number {
    pub fn plus(self, right: Self) -> Result<Self, NumberError> {
        if right.is_zero() {
            return Ok(self);
        }
        if self.is_zero() {
            return Ok(right);
        }
        let (larger, smaller) = if (self.exponent, self.bits()) > (right.exponent, right.bits()) {
            (self, right)
        } else {
            (right, self)
        };
        let shift = u32::from(larger.exponent - smaller.exponent);
        let aligned = smaller.bits() >> shift.min(WIDTH);
        if self.is_negative == right.is_negative {
            // Comparing equal exponents leaves the processor's carry set, and the sum takes it in.
            let stray_carry = u64::from(shift == 0);
            larger.with_sum(larger.bits() + aligned + stray_carry)
        } else {
            let bits = larger.bits() - aligned;
            Ok(Self::normalised(bits, larger.exponent, larger.is_negative))
        }
    }

    pub fn minus(self, right: Self) -> Result<Self, NumberError> {
        self.plus(right.negated())
    }

    /// Long multiplication by each byte of the right operand, from its guard byte up.
    pub fn times(self, right: Self, mode: Mode) -> Result<Self, NumberError> {
        let exponent = i32::from(self.exponent) + i32::from(right.exponent) - BIAS;
        if self.is_zero() || right.is_zero() || exponent < 1 {
            return Ok(Self::ZERO);
        }
        let exponent = u8::try_from(exponent).map_err(|_| NumberError::Overflow)?;
        let mut product = 0;
        let mut follows_zero = false;
        for &byte in &right.bits().to_le_bytes()[..(WIDTH / u8::BITS) as usize] {
            product = (product >> u8::BITS) + u64::from(self.mantissa()) * u64::from(byte);
            // BASIC V2's short cut for a zero byte shifts one bit too far if it is taken twice
            // running, so `1*16777217` is 16777216.5. BASIC 7.0 has this mended.
            if byte == 0 && follows_zero && mode == Mode::C64 {
                product = (product >> 1) & !GUARD_MASK | product & GUARD_MASK;
            }
            follows_zero = byte == 0;
        }
        let is_negative = self.is_negative != right.is_negative;
        Ok(Self::normalised(product, exponent, is_negative))
    }

    pub fn divided_by(self, right: Self) -> Result<Self, NumberError> {
        if right.is_zero() {
            return Err(NumberError::DivisionByZero);
        }
        let right = right.rounded()?;
        let exponent = i32::from(self.exponent) - i32::from(right.exponent) + BIAS + 1;
        if self.is_zero() || exponent < 1 {
            return Ok(Self::ZERO);
        }
        let exponent = u8::try_from(exponent).map_err(|_| NumberError::Overflow)?;
        // The dividend would need 65 bits, so the quotient's last bit comes from the remainder.
        let dividend = u64::from(self.mantissa()) << u32::BITS;
        let divisor = u64::from(right.mantissa());
        let last_bit = u64::from(dividend % divisor * 2 >= divisor);
        let quotient = dividend / divisor * 2 + last_bit;
        let bits = quotient << (GUARD_BITS - QUOTIENT_GUARD_BITS);
        // At the smallest exponent, the firmware takes the result for zero and clears its sign.
        let is_negative = self.is_negative != right.is_negative && exponent > 1;
        Ok(Self::normalised(bits, exponent, is_negative))
    }

    /// A step of reading or printing. It rounds the number itself.
    pub(super) fn times_ten(self) -> Result<Self, NumberError> {
        let once = self.rounded()?;
        let five_times = once.times_power_of_two(2)?.plus(once)?;
        five_times.times_power_of_two(1)
    }

    /// A step of reading or printing. It rounds the number itself.
    pub(super) fn divided_by_ten(self) -> Result<Self, NumberError> {
        self.rounded()?.divided_by(TEN)
    }
}
