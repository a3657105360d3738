//! Windows: we read the window's messages before minifb does, for what minifb lacks.
//!
//! | minifb | So this module |
//! |---|---|
//! | Never reports Alt, and names keys by their position on a US keyboard | Decodes the keys |
//! | Polls the mouse, and loses quick clicks | Supplies all the mouse's events |
//! | Can only be polled | Sleeps until there is a message |
//! | Has no full screen, screen size or icon | Asks Windows |

mod api;
mod console;
mod inbox;

use std::time::Duration;

use anyhow::{Context, Result};
use minifb::Window;
use windows_sys::Win32::Foundation::RECT;
use windows_sys::Win32::UI::WindowsAndMessaging::WINDOWPLACEMENT;

use self::api::Handle;
pub use self::console::without_spare_console;
use self::inbox::{Inbox, Input};
use super::gamepads::Gamepads;
use super::win32_keys::KeyDecoder;
use crate::frontend::HostEvent;
use crate::hosts::keyboard::KeyTranslator;

/// What is made ready before there is a window.
pub struct WindowOpener {
    /// They are slow to open, and a new window loses keys until we listen to it.
    gamepads: Gamepads,
}

impl WindowOpener {
    pub fn new() -> Result<Self> {
        api::use_real_pixels();
        Ok(Self {
            gamepads: Gamepads::open(),
        })
    }

    pub fn screen_size(&self) -> Option<[f32; 2]> {
        let [width, height] = api::main_screen_size();
        (width > 0 && height > 0).then_some([width as f32, height as f32])
    }
}

pub struct WindowSystem {
    window: Handle,
    decoder: KeyDecoder,
    keyboard: KeyTranslator,
    gamepads: Gamepads,
    /// While the window fills the screen, where it was before.
    place_to_return_to: Option<WINDOWPLACEMENT>,
}

impl WindowSystem {
    /// Starts to listen to a new window, and moves it clear of the task bar.
    pub fn new(WindowOpener { gamepads }: WindowOpener, window: &mut Window) -> Result<Self> {
        let handle = Handle(window.get_window_handle());
        let system = Self {
            window: handle,
            decoder: KeyDecoder::default(),
            keyboard: KeyTranslator::default(),
            gamepads,
            place_to_return_to: None,
        };
        handle
            .subclass::<Inbox>()
            .context("cannot listen to the window")?;
        handle.set_icon();
        if let Some(monitor) = handle.monitor() {
            handle.set_outline(fitted(handle.outline(), monitor.rcWork));
        }
        // minifb hears nothing before its first update, and believes that the window has the size
        // that was asked for.
        window.update();
        handle.repeat_size();
        Ok(system)
    }

    /// On Windows, full screen is a window without a frame that covers its monitor exactly.
    pub fn set_full_screen(&mut self, _window: &Window, wanted: bool) -> Result<()> {
        let handle = self.window;
        if wanted {
            let monitor = handle.monitor().context("There is no screen to fill.")?;
            self.place_to_return_to = Some(handle.placement());
            handle.set_framed(false);
            handle.set_outline(monitor.rcMonitor);
        } else if let Some(placement) = self.place_to_return_to.take() {
            handle.set_framed(true);
            handle.set_outline(handle.outline());
            handle.set_placement(&placement);
        }
        Ok(())
    }

    /// Sleeps until something happens, and returns what has.
    pub fn wait(&mut self, window: &mut Window, longest_sleep: Duration) -> Vec<HostEvent> {
        // minifb also fetches messages while it presents a picture, so some may be waiting already.
        if Inbox::is_empty() {
            api::sleep(longest_sleep.min(self.gamepads.poll_period()));
        }
        window.update();

        let mut events = self.translate(Inbox::take());
        events.extend(self.gamepads.poll(window.is_active()));
        events
    }

    fn translate(&mut self, inputs: Vec<Input>) -> Vec<HostEvent> {
        let mut events = Vec::new();
        let mut inputs = inputs.into_iter().peekable();
        while let Some(input) = inputs.next() {
            let event = match input {
                Input::KeyDown(key) => {
                    let mut last_typed = None;
                    while let Some(&Input::Typed(typed)) = inputs.peek() {
                        last_typed = Some(typed);
                        inputs.next();
                    }
                    self.keyboard.press(self.decoder.decode(key, last_typed))
                }
                Input::Typed(typed) => self.keyboard.press(self.decoder.decode_alone(typed)),
                Input::KeyUp(code) => Some(self.keyboard.release(code)),
                Input::Mouse(event) => Some(event),
                Input::FocusLost => Some(self.keyboard.lose_focus()),
            };
            events.extend(event);
        }
        events
    }
}

/// minifb repaints from a pointer to our last picture, so its window must not outlast that, as it
/// would under a message box.
impl Drop for WindowSystem {
    fn drop(&mut self) {
        self.window.destroy();
    }
}

/// The outline in the middle of the work area, and cut down to it if need be.
fn fitted(outline: RECT, work_area: RECT) -> RECT {
    let room_across = work_area.right - work_area.left;
    let room_down = work_area.bottom - work_area.top;
    let width = room_across.min(outline.right - outline.left);
    let height = room_down.min(outline.bottom - outline.top);
    let left = work_area.left + (room_across - width) / 2;
    let top = work_area.top + (room_down - height) / 2;
    RECT {
        left,
        top,
        right: left + width,
        bottom: top + height,
    }
}
