//! The outline, and what is announced.

use std::rc::Rc;

use super::visitor::Visitor;
use crate::games::CATALOGUE;
use crate::hosts::web::keys::KeyEvent;
use crate::hosts::web::message::Message;

const NOTHING: [&str; 0] = [];

/// The secret is purple, green, blue, orange.
fn mastermind() -> Visitor {
    let mut visitor = Visitor::listening_to("game=mastermind&seed=7");
    visitor.press("keys/PLAY").heard();
    visitor
}

#[track_caller]
fn assert_hears(visitor: &Visitor, phrase: &str) {
    let heard = visitor.heard().join(" ");
    assert!(heard.contains(phrase), "no {phrase:?} in {heard:?}");
}

#[track_caller]
fn assert_reads(visitor: &Visitor, region: &str, line: &str) {
    let lines = visitor.read(region);
    assert!(
        lines.iter().any(|read| read == line),
        "no {line:?} in {lines:?}"
    );
}

fn takes_beside(visitor: &mut Visitor, chord: &str, is_in_field: bool) -> bool {
    let name = chord.trim_start_matches("Ctrl+").to_owned();
    let key = KeyEvent {
        key: name.clone(),
        code: name.clone(),
        ctrl_key: chord.starts_with("Ctrl+"),
        ..KeyEvent::default()
    };
    let is_ours = visitor.send(Message::KeyDownBeside { key, is_in_field });
    visitor.send(Message::KeyUp(name));
    is_ours
}

#[test]
fn every_game_has_a_status_a_screen_and_controls() {
    for info in CATALOGUE.games() {
        let mut visitor = Visitor::listening_to(&format!("game={}", info.id));
        visitor.wait(6000);
        assert_reads(&visitor, "status", info.title);
        for region in ["screen", "keys", "commands", "machine"] {
            assert!(!visitor.read(region).is_empty(), "{}: {region}", info.id);
        }
    }
}

#[test]
fn a_guess_is_one_announcement_that_repeats_no_earlier_guess() {
    let mut visitor = mastermind();
    visitor.press("keys/Red|keys/Red|keys/Blue|keys/Green|keys/Guess");
    visitor
        .press("keys/Purple|keys/Purple|keys/Purple|keys/Green")
        .heard();
    assert_eq!(
        visitor.press("keys/Guess").heard(),
        [
            "Guess 2: purple, purple, purple, green. 1 in the right place, 1 in another place. Your \
          row is empty. Hole 1. Guess 3 of 10"
        ]
    );
}

#[test]
fn a_secret_and_a_hidden_card_make_no_difference_to_the_words() {
    let [first, second] = ["seed=7", "seed=8"].map(|seed| {
        let mut mastermind = Visitor::listening_to(&format!("game=mastermind&{seed}"));
        let mut comp3 = Visitor::listening_to(&format!("game=comp3&{seed}"));
        let visitors = [mastermind.press("keys/PLAY"), comp3.press("keys/Start")];
        visitors.map(|visitor| [visitor.read("screen"), visitor.read("keys")])
    });
    assert_eq!(first, second);

    let tenpin = Visitor::listening_to("game=tenpin&seed=7");
    assert_eq!(tenpin.state()["stacks"][0].to_string(), "[2,1,3,9,5]");
    assert_reads(&tenpin, "screen", "Cards: 2, 7, 1.");
    assert_reads(&tenpin, "keys", "Card 1, a 2, over 4 cards");
}

#[test]
fn a_refusal_is_announced_each_time() {
    let mut visitor = mastermind();
    for _ in 0..2 {
        assert_hears(visitor.press("keys/Guess"), "A guess needs four pegs.");
    }
}

#[test]
fn a_hint_is_announced() {
    assert_hears(
        mastermind().press("commands/Hint"),
        "Hint. The best guess is",
    );
}

#[test]
fn a_hint_in_tenpin_names_the_buttons_to_press() {
    let mut visitor = Visitor::listening_to("game=tenpin&seed=7");
    assert_hears(visitor.press("commands/Hint"), "The hint is for pin ");
}

