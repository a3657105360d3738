//! Linux: a second connection to the X server, beside minifb's own, for what minifb lacks.
//!
//! | minifb | So this connection |
//! |---|---|
//! | Can only be polled, which is either slow or wasteful | Wakes the main loop for each event |
//! | Polls the mouse, and loses quick clicks | Supplies all the mouse's events |
//! | Ignores Expose, so an uncovered window stays black | Reports it |
//! | Reports neither a key's position, nor dead keys, nor what is held | Supplies all the keys |
//! | Has no full screen, screen size or window class | Asks the server and the window manager |

mod keysyms;
mod layout;
mod manager;
mod server;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::Result;
use minifb::Window;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xinput::Fp1616;

use self::layout::Layout;
use self::manager::WindowManager;
use self::server::XServer;
use super::evdev;
use crate::frontend::gamepad::{Gamepad, GamepadReport};
use crate::frontend::{HostEvent, KeyCode};
use crate::hosts::keyboard::KeyTranslator;

/// Only minifb hears of a click on the close button, so we never sleep for longer than this without
/// asking it.
const LONGEST_SLEEP: Duration = Duration::from_millis(100);
/// The server may tell our connection of a new size before it tells minifb's, so we ask again this
/// soon.
const SECOND_LOOK: Duration = Duration::from_millis(2);

const LEFT_BUTTON: u32 = 1;
/// Each notch of the wheel is a press of one of these buttons.
const WHEEL_UP: u32 = 4;
const WHEEL_DOWN: u32 = 5;
/// XInput's positions are 16.16 fixed-point numbers.
const FIXED_POINT_ONE: f32 = 65536.0;

/// What ends the main loop's sleep. Other threads send these.
enum Wakeup {
    X(XEvent),
    Disconnected,
    Gamepad(GamepadReport),
}

pub struct WindowSystem {
    server: XServer,
    manager: WindowManager,
    sender: Sender<Wakeup>,
    wakeups: Receiver<Wakeup>,
    gamepad: Gamepad,
    layout: Layout,
    keyboard: KeyTranslator,
    /// As the window manager last reported it.
    is_full_screen: bool,
    needs_second_look: bool,
}

impl WindowSystem {
    pub fn connect() -> Result<Self> {
        disable_input_method();
        let (sender, wakeups) = mpsc::channel();
        let server = XServer::connect()?;
        Ok(Self {
            manager: server.window_manager()?,
            layout: server.read_layout()?,
            server,
            sender,
            wakeups,
            gamepad: Gamepad::default(),
            keyboard: KeyTranslator::default(),
            is_full_screen: false,
            needs_second_look: false,
        })
    }

    pub fn screen_size(&self) -> Option<[f32; 2]> {
        Some(self.server.screen_size())
    }

    /// Starts listening to minifb's window, and to gamepads.
    pub fn attach(&mut self, window: &mut Window) -> Result<()> {
        let id = window_id(window);
        self.server.select_window_events(id)?;
        self.server.select_mouse_events(id)?;
        self.manager.introduce(id)?;

        // Sending fails only after the window has closed.
        let sender = self.sender.clone();
        self.server.forward_events(move |event| {
            let wakeup = event.map_or(Wakeup::Disconnected, Wakeup::X);
            sender.send(wakeup).ok();
        });
        let sender = self.sender.clone();
        evdev::watch(move |report| {
            sender.send(Wakeup::Gamepad(report)).ok();
        });
        Ok(())
    }

    pub fn set_full_screen(&self, window: &Window, wanted: bool) -> Result<()> {
        self.manager.request_full_screen(window_id(window), wanted)
    }

