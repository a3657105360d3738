//! The coach that Mastermind and COMP III share.
//!
//! Its work is bounded: a search has a fixed effort, and a review has one for each guess.

use std::collections::HashMap;

use crate::common::{CancelToken, Cancelled};
use crate::engine::{Advice, Solutions};
use crate::rules::codes::solver::{self, Suggestion, suggest};
use crate::rules::codes::{Clue, Code, Turn, still_possible};

const REVIEW_HEADER: [&str; 4] = ["Guess", "Clue", "Codes left", "Best"];

/// Describes a clue in a game's own terms: black and white pegs, or Aces and Pars.
pub type Words = fn(Clue) -> String;

pub fn how_many_fit(count: usize) -> String {
    if count == 1 {
        "1 code fits".to_owned()
    } else {
        format!("{count} codes fit")
    }
}

/// Explains why `code` cannot be the secret, by the first answer that it would not have given.
pub fn objection<C: Code>(turns: &[Turn<C>], code: C, words: Words) -> Option<String> {
    let index = turns.iter().position(|turn| !turn.allows(&code))?;
    let Turn { guess, clue } = turns[index];
    let number = index + 1;
    let got = words(clue);
    let would_get = words(code.clue(&guess));
    Some(format!(
        "guess {number}, {guess}, got {got}, and {code} would give it {would_get}"
    ))
}

/// Suggests a guess. `entry` is the code that the player is about to submit, if it is complete.
pub fn hint<C: Code>(
    turns: &[Turn<C>],
    entry: Option<C>,
    cancel: &CancelToken,
) -> Result<Advice, Cancelled> {
    cancel.check()?;
    let Some(suggestion) = suggest(turns) else {
        return Ok(Advice::none("No code fits the answers."));
    };
    let possible = still_possible(turns);
    let reason = reason_for(&suggestion, &possible);
    let mut lines = vec![format!("Try {}: {reason}.", suggestion.guess)];

    if let Some(entry) = entry
        && !turns.is_empty()
    {
        lines.push(comment_on(entry, turns));
    }
    Ok(Advice::new(how_many_fit(possible.len()), lines))
}

/// Says whether the code that the player is about to submit can be the secret.
fn comment_on<C: Code>(entry: C, turns: &[Turn<C>]) -> String {
    if turns.iter().any(|turn| turn.guess == entry) {
        return format!("You already tried {entry}.");
    }
    let Some(index) = turns.iter().position(|turn| !turn.allows(&entry)) else {
        return format!("Your {entry} fits every clue.");
    };
    let number = index + 1;
    format!("{entry} can't be the code. It doesn't fit the clue for guess {number}.")
}

fn reason_for<C: Code>(suggestion: &Suggestion<C>, possible: &[C]) -> String {
    if possible.len() == 1 {
        return "it is the only one left".to_owned();
    }
    let quality = if suggestion.is_best {
        "no guess finds the code sooner on average"
    } else {
        "it is the best that a quick search finds"
    };
    let most_left = most_left_after(suggestion.guess, possible);
    format!("{quality}, and it leaves at most {most_left}")
}

/// How many codes still fit after the least helpful clue that `guess` can earn.
fn most_left_after<C: Code>(guess: C, possible: &[C]) -> usize {
    let mut counts: HashMap<Clue, usize> = HashMap::new();
    for secret in possible {
        *counts.entry(secret.clue(&guess)).or_default() += 1;
    }
    counts.into_values().max().unwrap_or(0)
}

/// Lists each guess beside the best one.
pub fn review<C: Code>(
    turns: &[Turn<C>],
    words: Words,
    cancel: &CancelToken,
) -> Result<Advice, Cancelled> {
    let mut table = vec![REVIEW_HEADER.map(str::to_owned).to_vec()];
    let mut ruled_out = 0;
    for (index, turn) in turns.iter().enumerate() {
        cancel.check()?;
        let earlier = &turns[..index];
        let fitted_before = still_possible(earlier);
        let fitted_after = still_possible(&turns[..=index]);
        if !fitted_before.contains(&turn.guess) {
            ruled_out += 1;
        }
        let best = suggest(earlier).map(|suggestion| suggestion.guess.to_string());
        table.push(vec![
            turn.guess.to_string(),
            words(turn.clue),
            format!("{} → {}", fitted_before.len(), fitted_after.len()),
            best.unwrap_or_default(),
        ]);
    }

    let summary = format!(
        "Guesses that earlier clues had ruled out: {ruled_out}. The coach never needs more than \
         {} guesses.",
        C::WORST_CASE
    );
    Ok(Advice {
        headline: format!("Guesses made: {}", turns.len()),
        lines: vec![summary],
        table,
    })
}

pub fn solve_all<C: Code>() -> Solutions {
    let mut solutions = Solutions::new();
    for solution in solver::solve_all::<C>() {
        let guesses = solution.guesses.iter().map(C::to_string).collect();
        solutions.push((solution.secret.to_string(), guesses));
    }
    solutions
}
