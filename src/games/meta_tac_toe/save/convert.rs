//! Between the running game and the current version of its save.

use super::v2::{self, SavedGrid, SavedOpponent, SavedPlayer, SavedStrength};
use super::v3::SavedMetaTacToe;
use crate::common::{InvalidSave, Millis};
use crate::devices::commodore::Commodore;
use crate::devices::commodore::save::v3::SavedCommodore;
use crate::engine::SaveContext;
use crate::games::commodore::surroundings;
use crate::games::meta_tac_toe::program::{MetaTacToeProgram, THINKING_TIME};
use crate::rules::meta_tac_toe::opponent::{Opponent, Strength};
use crate::rules::meta_tac_toe::{BoardPosition, Marks, Move, MoveLog, Phase, Player};

impl SavedMetaTacToe {
    pub fn of(computer: &Commodore<MetaTacToeProgram>) -> Self {
        let program = computer.program();
        Self {
            commodore: SavedCommodore::of(computer),
            grids: group_by_grid(program.move_log.moves()),
            showing_result: program.position().phase() == Phase::Result,
            refused: program.was_refused,
            opponent: program.opponent.map(SavedOpponent::from),
            opponent_moves_at: program.opponent_moves_at.map(|moment| moment.0),
        }
    }

    pub fn restore(
        self,
        context: &SaveContext,
    ) -> Result<Commodore<MetaTacToeProgram>, InvalidSave> {
        let program = self.program()?;
        let mut computer = self.commodore.restore(program, &surroundings(context))?;
        computer.program_mut().is_suspended = !computer.is_in_program();
        check_opponents_time(computer.program(), context.now)?;
        Ok(computer)
    }
}

impl v2::SavedMetaTacToe {
    pub fn upgrade(
        self,
        context: &SaveContext,
    ) -> Result<Commodore<MetaTacToeProgram>, InvalidSave> {
        let program = self.program()?;
        InvalidSave::unless(
            self.commodore.ready.is_none() || program.position().phase() == Phase::Over,
            "the program has ended before the game is over",
        )?;
        let opponent_moves_at = program.opponent_moves_at;
        let mut computer = self.commodore.upgrade(program, &surroundings(context))?;
        computer.program_mut().opponent_moves_at = opponent_moves_at;
        Ok(computer)
    }
}

impl<C> v2::SavedMetaTacToe<C> {
    fn program(&self) -> Result<MetaTacToeProgram, InvalidSave> {
        let program = MetaTacToeProgram {
            move_log: replay(&self.grids, self.showing_result)?,
            was_refused: self.refused,
            opponent: self.opponent.map(Opponent::from),
            opponent_moves_at: self.opponent_moves_at.map(Millis),
            is_suspended: false,
        };
        InvalidSave::unless(
            !self.refused || could_refuse_a_move(program.position()),
            "a move was refused where none could be",
        )?;
        Ok(program)
    }
}

fn group_by_grid(moves: &[Move]) -> Vec<SavedGrid> {
    let mut grids: Vec<SavedGrid> = Vec::new();
    for &chosen in moves {
        match chosen {
            Move::Pick(place) => grids.push(SavedGrid {
                place,
                dots: Vec::new(),
            }),
            Move::Dot(dot) => {
                if let Some(grid) = grids.last_mut() {
                    grid.dots.push(dot);
                }
            }
        }
    }
    grids
}

fn moves_of(grids: &[SavedGrid]) -> Vec<Move> {
    let mut moves = Vec::new();
    for grid in grids {
        moves.push(Move::Pick(grid.place));
        moves.extend(grid.dots.iter().copied().map(Move::Dot));
    }
    moves
}

/// Plays a saved game's moves. Each full grid is put away, except the last one if it is still on
/// show.
fn replay(grids: &[SavedGrid], showing_result: bool) -> Result<MoveLog, InvalidSave> {
    let mut move_log = MoveLog::default();
    for chosen in moves_of(grids) {
        move_log.put_grid_away();
        let is_legal = move_log.play(chosen).is_ok();
        InvalidSave::unless(is_legal, "one of its moves is against the rules")?;
    }
    if showing_result {
        let is_full = move_log.position().phase() == Phase::Result;
        InvalidSave::unless(is_full, "it shows the result of a grid that is not full")?;
    } else {
        move_log.put_grid_away();
    }
    Ok(move_log)
}

/// Only a won grid or a taken dot is ever refused.
fn could_refuse_a_move(position: &BoardPosition) -> bool {
    match position.phase() {
        Phase::Pick => position.board != Marks::default(),
        Phase::Dots => position.grid().dots != 0,
        Phase::Result | Phase::Over => false,
    }
}

fn check_opponents_time(program: &MetaTacToeProgram, now: Millis) -> Result<(), InvalidSave> {
    let will_move = program.will_opponent_move();
    let Some(moment) = program.opponent_moves_at else {
        return InvalidSave::unless(
            !will_move,
            "it is the opponent's turn, but its move has no time",
        );
    };
    InvalidSave::unless(will_move, "the opponent is about to move out of turn")?;
    InvalidSave::unless(
        (now..=now + THINKING_TIME).contains(&moment),
        "the opponent's move is not within the next half second",
    )
}

impl From<Opponent> for SavedOpponent {
    fn from(opponent: Opponent) -> Self {
        let side = match opponent.side {
            Player::X => SavedPlayer::X,
            Player::O => SavedPlayer::O,
        };
        let strength = match opponent.strength {
            Strength::Easy => SavedStrength::Easy,
            Strength::Medium => SavedStrength::Medium,
            Strength::Hard => SavedStrength::Hard,
        };
        Self { side, strength }
    }
}

impl From<SavedOpponent> for Opponent {
    fn from(saved: SavedOpponent) -> Self {
        let side = match saved.side {
            SavedPlayer::X => Player::X,
            SavedPlayer::O => Player::O,
        };
        let strength = match saved.strength {
            SavedStrength::Easy => Strength::Easy,
            SavedStrength::Medium => Strength::Medium,
            SavedStrength::Hard => Strength::Hard,
        };
        Self { side, strength }
    }
}
