//! The main loop: who gets each input, and how the software keeps step with device time.
//!
//! BASIC runs a frame's worth of statements at each wake, so the board's clock is up to a frame
//! ahead of device time. A statement is carried out first and paid for afterwards: nothing more
//! happens until device time has caught up with it. A machine that waits for a key does no work,
//! and its clock jumps forward when the key comes.

use super::basic::{Activity, Basic, Step};
use super::controls::{AtariControl, ClosedSwitch, StickRepeater};
use super::key::Key;
use super::motherboard::Motherboard;
use super::program::Program;
use super::vertical_blank::VerticalBlank;
use super::{os, screen_program, video};
use crate::common::sound::Sound;
use crate::common::{Input, KeyName, Millis, Screen, Tv};
use crate::devices::clock::Cycles;
use crate::devices::machine::{Context, Machine};
use crate::devices::notes::Notes;
use crate::devices::screen_program::ScreenProgramError;

/// An Atari 800 with the BASIC cartridge. `P` is a program in Rust that stays in its memory, if it
/// has one.
#[derive(Clone, Debug)]
pub struct Atari<P> {
    pub(super) board: Motherboard,
    pub(super) basic: Basic,
    pub(super) program: P,
    pub(super) vertical_blank: VerticalBlank,
    /// For the program in Rust.
    pub(super) stick_repeater: StickRepeater,
    /// Whether BASIC can do nothing until the next key.
    pub(super) waits_for_key: bool,
    /// How many lines have been entered, and keys given to a BASIC program. Only its changes mean
    /// anything, so it is not saved.
    pub(super) moves: u32,
}

impl<P: Program> Atari<P> {
    /// Switches the machine on. It is at READY at once, or in its program if it has one.
    pub fn new(tv: Tv, program: P, now: Millis) -> Self {
        let mut board = Motherboard::new(tv);
        let basic = Self::boot(&mut board);
        let mut atari = Self::assemble(board, basic, program);
        atari.start_resident_program();
        atari.board.clock = atari.board.timing().to_cycles(now);
        atari.vertical_blank = VerticalBlank::after(&atari.board);
        atari
    }

    pub(super) fn assemble(board: Motherboard, basic: Basic, program: P) -> Self {
        Self {
            vertical_blank: VerticalBlank::after(&board),
            board,
            basic,
            program,
            stick_repeater: StickRepeater::default(),
            waits_for_key: true,
            moves: 0,
        }
    }

    fn boot(board: &mut Motherboard) -> Basic {
        os::cold_start(board);
        Basic::cold_start(board, Self::RESIDENT_ENTRY)
    }

    pub fn program(&self) -> &P {
        &self.program
    }

    /// Starts BASIC's program as RUN does, with nothing printed.
    pub fn run_program(&mut self, context: &mut Context) {
        self.catch_up(context.now);
        self.basic.run(&mut self.board);
        self.run(context);
    }

    pub fn keep_disk_of(&mut self, other: &Self) {
        self.board.drive.take_disk_of(&other.board.drive);
    }

    /// Loads the other machine's BASIC program.
    pub fn keep_program_of(&mut self, other: &Self) {
        let program = Basic::program(&other.board);
        if !self.basic.load_program(&mut self.board, &program) {
            self.board.notes = Notes::of_program_lost_in_reset();
        }
    }

    /// Moves the clock of a machine that has been waiting up to device time.
    pub(super) fn catch_up(&mut self, now: Millis) {
        let now = self.board.timing().to_cycles(now);
        self.board.clock = self.board.clock.max(now);
        self.vertical_blank.serve(&mut self.board);
    }

    /// Runs the software until it waits, or is a frame ahead.
    fn run(&mut self, context: &mut Context) {
        let timing = self.board.timing();
        self.waits_for_key = self.is_in_program();
        self.run_basic(timing.end_of_step(context.now), context);
        self.board.pokey.send_changes(context, timing);
        self.board.speaker.send_sounds(context, timing);
        self.board.notes.send_new(context);
    }

    fn run_basic(&mut self, end: Cycles, context: &mut Context) {
        while self.board.clock < end && !self.waits_for_key {
            match self.basic.step(&mut self.board, context.rng) {
                Step::Worked => self.note_polls(),
                Step::WaitsForKey => self.waits_for_key = true,
                Step::EnterResidentProgram { is_continued } => {
                    self.enter_resident_program(is_continued, context);
                }
                Step::ColdStart => self.basic = Self::boot(&mut self.board),
                Step::WarmStart => self.warm_start(),
            }
            self.vertical_blank.serve(&mut self.board);
        }
    }

