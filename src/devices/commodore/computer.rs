//! The main loop: who gets each key, and how the software keeps step with device time.
//!
//! BASIC runs a frame's worth of statements at each wake, so the board's clock is up to a frame
//! ahead of device time. A statement is carried out first and paid for afterwards: nothing more
//! happens until device time has caught up with it. A machine that waits for a key does no work,
//! and its clock jumps forward when the key comes.

use super::basic::{Activity, Basic, Step};
use super::interrupts::Interrupts;
use super::kernal::{self, KeyRequest};
use super::key::Key;
use super::model::{Mode, Model};
use super::monitor;
use super::motherboard::Motherboard;
use super::music::{self, state::Music};
use super::program::Program;
use super::screen_program;
use crate::common::sound::Sound;
use crate::common::{Input, KeyName, Millis, Rng, Screen, Tv};
use crate::devices::clock::Cycles;
use crate::devices::machine::{Context, Machine};
use crate::devices::notes::Notes;
use crate::devices::screen_program::ScreenProgramError;

/// A C64 or a C128. `P` is a program in Rust that stays in its memory, if it has one.
#[derive(Clone, Debug)]
pub struct Commodore<P> {
    pub(super) board: Motherboard,
    pub(super) basic: Basic,
    pub(super) program: P,
    pub(super) interrupts: Interrupts,
    /// Whether BASIC can do nothing until the next key.
    pub(super) waits_for_key: bool,
    /// How many lines have been entered, and keys given to a BASIC program. Only its changes mean
    /// anything, so it is not saved.
    pub(super) moves: u32,
}

impl<P: Program> Commodore<P> {
    /// Switches the machine on. It is at READY at once, or in its program if it has one.
    pub fn new(model: Model, tv: Tv, program: P, context: &mut Context) -> Self {
        let mut board = Motherboard::new(model, tv);
        let basic = Self::boot(&mut board);
        let mut computer = Self::assemble(board, basic, program);
        computer.start_resident_program(context);
        computer.set_clock(context.now);
        computer.run(context);
        computer
    }

    pub(super) fn assemble(board: Motherboard, basic: Basic, program: P) -> Self {
        Self {
            interrupts: Interrupts::after(&board),
            board,
            basic,
            program,
            waits_for_key: false,
            moves: 0,
        }
    }

    fn boot(board: &mut Motherboard) -> Basic {
        kernal::reset(board);
        let entry = Self::resident_entry(board);
        Basic::cold_start(board, entry)
    }

    /// For setting a machine up, which takes no device time.
    pub(super) fn run_until_it_waits(&mut self, rng: &mut Rng) {
        while self.basic.step(&mut self.board, rng) == Step::Worked {}
    }

    /// Sets the clock to device time, so that setting up takes none.
    pub(super) fn set_clock(&mut self, now: Millis) {
        self.board.clock = self.board.timing().to_cycles(now);
        self.interrupts = Interrupts::after(&self.board);
    }

    pub fn program(&self) -> &P {
        &self.program
    }

    pub fn program_mut(&mut self) -> &mut P {
        &mut self.program
    }

    pub fn keep_disk_of(&mut self, other: &Self) {
        self.board.drive.take_disk_of(&other.board.drive);
    }

    /// Loads the other machine's BASIC program.
    pub fn keep_program_of(&mut self, other: &Self) {
        let (_, program) = Basic::program(&other.board);
        if !self.basic.load_program(&mut self.board, &program) {
            self.board.notes = Notes::of_program_lost_in_reset();
        }
    }

    /// Moves the clock of a machine that has been waiting up to device time.
    fn catch_up(&mut self, now: Millis) {
        self.set_key_codes();
        let now = self.board.timing().to_cycles(now);
        self.board.clock = self.board.clock.max(now);
        self.interrupts.serve(&mut self.board);
    }

    /// Runs the software until it waits, or is a frame ahead.
    fn run(&mut self, context: &mut Context) {
        let timing = self.board.timing();
        let end = timing.end_of_step(context.now);
        self.run_resident_program(context);
        self.run_basic(end, context);
        self.interrupts.serve(&mut self.board);
        self.board.sid.send_changes(context, timing);
        self.board.notes.send_new(context);
    }

    fn run_basic(&mut self, end: Cycles, context: &mut Context) {
        while self.board.clock < end && !self.is_in_program() {
            let step = self.basic.step(&mut self.board, context.rng);
            self.interrupts.serve(&mut self.board);
            self.waits_for_key = step == Step::WaitsForKey;
            match step {
                Step::Worked => self.note_polls(),
                Step::WaitsForKey => return,
                Step::EnterResidentProgram { is_continued } => {
                    self.enter_resident_program(is_continued, context);
                    self.run_resident_program(context);
                }
                Step::ColdStart => self.restart(self.board.mode),
                Step::Go64 => self.restart(Mode::C64),
            }
        }
    }

