//! A moment on the calendar, in the user's own time zone.

use std::fmt;

use super::time_of_day::TimeOfDay;

const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DateTime {
    year: i32,
    month: &'static str,
    day: u32,
    time: TimeOfDay,
}

impl DateTime {
    /// January is month 1. Returns `None` if there is no such month.
    pub fn new(year: i32, month: u32, day: u32, time: TimeOfDay) -> Option<Self> {
        let month = MONTHS.get(month.checked_sub(1)? as usize)?;
        Some(Self {
            year,
            month,
            day,
            time,
        })
    }
}

/// Like `3 Feb 1991, 09:05`, which reads the same in every country.
impl fmt::Display for DateTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}, ", self.day, self.month, self.year)?;
        write!(f, "{:02}:{:02}", self.time.hour(), self.time.minute())
    }
}
