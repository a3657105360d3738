//! The HP 48SX: a 131×64 LCD, 49 keys, a beeper and `RAND`, with one program in its memory.
//!
//! ```text
//! keys ─► Keyboard ─┬─► power and contrast
//!                   ├─► StackScreen ─┐               ┌─ DisplayMemory ─► LCD
//!                   └─► Program ─────┴─► Hardware ───┼─ Beeper ────────► loudspeaker
//!                                                    └─ Rand
//! ```
//!
//! Keys go to the stack screen until the program's menu key is pressed, and then to the program
//! until ATTN.
//!
//! Not modelled: the Saturn processor, RPL (so the stack is always empty), the clock, cards and the
//! serial ports.

mod beeper;
pub mod fonts;
mod key;
mod keyboard;
pub mod lcd;
mod menu;
mod program;
mod rand;
pub mod save;
mod spec;
mod stack;
#[cfg(test)]
mod tests;

pub use self::beeper::Beep;
pub use self::key::Key;
use self::keyboard::{Keyboard, Request, Shift};
use self::lcd::{Contrast, DisplayMemory};
pub use self::menu::Menu;
pub use self::program::{Hardware, Program};
pub use self::rand::Rand;
pub use self::spec::HP48SX;
use self::stack::{AfterKey, StackScreen};
use crate::common::{Input, KeyName, Millis, Rng, Screen};
use crate::devices::machine::{Context, Machine};

/// Who has the display and the keys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foreground {
    Stack,
    Program,
}

#[derive(Clone, Debug)]
pub struct Hp48<P> {
    is_on: bool,
    keyboard: Keyboard,
    contrast: Contrast,
    hardware: Hardware,
    foreground: Foreground,
    stack: StackScreen,
    program: P,
}

impl<P: Program> Hp48<P> {
    /// Switches on at the stack screen. `install` makes the program, and may use `RAND` to do so.
    pub fn new(rng: &mut Rng, install: impl FnOnce(&mut Rand) -> P) -> Self {
        let mut rand = Rand::new(rng);
        let program = install(&mut rand);
        let mut calculator = Self {
            is_on: true,
            keyboard: Keyboard::default(),
            contrast: Contrast::NORMAL,
            hardware: Hardware::new(rand),
            foreground: Foreground::Stack,
            stack: StackScreen::new(P::NAME),
            program,
        };
        calculator.redraw();
        calculator
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// From 3 to 19.
    pub fn contrast(&self) -> u8 {
        self.contrast.level()
    }

    pub fn foreground(&self) -> Foreground {
        self.foreground
    }

    pub fn program(&self) -> &P {
        &self.program
    }

    /// Whether ON, pressed alone now, would be ATTN and not the power switch.
    pub fn on_means_attention(&self) -> bool {
        self.is_on && self.keyboard.shift != Some(Shift::Right)
    }

    fn read_keyboard(&mut self, input: Input) -> Option<Request> {
        match input {
            Input::Down(name) => self.key_down(Key::from_name(name)?),
            Input::Up(name) => self.keyboard.key_up(Key::from_name(name)?),
            Input::Pen(_) | Input::PenUp => None,
        }
    }

    fn key_down(&mut self, key: Key) -> Option<Request> {
        if self.is_on {
            return self.keyboard.key_down(key);
        }
        if key == Key::On {
            self.is_on = true;
            self.keyboard.switched_on();
        }
        None
    }

    fn press(&mut self, key: Key) {
        match self.foreground {
            Foreground::Program => self.program.on_key(key, &mut self.hardware),
            Foreground::Stack => match self.stack.on_key(key, &mut self.hardware) {
                AfterKey::RunProgram => self.start_program(),
                AfterKey::Stay => {}
            },
        }
    }

    fn start_program(&mut self) {
        self.foreground = Foreground::Program;
        self.program.start(&mut self.hardware);
    }

    fn attention(&mut self) {
        if self.foreground == Foreground::Program {
            self.program.stop(&mut self.hardware);
            self.foreground = Foreground::Stack;
            self.redraw();
        }
    }

    /// Memory is kept, so ON brings everything back as it was.
    fn switch_off(&mut self, context: &mut Context) {
        self.is_on = false;
        context.stop_sound();
    }

    fn redraw(&mut self) {
        let display = &mut self.hardware.display;
        match self.foreground {
            Foreground::Stack => self.stack.draw(display),
            Foreground::Program => self.program.redraw(display),
        }
    }
}

impl<P: Program> Machine for Hp48<P> {
    fn input(&mut self, input: Input, context: &mut Context) {
        let Some(request) = self.read_keyboard(input) else {
            return;
        };
        match request {
            Request::Plain(key) => self.press(key),
            Request::Shifted => self.hardware.beeper.beep(Beep::DEAD_KEY),
            Request::Attention => self.attention(),
            Request::Darker => self.contrast.darken(),
            Request::Lighter => self.contrast.lighten(),
            Request::SwitchOff => self.switch_off(context),
        }
        self.hardware.beeper.flush(context);
    }

    fn is_idle(&self) -> bool {
        true
    }

    /// A shift or α is cancelled by pressing it again.
    fn keys_to_cancel_typing(&self) -> Vec<KeyName> {
        let mut keys = match self.keyboard.shift {
            Some(Shift::Left) => vec![Key::LeftShift.into()],
            Some(Shift::Right) => vec![Key::RightShift.into()],
            None => Vec::new(),
        };
        if self.keyboard.alpha {
            keys.push(Key::Alpha.into());
        }
        keys
    }

    fn screen(&self, _now: Millis, _font: Option<&[u8]>) -> Screen {
        let frame = if self.is_on {
            self.hardware.display.frame()
        } else {
            DisplayMemory::BLANK.frame()
        };
        Screen {
            lamps: self.keyboard.annunciators().lamps(),
            turned: self.foreground == Foreground::Program && P::IS_SIDEWAYS,
            ..Screen::new(frame, self.contrast.palette())
        }
    }

    fn text(&self) -> String {
        if !self.is_on {
            return String::new();
        }
        match self.foreground {
            Foreground::Stack => self.stack.text(),
            Foreground::Program => self.program.text(),
        }
    }
}
