//! What a frame does to the machine, whether or not anyone looks at it.
//!
//! This runs 60 times for each second of the machine's time, even at full speed. So it makes no
//! picture, and works out the playfield only where a player or a missile lies over it.

use super::contacts::{self, Contacts};
use super::shapes::{self, FrameShapes, NO_SHAPES};
use crate::devices::atari::antic::{Antic, DisplayList, SCAN_LINES, Scanner};
use crate::devices::atari::gtia::{BLANK_LINE, Gtia, Shape, Signal};
use crate::devices::atari::memory_map::MemoryMap;
use crate::devices::atari::motherboard::Motherboard;
use crate::devices::clock::Cycles;

/// What the OS's own routine takes from a program in each frame. It is fitted to how much faster
/// the real machine runs with the screen off.
const VERTICAL_BLANK_ROUTINE: Cycles = Cycles(900);

/// Called once a frame, after the OS's vertical blank. Latches collisions, and sets `board.dma`.
pub fn end_frame(board: &mut Motherboard) {
    let memory = MemoryMap::new(&board.ram, None);
    let timing = board.timing();
    board.dma = board.dma_counter.cycles_taken(&board.antic, memory, timing);
    if board.antic.interrupts_each_frame() {
        board.dma += VERTICAL_BLANK_ROUTINE;
        board.gtia.release_speaker();
    }
    if !board.gtia.may_show_shapes() {
        return;
    }
    let antic = &board.antic;
    let scanner = Scanner { antic, memory };
    if let Some(contacts) = contacts::find(scanner, &board.gtia) {
        latch_collisions(scanner, &mut board.gtia, &contacts);
    }
    keep_last_shapes(antic, &mut board.gtia, memory);
}

pub(super) fn latch_collisions(scanner: Scanner, gtia: &mut Gtia, contacts: &Contacts) {
    let lines = shapes::of_frame(scanner.antic, gtia, scanner.memory, &contacts.lines);
    let mut previous = NO_SHAPES;
    for shapes in lines {
        if shapes != previous {
            gtia.collide_objects(shapes);
        }
        previous = shapes;
    }
    if contacts.with_playfield {
        collide_with_playfield(scanner, gtia, &lines);
    }
}

fn collide_with_playfield(scanner: Scanner, gtia: &mut Gtia, lines: &FrameShapes) {
    let mut signals = BLANK_LINE;
    let mut rows = DisplayList::new(scanner.antic, scanner.memory);
    let mut row = rows.next();

    for (scan_line, &shapes) in lines.iter().enumerate() {
        if shapes == NO_SHAPES {
            continue;
        }
        while row
            .as_ref()
            .is_some_and(|row| row.scan_lines.end <= scan_line)
        {
            row = rows.next();
        }
        gtia.collide_with_playfield(shapes, &mut signals, |clocks, signals| match &row {
            Some(row) if row.scan_lines.contains(&scan_line) => {
                scanner.scan(row, scan_line, clocks, signals);
            }
            _ => signals[clocks].fill(Signal::Background),
        });
    }
}

/// A graphics register keeps the last byte that it was given. If DMA is then turned off, that byte
/// becomes a stripe from the top of the screen to the bottom.
fn keep_last_shapes(antic: &Antic, gtia: &mut Gtia, memory: MemoryMap) {
    for shape in Shape::ALL {
        if let Some(table) = shapes::source(antic, gtia, shape) {
            gtia.set_shape(shape, memory.read(table.address(SCAN_LINES - 1)));
        }
    }
}
