//! The loudspeaker. Tones go to a rodio mixer on a thread of their own, which opens the device at
//! the first tone. While there is no device, each tone looks for one again. A sound chip's voices
//! go there as one tone, which lasts until they have all died away.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod output;
mod source;
mod voices;

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use self::source::{StopFlag, ToneSource};
use self::voices::VoiceStream;
use crate::common::sound::{Sound, VoiceChange};

/// A sound thread that finds no device has ended within this time.
const OPENING_TIME: Duration = Duration::from_secs(2);
/// Until then, the main loop looks this often.
const OPENING_CHECK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Speaker {
    thread: Option<SoundThread>,
    /// Shared by every tone since the last stop.
    stop: StopFlag,
    voices: Option<VoiceStream>,
    has_warned: bool,
}

struct SoundThread {
    tones: Sender<ToneSource>,
    /// The thread ends if there is no device, or when it goes away.
    handle: JoinHandle<Option<()>>,
    started_at: Instant,
}

impl SoundThread {
    fn start() -> Self {
        let (tones, receiver) = mpsc::channel();
        let handle = thread::spawn(move || output::play(&receiver));
        Self {
            tones,
            handle,
            started_at: Instant::now(),
        }
    }
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, gain: f32) {
        match sound {
            Sound::Play(tone) => self.send(ToneSource::new(tone, gain, self.stop.clone())),
            Sound::Voice(change) => self.change_voice(change, gain),
            Sound::Stop => {
                self.stop.set();
                self.stop = StopFlag::default();
                if let Some(voices) = &self.voices {
                    voices.stop();
                }
            }
        }
    }

    /// Says, only once, that there is no sound.
    pub fn take_warning(&mut self) -> Option<&'static str> {
        if !self.has_no_device() || self.has_warned {
            return None;
        }
        self.has_warned = true;
        Some("No sound device was found, so there will be no sound.")
    }

    /// How long the main loop may sleep before it calls [`Self::take_warning`] again.
    pub fn longest_sleep(&self) -> Duration {
        let thread = self.thread.as_ref();
        let is_opening = thread.is_some_and(|thread| thread.started_at.elapsed() < OPENING_TIME);
        if is_opening && !self.has_warned {
            OPENING_CHECK
        } else {
            Duration::MAX
        }
    }

    fn change_voice(&mut self, change: VoiceChange, gain: f32) {
        if let Some(voices) = &self.voices
            && voices.change(change, gain)
        {
            return;
        }
        let voices = VoiceStream::starting_with(change, gain);
        self.send(ToneSource::of_voices(voices.clone()));
        self.voices = Some(voices);
    }

    fn send(&mut self, source: ToneSource) {
        if self.has_no_device() {
            self.thread = None;
        }
        let thread = self.thread.get_or_insert_with(SoundThread::start);
        // This fails if the thread has ended, which `take_warning` reports.
        thread.tones.send(source).ok();
    }

    fn has_no_device(&self) -> bool {
        let thread = self.thread.as_ref();
        thread.is_some_and(|thread| thread.handle.is_finished())
    }
}
