//! The 64K of RAM that both home computers have.

use std::fmt;
use std::sync::{Arc, LazyLock};

pub const SIZE: usize = 1 << 16;
/// A text screen fits in one or two pages of this size.
const PAGE_SIZE: usize = 1024;

type MemoryPage = [u8; PAGE_SIZE];

static BLANK_PAGE: LazyLock<Arc<MemoryPage>> = LazyLock::new(|| Arc::new([0; PAGE_SIZE]));

/// 65,536 bytes, all zero at first. Addresses wrap around, as on the real bus.
///
/// Undo keeps hundreds of copies of a machine. So a copy shares its pages with the original, and a
/// page is duplicated only when one of them changes it.
#[derive(Clone, PartialEq)]
pub struct Memory {
    pages: [Arc<MemoryPage>; SIZE / PAGE_SIZE],
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            pages: std::array::from_fn(|_| Arc::clone(&BLANK_PAGE)),
        }
    }
}

impl Memory {
    pub fn read(&self, address: u16) -> u8 {
        let address = usize::from(address);
        self.pages[address / PAGE_SIZE][address % PAGE_SIZE]
    }

    pub fn write(&mut self, address: u16, value: u8) {
        if self.read(address) == value {
            return;
        }
        let address = usize::from(address);
        let page = Arc::make_mut(&mut self.pages[address / PAGE_SIZE]);
        page[address % PAGE_SIZE] = value;
    }

    /// Reads two bytes, low byte first, as the 6502 does.
    pub fn read_word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.read(address), self.read(address.wrapping_add(1))])
    }

    pub fn write_word(&mut self, address: u16, value: u16) {
        self.write_bytes(address, value.to_le_bytes());
    }

    pub fn read_bytes(&self, start: u16, length: u16) -> impl Iterator<Item = u8> {
        (0..length).map(move |offset| self.read(start.wrapping_add(offset)))
    }

    /// Returns `None` if the bytes cross a 1K boundary.
    pub fn slice(&self, start: u16, length: usize) -> Option<&[u8]> {
        let start = usize::from(start);
        self.pages[start / PAGE_SIZE][start % PAGE_SIZE..].get(..length)
    }

    /// All of it, in order.
    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(SIZE);
        for page in &self.pages {
            bytes.extend_from_slice(page.as_slice());
        }
        bytes
    }

    pub fn write_bytes(&mut self, start: u16, bytes: impl IntoIterator<Item = u8>) {
        let mut address = start;
        for byte in bytes {
            self.write(address, byte);
            address = address.wrapping_add(1);
        }
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_has_its_low_byte_first_and_wraps_at_the_top() {
        let mut memory = Memory::default();
        memory.write_word(0xFFFF, 0x1234);
        assert_eq!(memory.read(0xFFFF), 0x34);
        assert_eq!(memory.read(0x0000), 0x12);
        assert_eq!(memory.read_word(0xFFFF), 0x1234);
    }

    #[test]
    fn a_copy_keeps_its_bytes_and_shares_the_pages_that_did_not_change() {
        let mut memory = Memory::default();
        memory.write_bytes(0, [7; 4096]);
        let copy = memory.clone();
        memory.write(1024, 9);
        memory.write(2048, 7);

        assert_eq!(copy.read(1024), 7);
        let pairs = memory.pages.iter().zip(&copy.pages);
        let duplicated = pairs.filter(|(own, copied)| !Arc::ptr_eq(own, copied));
        assert_eq!(duplicated.count(), 1);
    }
}
