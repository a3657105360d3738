//! How fast a home computer's time passes with nothing to hold it back, beside an emulator's.
//!
//! Each program is timed for a short run and a long one, so that starting up drops out.

mod atari;
mod commodore;

use anyhow::Result;

use crate::bench::Bench;

const RUNS: usize = 3;
/// In seconds of the machine's time.
const OUR_RUNS: [u64; 2] = [2, 3602];

pub fn print_tables(bench: &Bench) -> Result<()> {
    commodore::print_table(bench)?;
    atari::print_table(bench)
}

/// Of a listing that runs for ever. `machine` is the first arguments of `bygone run`.
fn our_speed(bench: &Bench, machine: &str, listing: &str) -> Result<f64> {
    bench.write("forever.bas", listing)?;
    speed(OUR_RUNS, |seconds| {
        let keys = format!("\"RUN\" RETURN at:{seconds}000");
        let arguments = format!("run {machine} --load forever.bas --keys '{keys}'");
        Ok(bench.median_time(&arguments, RUNS)? / 1000.0)
    })
}

/// `time` returns the real seconds that so many of the machine's take.
fn speed([short, long]: [u64; 2], time: impl Fn(u64) -> Result<f64>) -> Result<f64> {
    Ok((long - short) as f64 / (time(long)? - time(short)?))
}
