//! Starts a disk for someone who has asked only to play it. The real machine would boot DOS from
//! it, and then run the machine code in AUTORUN.SYS.

use super::programs::{ProgramOnDisk, programs_on};
use crate::devices::atari::atascii::{CLEAR, END_OF_LINE, INVERSE};
use crate::devices::atari::drive::{Disk, Name};
use crate::devices::atari::listing::is_refused;

const AUTORUN: Name = Name(*b"AUTORUN SYS");
/// What a disk's first program is often called, the likeliest first.
const FIRST_NAMES: [&[u8]; 5] = [b"AUTORUN", b"MENU", b"HELLO", b"START", b"STARTUP"];

/// As many lines as fit on the screen above READY.
const LINES_IN_ONE_COLUMN: usize = 20;

pub enum DiskStart {
    Run(ProgramOnDisk),
    /// With a note that says why.
    ShowDirectory(&'static str),
}

pub fn how_to_start(disk: &Disk) -> DiskStart {
    let mut programs: Vec<ProgramOnDisk> = programs_on(disk).filter(is_basic).collect();
    if programs.iter().any(|found| !found.is_listing) {
        programs.retain(|found| !found.is_listing);
    }
    match (choose(disk, &programs), programs.first()) {
        (Some(index), _) => DiskStart::Run(programs.swap_remove(index)),
        (None, None) => DiskStart::ShowDirectory(
            "This disk has no program in Atari BASIC. Machine code and other BASICs cannot be run \
             here.",
        ),
        (None, Some(first)) if first.is_listing => DiskStart::ShowDirectory(
            "This disk has several listings. To start one, type ENTER \"D:NAME.LST\" and then RUN.",
        ),
        (None, Some(_)) => DiskStart::ShowDirectory(
            "This disk has several programs. To start one, type RUN \"D:NAME.BAS\".",
        ),
    }
}

/// Instructions and tables of scores have numbered lines too, but few that pass the syntax check.
fn is_basic(found: &ProgramOnDisk) -> bool {
    let lines = || found.program.each_line();
    let refused = lines().filter(|line| is_refused(line)).count();
    !found.is_listing || 2 * refused < lines().count()
}

fn choose(disk: &Disk, programs: &[ProgramOnDisk]) -> Option<usize> {
    if programs.len() == 1 {
        return Some(0);
    }
    let names = || programs.iter().map(|found| found.name);
    let autorun = disk.find(AUTORUN).ok();
    let autorun = autorun.and_then(|entry| disk.contents(entry));
    let autorun = autorun.unwrap_or_default();
    let called = |stem| names().position(|name| name.stem() == stem);
    names()
        .position(|name| mentions(&autorun, name))
        .or_else(|| FIRST_NAMES.into_iter().find_map(called))
}

/// Such an AUTORUN.SYS types `RUN "D:NAME"` for the user. Many keep that text backwards, since a
/// 6502's loops count down.
fn mentions(code: &[u8], name: Name) -> bool {
    let forwards: Vec<u8> = code.iter().map(|byte| byte & !INVERSE).collect();
    let backwards: Vec<u8> = forwards.iter().rev().copied().collect();
    [forwards, backwards].iter().any(|text| {
        let mut after_colons = text.split(|&byte| byte == b':').skip(1);
        after_colons.any(|rest| Name::read(rest).is_ok_and(|(found, _)| found == name))
    })
}

/// What to print for the directory and a new READY. A long directory is in two columns.
pub fn directory_screen(disk: &Disk) -> Vec<u8> {
    let directory = disk.whole_directory();
    let lines: Vec<&[u8]> = directory.split(|&code| code == END_OF_LINE).collect();
    let columns = if lines.len() > LINES_IN_ONE_COLUMN {
        2
    } else {
        1
    };
    let mut screen = vec![CLEAR];
    for row in lines.chunks(columns) {
        screen.extend(row.join(&b' '));
        screen.push(END_OF_LINE);
    }
    screen.extend(b"READY");
    screen.push(END_OF_LINE);
    screen
}
