//! macOS: we read AppKit's events before minifb does, for what minifb lacks. This code is
//! type-checked, but has never been run.
//!
//! | minifb | So this module |
//! |---|---|
//! | Names keys by their position on a US keyboard | Decodes the keys |
//! | Polls the mouse, and loses quick clicks | Supplies all the mouse's events |
//! | Has `is_active` the wrong way round | Asks the window |
//! | Can only be polled | Sleeps until there is an event |
//! | Ends the process on Cmd+Q | Closes the window instead |
//! | Has no full screen, screen size or icon | Asks AppKit |

mod api;
mod inbox;

use std::time::Duration;

use anyhow::{Context, Result};
use minifb::Window;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_app_kit::{
    NSApplication, NSScreen, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask,
};

use self::inbox::{Inbox, Input};
use super::cocoa_keys;
use super::gamepads::Gamepads;
use crate::frontend::HostEvent;
use crate::hosts::keyboard::KeyTranslator;

const ICON: &[u8] = include_bytes!(concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/roms-free-assets/desktop/bygone.ico"
));

/// What is made ready before there is a window.
pub struct WindowOpener {
    main_thread: MainThreadMarker,
    app: Retained<NSApplication>,
    /// They are slow to open, and a new window loses keys until we listen to it.
    gamepads: Gamepads,
}

impl WindowOpener {
    pub fn new() -> Result<Self> {
        let main_thread =
            MainThreadMarker::new().context("only the main thread can have windows")?;
        Ok(Self {
            main_thread,
            app: NSApplication::sharedApplication(main_thread),
            gamepads: Gamepads::open(),
        })
    }

    /// Without the menu bar and the Dock.
    pub fn screen_size(&self) -> Option<[f32; 2]> {
        let size = NSScreen::mainScreen(self.main_thread)?.visibleFrame().size;
        Some([size.width as f32, size.height as f32])
    }
}

pub struct WindowSystem {
    app: Retained<NSApplication>,
    window: Retained<NSWindow>,
    inbox: Inbox,
    keyboard: KeyTranslator,
    gamepads: Gamepads,

    // As they were at the end of the last sleep.
    has_focus: bool,
    is_full_screen: bool,
}

impl WindowSystem {
    pub fn new(opener: WindowOpener, window: &mut Window) -> Result<Self> {
        let WindowOpener { app, gamepads, .. } = opener;
        let view = api::view_of(window).context("the window has no view")?;
        let native = view.window().context("the view is in no window")?;
        native.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        api::close_on_quit(&app, native.clone());
        api::set_dock_icon(&app, ICON);
        let inbox = Inbox::default();
        inbox.listen_to(view);
        // minifb drops any picture that it is given before its first update.
        window.update();

        Ok(Self {
            app,
            window: native,
            inbox,
            keyboard: KeyTranslator::default(),
            gamepads,
            has_focus: false,
            is_full_screen: false,
        })
    }

    pub fn set_full_screen(&mut self, _window: &Window, wanted: bool) -> Result<()> {
        if is_full_screen(&self.window) != wanted {
            self.window.toggleFullScreen(None);
        }
        Ok(())
    }

    /// Sleeps until something happens, and returns what has.
    pub fn wait(&mut self, window: &mut Window, longest_sleep: Duration) -> Vec<HostEvent> {
        // minifb also fetches events while it presents a picture, so some may be waiting already.
        if self.inbox.is_empty() {
            api::sleep(&self.app, longest_sleep.min(self.gamepads.poll_period()));
        }
        window.update();

        let mut events = Vec::new();
        for input in self.inbox.take() {
            events.extend(self.translate(input));
        }
        events.extend(self.poll_focus());
        events.extend(self.poll_full_screen());
        events.extend(self.gamepads.poll(self.has_focus));
        events
    }

    fn translate(&mut self, input: Input) -> Option<HostEvent> {
        match input {
            Input::KeyDown(key) => self.keyboard.press(cocoa_keys::decode(key)),
            Input::KeyUp(code) => Some(self.keyboard.release(code)),
            Input::Mouse(event) => Some(event),
        }
    }

    fn poll_focus(&mut self) -> Option<HostEvent> {
        let has_focus = self.window.isKeyWindow();
        if has_focus == self.has_focus {
            return None;
        }
        self.has_focus = has_focus;
        if has_focus {
            // A picture that was presented while the window was hidden may have been dropped.
            Some(HostEvent::Exposed)
        } else {
            Some(self.keyboard.lose_focus())
        }
    }

    /// The window's green button changes it too.
    fn poll_full_screen(&mut self) -> Option<HostEvent> {
        let is_full_screen = is_full_screen(&self.window);
        if is_full_screen == self.is_full_screen {
            return None;
        }
        self.is_full_screen = is_full_screen;
        Some(HostEvent::FullScreen(is_full_screen))
    }
}

fn is_full_screen(window: &NSWindow) -> bool {
    window.styleMask().contains(NSWindowStyleMask::FullScreen)
}
