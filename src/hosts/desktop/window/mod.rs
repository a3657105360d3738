//! The operating system's window, as a stream of events and a place to put pixels.
//!
//! minifb opens the window and shows the pixels. The rest (waiting, the keys, the mouse, the
//! focus, gamepads and full screen) is done by a `WindowSystem`, and before there is a window, by a
//! `WindowOpener`. There is one of each for Linux, Windows and macOS, with the same methods.

#[cfg(target_os = "macos")]
mod cocoa;
#[cfg(any(target_os = "macos", test))]
mod cocoa_keys;
#[cfg(target_os = "linux")]
mod evdev;
#[cfg(not(target_os = "linux"))]
mod gamepads;
mod size;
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
pub use self::cocoa::WindowOpener;
#[cfg(target_os = "macos")]
use self::cocoa::WindowSystem;
pub use self::size::{SizeWatcher, first_size};
#[cfg(windows)]
use self::win32::WindowSystem;
#[cfg(windows)]
pub use self::win32::{WindowOpener, without_spare_console};
#[cfg(target_os = "linux")]
pub use self::x11::WindowOpener;
#[cfg(target_os = "linux")]
use self::x11::WindowSystem;
use crate::frontend::HostEvent;
use crate::render::{Areas, Canvas};

pub struct Surface {
    /// It closes when the process ends. Closing one that has been lost would end the process too
    /// early.
    window: ManuallyDrop<Window>,
    system: WindowSystem,
    /// What was last asked for, or what the system has since made it.
    wants_full_screen: bool,
    size_after_waiting: [i32; 2],
}

impl Surface {
    pub fn open(opener: WindowOpener, title: &str, size: [i32; 2]) -> Result<Self> {
        let mut window = create_window(title, size)?;
        let system = WindowSystem::new(opener, &mut window)?;
        Ok(Self {
            size_after_waiting: window_size(&window),
            window: ManuallyDrop::new(window),
            system,
            wants_full_screen: false,
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn set_title(&mut self, title: &str) {
        #[cfg(target_os = "linux")]
        if self.system.is_lost(&self.window) {
            return;
        }
        self.window.set_title(title);
        // Xlib sends it only at the next update.
        self.window.update();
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

    pub fn is_full_screen(&self) -> bool {
        self.wants_full_screen
    }

    /// The width and the height in pixels. Neither is ever 0.
    pub fn size(&self) -> [i32; 2] {
        window_size(&self.window)
    }

    /// Sleeps until something happens, or at most for `longest_sleep`. Returns what has happened,
    /// in order.
    pub fn wait(&mut self, longest_sleep: Duration) -> Vec<HostEvent> {
        // minifb also reads its events while it presents a picture.
        let has_news = !self.is_open() || self.size() != self.size_after_waiting;
        let longest_sleep = if has_news {
            Duration::ZERO
        } else {
            longest_sleep
        };
        let events = self.system.wait(&mut self.window, longest_sleep);
        self.size_after_waiting = self.size();
        for event in &events {
            if let HostEvent::FullScreen(is_full_screen) = *event {
                self.wants_full_screen = is_full_screen;
            }
        }
        events
    }

    #[cfg_attr(
        not(target_os = "linux"),
        expect(unused_variables, reason = "only X11 is sent parts of the picture")
    )]
    pub fn present(&mut self, canvas: &Canvas, changed: &Areas) -> Result<()> {
        #[cfg(target_os = "linux")]
        if changed.pixel_count() < canvas.pixels().len() {
            self.system.present_parts(canvas, changed);
            return Ok(());
        } else if self.system.is_lost(&self.window) {
            return Ok(());
        }
        let width = canvas.bounds().width as usize;
        let height = canvas.bounds().height as usize;
        self.window
            .update_with_buffer(canvas.pixels(), width, height)
            .map_err(|error| anyhow!("cannot draw in the window: {error:?}"))
    }
}

fn window_size(window: &Window) -> [i32; 2] {
    let (width, height) = window.get_size();
    [width.max(1) as i32, height.max(1) as i32]
}

fn create_window(title: &str, size: [i32; 2]) -> Result<Window> {
    let [width, height] = size.map(|side| side as usize);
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
