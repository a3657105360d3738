//! What the command line cannot see: beeps, hints, the gamepad, and saves that must be refused.

use serde_json::{Value, json};

use super::INFO;
use crate::common::sound::Sound;
use crate::common::{KeyName, Millis, Named};
use crate::devices::hp48::Key;
use crate::engine::panel::Binding;
use crate::engine::{Document, Launch, SaveContext, Session, SessionEvent, save};
use crate::games::CATALOGUE;
use crate::games::tests::{play, start};

fn after(secret: &str, steps: &str) -> Session {
    let mut session = start("mastermind", Some(secret));
    play(&mut session, steps, &mut ());
    session
}

/// The pitch of each beep, in hertz.
fn beeps(steps: &str) -> Vec<f64> {
    let mut pitches = Vec::new();
    let mut listen = |event: SessionEvent, _: &Session| {
        if let SessionEvent::Sound(Sound::Play(tone)) = event {
            pitches.push(tone.hertz);
        }
    };
    play(&mut start("mastermind", Some("RBGP")), steps, &mut listen);
    pitches
}

#[test]
fn a_row_with_a_gap_gets_the_error_beep() {
    assert_eq!(beeps("A  A UP B RIGHT"), [1400.0]);
}

#[test]
fn a_key_that_the_game_does_not_use_gets_the_dead_key_beep() {
    assert_eq!(beeps("A  SIN"), [337.0]);
}

#[test]
fn a_win_and_a_loss_have_their_tunes() {
    let win = beeps("A  A UP B UP C UP E RIGHT");
    assert_eq!(win, [1047.0, 1319.0, 1568.0, 2093.0]);
    let loss = beeps(&format!("A {}", "A UP A UP A UP A RIGHT ".repeat(10)));
    assert_eq!(loss, [392.0, 262.0]);
}

#[test]
fn drawing_only_what_changed_gives_the_picture_that_a_restored_game_draws_afresh() {
    let mut session = after("RBGP", "A");
    let ten_rows = "F UP B UP UP C DOWN E RIGHT ".repeat(10);
    for key in ten_rows.split_whitespace().chain(["ENTER"]) {
        play(&mut session, key, &mut ());
        let restored = save::read(&save::write(&session), CATALOGUE).unwrap();
        let is_same = restored.screen() == session.screen();
        assert!(is_same, "{}", session.machine().text());
    }
}

#[test]
fn the_gamepad_steps_round_the_colours() {
    for (steps, above, below) in [
        ("A", Key::F, Key::A),
        ("A  A", Key::F, Key::B),
        ("A  C", Key::B, Key::D),
        ("A  F", Key::E, Key::A),
    ] {
        let aliases = after("RBGP", steps).game().panel().aliases;
        assert!(aliases.contains(&Binding::hold(Named::PadUp, above)));
        assert!(aliases.contains(&Binding::hold(Named::PadDown, below)));
    }
}

/// The game's part of a save in the middle of a round.
fn version_2() -> Value {
    json!({
        "calculator": {
            "is_on": true, "foreground": "program", "contrast": 11, "rand_seed": 420_461_674_592_901_u64,
            "shift": null, "alpha": false, "attention_is_pending": false,
        },
        "secret": "RBGP", "guesses": ["OBPG"], "row": "Y...", "pointer": 1,
    })
}

/// The same with numbers and a variable, as version 4 has it.
fn version_4() -> Value {
    let menu = json!({"name": "VAR", "page": 0});
    json!({
        "calculator": {
            "is_on": true, "foreground": "program", "contrast": 11, "rand_seed": 420_461_674_592_901_u64,
            "shift": null, "alpha": "off", "attention_is_pending": false,
            "memory": {
                "stack": ["1.5", "'B'"], "variables": [{"name": "A", "value": "42"}],
                "format": {"fix": 2}, "angle": "degrees", "is_silent": false,
                "last_arguments": [], "last_stack": [],
            },
            "command_line": null, "last_commands": [], "menu": menu, "last_menu": menu, "message": null,
        },
        "secret": "RBGP", "guesses": ["OBPG"], "row": "Y...", "pointer": 1,
    })
}

