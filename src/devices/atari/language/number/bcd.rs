//! The six bytes of a number, and the integers that they are unpacked to for arithmetic.

/// A sign bit and a power of 100, then five pairs of decimal digits, of which the first is not 00.
/// The point comes after the first pair. The six bytes are held as one integer, with the first
/// highest, so that all the digits can be worked on at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Number(u64);

/// By the number that BASIC prints after `ERROR-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    BadValue = 3,
    Overflow = 11,
}

pub type Computed = Result<Number, NumberError>;

const DIGIT_BITS: u32 = 40;
const DIGITS: u64 = (1 << DIGIT_BITS) - 1;
const EXPONENT: u64 = 0x7F << DIGIT_BITS;
const SIGN: u64 = 0x80 << DIGIT_BITS;
/// The second digit of each pair.
const LOW_DIGITS: u64 = 0x0F_0F0F_0F0F;
const EXPONENT_BIAS: i32 = 64;
/// Below 1E-98 a result is 0.
const SMALLEST_EXPONENT: i32 = -49;
/// From 1E98 a result overflows.
const LARGEST_EXPONENT: i32 = 48;

/// How many pairs of digits follow the point.
pub(super) const FRACTION_PAIRS: i32 = 4;
/// The mantissa 01.00000000.
pub(super) const UNIT: u64 = 100_000_000;
const MANTISSA_LIMIT: u64 = 100 * UNIT;

impl Number {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(0x4001_0000_0000);

    /// Any six bytes are accepted, since a program can poke them. Bytes that are not BCD give
    /// results that mean nothing.
    #[inline]
    pub fn from_bytes(bytes: [u8; 6]) -> Self {
        let [exponent, a, b, c, d, e] = bytes;
        Self(u64::from_be_bytes([0, 0, exponent, a, b, c, d, e]))
    }

    #[inline]
    pub fn to_bytes(self) -> [u8; 6] {
        let [_, _, bytes @ ..] = self.0.to_be_bytes();
        bytes
    }

    #[inline]
    pub fn is_zero(self) -> bool {
        self.0 & EXPONENT == 0 || self.0 & DIGITS == 0
    }

    pub fn is_negative(self) -> bool {
        self.0 & SIGN != 0
    }

    #[inline]
    pub fn negated(mut self) -> Self {
        if !self.is_zero() {
            self.0 ^= SIGN;
        }
        self
    }

    pub fn abs(mut self) -> Self {
        self.0 &= !SIGN;
        self
    }

    /// SGN: -1, 0 or 1.
    pub fn sign(self) -> Self {
        if self.is_zero() {
            Self::ZERO
        } else {
            Self::ONE.negated_if(self.is_negative())
        }
    }

    /// The sum of its decimal digits, on which the time of × and ÷ depends.
    #[inline]
    pub fn digit_sum(self) -> u32 {
        let sums_of_pairs = (self.0 >> 4 & LOW_DIGITS) + (self.0 & LOW_DIGITS);
        // Dividing by 255 leaves the sum of a number's bytes, as dividing by 9 does for digits.
        (sums_of_pairs % 255) as u32
    }

    pub(super) fn negated_if(self, condition: bool) -> Self {
        if condition { self.negated() } else { self }
    }

    #[inline]
    pub(super) fn unpack(self) -> Unpacked {
        if self.is_zero() {
            return Unpacked::ZERO;
        }
        Unpacked {
            negative: self.is_negative(),
            exponent: ((self.0 & EXPONENT) >> DIGIT_BITS) as i32 - EXPONENT_BIAS,
            mantissa: from_bcd(self.0),
        }
    }

    /// A constant of up to ten digits, such as `"-0.25"`. [`Number::read`] keeps only nine.
    pub(super) const fn constant(text: &str) -> Self {
        let mut rest = text.as_bytes();
        let mut negative = false;
        let mut digits = 0;
        let mut power = 0;
        while let [first, others @ ..] = rest {
            match *first {
                b'-' => negative = true,
                b'.' => power = -(others.len() as i32),
                digit => digits = digits * 10 + (digit - b'0') as u64,
            }
            rest = others;
        }
        Unpacked::decimal(negative, digits, power).encode()
    }
}

/// The value `mantissa` ÷ [`UNIT`] × 100 ^ `exponent`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unpacked {
    pub negative: bool,
    pub exponent: i32,
    pub mantissa: u64,
}

impl Unpacked {
    pub const ZERO: Self = Self {
        negative: false,
        exponent: -EXPONENT_BIAS,
        mantissa: 0,
    };

