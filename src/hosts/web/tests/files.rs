//! Files that are picked, dropped and downloaded.

use std::rc::Rc;

use serde_json::{Value, json};

use super::visitor::Visitor;
use crate::hosts::web::message::Message;

/// The save of a game with one guess, and its state.
fn exported_save() -> (Vec<u8>, Value) {
    let mut visitor = Visitor::following("game=mastermind&seed=7", &Rc::default());
    let state = visitor.keys("Enter y y y y Enter").state();
    let (name, save) = visitor.command('E').keys("Enter").last_download();
    assert_eq!(name, "mastermind.json");
    visitor.assert_saw("Downloaded mastermind.json");
    (save, state)
}

#[test]
fn open_and_choose_a_reference_use_the_browsers_picker() {
    let mut visitor = Visitor::in_mastermind(&Rc::default());
    visitor.command('F');
    assert_eq!(visitor.browser.last_order("pickFile"), Some(json!([])));
    visitor.command('0');
    assert_eq!(visitor.browser.last_order("pickFile").unwrap()[0], "png");
}

#[test]
fn a_screenshot_is_downloaded_and_comes_back_as_the_reference() {
    let mut visitor = Visitor::in_mastermind(&Rc::default());
    let (name, picture) = visitor.keys("Enter").command('4').last_download();
    visitor.assert_saw("Downloaded mastermind-001.png");
    visitor.open(&name, &picture).wait(1000);
    visitor.assert_saw("Reference blended: 0 pixels differ");
}

#[test]
fn what_cannot_be_opened_is_refused_before_it_is_read() {
    let file = |name: &str, size, is_folder| (name.to_owned(), size, is_folder);
    let cases = [
        (vec![file("a", 1, false); 2], "open one at a time"),
        (vec![file("disks", 0, true)], "It is the folder disks"),
        (vec![file("a.d64", 1 << 33, false)], "limit of 16 MiB"),
        (vec![file("a.WAV", 1 << 33, false)], "limit of 256 MiB"),
    ];
    let mut visitor = Visitor::new(&Rc::default());
    for (files, reason) in cases {
        assert!(!visitor.send(Message::Files(files)));
        visitor.wait(100).assert_saw(reason);
    }
}

#[test]
fn a_save_replaces_the_game_in_progress_only_if_the_visitor_says_so() {
    let (save, saved_state) = exported_save();
    let mut visitor = Visitor::in_mastermind(&Rc::default());
    let own_state = visitor.keys("Enter r b g p Enter").state();

    visitor.open("a.json", &save).keys("Enter");
    assert_eq!(visitor.state(), saved_state);
    assert_eq!(visitor.command('Q').keys("Enter").state(), own_state);

    visitor.open("a.json", &save).keys("ArrowDown Enter");
    assert_eq!(visitor.command('Q').keys("Enter").state(), saved_state);
}

#[test]
fn a_save_can_be_kept_in_a_slot() {
    let (save, saved_state) = exported_save();
    let mut visitor = Visitor::new(&Rc::default());
    visitor.open("a.json", &save);
    visitor.keys("ArrowDown ArrowDown Enter Enter Escape");
    visitor.command('Q').keys("Enter").command('S');
    assert_eq!(visitor.keys("Enter").state(), saved_state);
}

#[test]
fn the_editor_saves_in_the_browser_and_exports_a_download() {
    let mut visitor = Visitor::following("game=tihp", &Rc::default());
    visitor.command('D').command('S').keys("Enter");
    visitor.assert_saw("Saved as My castle, in this browser");
    assert!(visitor.browser.orders("download").is_empty());
    assert_eq!(visitor.command('E').last_download().0, "My castle.txt");
}
