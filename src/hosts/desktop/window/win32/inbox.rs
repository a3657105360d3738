//! Collects the window's messages about the keys, the mouse and the focus, in their order.

use std::cell::RefCell;

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{VK_CONTROL, VK_F4, VK_MENU, VK_SHIFT};
use windows_sys::Win32::UI::WindowsAndMessaging as ui;

use super::super::win32_keys::{KeyDown, Typed};
use super::api::{self, Forward, Handle, Message, MessageHandler};
use crate::frontend::{HostEvent, KeyCode};
use crate::hosts::keyboard::Modifiers;

pub enum Input {
    KeyDown(KeyDown),
    Typed(Typed),
    KeyUp(KeyCode),
    Mouse(HostEvent),
    FocusLost,
}

thread_local! {
    /// Windows hands a window's messages to the thread that opened it, inside minifb's updates.
    static INPUTS: RefCell<Vec<Input>> = const { RefCell::new(Vec::new()) };
}

pub struct Inbox;

impl Inbox {
    pub fn is_empty() -> bool {
        INPUTS.with_borrow(Vec::is_empty)
    }

    pub fn take() -> Vec<Input> {
        INPUTS.take()
    }
}

impl MessageHandler for Inbox {
    fn handle(window: Handle, message: Message) -> Forward {
        // minifb would keep this from Windows, which closes the window.
        if is_alt_f4(message) {
            return Forward::Windows;
        }
        if let Some(input) = input(message) {
            INPUTS.with_borrow_mut(|inputs| inputs.push(input));
        }
        match message.kind {
            ui::WM_LBUTTONDOWN => window.capture_mouse(),
            ui::WM_LBUTTONUP => api::release_mouse(),
            // The user is logging off. Closing now leaves time to finish any recording.
            ui::WM_QUERYENDSESSION => window.close(),
            // Windows would look for a menu with this letter, and beep.
            ui::WM_SYSCHAR => return Forward::Nobody,
            _ => {}
        }
        Forward::Minifb
    }
}

fn is_alt_f4(message: Message) -> bool {
    message.kind == ui::WM_SYSKEYDOWN
        && message.wparam == usize::from(VK_F4)
        && api::is_held(VK_MENU)
}

fn input(message: Message) -> Option<Input> {
    // The SYS messages are for F10, and for keys that are pressed with Alt.
    let input = match message.kind {
        ui::WM_KEYDOWN | ui::WM_SYSKEYDOWN => Input::KeyDown(key_down(message)),
        ui::WM_KEYUP | ui::WM_SYSKEYUP => Input::KeyUp(KeyCode(scan_code(message))),
        ui::WM_CHAR | ui::WM_SYSCHAR | ui::WM_DEADCHAR | ui::WM_SYSDEADCHAR => {
            Input::Typed(typed(message)?)
        }
        ui::WM_LBUTTONDOWN => Input::Mouse(HostEvent::MouseDown(position(message))),
        ui::WM_MOUSEMOVE => Input::Mouse(HostEvent::MouseMove(position(message))),
        ui::WM_MOUSEWHEEL => Input::Mouse(HostEvent::MouseWheel(notches(message))),
        // We give the mouse up when its button is released, unless another window takes it first.
        ui::WM_CAPTURECHANGED => Input::Mouse(HostEvent::MouseUp),
        ui::WM_KILLFOCUS => Input::FocusLost,
        _ => return None,
    };
    Some(input)
}

fn key_down(message: Message) -> KeyDown {
    let virtual_key = message.wparam as u8;
    let mut held = Modifiers::empty();
    held.set(Modifiers::SHIFT, api::is_held(VK_SHIFT));
    held.set(Modifiers::CTRL, api::is_held(VK_CONTROL));
    held.set(Modifiers::ALT, api::is_held(VK_MENU));
    KeyDown {
        scan_code: scan_code(message),
        virtual_key,
        unshifted: api::unshifted_character(virtual_key),
        held,
    }
}

/// Bits 16 to 23 are the code, and bit 24 marks an extended key.
fn scan_code(message: Message) -> u32 {
    (message.lparam >> 16) as u32 & 0x1FF
}

/// Returns `None` for half of a surrogate pair: no machine has a key for such a character.
fn typed(message: Message) -> Option<Typed> {
    Some(Typed {
        character: char::from_u32(message.wparam as u32)?,
        is_dead: matches!(message.kind, ui::WM_DEADCHAR | ui::WM_SYSDEADCHAR),
    })
}

/// Bits 16 to 31 are the distance, with its sign.
fn notches(message: Message) -> f32 {
    let distance = (message.wparam >> 16) as i16;
    f32::from(distance) / ui::WHEEL_DELTA as f32
}

/// Two signed 16-bit numbers. They are negative in a drag past the left or the top edge.
fn position(message: Message) -> [f32; 2] {
    let x = message.lparam as i16;
    let y = (message.lparam >> 16) as i16;
    [x.into(), y.into()]
}
