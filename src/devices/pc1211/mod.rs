//! The Sharp PC-1211: a 24-character LCD, 57 keys, a beeper, a tape, a printer, and BASIC.
//!
//! ```text
//! Key ─► keyboard ─► type-ahead ─► console ─► commands ─► running ─► beeper, printer
//!                                     └──────────┴─────┬─────┘
//!                                                   System: BASIC, reserved keys, tape, what it is doing
//!                                                      └─► view ─► lcd
//! ```
//!
//! Its programs are written in its own BASIC, so they can do only what the machine can.
//!
//! Not modelled: the two processors (no ROM of them is public), the time and the sound of the
//! tape, and switching off by itself.

mod activity;
pub mod basic;
mod beeper;
pub mod cassette;
mod commands;
mod console;
mod current_line;
mod editor;
mod export;
#[cfg(test)]
mod harness;
mod key;
mod keyboard;
mod lcd;
pub mod listing;
mod mode;
mod old_tape;
mod printer;
mod printing;
mod reserve;
mod running;
pub mod save;
mod spec;
mod system;
pub mod tape;
#[cfg(test)]
mod tape_tests;
#[cfg(test)]
mod tests;
mod transfer;
mod typing;
mod view;

use std::collections::VecDeque;
use std::hash::Hash;

pub use self::activity::Waiting;
use self::activity::{Activity, Failure, Work};
use self::basic::{BasicError, Interpreter, LineId, Program};
pub use self::current_line::LineUse;
pub use self::key::Key;
use self::keyboard::{Keyboard, Keystroke};
pub use self::lcd::font;
use self::listing::{KeyListing, Listing};
pub use self::mode::Mode;
pub use self::printer::Paper;
use self::printer::{Printer, PrinterState};
use self::reserve::ReservedKeys;
pub use self::spec::PC1211;
use self::system::System;
use self::tape::{Contents, Kind, Origin, Tape, TapeFile};
pub use self::view::plain;
use crate::common::{Input, KeyName, Millis, Screen};
use crate::devices::typing::{PastedLine, Setback, TextInput, Typing};
use crate::devices::{Context, Machine};

/// How many keystrokes are kept while a program computes. The real machine loses them.
const TYPE_AHEAD: usize = 80;

#[derive(Clone, Debug, Default)]
pub struct Pc1211 {
    keyboard: Keyboard,
    type_ahead: VecDeque<Keystroke>,
    system: System,
}

impl Machine for Pc1211 {
    fn input(&mut self, input: Input, context: &mut Context) {
        if input == Input::Down(Key::Printer.into()) {
            self.system.printer.flip_switch();
            return;
        }
        let Some(keystroke) = self.keyboard.read(input) else {
            return;
        };
        if keystroke.interrupts() {
            self.type_ahead.clear();
            self.system.press(keystroke, context);
        } else if !self.busy() {
            self.system.press(keystroke, context);
        } else if self.type_ahead.len() < TYPE_AHEAD {
            self.type_ahead.push_back(keystroke);
        }
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        match self.system.activity {
            Activity::Working { until, .. } => Some(until),
            _ => lcd::next_blink(&self.line(), now),
        }
    }

    fn wake(&mut self, context: &mut Context) {
        self.system.work(context);
        while !self.busy()
            && let Some(keystroke) = self.type_ahead.pop_front()
        {
            self.system.press(keystroke, context);
        }
    }

    fn busy(&self) -> bool {
        self.waiting() == Waiting::Running
    }

    fn is_idle(&self) -> bool {
        !self.busy()
    }

    fn keys_to_cancel_typing(&self) -> Vec<KeyName> {
        let mut keys = Vec::new();
        if self.keyboard.shifted {
            keys.push(Key::Shift.into());
        }
        let editor = self.system.activity.editor();
        if editor.is_some_and(|editor| !editor.is_empty()) {
            keys.push(Key::Clear.into());
        }
        keys
    }

    fn screen(&self, now: Millis, _font: Option<&[u8]>) -> Screen {
        let annunciators = view::annunciators(&self.system, &self.keyboard);
        lcd::draw(&self.line(), annunciators, now)
    }

    /// All 24 cells.
    fn text(&self) -> String {
        plain(&self.line().padded())
    }
}

impl TextInput for Pc1211 {
    fn is_ready_for_key(&self) -> bool {
        !self.busy()
    }

    fn typing(&self, line: PastedLine) -> Typing {
        if self.keyboard.shifted {
            return Typing::prepare([Key::Shift]);
        }
        self.system.typing(line)
    }

    fn setback(&self, _program_line: Option<u16>) -> Option<Setback> {
        self.system.setback()
    }
}

impl Pc1211 {
    fn line(&self) -> lcd::DisplayLine {
        view::line(&self.system, &self.keyboard)
    }

    pub fn waiting(&self) -> Waiting {
        self.system.activity.waiting()
    }

    pub fn mode(&self) -> Mode {
        self.system.mode
    }

    /// The error that is on the display.
    pub fn error(&self) -> Option<BasicError> {
        match self.system.activity {
            Activity::Failed(Failure { error, .. }) => Some(error),
            _ => None,
        }
    }