    /// Sleeps until something happens, and returns what has happened, in order.
    pub fn wait(&mut self, window: &mut Window, longest_sleep: Duration) -> Vec<HostEvent> {
        let mut events = Vec::new();
        for wakeup in self.sleep(longest_sleep) {
            match wakeup {
                Wakeup::X(event) if !self.shows_window_is_gone(&event) => {
                    events.extend(self.translate(event));
                }
                Wakeup::X(_) | Wakeup::Disconnected => {
                    // minifb must not be called again: Xlib would end the process at once.
                    events.push(HostEvent::WindowLost);
                    return events;
                }
                Wakeup::Gamepad(report) => {
                    let changes = self.gamepad.translate(report);
                    // A gamepad reports to us even while the user is playing in another window.
                    if window.is_active() {
                        events.extend(changes);
                    }
                }
            }
        }
        window.update();
        events
    }

    fn shows_window_is_gone(&self, event: &XEvent) -> bool {
        match event {
            XEvent::DestroyNotify(_) => true,
            // These two come first when a window is destroyed, and may wake us by themselves.
            XEvent::UnmapNotify(unmap) => !self.server.has_window(unmap.window),
            XEvent::FocusOut(focus) => !self.server.has_window(focus.event),
            _ => false,
        }
    }

    fn translate(&mut self, event: XEvent) -> Option<HostEvent> {
        match event {
            XEvent::KeyPress(key) => {
                let press = self.layout.press(key.detail, key.state.into());
                self.keyboard.press(press)
            }
            XEvent::KeyRelease(key) => Some(self.keyboard.release(KeyCode(key.detail.into()))),
            XEvent::FocusOut(_) => Some(self.keyboard.lose_focus()),
            XEvent::XkbNewKeyboardNotify(_) | XEvent::XkbMapNotify(_) => {
                self.layout = self.server.read_layout().ok()?;
                None
            }
            XEvent::XinputButtonPress(press) => match press.detail {
                LEFT_BUTTON => Some(HostEvent::MouseDown(position(press.event_x, press.event_y))),
                WHEEL_UP => Some(HostEvent::MouseWheel(1.0)),
                WHEEL_DOWN => Some(HostEvent::MouseWheel(-1.0)),
                _ => None,
            },
            XEvent::XinputButtonRelease(release) if release.detail == LEFT_BUTTON => {
                Some(HostEvent::MouseUp)
            }
            XEvent::XinputMotion(motion) => Some(HostEvent::MouseMove(position(
                motion.event_x,
                motion.event_y,
            ))),
            XEvent::Expose(_) => Some(HostEvent::Exposed),
            XEvent::ConfigureNotify(_) => {
                self.needs_second_look = true;
                None
            }
            XEvent::PropertyNotify(change) => {
                let is_full_screen = self.manager.full_screen_after(change)?;
                let has_changed = is_full_screen != self.is_full_screen;
                self.is_full_screen = is_full_screen;
                has_changed.then_some(HostEvent::FullScreen(is_full_screen))
            }
            _ => None,
        }
    }

    /// Waits for the first wake-up, and returns it with all those that are queued behind it.
    fn sleep(&mut self, longest_sleep: Duration) -> Vec<Wakeup> {
        let limit = if self.needs_second_look {
            SECOND_LOOK
        } else {
            LONGEST_SLEEP
        };
        self.needs_second_look = false;

        let mut wakeups = Vec::new();
        if let Ok(first) = self.wakeups.recv_timeout(longest_sleep.min(limit)) {
            wakeups.push(first);
        }
        wakeups.extend(self.wakeups.try_iter());
        wakeups
    }
}

/// minifb crashes if `XMODIFIERS` names an input method that is not running.
#[expect(
    unsafe_code,
    reason = "Xlib takes this setting only from the environment"
)]
fn disable_input_method() {
    // SAFETY: the window is opened before any other thread is started, so nothing else is using the
    // environment.
    unsafe {
        std::env::set_var("XMODIFIERS", "@im=none");
    }
}

/// On X11, what minifb calls a handle is no pointer but the window's id.
fn window_id(window: &Window) -> u32 {
    window.get_window_handle() as usize as u32
}

fn position(x: Fp1616, y: Fp1616) -> [f32; 2] {
    [x as f32 / FIXED_POINT_ONE, y as f32 / FIXED_POINT_ONE]
}
