//! How time and memory grow when a command's input is ten times as large.

use anyhow::Result;

use crate::bench::Bench;
use crate::samples::medians_in_turn;
use crate::{common, process, table};

const ROUNDS: usize = 5;

struct Job {
    name: &'static str,
    game: &'static str,
    /// The last of them takes the input's name.
    options: &'static str,
    input: Input,
    /// Of the smaller input, in lines or files.
    size: usize,
}

enum Input {
    /// One line, over and over.
    Repeated(&'static str),
    /// A listing that has these statements on every line.
    Numbered(&'static str),
    CommodoreDisk,
    AtariDisk,
    Tape,
}

const FIVE_KEYS: &str = "B UP C DOWN A\n";
/// Each takes the place of the one before, so a listing can be as long as its file may be.
const REPEATED_LINE: &str = "10 PRINT \"A\";B\n";

/// The larger listings and disks nearly fill the machine's memory or the disk.
const JOBS: [Job; 12] = [
    Job {
        name: "Script, 50,000 keys",
        game: "mastermind",
        options: "--script",
        input: Input::Repeated(FIVE_KEYS),
        size: 10_000,
    },
    Job {
        name: "Recording, 50,000 keys",
        game: "mastermind",
        options: "--record out.keys --script",
        input: Input::Repeated(FIVE_KEYS),
        size: 10_000,
    },
    Job {
        name: "GIF, 400 frames",
        game: "mastermind",
        options: "--gif out.gif --script",
        input: Input::Repeated("A B\n"),
        size: 200,
    },
    Job {
        name: "PC-1211 listing, 14 lines",
        game: "basic",
        options: "--load",
        input: Input::Numbered("A=B+C*2"),
        size: 14,
    },
    Job {
        name: "Commodore listing, 200 lines",
        game: "commodore",
        options: "--load",
        input: Input::Numbered("A=B+C*2:PRINT A"),
        size: 200,
    },
    Job {
        name: "Atari listing, 150 lines",
        game: "atari",
        options: "--load",
        input: Input::Numbered("A=B+C*2:PRINT A"),
        size: 150,
    },
    Job {
        name: "PC-1211 listing, one line 5,000 times",
        game: "basic",
        options: "--load",
        input: Input::Repeated(REPEATED_LINE),
        size: 5000,
    },
    Job {
        name: "Commodore listing, one line 5,000 times",
        game: "commodore",
        options: "--load",
        input: Input::Repeated(REPEATED_LINE),
        size: 5000,
    },
    Job {
        name: "Atari listing, one line 5,000 times",
        game: "atari",
        options: "--load",
        input: Input::Repeated(REPEATED_LINE),
        size: 5000,
    },
    Job {
        name: "Commodore disk, 14 files",
        game: "commodore",
        options: "--export out.d81 --load",
        input: Input::CommodoreDisk,
        size: 14,
    },
    Job {
        name: "Atari disk, 6 files",
        game: "atari",
        options: "--export out.xfd --load",
        input: Input::AtariDisk,
        size: 6,
    },
    Job {
        name: "PC-1211 tape, 2 programs",
        game: "basic",
        options: "--load",
        input: Input::Tape,
        size: 2,
    },
];

pub fn print_table(bench: &Bench) -> Result<()> {
    table::print_head("| Ten times as large as | Time | Peak memory |");
    for job in JOBS.iter().filter(|job| bench.includes(job.game)) {
        let commands = [
            prepare(bench, job, job.size)?,
            prepare(bench, job, 10 * job.size)?,
        ];
        let times = medians_in_turn(bench.repeats(ROUNDS), &commands, |arguments| {
            remove_disks(bench);
            bench.time(arguments)
        })?;
        println!(
            "| {} | {:.1} → {:.1} ms ({:.1}×) | {:.1} → {:.1} MB |",
            job.name,
            times[0],
            times[1],
            times[1] / times[0],
            peak_megabytes(bench, &commands[0])?,
            peak_megabytes(bench, &commands[1])?
        );
    }
    Ok(())
}

/// Writes the job's input, and returns bygone's arguments.
fn prepare(bench: &Bench, job: &Job, size: usize) -> Result<String> {
    let name = format!("{}-{size}.{}", job.game, job.input.extension());
    match job.input {
        Input::Repeated(line) => bench.write(&name, line.repeat(size))?,
        Input::Numbered(statements) => bench.write(&name, numbered(statements, size))?,
        Input::CommodoreDisk => {
            let listing = format!(
                "10 for f=1 to {size}:open 2,8,2,\"f\"+str$(f)+\",s,w\"
                 20 for i=1 to 100:print#2,\"123456789\":next:close 2:next"
            );
            export(bench, job.game, &listing, "\"RUN\" RETURN", &name)?;
        }
        Input::AtariDisk => {
            let listing = format!(
                "10 DIM N$(9):FOR F=1 TO {size}:N$=\"D:F\":N$(4)=STR$(F):OPEN #2,8,0,N$
                 20 FOR I=1 TO 140:PRINT #2;\"12345678\":NEXT I:CLOSE #2:NEXT F"
            );
            export(bench, job.game, &listing, "\"RUN\" RETURN", &name)?;
        }
        Input::Tape => {
            let saves = (1..=size).map(|number| format!("\"CSAVE\"\"P{number}\"\"\" ENTER\n"));
            let script = String::from_iter(saves);
            export(bench, job.game, &numbered("A=B+C*2", 30), &script, &name)?;
        }
    }
    Ok(format!("run {} {} {name}", job.game, job.options))
}

impl Input {
    fn extension(&self) -> &'static str {
        match self {
            Self::Repeated(_) | Self::Numbered(_) => "txt",
            Self::CommodoreDisk => "d64",
            Self::AtariDisk => "atr",
            Self::Tape => "wav",
        }
    }
}

fn numbered(statements: &str, lines: usize) -> String {
    String::from_iter((1..=lines).map(|number| format!("{number} {statements}\n")))
}

/// Has the machine itself write a disk or a tape.
fn export(bench: &Bench, game: &str, listing: &str, script: &str, name: &str) -> Result<()> {
    bench.write("writer.txt", listing)?;
    bench.write("writer.keys", script)?;
    bench.run(&format!(
        "run {game} --load writer.txt --script writer.keys --limit 999999 --export {name}"
    ))?;
    Ok(())
}

/// bygone will not export over a disk that has other files on it.
fn remove_disks(bench: &Bench) {
    for name in ["out.d81", "out.xfd"] {
        // Most jobs write neither.
        std::fs::remove_file(bench.folder().join(name)).ok();
    }
}

fn peak_megabytes(bench: &Bench, arguments: &str) -> Result<f64> {
    remove_disks(bench);
    let arguments = format!("-f %M '{}' {arguments}", bench.bygone.display());
    let mut time = common::command("/usr/bin/time", &arguments, bench.folder());
    let finished = process::run(&mut time, process::SUCCESS)?;
    // The job's own warnings come first.
    let last_line = finished.stderr.lines().last();
    let kilobytes: f64 = last_line.unwrap_or_default().parse()?;
    Ok(kilobytes / 1000.0)
}
