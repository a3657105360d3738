//! Between the running machine and the current version of its save.

use super::surroundings::Surroundings;
use super::v4::SavedAtari;
use crate::common::InvalidSave;
use crate::devices::atari::antic::DmaCounter;
use crate::devices::atari::antic::save::SavedAntic;
use crate::devices::atari::basic::save::SavedBasic;
use crate::devices::atari::clock::timing_of;
use crate::devices::atari::computer::Atari;
use crate::devices::atari::drive::save::SavedDrive;
use crate::devices::atari::gtia::save::SavedGtia;
use crate::devices::atari::keyboard::save::SavedKeyboard;
use crate::devices::atari::motherboard::Motherboard;
use crate::devices::atari::pokey::save::SavedPokey;
use crate::devices::atari::program::Program;
use crate::devices::atari::speaker::Speaker;
use crate::devices::clock::Cycles;
use crate::devices::notes::Notes;
use crate::devices::polling::save::SavedPolling;
use crate::devices::save::SparseBytes;

impl SavedAtari {
    pub fn of<P: Program>(atari: &Atari<P>) -> Self {
        let board = &atari.board;
        Self {
            clock: board.clock.0,
            dma: board.dma.0,
            waits_for_key: atari.waits_for_key,
            stick_repeats_at: atari.stick_repeater.repeats_at().map(|due| due.0),
            polling: SavedPolling::of(&board.polling),
            note: board.notes.latest().map(str::to_owned),
            ram: SparseBytes::of_memory(&board.ram),
            antic: SavedAntic::of(&board.antic),
            gtia: SavedGtia::of(&board.gtia),
            pokey: SavedPokey::of(&board.pokey),
            keyboard: SavedKeyboard::of(&board.keyboard),
            drive: SavedDrive::of(&board.drive),
            basic: SavedBasic::of(&atari.basic),
        }
    }

    /// Rebuilds the machine around a program that has been restored. Memory may hold anything.
    pub fn restore<P: Program>(
        self,
        program: P,
        surroundings: &Surroundings,
    ) -> Result<Atari<P>, InvalidSave> {
        let timing = timing_of(surroundings.tv);
        timing.check_saved_clock(Cycles(self.clock), surroundings.now)?;
        InvalidSave::unless(
            Cycles(self.dma) < timing.frame(),
            "ANTIC takes more than a whole frame",
        )?;
        let board = Motherboard {
            tv: surroundings.tv,
            clock: Cycles(self.clock),
            dma: Cycles(self.dma),
            dma_counter: DmaCounter::default(),
            ram: self.ram.restore_memory()?,
            antic: self.antic.restore()?,
            gtia: self.gtia.restore()?,
            pokey: self.pokey.restore()?,
            speaker: Speaker::default(),
            keyboard: self.keyboard.restore(surroundings.held)?,
            drive: self.drive.restore()?,
            polling: self.polling.restore()?,
            notes: Notes::restore(self.note)?,
        };
        let basic = self.basic.restore(Atari::<P>::RESIDENT_ENTRY)?;

        let mut atari = Atari::assemble(board, basic, program);
        atari.waits_for_key = self.waits_for_key;
        atari.stick_repeater =
            surroundings.stick_repeater(self.stick_repeats_at, surroundings.now)?;
        if atari.is_in_program() {
            InvalidSave::unless(self.waits_for_key, "BASIC runs while the game does")?;
        } else {
            InvalidSave::unless(
                self.stick_repeats_at.is_none(),
                "the stick repeats, but the game has stopped",
            )?;
        }
        // The saved memory may hold the screen as another release drew it.
        atari.redraw_program();
        Ok(atari)
    }
}
