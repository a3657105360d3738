//! A listing that takes the place of ours.

use serde_json::json;

use super::INFO;
use crate::common::{FileKind, Input, Millis};
use crate::devices::pc1211::Key;
use crate::engine::{Document, ReplaceReason, SaveContext, Session, save};
use crate::games::CATALOGUE;
use crate::games::file_kinds::{CASTLE, LISTING};
use crate::games::tests::{hint_of, play, start};

const VARIANT: &str = include_str!("../../../tests/data/pc1211/tihp-variant.bas");
/// 13 and 19 open, and 30 never does.
const THREE_TRIES: &str = r#"ENTER "13" ENTER  ENTER "19" ENTER  ENTER "30" ENTER"#;
/// The labyrinth takes 122.
const MOST_MOVES: usize = 200;

fn load(session: &mut Session, kind: FileKind, text: &str) -> Result<(), String> {
    let media = session.game_mut().media_mut().unwrap();
    let outcome = media.load(kind, text.into(), &mut Default::default());
    outcome.map_err(|error| error.to_string())
}

fn after(listing: &str, steps: &str) -> Session {
    let mut session = start("tihp", None);
    load(&mut session, LISTING, listing).unwrap();
    session.settle(Millis::NEVER, &mut ());
    play(&mut session, steps, &mut ());
    session
}

fn room_and_moves(session: &Session) -> [u64; 2] {
    let state = session.game().state();
    ["room", "moves"].map(|name| state[name].as_u64().unwrap())
}

fn hint(session: &Session) -> String {
    hint_of(session).advice.sentence
}

fn assert_coach_escapes(mut session: Session) {
    session.settle(Millis::NEVER, &mut ());
    for _ in 0..MOST_MOVES {
        let Some(best) = session.game().coach().unwrap().next_move().unwrap() else {
            break;
        };
        play(&mut session, &best.steps, &mut ());
    }
    assert_eq!(session.game().state()["escaped"], true);
}

fn assert_coach_escapes_from_every_castle(listing: &str) {
    for (_, castle) in INFO.samples {
        for has_printer in [false, true] {
            let mut session = start("tihp", None);
            load(&mut session, LISTING, listing).unwrap();
            load(&mut session, CASTLE, castle).unwrap();
            if has_printer {
                session.attach_printer();
            }
            assert_coach_escapes(session);
        }
    }
}

/// Saves and restores at every step of two moves.
fn assert_survives_saving_at_any_moment(listing: &str) {
    let mut session = after(listing, "");
    for room in [13, 30] {
        play(&mut session, &format!("ENTER \"{room}\""), &mut ());
        let enter = Key::Enter.into();
        session.input(Input::Down(enter), &mut ());
        session.release_all(&mut ());
        while session.machine().busy() {
            session = save::read(&save::write(&session), CATALOGUE).unwrap();
            session.run_until(session.wake_at().unwrap(), &mut ());
        }
    }
    assert_eq!(room_and_moves(&session), [13, 2]);
}

#[test]
fn the_coach_leads_a_loaded_listing_out_of_every_castle() {
    assert_coach_escapes_from_every_castle(VARIANT);
}

#[test]
fn a_listing_that_never_waits_for_enter_is_followed_too() {
    assert_coach_escapes(after(&VARIANT.replace("PRINT", "PAUSE"), ""));
}

#[test]
fn our_own_listing_can_be_loaded() {
    let session = after(super::OWN_LISTING, THREE_TRIES);
    assert_eq!(room_and_moves(&session), [19, 3]);
}

#[test]
fn a_move_counts_once_wherever_a_save_interrupts_it() {
    assert_survives_saving_at_any_moment(VARIANT);
}

#[test]
fn run_starts_a_clean_sheet() {
    let session = after(VARIANT, &format!("{THREE_TRIES} ON ON \"RUN\" ENTER"));
    assert_eq!(room_and_moves(&session), [11, 0]);
}

