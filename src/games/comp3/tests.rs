//! What stands beside the TV. With seed 0 and a setup, the Atari answers Zips with the guesses 394,
//! 526 and 718.

use crate::engine::Session;
use crate::games::tests::{play, start};

const THREE_ZIPS: &str = "SELECT START FIRE FIRE FIRE";

fn after(steps: &str) -> Session {
    let mut session = start("comp3", Some("752"));
    play(&mut session, steps, &mut ());
    session
}

fn note_after_typing(keys: &str) -> String {
    after(&format!("{THREE_ZIPS} {keys}")).game().panel().note
}

#[test]
fn after_a_contradiction_the_players_code_shows_the_first_wrong_answer() {
    assert_eq!(
        note_after_typing("1 2 3"),
        "Answer 1 was wrong: against 123, 394 earns Par, not Zip."
    );
    assert_eq!(
        note_after_typing("5 2 7"),
        "Answer 2 was wrong: against 527, 526 earns Ace Ace, not Zip."
    );
}

#[test]
fn a_typed_code_takes_only_the_digits_from_1_to_9() {
    assert!(note_after_typing("1 0 A 2").ends_with(": 12_"));
}

#[test]
fn a_typed_code_starts_again_after_three_digits_or_a_backspace() {
    assert!(note_after_typing("1 2 3 4").ends_with(": 4_"));
    assert!(note_after_typing("1 2 BACKSPACE").ends_with(": _"));
}

#[test]
fn the_headline_says_who_cracked_the_code() {
    let players_win = after("START DOWN DOWN DOWN RIGHT UP UP UP RIGHT DOWN FIRE");
    assert_eq!(players_win.game().panel().headline, "You cracked the code!");

    let ataris_win = after(&format!("SELECT START {} FIRE", "DOWN ".repeat(8)));
    assert_eq!(ataris_win.game().panel().headline, "The Atari cracked it!");
}

#[test]
fn the_coach_turns_each_dial_the_shorter_way() {
    let session = after("START DOWN DOWN RIGHT UP UP UP UP RIGHT UP UP UP UP UP LEFT LEFT");
    assert_eq!(session.game().state()["entry"], "868");

    let next = session
        .game()
        .coach()
        .unwrap()
        .next_move()
        .unwrap()
        .unwrap();
    assert_eq!(next.name, "123");
    assert_eq!(
        next.steps,
        "UP UP RIGHT DOWN DOWN DOWN DOWN RIGHT UP UP UP UP FIRE"
    );
}

#[test]
fn a_guess_is_a_move_but_turning_a_dial_is_not() {
    let untouched = after("START").game().undo_key();
    assert_eq!(after("START UP RIGHT").game().undo_key(), untouched);
    assert_ne!(after("START FIRE").game().undo_key(), untouched);
}
