//! What the rest of the machine can ask of BASIC.

use std::collections::BTreeSet;

use super::addresses::{NXTSTD, STMCUR, TOPRSTK};
use super::context::Interpreter;
use super::error::{Halt, Outcome};
use super::lines::Line;
use super::state::{Basic, Continuation, EDITOR, Reading, Step, Task};
use super::{pace, tables};
use crate::common::Rng;
use crate::devices::atari::language::program::Tokenised;
use crate::devices::atari::motherboard::Motherboard;
use crate::devices::atari::os;

impl Basic {
    /// After `os::cold_start`: sets up memory, and prints READY. `resident_entry` is the address at
    /// which USR finds a program that is written in Rust.
    pub fn cold_start(board: &mut Motherboard, resident_entry: Option<u16>) -> Self {
        let mut basic = Self {
            task: Task::Prompt(Reading::new(EDITOR)),
            continuation: Continuation::NextLine,
            passed_over: BTreeSet::new(),
            resident_entry,
        };
        basic.between_steps(board, |interpreter| interpreter.new_program());
        basic
    }

    /// After `os::warm_start`: stops any program, leaves Memo Pad, and prints READY. If the
    /// resident program was running or had been broken into, CONT goes back into it.
    pub fn warm_start(&mut self, board: &mut Motherboard) {
        self.between_steps(board, |interpreter| {
            if interpreter.basic.task == Task::Resident {
                interpreter.keep_resident_program();
            }
            if interpreter.basic.has_stopped_at_unmodelled() {
                interpreter.basic.continuation = Continuation::NextLine;
            }
            // The OS has cleared its own copy of this pointer.
            interpreter.set_top(interpreter.word(TOPRSTK));
            interpreter.reset_settings();
            interpreter.finish()
        });
    }

    /// One statement, one line of LIST or ENTER, or what the editor or Memo Pad has to do. It adds
    /// its time to the board's clock, which always moves on if the result is `Worked`.
    pub fn step(&mut self, board: &mut Motherboard, rng: &mut Rng) -> Step {
        let start = board.clock;
        let mut interpreter = Interpreter::new(self, board, rng);
        let outcome = interpreter.do_task();
        if outcome.is_err() {
            interpreter.handle_halt(outcome);
        }
        interpreter.update_clock();
        let step = interpreter.step;
        if step == Step::Worked && board.clock == start {
            board.spend(pace::STEP);
        }
        step
    }

    /// Tells the statement that has just run from other statements, by where it leads.
    pub fn place(&self, board: &Motherboard) -> u16 {
        let line = board.ram.read_word(STMCUR);
        line.wrapping_add(board.ram.read(NXTSTD).into())
    }

    /// BREAK in the resident program, after the caller has opened a fresh screen: prints STOPPED AT
    /// LINE and then READY. CONT goes back into it.
    pub fn break_resident_program(&mut self, board: &mut Motherboard) {
        self.between_steps(board, |interpreter| interpreter.stop_resident_program());
    }

    /// Replaces the program, as LOAD does but with nothing printed, and stops any that runs. Returns
    /// false, and changes nothing, if it does not fit.
    pub fn load_program(&mut self, board: &mut Motherboard, program: &Tokenised) -> bool {
        let mut fits = false;
        self.between_steps(board, |interpreter| {
            fits = interpreter.install_program(program).is_ok();
            if fits {
                os::cancel_input(interpreter.board);
                interpreter.reset_settings();
                interpreter.close_all();
                interpreter.prompt_from(EDITOR);
            }
            Ok(())
        });
        fits
    }

    /// What SAVE would write.
    pub fn program(board: &Motherboard) -> Tokenised {
        tables::program_in(&board.ram)
    }

    pub fn has_program(board: &Motherboard) -> bool {
        !Line::first(&board.ram).is_command()
    }

    /// The program's line with this number, if it has one.
    pub fn stored_line(board: &Motherboard, number: u16) -> Option<Vec<u8>> {
        let (line, _) = Line::search(&board.ram, number);
        (line.number == number).then(|| line.bytes(&board.ram))
    }

    /// Starts the program as RUN does, with nothing printed.
    pub fn run(&mut self, board: &mut Motherboard) {
        os::cancel_input(board);
        self.between_steps(board, |interpreter| interpreter.start_program());
    }

    /// Does work that evaluates no expression, and so draws nothing from its RNG.
    fn between_steps(
        &mut self,
        board: &mut Motherboard,
        work: impl FnOnce(&mut Interpreter) -> Outcome,
    ) {
        let mut rng = Rng::new(0);
        let mut interpreter = Interpreter::new(self, board, &mut rng);
        let outcome = work(&mut interpreter);
        interpreter.handle_halt(outcome);
        interpreter.update_clock();
    }
}

impl Interpreter<'_> {
    fn do_task(&mut self) -> Outcome {
        match self.basic.task {
            // These deal with BREAK themselves, or leave it to the editor and the keyboard.
            Task::List(listing) => self.go_on_listing(listing),
            Task::Prompt(reading) if reading.channel == EDITOR => self.read_entry(reading),
            Task::Input {
                reading,
                offset,
                asks,
            } => {
                self.offset = offset;
                self.go_on_with_input(reading, asks)
            }
            Task::Get { channel, address } => self.get_into(channel, address),
            Task::MemoPad => {
                if os::step_memo_pad(self.board).is_pending() {
                    self.step = Step::WaitsForKey;
                }
                Ok(())
            }
            Task::Resident => {
                self.step = Step::WaitsForKey;
                Ok(())
            }

            _ if os::take_break(self.board) => Err(Halt::Stop),
            Task::Run => self.run_statement(),
            Task::Prompt(reading) => self.read_entry(reading),
            Task::Print(printing) => self.go_on_printing(printing),
        }
    }
}
