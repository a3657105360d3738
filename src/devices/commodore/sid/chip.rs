//! The SID as PEEK and POKE see it: three voices, each with an oscillator and an envelope.
//!
//! It makes no samples. After a write it describes each voice that has changed, and the loudspeaker
//! plays that until the next description. So a note costs nothing while it sounds.
//!
//! Not modelled: the click of the first chips when the volume changes, the filter's distortion, the
//! effect of sync and ring modulation on what 54299 reads, and the paddles.

use super::envelope::EnvelopeCounter;
use super::registers::{
    MAX_NIBBLE, OSCILLATOR_PERIOD, Registers, THIRD_VOICE, VOICES, VoiceControl, WHOLE_PULSE,
    register,
};
use crate::common::Millis;
use crate::common::sound::{Contour, Sound, Voice, VoiceChange, Waves};
use crate::devices::clock::{Cycles, Timing};
use crate::devices::machine::Context;

/// The chip has five address lines, so its registers repeat after so many.
const ADDRESSES: usize = 32;
/// Noise takes a new level each time that the oscillator has counted so far.
const COUNTS_PER_NOISE_LEVEL: u64 = 1 << 20;
/// The third oscillator's count is kept beyond its 24 bits, so that noise has 2²³ levels before it
/// repeats, as the chip's shift register does.
const NOISE_PERIOD: u64 = COUNTS_PER_NOISE_LEVEL << 23;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SidChip {
    pub(super) registers: Registers,
    /// The moment that the envelopes and the oscillator have been worked out to.
    pub(super) clock: Cycles,
    pub(super) envelopes: [EnvelopeCounter; VOICES],
    /// Only the third can be read, so the others are left to the loudspeaker.
    pub(super) third_oscillator: u64,
    /// Empty between steps.
    pub(super) unsent: Vec<TimedVoice>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TimedVoice {
    at: Cycles,
    number: usize,
    voice: Option<Voice>,
}

impl SidChip {
    pub fn write(&mut self, register: usize, value: u8, now: Cycles, timing: Timing) {
        let register = register % ADDRESSES;
        if self
            .registers
            .0
            .get(register)
            .is_none_or(|&old| old == value)
        {
            return;
        }
        self.advance(now);
        let was_sounding: [bool; VOICES] = std::array::from_fn(|number| self.is_sounding(number));
        self.store(register, value);

        for (number, was_sounding) in was_sounding.into_iter().enumerate() {
            if (was_sounding || self.is_sounding(number)) && self.affects(register, number) {
                self.unsent.push(self.describe(number, timing));
            }
        }
    }

    /// The registers that can only be written read as 0.
    pub fn read(&mut self, register: usize, now: Cycles) -> u8 {
        self.advance(now);
        match register % ADDRESSES {
            register::PADDLE_X | register::PADDLE_Y => u8::MAX,
            register::OSCILLATOR_3 => self.third_wave(),
            register::ENVELOPE_3 => self.envelopes[THIRD_VOICE].level,
            _ => 0,
        }
    }

    /// What a register was last given. The real software keeps copies in RAM to know this.
    pub fn last_written(&self, register: usize) -> u8 {
        self.registers.0.get(register).copied().unwrap_or(0)
    }

    /// Tells the loudspeaker what has been written since the last call.
    pub fn send_changes(&mut self, context: &mut Context, timing: Timing) {
        for voice in self.unsent.drain(..) {
            context.change_voice(voice.to_change(context.now, timing));
        }
    }

    /// Returns the notes that are sounding, so that the loudspeaker can resume them after a pause.
    pub fn ongoing_sounds(&self, now: Millis, timing: Timing) -> Vec<Sound> {
        let mut chip = self.clone();
        chip.advance(timing.to_cycles(now));
        let sounding = (0..VOICES).filter(|&number| chip.is_sounding(number));
        sounding
            .map(|number| Sound::Voice(chip.describe(number, timing).to_change(now, timing)))
            .collect()
    }

    fn advance(&mut self, now: Cycles) {
        let elapsed = now - self.clock;
        self.clock += elapsed;
        for (number, envelope) in self.envelopes.iter_mut().enumerate() {
            envelope.advance(elapsed, self.registers.adsr(number));
        }
        let frequency = self.registers.frequency(THIRD_VOICE);
        let counted = elapsed.0.wrapping_mul(frequency.into());
        self.third_oscillator = self.third_oscillator.wrapping_add(counted) % NOISE_PERIOD;
    }

    fn store(&mut self, register: usize, value: u8) {
        let before = self.registers.clone();
        self.registers.0[register] = value;
        for (number, envelope) in self.envelopes.iter_mut().enumerate() {
            envelope.follow(before.adsr(number), self.registers.adsr(number));
        }
        if self
            .registers
            .control(THIRD_VOICE)
            .contains(VoiceControl::TEST)
        {
            self.third_oscillator -= self.third_oscillator % u64::from(OSCILLATOR_PERIOD);
        }
    }

    fn is_sounding(&self, number: usize) -> bool {
        !self.envelopes[number].is_silent() && self.registers.can_be_heard(number)
    }

    fn affects(&self, register: usize, number: usize) -> bool {
        let owner = register / register::PER_VOICE;
        let is_shared = owner >= VOICES;
        let control = self.registers.control(number);
        let is_modulated = control.intersects(VoiceControl::SYNC | VoiceControl::RING_MOD);
        is_shared || owner == number || is_modulated && owner == modulator_of(number)
    }

    fn describe(&self, number: usize, timing: Timing) -> TimedVoice {
        TimedVoice {
            at: self.clock,
            number,
            voice: self.is_sounding(number).then(|| self.voice(number, timing)),
        }
    }

    fn voice(&self, number: usize, timing: Timing) -> Voice {
        let registers = &self.registers;
        let control = registers.control(number);
        Voice {
            hertz: to_hertz(registers.frequency(number), timing),
            waves: control.waves(),
            pulse_width: f32::from(registers.pulse_width(number)) / f32::from(WHOLE_PULSE),
            modulator_hertz: to_hertz(registers.frequency(modulator_of(number)), timing),
            is_synchronised: control.contains(VoiceControl::SYNC),
            is_ring_modulated: control.contains(VoiceControl::RING_MOD),
            divider: None,
            filter: registers.filter(number),
            loudness: self.loudness(number, timing),
        }
    }

    fn loudness(&self, number: usize, timing: Timing) -> Contour {
        let volume = f32::from(self.registers.volume()) / f32::from(MAX_NIBBLE);
        let scaled = |level: u8| volume * f32::from(level) / f32::from(u8::MAX);
        let envelope = self.envelopes[number];
        let ramps = envelope.future(self.registers.adsr(number));
        let ramps = ramps.map(|(length, end)| (timing.to_samples(length) as u32, scaled(end)));
        Contour::new(scaled(envelope.level), ramps)
    }

    /// The top eight bits of the third voice's wave.
    fn third_wave(&self) -> u8 {
        let [.., high, middle, _] = self.third_oscillator.to_be_bytes();
        let phase = u16::from_be_bytes([high, middle]);
        let control = self.registers.control(THIRD_VOICE);
        let pulse_is_high = phase >> 4 >= self.registers.pulse_width(THIRD_VOICE)
            || control.contains(VoiceControl::TEST);

        let height = |wave| match wave {
            Waves::TRIANGLE => (phase.min(!phase) >> 7) as u8,
            Waves::SAWTOOTH => high,
            Waves::PULSE => u8::MAX * u8::from(pulse_is_high),
            _ => noise(self.third_oscillator / COUNTS_PER_NOISE_LEVEL),
        };
        let heights = control.waves().iter().map(height);
        heights.reduce(|first, second| first & second).unwrap_or(0)
    }
}

impl TimedVoice {
    /// The board's clock runs ahead of device time, so a write's lateness becomes a delay.
    fn to_change(self, now: Millis, timing: Timing) -> VoiceChange {
        VoiceChange {
            sent_at: now,
            delay: timing.to_samples(self.at - timing.to_cycles(now)),
            channel: self.number,
            voice: self.voice,
        }
    }
}

/// The pitch that a frequency register gives.
pub(super) fn to_hertz(frequency: u16, timing: Timing) -> f64 {
    f64::from(frequency) * timing.hertz as f64 / f64::from(OSCILLATOR_PERIOD)
}

/// Each voice is modulated by the one before it, and the first by the third.
fn modulator_of(number: usize) -> usize {
    (number + VOICES - 1) % VOICES
}

/// A hash (SplitMix64's) stands in for the shift register, which would have to be stepped through
/// every level since the last read.
fn noise(count: u64) -> u8 {
    let mut bits = count.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits.to_be_bytes()[0]
}
