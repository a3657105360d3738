//! Gamepads on Windows and macOS, through gilrs. It cannot wake us, so it is polled.

use std::time::Duration;

use gilrs::{Button, EventType, Gilrs};

use crate::common::Named;
use crate::frontend::HostEvent;
use crate::frontend::gamepad::{Axis, Gamepad, GamepadReport};

/// 125 times a second. Faster polling costs more CPU when idle, and slower polling makes buttons
/// feel late.
const POLL_PERIOD: Duration = Duration::from_millis(8);
/// With no gamepad, there is only a new one to notice.
const IDLE_POLL_PERIOD: Duration = Duration::from_millis(100);

pub struct Gamepads {
    /// Missing if the system's gamepad support could not be started.
    gilrs: Option<Gilrs>,
    gamepad: Gamepad,
}

impl Gamepads {
    pub fn open() -> Self {
        Self {
            gilrs: Gilrs::new().ok(),
            gamepad: Gamepad::default(),
        }
    }

    /// The longest that the window may sleep before the next poll.
    pub fn poll_period(&self) -> Duration {
        match &self.gilrs {
            Some(gilrs) if gilrs.gamepads().next().is_some() => POLL_PERIOD,
            _ => IDLE_POLL_PERIOD,
        }
    }

    /// Returns what has happened since the last poll.
    pub fn poll(&mut self, has_focus: bool) -> Vec<HostEvent> {
        let mut events = Vec::new();
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let Some(report) = to_report(event.event) else {
                continue;
            };
            let changes = self.gamepad.translate(report);
            // A gamepad reports to us even while the user is playing in another window.
            if has_focus {
                events.extend(changes);
            }
        }
        events
    }
}

fn to_report(event: EventType) -> Option<GamepadReport> {
    let report = match event {
        EventType::ButtonPressed(button, _) => GamepadReport::Button {
            button: button_name(button)?,
            is_down: true,
        },
        EventType::ButtonReleased(button, _) => GamepadReport::Button {
            button: button_name(button)?,
            is_down: false,
        },
        EventType::AxisChanged(gilrs::Axis::LeftStickX, right, _) => GamepadReport::Axis {
            axis: Axis::Horizontal,
            position: right,
        },
        // gilrs counts upwards, and we count downwards.
        EventType::AxisChanged(gilrs::Axis::LeftStickY, up, _) => GamepadReport::Axis {
            axis: Axis::Vertical,
            position: -up,
        },
        EventType::Disconnected => GamepadReport::Unplugged,
        _ => return None,
    };
    Some(report)
}

fn button_name(button: Button) -> Option<Named> {
    let name = match button {
        Button::South => Named::PadSouth,
        Button::East => Named::PadEast,
        Button::West => Named::PadWest,
        Button::North => Named::PadNorth,
        Button::LeftTrigger => Named::PadL,
        Button::RightTrigger => Named::PadR,
        Button::Select => Named::PadSelect,
        Button::Start => Named::PadStart,
        Button::Mode => Named::PadMode,
        Button::DPadUp => Named::PadUp,
        Button::DPadDown => Named::PadDown,
        Button::DPadLeft => Named::PadLeft,
        Button::DPadRight => Named::PadRight,
        _ => return None,
    };
    Some(name)
}
