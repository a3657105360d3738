//! A sound chip's voices, shared between the window's thread and the sound thread.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::common::sound::VoiceChange;
use crate::hosts::voice_playback::{BLOCK, VoicePlayback};

/// A stream that nobody has read for so long has no device.
const ABANDONED_AFTER: Duration = Duration::from_secs(2);

/// The window's thread changes the voices, and the sound thread reads their samples.
#[derive(Clone)]
pub struct VoiceStream(Arc<Mutex<Shared>>);

struct Shared {
    playback: VoicePlayback,
    read_at: Instant,
    has_ended: bool,
}

impl VoiceStream {
    pub fn starting_with(change: VoiceChange, gain: f32) -> Self {
        let mut playback = VoicePlayback::default();
        playback.change(change, gain);
        Self(Arc::new(Mutex::new(Shared {
            playback,
            read_at: Instant::now(),
            has_ended: false,
        })))
    }

    /// Returns false if the stream has ended, and so the change needs a new one.
    pub fn change(&self, change: VoiceChange, gain: f32) -> bool {
        let mut shared = self.lock();
        shared.has_ended |= shared.read_at.elapsed() > ABANDONED_AFTER;
        if shared.has_ended {
            return false;
        }
        shared.playback.change(change, gain);
        true
    }

    pub fn stop(&self) {
        self.lock().playback.stop();
    }

    /// The samples, at the user's volume.
    pub fn samples(self) -> impl Iterator<Item = i16> + Send {
        std::iter::from_fn(move || self.lock().next_block()).flatten()
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shared {
    fn next_block(&mut self) -> Option<[i16; BLOCK]> {
        if self.has_ended {
            return None;
        }
        self.read_at = Instant::now();
        let block = self.playback.next_block();
        self.has_ended = block.is_none();
        block
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Millis;
    use crate::common::sound::{SAMPLES_PER_MILLI, Voice};

    fn change_at(millis: u64, voice: Option<Voice>) -> VoiceChange {
        VoiceChange {
            sent_at: Millis(millis),
            delay: 0,
            channel: 0,
            voice,
        }
    }

    #[test]
    fn changes_that_come_together_keep_their_spacing() {
        let stream = VoiceStream::starting_with(change_at(1000, Some(Voice::square(440.0))), 1.0);
        stream.change(change_at(1050, None), 1.0);
        let samples: Vec<i16> = stream.samples().collect();
        let first = samples.iter().position(|&sample| sample != 0).unwrap();
        let last = samples.iter().rposition(|&sample| sample != 0).unwrap();
        // The fade takes 2 ms more.
        assert_eq!((last - first) as u64 / SAMPLES_PER_MILLI, 51);
    }

    #[test]
    fn a_held_voice_goes_on_until_it_is_stopped_and_then_the_stream_ends() {
        let stream = VoiceStream::starting_with(change_at(0, Some(Voice::square(440.0))), 1.0);
        let mut samples = stream.clone().samples();
        assert!(samples.nth(96_000).is_some());
        stream.stop();
        assert_eq!(samples.nth(48_000), None);
        assert!(!stream.change(change_at(3000, None), 1.0));
    }
}
