//! The Atari beside atari800's turbo mode. Both run the same programs, on NTSC.

use anyhow::Result;

use super::{RUNS, our_speed, speed};
use crate::atari800;
use crate::bench::Bench;
use crate::samples::Samples;
use crate::table;

/// Address 19 counts once in 256 frames.
const SECONDS_PER_COUNT: f64 = 256.0 / 59.92;
/// In those counts.
const ATARI800S_RUNS: [u64; 2] = [1, 51];
/// No byte reaches it.
const NEVER: u64 = 256;

/// Each is repeated from line 100, and takes under a second a time.
const PROGRAMS: [(&str, &str); 4] = [
    ("Arithmetic", "100 FOR I=1 TO 20:A=I/3*I+I-7:NEXT I"),
    (
        "Printing and scrolling",
        "100 FOR I=1 TO 20:PRINT CHR$(6.5+RND(0));:NEXT I",
    ),
    (
        "Lines in GRAPHICS 8",
        "10 GRAPHICS 24
         100 C=1-C:COLOR C:PLOT 319*RND(0),0:DRAWTO 319*RND(0),191",
    ),
    (
        "Four moving players that run into each other",
        "10 POKE 54279,128:POKE 559,46:POKE 53277,3
         20 FOR I=0 TO 3:POKE 704+I,40:FOR Y=0 TO 7:POKE 33320+132*I+Y,255-Y:NEXT Y:NEXT I
         100 X=X+1:IF X>200 THEN X=48
         110 POKE 53248,X:POKE 53249,248-X:POKE 53250,X:POKE 53251,248-X
         120 C=PEEK(53260)+PEEK(53252):POKE 53278,0",
    ),
];

pub fn print_table(bench: &Bench) -> Result<()> {
    table::print_head("| An Atari at full speed | `atari800 -turbo` | Times the real pace |");
    for (name, program) in PROGRAMS {
        let theirs = atari800s_speed(bench, program)?;
        let ours = our_speed(bench, "atari", &repeated(program, NEVER))?;
        let ratio = ours / theirs;
        println!("| {name} | {theirs:.0} | {ours:.0} ({ratio:.0}× as fast) |");
    }
    Ok(())
}

/// The listing that repeats a program until the machine's clock has made so many counts.
fn repeated(program: &str, counts: u64) -> String {
    let finish = atari800::FINISH;
    format!("{program}\n900 IF PEEK(19)<{counts} THEN 100\n910 {finish}\n")
}

fn atari800s_speed(bench: &Bench, program: &str) -> Result<f64> {
    let counts_per_second = speed(ATARI800S_RUNS, |counts| {
        bench.write("P.LST", to_atascii(&repeated(program, counts)))?;
        let times = Samples::take(bench.repeats(RUNS), || {
            let time = atari800::run(bench.folder(), &["ENTER \"H:P.LST\"", "RUN"], None)?;
            Ok(time.as_secs_f64())
        })?;
        Ok(times.median())
    })?;
    Ok(counts_per_second * SECONDS_PER_COUNT)
}

fn to_atascii(listing: &str) -> Vec<u8> {
    const LINE_END: u8 = 155;

    let bytes = listing.bytes();
    Vec::from_iter(bytes.map(|byte| if byte == b'\n' { LINE_END } else { byte }))
}
