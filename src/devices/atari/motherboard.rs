//! The memory and the chips.

use super::antic::{Antic, DmaCounter};
use super::clock::{self, TEXT_SCREEN_DMA};
use super::drive::Drive;
use super::gtia::Gtia;
use super::keyboard::Keyboard;
use super::pokey::Pokey;
use super::polled::Polling;
use super::speaker::Speaker;
use crate::common::Tv;
use crate::devices::clock::{Cycles, Timing};
use crate::devices::memory::Memory;
use crate::devices::notes::Notes;

#[derive(Clone, Debug)]
pub struct Motherboard {
    pub tv: Tv,
    /// How far the software has got. It may be a little ahead of device time.
    pub clock: Cycles,
    /// The cycles that ANTIC took from the processor in the last frame.
    pub dma: Cycles,
    pub dma_counter: DmaCounter,
    pub ram: Memory,
    pub antic: Antic,
    pub gtia: Gtia,
    pub pokey: Pokey,
    pub speaker: Speaker,
    pub keyboard: Keyboard,
    pub drive: Drive,
    pub polling: Polling,
    pub notes: Notes,
}

impl Motherboard {
    pub fn new(tv: Tv) -> Self {
        Self {
            tv,
            clock: Cycles::default(),
            dma: TEXT_SCREEN_DMA,
            dma_counter: DmaCounter::default(),
            ram: Memory::default(),
            antic: Antic::default(),
            gtia: Gtia::default(),
            pokey: Pokey::default(),
            speaker: Speaker::default(),
            keyboard: Keyboard::default(),
            drive: Drive::default(),
            polling: Polling::default(),
            notes: Notes::default(),
        }
    }

    #[inline]
    pub fn timing(&self) -> Timing {
        clock::timing_of(self.tv)
    }

    /// Counts the time that the real software would have taken. The processor stands still while
    /// ANTIC reads memory, so the same work takes longer under a busier picture.
    #[inline]
    pub fn spend(&mut self, work: Cycles) {
        let frame = self.timing().frame();
        let left_for_processor = (frame - self.dma).0.max(1);
        self.clock += Cycles((work * frame.0).0 / left_for_processor);
    }
}
