//! What the command line cannot see: the panel, the coach, and saves that must be refused.

use serde_json::{Value, json};

use super::INFO;
use crate::common::{Action, Millis, Named, PcKey};
use crate::engine::grid_panel::GridMark;
use crate::engine::{Document, ReplaceReason, SaveContext, Session, save};
use crate::games::CATALOGUE;
use crate::games::file_kinds::CASTLE;
use crate::games::tests::{play, start};

const TWO_TRIES: &str = "ENTER \"13\" ENTER  ENTER \"19\" ENTER";

fn after(steps: &str) -> Session {
    let mut session = start("tihp", None);
    session.settle(Millis::NEVER, &mut ());
    play(&mut session, steps, &mut ());
    session
}

/// The keys that a PC key presses, with spaces between them, if the panel gives it a meaning.
fn shortcut(session: &Session, pc: impl Into<PcKey>) -> Option<String> {
    let pc = pc.into();
    let panel = session.game().panel();
    let listed = panel.key_help.iter().flat_map(|help| &help.bindings);
    let mut bindings = listed.chain(&panel.aliases);
    let Action::Press(keys) = &bindings.find(|binding| binding.pc == pc)?.action else {
        return None;
    };
    let names: Vec<&str> = keys.iter().map(|key| key.0).collect();
    Some(names.join(" "))
}

#[test]
fn an_arrow_or_the_pad_tries_the_door_on_that_side() {
    let session = after("");
    let ctrl_right = PcKey::from(Named::Right).with_ctrl();
    assert_eq!(shortcut(&session, ctrl_right).unwrap(), "ENTER 1 3 ENTER");
    assert_eq!(
        shortcut(&session, Named::PadDown).unwrap(),
        "ENTER 1 2 ENTER"
    );
    assert_eq!(shortcut(&session, Named::PadUp).unwrap(), "");
}

#[test]
fn a_door_key_first_clears_what_has_been_typed() {
    let session = after("ENTER 7");
    assert_eq!(shortcut(&session, Named::PadRight).unwrap(), "CL 1 3 ENTER");
}

#[test]
fn a_digit_gets_enter_in_front_only_if_it_would_meet_the_rooms_number() {
    assert_eq!(shortcut(&after(""), '1').unwrap(), "ENTER 1");
    assert_eq!(shortcut(&start("tihp", None), '1').unwrap(), "ENTER 1");
    assert_eq!(shortcut(&after("ENTER"), '1'), None);
}

#[test]
fn home_starts_again_after_an_escape() {
    let escape = [13, 19, 23, 29, 99, 99].map(|room| format!("ENTER \"{room}\" ENTER "));
    let mut session = after(&escape.concat());
    assert_eq!(session.game().panel().headline, "You have escaped!");

    let keys = shortcut(&session, Named::Home).unwrap();
    play(&mut session, &keys, &mut ());
    assert_eq!(session.game().panel().headline, "Room 11");
}

#[test]
fn home_starts_again_in_every_mode() {
    for mode_presses in 0..4 {
        let mut session = after(&format!("{TWO_TRIES} ON {}", "MODE ".repeat(mode_presses)));
        let keys = shortcut(&session, Named::Home).unwrap();
        play(&mut session, &keys, &mut ());
        assert_eq!(session.game().state()["error"], Value::Null);
        assert_eq!(session.game().panel().headline, "Room 11");
    }
}

#[test]
fn a_blank_display_is_explained_in_the_sidebar_and_on_the_paper() {
    let computing = start("tihp", None);
    assert!(computing.game().panel().note.contains("shows nothing"));
    assert!(banner(&computing).unwrap().contains("blank"));
    assert_eq!(banner(&after("")), None);
}

#[test]
fn an_escape_is_celebrated_with_the_moves_that_it_took() {
    let moves = [13, 19, 23, 29, 99, 99, 29].map(|room| format!("ENTER \"{room}\" ENTER "));
    let session = after(&moves.concat());
    assert_eq!(banner(&session).unwrap(), "You escaped in 6 moves!");
}

fn banner(session: &Session) -> Option<String> {
    let marks = session.game().panel().grid?.marks;
    marks.into_iter().find_map(|mark| match mark {
        GridMark::Banner { text, .. } => Some(text),
        _ => None,
    })
}

