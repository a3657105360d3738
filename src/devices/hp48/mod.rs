//! The HP 48SX: an RPN calculator with a 131×64 LCD, 49 keys and a beeper, and one program in its
//! memory.
//!
//! ```text
//! keys ─► Keyboard ─┬─► power and contrast
//!                   ├─► StackScreen ─► rpl ─► real
//!                   │        │                       ┌─ DisplayMemory ─► LCD
//!                   └─► Program ───────► Hardware ───┼─ Beeper ────────► loudspeaker
//!                                                    └─ Rand
//! ```
//!
//! Keys go to the stack screen until the program's variable is evaluated, and then to the program
//! until ATTN. Both use the hardware.
//!
//! Not modelled: the Saturn processor, objects other than real numbers and names, directories, the
//! clock, cards and the serial ports.

mod beeper;
mod blink;
pub mod fonts;
mod key;
mod keyboard;
pub mod lcd;
mod menu;
mod program;
mod rand;
mod real;
mod rpl;
pub mod save;
mod spec;
mod stack_screen;
#[cfg(test)]
mod tests;
mod typing;

pub use self::beeper::Beep;
use self::blink::Blink;
pub use self::key::Key;
pub use self::keyboard::{Alpha, Foreground, OnKey, Shift};
use self::keyboard::{Keyboard, Keystroke, Request};
use self::lcd::{Contrast, DisplayMemory};
pub use self::menu::Menu;
pub use self::program::{Hardware, Program};
pub use self::rand::Rand;
pub use self::spec::HP48SX;
use self::stack_screen::{AfterKey, view};
pub use self::stack_screen::{CommandLine, StackScreen};
use crate::common::{Input, KeyName, Millis, Rng, Screen};
use crate::devices::machine::{Context, Machine};
use crate::devices::typing::{PastedLine, Setback, TextInput, Typing};

#[derive(Clone, Debug)]
pub struct Hp48<P> {
    is_on: bool,
    keyboard: Keyboard,
    contrast: Contrast,
    hardware: Hardware,
    foreground: Foreground,
    stack_screen: StackScreen,
    blink: Blink,
    program: P,
    /// Says what the last key asked for that is not modelled.
    note: Option<String>,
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
            stack_screen: StackScreen::new(P::NAME),
            blink: Blink::default(),
            program,
            note: None,
        };
        calculator.redraw();
        calculator
    }

    /// A copy in which the program has other variables, and has drawn them if it has the display.
    pub fn with_program(&self, program: P) -> Self
    where
        P: Clone,
    {
        let mut copy = self.clone();
        copy.program = program;
        copy.redraw();
        copy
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

    pub fn keyboard(&self) -> &Keyboard {
        &self.keyboard
    }

    pub fn stack_screen(&self) -> &StackScreen {
        &self.stack_screen
    }

    pub fn program(&self) -> &P {
        &self.program
    }

    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// Whether ON, pressed alone now, would be ATTN and not the power switch or CONT.
    pub fn on_means_attention(&self) -> bool {
        self.is_on
            && self.keyboard.shift != Some(Shift::Right)
            && !self.keyboard.on_means_continue(self.foreground)
    }

    /// Takes over another calculator's memory and command lines. Returns whether they differed.
    pub fn keep_work_of(&mut self, other: &Self) -> bool {
        let ours = &mut self.stack_screen;
        let theirs = &other.stack_screen;
        let differs = ours.memory != theirs.memory
            || ours.command_line != theirs.command_line
            || ours.last_commands != theirs.last_commands;
        ours.memory = theirs.memory.clone();
        ours.command_line = theirs.command_line.clone();
        ours.last_commands = theirs.last_commands.clone();
        self.redraw();
        differs
    }

    /// Adds another calculator's variables that this one lacks. Returns whether there were any.
    pub fn add_variables_of(&mut self, other: &Self) -> bool {
        let theirs = &other.stack_screen.memory.variables;
        let has_grown = self.stack_screen.memory.variables.add_missing(theirs);
        self.redraw();
        has_grown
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
            return self.keyboard.key_down(key, self.foreground);
        }
        if key == Key::On {
            self.is_on = true;
            self.keyboard.switched_on();
        }
        None
    }

    fn press(&mut self, stroke: Keystroke, context: &mut Context) {
        let hardware = &mut self.hardware;
        match self.foreground {
            Foreground::Program if stroke.is_plain() => self.program.on_key(stroke.key, hardware),
            Foreground::Program => hardware.beeper.beep(Beep::DEAD_KEY),
            Foreground::Stack => match self.stack_screen.on_key(stroke, hardware, context.rng) {
                AfterKey::Stay => {}
                AfterKey::Note(note) => self.show_note(note, context),
                AfterKey::RunProgram => self.start_program(),
                AfterKey::SwitchOff => self.switch_off(context),
            },
        }
    }

    fn show_note(&mut self, note: String, context: &mut Context) {
        context.note(note.clone());
        self.note = Some(note);
    }

    fn start_program(&mut self) {
        self.keyboard.clear_prefix();
        self.redraw();
        self.foreground = Foreground::Program;
        self.program.start(&mut self.hardware);
    }

    /// At the stack it also cuts a long `BEEP` short.
    fn attention(&mut self, context: &mut Context) {
        match self.foreground {
            Foreground::Program => {
                self.program.stop(&mut self.hardware);
                self.foreground = Foreground::Stack;
            }
            Foreground::Stack => {
                self.stack_screen.attention();
                context.stop_sound();
            }
        }
    }

    /// Memory is kept, so ON brings everything back as it was.
    fn switch_off(&mut self, context: &mut Context) {
        self.is_on = false;
        self.keyboard.clear_prefix();
        self.hardware.beeper.discard();
        context.stop_sound();
    }

    fn redraw(&mut self) {
        let display = &mut self.hardware.display;
        match self.foreground {
            Foreground::Stack => view::draw(&self.stack_screen, display),
            Foreground::Program => self.program.redraw(display),
        }
    }

    /// The command line, if it is on the display.
    fn visible_line(&self) -> Option<&CommandLine> {
        let line = self.stack_screen.command_line.as_ref();
        line.filter(|_| self.is_on)
    }
}

