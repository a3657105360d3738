//! Between the running machine and the current version of its save.

use super::surroundings::Surroundings;
use super::v3::{SavedCommodore, SavedMode};
use crate::common::InvalidSave;
use crate::devices::clock::Cycles;
use crate::devices::commodore::basic::save::SavedBasic;
use crate::devices::commodore::cia::save::SavedCias;
use crate::devices::commodore::clock::timing_of;
use crate::devices::commodore::computer::Commodore;
use crate::devices::commodore::drive::save::SavedDrive;
use crate::devices::commodore::keyboard::save::SavedKeyboard;
use crate::devices::commodore::model::{Mode, Model};
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::music::save::SavedMusic;
use crate::devices::commodore::program::Program;
use crate::devices::commodore::sid::save::SavedSid;
use crate::devices::commodore::vdc::save::SavedVdc;
use crate::devices::commodore::vic::save::SavedVic;
use crate::devices::notes::Notes;
use crate::devices::polling::save::SavedPolling;
use crate::devices::save::SparseBytes;

impl SavedCommodore {
    pub fn of<P: Program>(computer: &Commodore<P>) -> Self {
        let board = &computer.board;
        Self {
            mode: match board.mode {
                Mode::C64 => SavedMode::C64,
                Mode::C128 => SavedMode::C128,
            },
            clock: board.clock.0,
            is_fast: board.is_fast,
            waits_for_key: computer.waits_for_key,
            polling: SavedPolling::of(&board.polling),
            note: board.notes.latest().map(str::to_owned),
            ram: SparseBytes::of_memory(&board.ram),
            second_bank: SparseBytes::of_memory(&board.second_bank),
            vic: SavedVic::of(&board.vic),
            vdc: SavedVdc::of(&board.vdc),
            sid: SavedSid::of(&board.sid),
            music: SavedMusic::of(&board.music),
            cias: SavedCias::of(&board.cias),
            keyboard: SavedKeyboard::of(&board.keyboard),
            drive: SavedDrive::of(&board.drive),
            basic: SavedBasic::of(&computer.basic),
        }
    }

    /// Rebuilds the machine around a program that has been restored. Memory may hold anything.
    pub fn restore<P: Program>(
        self,
        program: P,
        surroundings: &Surroundings,
    ) -> Result<Commodore<P>, InvalidSave> {
        self.check(surroundings)?;
        let board = Motherboard {
            model: surroundings.model,
            mode: match self.mode {
                SavedMode::C64 => Mode::C64,
                SavedMode::C128 => Mode::C128,
            },
            tv: surroundings.tv,
            clock: Cycles(self.clock),
            is_fast: self.is_fast,
            ram: self.ram.restore_memory()?,
            second_bank: self.second_bank.restore_memory()?,
            vic: self.vic.restore()?,
            vdc: self.vdc.restore()?,
            sid: self.sid.restore(Cycles(self.clock))?,
            music: self.music.restore()?,
            cias: self.cias.restore()?,
            keyboard: self.keyboard.restore(surroundings.held)?,
            drive: self.drive.restore()?,
            polling: self.polling.restore()?,
            notes: Notes::restore(self.note)?,
        };
        let entry = Commodore::<P>::resident_entry(&board);
        let basic = self.basic.restore(entry)?;
        let mut computer = Commodore::assemble(board, basic, program);
        computer.waits_for_key = self.waits_for_key;
        // The saved memory may hold the screen as another release drew it.
        computer.redraw_program();
        Ok(computer)
    }

    fn check(&self, surroundings: &Surroundings) -> Result<(), InvalidSave> {
        let needs_c128 = self.is_fast || matches!(self.mode, SavedMode::C128);
        InvalidSave::unless(
            surroundings.model != Model::C64 || !needs_c128,
            "a C64 has neither the 128 mode nor 2 MHz",
        )?;
        timing_of(surroundings.tv).check_saved_clock(Cycles(self.clock), surroundings.now)
    }
}