    fn note_polls(&mut self) {
        if self.board.polling.has_new_polls() {
            let place = self.basic.place(&self.board);
            self.board.polling.end_statement(place, self.board.clock);
        }
    }

    /// Memory and the disk keep what they hold.
    fn restart(&mut self, mode: Mode) {
        self.board.mode = mode;
        self.board.music = Music::default();
        self.basic = Self::boot(&mut self.board);
    }

    fn warm_start(&mut self) {
        self.program.suspend();
        kernal::restore(&mut self.board);
        self.basic.warm_start(&mut self.board);
    }

    /// What must be done before the keyboard sees a key go down.
    fn before_key(&mut self, key: Key, now: Millis) {
        if self.is_keyboard_hooked() {
            self.program.on_key_down(key, now);
        }
        let is_return = matches!(key, Key::Return | Key::KpEnter);
        let is_move = match self.basic.activity() {
            Activity::Ready | Activity::Asking => is_return,
            Activity::Running | Activity::AskingForKey | Activity::WaitingForTape => {
                !key.is_modifier()
            }
            Activity::InResidentProgram => false,
        };
        if is_move {
            self.moves = self.moves.wrapping_add(1);
        }
        if is_return && self.basic.activity() == Activity::Ready {
            self.board.notes.clear();
        }
    }

    /// Whether BASIC, a held key or a tune needs every frame.
    fn needs_frames(&self) -> bool {
        self.is_running_basic()
            || kernal::is_repeating(&self.board)
            || music::is_playing(&self.board)
    }

    fn is_running_basic(&self) -> bool {
        !self.waits_for_key && !self.is_in_program()
    }

    /// The board with the cursor in its screen memory.
    fn shown_board(&self, now: Millis) -> Motherboard {
        let mut board = self.board.clone();
        kernal::draw_cursor(&mut board, now);
        board
    }
}

impl<P: Program> Machine for Commodore<P> {
    fn input(&mut self, input: Input, context: &mut Context) {
        self.catch_up(context.now);
        if let Input::Down(name) = input
            && let Some(key) = Key::from_name(name)
        {
            self.before_key(key, context.now);
        }
        if kernal::on_input(&mut self.board, input) == Some(KeyRequest::WarmStart) {
            self.warm_start();
        }
        self.board.polling.start_again();
        self.waits_for_key = false;
        self.run(context);
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        if self.needs_frames() {
            return Some(self.board.timing().next_frame(now));
        }
        let software = if self.is_in_program() {
            self.program.wake_at()
        } else {
            kernal::next_blink(&self.board, now)
        };
        let flash = monitor::next_flash(&self.board, now);
        [software, flash].into_iter().flatten().min()
    }

    fn wake(&mut self, context: &mut Context) {
        // A blink must leave no trace, because an idle machine may be spared some of its wakes.
        if self.is_idle() {
            return;
        }
        self.catch_up(context.now);
        self.run(context);
    }

    fn busy(&self) -> bool {
        if self.is_in_program() {
            return self.program.busy();
        }
        !self.waits_for_key && !self.board.polling.is_waiting(self.board.clock)
    }

    fn is_running(&self) -> bool {
        self.is_running_basic() || self.busy()
    }

    fn is_idle(&self) -> bool {
        !self.needs_frames() && self.program.wake_at().is_none()
    }

    /// RESTORE does nothing by itself, but uses up a latched SHIFT as any key does.
    fn keys_to_cancel_typing(&self) -> Vec<KeyName> {
        let mut keys = Vec::new();
        if !self.board.keyboard.latched().is_empty() {
            keys.push(Key::Restore.into());
        }
        if self.waits_for_key {
            let typed = kernal::typed_so_far(&self.board);
            keys.extend(vec![KeyName::from(Key::Del); typed]);
        }
        keys
    }

    fn ongoing_sounds(&self, now: Millis) -> Vec<Sound> {
        self.board.sid.ongoing_sounds(now, self.board.timing())
    }

    fn screen(&self, now: Millis, font: Option<&[u8]>) -> Screen {
        monitor::picture(&self.shown_board(now), now, font)
    }

    fn screen_program(
        &self,
        now: Millis,
        font: Option<&[u8]>,
    ) -> Result<Vec<u8>, ScreenProgramError> {
        let board = self.shown_board(now);
        let rom = monitor::character_rom(board.mode, font);
        Ok(screen_program::write(&board.vic, board.video_memory(rom)))
    }

    fn text(&self) -> String {
        monitor::text(&self.board)
    }
}
