//! The loudspeaker. Tones go to a rodio mixer on a thread of their own, which opens the device at
//! the first tone. While there is no device, each tone looks for one again. A sound chip's voices
//! go there as one tone, which lasts until they have all died away.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod output;
mod source;
mod voices;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use self::source::{StopFlag, ToneSource};
use self::voices::VoiceStream;
use crate::common::sound::{Sound, VoiceChange};
use crate::hosts::wakeup;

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
    has_ended: Arc<AtomicBool>,
}

impl SoundThread {
    fn start() -> Self {
        let (tones, receiver) = mpsc::channel();
        let has_ended = Arc::new(AtomicBool::new(false));
        let threads_flag = Arc::clone(&has_ended);
        thread::spawn(move || {
            output::play(&receiver);
            threads_flag.store(true, Ordering::SeqCst);
            // The user is to be told, even if no key is pressed.
            wakeup::wake();
        });
        Self { tones, has_ended }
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
        thread.is_some_and(|thread| thread.has_ended.load(Ordering::SeqCst))
    }
}
