//! A 16-bit counter that runs down, and starts again from its latch.

use crate::devices::clock::Cycles;

bitflags::bitflags! {
    /// The bits of a control register that have an effect.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct TimerControl: u8 {
        const START = 0x01;
        /// Stop after one run.
        const RUNMODE = 0x08;
        /// Take the latch's value now. It always reads as 0.
        const LOAD = 0x10;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Timer {
    pub latch: u16,
    pub control: TimerControl,
    /// The counter's value at the moment `since`.
    pub count: u16,
    pub since: Cycles,
}

impl Default for Timer {
    fn default() -> Self {
        Self {
            latch: u16::MAX,
            control: TimerControl::empty(),
            count: u16::MAX,
            since: Cycles::default(),
        }
    }
}

impl Timer {
    /// The timer as it will be at `now`.
    pub fn at(mut self, now: Cycles) -> Self {
        let elapsed = (now - self.since).0;
        self.since = now;
        if !self.control.contains(TimerControl::START) {
            return self;
        }
        match elapsed.checked_sub(u64::from(self.count) + 1) {
            None => self.count -= elapsed as u16,
            Some(_) if self.control.contains(TimerControl::RUNMODE) => {
                self.control.remove(TimerControl::START);
                self.count = self.latch;
            }
            Some(since_reload) => {
                let period = u64::from(self.latch) + 1;
                self.count = self.latch - (since_reload % period) as u16;
            }
        }
        self
    }

    pub fn write_low(&mut self, value: u8) {
        let [_, high] = self.latch.to_le_bytes();
        self.latch = u16::from_le_bytes([value, high]);
    }

    /// A timer that is stopped takes its new value at once.
    pub fn write_high(&mut self, value: u8) {
        let [low, _] = self.latch.to_le_bytes();
        self.latch = u16::from_le_bytes([low, value]);
        if !self.control.contains(TimerControl::START) {
            self.count = self.latch;
        }
    }

    pub fn write_control(&mut self, value: u8) {
        let control = TimerControl::from_bits_retain(value);
        if control.contains(TimerControl::LOAD) {
            self.count = self.latch;
        }
        self.control = control - TimerControl::LOAD;
    }
}
