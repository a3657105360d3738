//! A number's bits: its stored form, rounding, comparing, and whole numbers.

use std::cmp::Ordering;

/// The exponent of the numbers from a half up to one.
pub(super) const BIAS: i32 = 128;
/// The bits below the stored mantissa that a result keeps until it is rounded.
pub(super) const GUARD_BITS: u32 = 8;
pub(super) const GUARD_MASK: u64 = (1 << GUARD_BITS) - 1;
/// The stored mantissa and the guard byte together.
pub(super) const WIDTH: u32 = u32::BITS + GUARD_BITS;
/// From this exponent up, the stored mantissa has no fraction.
const WHOLE_EXPONENT: i32 = BIAS + u32::BITS as i32;
/// A mantissa's top bit is always set, so the stored form keeps the sign there.
const TOP_BIT: u32 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Overflow,
    DivisionByZero,
    IllegalQuantity,
}

/// A value in the middle of an expression: eight bits more exact than one in a variable.
///
/// The firmware rounds an operator's left operand but not its right one, so the order of operands
/// matters everywhere. `==` compares bits; BASIC's comparison is [`Number::compare`].
///
/// It is kept small enough to be returned in a register, even as part of a `Result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// Its top bit is set, unless this is zero.
    mantissa: u32,
    /// The eight bits below the mantissa.
    guard: u8,
    /// Zero for the number zero.
    pub(super) exponent: u8,
    pub(super) is_negative: bool,
}

impl Number {
    pub const ZERO: Self = Self {
        mantissa: 0,
        guard: 0,
        exponent: 0,
        is_negative: false,
    };
    pub const ONE: Self = Self::stored(0x81_0000_0000);
    pub const PI: Self = Self::stored(0x82_490F_DAA1);
    pub(super) const HALF: Self = Self::stored(0x80_0000_0000);

    /// Reads a variable's five bytes: the exponent, then the sign and mantissa, high byte first.
    #[inline]
    pub const fn from_bytes(bytes: [u8; 5]) -> Self {
        let [exponent, mantissa @ ..] = bytes;
        if exponent == 0 {
            return Self::ZERO;
        }
        let mantissa = u32::from_be_bytes(mantissa);
        Self {
            mantissa: mantissa | TOP_BIT,
            guard: 0,
            exponent,
            is_negative: mantissa & TOP_BIT != 0,
        }
    }

    /// A constant, written as its five stored bytes.
    pub(super) const fn stored(bytes: u64) -> Self {
        let [_, _, _, bytes @ ..] = bytes.to_be_bytes();
        Self::from_bytes(bytes)
    }

    /// Rounds, and returns the five bytes for a variable.
    #[inline]
    pub fn to_bytes(self) -> Result<[u8; 5], NumberError> {
        let rounded = self.rounded()?;
        let sign = if rounded.is_negative { TOP_BIT } else { 0 };
        let [first, second, third, fourth] = (rounded.mantissa() & !TOP_BIT | sign).to_be_bytes();
        Ok([rounded.exponent, first, second, third, fourth])
    }

    #[inline]
    pub fn from_int(value: i32) -> Self {
        Self::from_whole(value.unsigned_abs(), value < 0)
    }

    #[inline]
    pub(super) fn from_whole(size: u32, is_negative: bool) -> Self {
        Self::normalised(
            u64::from(size) << GUARD_BITS,
            WHOLE_EXPONENT as u8,
            is_negative,
        )
    }

    /// Shifts 40 bits left until the top one is set. What is too small becomes zero.
    #[inline]
    pub(super) fn normalised(bits: u64, exponent: u8, is_negative: bool) -> Self {
        let shift = ((bits >> GUARD_BITS) as u32).leading_zeros();
        if shift == u32::BITS || shift >= u32::from(exponent) {
            return Self::ZERO;
        }
        Self::new(bits << shift, exponent - shift as u8, is_negative)
    }

    #[inline]
    fn new(bits: u64, exponent: u8, is_negative: bool) -> Self {
        Self {
            mantissa: (bits >> GUARD_BITS) as u32,
            guard: bits as u8,
            exponent,
            is_negative,
        }
    }

