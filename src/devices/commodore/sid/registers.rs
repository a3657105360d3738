//! What the SID's registers mean.

use super::envelope::Adsr;
use crate::common::sound::{Bands, Filter, Waves};

/// The registers' offsets from 54272 ($D400). A number of two bytes has the low one first.
pub mod register {
    /// Each voice has the next five, in so many bytes.
    pub const PER_VOICE: usize = 7;
    pub const FREQUENCY: usize = 0;
    pub const PULSE_WIDTH: usize = 2;
    pub const CONTROL: usize = 4;
    pub const ATTACK_DECAY: usize = 5;
    pub const SUSTAIN_RELEASE: usize = 6;

    /// Three low bits, and then eight high ones.
    pub const CUTOFF: usize = 21;
    /// The resonance, above a bit for each voice that goes through the filter.
    pub const RESONANCE_ROUTING: usize = 23;
    pub const MODE_VOLUME: usize = 24;
    pub const PADDLE_X: usize = 25;
    pub const PADDLE_Y: usize = 26;
    pub const OSCILLATOR_3: usize = 27;
    pub const ENVELOPE_3: usize = 28;
}

pub const VOICES: usize = 3;
pub const THIRD_VOICE: usize = 2;
pub const WRITABLE_REGISTERS: usize = 25;
/// An oscillator adds its frequency register to a 24-bit counter on each tick of the clock.
pub const OSCILLATOR_PERIOD: u32 = 1 << 24;
pub const WHOLE_PULSE: u16 = 4096;
pub const MAX_NIBBLE: u8 = 15;

/// The data sheet's range, from 30 Hz to 12 kHz. Real chips differ widely.
const LOWEST_CUTOFF: f32 = 30.0;
const HERTZ_PER_CUTOFF: f32 = 5.8;
const LOWEST_RESONANCE: f32 = std::f32::consts::FRAC_1_SQRT_2;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct VoiceControl: u8 {
        const NOISE = 0x80;
        const PULSE = 0x40;
        const SAWTOOTH = 0x20;
        const TRIANGLE = 0x10;
        /// Holds the oscillator at 0.
        const TEST = 0x08;
        const RING_MOD = 0x04;
        const SYNC = 0x02;
        const GATE = 0x01;
    }

    #[derive(Clone, Copy)]
    pub struct ModeVolume: u8 {
        /// Silences the third voice, unless it goes through the filter.
        const THREE_OFF = 0x80;
        const HP = 0x40;
        const BP = 0x20;
        const LP = 0x10;
        const VOL = 0x0F;
    }
}

impl VoiceControl {
    /// Noise with another wave locks up, which leaves no wave at all.
    pub fn waves(self) -> Waves {
        let waves = Waves::from_bits_truncate(self.bits() / Self::TRIANGLE.bits());
        if waves.contains(Waves::NOISE) && waves != Waves::NOISE {
            Waves::empty()
        } else {
            waves
        }
    }
}

/// Voices are numbered from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Registers(pub [u8; WRITABLE_REGISTERS]);

impl Registers {
    pub fn control(&self, voice: usize) -> VoiceControl {
        VoiceControl::from_bits_retain(self.byte(voice, register::CONTROL))
    }

    /// What the oscillator adds on each tick.
    pub fn frequency(&self, voice: usize) -> u16 {
        if self.control(voice).contains(VoiceControl::TEST) {
            return 0;
        }
        self.word(voice, register::FREQUENCY)
    }

    pub fn pulse_width(&self, voice: usize) -> u16 {
        self.word(voice, register::PULSE_WIDTH) % WHOLE_PULSE
    }

    pub fn adsr(&self, voice: usize) -> Adsr {
        let [attack, decay] = nibbles(self.byte(voice, register::ATTACK_DECAY));
        let [sustain, release] = nibbles(self.byte(voice, register::SUSTAIN_RELEASE));
        Adsr {
            attack,
            decay,
            sustain,
            release,
            gate: self.control(voice).contains(VoiceControl::GATE),
        }
    }

    pub fn volume(&self) -> u8 {
        (self.mode() & ModeVolume::VOL).bits()
    }

    /// Returns `None` for a voice that goes around the filter.
    pub fn filter(&self, voice: usize) -> Option<Filter> {
        let [resonance, routing] = nibbles(self.0[register::RESONANCE_ROUTING]);
        if routing >> voice & 1 == 0 {
            return None;
        }
        let cutoff_low = u16::from(self.0[register::CUTOFF] & 0b111);
        let cutoff = u16::from(self.0[register::CUTOFF + 1]) << 3 | cutoff_low;
        Some(Filter {
            bands: Bands::from_bits_truncate(self.mode().bits() / ModeVolume::LP.bits()),
            cutoff_hertz: LOWEST_CUTOFF + HERTZ_PER_CUTOFF * f32::from(cutoff),
            resonance: LOWEST_RESONANCE + f32::from(resonance) / f32::from(MAX_NIBBLE),
        })
    }

    /// Whether a voice has a wave that moves, and a way to the output.
    pub fn can_be_heard(&self, voice: usize) -> bool {
        let waves = self.control(voice).waves();
        let is_flat = waves.is_empty() || waves == Waves::PULSE && self.pulse_width(voice) == 0;
        let is_blocked = match self.filter(voice) {
            Some(filter) => filter.bands.is_empty(),
            None => voice == THIRD_VOICE && self.mode().contains(ModeVolume::THREE_OFF),
        };
        !is_flat && !is_blocked && self.frequency(voice) != 0 && self.volume() != 0
    }

    fn mode(&self) -> ModeVolume {
        ModeVolume::from_bits_retain(self.0[register::MODE_VOLUME])
    }

    fn byte(&self, voice: usize, register: usize) -> u8 {
        self.0[voice * register::PER_VOICE + register]
    }

    fn word(&self, voice: usize, register: usize) -> u16 {
        u16::from_le_bytes([self.byte(voice, register), self.byte(voice, register + 1)])
    }
}

/// The high half, and then the low.
fn nibbles(byte: u8) -> [u8; 2] {
    [byte >> 4, byte & MAX_NIBBLE]
}
