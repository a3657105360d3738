//! The CIAs in a save.

use serde::{Deserialize, Serialize};

use super::chip::Cia;
use super::pair::Cias;
use super::time_of_day::{TENTHS_PER_DAY, TimeOfDay};
use super::timer::{Timer, TimerControl};
use crate::common::InvalidSave;
use crate::devices::clock::Cycles;

/// The chip at 56320, and then the one at 56576.
#[derive(Serialize, Deserialize)]
pub struct SavedCias([SavedCia; 2]);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCia {
    /// What was written to ports A and B.
    outputs: [u8; 2],
    /// Their data direction registers.
    directions: [u8; 2],
    /// A and B.
    timers: [SavedTimer; 2],
    /// The time of day in tenths of a second since midnight, when it was started or stopped.
    tenths: u32,
    /// The cycle at which it was started, if it is running.
    running_since: Option<u64>,
    /// The sources that may interrupt.
    interrupt_mask: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTimer {
    /// The value that it starts again from.
    latch: u16,
    /// Its control register.
    control: u8,
    /// Its value at the cycle `since`.
    count: u16,
    since: u64,
}

impl SavedCias {
    pub fn of(cias: &Cias) -> Self {
        Self([&cias.first, &cias.second].map(SavedCia::of))
    }

    pub fn restore(self) -> Result<Cias, InvalidSave> {
        let [first, second] = self.0;
        Ok(Cias {
            first: first.restore()?,
            second: second.restore()?,
        })
    }
}

impl SavedCia {
    fn of(cia: &Cia) -> Self {
        Self {
            outputs: cia.outputs,
            directions: cia.directions,
            timers: [cia.timer_a, cia.timer_b].map(SavedTimer::of),
            tenths: cia.time_of_day.tenths,
            running_since: cia.time_of_day.running_since.map(|since| since.0),
            interrupt_mask: cia.interrupt_mask,
        }
    }

    fn restore(self) -> Result<Cia, InvalidSave> {
        if self.tenths >= TENTHS_PER_DAY {
            return Err(InvalidSave::new("a CIA's time of day is over 24 hours"));
        }
        let [timer_a, timer_b] = self.timers.map(SavedTimer::restore);
        Ok(Cia {
            outputs: self.outputs,
            directions: self.directions,
            timer_a,
            timer_b,
            time_of_day: TimeOfDay {
                tenths: self.tenths,
                running_since: self.running_since.map(Cycles),
            },
            interrupt_mask: self.interrupt_mask,
        })
    }
}

impl SavedTimer {
    fn of(timer: Timer) -> Self {
        Self {
            latch: timer.latch,
            control: timer.control.bits(),
            count: timer.count,
            since: timer.since.0,
        }
    }

    fn restore(self) -> Timer {
        Timer {
            latch: self.latch,
            control: TimerControl::from_bits_retain(self.control),
            count: self.count,
            since: Cycles(self.since),
        }
    }
}
