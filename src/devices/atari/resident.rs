//! A program in Rust, behind a one-line USR stub, as a routine in machine code would be.
//!
//! RUN starts it afresh. BREAK stops it at READY, and CONT has it draw its screen and go on. It
//! takes no time, and is told of each switch as it closes.

use super::basic::{Activity, Basic, Step};
use super::computer::Atari;
use super::controls::{AtariControl, ClosedSwitch, StickRepeater};
use super::language::lister;
use super::language::names::Names;
use super::language::program::Tokenised;
use super::language::syntax::{self, Entry};
use super::os::addresses::ATRACT;
use super::program::{Hardware, Program};
use super::text_screen::TextScreen;
use super::{os, speaker};
use crate::common::{Input, Rng};
use crate::devices::machine::Context;

/// Page 6, which neither the OS nor BASIC uses.
const ENTRY: u16 = 1536;

impl<P: Program> Atari<P> {
    /// The address that USR must call.
    pub(super) const RESIDENT_ENTRY: Option<u16> = if P::IS_IN_MEMORY { Some(ENTRY) } else { None };

    /// Whether the program in Rust has the controls and the screen.
    pub fn is_in_program(&self) -> bool {
        self.basic.activity() == Activity::InResidentProgram
    }

    /// Whether the program is in memory, and BASIC's program still calls it.
    pub fn has_stub(&self) -> bool {
        let program = Basic::program(&self.board);
        let names = program.names();
        let mut lines = program.each_line();
        P::IS_IN_MEMORY
            && lines.any(|line| lister::list_line(line, &names) == stub_text().as_bytes())
    }

    /// Has the program draw its screen again, if it has the screen.
    pub fn redraw_program(&mut self) {
        if self.is_in_program() {
            self.program
                .redraw(&mut TextScreen::open(&mut self.board.ram));
        }
    }

    /// A copy in which the program has other variables, and has drawn them.
    pub fn with_program(&self, program: P) -> Self
    where
        P: Clone,
    {
        let mut copy = self.clone();
        copy.program = program;
        copy.open_screen();
        copy
    }

    /// Loads the stub, and runs it.
    pub(super) fn start_resident_program(&mut self) {
        if !P::IS_IN_MEMORY {
            return;
        }
        self.basic.load_program(&mut self.board, &stub());
        self.basic.run(&mut self.board);
        // The stub takes no random number.
        let mut rng = Rng::new(0);
        while self.basic.step(&mut self.board, &mut rng) == Step::Worked {}
        self.open_screen();
    }

    pub(super) fn enter_resident_program(&mut self, is_continued: bool, context: &mut Context) {
        if !is_continued {
            self.program.restart(context.rng);
        }
        self.open_screen();
        self.waits_for_key = true;
    }

    /// BASIC may have left the chips and the OS in any state, so they are set up again before the
    /// program makes the screen its own.
    fn open_screen(&mut self) {
        self.reset_os();
        self.program
            .redraw(&mut TextScreen::open(&mut self.board.ram));
    }

    /// Like all that the program does, this takes no time.
    fn reset_os(&mut self) {
        let clock = self.board.clock;
        os::warm_start(&mut self.board);
        self.board.clock = clock;
    }

    pub(super) fn give_to_resident_program(&mut self, input: Input, context: &mut Context) {
        self.stick_repeater.follow(input, context.now);
        let switch = ClosedSwitch::closed_by(input);
        if switch == Some(ClosedSwitch::Reset) {
            self.enter_resident_program(false, context);
            return;
        }

        os::on_input(&mut self.board, input, false);
        os::forget_keys(&mut self.board);
        if os::take_break(&mut self.board) {
            self.break_resident_program();
        } else if let Some(ClosedSwitch::Control(control)) = switch {
            self.give_control(control, context);
        }
    }

    pub(super) fn repeat_stick(&mut self, context: &mut Context) {
        if let Some(direction) = self.stick_repeater.repeat(context.now) {
            self.board.ram.write(ATRACT, 0);
            self.give_control(AtariControl::Stick(direction), context);
        }
    }

    fn give_control(&mut self, control: AtariControl, context: &mut Context) {
        if let AtariControl::Key(_) = control {
            speaker::click(context);
        }
        let mut hardware = Hardware::new(self.board.tv, &mut self.board.ram, context);
        self.program.on_control(control, &mut hardware);
    }

    /// The editor cannot write on the program's screen, so it gets a fresh one.
    fn break_resident_program(&mut self) {
        self.stick_repeater = StickRepeater::default();
        self.reset_os();
        self.basic.break_resident_program(&mut self.board);
        self.moves = self.moves.wrapping_add(1);
    }
}

fn stub_text() -> String {
    format!("10 X=USR({ENTRY})")
}

fn stub() -> Tokenised {
    let mut names = Names::default();
    let line = match syntax::tokenise(stub_text().as_bytes(), &mut names) {
        Ok(Entry::Line(line)) => Some(line),
        _ => None,
    };
    Tokenised::from_lines(&names, line.as_deref().into_iter())
}
