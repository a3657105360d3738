//! What Share makes is opened in another browser.

use std::rc::Rc;

use super::visitor::Visitor;
use crate::common::Rng;

/// Shares what the page has at the end of these keys, and opens it elsewhere.
fn friend_of(visitor: &mut Visitor, keys: &str) -> Visitor {
    let link = visitor.command('U').keys(keys).last_link("share");
    Visitor::following(&link, &Rc::default())
}

#[test]
fn a_challenge_starts_as_the_play_did() {
    let mut visitor = Visitor::in_mastermind(&Rc::default());
    let start = visitor.keys("Enter").state();
    visitor.keys("r b g p Enter");
    let mut friend = friend_of(&mut visitor, "Enter");
    assert_eq!(friend.keys("Enter").state(), start);
}

#[test]
fn a_replay_is_true_through_resuming_undo_redo_and_a_slot() {
    let profile = Rc::default();
    let mut visitor = Visitor::in_mastermind(&profile);
    visitor.keys("Enter r b g p Enter");
    let mut visitor = visitor.reload(&profile);
    visitor.command('S').keys("Enter Escape y y y y Enter");
    visitor
        .command('S')
        .keys("Enter r r b b Enter Ctrl+z Ctrl+y");
    let state = visitor.keys("g g g g Enter Ctrl+z p p").state();

    let mut friend = friend_of(&mut visitor, "ArrowDown Enter");
    assert_ne!(friend.state(), state);
    assert_eq!(friend.wait(20_000).state(), state);
}

#[test]
fn the_listing_in_memory_runs_on_each_computer() {
    for game in ["basic", "commodore", "atari"] {
        let mut visitor = Visitor::following(&format!("game={game}"), &Rc::default());
        visitor.open("a.bas", b"10 PRINT 6*7\n").keys("Enter");
        assert_eq!(visitor.tab.app.session().unwrap().info.id, game);
        let mut friend = friend_of(visitor.wait(4000), "ArrowDown Enter");
        let text = friend.wait(4000).screen_text();
        assert!(text.contains("42"), "{game}: {text}");
    }
}

#[test]
fn a_castle_is_shared_from_the_editor_and_stays_in_the_address() {
    let mut visitor = Visitor::following("game=tihp", &Rc::default());
    visitor.command('D').open("mine.txt", b"11 13 99\n");
    let link = visitor.command('U').last_link("share");
    let friend = Visitor::following(&link, &Rc::default());
    assert!(friend.last_link("address").contains("&castle=1."));
}

#[test]
fn what_is_too_long_for_a_link_is_offered_as_a_file() {
    let mut rng = Rng::new(1);
    let mut listing = String::new();
    for line in 1..=450 {
        listing += &format!("{line} rem ");
        listing.extend((0..70).map(|_| char::from(b'a' + rng.below(26) as u8)));
        listing.push('\n');
    }
    listing += "500 poke 53280,0\n";
    let mut visitor = Visitor::following("game=commodore", &Rc::default());
    visitor.open("long.bas", listing.as_bytes()).keys("Enter");
    visitor.command('U').keys("ArrowDown ArrowDown Enter");
    visitor.assert_saw("Too long for a link");
    assert!(visitor.browser.orders("share").is_empty());
    let (name, _) = visitor.keys("Enter").last_download();
    assert_eq!(name, "commodore-replay.keys");
}