    /// Replaces the bits with a sum, which may have carried into a 41st.
    pub(super) fn with_sum(self, bits: u64) -> Result<Self, NumberError> {
        if bits >> WIDTH == 0 {
            return Ok(Self::new(bits, self.exponent, self.is_negative));
        }
        Self::new(bits >> 1, self.exponent, self.is_negative).times_power_of_two(1)
    }

    pub(super) fn times_power_of_two(self, power: i32) -> Result<Self, NumberError> {
        let exponent = i32::from(self.exponent) + power;
        if self.is_zero() || exponent < 1 {
            return Ok(Self::ZERO);
        }
        let exponent = u8::try_from(exponent).map_err(|_| NumberError::Overflow)?;
        Ok(Self { exponent, ..self })
    }

    /// The 32 bits above the guard byte.
    pub(super) fn mantissa(self) -> u32 {
        self.mantissa
    }

    /// The mantissa and the guard byte together.
    #[inline]
    pub(super) fn bits(self) -> u64 {
        u64::from(self.mantissa) << GUARD_BITS | u64::from(self.guard)
    }

    pub(super) fn without_guard(self) -> Self {
        Self { guard: 0, ..self }
    }

    fn rounds_up(self) -> bool {
        self.guard > u8::MAX / 2
    }

    /// Rounds the guard byte into the mantissa, as storing the number would.
    #[inline]
    pub fn rounded(self) -> Result<Self, NumberError> {
        if !self.rounds_up() {
            return Ok(self.without_guard());
        }
        self.with_sum((u64::from(self.mantissa) + 1) << GUARD_BITS)
    }

    pub fn is_zero(self) -> bool {
        self.exponent == 0
    }

    /// How the number compares with zero.
    pub fn sign(self) -> Ordering {
        if self.is_zero() {
            Ordering::Equal
        } else if self.is_negative {
            Ordering::Less
        } else {
            Ordering::Greater
        }
    }

    pub fn negated(self) -> Self {
        self.negated_if(true)
    }

    pub(super) fn negated_if(self, condition: bool) -> Self {
        Self {
            is_negative: self.is_negative != condition && !self.is_zero(),
            ..self
        }
    }

    pub fn abs(self) -> Self {
        self.negated_if(self.is_negative)
    }

    /// Compares a rounded number with one that may not be.
    pub fn compare(self, right: Self) -> Ordering {
        if self.sign() != right.sign() {
            return self.sign().cmp(&right.sign());
        }
        let [left_high @ .., left_low] = self.mantissa().to_be_bytes();
        let [right_high @ .., right_low] = right.mantissa().to_be_bytes();
        // The firmware rounds only the last byte. A carry out of it is lost, so 256 equals 0.
        let right_low = u16::from(right_low) + u16::from(right.rounds_up());
        let by_low_byte = match (left_low, right_low) {
            (0, 256) => Ordering::Equal,
            _ => u16::from(left_low).cmp(&right_low),
        };
        let by_size = (self.exponent, left_high)
            .cmp(&(right.exponent, right_high))
            .then(by_low_byte);
        if self.is_negative {
            by_size.reverse()
        } else {
            by_size
        }
    }

    /// INT. The guard byte counts, which is why `INT(.7*10)` is 6.
    pub fn floor(self) -> Self {
        self.to_i32().map_or(self, Self::from_int)
    }

    /// The floor, unless the number is too large to have a fraction.
    pub(super) fn to_i32(self) -> Option<i32> {
        let fraction_bits = WHOLE_EXPONENT - i32::from(self.exponent);
        if fraction_bits <= 0 {
            return None;
        }
        let size = self.bits() as i64;
        let signed = if self.is_negative { -size } else { size };
        let shift = (fraction_bits as u32 + GUARD_BITS).min(WIDTH);
        Some((signed >> shift) as i32)
    }

    /// The floor, for an integer variable, a subscript, AND, OR or NOT.
    pub fn to_i16(self) -> Result<i16, NumberError> {
        self.floor_within()
    }

    /// The floor, for an address.
    pub fn to_u16(self) -> Result<u16, NumberError> {
        self.floor_within()
    }

    fn floor_within<T: TryFrom<i32>>(self) -> Result<T, NumberError> {
        self.to_i32()
            .and_then(|whole| T::try_from(whole).ok())
            .ok_or(NumberError::IllegalQuantity)
    }
}
