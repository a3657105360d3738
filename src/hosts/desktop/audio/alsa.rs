//! Sound on Linux. ALSA is loaded at run time, because linking to it would need its -dev package to
//! build.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::sync::mpsc::Receiver;

use libloading::Library;
use rodio::mixer::MixerSource;

use super::source::{FULL_SCALE, MONO, RATE, ToneSource};

/// The samples that are written at a time: 15 ms.
const PERIOD: usize = 720;
const LATENCY_MICROSECONDS: c_uint = 60_000;
/// After about a second of silence the thread sleeps; writing zeros for ever would cost a percent
/// of a core.
const SILENT_PERIODS: u32 = 66;

/// Plays the tones as they come. Returns `None` if there is no device, or no longer one.
pub fn play(tones: &Receiver<ToneSource>) -> Option<()> {
    let mut device = Device::open()?;
    let (mixer, mut mixed) = rodio::mixer::mixer(MONO, RATE);
    // The thread sleeps here, until a tone comes.
    for first in tones {
        mixer.add(first);
        device.prepare();
        let mut silent_periods = 0;
        while silent_periods < SILENT_PERIODS {
            for tone in tones.try_iter() {
                mixer.add(tone);
            }
            let mut period = [0; PERIOD];
            if fill(&mut period, &mut mixed) {
                silent_periods = 0;
            } else {
                silent_periods += 1;
            }
            if device.write(&period).is_none() {
                // A sound server that was restarted needs a new connection. The old one is closed
                // first, since a card may allow only one.
                drop(device);
                device = Device::open()?;
                device.write(&period)?;
            }
        }
        device.drain();
    }
    Some(())
}

/// Returns whether any tone was playing.
fn fill(period: &mut [i16], mixed: &mut MixerSource) -> bool {
    let mut is_playing = false;
    for sample in period {
        // The mixer returns `None` while nothing plays. That is silence, and not its end.
        if let Some(level) = mixed.next() {
            *sample = (level * FULL_SCALE) as i16;
            is_playing = true;
        }
    }
    is_playing
}

type Pcm = *mut c_void;
type ErrorHandler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

/// Keeps ALSA from printing eight lines when there is no card.
extern "C" fn say_nothing(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

/// The library is never unloaded, since its plug-ins may have started threads.
// SAFETY: loading libasound runs nothing but its own set-up.
static LIBRARY: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libasound.so.2") }.ok());

/// The functions that we call, with their types from <alsa/pcm.h>, <alsa/conf.h> and
/// <alsa/error.h>. A result below zero is an error.
struct Alsa {
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> *mut c_void,
    forget_configuration: unsafe extern "C" fn() -> c_int,
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

impl Alsa {
    fn load() -> Option<Self> {
        let library = LIBRARY.as_ref()?;
        // SAFETY: each field has its function's type, and the library stays loaded.
        unsafe {
            Some(Self {
                set_error_handler: *library.get(b"snd_lib_error_set_local\0").ok()?,
                forget_configuration: *library.get(b"snd_config_update_free_global\0").ok()?,
                open: *library.get(b"snd_pcm_open\0").ok()?,
                set_params: *library.get(b"snd_pcm_set_params\0").ok()?,
                prepare: *library.get(b"snd_pcm_prepare\0").ok()?,
                write: *library.get(b"snd_pcm_writei\0").ok()?,
                recover: *library.get(b"snd_pcm_recover\0").ok()?,
                drain: *library.get(b"snd_pcm_drain\0").ok()?,
                close: *library.get(b"snd_pcm_close\0").ok()?,
            })
        }
    }
}

/// ALSA's `default` device, open for mono 16-bit playback until this is dropped.
struct Device {
    alsa: Alsa,
    pcm: Pcm,
}

impl Device {
    fn open() -> Option<Self> {
        const PLAYBACK: c_int = 0;
        const BLOCKING: c_int = 0;

        let alsa = Alsa::load()?;
        let mut pcm = std::ptr::null_mut();
        // SAFETY: no other device is open, so nothing is using the configuration. The name ends
        // with a zero, and `pcm` is there to be written.
        let status = unsafe {
            (alsa.set_error_handler)(say_nothing);
            // ALSA decides what `default` means when it reads its configuration, by looking for a
            // sound server. There may be one now that there was not before.
            (alsa.forget_configuration)();
            (alsa.open)(&raw mut pcm, c"default".as_ptr(), PLAYBACK, BLOCKING)
        };
        if status < 0 {
            return None;
        }
        let device = Self { alsa, pcm };
        device.set_format()?;
        Some(device)
    }

    fn set_format(&self) -> Option<()> {
        const S16_LE: c_int = 2;
        const INTERLEAVED: c_int = 3;
        const MAY_RESAMPLE: c_int = 1;

        // SAFETY: the handle is open.
        let status = unsafe {
            (self.alsa.set_params)(
                self.pcm,
                S16_LE,
                INTERLEAVED,
                MONO.get().into(),
                RATE.get(),
                MAY_RESAMPLE,
                LATENCY_MICROSECONDS,
            )
        };
        (status >= 0).then_some(())
    }

    /// Makes the device ready after it has been drained. If this fails, so does the next write.
    fn prepare(&self) {
        // SAFETY: the handle is open.
        unsafe { (self.alsa.prepare)(self.pcm) };
    }

    /// Plays what has been written, and stops. If this fails, so does the next write.
    fn drain(&self) {
        // SAFETY: the handle is open.
        unsafe { (self.alsa.drain)(self.pcm) };
    }

    /// Blocks until the device has taken the samples, and so sets the pace.
    fn write(&self, mut samples: &[i16]) -> Option<()> {
        while !samples.is_empty() {
            let count = samples.len() as c_ulong;
            // SAFETY: the handle is open, and the pointer and the count describe one live slice.
            let result = unsafe { (self.alsa.write)(self.pcm, samples.as_ptr(), count) };
            match usize::try_from(result) {
                Ok(written) => samples = samples.get(written..)?,
                Err(_) => self.recover(result as c_int)?,
            }
        }
        Some(())
    }

    /// Mends an underrun or a suspended card. Returns `None` for any other error.
    fn recover(&self, error: c_int) -> Option<()> {
        const QUIETLY: c_int = 1;
        // SAFETY: the handle is open.
        let status = unsafe { (self.alsa.recover)(self.pcm, error, QUIETLY) };
        (status >= 0).then_some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
