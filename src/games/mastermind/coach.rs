//! Hints, reviews and solutions, in terms of pegs and the calculator's keys.

use super::board::Board;
use super::controls::{PLAY, POINTER_RIGHT, SUBMIT, key_for};
use crate::common::{CancelToken, Cancelled};
use crate::devices::hp48::{Foreground, Hp48};
use crate::engine::{Advice, Coach, GameError, SolvedMove};
use crate::games::code_coach;
use crate::rules::codes::solver::{Suggestion, suggest};
use crate::rules::codes::{Clue, Code};
use crate::rules::mastermind::Row;

impl Coach for Hp48<Board> {
    fn hint(&self, cancel: &CancelToken) -> Result<Advice, Cancelled> {
        let board = self.program();
        code_coach::hint(&board.round.turns(), board.full_row(), cancel)
    }

    fn review(&self, cancel: &CancelToken) -> Result<Advice, Cancelled> {
        code_coach::review(&self.program().round.turns(), describe_clue, cancel)
    }

    fn next_move(&self) -> Result<Option<SolvedMove>, GameError> {
        let board = self.program();
        if board.is_over() {
            return Ok(None);
        }
        let Some(Suggestion { guess, .. }) = suggest(&board.round.turns()) else {
            return Ok(None);
        };
        let clue = board.round.secret().clue(&guess);
        Ok(Some(SolvedMove {
            name: guess.to_string(),
            words: format!("guess {guess}: {}", describe_clue(clue)),
            steps: script_for(guess, self.foreground()),
        }))
    }
}

fn describe_clue(clue: Clue) -> String {
    format!("{} black, {} white", clue.exact, clue.misplaced)
}

/// The steps that fill a row from the left and submit it. From the stack, they start the program
/// first.
fn script_for(guess: Row, foreground: Foreground) -> String {
    let peg_keys = guess.colours().map(|colour| key_for(colour).name());
    let fill = peg_keys.join(&format!(" {} ", POINTER_RIGHT.name()));
    let submit = SUBMIT.name();
    match foreground {
        Foreground::Stack => format!("{}  {fill} {submit}", PLAY.name()),
        Foreground::Program => format!("{fill} {submit}"),
    }
}
