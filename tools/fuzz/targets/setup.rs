//! A text as `--setup` and as each option of every game. One that is accepted survives a save and a
//! recording's header.

#![no_main]

use bygone::internals::{CATALOGUE, GameInfo, Launch, Session};
use bygone_fuzz::{accepted, assert_replays, assert_survives_saving};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    for info in CATALOGUE.games() {
        let mut launch = Launch::plain(info, 0);
        launch.setup = Some(text.to_owned());
        check(info, launch);

        for option in info.options {
            let mut launch = Launch::plain(info, 0);
            launch
                .options
                .insert(option.name.to_owned(), text.to_owned());
            check(info, launch);
        }
    }
});

fn check(info: &'static GameInfo, launch: Launch) {
    if let Some(mut session) = accepted(Session::start(info, launch)) {
        assert_replays(&mut session, "A");
        assert_survives_saving(&session);
    }
}
