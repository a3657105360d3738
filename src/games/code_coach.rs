//! The coach that Mastermind and COMP III share.
//!
//! Its work is bounded: a search has a fixed effort, and a review has one for each guess.

use std::collections::HashMap;

use super::coach_words::slips_among;
use crate::common::text::counted;
use crate::common::{CancelToken, Cancelled};
use crate::engine::mark::{Mark, MarkPlace, MarkRole};
use crate::engine::{Advice, Hint, Review, ReviewedMove, Solutions};
use crate::rules::codes::solver::{self, suggest};
use crate::rules::codes::{Clue, Code, Turn, still_possible};

/// A guess is a slip if it can leave more than this percentage of what the coach's guess can.
const SLIP_PERCENT: usize = 125;

/// How a game names its codes, and where it shows them. Guesses are numbered from 0.
pub trait CodeBoard<C> {
    fn name(&self, code: C) -> String;

    /// Where a guess is, while it is being entered.
    fn entry_place(&self, guess: usize) -> MarkPlace;

    /// Where a guess and its clue are, once it has been made.
    fn turn_place(&self, guess: usize) -> MarkPlace;

    /// Shows a code for that guess, without hiding the entry.
    fn tokens(&self, code: C, guess: usize) -> Vec<Mark>;
}

/// Suggests a guess. `entry` is the code that the player is about to submit, if it is complete.
pub fn hint<C: Code>(
    turns: &[Turn<C>],
    entry: Option<C>,
    board: &impl CodeBoard<C>,
    cancel: &CancelToken,
) -> Result<Hint, Cancelled> {
    cancel.check()?;
    let Some(suggestion) = suggest(turns) else {
        return Ok(Hint::unmarked("No code fits the clues."));
    };
    let possible = still_possible(turns);
    let name = board.name(suggestion.guess);
    let sentence = match possible.len() {
        1 => format!("Only {name} fits every clue."),
        count => {
            let most_left = most_left_after(suggestion.guess, &possible);
            let opening = if suggestion.is_best {
                "The best guess is"
            } else {
                "Try"
            };
            format!(
                "{opening} {name}, which leaves at most {most_left} of the {count} possible codes."
            )
        }
    };
    let mut hint = Hint::new(sentence, board.tokens(suggestion.guess, turns.len()));

    // The best guess is sometimes one that cannot be the code.
    if let Some(entry) = entry
        && entry != suggestion.guess
        && let Some((index, fault)) = fault_of(entry, turns, board)
    {
        let mut marks = hint.advice.marks.clone();
        marks.push(board.turn_place(index).marked(MarkRole::Slip));
        hint.about_entry = Some(Advice::new(format!("{fault}, so try {name}."), marks));
    }
    Ok(hint)
}

/// The guess that shows that a code cannot be the secret, and the start of a sentence that says so.
fn fault_of<C: Code>(
    code: C,
    turns: &[Turn<C>],
    board: &impl CodeBoard<C>,
) -> Option<(usize, String)> {
    let name = board.name(code);
    if let Some(index) = turns.iter().position(|turn| turn.guess == code) {
        return Some((index, format!("You already tried {name}")));
    }
    let index = turns.iter().position(|turn| !turn.allows(&code))?;
    let number = index + 1;
    let fault = format!("The clue for guess {number} rules out {name}");
    Some((index, fault))
}

/// How many codes are still to be tried after the least helpful clue that `guess` can earn.
fn most_left_after<C: Code>(guess: C, possible: &[C]) -> usize {
    let mut counts: HashMap<Clue, usize> = HashMap::new();
    for secret in possible.iter().filter(|&&secret| secret != guess) {
        *counts.entry(secret.clue(&guess)).or_default() += 1;
    }
    counts.into_values().max().unwrap_or(0)
}

/// Judges each guess by what could be known when it was made.
pub fn review<C: Code>(
    turns: &[Turn<C>],
    board: &impl CodeBoard<C>,
    cancel: &CancelToken,
) -> Result<Review, Cancelled> {
    let mut moves = Vec::new();
    for (index, &turn) in turns.iter().enumerate() {
        cancel.check()?;
        let earlier = &turns[..index];
        let better = better_guess(turn, earlier);
        let role = MarkRole::of_move(better.is_some());
        let mut marks = vec![board.entry_place(index).marked(role)];
        let sentence = match better {
            Some(better) => {
                marks.extend(board.tokens(better, index));
                why_it_slipped(turn.guess, better, earlier, board)
            }
            None => what_it_did(turn, earlier),
        };
        moves.push(ReviewedMove {
            index,
            title: format!("Guess {} of {}", index + 1, turns.len()),
            advice: Advice::new(sentence, marks),
            is_slip: better.is_some(),
        });
    }

    let slips = slips_among(&moves);
    let worst_case = C::WORST_CASE;
    let summary =
        format!("You made {slips}. The coach never needs more than {worst_case} guesses.");
    Ok(Review { summary, moves })
}

fn is_win<C: Code>(turn: Turn<C>) -> bool {
    turn.allows(&turn.guess)
}

/// The coach's guess, if the one that was made could leave far more codes, or gave up the chance
/// of a win for nothing.
fn better_guess<C: Code>(turn: Turn<C>, earlier: &[Turn<C>]) -> Option<C> {
    if is_win(turn) {
        return None;
    }
    let best = suggest(earlier)?.guess;
    let possible = still_possible(earlier);
    let left_by_played = most_left_after(turn.guess, &possible);
    let left_by_best = most_left_after(best, &possible);

    let leaves_far_more = left_by_played * 100 > left_by_best * SLIP_PERCENT;
    let could_not_win = !possible.contains(&turn.guess) && possible.contains(&best);
    let is_slip = leaves_far_more || could_not_win && left_by_played >= left_by_best;
    is_slip.then_some(best)
}

fn why_it_slipped<C: Code>(
    played: C,
    better: C,
    earlier: &[Turn<C>],
    board: &impl CodeBoard<C>,
) -> String {
    let name = board.name(better);
    let possible = still_possible(earlier);
    if possible.len() == 1 {
        return format!("By now only {name} fitted every clue.");
    }
    if let Some((_, fault)) = fault_of(played, earlier, board) {
        return format!("{fault}, so {name} was better.");
    }
    let risked = counted(most_left_after(played, &possible), "code");
    let at_most = most_left_after(better, &possible);
    format!("This could have left {risked}, but {name} leaves at most {at_most}.")
}

fn what_it_did<C: Code>(turn: Turn<C>, earlier: &[Turn<C>]) -> String {
    let possible = still_possible(earlier);
    let before = possible.len();
    let after = possible.iter().filter(|code| turn.allows(code)).count();
    if !is_win(turn) {
        format!("This good guess cut the possible codes from {before} to {after}.")
    } else if before == 1 {
        "You found the only code that fitted every clue.".to_owned()
    } else {
        format!("You cracked it, with a chance of 1 in {before}.")
    }
}

pub fn solve_all<C: Code>() -> Solutions {
    let mut solutions = Solutions::new();
    for solution in solver::solve_all::<C>() {
        let guesses = solution.guesses.iter().map(C::to_string).collect();
        solutions.push((solution.secret.to_string(), guesses));
    }
    solutions
}
