//! The Atari 800, running one program.
//!
//! ```text
//!  keyboard, stick,                     ┌─► POKEY, console speaker ─► sound
//!  console keys ─► Controls ─► Program ─┤
//!                     │                 └─► RAM: display list, screen memory, shadow registers
//!                     ▼                      │
//!                attract mode ─────────────► OS ─► ANTIC, GTIA ─► picture
//! ```
//!
//! The picture is made from memory alone, so a program cannot show anything that the real machine
//! could not.
//!
//! Modelled: display lists with ANTIC's text modes 2, 6 and 7, character sets, GTIA's playfield
//! colours on NTSC and PAL, the keyboard, the joystick in port 1, the console keys, SYSTEM RESET,
//! attract mode, POKEY's pure tones and the console speaker.
//!
//! Not modelled: the processor, BASIC, the screen editor, graphics modes, scrolling, players and
//! missiles, display-list interrupts, POKEY's noise and the power switch.

mod antic;
mod attract;
mod characters;
mod controls;
mod display_list;
mod gtia;
mod key;
mod os;
mod palette;
mod pokey;
mod program;
pub mod save;
mod speaker;
mod spec;
#[cfg(test)]
mod tests;
mod text_screen;

use self::attract::AttractTimer;
pub use self::controls::{AtariControl, ConsoleKey, RESET_KEY, StickDirection};
use self::controls::{ClosedSwitch, Controls};
pub use self::display_list::TextMode;
pub use self::gtia::{ColourRegisters, Playfield};
pub use self::key::Key;
pub use self::pokey::{PureTone, Volume};
pub use self::program::{Hardware, Program};
pub use self::spec::ATARI800;
pub use self::text_screen::{TextScreen, Video};
use crate::common::{Input, Millis, Screen, Tv};
use crate::devices::machine::{Context, Machine};
use crate::devices::memory::Memory;

#[derive(Clone, Debug)]
pub struct Atari<P> {
    tv: Tv,
    memory: Memory,
    controls: Controls,
    attract: AttractTimer,
    program: P,
}

impl<P: Program> Atari<P> {
    /// Switches the machine on, and starts the program.
    pub fn new(tv: Tv, program: P) -> Self {
        let mut atari = Self {
            tv,
            memory: Memory::default(),
            controls: Controls::default(),
            attract: AttractTimer::default(),
            program,
        };
        atari.open_screen();
        atari
    }

    pub fn program(&self) -> &P {
        &self.program
    }

    /// Sets the screen up as the OS does, and then lets the program make it its own.
    fn open_screen(&mut self) {
        os::reset_shadow_registers(&mut self.memory);
        let mut screen = TextScreen::open(&mut self.memory);
        self.program.redraw(&mut screen);
    }

    fn reset(&mut self, context: &mut Context) {
        let mut hardware = Hardware::new(self.tv, &mut self.memory, context);
        self.program.on_reset(&mut hardware);
        self.open_screen();
    }

    fn send_to_program(&mut self, control: AtariControl, context: &mut Context) {
        if let AtariControl::Key(_) = control {
            speaker::click(context);
        }
        let mut hardware = Hardware::new(self.tv, &mut self.memory, context);
        self.program.on_control(control, &mut hardware);
    }
}

impl<P: Program> Machine for Atari<P> {
    fn input(&mut self, input: Input, context: &mut Context) {
        self.attract.restart(context.now);
        match self.controls.read(input, context.now) {
            Some(ClosedSwitch::Control(control)) => self.send_to_program(control, context),
            Some(ClosedSwitch::Reset) => self.reset(context),
            None => {}
        }
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        let colours_change_at = self.attract.next_change(self.tv, now);
        let stick_repeats_at = self.controls.repeats_at().unwrap_or(Millis::NEVER);
        Some(colours_change_at.min(stick_repeats_at))
    }

    fn wake(&mut self, context: &mut Context) {
        if let Some(direction) = self.controls.repeat(context.now) {
            self.attract.restart(context.now);
            self.send_to_program(AtariControl::Stick(direction), context);
        }
    }

    fn is_idle(&self) -> bool {
        self.controls.repeats_at().is_none()
    }

    fn screen(&self, now: Millis, font: Option<&[u8]>) -> Screen {
        let registers = os::antic_registers(&self.memory);
        let colours = os::colour_registers(&self.memory, self.attract.colour_shift(self.tv, now));
        let frame = antic::draw(&self.memory, characters::rom(font), registers, colours);
        Screen {
            pixel_aspect: spec::pixel_aspect(self.tv),
            ..Screen::new(frame, palette::for_tv(self.tv))
        }
    }

    fn text(&self) -> String {
        antic::text(&self.memory, os::antic_registers(&self.memory))
    }
}
