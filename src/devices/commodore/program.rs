//! What a Commodore asks of a program in Rust, and what it lets the program use.

use super::key::Key;
use super::motherboard::Motherboard;
use super::sid::Sid;
use super::text_screen::TextScreen;
use crate::common::{Millis, Rng};
use crate::devices::machine::Context;

/// A program that SYS calls. What it writes on the screen stays there until it is written over.
pub trait Program {
    const IS_IN_MEMORY: bool = true;

    /// The keys to which it gives other codes, while it runs or at READY.
    fn key_codes(_is_running: bool) -> &'static [(Key, u8)] {
        &[]
    }

    /// Called when the machine is switched on, and for each RUN.
    fn start(&mut self, hardware: &mut Hardware);

    /// Called when BASIC gets the machine back.
    fn suspend(&mut self) {}

    /// Called for CONT. The program must draw its whole screen again.
    fn resume(&mut self, hardware: &mut Hardware);

    /// Draws its whole screen, and changes nothing else.
    fn redraw(&self, _screen: &mut TextScreen) {}

    /// A letter, a digit or a space has come out of the keyboard buffer.
    fn on_key(&mut self, key: Key, hardware: &mut Hardware) -> ProgramStatus;

    /// Shows the program a key as it goes down, as a hook on the keyboard interrupt would.
    fn on_key_down(&mut self, _key: Key, _now: Millis) {}

    /// When the program next does something by itself. It does nothing while it is suspended.
    fn wake_at(&self) -> Option<Millis> {
        None
    }

    /// Called at the moment that [`Self::wake_at`] returned.
    fn wake(&mut self, _hardware: &mut Hardware) {}

    /// Whether it leaves keys in the buffer for now.
    fn busy(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProgramStatus {
    Running,
    /// BASIC goes on after the SYS, on a clear screen.
    Ended,
}

/// For a machine that has only BASIC. No SYS reaches it.
#[derive(Clone, Debug)]
pub struct NoProgram;

impl Program for NoProgram {
    const IS_IN_MEMORY: bool = false;

    fn start(&mut self, _hardware: &mut Hardware) {}

    fn resume(&mut self, _hardware: &mut Hardware) {}

    fn on_key(&mut self, _key: Key, _hardware: &mut Hardware) -> ProgramStatus {
        ProgramStatus::Ended
    }
}

/// A program's handle to the machine, for the length of one call.
pub struct Hardware<'a, 'step> {
    board: &'a mut Motherboard,
    context: &'a mut Context<'step>,
}

impl<'a, 'step> Hardware<'a, 'step> {
    pub(super) fn new(board: &'a mut Motherboard, context: &'a mut Context<'step>) -> Self {
        Self { board, context }
    }

    pub fn screen(&mut self) -> TextScreen<'_> {
        TextScreen::new(self.board)
    }

    pub fn sid(&mut self) -> Sid<'_, 'step> {
        Sid::new(self.board.tv, self.context)
    }

    pub fn rng(&mut self) -> &mut Rng {
        self.context.rng
    }

    pub fn now(&self) -> Millis {
        self.context.now
    }
}
