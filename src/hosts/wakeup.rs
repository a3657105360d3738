//! Lets any thread end the window's sleep.
//!
//! Only on Linux does the window sleep until something happens. Elsewhere it wakes by itself, to
//! poll the gamepads.

use std::sync::OnceLock;

static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// There is only one window, so this is called at most once.
#[cfg(target_os = "linux")]
pub fn register(wake: impl Fn() + Send + Sync + 'static) {
    WAKE.set(Box::new(wake)).ok();
}

/// Does nothing if there is no window.
pub fn wake() {
    if let Some(wake) = WAKE.get() {
        wake();
    }
}