#[test]
fn the_calculator_says_its_stack_and_has_a_button_for_each_menu_label() {
    let mut visitor = Visitor::listening_to("game=mastermind");
    assert_hears(visitor.enter("2 3"), "Level 2: 2. Level 1: 3.");
    assert_reads(visitor.press("machine/MTH"), "keys", "PROB");
}

#[test]
fn the_ataris_guess_is_answered_by_name() {
    let mut visitor = Visitor::listening_to("game=comp3&seed=7");
    visitor.press("keys/Change who guesses|keys/Start");
    assert_eq!(visitor.state()["entry"], "264");
    assert_hears(&visitor, "The Atari guesses 2 6 4.");
    assert_hears(visitor.press("keys/Ace Par"), "Try 1: 2 6 4. Ace Par.");
}

#[test]
fn the_opponents_move_is_announced() {
    let mut visitor = Visitor::listening_to("game=meta-tac-toe&opponent=easy&seed=7");
    assert_hears(visitor.press("keys/Grid 5"), "O picked grid 5, centre.");
    assert_eq!(visitor.wait(1000).heard(), ["X took dot 7. O takes a dot"]);
    assert_reads(&visitor, "keys", "Dot 7, taken");
    assert_reads(&visitor, "screen", "Top left square: needs 8, 4, 5.");
}

#[test]
fn a_dot_says_which_square_it_has_won() {
    let mut visitor = Visitor::listening_to("game=meta-tac-toe");
    visitor.press("keys/Grid 5|keys/Dot 7|keys/Dot 8|keys/Dot 4|keys/Dot 5");
    assert_hears(&visitor, "O took dot 5, and won the top left square.");
}

#[test]
fn a_card_says_only_the_pins_and_cards_that_it_has_changed() {
    let mut visitor = Visitor::listening_to("game=tenpin&seed=7");
    assert_reads(visitor.press("keys/Pin 8"), "keys", "Pin 8, a 2, selected");
    visitor.heard();
    let heard = visitor.press("keys/Card 1").heard();
    assert_eq!(heard, ["Second row: down, 8. Cards: 1, 7, 1."]);
}

#[test]
fn the_palms_menu_says_where_it_is_and_its_items_are_buttons() {
    let mut visitor = Visitor::listening_to("game=tenpin");
    visitor.press("machine/Menu|keys/Move: down");
    assert_hears(&visitor, "Chosen: New Game.");
    assert_hears(visitor.press("keys/Help|keys/About"), "About TenPin");
}

#[test]
fn a_door_says_what_came_of_it_and_then_the_next_doors() {
    let mut visitor = Visitor::listening_to("game=tihp");
    assert_reads(visitor.wait(6000), "keys", "Room 13, east");
    assert_reads(&visitor, "companion", "Room 99 has doors to 24, 29.");
    visitor.heard();
    assert_eq!(
        visitor.press("keys/Room 13").wait(8000).heard(),
        [
            "The computer is working.",
            "Move 1: the door to room 13 opened. Room 13",
            "Doors lead to 11, 17, 19."
        ]
    );
}

#[test]
fn a_castle_is_drawn_and_saved_under_a_typed_name() {
    let mut visitor = Visitor::listening_to("game=tihp");
    visitor.press("keys/Draw your own castle|keys/Move: right");
    assert_hears(&visitor, "Row 4, column 6, empty.");
    visitor.press("keys/Add a room|keys/Number the room: 7");
    assert_reads(
        &visitor,
        "companion",
        "Row 4: 11 in column 5, 7 in column 6.",
    );
    assert_hears(
        visitor.press("commands/Save").enter("Mine"),
        "Saved as Mine,",
    );
}

#[test]
fn basic_says_only_its_new_lines_and_nothing_for_its_cursor() {
    let mut visitor = Visitor::listening_to("game=commodore");
    for _ in 0..2 {
        assert_eq!(visitor.enter("PRINT 2+2").heard(), ["PRINT 2+2. 4. READY."]);
    }
    visitor.wait(6000).browser.forget_orders();
    assert_eq!(visitor.wait(2000).heard(), NOTHING);
    assert!(visitor.browser.orders("outline").is_empty());
}

