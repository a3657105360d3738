//! Hints and reviews. With seed 0 and a setup, the Atari answers Zips with the guesses 394, 526 and
//! 718.

use super::answer_coach::answer_area;
use super::layout;
use crate::engine::Session;
use crate::engine::mark::{MarkPlace, MarkRole};
use crate::games::tests::{
    assert_position_is, hint_of, marked, play, review_of, start, token_signs,
};

const THREE_ZIPS: &str = "SELECT START FIRE FIRE FIRE";

fn after(steps: &str) -> Session {
    let mut session = start("comp3", Some("752"));
    play(&mut session, steps, &mut ());
    session
}

fn answer(index: usize) -> MarkPlace {
    MarkPlace::Screen(answer_area(index))
}

#[test]
fn the_hint_shows_its_digits() {
    assert_eq!(token_signs(&hint_of(&after("START")).advice), "123");
}

#[test]
fn the_hint_says_if_the_dials_cannot_be_the_code() {
    // Against 752, the first guess of 123 earns one Par.
    let remark = |steps| {
        hint_of(&after(steps))
            .about_entry
            .map(|advice| advice.sentence)
    };
    let repeated = remark("START FIRE").unwrap();
    assert!(repeated.starts_with("You already tried 123, so try "));
    let ruled_out = remark("START FIRE DOWN").unwrap();
    assert!(ruled_out.starts_with("The clue for guess 1 rules out 923, so try "));
    assert_eq!(remark("START FIRE DOWN RIGHT UP UP RIGHT DOWN"), None);
}

#[test]
fn the_hint_warns_of_an_answer_that_would_contradict_the_others() {
    // After two Zips the code has the three digits that are left, and so has the guess.
    let hint = hint_of(&after("SELECT START FIRE FIRE"));
    let last_three = MarkPlace::Screen(answer_area(6).joined(answer_area(8)));
    assert_eq!(marked(&hint.advice, MarkRole::Suggested), [last_three]);
    assert_eq!(
        marked(&hint.about_entry.unwrap(), MarkRole::Slip),
        [answer(0)]
    );
}

#[test]
fn a_ring_around_all_the_answers_is_clear_of_their_text() {
    let ring = answer_area(0).joined(answer_area(8));
    let text = layout::pixels(layout::CARD);
    assert!(ring.y < text.y && ring.bottom() > text.bottom());
}

#[test]
fn a_review_checks_the_answers_against_the_code_that_was_typed() {
    let review = review_of(&after(&format!("{THREE_ZIPS} 5 2 7")));
    let slips: Vec<bool> = review.moves.iter().map(|played| played.is_slip).collect();
    assert_eq!(slips, [false, true, true]);
    let advice = &review.moves[1].advice;
    assert_eq!(advice.sentence, "Against 527, 526 earns Ace Ace, not Zip.");
    assert_eq!(marked(advice, MarkRole::Suggested), [answer(4)]);
}

#[test]
fn a_review_shows_the_screen_as_it_was_before_each_guess_or_answer() {
    let second_guess = "START FIRE DOWN";
    assert_position_is(
        &after(&format!("{second_guess} FIRE")),
        1,
        &after(second_guess),
    );
    assert_position_is(&after(THREE_ZIPS), 1, &after("SELECT START FIRE"));
}
