//! Gamepads on Linux, read from `/dev/input`. The usual library, gilrs, would need libudev-dev to
//! build here.
//!
//! One thread looks for new devices, and each gamepad gets a thread that blocks until it reports
//! something. This is tested with simulated events only.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use evdev::{AbsoluteAxisCode, Device, EventSummary, InputEvent, KeyCode};

use crate::common::Named;
use crate::frontend::gamepad::{Axis, GamepadReport};

const DEVICE_FOLDER: &str = "/dev/input";
/// How soon a gamepad is found after it is plugged in.
const SCAN_PERIOD: Duration = Duration::from_secs(2);
/// Each half of an axis has this many zones. Their edges include a third and a half, where
/// directions change.
const ZONES: f32 = 6.0;
/// The makers' numbers, as a device reports them.
const SONY: u16 = 0x054C;
const NINTENDO: u16 = 0x057E;

/// Looks for gamepads for as long as the program runs. Other threads will call `send` with all that
/// they report.
pub fn watch(send: impl Fn(GamepadReport) + Clone + Send + 'static) {
    thread::spawn(move || {
        let mut known = HashMap::new();
        loop {
            scan(&mut known, &send);
            thread::sleep(SCAN_PERIOD);
        }
    });
}

/// A device that has been opened before.
enum KnownDevice {
    Gamepad { reader: JoinHandle<()> },
    Other,
}

impl KnownDevice {
    fn is_plugged_in(&self, path: &Path) -> bool {
        match self {
            // The next device to be plugged in may get the same path, so the path alone is no
            // proof.
            Self::Gamepad { reader } => path.exists() && !reader.is_finished(),
            Self::Other => path.exists(),
        }
    }
}

fn scan(
    known: &mut HashMap<PathBuf, KnownDevice>,
    send: &(impl Fn(GamepadReport) + Clone + Send + 'static),
) {
    known.retain(|path, device| device.is_plugged_in(path));
    for path in event_devices() {
        if known.contains_key(&path) {
            continue;
        }
        // One that does not open is tried again next time: a new device's permissions are set a
        // little late.
        let Ok(device) = Device::open(&path) else {
            continue;
        };
        if is_gamepad(&device) {
            let send = send.clone();
            let reader = thread::spawn(move || read_until_unplugged(device, send));
            known.insert(path, KnownDevice::Gamepad { reader });
        } else {
            known.insert(path, KnownDevice::Other);
        }
    }
}

/// The paths of all the input devices. A system that has no folder for them has none.
fn event_devices() -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(DEVICE_FOLDER) else {
        return Vec::new();
    };
    let mut paths = Vec::new();
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().contains("event") {
            paths.push(entry.path());
        }
    }
    paths
}

/// A gamepad has a south button, and an old joystick has a trigger.
fn is_gamepad(device: &Device) -> bool {
    let Some(keys) = device.supported_keys() else {
        return false;
    };
    keys.contains(KeyCode::BTN_SOUTH) || keys.contains(KeyCode::BTN_TRIGGER)
}

fn read_until_unplugged(mut device: Device, send: impl Fn(GamepadReport)) {
    let vendor = device.input_id().vendor();
    let mut axes = direction_axes(&device);
    while let Ok(events) = device.fetch_events() {
        for event in events {
            if let Some(report) = to_report(event, vendor, &mut axes) {
                send(report);
            }
        }
    }
    send(GamepadReport::Unplugged);
}

fn to_report(event: InputEvent, vendor: u16, axes: &mut [DeviceAxis]) -> Option<GamepadReport> {
    match event.destructure() {
        EventSummary::Key(_, code, value) => Some(GamepadReport::Button {
            button: button_name(code, vendor)?,
            is_down: value != 0,
        }),
        EventSummary::AbsoluteAxis(_, code, value) => {
            let axis = axes.iter_mut().find(|axis| axis.code == code)?;
            axis.move_to(value)
        }
        _ => None,
    }
}

