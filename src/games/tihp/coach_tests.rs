//! Hints and reviews, in the lodge. Its shortest escape starts with room 13, to the right of 11.

use crate::common::{Millis, Rect};
use crate::engine::Session;
use crate::engine::mark::{MarkPlace, MarkRole};
use crate::games::tests::{assert_position_is, hint_of, marked, play, review_of, start};

const ROOM_13: MarkPlace = MarkPlace::Cells(Rect::new(1, 0, 1, 1));

fn after_trying(rooms: &[u32]) -> Session {
    let mut session = start("tihp", None);
    session.settle(Millis::NEVER, &mut ());
    for room in rooms {
        play(&mut session, &format!("ENTER \"{room}\" ENTER"), &mut ());
    }
    session
}

fn escape(mut session: Session) -> Session {
    while let Some(best) = session.game().coach().unwrap().next_move().unwrap() {
        play(&mut session, &best.steps, &mut ());
    }
    session
}

#[test]
fn a_hint_gives_away_only_the_next_room() {
    let advice = hint_of(&after_trying(&[])).advice;
    assert_eq!(advice.sentence, "Try room 13: its door will open now.");
    assert_eq!(marked(&advice, MarkRole::Suggested), [ROOM_13]);
    assert_eq!(advice.marks.len(), 1);
}

#[test]
fn the_shortest_escape_has_no_slip_and_ends_its_review() {
    let mut session = escape(after_trying(&[]));
    let moves = session.game().state()["moves"].as_u64().unwrap();
    play(&mut session, r#"ENTER "55" ENTER"#, &mut ());
    assert_eq!(
        review_of(&session).summary,
        format!("You took {moves} moves, with no slips. The shortest escape takes {moves}.")
    );
}

#[test]
fn dawdling_until_the_shortest_escape_is_lost_is_a_slip() {
    let review = review_of(&escape(after_trying(&[13; 20])));
    let slip = review.moves.iter().find(|played| played.is_slip).unwrap();
    assert!(slip.advice.sentence.contains("would have saved"));
    assert!(slip.has_mark(MarkRole::Suggested));
}

#[test]
fn a_review_shows_the_display_and_the_plan_as_they_were() {
    let earlier = after_trying(&[13]);
    let escaped = escape(after_trying(&[13]));
    assert_position_is(&escaped, 1, &earlier);
    let coach = escaped.game().coach().unwrap();
    let position = coach.position_before(1, escaped.now(), None);
    assert_eq!(position.grid, earlier.game().panel().grid);
}
