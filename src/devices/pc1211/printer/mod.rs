//! The CE-122's printer: 16 columns on a roll of paper.
//!
//! The machine has no LPRINT. While it knows that the printer is there, PRINT and LIST go to paper.
//! It finds that out when ON is pressed twice, and forgets it at a lone press.
//!
//! A departure: switching the printer on also does the work of that double press.

mod listing;
mod paper;
#[cfg(test)]
mod tests;

pub use self::listing::listed_rows;
pub use self::paper::Paper;
use crate::common::Millis;

/// How long a row takes to print.
pub const ROW_TIME: Millis = Millis::seconds(1);
/// Two presses of ON are a double press if they are no further apart than this.
const DOUBLE_PRESS: Millis = Millis::seconds(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PrinterState {
    #[default]
    Off,
    /// It is switched on, but the machine uses its display.
    Ready,
    /// PRINT and LIST go to it.
    InUse,
}

#[derive(Clone, Debug, Default)]
pub struct Printer {
    pub state: PrinterState,
    /// When ON was last pressed since the printer was switched on.
    pub last_on_press: Option<Millis>,
    pub paper: Paper,
}

impl Printer {
    pub fn is_on(&self) -> bool {
        self.state != PrinterState::Off
    }

    pub fn is_in_use(&self) -> bool {
        self.state == PrinterState::InUse
    }

    /// Whether it is switched on, but the machine uses its display.
    pub fn is_passed_over(&self) -> bool {
        self.state == PrinterState::Ready
    }

    pub fn flip_switch(&mut self) {
        self.last_on_press = None;
        self.state = if self.is_on() {
            PrinterState::Off
        } else {
            PrinterState::InUse
        };
    }

    /// The machine's ON key. As BREAK it is not a lone press, or no program could be stopped
    /// without losing the printer.
    pub fn press_on(&mut self, now: Millis, is_break: bool) {
        if !self.is_on() {
            return;
        }
        let is_second = self
            .last_on_press
            .is_some_and(|first| now <= first + DOUBLE_PRESS);
        if is_second {
            self.state = PrinterState::InUse;
        } else if !is_break {
            self.state = PrinterState::Ready;
        }
        self.last_on_press = Some(now);
    }
}
