//! Powers, logarithms and trigonometry, by the firmware's series and in its order of operations.

use super::value::{BIAS, Number, NumberError};
use crate::devices::commodore::model::Mode;

const QUARTER: Number = Number::stored(0x7F_0000_0000);
const ROOT_OF_HALF: Number = Number::stored(0x80_3504_F334);
const ROOT_OF_TWO: Number = Number::stored(0x81_3504_F334);
const LN_2: Number = Number::stored(0x80_3172_17F8);
const LOG2_E: Number = Number::stored(0x81_38AA_3B29);
const HALF_PI: Number = Number::stored(0x81_490F_DAA2);
const TWO_PI: Number = Number::stored(0x83_490F_DAA2);

/// A polynomial's coefficients in their stored form, from the highest power down.
type Series = &'static [u64];

const LOG_SERIES: Series = &[
    0x7F_5E56_CB79,
    0x80_139B_0B64,
    0x80_7638_9316,
    0x82_38AA_3B20,
];
const EXP_SERIES: Series = &[
    0x71_3458_3E56,
    0x74_167E_B31B,
    0x77_2FEE_E385,
    0x7A_1D84_1C2A,
    0x7C_6359_580A,
    0x7E_75FD_E7C6,
    0x80_3172_1810,
    0x81_0000_0000,
];
const SIN_SERIES: Series = &[
    0x84_E61A_2D1B,
    0x86_2807_FBF8,
    0x87_9968_8901,
    0x87_2335_DFE1,
    0x86_A55D_E728,
    0x83_490F_DAA2,
];
const ATN_SERIES: Series = &[
    0x76_B383_BDD3,
    0x79_1EF4_A6F5,
    0x7B_83FC_B010,
    0x7C_0C1F_67CA,
    0x7C_DE53_CBC1,
    0x7D_1464_704C,
    0x7D_B7EA_517A,
    0x7D_6330_887E,
    0x7E_9244_993A,
    0x7E_4CCC_91C7,
    0x7F_AAAA_AA13,
    0x81_0000_0000,
];

/// What EXP adds to the guard byte of its power of two, before it splits off the whole part.
const EXP_NUDGE: u64 = 80;
/// EXP overflows from this power of two up, and is zero below its negative.
const EXP_LIMIT: i32 = 127;

/// An angle in turns, folded to within a quarter of a turn of zero, where its sine is the same.
struct FoldedAngle {
    turns: Number,
    has_negative_cosine: bool,
}

impl Number {
    /// Goes through LOG and EXP even for whole numbers, so 7 to the power of 2 is 49.0000001.
    pub fn power(self, right: Self, mode: Mode) -> Result<Self, NumberError> {
        if right.is_zero() {
            return Ok(Self::ONE);
        }
        if self.is_zero() {
            return Ok(Self::ZERO);
        }
        let right = right.rounded()?;
        if self.is_negative && right.floor() != right {
            return Err(NumberError::IllegalQuantity);
        }
        let size = right.times(self.abs().log(mode)?, mode)?.exp(mode)?;
        let is_odd = right.to_i32().is_some_and(|whole| whole % 2 != 0);
        Ok(size.negated_if(self.is_negative && is_odd))
    }

    pub fn sqr(self, mode: Mode) -> Result<Self, NumberError> {
        self.rounded()?.power(Self::HALF, mode)
    }

    pub fn log(self, mode: Mode) -> Result<Self, NumberError> {
        if self.sign().is_le() {
            return Err(NumberError::IllegalQuantity);
        }
        let power_of_two = i32::from(self.exponent) - BIAS;
        let fraction = self.times_power_of_two(-power_of_two)?;
        let ratio = ROOT_OF_TWO.divided_by(ROOT_OF_HALF.plus(fraction)?)?;
        let series = Self::ONE.minus(ratio)?.odd_polynomial(LOG_SERIES, mode)?;
        let log2_of_fraction = Self::HALF.negated().plus(series)?.rounded()?;
        let log2 = log2_of_fraction.plus(Self::from_int(power_of_two))?;
        LN_2.times(log2, mode)
    }

    pub fn exp(self, mode: Mode) -> Result<Self, NumberError> {
        let mut power_of_two = LOG2_E.times(self, mode)?;
        if !power_of_two.is_zero() {
            power_of_two = power_of_two.with_sum(power_of_two.bits() + EXP_NUDGE)?;
        }
        let whole = match power_of_two.without_guard().to_i32() {
            Some(whole) if (-EXP_LIMIT..EXP_LIMIT).contains(&whole) => whole,
            _ if self.is_negative => return Ok(Self::ZERO),
            _ => return Err(NumberError::Overflow),
        };
        let fraction = Self::from_int(whole).minus(power_of_two)?.negated();
        let series = fraction.polynomial(EXP_SERIES, mode)?;
        series.times_power_of_two(whole)
    }

    pub fn sin(self, mode: Mode) -> Result<Self, NumberError> {
        self.folded()?.turns.odd_polynomial(SIN_SERIES, mode)
    }

    pub fn cos(self, mode: Mode) -> Result<Self, NumberError> {
        HALF_PI.plus(self)?.sin(mode)
    }

    pub fn tan(self, mode: Mode) -> Result<Self, NumberError> {
        let angle = self.folded()?;
        let sine = angle.turns.odd_polynomial(SIN_SERIES, mode)?;
        let complement = QUARTER.minus(angle.turns.rounded()?.abs())?;
        let cosine = complement
            .negated_if(angle.has_negative_cosine)
            .odd_polynomial(SIN_SERIES, mode)?;
        sine.rounded()?.divided_by(cosine)
    }

    pub fn atn(self, mode: Mode) -> Result<Self, NumberError> {
        let angle = if self.exponent < Self::ONE.exponent {
            self.abs().odd_polynomial(ATN_SERIES, mode)?
        } else {
            let inverse = Self::ONE.divided_by(self.abs())?;
            HALF_PI.minus(inverse.odd_polynomial(ATN_SERIES, mode)?)?
        };
        Ok(angle.negated_if(self.is_negative))
    }

    fn folded(self) -> Result<FoldedAngle, NumberError> {
        let turns = self.rounded()?.divided_by(TWO_PI)?.rounded()?;
        let to_first_quarter = QUARTER.minus(turns.minus(turns.floor())?)?;
        if !to_first_quarter.is_negative {
            return Ok(FoldedAngle {
                turns: QUARTER.minus(to_first_quarter)?,
                has_negative_cosine: false,
            });
        }
        let to_third_quarter = Self::HALF.plus(to_first_quarter)?;
        Ok(FoldedAngle {
            turns: QUARTER.minus(to_third_quarter.abs())?.negated(),
            has_negative_cosine: !to_third_quarter.is_negative,
        })
    }

    /// Horner's method.
    fn polynomial(self, series: Series, mode: Mode) -> Result<Self, NumberError> {
        let x = self.rounded()?;
        let mut sum = Self::ZERO;
        for (index, &coefficient) in series.iter().enumerate() {
            let product = match index {
                // Only in the first product is x the right operand.
                1 => sum.times(x, mode)?,
                _ => x.times(sum, mode)?,
            };
            sum = Self::stored(coefficient).plus(product)?;
        }
        Ok(sum)
    }

    /// A polynomial with only odd powers.
    fn odd_polynomial(self, series: Series, mode: Mode) -> Result<Self, NumberError> {
        let x = self.rounded()?;
        let even = x.times(x, mode)?.polynomial(series, mode)?;
        x.times(even, mode)
    }
}
