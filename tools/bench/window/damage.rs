//! The times at which anything is drawn on a screen, from the X server's DAMAGE extension.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};

/// A frame reaches the server as a burst of strips or rectangles. It is over after such a pause.
const END_OF_FRAME: Duration = Duration::from_millis(5);
const TIME_LIMIT: Duration = Duration::from_secs(20);

pub struct Damage(Receiver<Instant>);

impl Damage {
    /// A thread sleeps until each report, and only notes its time. It ends with the server.
    pub fn watch(display: &str) -> Result<Self> {
        let (connection, screen) = x11rb::connect(Some(display))?;
        let root = connection.setup().roots[screen].root;
        connection.damage_query_version(1, 1)?.reply()?;
        connection
            .damage_create(connection.generate_id()?, root, ReportLevel::RAW_RECTANGLES)?
            .check()?;

        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(event) = connection.wait_for_event() {
                if matches!(event, Event::DamageNotify(_)) && sender.send(Instant::now()).is_err() {
                    break;
                }
            }
        });
        Ok(Self(receiver))
    }

    /// Waits for the next frame, and returns the time at which its last part was drawn.
    pub fn next_frame(&self) -> Result<Instant> {
        let first = self.0.recv_timeout(TIME_LIMIT);
        self.end_of_frame(first.context("nothing was drawn")?)
    }

    /// The same, but only if another frame has begun.
    pub fn begun_frame(&self) -> Result<Option<Instant>> {
        let first = self.0.try_recv().ok();
        first.map(|first| self.end_of_frame(first)).transpose()
    }

    fn end_of_frame(&self, first: Instant) -> Result<Instant> {
        Ok(self.wait_for_pause(END_OF_FRAME)?.unwrap_or(first))
    }

    /// Waits until nothing has been drawn for so long. Returns the time of the last drawing, if
    /// there was any.
    pub fn wait_for_pause(&self, pause: Duration) -> Result<Option<Instant>> {
        let start = Instant::now();
        let mut last = None;
        while let Ok(time) = self.0.recv_timeout(pause) {
            ensure!(start.elapsed() < TIME_LIMIT, "the drawing never paused");
            last = Some(time);
        }
        Ok(last)
    }

    /// Counts the frames that have not been waited for, and forgets them.
    pub fn take_frame_count(&self) -> usize {
        let mut count = 0;
        let mut previous = None;
        for time in self.0.try_iter() {
            if previous.is_none_or(|previous| time - previous > END_OF_FRAME) {
                count += 1;
            }
            previous = Some(time);
        }
        count
    }
}
