//! One CIA's sixteen registers.

use super::time_of_day::{Part, TimeOfDay};
use super::timer::Timer;
use crate::devices::clock::{Cycles, Timing};

/// The registers, by the data sheet's names.
pub mod register {
    pub const PRA: u8 = 0;
    pub const PRB: u8 = 1;
    pub const DDRA: u8 = 2;
    pub const DDRB: u8 = 3;
    pub const TA_LO: u8 = 4;
    pub const TA_HI: u8 = 5;
    pub const TB_LO: u8 = 6;
    pub const TB_HI: u8 = 7;
    pub const TOD_10THS: u8 = 8;
    pub const TOD_SEC: u8 = 9;
    pub const TOD_MIN: u8 = 10;
    pub const TOD_HR: u8 = 11;
    pub const ICR: u8 = 13;
    pub const CRA: u8 = 14;
    pub const CRB: u8 = 15;
}
use register::*;

/// In a write to the interrupt register, this bit says whether the others turn sources on or off.
pub const SET_SOURCES: u8 = 0x80;
pub const TIMER_A_SOURCE: u8 = 0x01;

#[derive(Clone, Debug, Default)]
pub struct Cia {
    /// What was written to ports A and B.
    pub outputs: [u8; 2],
    /// A set bit makes its line an output.
    pub directions: [u8; 2],
    pub timer_a: Timer,
    pub timer_b: Timer,
    pub time_of_day: TimeOfDay,
    /// The sources that may interrupt.
    pub interrupt_mask: u8,
}

impl Cia {
    /// The levels of both ports with nothing plugged in. An input floats high.
    pub fn levels(&self) -> [u8; 2] {
        let level = |port: usize| self.outputs[port] | !self.directions[port];
        [level(0), level(1)]
    }

    /// `levels` are those on the ports' lines.
    pub fn read(&self, register: u8, levels: [u8; 2], now: Cycles, timing: Timing) -> u8 {
        let count = |timer: Timer| timer.at(now).count.to_le_bytes();
        let time = |part| self.time_of_day.read(part, now, timing);
        match register {
            PRA => levels[0],
            PRB => levels[1],
            DDRA => self.directions[0],
            DDRB => self.directions[1],
            TA_LO => count(self.timer_a)[0],
            TA_HI => count(self.timer_a)[1],
            TB_LO => count(self.timer_b)[0],
            TB_HI => count(self.timer_b)[1],
            TOD_10THS => time(Part::Tenths),
            TOD_SEC => time(Part::Seconds),
            TOD_MIN => time(Part::Minutes),
            TOD_HR => time(Part::Hours),
            CRA => self.timer_a.at(now).control.bits(),
            CRB => self.timer_b.at(now).control.bits(),
            _ => 0,
        }
    }

    pub fn write(&mut self, register: u8, value: u8, now: Cycles, timing: Timing) {
        self.timer_a = self.timer_a.at(now);
        self.timer_b = self.timer_b.at(now);
        let mut set_time = |part| self.time_of_day.write(part, value, now, timing);
        match register {
            PRA => self.outputs[0] = value,
            PRB => self.outputs[1] = value,
            DDRA => self.directions[0] = value,
            DDRB => self.directions[1] = value,
            TA_LO => self.timer_a.write_low(value),
            TA_HI => self.timer_a.write_high(value),
            TB_LO => self.timer_b.write_low(value),
            TB_HI => self.timer_b.write_high(value),
            TOD_10THS => set_time(Part::Tenths),
            TOD_SEC => set_time(Part::Seconds),
            TOD_MIN => set_time(Part::Minutes),
            TOD_HR => set_time(Part::Hours),
            ICR if value & SET_SOURCES != 0 => self.interrupt_mask |= value & !SET_SOURCES,
            ICR => self.interrupt_mask &= !value,
            CRA => self.timer_a.write_control(value),
            CRB => self.timer_b.write_control(value),
            _ => {}
        }
    }
}
