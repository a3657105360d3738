//! The clock of a home computer's processor, by which everything in the machine is timed.

use std::ops::{Add, AddAssign, Mul, Sub};

use crate::common::sound::SAMPLE_RATE;
use crate::common::{InvalidSave, Millis};

const MILLIS_PER_SECOND: u128 = 1000;
/// A wake falls on a whole millisecond, so it can come this much later than its frame.
const LATEST_WAKE: Millis = Millis(2);
/// How far a saved clock may be ahead of device time. No statement takes this long.
const LONGEST_LEAD: Millis = Millis::seconds(3600);

/// A moment or a duration, in ticks of the clock. Arithmetic stops at the ends of the range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cycles(pub u64);

impl Cycles {
    /// The first later moment that is a multiple of `period`.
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
    pub fn frame(self) -> Cycles {
        self.line * self.lines_per_frame
    }

    /// When the first frame after `now` begins.
    pub fn next_frame(self, now: Millis) -> Millis {
        self.to_millis(self.to_cycles(now).next_multiple_of(self.frame()))
    }

    /// How far the software may run in a step at `now`: until the next frame's wake has come.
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

    pub fn to_cycles(self, time: Millis) -> Cycles {
        let cycles = u128::from(time.0) * u128::from(self.hertz) / MILLIS_PER_SECOND;
        Cycles(u64::try_from(cycles).unwrap_or(u64::MAX))
    }

    /// A duration, in the loudspeaker's samples.
    pub fn to_samples(self, time: Cycles) -> u64 {
        (time * SAMPLE_RATE.into()).0 / self.hertz
    }

    /// Rounds up, so that [`Self::to_cycles`] of the result is no earlier than `time`.
    pub fn to_millis(self, time: Cycles) -> Millis {
        let millis = (u128::from(time.0) * MILLIS_PER_SECOND).div_ceil(u128::from(self.hertz));
        Millis(millis as u64)
    }
}

impl Add for Cycles {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Cycles {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Cycles {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u64> for Cycles {
    type Output = Self;

    fn mul(self, times: u64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}
