//! The C64 beside VICE's warp mode.
//!
//! VICE has only the free ROMs, whose BASIC cannot run our programs, so it waits at READY. That is
//! its cheapest case: its processor and its VIC-II do as much work in any cycle.

use anyhow::Result;

use super::{RUNS, our_speed, speed};
use crate::bench::Bench;
use crate::common::XServer;
use crate::process;
use crate::samples::Samples;
use crate::table;
use crate::vice;

const PAL_HERTZ: u64 = 985_248;

/// In seconds of the machine's time.
const VICES_RUNS: [u64; 2] = [2, 22];

/// Each runs for ever.
const PROGRAMS: [(&str, &str); 3] = [
    ("Arithmetic", "10 for i=1 to 1000:a=i/3*i+i-7:next:goto 10"),
    (
        "Printing and scrolling",
        "10 print chr$(205.5+rnd(1));:goto 10",
    ),
    (
        "Eight moving sprites, and their collisions",
        "10 v=53248:for i=832 to 894:poke i,255:next:poke v+21,255
         20 for i=0 to 7:poke 2040+i,13:poke v+2*i+1,60+20*i:next
         30 for x=24 to 255:for i=0 to 14 step 2:poke v+i,x:next
         40 c=peek(v+30)+peek(v+31):next:goto 30",
    ),
];

pub fn print_table(bench: &Bench) -> Result<()> {
    let vice = vices_speed(bench)?;
    table::print_head("| A C64 at full speed | Times the real pace |");
    println!("| `x64sc -warp` | {vice:.1} |");
    for (name, listing) in PROGRAMS {
        let ours = our_speed(bench, "commodore --tv pal", listing)?;
        println!("| {name} | {ours:.0} ({:.0}× as fast) |", ours / vice);
    }
    Ok(())
}

fn vices_speed(bench: &Bench) -> Result<f64> {
    let server = XServer::start("1366x768")?;
    speed(VICES_RUNS, |seconds| {
        let times = Samples::take(bench.repeats(RUNS), || {
            let options = vice::machine("pal", seconds * PAL_HERTZ);
            let mut vice = vice::command(bench.folder(), &options);
            vice.env("DISPLAY", &server.display);
            Ok(process::time(&mut vice, process::VICE_AT_ITS_LIMIT)? / 1000.0)
        })?;
        Ok(times.median())
    })
}