#[test]
fn the_coach_foresees_the_programs_dice() {
    let mut session = after("");
    for die in super::dice::Dice::after(0).take(30) {
        play(&mut session, "ENTER \"13\" ENTER", &mut ());
        assert_eq!(session.game().state()["variables"]["G"], die.to_string());
    }
}

#[test]
fn a_new_game_keeps_the_castle_and_a_loaded_one_has_its_own() {
    let mut previous = start("tihp", None);
    let media = previous.game_mut().media_mut().unwrap();
    media
        .load(CASTLE, b"11 99".to_vec(), &mut Default::default())
        .unwrap();

    let castle_after = |reason| {
        let mut session = start("tihp", None);
        session.carry_over(&previous, reason);
        session.game().save()["castle"].clone()
    };
    assert_eq!(castle_after(ReplaceReason::NewGame), json!([[11, 99]]));
    assert_ne!(castle_after(ReplaceReason::Return), json!([[11, 99]]));
}

/// Changes one value in the game's part of a save, and returns the text of the error with which it
/// is refused.
fn refusal(mut save: Value, path: &str, value: Value) -> String {
    let session = after(TWO_TRIES);
    let context = SaveContext {
        launch: &session.launch,
        now: session.now(),
        held: &[],
        pen_is_down: false,
    };
    let restore = |save: &Value| {
        let mut document = Document::of(save);
        if save.get("trail").is_some() {
            for upgrade in INFO.save_format.upgrades {
                document = (upgrade.apply)(document, &context)?;
            }
        }
        (INFO.save_format.restore)(document, &context).map(|_| ())
    };
    assert_eq!(restore(&save), Ok(()));
    *save.pointer_mut(path).unwrap() = value;
    restore(&save).unwrap_err().to_string()
}

#[test]
fn a_save_that_play_cannot_reach_is_refused() {
    let save = after(TWO_TRIES).game().save();
    let one_try = json!({"room": 13, "opened": true});
    for (path, value, reason) in [
        ("/castle/0/1", json!(0), "must be from 1"),
        ("/castle/0/1", json!(1_000_000_000), "must be from 1"),
        ("/castle/0", json!(vec![11; 41]), "at most 40"),
        ("/castle/0/4", json!(11), "two places"),
        ("/castle/0/0", json!(10), "no room 11"),
        ("/castle/2/4", json!(98), "no room 99"),
        ("/castle", json!([[11, null, 99]]), "no path"),
        ("/tries", json!(vec![one_try; 3]), "more tries"),
        ("/tries", json!([]), "no tries"),
        ("/asks_next", json!(true), "only then"),
    ] {
        let error = refusal(save.json().clone(), path, value);
        assert!(error.contains(reason), "{path}: {error}");
    }
}

#[test]
fn a_save_from_just_after_the_count_was_lowered_is_accepted() {
    let session = after(&format!("{TWO_TRIES} \"M=2\" hold:ENTER"));
    assert_eq!(session.game().save()["tries"], json!([]));
    assert_eq!(session.game().state()["variables"]["M"], "2");
    assert!(save::read(&save::write(&session), CATALOGUE).is_ok());
}

#[test]
fn a_version_1_save_whose_facts_disagree_is_refused() {
    let fixtures = include_str!("../../../tests/fixtures/saves/v1/tihp.jsonl");
    let line = fixtures
        .lines()
        .find(|line| line.contains("opened-and-resisted"));
    let fixture: Value = serde_json::from_str(line.unwrap()).unwrap();
    let save = &fixture["save"]["play"]["state"];
    for (path, value, reason) in [
        ("/castle", json!("11 x 99"), "not a number"),
        ("/trail/attempts/1/from", json!(11), "was not in"),
        ("/trail/attempts/0/is_jump", json!(true), "about a door"),
        ("/trail/moves", json!(3), "number of moves"),
        ("/trail/attempts", json!([]), "number of moves"),
        ("/asks_next", json!(false), "waiting for"),
    ] {
        let error = refusal(save.clone(), path, value);
        assert!(error.contains(reason), "{path}: {error}");
    }
}
