//! What holds for every game in the catalogue.

use super::{CATALOGUE, Launch};
use crate::engine::{Event, Session};
use crate::parts::{Chance, Input, Key, Millis, Point};

fn unwatched(_: Event, _: &Session) {}

/// A random input, mostly one that the game has a use for, and some time after it.
fn poke(session: &mut Session, chance: &mut Chance) {
    let (model, game) = (session.launch.model, session.game());
    let keys: Vec<Key> = model.case.caps().map(|cap| cap.key()).collect();
    let input = match (chance.below(4), session.held().first()) {
        (0, _) if model.has_pen => {
            let places = game.landmarks();
            let anywhere = Point::new(chance.below(200) as i32 - 20, chance.below(240) as i32 - 20);
            session.input(
                Input::Pen(places.get(chance.index(places.len() + 3)).map_or(anywhere, |&(_, at)| at)),
                &mut unwatched,
            );
            Input::PenUp
        }
        (1.., Some(&held)) => Input::Up(held),
        _ => Input::Down(keys[chance.index(keys.len())]),
    };
    session.input(input, &mut unwatched);
    session.run_until(session.now() + Millis(chance.below(400)), &mut unwatched);
}

fn sessions() -> impl Iterator<Item = Session> {
    CATALOGUE.iter().flat_map(|entry| {
        entry.models.iter().map(|model| Session::start(entry, Launch { model, ..Launch::plain(entry, 3) }).unwrap())
    })
}

#[test]
fn twenty_thousand_random_inputs_break_nothing_and_a_save_at_any_point_goes_on_the_same() {
    for mut session in sessions() {
        let mut chance = Chance::new(9);
        for round in 0..200 {
            let (mut resumed, mut same_chance) = (Session::from_snapshot(&session.snapshot()).unwrap(), chance.clone());
            for _ in 0..100 {
                poke(&mut session, &mut chance);
                poke(&mut resumed, &mut same_chance);
            }
            let (game, screen) = (session.game(), session.screen());
            assert_eq!(
                (resumed.snapshot(), resumed.game().state(), resumed.game().panel()),
                (session.snapshot(), game.state(), game.panel())
            );
            assert!(
                resumed.screen() == screen
                    && screen.frame.pixels().iter().all(|&index| usize::from(index) < screen.palette.len()),
                "{}",
                game.text()
            );
            if round % 50 == 0 {
                assert!(!game.hint().headline.is_empty() && !game.review().headline.is_empty());
            }
        }
    }
}

#[test]
fn no_value_in_any_byte_of_tenpins_record_breaks_it() {
    let mut chance = Chance::new(5);
    for round in 0..300 {
        let mut session = Session::plain(super::Entry::find("tenpin").unwrap(), 0).unwrap();
        let mut record = session.game().export().split_off(88);
        (0..1 + round).for_each(|_| record[chance.index(240)] = [0, 1, 10, chance.below(256) as u8][chance.index(4)]);
        record[68..70].fill(0);
        session.game_mut().load(record).unwrap();
        (0..60).for_each(|_| poke(&mut session, &mut chance));
        assert!(session.game().state()["score"].as_u64().unwrap() <= 300);
        assert_eq!(session.screen().frame.width(), 160);
    }
}

#[test]
fn the_cases_have_the_machines_numbers_of_keys() {
    let drawn = |id: &str| {
        let case = &*super::model(id).unwrap().case;
        case.caps().filter(|cap| case.style(cap).is_some()).count()
    };
    assert_eq!(["hp48sx", "pc1211", "c64", "c128-40"].map(drawn), [49, 57, 66, 92]);
}

fn after(game: &'static str, setup: &str, keys: &str) -> Session {
    let entry = super::Entry::find(game).unwrap();
    let mut session =
        Session::start(entry, Launch { setup: Some(setup.to_owned()), ..Launch::plain(entry, 0) }).unwrap();
    for key in keys.split(' ').map(|name| entry.models[0].case.key(name).unwrap()) {
        [Input::Down(key), Input::Up(key)].into_iter().for_each(|input| session.input(input, &mut unwatched));
    }
    session
}

#[test]
fn a_hint_names_the_clue_that_rules_a_row_out_and_knows_nothing_of_the_secret() {
    let keys = "A A UP A UP A UP A RIGHT B UP B UP B UP B";
    let hint = after("mastermind", "RBGP", keys).game().hint();
    assert_eq!(
        (&*hint.headline, &*hint.lines[1]),
        (
            "500 codes fit",
            "Your BBBB cannot be it: guess 1, RRRR, got 1 black, 0 white, and BBBB would give it 0 black, 0 white."
        )
    );
    assert_eq!(hint, after("mastermind", "YYOR", keys).game().hint());
}

#[test]
fn after_a_contradiction_the_players_code_shows_the_wrong_answer() {
    let session = after("comp3", "123", "SELECT START FIRE FIRE FIRE 1 2 3");
    let note = session.game().panel().note;
    assert!(note.contains("got Zip, and 123 would give it"), "{note}");
}
