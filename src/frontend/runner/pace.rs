//! How device time follows the host's clock.

use std::time::Duration;

use crate::common::Millis;
use crate::frontend::event::Source;
use crate::frontend::host::HostTime;

/// Device time does not make up for more than this of a stall, such as a suspended laptop or a
/// hidden tab. A stall is the time after something was due: an idle machine may sleep for any time.
const LONGEST_STALL: Millis = Millis(500);

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Normal,
    Paused,
    /// For as long as the source is held.
    FullSpeed(Source),
    /// For as long as the source is held.
    Rewinding(Source),
}

impl Pace {
    /// What the sidebar says of it.
    pub fn notice(self) -> Option<&'static str> {
        match self {
            Self::Normal => None,
            Self::Paused => Some("Paused"),
            Self::FullSpeed(_) => Some("Full speed"),
            Self::Rewinding(_) => Some("Rewinding"),
        }
    }

    pub fn is_held_by(self, source: Source) -> bool {
        self == Self::FullSpeed(source) || self == Self::Rewinding(source)
    }
}

/// Measures the host's time out in whole milliseconds, and loses none of the fractions.
pub struct Stopwatch {
    /// The host's time, as far as it has been measured out.
    reached: HostTime,
}

impl Stopwatch {
    pub fn starting_at(now: HostTime) -> Self {
        Self { reached: now }
    }

    /// Returns the time that has passed since the last call. `deadline` is when this call was due.
    pub fn lap(&mut self, now: HostTime, deadline: Option<HostTime>) -> Millis {
        let millis_until = |moment: HostTime| Millis(moment.since(self.reached).as_millis() as u64);
        let passed = millis_until(now);
        let expected = deadline.map_or(Millis::NEVER, millis_until);
        self.reached = self.deadline_in(passed);
        passed.min(expected + LONGEST_STALL)
    }

    /// When to take the next lap, for something that is due after so much more time.
    pub fn deadline_in(&self, due_in: Millis) -> HostTime {
        self.reached + Duration::from_millis(due_in.0)
    }
}
