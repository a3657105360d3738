//! POKEY as PEEK and POKE see it, at 53760.
//!
//! It makes no samples. It describes each voice that a write has changed, and the loudspeaker plays
//! that until the next description. So a note costs nothing while it sounds.

use super::voices::{ADDRESSES, Registers, SKCTL, Skctl, VOICES};
use crate::common::Millis;
use crate::common::sound::{Sound, VoiceChange};
use crate::devices::atari::memory_map::NOTHING;
use crate::devices::clock::{Cycles, Timing};
use crate::devices::machine::Context;
use crate::devices::notes::Notes;

// Written.
const IRQEN: usize = 0xE;
// Read. The eight paddles come first.
const ALLPOT: usize = 0x8;
const KBCODE: usize = 0x9;
const RANDOM: usize = 0xA;
const SKSTAT: usize = 0xF;

/// IRQEN's bits for the dividers of three of the voices.
const TIMER_INTERRUPTS: u8 = 0x07;
/// Far more than a program can make in one step. Past this, a write replaces the one before.
const MOST_UNSENT: usize = 256;

/// What reading an address gives.
pub enum PokeyInput {
    Value(u8),
    Paddle,
    KeyCode,
    KeyboardStatus,
    Random,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pokey {
    pub(super) registers: Registers,
    /// The registers as the loudspeaker knows them. Between steps they are the same.
    sent: Registers,
    /// The registers after each write that has not been sent yet.
    unsent: Vec<(Cycles, Registers)>,
}

impl Default for Pokey {
    fn default() -> Self {
        Self::new(Registers::default())
    }
}

impl Pokey {
    pub(super) fn new(registers: Registers) -> Self {
        Self {
            registers,
            sent: registers,
            unsent: Vec::new(),
        }
    }

    /// Silences the voices.
    pub fn reset(&mut self, now: Cycles) {
        self.change(Registers::default(), now);
    }

    pub fn write(&mut self, offset: u8, value: u8, now: Cycles, notes: &mut Notes) {
        let register = usize::from(offset) % ADDRESSES;
        let mut registers = self.registers;
        registers.0[register] = value;
        self.change(registers, now);

        if register == IRQEN && value & TIMER_INTERRUPTS != 0 {
            notes.add("This program turns on POKEY's timer interrupts, which need machine code.");
        }
        if register == SKCTL && Skctl::from_bits_retain(value).contains(Skctl::TWO_TONE) {
            notes.add("POKEY's two-tone mode is not modelled, so its voices sound as usual.");
        }
    }

    pub fn read(offset: u8) -> PokeyInput {
        match usize::from(offset) % ADDRESSES {
            0..ALLPOT => PokeyInput::Paddle,
            // Every paddle has been measured.
            ALLPOT => PokeyInput::Value(0),
            KBCODE => PokeyInput::KeyCode,
            RANDOM => PokeyInput::Random,
            SKSTAT => PokeyInput::KeyboardStatus,
            _ => PokeyInput::Value(NOTHING),
        }
    }

    /// Passes on what has changed since the last call. Called at the end of every step.
    pub fn send_changes(&mut self, context: &mut Context, timing: Timing) {
        for (at, registers) in self.unsent.drain(..) {
            // The board's clock runs ahead of device time, so a write's lateness becomes a delay.
            let lateness = at - timing.to_cycles(context.now);
            let delay = timing.to_samples(lateness);
            for channel in 0..VOICES {
                let setting = registers.setting(channel);
                if setting != self.sent.setting(channel) {
                    context.change_voice(VoiceChange {
                        sent_at: context.now,
                        delay,
                        channel,
                        voice: setting.and_then(|setting| setting.to_voice(timing)),
                    });
                }
            }
            self.sent = registers;
        }
    }

    /// Returns the notes that are sounding, so that the loudspeaker can resume them after a pause.
    pub fn ongoing_sounds(&self, now: Millis, timing: Timing) -> Vec<Sound> {
        let sound = |channel| {
            let setting = self.registers.setting(channel);
            let voice = setting
                .filter(|setting| !setting.is_steady())?
                .to_voice(timing)?;
            Some(Sound::Voice(VoiceChange {
                sent_at: now,
                delay: 0,
                channel,
                voice: Some(voice),
            }))
        };
        (0..VOICES).filter_map(sound).collect()
    }

    fn change(&mut self, registers: Registers, now: Cycles) {
        if registers == self.registers {
            return;
        }
        self.registers = registers;
        let is_same_moment = self.unsent.last().is_some_and(|&(at, _)| at == now);
        if is_same_moment || self.unsent.len() == MOST_UNSENT {
            self.unsent.pop();
        }
        self.unsent.push((now, registers));
    }
}
