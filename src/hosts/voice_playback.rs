//! A sound chip's voices, played while they are still being changed.
//!
//! Changes come in bursts, whenever the front end ticks, and samples are made in bursts too. To keep
//! a tune's rhythm, each change is placed by its device time, a little behind the first one.

use crate::common::sound::{SAMPLES_PER_MILLI, Synthesiser, VoiceChange};

/// How long a change waits, so that the ones after it can be late by as much.
const SLACK: u64 = 25 * SAMPLES_PER_MILLI;
/// A longer wait means that device time has jumped, or drifted from the sound card's.
const LONGEST_WAIT: u64 = 120 * SAMPLES_PER_MILLI;
/// A playback outlasts the rests in a tune, and then ends so that the host can sleep.
const LONGEST_SILENCE: u64 = 500 * SAMPLES_PER_MILLI;
/// The samples that are made at a time.
pub const BLOCK: usize = 2 * SAMPLES_PER_MILLI as usize;

#[derive(Default)]
pub struct VoicePlayback {
    synthesiser: Synthesiser,
    gain: f32,
    /// The device time, in samples, of the next sample.
    device_time: Option<u64>,
    silent_samples: u64,
}

impl VoicePlayback {
    pub fn change(&mut self, change: VoiceChange, gain: f32) {
        let sent_at = change.sent_at.0.saturating_mul(SAMPLES_PER_MILLI);
        // Device time is counted from `SLACK`, so that there is room before its start.
        let due = sent_at.saturating_add(SLACK);
        let wait = self.device_time.and_then(|time| due.checked_sub(time));
        let wait = wait.filter(|&wait| wait <= LONGEST_WAIT).unwrap_or(SLACK);
        self.device_time = Some(due - wait);
        self.synthesiser.change(VoiceChange {
            delay: change.delay.saturating_add(wait),
            ..change
        });
        self.gain = gain;
        self.silent_samples = 0;
    }

    pub fn stop(&mut self) {
        self.synthesiser.stop();
        self.device_time = None;
    }

    /// The next samples, at the user's volume. Returns `None` after a long silence.
    pub fn next_block(&mut self) -> Option<[i16; BLOCK]> {
        if self.silent_samples > LONGEST_SILENCE {
            return None;
        }
        self.device_time = self
            .device_time
            .map(|time| time.saturating_add(BLOCK as u64));

        let mut block = [0; BLOCK];
        for place in &mut block {
            match self.synthesiser.next() {
                Some(sample) => *place = (self.gain * f32::from(sample)) as i16,
                None => self.silent_samples += 1,
            }
        }
        Some(block)
    }
}
