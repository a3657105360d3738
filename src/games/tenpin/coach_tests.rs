//! Hints and reviews.

use crate::engine::Session;
use crate::engine::mark::{MarkPlace, MarkRole};
use crate::games::tests::{assert_position_is, hint_of, marked, play, review_of, start};

/// Every pin is 1, and the first stack is 3 3 3 1.
const ONES: &str = "11111111113331099999";
const STRIKE_ON_ONES: &str = "A S Z J  Q W E J  1 2 3 J  4 J";

fn after(steps: &str) -> Session {
    let mut session = start("tenpin", Some(&format!("{ONES},{ONES}")));
    play(&mut session, steps, &mut ());
    session
}

/// The names of the things to tap that lie under these marks.
fn targets_under(places: &[MarkPlace], session: &Session) -> Vec<String> {
    let mut names = Vec::new();
    for target in session.machine().tap_targets() {
        let is_over_it = |place: &MarkPlace| {
            matches!(place, MarkPlace::Screen(area) | MarkPlace::Circle(area)
                if area.contains(target.centre))
        };
        if places.iter().any(is_over_it) {
            names.push(target.name);
        }
    }
    names
}

#[test]
fn the_hint_marks_its_pins_and_its_card() {
    let session = after("A S Z J  Q W E J  1 2 3 J");
    let advice = hint_of(&session).advice;
    assert_eq!(
        advice.sentence,
        "Take 1 with the 1: the chance that every pin can still fall is about 100%."
    );
    let places = marked(&advice, MarkRole::Suggested);
    assert_eq!(targets_under(&places, &session), ["pin3", "stack0"]);
    assert_eq!(
        advice.marks_in_words.unwrap(),
        "The hint is for pin 4, with card 1."
    );
}

#[test]
fn the_hint_points_out_a_selected_pin_that_is_in_its_way() {
    // The first card may not take a pin from the back row.
    let session = after("1");
    let advice = hint_of(&session).about_entry.unwrap();
    let places = marked(&advice, MarkRole::Slip);
    assert_eq!(targets_under(&places, &session), ["pin0"]);
    let words = advice.marks_in_words.unwrap();
    assert!(words.starts_with("Unselect pin 1. The hint is"), "{words}");
}

#[test]
fn the_review_praises_a_best_move_and_marks_a_better_one() {
    let session = after(&format!("{STRIKE_ON_ONES} SPACE"));
    let moves = review_of(&session).moves;
    assert_eq!(
        moves[0].advice.sentence,
        "Nothing was better than taking 1+1+1 with the 3, which allowed a strike."
    );
    let slip = &moves[4].advice;
    assert_eq!(
        targets_under(&marked(slip, MarkRole::Slip), &session),
        ["ball"]
    );
    assert_eq!(marked(slip, MarkRole::Suggested).len(), 4);
}

#[test]
fn a_review_shows_the_rack_and_the_score_sheet_as_they_were() {
    let earlier = format!("{STRIKE_ON_ONES} A S Z J SPACE");
    let over = after(&format!("{earlier} {}", "SPACE ".repeat(17)));
    assert!(over.game().panel().has_ended);
    assert_position_is(&over, 0, &after(""));
    assert_position_is(&over, 6, &after(&earlier));
}
