//! Gamepads, as the browser's standard mapping numbers their buttons.

use serde::Deserialize;

use crate::common::Named;
use crate::frontend::HostEvent;
use crate::frontend::gamepad::{Axis, Gamepad, GamepadReport};

const BUTTONS: [(usize, Named); 9] = [
    (0, Named::PadSouth),
    (1, Named::PadEast),
    (2, Named::PadWest),
    (3, Named::PadNorth),
    (4, Named::PadL),
    (5, Named::PadR),
    (8, Named::PadSelect),
    (9, Named::PadStart),
    (16, Named::PadMode),
];
const UP_AND_DOWN: [usize; 2] = [12, 13];
const LEFT_AND_RIGHT: [usize; 2] = [14, 15];

#[derive(Debug, Default, Deserialize)]
pub struct GamepadState {
    /// The numbers of the buttons that are down.
    pub pressed: Vec<usize>,
    /// The left stick: across, and then down.
    pub stick: [f32; 2],
}

impl GamepadState {
    /// The direction pad outranks the stick.
    fn position(&self, [less, more]: [usize; 2], stick: f32) -> f32 {
        if self.pressed.contains(&less) {
            -1.0
        } else if self.pressed.contains(&more) {
            1.0
        } else {
            stick
        }
    }

    fn reports(&self) -> Vec<GamepadReport> {
        let [across, down] = self.stick;
        let mut reports = vec![
            GamepadReport::Axis {
                axis: Axis::Horizontal,
                position: self.position(LEFT_AND_RIGHT, across),
            },
            GamepadReport::Axis {
                axis: Axis::Vertical,
                position: self.position(UP_AND_DOWN, down),
            },
        ];
        for (number, button) in BUTTONS {
            let is_down = self.pressed.contains(&number);
            reports.push(GamepadReport::Button { button, is_down });
        }
        reports
    }
}

#[derive(Default)]
pub struct Gamepads(Vec<Gamepad>);

impl Gamepads {
    /// Returns what has changed since the last call.
    pub fn follow(&mut self, states: &[GamepadState]) -> Vec<HostEvent> {
        let count = self.0.len().max(states.len());
        self.0.resize_with(count, Gamepad::default);
        let mut events = Vec::new();
        for (index, gamepad) in self.0.iter_mut().enumerate() {
            let reports = match states.get(index) {
                Some(state) => state.reports(),
                None => vec![GamepadReport::Unplugged],
            };
            for report in reports {
                events.extend(gamepad.translate(report));
            }
        }
        events
    }
}
