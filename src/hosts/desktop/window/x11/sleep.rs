//! The main loop's sleep, which another thread or an event for minifb ends.

use std::ffi::{c_int, c_void};
use std::io::{Read, Write};
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use libloading::Library;
use minifb::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::hosts::wakeup;

pub struct Sleeper {
    /// [`wakeup::wake`] writes a byte to its other end.
    alarm: UnixStream,
    minifb_connection: BorrowedFd<'static>,
}

impl Sleeper {
    /// The window must never be dropped.
    pub fn new(window: &Window) -> Result<Self> {
        let (alarm, other_end) = UnixStream::pair()?;
        alarm.set_nonblocking(true)?;
        other_end.set_nonblocking(true)?;
        wakeup::register(move || {
            // This fails if the socket is full, and the sleep then ends anyway.
            (&other_end).write_all(&[0]).ok();
        });
        Ok(Self {
            alarm,
            minifb_connection: connection_of(window)?,
        })
    }

    /// Returns whether the server has sent minifb anything.
    pub fn sleep(&mut self, longest: Duration) -> bool {
        let mut sources = [
            PollFd::new(&self.alarm, PollFlags::IN),
            PollFd::new(&self.minifb_connection, PollFlags::IN),
        ];
        // A time that is too long to be converted is as good as no limit.
        let limit = Timespec::try_from(longest).ok();
        // This fails when a signal comes, which also ends the sleep.
        poll(&mut sources, limit.as_ref()).ok();

        let [was_woken, minifb_has_events] = sources.map(|source| !source.revents().is_empty());
        if was_woken {
            // This reads all that is there, and then fails rather than wait for more.
            self.alarm.read_to_end(&mut Vec::new()).ok();
        }
        minifb_has_events
    }
}

/// The socket of minifb's connection to the X server.
#[expect(unsafe_code, reason = "only Xlib knows its socket")]
fn connection_of(window: &Window) -> Result<BorrowedFd<'static>> {
    type ConnectionNumber = unsafe extern "C" fn(*mut c_void) -> c_int;

    let Ok(RawDisplayHandle::Xlib(handle)) = window.display_handle().map(|handle| handle.as_raw())
    else {
        bail!("the window is not on an X display");
    };
    let display = handle.display.context("the window has no display")?;
    // SAFETY: minifb has loaded this library already, and the function has this type in Xlib.h. The
    // socket stays open as long as the window, which is never dropped.
    unsafe {
        let xlib = Library::new("libX11.so.6")?;
        let connection_number = xlib.get::<ConnectionNumber>(b"XConnectionNumber\0")?;
        Ok(BorrowedFd::borrow_raw(connection_number(display.as_ptr())))
    }
}
