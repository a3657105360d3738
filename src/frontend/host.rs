//! What the front end needs from whoever runs it.

use std::ops::Add;
use std::time::Duration;

use super::address::Addresses;
use super::clipboard::Clipboard;
use super::storage::Storage;
use crate::common::TimeOfDay;

pub trait Host {
    fn storage(&self) -> &dyn Storage;

    /// The clipboard, if the host has one.
    fn clipboard(&self) -> Option<&dyn Clipboard> {
        None
    }

    /// The address bar, if the host has one.
    fn addresses(&self) -> Option<&dyn Addresses> {
        None
    }

    /// Whether the window is a browser's tab, where a script is most likely a stranger's replay.
    fn is_browser_tab(&self) -> bool {
        false
    }

    /// A new random number each time, from which fresh games get their seeds.
    fn entropy(&self) -> u32;

    /// The local time, if the host knows it.
    fn time_of_day(&self) -> Option<TimeOfDay> {
        None
    }

    /// Runs a slow job, such as finding a hint, without holding up the window if the host can.
    /// Jobs must run one at a time, in order. One that is no longer wanted ends by itself.
    fn run_in_background(&self, job: Box<dyn FnOnce() + Send>);

    /// Repeats a message outside the window, where it can be copied: on the desktop, standard
    /// output.
    fn log(&self, message: &str);

    /// The same for a problem: on the desktop, standard error.
    fn warn(&self, message: &str);
}

/// A moment on the host's clock, counted from whenever it likes. Device time is `Millis`, and stops
/// under a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HostTime(pub Duration);

impl HostTime {
    /// The time from `earlier` to this moment, or zero if it is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<Duration> for HostTime {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time))
    }
}

/// The first of some deadlines, if any is set.
pub fn earliest(deadlines: impl IntoIterator<Item = Option<HostTime>>) -> Option<HostTime> {
    deadlines.into_iter().flatten().min()
}
