//! Games stay in the browser, or the page says that they do not.

use std::path::Path;
use std::rc::Rc;

use super::fake_browser::{FakeBrowser, Profile};
use super::visitor::Visitor;
use crate::frontend::Storage;
use crate::frontend::save_io::parse_save;
use crate::hosts::web::browser::StoreError;
use crate::hosts::web::message::Message;
use crate::hosts::web::storage::WebStorage;

fn guesses(visitor: &Visitor) -> usize {
    visitor.state()["guesses"].as_array().unwrap().len()
}

fn after_one_guess(profile: &Rc<Profile>) -> Visitor {
    let mut visitor = Visitor::in_mastermind(profile);
    visitor.keys("a r r b b Enter");
    assert_eq!(guesses(&visitor), 1);
    visitor
}

fn trouble(visitor: &Visitor) -> String {
    let order = visitor.browser.last_order("storageTrouble").unwrap();
    order.as_str().unwrap_or_default().to_owned()
}

#[test]
fn a_game_goes_on_in_the_next_tab() {
    let profile = Rc::default();
    let state = after_one_guess(&profile).state();
    assert_eq!(Visitor::in_mastermind(&profile).state(), state);
}

#[test]
fn two_tabs_never_write_over_each_other() {
    let profile = Rc::default();
    let _first = after_one_guess(&profile);
    let name = "saves/mastermind-hp48sx/auto-1.json";
    let first_save = profile.records.borrow()[name].clone();

    let mut second = Visitor::in_mastermind(&profile);
    second.keys("g g y y Enter");
    assert_eq!(guesses(&second), 2);
    assert_eq!(profile.records.borrow()[name], first_save);
    drop(second);
    assert_eq!(guesses(&Visitor::in_mastermind(&profile)), 2);
}

#[test]
fn forbidden_storage_is_reported_before_anything_is_played() {
    let profile = Rc::<Profile>::default();
    profile.refusal.set(Some(StoreError::Forbidden));
    assert!(trouble(&Visitor::new(&profile)).contains("does not let this site store"));
}

#[test]
fn a_game_that_cannot_be_stored_can_be_downloaded() {
    let profile = Rc::default();
    let mut visitor = after_one_guess(&profile);
    profile.refusal.set(Some(StoreError::Full));
    visitor.keys("g g y y Enter");
    assert!(trouble(&visitor).contains("is full"));

    visitor.send(Message::DownloadSave);
    let (name, file) = visitor.browser.orders("download").remove(0);
    assert_eq!(name, "mastermind.json");
    let saved = parse_save(str::from_utf8(&file).unwrap(), Path::new("")).unwrap();
    let playing = visitor.tab.app.session().unwrap();
    assert_eq!(saved.game().state(), playing.game().state());
}

#[test]
fn what_was_refused_is_stored_once_there_is_room() {
    let profile = Rc::<Profile>::default();
    let browser = Rc::new(FakeBrowser::new(&profile));
    let storage = WebStorage::new(browser.clone());
    profile.refusal.set(Some(StoreError::Full));
    storage.write(Path::new("saves/a/1.json"), b"1").unwrap();
    assert!(storage.exists(Path::new("saves/a/1.json")));
    assert_eq!(storage.download_unstored(), 1);
    assert_eq!(browser.last_order("download").unwrap(), "a-1.json");

    profile.refusal.set(None);
    storage.write(Path::new("saves/a/2.json"), b"2").unwrap();
    assert_eq!(profile.records.borrow().len(), 2);
    assert!(browser.last_order("storageTrouble").unwrap().is_null());
}

#[test]
fn a_folder_lists_its_newest_entry_first() {
    let storage = WebStorage::new(Rc::new(FakeBrowser::new(&Rc::default())));
    for name in ["saves/a/1", "saves/b/1", "saves/c", "saves/a/2", "data/d"] {
        storage.write(Path::new(name), b"").unwrap();
    }
    let expected = ["saves/a", "saves/c", "saves/b"].map(Path::new);
    assert_eq!(storage.list(Path::new("saves")), expected);
}
