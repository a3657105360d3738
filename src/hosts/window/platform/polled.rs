//! Windows and macOS, where minifb is all that we have and is asked 125 times a second.

use std::time::Duration;

use anyhow::Result;
use minifb::{MouseButton, MouseMode, Window};

use super::Event;

const POLL: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct System {
    pointer: [f32; 2],
    button_is_down: bool,
    active: bool,
}

impl System {
    pub fn connect() -> Result<Self> {
        Ok(Self::default())
    }

    pub fn screen_size(&self) -> Option<[f32; 2]> {
        None
    }

    pub fn attach(&mut self, _window: &Window) -> Result<()> {
        Ok(())
    }

    /// Here minifb names keys by their position, so the top row's digits need no table.
    pub fn top_row(&self) -> &[(char, char)] {
        &[]
    }

    /// Sleeps, lets minifb read its keys, and gives the events that came before those keys and after them.
    pub fn wait(&mut self, window: &mut Window, patience: Duration) -> (Vec<Event>, Vec<Event>) {
        std::thread::sleep(patience.min(POLL));
        window.update();
        let mut events = Vec::new();
        let pointer = window.get_mouse_pos(MouseMode::Pass).map_or(self.pointer, <[f32; 2]>::from);
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            events.push(Event::MouseMove(pointer));
        }
        let is_down = window.get_mouse_down(MouseButton::Left);
        if std::mem::replace(&mut self.button_is_down, is_down) != is_down {
            events.push(if is_down { Event::MouseDown(pointer) } else { Event::MouseUp });
        }
        let active = window.is_active();
        if std::mem::replace(&mut self.active, active) != active {
            events.push(if active { Event::Exposed } else { Event::FocusLost });
        }
        (Vec::new(), events)
    }
}
