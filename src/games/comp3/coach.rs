//! Hints, the review, and the moves of `bygone solve`.

use super::dials::Dials;
use super::play::{Comp3, Stage};
use crate::common::{CancelToken, Cancelled};
use crate::engine::{Advice, Coach, GameError, SolvedMove};
use crate::games::code_coach;
use crate::rules::codes::{Code, solver, still_possible};
use crate::rules::comp3::{ALLOWED_DIGITS, Comp3Code, clue_name};

/// A dial goes round in this many pushes.
const DIAL_POSITIONS: u8 = *ALLOWED_DIGITS.end() - *ALLOWED_DIGITS.start() + 1;

impl Coach for Comp3 {
    fn hint(&self, cancel: &CancelToken) -> Result<Advice, Cancelled> {
        let goes_on = self.ending().is_none();
        match self.stage {
            Stage::Player(dials) if goes_on => {
                code_coach::hint(&self.turns(), dials.code(), cancel)
            }
            Stage::Computer(_) if goes_on => {
                let possible = still_possible(&self.turns());
                Ok(Advice::new(
                    code_coach::how_many_fit(possible.len()),
                    ["The Atari picks one of them by chance.".to_owned()],
                ))
            }
            _ => Ok(Advice::none("Press START first.")),
        }
    }

    fn review(&self, cancel: &CancelToken) -> Result<Advice, Cancelled> {
        code_coach::review(&self.turns(), clue_name, cancel)
    }

    fn next_move(&self) -> Result<Option<SolvedMove>, GameError> {
        if self.round.outcome().is_some() {
            return Ok(None);
        }
        let Some(suggestion) = solver::suggest(&self.round.turns()) else {
            return Ok(None);
        };
        let guess = suggestion.guess;
        let clue = self.round.secret().clue(&guess);

        let mut steps = String::new();
        if let Stage::Select(_) = self.stage {
            steps.push_str("START  ");
        }
        steps.push_str(&steps_to_guess(self.dials(), guess));
        Ok(Some(SolvedMove {
            name: guess.to_string(),
            words: format!("guess {guess}: {}", clue_name(clue)),
            steps,
        }))
    }
}

/// The script that sets each dial, from the left, and fires.
fn steps_to_guess(dials: Dials, guess: Comp3Code) -> String {
    let mut each_dial = Vec::new();
    for (shown, wanted) in dials.digits.into_iter().zip(guess.digits()) {
        each_dial.push(steps_to_turn(shown, wanted));
    }
    each_dial.join("RIGHT ") + "FIRE"
}

/// Turns a dial the shorter way round.
fn steps_to_turn(shown: u8, wanted: u8) -> String {
    let ups = (wanted + DIAL_POSITIONS - shown) % DIAL_POSITIONS;
    let downs = DIAL_POSITIONS - ups;
    if ups < downs {
        "UP ".repeat(ups.into())
    } else {
        "DOWN ".repeat(downs.into())
    }
}
