//! The clock of a home computer's processor, by which everything in the machine is timed.

use std::ops::{Add, AddAssign, Mul, Sub};

use crate::common::sound::SAMPLE_RATE;
use crate::common::{InvalidSave, Millis};

const MILLIS_PER_SECOND: u64 = 1000;
/// A wake falls on a whole millisecond, so it can come this much later than its frame.
const LATEST_WAKE: Millis = Millis(2);
/// How far a saved clock may be ahead of device time. No statement takes this long.
const LONGEST_LEAD: Millis = Millis::seconds(3600);

/// A moment or a duration, in ticks of the clock. Arithmetic stops at the ends of the range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cycles(pub u64);

impl Cycles {
    /// The first later moment that is a multiple of `period`.
    #[inline]
    pub fn next_multiple_of(self, period: Self) -> Self {
        Self(self.0 - self.0 % period.0) + period
    }
}

/// What the television standard decides. The clock is divided down from its colour carrier.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub hertz: u64,
    pub line: Cycles,
    pub lines_per_frame: u64,
}

impl Timing {
    #[inline]
    pub fn frame(self) -> Cycles {
        self.line * self.lines_per_frame
    }

    /// When the first frame after `now` begins.
    pub fn next_frame(self, now: Millis) -> Millis {
        self.to_millis(self.to_cycles(now).next_multiple_of(self.frame()))
    }

    /// How far the software may run in a step at `now`: until the next frame's wake has come.
    #[inline]
    pub fn end_of_step(self, now: Millis) -> Cycles {
        self.to_cycles(now + LATEST_WAKE) + self.frame()
    }

    /// Refuses a saved clock that is further ahead of device time than any statement could take it.
    pub fn check_saved_clock(self, clock: Cycles, now: Millis) -> Result<(), InvalidSave> {
        InvalidSave::unless(
            clock <= self.to_cycles(now + LONGEST_LEAD),
            "the computer's clock is too far ahead of its time",
        )
    }

    /// The line that the beam is on.
    pub fn raster_line(self, clock: Cycles) -> u16 {
        (clock.0 / self.line.0 % self.lines_per_frame) as u16
    }

    /// Whole seconds are converted apart from the rest, so that no product needs 128 bits.
    #[inline]
    pub fn to_cycles(self, time: Millis) -> Cycles {
        let seconds = time.0 / MILLIS_PER_SECOND;
        let rest = time.0 % MILLIS_PER_SECOND;
        Cycles(self.hertz) * seconds + Cycles(rest * self.hertz / MILLIS_PER_SECOND)
    }

    /// A duration, in the loudspeaker's samples.
    pub fn to_samples(self, time: Cycles) -> u64 {
        (time * SAMPLE_RATE.into()).0 / self.hertz
    }

    /// Rounds up, so that [`Self::to_cycles`] of the result is no earlier than `time`.
    pub fn to_millis(self, time: Cycles) -> Millis {
        // One division will do for any time below 300 years.
        match time.0.checked_mul(MILLIS_PER_SECOND) {
            Some(product) => Millis(product.div_ceil(self.hertz)),
            None => {
                let rest = Cycles(time.0 % self.hertz);
                Millis::seconds(time.0 / self.hertz) + self.to_millis(rest)
            }
        }
    }
}

impl Add for Cycles {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Cycles {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Cycles {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u64> for Cycles {
    type Output = Self;

    #[inline]
    fn mul(self, times: u64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Rng;

    #[test]
    fn times_of_every_size_are_converted_exactly() {
        let timing = Timing {
            hertz: 985_248,
            line: Cycles(63),
            lines_per_frame: 312,
        };
        let mut rng = Rng::new(1);
        for _ in 0..10_000 {
            let time = rng.below(u64::MAX) >> rng.below(64);
            let cycles = (u128::from(time) * 985_248 / 1000).min(u64::MAX.into());
            let millis = (u128::from(time) * 1000).div_ceil(985_248);
            assert_eq!(u128::from(timing.to_cycles(Millis(time)).0), cycles);
            assert_eq!(u128::from(timing.to_millis(Cycles(time)).0), millis);
        }
    }
}