/// The kernel's gamepad specification names the four buttons by their places, and the drivers for
/// Sony's and Nintendo's pads follow it. Xbox pads, and the many that imitate them, go by older
/// names for the same codes: X is `BTN_NORTH` and Y is `BTN_WEST`, although X is on the left.
fn button_name(code: KeyCode, vendor: u16) -> Option<Named> {
    let is_like_xbox = ![SONY, NINTENDO].contains(&vendor);
    let name = match code {
        KeyCode::BTN_SOUTH => Named::PadSouth,
        KeyCode::BTN_EAST => Named::PadEast,
        KeyCode::BTN_NORTH if is_like_xbox => Named::PadWest,
        KeyCode::BTN_WEST if is_like_xbox => Named::PadNorth,
        KeyCode::BTN_WEST => Named::PadWest,
        KeyCode::BTN_NORTH => Named::PadNorth,
        KeyCode::BTN_TL => Named::PadL,
        KeyCode::BTN_TR => Named::PadR,
        KeyCode::BTN_SELECT => Named::PadSelect,
        KeyCode::BTN_START => Named::PadStart,
        KeyCode::BTN_MODE => Named::PadMode,
        KeyCode::BTN_DPAD_UP => Named::PadUp,
        KeyCode::BTN_DPAD_DOWN => Named::PadDown,
        KeyCode::BTN_DPAD_LEFT => Named::PadLeft,
        KeyCode::BTN_DPAD_RIGHT => Named::PadRight,
        // The two buttons of an old joystick.
        KeyCode::BTN_TRIGGER => Named::PadSouth,
        KeyCode::BTN_THUMB => Named::PadStart,
        _ => return None,
    };
    Some(name)
}

/// The axes of the first stick and of the hat, which is how many gamepads report their direction
/// pad.
fn direction_axes(device: &Device) -> Vec<DeviceAxis> {
    let Ok(all_axes) = device.get_absinfo() else {
        return Vec::new();
    };
    all_axes
        .filter_map(|(code, info)| DeviceAxis::new(code, info.minimum(), info.maximum()))
        .collect()
}

/// One axis of a stick or a hat. Each device has its own range of values.
struct DeviceAxis {
    code: AbsoluteAxisCode,
    axis: Axis,
    minimum: f32,
    maximum: f32,
    /// The zone that was last reported. Zone 0 is the centre.
    zone: i32,
}

impl DeviceAxis {
    /// Returns `None` for an axis that is not a direction, or that cannot move.
    fn new(code: AbsoluteAxisCode, minimum: i32, maximum: i32) -> Option<Self> {
        let axis = match code {
            AbsoluteAxisCode::ABS_X | AbsoluteAxisCode::ABS_HAT0X => Axis::Horizontal,
            AbsoluteAxisCode::ABS_Y | AbsoluteAxisCode::ABS_HAT0Y => Axis::Vertical,
            _ => return None,
        };
        if maximum <= minimum {
            return None;
        }
        Some(Self {
            code,
            axis,
            minimum: minimum as f32,
            maximum: maximum as f32,
            zone: 0,
        })
    }

    /// Reports a move only if it enters another zone.
    ///
    /// The stick and the hat press the same directions. A stick at rest trembles, and each tremble
    /// would otherwise release a direction that the hat is holding.
    fn move_to(&mut self, value: i32) -> Option<GamepadReport> {
        let fraction = (value as f32 - self.minimum) / (self.maximum - self.minimum);
        let position = 2.0 * fraction - 1.0;
        let zone = (position * ZONES) as i32;
        if zone == self.zone {
            return None;
        }
        self.zone = zone;
        Some(GamepadReport::Axis {
            axis: self.axis,
            position,
        })
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;

    /// Moves a stick that runs from 0 to 200 through these values, and returns the positions that
    /// it reports.
    fn reported_positions(values: &[i32]) -> Vec<f32> {
        let code = AbsoluteAxisCode::ABS_X;
        let mut axes = [DeviceAxis::new(code, 0, 200).unwrap()];
        let mut positions = Vec::new();
        for &value in values {
            let event = InputEvent::new(EventType::ABSOLUTE.0, code.0, value);
            if let Some(GamepadReport::Axis { position, .. }) = to_report(event, SONY, &mut axes) {
                positions.push(position);
            }
        }
        positions
    }

    #[test]
    fn the_left_and_top_buttons_are_west_and_north_on_every_make_of_pad() {
        const MICROSOFT: u16 = 0x045E;
        // The codes that xpad, hid-playstation and hid-nintendo send for those two buttons.
        let pads = [
            (MICROSOFT, 0x133, 0x134),
            (SONY, 0x134, 0x133),
            (NINTENDO, 0x134, 0x133),
        ];
        for (vendor, left, top) in pads {
            assert_eq!(button_name(KeyCode(left), vendor), Some(Named::PadWest));
            assert_eq!(button_name(KeyCode(top), vendor), Some(Named::PadNorth));
        }
    }

    #[test]
    fn a_sticks_own_range_becomes_minus_one_to_one() {
        assert_eq!(reported_positions(&[0, 100, 200]), [-1.0, 0.0, 1.0]);
    }

    #[test]
    fn a_stick_that_trembles_at_rest_reports_nothing() {
        assert!(reported_positions(&[100, 103, 96]).is_empty());
    }

    #[test]
    fn an_axis_that_cannot_move_is_ignored() {
        assert!(DeviceAxis::new(AbsoluteAxisCode::ABS_X, 0, 0).is_none());
    }
}
