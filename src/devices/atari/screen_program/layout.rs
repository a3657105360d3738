//! What the real machine's RAM must come to hold, and where there is still room.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::devices::atari::memory_map::RAM_END;
use crate::devices::mos6502::Assembler;
use crate::devices::screen_program::ScreenProgramError;

/// Below this, the OS and DOS are at work for as long as the file is loading.
pub const FIRST_LOADABLE: u16 = 0x2000;

#[derive(Default)]
pub struct Layout {
    bytes: BTreeMap<u16, u8>,
}

impl Layout {
    pub fn put(&mut self, start: u16, bytes: &[u8]) {
        self.bytes.extend((start..).zip(bytes.iter().copied()));
    }

    /// The lowest multiple of `alignment` at which so many bytes can be loaded.
    pub fn find_room(&self, length: usize, alignment: u16) -> Result<u16, ScreenProgramError> {
        let length = length as u16;
        let mut start = FIRST_LOADABLE;
        while start + length <= RAM_END {
            match self.bytes.range(start..start + length).next_back() {
                Some((taken, _)) => start = (taken + 1).next_multiple_of(alignment),
                None => return Ok(start),
            }
        }
        Err(ScreenProgramError::NoRoom)
    }

    /// Assembles code once to learn its length, and again where it fits. Returns what `assemble`
    /// does.
    pub fn add_code(
        &mut self,
        assemble: impl Fn(&mut Assembler) -> u16,
    ) -> Result<u16, ScreenProgramError> {
        let mut trial = Assembler::at(FIRST_LOADABLE);
        assemble(&mut trial);
        let start = self.find_room(trial.finish().len(), 1)?;

        let mut code = Assembler::at(start);
        let entry = assemble(&mut code);
        self.put(start, &code.finish());
        Ok(entry)
    }

    /// Each unbroken run of bytes among these addresses, with its start.
    pub fn runs(&self, addresses: Range<u16>) -> Vec<(u16, Vec<u8>)> {
        let mut runs: Vec<(u16, Vec<u8>)> = Vec::new();
        for (&address, &byte) in self.bytes.range(addresses) {
            match runs.last_mut() {
                Some((start, run)) if *start + run.len() as u16 == address => run.push(byte),
                _ => runs.push((address, vec![byte])),
            }
        }
        runs
    }
}
