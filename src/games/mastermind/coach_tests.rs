//! Hints and reviews.

use super::layout::{clue, hole, on_lcd};
use crate::engine::Session;
use crate::engine::mark::{MarkPlace, MarkRole};
use crate::games::tests::{
    assert_position_is, hint_of, marked, play, review_of, start, token_signs,
};

const RRRR: &str = "A UP A UP A UP A";
const BBBB: &str = "B UP B UP B UP B";
const RBGP: &str = "A UP B UP C UP E";

/// Each row but the last is submitted.
fn entering(secret: &str, rows: &[&str]) -> Session {
    let mut session = start("mastermind", Some(secret));
    play(
        &mut session,
        &format!("A {}", rows.join(" RIGHT ")),
        &mut (),
    );
    session
}

#[test]
fn a_hint_shows_the_pegs_that_it_names() {
    let advice = hint_of(&entering("RBGP", &[])).advice;
    assert_eq!(
        advice.sentence,
        "The best guess is red–red–blue–green, which leaves at most 276 of the 1296 possible \
         codes."
    );
    assert_eq!(token_signs(&advice), "RRBG");
}

#[test]
fn a_hint_marks_the_clue_that_rules_a_row_out() {
    let remark = hint_of(&entering("RBGP", &[RRRR, BBBB]))
        .about_entry
        .unwrap();
    let start = "The clue for guess 1 rules out blue–blue–blue–blue, so try ";
    assert!(remark.sentence.starts_with(start), "{}", remark.sentence);
    assert_eq!(
        marked(&remark, MarkRole::Slip),
        [MarkPlace::Screen(on_lcd(hole(0, 0).joined(clue(0))))]
    );
}

#[test]
fn a_hint_knows_nothing_of_the_secret() {
    let hint = |secret| hint_of(&entering(secret, &[RRRR, BBBB]));
    assert_eq!(hint("RBGP"), hint("YYOR"));
}

#[test]
fn a_review_shows_better_pegs_for_a_slip_and_none_for_a_win() {
    let review = review_of(&entering("RBGP", &[RRRR, RBGP, ""]));
    // 5⁴ codes have no red, and 4 × 5³ have one.
    assert_eq!(
        review.moves[0].advice.sentence,
        "This could have left 625 codes, but red–red–blue–green leaves at most 276."
    );
    assert_eq!(token_signs(&review.moves[0].advice), "RRBG");
    assert_eq!(
        review.moves[1].advice.sentence,
        "You cracked it, with a chance of 1 in 500."
    );
    assert_eq!(token_signs(&review.moves[1].advice), "");
    assert!(review.summary.starts_with("You made 1 slip."));
}

#[test]
fn a_review_shows_a_guess_before_it_has_its_clue() {
    let won = entering("RBGP", &[RRRR, RBGP, ""]);
    let pointer_back = format!("{RBGP} DOWN DOWN DOWN");
    assert_position_is(&won, 1, &entering("RBGP", &[RRRR, &pointer_back]));
}
