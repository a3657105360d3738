//! Turns SIGTERM, SIGINT and SIGHUP into a request to end, so that files can be finished first.
//!
//! A loop calls [`watch`] once, and then asks [`has_come`] on each turn. A second signal ends the
//! process at once, in case finishing hangs.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};

use signal_hook::consts::SIGINT;
use signal_hook::low_level::emulate_default_handler;

static HAS_COME: AtomicBool = AtomicBool::new(false);
/// Which one has come. On Windows it is taken for Ctrl+C.
static SIGNAL: AtomicI32 = AtomicI32::new(SIGINT);

/// Starts to catch the signals. This may start a thread, so it must come after anything that sets an
/// environment variable, as making a `WindowOpener` does.
pub fn watch() {
    // If they cannot be caught, they end the process as they always would.
    system::catch().ok();
}

/// Whether a signal has asked the process to end.
pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}

/// Ends the process as the signal would have, so that a shell's loop or `make` stops too.
pub fn obey() -> ! {
    emulate_default_handler(SIGNAL.load(Ordering::SeqCst)).ok();
    std::process::abort()
}

#[cfg(unix)]
mod system {
    use std::time::{Duration, Instant};
    use std::{fs, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    use super::{HAS_COME, Ordering, SIGNAL, emulate_default_handler, io};
    use crate::hosts::wakeup;

    /// Signals this close together are one request: `timeout` sends its signal to the process and
    /// then to the process's group.
    const ECHO_TIME: Duration = Duration::from_millis(200);

    pub fn catch() -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGINT])?;
        if !is_under_nohup() {
            signals.add_signal(SIGHUP)?;
        }
        thread::spawn(move || {
            let mut first_came_at = None;
            for signal in &mut signals {
                SIGNAL.store(signal, Ordering::SeqCst);
                HAS_COME.store(true, Ordering::SeqCst);
                wakeup::wake();
                let since_first = first_came_at.get_or_insert_with(Instant::now).elapsed();
                // A terminal that closes sends several SIGHUPs, and none of them is impatience.
                if signal != SIGHUP && since_first > ECHO_TIME {
                    emulate_default_handler(signal).ok();
                }
            }
        });
        Ok(())
    }

    /// Whether the process was started with SIGHUP ignored. Only Linux has this file.
    fn is_under_nohup() -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let ignored = mask.and_then(|hex| u64::from_str_radix(hex.trim(), 16).ok());
        // The lowest bit is signal 1.
        ignored.is_some_and(|ignored| ignored & (1 << (SIGHUP - 1)) != 0)
    }
}

/// Windows has no signals. Its console tells of Ctrl+C, Ctrl+Break and its own closing.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the Windows API is a C interface")]
mod system {
    use std::thread;

    use windows_sys::Win32::System::Console::{
        CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler,
    };
    use windows_sys::core::BOOL;

    use super::{HAS_COME, Ordering, io};

    pub fn catch() -> io::Result<()> {
        let add = BOOL::from(true);
        // SAFETY: the handler is a plain function, and touches only an atomic.
        match unsafe { SetConsoleCtrlHandler(Some(on_console_event), add) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }

    /// Runs on a thread of its own. Returns whether the process should go on.
    extern "system" fn on_console_event(event: u32) -> BOOL {
        let is_first = !HAS_COME.swap(true, Ordering::SeqCst);
        if event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT {
            return is_first.into();
        }
        // The console is closing, and would end the process as soon as this returned.
        loop {
            thread::park();
        }
    }
}
