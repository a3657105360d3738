//! The program that the Commodore runs.

use super::controls::{self, OPPONENT_KEY, PlayerRequest};
use super::{sounds, view};
use crate::common::Millis;
use crate::devices::commodore::{Hardware, Key, Program, ProgramStatus, TextScreen};
use crate::rules::meta_tac_toe::opponent::{Opponent, Strength};
use crate::rules::meta_tac_toe::{BoardPosition, Move, MoveLog, Phase, Player};

/// The opponent takes its time, so that its move can be followed.
pub const THINKING_TIME: Millis = Millis(500);

#[derive(Clone, Debug)]
pub struct MetaTacToeProgram {
    pub move_log: MoveLog,
    /// Whether the last move asked for a taken dot or a won grid.
    pub was_refused: bool,
    /// Lasts from game to game, and through READY.
    pub opponent: Option<Opponent>,
    /// Set exactly while the program runs and it is the opponent's turn.
    pub opponent_moves_at: Option<Millis>,
    /// Whether BASIC has the machine.
    pub is_suspended: bool,
}

impl MetaTacToeProgram {
    pub fn new(opponent: Option<Opponent>) -> Self {
        Self {
            move_log: MoveLog::default(),
            was_refused: false,
            opponent,
            opponent_moves_at: None,
            is_suspended: false,
        }
    }

    pub fn position(&self) -> &BoardPosition {
        self.move_log.position()
    }

    pub fn is_opponents_turn(&self) -> bool {
        let position = self.position();
        let needs_a_move = matches!(position.phase(), Phase::Pick | Phase::Dots);
        let opponents_side = self.opponent.map(|opponent| opponent.side);
        needs_a_move && opponents_side == Some(position.turn)
    }

    /// It waits while BASIC has the machine.
    pub fn will_opponent_move(&self) -> bool {
        self.is_opponents_turn() && !self.is_suspended
    }

    pub fn set_opponent(&mut self, opponent: Opponent, now: Millis) {
        if self.opponent != Some(opponent) {
            self.opponent = Some(opponent);
            self.schedule_opponent(now);
        }
    }

    fn play(&mut self, chosen: Move, hardware: &mut Hardware) {
        let before = *self.position();
        self.was_refused = self.move_log.play(chosen).is_err();
        sounds::play_for_move(&mut hardware.sid(), &before, self.position());
        self.await_next_move(hardware);
    }

    fn put_grid_away(&mut self, hardware: &mut Hardware) {
        self.move_log.put_grid_away();
        self.await_next_move(hardware);
    }

    fn await_next_move(&mut self, hardware: &mut Hardware) {
        self.redraw(&mut hardware.screen());
        self.schedule_opponent(hardware.now());
    }

    fn schedule_opponent(&mut self, now: Millis) {
        self.opponent_moves_at = self.will_opponent_move().then_some(now + THINKING_TIME);
    }
}

impl Program for MetaTacToeProgram {
    fn key_codes(is_running: bool) -> &'static [(Key, u8)] {
        if is_running {
            &controls::CODES_IN_THE_GAME
        } else {
            &controls::CODES_AT_READY
        }
    }

    fn start(&mut self, hardware: &mut Hardware) {
        *self = Self::new(self.opponent);
        self.await_next_move(hardware);
    }

    fn suspend(&mut self) {
        self.is_suspended = true;
        self.opponent_moves_at = None;
    }

    fn resume(&mut self, hardware: &mut Hardware) {
        self.is_suspended = false;
        self.await_next_move(hardware);
    }

    fn redraw(&self, screen: &mut TextScreen) {
        view::draw(screen, self.position(), self.was_refused);
    }

    fn on_key(&mut self, key: Key, hardware: &mut Hardware) -> ProgramStatus {
        match controls::request(key, self.position().phase()) {
            Some(PlayerRequest::Play(chosen)) => self.play(chosen, hardware),
            Some(PlayerRequest::GoOn) => self.put_grid_away(hardware),
            Some(PlayerRequest::PlayAgain) => self.start(hardware),
            Some(PlayerRequest::Quit) => return ProgramStatus::Ended,
            None => {}
        }
        ProgramStatus::Running
    }

    /// The opponent can be changed while it thinks, so that key does not wait in the buffer.
    fn on_key_down(&mut self, key: Key, now: Millis) {
        if key == OPPONENT_KEY {
            self.opponent = next_opponent(self.opponent);
            self.schedule_opponent(now);
        }
    }

    fn wake_at(&self) -> Option<Millis> {
        self.opponent_moves_at
    }

    fn wake(&mut self, hardware: &mut Hardware) {
        if let Some(opponent) = self.opponent
            && let Some(chosen) = opponent.strength.choose(self.position(), hardware.rng())
        {
            self.play(chosen, hardware);
        }
    }

    fn busy(&self) -> bool {
        self.is_opponents_turn()
    }
}

/// The order is nobody, X at each strength, O at each strength, and nobody again.
fn next_opponent(current: Option<Opponent>) -> Option<Opponent> {
    let opponent = |side, strength| Some(Opponent { side, strength });
    let Some(Opponent { side, strength }) = current else {
        return opponent(Player::X, Strength::Easy);
    };
    match strength {
        Strength::Easy => opponent(side, Strength::Medium),
        Strength::Medium => opponent(side, Strength::Hard),
        Strength::Hard if side == Player::X => opponent(Player::O, Strength::Easy),
        Strength::Hard => None,
    }
}