#[test]
fn after_a_bare_enter_the_sidebar_says_how_to_go_on() {
    let mut session = after(VARIANT, r#"ENTER "13" ENTER  ENTER ENTER"#);
    assert!(session.game().panel().note.contains("RUN 120"));
    play(&mut session, r#""RUN 120" ENTER "19" ENTER"#, &mut ());
    assert_eq!(room_and_moves(&session), [19, 2]);
    assert_coach_escapes(session);
}

#[test]
fn the_coach_says_so_when_the_die_has_been_changed_by_hand() {
    let mut session = after(VARIANT, THREE_TRIES);
    assert!(hint(&session).starts_with("Try room"));
    play(
        &mut session,
        r#"ON ON "S=.5" ENTER "RUN 110" ENTER"#,
        &mut (),
    );
    assert!(hint(&session).contains("out of step"));
}

#[test]
fn a_new_game_runs_the_listing_as_it_was_loaded() {
    let previous = after(VARIANT, &format!("{THREE_TRIES} ON ON \"NEW\" ENTER"));
    let previous = save::read(&save::write(&previous), CATALOGUE).unwrap();
    let mut session = start("tihp", None);
    session.carry_over(&previous, ReplaceReason::NewGame);
    session.settle(Millis::NEVER, &mut ());
    assert_eq!(session.machine().text().trim(), "SALLE 11.");
    assert_coach_escapes(session);
}

#[test]
fn a_program_that_is_not_the_castle_is_refused_with_the_reason() {
    for (old, new, reason) in [
        ("100 CLEAR", "100 END", "ends without asking"),
        (
            "100 CLEAR",
            "100 PRINT 1:PRINT 2:END",
            "ends without asking",
        ),
        ("100 CLEAR", "100 PRINT 1:GOTO 100", "on and on"),
        ("R=W:GOTO 110", "END", "ends after move 1"),
        ("100 CLEAR", "100 GOTO 100", "on and on"),
        ("100 CLEAR", "100 GOTO 7", "error 2 in line 100"),
        ("100 CLEAR", "100 PRINT 1:CLEAR", "more than one PRINT"),
        ("100 CLEAR:", "100 ", "first die"),
        ("R=11", "R=1", "room 11"),
        ("^5", "^4", "first die"),
        ("P=8-P", "P=5", "on move 3, the door to room 21"),
        ("FERMEE", "OUVERTE", "no PAUSE"),
        ("300 PAUSE", "300 W=0:PAUSE", "no variable holds the room"),
    ] {
        let listing = VARIANT.replace(old, new);
        let error = load(&mut start("tihp", None), LISTING, &listing).unwrap_err();
        assert!(error.contains("not the Castle of Tihp"), "{new}: {error}");
        assert!(error.contains(reason), "{new}: {error}");
    }
}

#[test]
fn a_printer_that_is_on_can_be_switched_off_from_the_sidebar() {
    let has_switch = |steps| {
        let key_help = after(VARIANT, steps).game().panel().key_help;
        key_help.iter().any(|help| help.label.contains("printer"))
    };
    assert!(has_switch("PRINTER"));
    assert!(!has_switch(""));
}

#[test]
fn a_save_whose_listing_cannot_be_followed_is_refused() {
    let session = after(VARIANT, "");
    let context = SaveContext {
        launch: &session.launch,
        now: session.now(),
        held: &[],
        pen_is_down: false,
    };
    for (field, value, reason) in [
        ("listing", json!(["10 END"]), "not the Castle of Tihp"),
        ("listing", json!(["10 END", "END"]), "cannot be read"),
        ("tries", json!([{"room": 13, "opened": true}]), "no move"),
    ] {
        let mut save = session.game().save().json().clone();
        save[field] = value;
        let restored = (INFO.save_format.restore)(Document::of(&save), &context);
        let error = restored.map(|_| ()).unwrap_err().to_string();
        assert!(error.contains(reason), "{field}: {error}");
    }
}