    /// The program, the variables and the angle unit.
    pub fn basic(&self) -> &Interpreter {
        &self.system.basic
    }

    pub fn reserved_keys(&self) -> &ReservedKeys {
        &self.system.reserved_keys
    }

    /// The cassette in the recorder.
    pub fn tape(&self) -> &Tape {
        &self.system.tape
    }

    /// All the text that the user has stored: the program, the reserved keys and the tape.
    pub fn programs(&self) -> impl Hash {
        let system = &self.system;
        (system.basic.program(), &system.reserved_keys, &system.tape)
    }

    /// The program line that is being edited or run, or has an error.
    pub fn current_line(&self) -> Option<(LineId, LineUse)> {
        self.system.current_line()
    }

    /// What the CE-122 has printed.
    pub fn paper(&self) -> &Paper {
        &self.system.printer.paper
    }

    /// Whether the CE-122 is switched on. [`Key::Printer`] is its switch.
    pub fn is_printer_on(&self) -> bool {
        self.system.printer.is_on()
    }

    /// Whether PRINT and LIST go to paper. A lone press of ON ends that, though the printer stays
    /// on.
    pub fn prints_on_paper(&self) -> bool {
        self.system.printer.is_in_use()
    }

    /// Why nothing comes out of the CE-122, if it is switched on and nothing does.
    pub fn printer_note(&self) -> Option<&'static str> {
        self.system.printer_note()
    }

    /// Switches the CE-122 on, and sends PRINT and LIST to it.
    pub fn attach_printer(&mut self) {
        self.system.printer.state = PrinterState::InUse;
    }

    /// Takes over another's printer, with its paper.
    pub fn keep_printer_of(&mut self, other: &Self) {
        self.system.printer = Printer {
            last_on_press: None,
            ..other.system.printer.clone()
        };
    }

    /// Whether a program is in a PRINT, a PAUSE or a BEEP.
    pub fn is_giving_output(&self) -> bool {
        match &self.system.activity {
            Activity::Printing(_) => true,
            Activity::Working { work, .. } => !matches!(work, Work::Computing),
            _ => false,
        }
    }

    pub fn has_typing_ahead(&self) -> bool {
        !self.type_ahead.is_empty()
    }

    /// Whether there is something before the cursor that could be rubbed out.
    pub fn can_rub_out(&self) -> bool {
        let editor = self.system.activity.editor();
        editor.is_some_and(|editor| editor.cursor() > 0)
    }

    /// Puts a program into memory, and on the tape for CLOAD, and goes back to the prompt.
    pub fn load_listing(&mut self, listing: Listing) {
        self.load_tape(Tape::holding(TapeFile {
            name: listing.name,
            contents: Contents::Program(listing.program),
            origin: Origin::Listing,
        }));
    }

    /// The same for reserved keys.
    pub fn load_key_listing(&mut self, listing: KeyListing) {
        self.load_tape(Tape::holding(TapeFile {
            name: listing.name,
            contents: Contents::Keys(listing.keys),
            origin: Origin::Listing,
        }));
    }

    /// Puts a tape into the recorder, loads its first program and its first reserved keys, and goes
    /// back to the prompt.
    pub fn load_tape(&mut self, tape: Tape) {
        self.system.basic.replace_program(Program::default());
        for kind in [Kind::Program, Kind::Keys] {
            if let Some(file) = tape.first(kind) {
                self.system.take_into_memory(file.contents.clone());
            }
        }
        self.system.tape = tape;
        self.system.awaits_answer = false;
        self.system.activity = Activity::Prompt;
        self.type_ahead.clear();
    }

    /// Runs the program in memory from its first line, as RUN does.
    pub fn run(&mut self, context: &mut Context) {
        if let Some(first) = self.basic().program().first_line() {
            self.system.activity = self.system.run_from(first, context);
        }
    }

    /// Takes over what the user typed into another: its program, its reserved keys and its tape.
    /// The printer comes with them.
    pub fn keep_programs_of(&mut self, other: &Self) {
        let program = other.basic().program().clone();
        self.system.basic.replace_program(program);
        self.system.reserved_keys = other.system.reserved_keys.clone();
        self.system.tape = other.system.tape.clone();
        self.keep_printer_of(other);
    }

    /// The program in memory or, if there is none, the one that CSAVE wrote last.
    pub fn program_to_export(&self) -> &Program {
        let in_memory = self.basic().program();
        let saved = self.system.tape.last_recorded(Kind::Program);
        match saved.and_then(TapeFile::program) {
            Some(program) if in_memory.is_empty() => program,
            _ => in_memory,
        }
    }

    /// The files that CSAVE and PRINT# have written, except the program that was saved last.
    pub fn other_recorded_files(&self) -> impl Iterator<Item = &TapeFile> {
        let tape = &self.system.tape;
        let last = tape.last_recorded(Kind::Program);
        tape.files()
            .filter(move |&file| file.origin == Origin::Machine && Some(file) != last)
    }

    /// The files for an exported tape.
    pub fn files_to_export(&self) -> Vec<TapeFile> {
        self.system.files_to_export()
    }
}
