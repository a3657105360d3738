//! The memory and the chips.

use super::characters::GLYPHS;
use super::cia::Cias;
use super::clock::timing_of;
use super::colour::VicColour;
use super::drive::Drive;
use super::keyboard::Keyboard;
use super::model::{Mode, Model};
use super::music::state::Music;
use super::polled::Polling;
use super::sid::SidChip;
use super::vdc::Vdc;
use super::vic::{Vic, VideoMemory, register};
use crate::common::Tv;
use crate::devices::clock::{Cycles, Timing};
use crate::devices::memory::Memory;
use crate::devices::notes::Notes;

/// The C128's editor sets the top bit of this byte while it writes in 80 columns.
pub const EIGHTY_COLUMNS: u16 = 215;

#[derive(Clone, Debug)]
pub struct Motherboard {
    pub model: Model,
    pub mode: Mode,
    pub tv: Tv,
    /// How far the software has got. It may be a little ahead of device time.
    pub clock: Cycles,
    /// The C128's 2 MHz.
    pub is_fast: bool,
    pub ram: Memory,
    /// The C128's second 64K, where BASIC 7.0 keeps its variables.
    pub second_bank: Memory,
    pub vic: Vic,
    pub vdc: Vdc,
    pub sid: SidChip,
    /// What BASIC 7.0 is playing.
    pub music: Music,
    pub cias: Cias,
    pub keyboard: Keyboard,
    pub drive: Drive,
    pub polling: Polling,
    pub notes: Notes,
}

impl Motherboard {
    pub fn new(model: Model, tv: Tv) -> Self {
        Self {
            model,
            mode: model.mode_at_power_on(),
            tv,
            clock: Cycles::default(),
            is_fast: false,
            ram: Memory::default(),
            second_bank: Memory::default(),
            vic: Vic::new(),
            vdc: Vdc::new(),
            sid: SidChip::default(),
            music: Music::default(),
            cias: Cias::default(),
            keyboard: Keyboard::default(),
            drive: Drive::default(),
            polling: Polling::default(),
            notes: Notes::default(),
        }
    }

    #[inline]
    pub fn timing(&self) -> Timing {
        timing_of(self.tv)
    }

    /// Counts the time that the real software would have taken at 1 MHz.
    #[inline]
    pub fn spend(&mut self, work: Cycles) {
        self.clock += if self.is_fast {
            Cycles(work.0 / 2)
        } else {
            work
        };
    }

    pub fn write_sid(&mut self, register: usize, value: u8) {
        self.sid.write(register, value, self.clock, self.timing());
    }

    pub fn set_vic_colours(&mut self, border: VicColour, background: VicColour) {
        let vic = &mut self.vic;
        vic.write_register(register::BORDER_COLOUR, border.number());
        vic.write_register(register::BACKGROUND_COLOUR, background.number());
    }

    pub fn writes_to_vdc(&self) -> bool {
        self.mode == Mode::C128 && self.ram.read(EIGHTY_COLUMNS) & 0x80 != 0
    }

    /// What the VIC-II can see.
    pub fn video_memory<'a>(&'a self, character_rom: &'a [u8]) -> VideoMemory<'a> {
        VideoMemory {
            ram: &self.ram,
            bank: self.cias.vic_bank(),
            character_rom,
        }
    }

    /// It goes by our own glyphs, because the user's font is no part of the machine's state.
    pub fn detect_collisions(&mut self) {
        let memory = VideoMemory {
            ram: &self.ram,
            bank: self.cias.vic_bank(),
            character_rom: &GLYPHS,
        };
        self.vic.detect_collisions(self.tv, memory);
    }
}
