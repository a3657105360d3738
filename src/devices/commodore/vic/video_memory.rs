//! The 16K that the VIC-II can address.

use std::ops::Range;

use crate::devices::memory::Memory;

pub const BANK_SIZE: u16 = 0x4000;
/// In banks 0 and 2 the chip sees the character ROM here, where the processor sees RAM.
const CHARACTER_ROM: Range<u16> = 0x1000..0x2000;

#[derive(Clone, Copy)]
pub struct VideoMemory<'a> {
    pub ram: &'a Memory,
    /// The address at which the 16K start: 0, 16384, 32768 or 49152.
    pub bank: u16,
    pub character_rom: &'a [u8],
}

impl VideoMemory<'_> {
    /// `address` counts from the start of the bank.
    #[inline]
    pub fn read(&self, address: u16) -> u8 {
        let bank_has_rom = self.bank & BANK_SIZE == 0;
        if bank_has_rom && CHARACTER_ROM.contains(&address) {
            let offset = usize::from(address - CHARACTER_ROM.start);
            self.character_rom.get(offset).copied().unwrap_or(0)
        } else {
            self.ram.read(self.bank | address)
        }
    }
}
