//! The loudspeaker. There is no sound thread, so the samples are mixed a little ahead of the clock
//! and the browser queues them.

use std::time::Duration;

use super::browser::{Browser, Order};
use crate::common::sound::{SAMPLE_RATE, SAMPLES_PER_MILLI, Sound};
use crate::frontend::HostTime;
use crate::hosts::voice_playback::{BLOCK, VoicePlayback};

/// How far ahead the samples are. The sound outlasts a frame that takes nearly as long.
const LEAD: Duration = Duration::from_millis(64);
/// How often more are mixed. It must be less than the slack that the voices have.
const MIX_PERIOD: Duration = Duration::from_millis(16);
const BLOCK_TIME: Duration = Duration::from_millis(BLOCK as u64 / SAMPLES_PER_MILLI);

struct PlayingTone {
    samples: Box<dyn Iterator<Item = i16>>,
    gain: f32,
}

#[derive(Default)]
pub struct Speaker {
    tones: Vec<PlayingTone>,
    voices: Option<VoicePlayback>,
    /// A tone is known to its end, and so can start at once. Voices must stay behind by the whole
    /// lead, or their next change would come after its samples had been mixed.
    voices_start_at: HostTime,
    /// When the samples that the browser has will run out.
    mixed_until: HostTime,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, gain: f32, now: HostTime, browser: &dyn Browser) {
        match sound {
            Sound::Play(tone) => self.tones.push(PlayingTone {
                samples: Box::new(tone.samples()),
                gain,
            }),
            Sound::Voice(change) => {
                if self.voices.is_none() {
                    self.voices_start_at = now + LEAD;
                }
                self.voices.get_or_insert_default().change(change, gain);
            }
            Sound::Stop => {
                *self = Self::default();
                browser.order(Order::Silence, &[]);
            }
        }
    }

    fn is_sounding(&self) -> bool {
        !self.tones.is_empty() || self.voices.is_some()
    }

    pub fn next_deadline(&self, now: HostTime) -> Option<HostTime> {
        self.is_sounding().then(|| now + MIX_PERIOD)
    }

    /// Gives the browser the samples that it will soon need.
    pub fn mix(&mut self, now: HostTime, browser: &dyn Browser) {
        self.mixed_until = self.mixed_until.max(now);
        let mut samples = Vec::new();
        while self.is_sounding() && self.mixed_until < now + LEAD {
            samples.extend(self.next_block());
            self.mixed_until = self.mixed_until + BLOCK_TIME;
        }
        if !samples.is_empty() {
            browser.order(Order::Play(SAMPLE_RATE), bytemuck::cast_slice(&samples));
        }
    }

    fn next_block(&mut self) -> [i16; BLOCK] {
        let mut block = [0; BLOCK];
        if let Some(voices) = &mut self.voices
            && self.mixed_until >= self.voices_start_at
        {
            match voices.next_block() {
                Some(samples) => block = samples,
                None => self.voices = None,
            }
        }
        self.tones.retain_mut(|tone| tone.add_to(&mut block));
        block
    }
}

impl PlayingTone {
    /// Returns false if it has ended.
    fn add_to(&mut self, block: &mut [i16]) -> bool {
        for place in block {
            let Some(sample) = self.samples.next() else {
                return false;
            };
            *place = place.saturating_add((self.gain * f32::from(sample)) as i16);
        }
        true
    }
}