#[test]
fn a_display_of_one_line_says_the_same_answer_again() {
    let mut visitor = Visitor::listening_to("game=basic");
    assert_eq!(visitor.enter("2+2").heard(), ["4."]);
    assert_eq!(visitor.enter("1+3").heard(), ["4."]);
}

#[test]
fn a_program_that_prints_without_a_pause_is_read_when_it_stops() {
    let mut visitor = Visitor::listening_to("game=commodore");
    visitor.enter("10 I=I+1:PRINT I:GOTO 10").heard();
    assert_eq!(visitor.enter("RUN").wait(3000).heard(), ["Running"]);
    assert_hears(visitor.press("keys/RUN/STOP"), "BREAK IN 10. READY.");
}

#[test]
fn a_clock_soon_stops_being_announced() {
    let mut visitor = Visitor::listening_to("game=commodore");
    visitor.enter("10 I=I+1:PRINT I:FOR J=1 TO 400:NEXT:GOTO 10");
    assert_hears(visitor.enter("RUN").wait(5000), "2");
    assert_eq!(visitor.wait(5000).heard(), NOTHING);
}

#[test]
fn the_shelf_says_what_the_arrows_reach_and_nothing_for_its_demo() {
    let mut visitor = Visitor::new(&Rc::default());
    assert_hears(visitor.wait(400), "Shelf. Mastermind, HP 48SX.");
    assert_eq!(visitor.wait(4000).heard(), NOTHING);
    assert_hears(visitor.keys("ArrowRight").wait(400), "Meta Tac Toe");
    assert_eq!(visitor.keys("Tab").wait(400).heard(), ["Machine: C64"]);
}

#[test]
fn a_question_is_read_before_its_answer_and_the_game_under_it_takes_no_press() {
    let mut visitor = mastermind();
    visitor.press("keys/Red").heard();
    assert_hears(
        visitor.keys("Escape").wait(400),
        "clears the board. Keep playing",
    );
    visitor.press("keys/Blue|page/Keep playing");
    assert_eq!(visitor.state()["row"], "R...");
}

#[test]
fn a_page_that_takes_the_focus_says_only_its_first_paragraph() {
    let mut visitor = mastermind();
    let heard = visitor.press("commands/Help").heard();
    assert_eq!(heard.len(), 1);
    assert!(heard[0].ends_with("Find them in ten guesses."), "{heard:?}");
}

#[test]
fn two_fingers_hold_two_keys() {
    let mut visitor = Visitor::listening_to("game=atari");
    for (finger, key) in [(1, "machine/Joystick 1 up"), (2, "machine/Joystick 1 fire")] {
        visitor.send(Message::ButtonDown(key.to_owned(), finger));
    }
    visitor.wait(400).send(Message::ButtonUp(1));
    let held = visitor.tab.app.session().unwrap().held();
    assert_eq!(held.iter().map(|key| key.0).collect::<Vec<_>>(), ["FIRE"]);
}

#[test]
fn full_speed_lasts_from_one_complete_press_to_the_next() {
    let mut visitor = mastermind();
    assert_reads(visitor.press("commands/Full speed"), "status", "Full speed");
    let status = visitor.press("commands/Full speed").read("status");
    assert!(!status.contains(&"Full speed".to_owned()), "{status:?}");
}

#[test]
fn a_line_that_is_too_long_is_refused_whole() {
    let mut visitor = mastermind();
    assert_hears(visitor.enter(&"r".repeat(256)), "255 characters at most");
    assert_eq!(visitor.state()["row"], "....");
}

#[test]
fn the_outline_leaves_the_browser_the_keys_that_it_needs() {
    let mut visitor = mastermind();
    for key in ["Tab", "Enter", " ", "ArrowDown", "Escape"] {
        assert!(!takes_beside(&mut visitor, key, false), "{key}");
    }
    for key in ["r", "Ctrl+z"] {
        assert!(takes_beside(&mut visitor, key, false), "{key}");
        assert!(!takes_beside(&mut visitor, key, true), "{key} in a field");
    }
    assert!(takes_beside(&mut visitor, "F8", true));
}