    /// `digits` × 10 ^ `power`, cut to five pairs.
    pub const fn decimal(negative: bool, digits: u64, power: i32) -> Self {
        let is_odd = power % 2 != 0;
        let value = Self {
            negative,
            exponent: power.div_euclid(2) + FRACTION_PAIRS,
            mantissa: if is_odd { digits * 10 } else { digits },
        };
        value.normalised()
    }

    /// The power of ten of the mantissa's last digit.
    pub fn last_place(self) -> i32 {
        2 * (self.exponent - FRACTION_PAIRS)
    }

    /// The power of ten of the first digit that is not 0.
    pub fn first_place(self) -> i32 {
        self.last_place() + self.mantissa.checked_ilog10().unwrap_or(0) as i32
    }

    /// Multiplies by 10 ^ `power`, which need not be in range itself.
    pub fn scaled(self, power: i32) -> Computed {
        Self::decimal(self.negative, self.mantissa, self.last_place() + power).pack()
    }

    /// Cuts it to five pairs, and checks the range.
    #[inline]
    pub fn in_range(self) -> Result<Self, NumberError> {
        let value = self.normalised();
        match value.exponent {
            ..SMALLEST_EXPONENT => Ok(Self::ZERO),
            SMALLEST_EXPONENT..=LARGEST_EXPONENT => Ok(value),
            _ => Err(NumberError::Overflow),
        }
    }

    #[inline]
    pub fn pack(self) -> Computed {
        self.in_range().map(Self::encode)
    }

    /// The value must be normalised and in range.
    #[inline]
    pub const fn encode(self) -> Number {
        let sign = if self.negative { SIGN } else { 0 };
        let exponent = (self.exponent + EXPONENT_BIAS) as u8;
        Number(sign | (exponent as u64) << DIGIT_BITS | to_bcd(self.mantissa))
    }

    #[inline]
    const fn normalised(mut self) -> Self {
        if self.mantissa == 0 {
            return Self::ZERO;
        }
        while self.mantissa >= MANTISSA_LIMIT {
            self.mantissa /= 100;
            self.exponent += 1;
        }
        while self.mantissa < UNIT {
            self.mantissa *= 100;
            self.exponent -= 1;
        }
        self
    }
}

/// Reads the last ten digits, by joining them in twos, then in fours, and then all together.
#[inline]
const fn from_bcd(bcd: u64) -> u64 {
    const EVERY_OTHER_BYTE: u64 = 0x00FF_00FF_00FF;
    let twos = (bcd >> 4 & LOW_DIGITS) * 10 + (bcd & LOW_DIGITS);
    let fours = (twos >> 8 & EVERY_OTHER_BYTE) * 100 + (twos & EVERY_OTHER_BYTE);
    (fours >> 32) * UNIT + (fours >> 16 & 0xFFFF) * 10_000 + (fours & 0xFFFF)
}

/// Writes a number of up to ten digits.
#[inline]
const fn to_bcd(value: u64) -> u64 {
    /// A ten is worth 16 in BCD, so each adds 6. Hundreds and thousands add more in the same way.
    const fn four_digits(value: u64) -> u64 {
        let value = value as u32;
        (value + value / 10 * 0x6 + value / 100 * 0x60 + value / 1000 * 0x600) as u64
    }
    let rest = value % UNIT;
    four_digits(value / UNIT) << 32 | four_digits(rest / 10_000) << 16 | four_digits(rest % 10_000)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Rng;

    #[test]
    fn any_six_bytes_are_read_as_they_would_be_digit_by_digit() {
        let mut rng = Rng::new(1);
        for _ in 0..10_000 {
            let bytes = [0; 6].map(|_| rng.below(256) as u8);
            let number = Number::from_bytes(bytes);
            let digits = bytes[1..].iter().flat_map(|pair| [pair >> 4, pair & 15]);
            let value = (digits.clone()).fold(0, |value, digit| value * 10 + u64::from(digit));
            assert_eq!(number.to_bytes(), bytes);
            assert_eq!(from_bcd(number.0), value);
            assert_eq!(number.digit_sum(), digits.map(u32::from).sum::<u32>());
        }
    }

    #[test]
    fn bcd_has_in_hexadecimal_the_digits_of_its_value() {
        let mut rng = Rng::new(1);
        for _ in 0..10_000 {
            let value = rng.below(MANTISSA_LIMIT);
            assert_eq!(format!("{:x}", to_bcd(value)), value.to_string());
        }
    }
}
