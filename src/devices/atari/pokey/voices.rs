//! What POKEY's sound registers mean.
//!
//! Each voice divides a clock by its AUDF. At each tick of that divider, AUDC decides what becomes
//! of the output: it flips, or takes a bit from a shift register that runs at the full 1.79 MHz.

use crate::common::sound::{
    Contour, Divider, DividerOutput, SAMPLES_PER_MILLI, ShiftRegister, Voice,
};
use crate::devices::clock::Timing;

pub const VOICES: usize = 4;
/// The chip has four address lines, so its registers repeat after so many.
pub const ADDRESSES: usize = 16;

/// Each voice has an AUDF and then an AUDC.
const AUDF1: usize = 0x0;
const AUDC1: usize = 0x1;
const AUDCTL: usize = 0x8;
pub const SKCTL: usize = 0xF;

/// The periods of the 64 kHz and 15 kHz clocks, in cycles.
const USUAL_CLOCK: u32 = 28;
const SLOW_CLOCK: u32 = 114;
/// At 1.79 MHz a divider loses some cycles each time that it is reloaded.
const RELOAD_CYCLES: u32 = 4;
const JOINED_RELOAD_CYCLES: u32 = 7;

/// Programs use a pure tone above this as a rest. Sampling it would make a whistle.
const HIGHEST_AUDIBLE_HERTZ: f64 = 20_000.0;
/// The click of a step in the level is over after so many samples.
const CLICK_SAMPLES: u32 = 100 * SAMPLES_PER_MILLI as u32;

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    struct Audc: u8 {
        const VOLUME = 0x0F;
        const VOLUME_ONLY = 0x10;
        const PURE_TONE = 0x20;
        const POLY_4 = 0x40;
        const NO_POLY_5 = 0x80;
    }

    /// Atari numbers the voices from 1.
    #[derive(Clone, Copy)]
    struct Audctl: u8 {
        const CLOCK_15_KHZ = 0x01;
        const FILTER_2_BY_4 = 0x02;
        const FILTER_1_BY_3 = 0x04;
        const JOIN_3_AND_4 = 0x08;
        const JOIN_1_AND_2 = 0x10;
        const FAST_3 = 0x20;
        const FAST_1 = 0x40;
        const POLY_9 = 0x80;
    }

    #[derive(Clone, Copy)]
    pub struct Skctl: u8 {
        /// With neither bit, the slower clocks and the shift registers stand still. Here even a
        /// pure tone at 1.79 MHz stops, which on the chip goes on.
        const RUNNING = 0x03;
        const TWO_TONE = 0x08;
    }
}

/// What was last written at each address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Registers(pub [u8; ADDRESSES]);

/// How a voice sounds.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    divider: Divider,
    /// From 0 to 1.
    volume: f32,
}

impl Default for Registers {
    /// Silent and running, as the OS leaves them.
    fn default() -> Self {
        let mut registers = [0; ADDRESSES];
        registers[SKCTL] = Skctl::RUNNING.bits();
        Self(registers)
    }
}

impl Registers {
    /// Returns `None` if the voice, from 0 to 3, is silent.
    pub fn setting(&self, voice: usize) -> Option<Setting> {
        let audc = Audc::from_bits_retain(self.0[AUDC1 + 2 * voice]);
        let volume = f32::from((audc & Audc::VOLUME).bits()) / f32::from(Audc::VOLUME.bits());
        if audc.contains(Audc::VOLUME_ONLY) {
            return Some(Setting::steady(volume));
        }
        if volume == 0.0 || !Skctl::from_bits_retain(self.0[SKCTL]).intersects(Skctl::RUNNING) {
            return None;
        }
        let divider = Divider {
            period: self.period(voice),
            is_gated: !audc.contains(Audc::NO_POLY_5),
            output: self.output(audc),
            high_pass_period: self.filtering_voice(voice).map(|other| self.period(other)),
        };
        Some(Setting { divider, volume })
    }

    fn has(&self, bit: Audctl) -> bool {
        Audctl::from_bits_retain(self.0[AUDCTL]).contains(bit)
    }

    fn output(&self, audc: Audc) -> DividerOutput {
        if audc.contains(Audc::PURE_TONE) {
            DividerOutput::Flips
        } else if audc.contains(Audc::POLY_4) {
            DividerOutput::Samples(ShiftRegister::Bits4)
        } else if self.has(Audctl::POLY_9) {
            DividerOutput::Samples(ShiftRegister::Bits9)
        } else {
            DividerOutput::Samples(ShiftRegister::Bits17)
        }
    }

    fn filtering_voice(&self, voice: usize) -> Option<usize> {
        match voice {
            0 if self.has(Audctl::FILTER_1_BY_3) => Some(2),
            1 if self.has(Audctl::FILTER_2_BY_4) => Some(3),
            _ => None,
        }
    }

    /// The cycles from one tick of a voice's divider to the next.
    fn period(&self, voice: usize) -> u32 {
        let (first, fast, joined) = match voice {
            0 | 1 => (0, Audctl::FAST_1, Audctl::JOIN_1_AND_2),
            _ => (2, Audctl::FAST_3, Audctl::JOIN_3_AND_4),
        };
        let divisor = |voice: usize| u32::from(self.0[AUDF1 + 2 * voice]);
        if !self.has(joined) {
            return if voice == first && self.has(fast) {
                divisor(voice) + RELOAD_CYCLES
            } else {
                (divisor(voice) + 1) * self.clock()
            };
        }

        let high_byte = divisor(first + 1);
        let both = high_byte << u8::BITS | divisor(first);
        let period = if self.has(fast) {
            both + JOINED_RELOAD_CYCLES
        } else {
            (both + 1) * self.clock()
        };
        // The first voice ticks each time that it borrows from the second. On the chip, one of
        // those gaps is shorter than the others. Here they are even.
        if voice == first {
            period / (high_byte + 1)
        } else {
            period
        }
    }

    fn clock(&self) -> u32 {
        if self.has(Audctl::CLOCK_15_KHZ) {
            SLOW_CLOCK
        } else {
            USUAL_CLOCK
        }
    }
}

impl Setting {
    /// Only changes of a steady level are heard. So the level is the wave's height and not its
    /// loudness, and the loudspeaker makes a click of each step.
    fn steady(level: f32) -> Self {
        let divider = Divider {
            period: USUAL_CLOCK,
            is_gated: false,
            output: DividerOutput::Steady(level),
            high_pass_period: None,
        };
        Self {
            divider,
            volume: 1.0,
        }
    }

    pub fn is_steady(self) -> bool {
        matches!(self.divider.output, DividerOutput::Steady(_))
    }

    /// Returns `None` if it is too high to hear.
    pub fn to_voice(self, timing: Timing) -> Option<Voice> {
        let divider = self.divider;
        let loudness = if divider.output == DividerOutput::Steady(0.0) {
            Contour::new(self.volume, [(CLICK_SAMPLES, 0.0)])
        } else {
            Contour::new(self.volume, [])
        };
        let voice = Voice::of_divider(divider, timing.hertz as f64, loudness);
        let is_pure = divider.output == DividerOutput::Flips
            && !divider.is_gated
            && divider.high_pass_period.is_none();
        let is_too_high = is_pure && voice.hertz > HIGHEST_AUDIBLE_HERTZ;
        (!is_too_high).then_some(voice)
    }
}