/// The same game, as version 1 wrote it.
fn version_1() -> Value {
    json!({
        "calculator": {
            "keyboard": {"on": "up", "annunciators": "", "off": false},
            "contrast": 8, "rand": 420_461_674_592_901_u64,
        },
        "running": true,
        "round": {"secret": "RBGP", "guesses": ["OBPG"]},
        "pegs": ["yellow", null, null, null], "pointer": 1,
    })
}

/// Restores a save of any version, and returns it as it would be saved again, or else the
/// error's text.
fn restore(save: &Value, held: &[Key]) -> Result<Document, String> {
    let held: Vec<KeyName> = held.iter().map(|&key| key.into()).collect();
    let context = SaveContext {
        launch: &Launch::plain(&INFO, 0),
        now: Millis::ZERO,
        held: &held,
        pen_is_down: false,
    };
    let mut document = Document::of(save);
    if save.get("round").is_some() {
        document =
            (INFO.save_format.upgrades[0].apply)(document, &context).map_err(|e| e.to_string())?;
    }
    if save.pointer("/calculator/memory").is_none() {
        document =
            (INFO.save_format.upgrades[1].apply)(document, &context).map_err(|e| e.to_string())?;
    }
    let game = (INFO.save_format.restore)(document, &context).map_err(|e| e.to_string())?;
    Ok(game.save())
}

fn with(mut save: Value, path: &str, value: Value) -> Value {
    *save.pointer_mut(path).unwrap() = value;
    save
}

#[track_caller]
fn assert_refused(save: &Value, held: &[Key], reason: &str) {
    let error = restore(save, held).unwrap_err();
    assert!(error.contains(reason), "{error}");
}

#[test]
fn every_version_of_a_save_restores_the_same_game() {
    assert_eq!(restore(&version_4(), &[]), Ok(Document::of(&version_4())));
    let mut upgraded = with(version_4(), "/calculator/memory/format", json!("std"));
    upgraded = with(upgraded, "/calculator/memory/stack", json!([]));
    upgraded = with(upgraded, "/calculator/memory/variables", json!([]));
    assert_eq!(restore(&version_2(), &[]), Ok(Document::of(&upgraded)));
    assert_eq!(restore(&version_1(), &[]), Ok(Document::of(&upgraded)));
}

#[test]
fn a_memory_that_no_keys_could_make_is_refused() {
    let variable = json!({"name": "A", "value": "1"});
    for (path, value, reason) in [
        ("stack/0", json!("1.50"), "as STD shows it"),
        ("stack/0", json!("1.E500"), "as STD shows it"),
        ("stack/0", json!("B"), "as STD shows it"),
        ("stack", json!(vec!["1"; 2001]), "too deep"),
        ("variables/0/name", json!("SIN"), "that name"),
        ("variables/0/name", json!("PLAY"), "the program's name"),
        ("variables", json!([variable, variable]), "one name"),
        ("format/fix", json!(12), "11 places"),
        ("last_arguments", json!(vec!["1"; 4]), "too many"),
    ] {
        let path = format!("/calculator/memory/{path}");
        assert_refused(&with(version_4(), &path, value), &[], reason);
    }
}

#[test]
fn a_stack_screen_that_no_keys_could_make_is_refused() {
    let line = |text: &str, cursor: u8, time: u8| json!({"text": text, "cursor": cursor, "blinks_from": time});
    let at_stack = with(version_4(), "/calculator/foreground", json!("stack"));
    for (path, value, reason) in [
        ("menu/name", json!("PLOT"), "no such menu"),
        ("last_menu/page", json!(1), "no such page"),
        ("command_line", line("12", 3, 0), "outside"),
        ("command_line", line("é", 0, 0), "cannot be typed"),
        ("command_line", line(&"1".repeat(1001), 0, 0), "too long"),
        ("command_line", line("1", 0, 9), "later time"),
        ("last_commands", json!(["1", "1"]), "repeated"),
        ("message", json!("invalid_syntax"), "no command line"),
        (
            "message",
            json!({"error": {"command": null, "text": "Oops"}}),
            "no such message",
        ),
    ] {
        let path = format!("/calculator/{path}");
        assert_refused(&with(at_stack.clone(), &path, value), &[], reason);
    }
    let typing = with(version_4(), "/calculator/command_line", line("1", 0, 0));
    assert_refused(&typing, &[], "while the program runs");
}

