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

/// Starts to catch the signals. This may start a thread, so open any window first.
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

#[cfg(not(unix))]
mod system {
    use signal_hook::consts::TERM_SIGNALS;
    use signal_hook::flag;

    use super::{HAS_COME, io};

    pub fn catch() -> io::Result<()> {
        for &signal in TERM_SIGNALS {
            // In this order, the first signal finds the flag clear and the second finds it set.
            flag::register_conditional_default(signal, &HAS_COME)?;
            flag::register(signal, &HAS_COME)?;
        }
        Ok(())
    }
}
