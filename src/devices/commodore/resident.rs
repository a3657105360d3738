//! A program in Rust, behind a one-line SYS stub, as a game in machine code would be.
//!
//! RUN starts it afresh. RUN/STOP breaks into READY, and CONT has it draw its screen and go on. It
//! takes its keys from the KERNAL's buffer whenever it is not busy.

use super::basic::lines::{self, Line};
use super::basic::{Activity, Basic, token};
use super::computer::Commodore;
use super::kernal;
use super::key::Key;
use super::model::{Mode, Model};
use super::motherboard::Motherboard;
use super::petscii::SHIFTED;
use super::program::{Hardware, Program, ProgramStatus};
use super::text_screen::TextScreen;
use super::vic::ROWS;
use crate::common::Point;
use crate::devices::machine::Context;

/// Free RAM that BASIC never grows into.
const C64_ENTRY: u16 = 49152;
const C128_ENTRY: u16 = 4864;
const STUB_LINE: u16 = 10;

impl<P: Program> Commodore<P> {
    /// Whether the program in Rust has the keyboard and the screen.
    pub fn is_in_program(&self) -> bool {
        self.basic.activity() == Activity::InResidentProgram
    }

    /// The address that SYS must call. A program for the C128 does not survive GO64.
    pub(super) fn resident_entry(board: &Motherboard) -> Option<u16> {
        if !P::IS_IN_MEMORY || board.mode != board.model.mode_at_power_on() {
            return None;
        }
        match board.mode {
            Mode::C64 => Some(C64_ENTRY),
            Mode::C128 => Some(C128_ENTRY),
        }
    }

    /// Whether the program is in memory, and BASIC's program still calls it.
    pub fn has_stub(&self) -> bool {
        let (_, program) = Basic::program(&self.board);
        Self::resident_entry(&self.board).is_some_and(|entry| {
            let call = sys_statement(entry);
            program.windows(call.len()).any(|bytes| bytes == call)
        })
    }

    /// Has the program draw its screen again, if it has the screen.
    pub fn redraw_program(&mut self) {
        if self.is_in_program() {
            self.program.redraw(&mut TextScreen::new(&mut self.board));
        }
    }

    /// Loads the stub, and runs it.
    pub(super) fn start_resident_program(&mut self, context: &mut Context) {
        let Some(entry) = Self::resident_entry(&self.board) else {
            return;
        };
        let program = stub(entry, self.board.mode);
        self.basic.load_program(&mut self.board, &program);
        self.basic.run(&mut self.board);
        self.run_until_it_waits(context.rng);
        self.enter_resident_program(false, context);
    }

    /// A copy in which the program has other variables, and has drawn them.
    pub fn with_program(&self, program: P, context: &mut Context) -> Self
    where
        P: Clone,
    {
        let mut copy = self.clone();
        copy.program = program;
        let mut hardware = Hardware::new(&mut copy.board, context);
        copy.program.resume(&mut hardware);
        copy
    }

    /// BASIC may have left the chips and the editor in any state, so they are set up again.
    pub(super) fn enter_resident_program(&mut self, is_continued: bool, context: &mut Context) {
        self.reset_chips_and_editor();
        kernal::set_key_repeat(&mut self.board, false);
        let mut hardware = Hardware::new(&mut self.board, context);
        if is_continued {
            self.program.resume(&mut hardware);
        } else {
            self.program.start(&mut hardware);
        }
    }

    /// Like all that the program does, this takes no time.
    fn reset_chips_and_editor(&mut self) {
        let clock = self.board.clock;
        kernal::restore(&mut self.board);
        if self.board.mode == Mode::C128 {
            let is_eighty = self.board.model == Model::C128Eighty;
            kernal::c128::select_screen(&mut self.board, is_eighty);
        }
        self.board.clock = clock;
    }

    /// Gives the program whatever is due to it.
    pub(super) fn run_resident_program(&mut self, context: &mut Context) {
        if !self.is_in_program() {
            return;
        }
        if kernal::take_stop(&mut self.board) {
            self.break_resident_program();
            return;
        }
        if self.program.wake_at().is_some_and(|due| due <= context.now) {
            self.program
                .wake(&mut Hardware::new(&mut self.board, context));
        }
        while !self.program.busy()
            && let Some(code) = kernal::take_key(&mut self.board)
        {
            if self.give_key(code, context) == ProgramStatus::Ended {
                self.leave_resident_program();
                return;
            }
        }
    }

    fn give_key(&mut self, code: u8, context: &mut Context) -> ProgramStatus {
        let Some(key) = key_that_types(code) else {
            return ProgramStatus::Running;
        };
        let mut hardware = Hardware::new(&mut self.board, context);
        self.program.on_key(key, &mut hardware)
    }

    /// The screen stays, as it does on the real machine, and BREAK is printed under it.
    fn break_resident_program(&mut self) {
        self.program.suspend();
        kernal::set_key_repeat(&mut self.board, true);
        kernal::move_cursor(&mut self.board, Point::new(0, ROWS - 1));
        self.basic.break_resident_program(&mut self.board);
    }

    pub(super) fn leave_resident_program(&mut self) {
        self.program.suspend();
        self.reset_chips_and_editor();
        self.basic.leave_resident_program();
    }

    /// The program hooks the keyboard while it runs and at READY, but leaves a BASIC program alone.
    pub(super) fn is_keyboard_hooked(&self) -> bool {
        let is_in_memory = Self::resident_entry(&self.board).is_some();
        is_in_memory && (self.is_in_program() || self.basic.activity() == Activity::Ready)
    }

    pub(super) fn set_key_codes(&mut self) {
        let codes = if self.is_keyboard_hooked() {
            P::key_codes(self.is_in_program())
        } else {
            &[]
        };
        self.board.keyboard.set_overrides(codes);
    }
}

/// `10 SYS entry`.
fn stub(entry: u16, mode: Mode) -> Vec<u8> {
    let line = Line {
        number: STUB_LINE,
        bytes: &sys_statement(entry),
    };
    lines::link(&[line], mode)
}

fn sys_statement(entry: u16) -> Vec<u8> {
    let mut bytes = vec![token::SYS];
    bytes.extend(format!(" {entry}").bytes());
    bytes
}

/// The letter, digit or space bar that has typed a code, with or without SHIFT.
fn key_that_types(code: u8) -> Option<Key> {
    let unshifted = code & !SHIFTED;
    if unshifted == b' ' {
        return Some(Key::Space);
    }
    let is_legend = unshifted.is_ascii_uppercase() || code.is_ascii_digit();
    if !is_legend {
        return None;
    }
    Key::with_legend(char::from(unshifted))
}