#[test]
fn the_solver_finds_play_behind_variables_and_a_half_typed_line() {
    let store = |letter| format!("1 TICK ALPHA {letter} STO ");
    let variables: String = ["A", "B", "C", "D", "E", "F", "MTH"].map(store).concat();
    let mut session = after("RBGP", &format!("{variables} MTH DOT ENTER ALPHA RSHIFT"));
    let next = session
        .game()
        .coach()
        .unwrap()
        .next_move()
        .unwrap()
        .unwrap();
    play(&mut session, &next.steps, &mut ());
    assert_eq!(session.game().state()["guesses"][0]["code"], next.name);
}

#[test]
fn a_value_out_of_range_is_refused() {
    for (path, value, reason) in [
        ("/calculator/contrast", json!(2), "contrast"),
        ("/calculator/contrast", json!(20), "contrast"),
        ("/calculator/rand_seed", json!(0), "RAND"),
        ("/calculator/rand_seed", json!(15), "RAND"),
        ("/calculator/rand_seed", json!(10_u64.pow(15) + 1), "RAND"),
        ("/secret", json!("RBG"), "not four colours"),
        ("/guesses/0", json!("RBGX"), "not four colours"),
        ("/secret", json!("r, b g p"), "not four colours"),
        ("/secret", json!("RBG."), "not four colours"),
        ("/guesses/0", json!("obpg"), "not four colours"),
        ("/guesses/0", json!("O B P G"), "not four colours"),
        ("/row", json!("rb.."), "colours or holes"),
        ("/row", json!("Y.."), "colours or holes"),
        ("/row", json!("Y..X"), "colours or holes"),
        ("/pointer", json!(4), "pointer"),
    ] {
        assert_refused(&with(version_2(), path, value), &[], reason);
    }
}

#[test]
fn a_board_that_play_cannot_reach_is_refused() {
    for (path, value, reason) in [
        ("/guesses", json!(["RBGP", "OOOO"]), "a guess after the end"),
        ("/guesses", json!(vec!["OOOO"; 11]), "a guess after the end"),
        ("/guesses", json!(["RBGP"]), "being filled after the end"),
        ("/calculator/foreground", json!("stack"), "not running"),
    ] {
        assert_refused(&with(version_2(), path, value), &[], reason);
    }
}

#[test]
fn a_shift_cannot_be_lit_while_the_calculator_is_off_or_on_is_down() {
    let shifted = with(version_2(), "/calculator/shift", json!("left"));
    assert_refused(&shifted, &[Key::On], "while ON is down");
    let off = with(shifted, "/calculator/is_on", json!(false));
    assert_refused(&off, &[], "while the calculator is off");
}

#[test]
fn attn_can_be_pending_only_if_on_was_the_last_key_to_go_down() {
    let pending = with(version_2(), "/calculator/attention_is_pending", json!(true));
    assert!(restore(&pending, &[Key::B, Key::On]).is_ok());
    assert_refused(&pending, &[], "not the last key");
    assert_refused(&pending, &[Key::On, Key::Plus], "not the last key");
    let off = with(pending, "/calculator/is_on", json!(false));
    assert_refused(&off, &[Key::On], "while the calculator is off");
}

#[test]
fn a_version_1_keyboard_that_cannot_be_is_refused() {
    assert_refused(&version_1(), &[Key::On], "both up and down");
    for (field, value, reason) in [
        ("on", "spent", "both up and down"),
        ("annunciators", "BUSY", "cannot be lit"),
        ("annunciators", "LEFT_SHIFT | RIGHT_SHIFT", "cannot be lit"),
    ] {
        let mut save = version_1();
        save["calculator"]["keyboard"][field] = json!(value);
        assert_refused(&save, &[], reason);
    }
}
