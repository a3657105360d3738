//! Turns the mouse's wheel into whole steps. A touchpad gives fractions of a notch.

/// For a list, or for paper.
pub const ROWS_PER_NOTCH: f32 = 3.0;

#[derive(Default)]
pub struct Wheel {
    /// The fraction of a step that has been turned, and not yet taken.
    remainder: f32,
}

impl Wheel {
    /// Returns the whole steps to move by, positive towards the end.
    pub fn turn(&mut self, notches: f32, steps_per_notch: f32) -> isize {
        let steps = self.remainder - notches * steps_per_notch;
        self.remainder = steps.fract();
        steps as isize
    }
}
