//! The operating system's window, as a stream of events and a place to put pixels.
//!
//! minifb opens the window and shows the pixels. The rest (waiting, the keys, the mouse, the
//! focus, gamepads and full screen) is done by a `WindowSystem`. There is one each for Linux,
//! Windows and macOS, with the same methods.

#[cfg(target_os = "macos")]
mod cocoa;
#[cfg(any(target_os = "macos", test))]
mod cocoa_keys;
#[cfg(target_os = "linux")]
mod evdev;
#[cfg(not(target_os = "linux"))]
mod gamepads;
mod keyboard;
#[cfg(windows)]
mod win32;
#[cfg(any(windows, test))]
mod win32_keys;
#[cfg(target_os = "linux")]
mod x11;

use std::mem::ManuallyDrop;
use std::time::Duration;

use anyhow::{Result, anyhow};
use minifb::{ScaleMode, Window, WindowOptions};

#[cfg(target_os = "macos")]
use self::cocoa::WindowSystem;
#[cfg(windows)]
use self::win32::WindowSystem;
#[cfg(windows)]
pub use self::win32::without_spare_console;
#[cfg(target_os = "linux")]
use self::x11::WindowSystem;
use crate::frontend::HostEvent;
use crate::render::Canvas;
use crate::render::scene::BASE_SIZE;

/// The screen that [`BASE_SIZE`] was made for. It is assumed when the system does not tell us the
/// real one.
const BASE_SCREEN: [f32; 2] = [1366.0, 768.0];
/// On a larger screen, the first window's zoom goes up in steps of this size.
const ZOOM_STEP: f32 = 0.5;
/// The most of the screen's height that the first window takes. The rest is for a title bar and a
/// task bar.
const MAX_HEIGHT_FRACTION: f32 = 0.92;

pub struct Surface {
    /// It closes when the process ends. Closing one that has been lost would end the process too
    /// early.
    window: ManuallyDrop<Window>,
    system: WindowSystem,
    /// What was last asked for, or what the system has since made it.
    wants_full_screen: bool,
}

impl Surface {
    /// Opens the window. This must be called before any thread is started, because it sets an
    /// environment variable.
    pub fn open(title: &str) -> Result<Self> {
        let mut system = WindowSystem::connect()?;
        let screen = system.screen_size().unwrap_or(BASE_SCREEN);
        let mut window = create_window(title, first_size(screen))?;
        system.attach(&mut window)?;
        Ok(Self {
            window: ManuallyDrop::new(window),
            system,
            wants_full_screen: false,
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn set_title(&mut self, title: &str) {
        self.window.set_title(title);
    }

    /// Returns a message for the user if it cannot be done. Asking for the same again does nothing.
    pub fn set_full_screen(&mut self, wanted: bool) -> Option<String> {
        if wanted == self.wants_full_screen {
            return None;
        }
        self.wants_full_screen = wanted;
        let error = self.system.set_full_screen(&self.window, wanted).err()?;
        Some(error.to_string())
    }

    /// The width and the height in pixels. Neither is ever 0.
    pub fn size(&self) -> [i32; 2] {
        let (width, height) = self.window.get_size();
        [width.max(1) as i32, height.max(1) as i32]
    }

    /// Sleeps until something happens, or at most for `longest_sleep`. Returns what has happened,
    /// in order.
    pub fn wait(&mut self, longest_sleep: Duration) -> Vec<HostEvent> {
        let events = self.system.wait(&mut self.window, longest_sleep);
        for event in &events {
            if let HostEvent::FullScreen(is_full_screen) = *event {
                self.wants_full_screen = is_full_screen;
            }
        }
        events
    }

    pub fn present(&mut self, canvas: &Canvas) -> Result<()> {
        let width = canvas.bounds().width as usize;
        let height = canvas.bounds().height as usize;
        self.window
            .update_with_buffer(canvas.pixels(), width, height)
            .map_err(|error| anyhow!("cannot draw in the window: {error:?}"))
    }
}

fn create_window(title: &str, [width, height]: [usize; 2]) -> Result<Window> {
    let options = WindowOptions {
        resize: true,
        // We draw at the window's own size. The default, stretching, costs 3 ms a frame even when
        // nothing is stretched.
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window = Window::new(title, width, height, options)
        .map_err(|error| anyhow!("cannot open a window: {error:?}"))?;
    // With any other target, minifb sleeps in every update, which would delay each key.
    window.set_target_fps(0);
    Ok(window)
}

/// The base size, enlarged for a large screen or cut down for a small one.
fn first_size([screen_width, screen_height]: [f32; 2]) -> [usize; 2] {
    let [base_screen_width, base_screen_height] = BASE_SCREEN;
    let exact_zoom = (screen_width / base_screen_width).min(screen_height / base_screen_height);
    let whole_steps = (exact_zoom / ZOOM_STEP).floor();
    let zoom = (whole_steps * ZOOM_STEP).max(1.0);

    let [base_width, base_height] = BASE_SIZE;
    let width = (base_width * zoom).min(screen_width);
    let height = (base_height * zoom).min(screen_height * MAX_HEIGHT_FRACTION);
    [width as usize, height as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_its_screen() {
        assert_eq!(first_size([1366.0, 768.0]), [1320, 696]);
        assert_eq!(first_size([3840.0, 2160.0]), [3300, 1740]);
        assert_eq!(first_size([800.0, 600.0]), [800, 552]);
    }
}
