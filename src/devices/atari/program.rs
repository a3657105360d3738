//! What a program must do to run on the Atari, and what it can reach.

use super::controls::AtariControl;
use super::pokey::{self, PureTone};
use super::speaker;
use super::text_screen::TextScreen;
use crate::common::{Rng, Tv};
use crate::devices::machine::Context;
use crate::devices::memory::Memory;

/// A program that USR calls.
pub trait Program {
    const IS_IN_MEMORY: bool = true;

    /// Draws everything on a freshly opened screen: at power-on, and after RUN, CONT or SYSTEM
    /// RESET, and when a save is restored.
    fn redraw(&self, screen: &mut TextScreen);

    /// Called when a control's switch closes, and again each time that a held stick repeats.
    fn on_control(&mut self, control: AtariControl, hardware: &mut Hardware);

    /// Called for RUN, and for SYSTEM RESET while the program runs.
    fn restart(&mut self, rng: &mut Rng);
}

/// For a machine that has only BASIC. No USR reaches it.
#[derive(Clone, Debug)]
pub struct NoProgram;

impl Program for NoProgram {
    const IS_IN_MEMORY: bool = false;

    fn redraw(&self, _screen: &mut TextScreen) {}

    fn on_control(&mut self, _control: AtariControl, _hardware: &mut Hardware) {}

    fn restart(&mut self, _rng: &mut Rng) {}
}

/// A program's handle to the machine, for the length of one call.
pub struct Hardware<'a, 'step> {
    tv: Tv,
    memory: &'a mut Memory,
    context: &'a mut Context<'step>,
}

impl<'a, 'step> Hardware<'a, 'step> {
    pub(super) fn new(tv: Tv, memory: &'a mut Memory, context: &'a mut Context<'step>) -> Self {
        Self {
            tv,
            memory,
            context,
        }
    }

    /// The screen, as the program last left it.
    pub fn screen(&mut self) -> TextScreen<'_> {
        TextScreen::current(self.memory)
    }

    /// Stands in for POKEY's RANDOM register.
    pub fn rng(&mut self) -> &mut Rng {
        self.context.rng
    }

    /// Plays tones on one of POKEY's voices, one after the other.
    pub fn play(&mut self, tones: impl IntoIterator<Item = PureTone>) {
        pokey::play(self.tv, tones, self.context);
    }

    /// Sounds the console speaker's buzzer.
    pub fn buzz(&mut self) {
        speaker::buzz(self.context);
    }
}