    fn note_polls(&mut self) {
        if self.board.polling.has_new_polls() {
            let place = self.basic.place(&self.board);
            self.board.polling.end_statement(place, self.board.clock);
        }
    }

    fn warm_start(&mut self) {
        if self.board.ram.read(os::addresses::COLDST) != 0 {
            self.basic = Self::boot(&mut self.board);
            return;
        }
        os::warm_start(&mut self.board);
        self.basic.warm_start(&mut self.board);
    }

    fn give_to_basic(&mut self, input: Input) {
        let switch = ClosedSwitch::closed_by(input);
        if let Some(switch) = switch {
            self.count_move(switch);
        }
        if switch == Some(ClosedSwitch::Reset) {
            self.board.notes.clear();
            self.warm_start();
            return;
        }
        let activity = self.basic.activity();
        if activity == Activity::Ready && input == Input::Down(Key::Return.into()) {
            self.board.notes.clear();
        }
        os::on_input(&mut self.board, input, activity != Activity::Running);
    }

    fn count_move(&mut self, switch: ClosedSwitch) {
        let takes_single_keys = matches!(
            self.basic.activity(),
            Activity::Running | Activity::AskingForKey
        );
        let is_move = match switch {
            ClosedSwitch::Reset => true,
            ClosedSwitch::Control(AtariControl::Key(Key::Return)) => true,
            ClosedSwitch::Control(AtariControl::Key(Key::Shift | Key::RightShift | Key::Ctrl)) => {
                false
            }
            ClosedSwitch::Control(_) => takes_single_keys,
        };
        if is_move {
            self.moves = self.moves.wrapping_add(1);
        }
    }

    /// Whether BASIC or a held key needs every frame.
    fn needs_frames(&self) -> bool {
        !self.is_in_program() && (!self.waits_for_key || os::is_repeating(&self.board))
    }

    /// The board as the TV would show it. A machine that waits has not had its latest frames.
    pub(super) fn shown_board(&self, now: Option<Millis>) -> Motherboard {
        let mut board = self.board.clone();
        if let Some(now) = now {
            board.clock = board.clock.max(board.timing().to_cycles(now));
            self.vertical_blank.clone().serve(&mut board);
        }
        os::copy_shadows(&mut board);
        board
    }
}

impl<P: Program> Machine for Atari<P> {
    fn input(&mut self, input: Input, context: &mut Context) {
        self.catch_up(context.now);
        if self.is_in_program() {
            self.give_to_resident_program(input, context);
        } else {
            self.give_to_basic(input);
        }
        self.board.polling.start_again();
        self.run(context);
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        if self.needs_frames() {
            return Some(self.board.timing().next_frame(now));
        }
        let colours_change_at = os::next_attract_change(&self.board, now);
        let stick_repeats_at = self.stick_repeater.repeats_at().unwrap_or(Millis::NEVER);
        Some(colours_change_at.min(stick_repeats_at))
    }

    fn wake(&mut self, context: &mut Context) {
        // Attract mode must leave no trace, because an idle machine may be spared some of its
        // wakes.
        if self.is_idle() {
            return;
        }
        self.catch_up(context.now);
        self.repeat_stick(context);
        self.run(context);
    }

    fn busy(&self) -> bool {
        !self.waits_for_key && !self.board.polling.is_waiting(self.board.clock)
    }

    fn is_running(&self) -> bool {
        !self.waits_for_key
    }

    fn is_idle(&self) -> bool {
        !self.needs_frames() && self.stick_repeater.repeats_at().is_none()
    }

    /// A second tap cancels a latched SHIFT or CTRL.
    fn keys_to_cancel_typing(&self) -> Vec<KeyName> {
        if self.is_in_program() {
            return Vec::new();
        }
        let mut keys = Vec::from_iter(self.board.keyboard.latched().into_iter().map(KeyName));
        if self.waits_for_key {
            let typed = os::typed_so_far(&self.board);
            keys.extend(vec![KeyName::from(Key::Backspace); typed]);
        }
        keys
    }

    fn ongoing_sounds(&self, now: Millis) -> Vec<Sound> {
        self.board.pokey.ongoing_sounds(now, self.board.timing())
    }

    fn screen(&self, now: Millis, font: Option<&[u8]>) -> Screen {
        video::picture(&self.shown_board(Some(now)), font)
    }

    fn screen_program(
        &self,
        now: Millis,
        font: Option<&[u8]>,
    ) -> Result<Vec<u8>, ScreenProgramError> {
        screen_program::write(&self.shown_board(Some(now)), font)
    }

    fn text(&self) -> String {
        let board = self.shown_board(None);
        if self.is_in_program() {
            return video::centred_text(&board);
        }
        video::text(&board)
    }
}
