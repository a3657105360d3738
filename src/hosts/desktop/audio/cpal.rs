//! Sound on Windows and macOS, through rodio's own output.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;

use rodio::cpal::{Error, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::source::ToneSource;

/// Plays the tones as they come. Returns `None` if there is no device.
pub fn play(tones: &Receiver<ToneSource>) -> Option<()> {
    let mut device = Device::open()?;
    for tone in tones {
        if device.is_lost.load(Ordering::Relaxed) {
            drop(device);
            device = Device::open()?;
        }
        device.sink.mixer().add(tone);
    }
    Some(())
}

struct Device {
    sink: MixerDeviceSink,
    /// Set when it is unplugged, or when the user chooses another one.
    is_lost: Arc<AtomicBool>,
}

impl Device {
    /// Opens whichever is the system's default now.
    fn open() -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_lost);
        let on_error = move |error: Error| {
            if !plays_on_after(&error) {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let mut sink = DeviceSinkBuilder::from_default_device()
            .ok()?
            .with_error_callback(on_error)
            .open_sink_or_fallback()
            .ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, is_lost })
    }
}

/// `DeviceChanged` means that the system has moved the sound to the new device by itself.
fn plays_on_after(error: &Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied | ErrorKind::Xrun
    )
}
