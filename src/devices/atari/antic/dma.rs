//! The time that ANTIC takes from the processor: one cycle for each byte that it reads.

use super::display_list::{DisplayList, ModeLine, SCAN_LINES};
use super::registers::Antic;
use crate::devices::atari::gtia::Shape;
use crate::devices::atari::memory_map::MemoryMap;
use crate::devices::clock::{Cycles, Timing};

/// ANTIC also refreshes the RAM, on every scan line.
const REFRESHES_PER_LINE: u64 = 9;
/// On the first line of a row of 40 characters there is room for only one of those.
const REFRESHES_CROWDED_OUT: usize = 8;
/// The width of such a character, in colour clocks.
const NARROWEST_CHARACTER: u8 = 4;

/// Counts those cycles, and runs the display list to do so only when it has changed.
///
/// What is read in a frame follows from ANTIC's registers and the list's own bytes. Both are compared
/// in every frame, so the count is right whatever has been poked, and a save need not hold it.
#[derive(Clone, Debug, Default)]
pub struct DmaCounter {
    antic: Antic,
    /// Missing unless the list was in one piece.
    list: Option<Vec<u8>>,
    reads: usize,
}

impl DmaCounter {
    /// The cycles that one frame takes.
    pub fn cycles_taken(&mut self, antic: &Antic, memory: MemoryMap, timing: Timing) -> Cycles {
        if !self.is_up_to_date(antic, memory) {
            *self = Self::count(antic, memory);
        }
        Cycles(self.reads as u64 + REFRESHES_PER_LINE * timing.lines_per_frame)
    }

    fn is_up_to_date(&self, antic: &Antic, memory: MemoryMap) -> bool {
        let Some(list) = self.list.as_deref() else {
            return false;
        };
        self.antic == *antic && memory.slice(antic.list_address(), list.len()) == Some(list)
    }

    fn count(antic: &Antic, memory: MemoryMap) -> Self {
        let mut list = DisplayList::new(antic, memory);
        let rows: usize = list.by_ref().map(|row| cycles_of_row(&row)).sum();
        let is_read = |&shape: &Shape| antic.shape_table(shape).is_some();
        let shapes = Shape::ALL.into_iter().filter(is_read).count() * SCAN_LINES;
        let bytes = memory.slice(antic.list_address(), list.bytes_read);
        Self {
            antic: antic.clone(),
            list: bytes.filter(|_| !list.has_jumped).map(<[u8]>::to_vec),
            reads: list.bytes_read + rows + shapes,
        }
    }
}

/// A row's own bytes are read once. Its glyphs are read again on every scan line.
fn cycles_of_row(row: &ModeLine) -> usize {
    let bytes = row.byte_count();
    if row.mode.glyphs().is_none() {
        return bytes;
    }
    let reads = bytes + bytes * row.scan_lines.len();
    if row.mode.clocks_per_byte == NARROWEST_CHARACTER {
        reads.saturating_sub(REFRESHES_CROWDED_OUT)
    } else {
        reads
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::{Rng, Tv};
    use crate::devices::atari::clock::timing_of;
    use crate::devices::memory::Memory;
    use crate::devices::notes::Notes;

    #[test]
    fn a_kept_count_follows_every_change_to_the_list_and_the_registers() {
        // The list may wrap at the end of this 1K, or jump to its start.
        const BLOCK: u16 = 0x0400;
        const BYTES: [u8; 8] = [0x70, 0x02, 0x22, 0x07, 0x47, 0x04, 0x01, 0x41];
        let timing = timing_of(Tv::Ntsc);
        let mut rng = Rng::new(1);
        let mut ram = Memory::default();
        let mut antic = Antic::showing(BLOCK + 1000);
        let mut counter = DmaCounter::default();
        for _ in 0..20_000 {
            let address = BLOCK + (1000 + rng.below(48) as u16) % 1024;
            ram.write(address, BYTES[rng.index(BYTES.len())]);
            if rng.below(16) == 0 {
                antic = Antic::showing(address);
                antic.write(
                    rng.below(16) as u8,
                    rng.below(256) as u8,
                    &mut Notes::default(),
                );
            }
            let memory = MemoryMap::new(&ram, None);
            let afresh = DmaCounter::default().cycles_taken(&antic, memory, timing);
            assert_eq!(counter.cycles_taken(&antic, memory, timing), afresh);
        }
    }
}