impl<P: Program> TextInput for Hp48<P> {
    fn is_ready_for_key(&self) -> bool {
        true
    }

    fn typing(&self, line: PastedLine) -> Typing {
        if !self.is_on {
            Typing::stop("the calculator is switched off")
        } else if self.keyboard.has_prefix() {
            Typing::prepare(self.keyboard.keys_to_clear_prefix(self.foreground))
        } else if self.foreground == Foreground::Program {
            Typing::AsPcKeys
        } else {
            typing::type_line(&self.stack_screen, line)
        }
    }

    fn setback(&self, _program_line: Option<u16>) -> Option<Setback> {
        typing::setback(&self.stack_screen)
    }
}

impl<P: Program> Machine for Hp48<P> {
    fn input(&mut self, input: Input, context: &mut Context) {
        let Some(request) = self.read_keyboard(input) else {
            return;
        };
        self.note = None;
        self.blink.started_at = context.now;
        match request {
            Request::Key(stroke) => self.press(stroke, context),
            Request::Prefix => self.stack_screen.message = None,
            Request::Attention => self.attention(context),
            Request::Darker => self.contrast.darken(),
            Request::Lighter => self.contrast.lighten(),
            Request::SwitchOff => self.switch_off(context),
        }
        if self.foreground == Foreground::Stack {
            self.redraw();
        }
        if self.stack_screen.memory.modes.is_silent {
            self.hardware.beeper.discard();
        }
        self.hardware.beeper.flush(context);
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        self.visible_line().map(|_| self.blink.next_change(now))
    }

    fn is_idle(&self) -> bool {
        true
    }

    fn keys_to_cancel_typing(&self) -> Vec<KeyName> {
        let mut keys = self.keyboard.keys_to_clear_prefix(self.foreground);
        if self.visible_line().is_some() {
            if self.stack_screen.message.is_some() {
                keys.push(Key::On);
            }
            keys.push(Key::On);
        }
        keys.into_iter().map(KeyName::from).collect()
    }

    fn screen(&self, now: Millis, _font: Option<&[u8]>) -> Screen {
        let mut frame = if self.is_on {
            self.hardware.display.frame()
        } else {
            DisplayMemory::BLANK.frame()
        };
        if let Some(line) = self.visible_line()
            && self.blink.is_showing(now)
        {
            view::draw_cursor(line, &mut frame);
        }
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
            Foreground::Stack => view::text(&self.stack_screen),
            Foreground::Program => self.program.text(),
        }
    }
}
