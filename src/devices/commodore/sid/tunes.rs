//! Whole tunes for programs that are written in Rust, from values that fit the SID's registers.
//!
//! They depart from the real chip in three ways. The envelope's curves are straight lines. There is
//! no filter, sync or ring modulation. And a tune that starts while another is sounding is mixed
//! with it, where the real voice would have been taken over.

use super::chip::to_hertz;
use super::envelope::{ATTACK_TIMES, DATA_SHEET_CLOCK};
use super::registers::{MAX_NIBBLE, WHOLE_PULSE};
use crate::common::sound::{self, Envelope, Tone, Wave};
use crate::common::{Millis, Tv};
use crate::devices::clock::Timing;
use crate::devices::commodore::clock::timing_of;
use crate::devices::machine::Context;

/// Decay and release take so many times as long as an attack at the same rate.
const FALL_FACTOR: u64 = 3;

/// Half of a register: a value from 0 to 15.
#[derive(Clone, Copy)]
pub struct Nibble(u8);

impl Nibble {
    /// A value that does not fit is a compile error.
    pub const fn of<const VALUE: u8>() -> Self {
        const { assert!(VALUE <= MAX_NIBBLE) };
        Self(VALUE)
    }

    fn as_fraction(self) -> f64 {
        f64::from(self.0) / f64::from(MAX_NIBBLE)
    }
}

/// The 12 bits of a voice's PW registers. 2048 is a square wave.
#[derive(Clone, Copy)]
pub struct PulseWidth(u16);

impl PulseWidth {
    /// A value that does not fit is a compile error.
    pub const fn of<const VALUE: u16>() -> Self {
        const { assert!(VALUE < WHOLE_PULSE) };
        Self(VALUE)
    }

    fn as_fraction(self) -> f64 {
        f64::from(self.0) / f64::from(WHOLE_PULSE)
    }
}

/// One of the control register's four waveform bits. The real chip can also combine them.
#[derive(Clone, Copy)]
pub enum Waveform {
    Triangle,
    Sawtooth,
    Pulse(PulseWidth),
    Noise,
}

/// A voice's registers except its frequency, and the chip's volume.
#[derive(Clone, Copy)]
pub struct SidVoice {
    pub waveform: Waveform,
    pub attack: Nibble,
    pub decay: Nibble,
    pub sustain: Nibble,
    pub release: Nibble,
    pub volume: Nibble,
}

/// A program's handle to the chip.
pub struct Sid<'a, 'step> {
    timing: Timing,
    context: &'a mut Context<'step>,
}

impl<'a, 'step> Sid<'a, 'step> {
    /// The clock comes from the colour carrier, so the same registers sound a little flatter and
    /// slower on PAL.
    pub(in crate::devices::commodore) fn new(tv: Tv, context: &'a mut Context<'step>) -> Self {
        let timing = timing_of(tv);
        Self { timing, context }
    }

    /// Plays a note for each value of the frequency register. Each is held for `gate`, and dies
    /// away before the next.
    pub fn play(&mut self, voice: SidVoice, frequencies: &[u16], gate: Millis) {
        let notes: Vec<Tone> = frequencies
            .iter()
            .map(|&frequency| self.note(voice, frequency, gate))
            .collect();
        for note in sound::tune(notes) {
            self.context.play(note);
        }
    }

    fn note(&self, voice: SidVoice, frequency: u16, gate: Millis) -> Tone {
        let envelope = Envelope {
            attack: self.envelope_time(voice.attack, 1),
            decay: self.envelope_time(voice.decay, FALL_FACTOR),
            sustain: voice.sustain.as_fraction(),
            release: self.envelope_time(voice.release, FALL_FACTOR),
        };
        let wave = match voice.waveform {
            Waveform::Triangle => Wave::Triangle,
            Waveform::Sawtooth => Wave::Sawtooth,
            Waveform::Pulse(width) => Wave::Pulse(width.as_fraction()),
            Waveform::Noise => Wave::Noise,
        };
        Tone {
            delay: Millis::ZERO,
            length: gate + envelope.release,
            hertz: to_hertz(frequency, self.timing),
            wave,
            volume: voice.volume.as_fraction(),
            envelope,
        }
    }

    /// The data sheet's time for a rate, at this machine's clock, to the nearest millisecond.
    fn envelope_time(&self, rate: Nibble, factor: u64) -> Millis {
        let nominal = ATTACK_TIMES[usize::from(rate.0)] * factor;
        let clock = self.timing.hertz;
        Millis((nominal * DATA_SHEET_CLOCK + clock / 2) / clock)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Rng;

    fn half_second_note(tv: Tv, frequency: u16) -> Tone {
        let voice = SidVoice {
            waveform: Waveform::Triangle,
            attack: Nibble::of::<9>(),
            decay: Nibble::of::<0>(),
            sustain: Nibble::of::<15>(),
            release: Nibble::of::<8>(),
            volume: Nibble::of::<15>(),
        };
        let mut rng = Rng::new(0);
        let mut context = Context::new(Millis::ZERO, &mut rng);
        Sid::new(tv, &mut context).note(voice, frequency, Millis(500))
    }

    #[test]
    fn concert_a_has_the_registers_of_the_manuals_tables() {
        assert_eq!(half_second_note(Tv::Ntsc, 7217).hertz.round(), 440.0);
        assert_eq!(half_second_note(Tv::Pal, 7493).hertz.round(), 440.0);
    }

    #[test]
    fn the_envelope_runs_by_the_machines_clock() {
        assert_eq!(half_second_note(Tv::Ntsc, 1).envelope.attack, Millis(244));
        assert_eq!(half_second_note(Tv::Pal, 1).length, Millis(804));
    }
}
