//! Which keys are ours, and which are left to the browser.

use std::rc::Rc;

use super::visitor::Visitor;
use crate::games::CATALOGUE;
use crate::hosts::web::keys::KeyEvent;
use crate::hosts::web::message::Message;

fn is_taken(visitor: &mut Visitor, chord: &str) -> bool {
    let key = chord.trim_start_matches("Ctrl+");
    visitor.send(Message::KeyDown(KeyEvent {
        key: key.to_owned(),
        ctrl_key: key != chord,
        ..KeyEvent::default()
    }))
}

#[test]
fn every_game_leaves_the_browser_its_keys_and_names_none_of_the_desktops() {
    let mut visitor = Visitor::new(&Rc::default());
    for info in CATALOGUE.games() {
        visitor.go_to(&format!("game={}", info.id));
        for chord in "F1 F6 F7 F10 F11 F12 Ctrl+r Ctrl+s Ctrl+f Ctrl+- Ctrl++".split(' ') {
            assert!(!is_taken(&mut visitor, chord), "{chord} in {}", info.id);
        }
        visitor.command('H');
    }
    visitor.assert_saw("Open (Alt+Shift+F)");
    for wrong in ["Ctrl+I", "Ctrl+E", "Ctrl+N", "Quit"] {
        assert!(!visitor.has_seen().contains(wrong), "{wrong}");
    }
}

#[test]
fn f5_is_ours_only_on_a_machine_that_has_a_use_for_it() {
    let mut visitor = Visitor::new(&Rc::default());
    assert!(!is_taken(&mut visitor, "F5"));
    assert!(is_taken(visitor.go_to("game=atari"), "F5"));
}

#[test]
fn a_key_that_comes_up_unreported_under_cmd_does_not_stick() {
    let mut visitor = Visitor::new(&Rc::default());
    visitor.go_to("game=commodore");
    visitor.send(Message::KeyDown(KeyEvent {
        key: "a".to_owned(),
        code: "KeyA".to_owned(),
        ..KeyEvent::default()
    }));
    visitor.wait(100);
    assert!(!visitor.tab.app.session().unwrap().held().is_empty());

    visitor.send(Message::KeyUp("MetaLeft".to_owned()));
    visitor.wait(100);
    assert!(visitor.tab.app.session().unwrap().held().is_empty());
}

#[test]
fn a_command_goes_by_its_place_where_option_types_a_sign() {
    for (key, code, chord) in [
        ("Ó", "KeyH", Some("Alt+Shift+H")),
        ("Dead", "KeyE", Some("Alt+Shift+E")),
        ("|", "KeyL", Some("Alt+Shift+L")),
        ("$", "Digit4", Some("Alt+Shift+4")),
        ("M", "Semicolon", Some("Alt+Shift+M")),
        ("*", "Digit3", None),
    ] {
        let event = KeyEvent {
            key: key.to_owned(),
            code: code.to_owned(),
            alt_key: true,
            shift_key: true,
            ..KeyEvent::default()
        };
        let found = event.alt_shift_chord().map(|chord| chord.to_string());
        assert_eq!(found.as_deref(), chord);
    }
}

#[test]
fn a_key_that_the_visitor_chooses_outlasts_the_tab() {
    let profile = Rc::default();
    Visitor::new(&profile)
        .command('Y')
        .keys("ArrowRight Enter")
        .command('1');
    let mut visitor = Visitor::new(&profile);
    visitor.command('1').assert_saw("Five small games");
}
