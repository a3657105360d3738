//! Opening links, and the address that follows the play.

use std::rc::Rc;

use super::visitor::Visitor;
use crate::common::Tv;
use crate::frontend::{AttachmentKind, Link};
use crate::games::CATALOGUE;

/// Python's zlib and base64 made the payloads.
const RELEASED: &str = include_str!("../../../../tests/fixtures/links-v1.txt");
const A_GUESS: &str = "Enter r b g p Enter";

fn released(line: usize) -> Visitor {
    Visitor::following(RELEASED.lines().nth(line).unwrap(), &Rc::default())
}

fn replay_link(game: &str, steps: &str) -> String {
    let script = format!("#! game {game}\n{steps}").into_bytes();
    let link = Link::plain(CATALOGUE.game("basic").unwrap());
    link.with(AttachmentKind::Replay, script).text().unwrap()
}

#[test]
fn a_challenge_of_version_1_opens() {
    let visitor = released(0);
    let launch = &visitor.tab.app.session().unwrap().launch;
    assert_eq!((launch.device.id, launch.tv), ("c128-40", Tv::Pal));
    assert_eq!((launch.seed, &*launch.options["opponent"]), (7, "o:hard"));
}

#[test]
fn a_castle_of_version_1_opens() {
    let castle = |visitor: Visitor| visitor.tab.app.session().unwrap().game().variant();
    let mut from_file = Visitor::new(&Rc::default());
    from_file.open("mine.txt", b"11 13 99\n");
    assert_eq!(castle(released(1)), castle(from_file));
}

#[test]
fn a_listing_of_version_1_runs() {
    let text = released(2).wait(4000).screen_text();
    assert!(text.contains("FROM A LINK 42"), "{text}");
}

#[test]
fn a_replay_of_version_1_skips_its_pause_and_can_be_carried_on() {
    let mut visitor = released(3);
    visitor.wait(6000).assert_saw("The replay has ended");
    let text = visitor.keys("7").screen_text();
    assert!(text.contains("427"), "{text}");
}

#[test]
fn what_chat_programs_do_to_a_link_does_no_harm() {
    for text in [
        "GAME=MasterMind&Seed=7",
        "game=mastermind&seed=7&",
        "game=mastermind&seed=7).",
        "seed=7&amp;game=mastermind",
        "game%3Dmastermind%26seed%3d%37%20",
        "game=mastermind&seed=7?utm_source=chat&x=1",
        "game=mastermind&seed=7&fbclid=AbC",
    ] {
        let link = Link::read(text).unwrap().unwrap();
        assert_eq!(link.text().unwrap(), "game=mastermind&seed=7", "{text}");
    }
}

#[test]
fn a_bad_link_says_why_until_it_is_read_and_leaves_the_shelf_usable() {
    let castle = RELEASED.lines().nth(1).unwrap();
    let cases = [
        ("game=chess", "There is no game chess"),
        ("seed=7", "It names no game"),
        ("game=comp3&device=c64", "does not run on c64"),
        ("game=comp3&opponent=hard", "It has a field opponent"),
        ("game=comp3&seed=-1", "Its seed cannot be -1"),
        ("game=comp3&seed=", "Its field seed has no value"),
        ("game=comp3&seed=1&seed=2", "more than one seed"),
        ("game=comp3&tv=secam", "Its tv cannot be secam"),
        ("game=meta-tac-toe&opponent=me", "cannot start that way"),
        (&castle[..castle.len() - 3], "it is cut off"),
        (&castle.replace("=1.", "=2."), "a newer bygone"),
        (&"x".repeat(32_001), "over the limit of 32000"),
        (&replay_link("basic", "shot:a.png"), "may not write files"),
        (&replay_link("comp3", ""), "is of comp3, not of basic"),
    ];
    let mut visitor = Visitor::new(&Rc::default());
    for (link, reason) in cases {
        visitor.browser.forget_orders();
        visitor.go_to(link).assert_saw(reason);
        assert!(visitor.browser.orders("address").is_empty());
    }
    visitor.wait(60_000).keys("Enter");
    assert!(visitor.tab.app.session().is_none());
    assert!(visitor.keys("Enter").tab.app.session().is_some());
}

#[test]
fn steps_that_take_no_time_are_spread_over_many_frames() {
    let link = replay_link("basic", &"at:0 ".repeat(100_000));
    let mut visitor = Visitor::following(&link, &Rc::default());
    assert!(!visitor.has_seen().contains("The replay has ended"));
    visitor.wait(20_000).assert_saw("The replay has ended");
}

#[test]
fn the_address_is_a_challenge_in_a_game_and_bare_on_the_shelf() {
    let mut visitor = Visitor::in_mastermind(&Rc::default());
    let seed = visitor.tab.app.session().unwrap().launch.seed;
    let challenge = format!("game=mastermind&seed={seed}");
    assert_eq!(visitor.last_link("address"), challenge);
    assert_eq!(visitor.command('Q').last_link("address"), "");
}

#[test]
fn a_link_leaves_the_game_in_progress_alone_even_if_it_is_that_games_own() {
    let mut visitor = Visitor::in_mastermind(&Rc::default());
    let own = visitor.keys(A_GUESS).state();
    let link = visitor.last_link("address");
    assert_ne!(visitor.go_to(&link).state(), own);
    visitor.keys("Enter y y y y Enter");
    assert_eq!(visitor.go_to("").keys("Enter").state(), own);
}

#[test]
fn a_reload_goes_back_into_the_tabs_own_game_and_not_a_newer_one() {
    let profile = Rc::default();
    let mut visitor = Visitor::in_mastermind(&profile);
    let own = visitor.keys(A_GUESS).wait(3000).state();
    Visitor::in_mastermind(&profile).keys("y y y y Enter");
    let mut visitor = visitor.reload(&profile);
    assert_eq!(visitor.state(), own);
    visitor.command('Q');
    assert!(!visitor.has_seen().contains("kept under Recover"));
}

#[test]
fn a_reload_goes_back_into_a_play_that_a_link_or_a_file_began() {
    let profile = Rc::default();
    let mut visitor = Visitor::following("game=mastermind&seed=7", &profile);
    let state = visitor.keys(A_GUESS).state();
    let mut visitor = visitor.reload(&profile);
    assert_eq!(visitor.state(), state);

    visitor.open("a.bas", b"10 POKE 53280,0:PRINT \"HI\";6*7");
    visitor.keys("Enter").wait(4000);
    let text = visitor.reload(&profile).screen_text();
    assert!(text.contains("HI 42"), "{text}");
}
