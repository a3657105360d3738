//! What stands in for the ROMs: the font, and a few bytes that name the machine.

use crate::common::Tv;
use crate::devices::atari::memory_map::{MemoryMap, NOTHING};
use crate::devices::atari::motherboard::Motherboard;

impl Motherboard {
    pub(super) fn peek_rom(&mut self, address: u16) -> u8 {
        let font_byte = MemoryMap::new(&self.ram, None).font_byte(address);
        if let Some(byte) = font_byte.or_else(|| identifying_byte(address, self.tv)) {
            return byte;
        }
        self.notes
            .add("This program reads the Atari's ROM. Only the font is here, so it reads 255.");
        NOTHING
    }
}

/// The bytes of ROM that programs read to find out what they are running on.
fn identifying_byte(address: u16, tv: Tv) -> Option<u8> {
    match (address, tv) {
        // BASIC is revision C.
        (43234, _) => Some(234),
        // There is a cartridge.
        (49148, _) => Some(0),
        // The OS is revision B.
        (58383, _) => Some(0),
        // It is a 400 or an 800, and not an XL.
        (64728, _) => Some(162),
        (65527, _) => Some(255),
        // The OS's checksum.
        (65528, Tv::Ntsc) => Some(243),
        (65529, Tv::Ntsc) => Some(230),
        (65528, Tv::Pal) => Some(34),
        (65529, Tv::Pal) => Some(88),
        _ => None,
    }
}
