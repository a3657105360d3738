//! What the fuzz targets share: ways to play, and the properties that hold for every game.
//!
//! Each file in `targets/` feeds one of our parsers, and says what must be true of the result.
//! `tools/prepare_fuzz.rs` says how to run them.

use std::fmt::Display;

use bygone::internals::recording::{self, Header};
use bygone::internals::script::{LONGEST_TIME, Script};
use bygone::internals::text::{self, TextFile, Warnings};
use bygone::internals::{
    CATALOGUE, Input, KeyName, Launch, Millis, Observer, Progress, ScriptRunner, Session,
    SessionEvent, save,
};

/// Room for a list of a machine's keys, but not for a copy of the input.
const LONGEST_MESSAGE: usize = 1000;
/// A script is cut off after this much device time, because it may start an endless program.
const PLAYING_TIME: Millis = Millis::seconds(60);
/// How long a key is held, and how long the machine then gets to come to rest.
const KEY_TIME: Millis = Millis(50);
const SETTLING_TIME: Millis = Millis::seconds(10);

/// A game on its default machine.
pub fn start(game: &str) -> Session {
    let info = CATALOGUE.game(game).expect("the game exists");
    Session::start(info, Launch::plain(info, 0)).expect("a plain launch is never refused")
}

/// Decodes a script or a settings file as the program does.
pub fn decode(bytes: &[u8]) -> String {
    TextFile::decode(bytes, &mut Warnings::default()).text
}

/// Returns the value if the input was accepted. A refusal must have a message that can be read.
pub fn accepted<T>(outcome: Result<T, impl Display>) -> Option<T> {
    if let Err(error) = &outcome {
        let message = error.to_string();
        let length = message.chars().count();
        assert!((1..=LONGEST_MESSAGE).contains(&length), "{message}");
    }
    outcome.ok()
}

/// The game with a file of its own kind loaded, unless it refuses the file.
pub fn load(game: &str, file: &[u8]) -> Option<Session> {
    let mut session = start(game);
    let kind = session.info.media[0];
    let media = session.game_mut().media_mut()?;
    accepted(media.load(kind, file.to_vec(), &mut Default::default()))?;
    Some(session)
}

pub fn export(session: &Session) -> Option<Vec<u8>> {
    let media = session.game().media()?;
    Some(accepted(media.export(session.info.media[0]))?.bytes)
}

pub fn press(session: &mut Session, key: KeyName) {
    session.input(Input::Down(key), &mut ());
    session.run_until(session.now() + KEY_TIME, &mut ());
    session.input(Input::Up(key), &mut ());
    session.settle(session.now() + SETTLING_TIME, &mut ());
}

/// Presses the keys whose names have spaces between them.
pub fn press_all(session: &mut Session, names: &'static str) {
    for name in names.split(' ') {
        let key = session.launch.device.case.key(name);
        press(session, key.expect("the machine has the key"));
    }
}

/// Types each line and RETURN on a home computer.
pub fn type_lines(session: &mut Session, lines: &[&str]) {
    for line in lines {
        let script = format!("\"{}\" RETURN", line.replace('"', "\"\""));
        play(session, &script, session.now() + PLAYING_TIME, &mut ());
    }
}

/// Saves the session and reads the save back. Nothing that can be seen may change.
pub fn assert_survives_saving(session: &Session) {
    let saved = save::write(session);
    let resumed = match save::read(&text::decode(saved.clone().into()), CATALOGUE) {
        Ok(resumed) => resumed,
        Err(error) => panic!("our own save is refused: {error}\n{saved}"),
    };
    assert_eq!(save::write(&resumed), saved);
    assert_eq!(resumed.game().state(), session.game().state());
    let mut panel = session.game().panel();
    let resumed_panel = resumed.game().panel();
    // At the HP's stack, the note about the last key is not saved.
    if session.launch.device.id == "hp48sx" && panel.typing {
        panel.note.clone_from(&resumed_panel.note);
    }
    assert_eq!(resumed_panel, panel);
    assert_eq!(resumed.machine().text(), session.machine().text());
    assert!(resumed.screen() == session.screen(), "{saved}");
}

/// Exports the session's file and loads it. It must then be exported as the same bytes.
pub fn assert_survives_exporting(session: &Session) {
    let exported = export(session).expect("the game exports");
    let shown = String::from_utf8_lossy(&exported);
    let Some(loaded) = load(session.info.id, &exported) else {
        panic!("our own file is refused:\n{shown}");
    };
    assert!(export(&loaded).as_ref() == Some(&exported), "{shown}");
}

/// Starts the game that a script's header describes, or else Mastermind.
pub fn start_from_header(script: &str) -> Option<Session> {
    let header = accepted(Header::read(script, CATALOGUE))?;
    let info = accepted(CATALOGUE.game(header.game.as_deref().unwrap_or("mastermind")))?;
    let mut options = header.options.keys();
    if !options.all(|name| info.option(name).is_some()) {
        return None;
    }
    let launch = Launch {
        device: accepted(info.device(header.device.as_deref()))?,
        tv: header.tv.unwrap_or_default(),
        seed: header.seed.unwrap_or_default(),
        setup: header.setup,
        options: header.options,
    };
    accepted(Session::start(info, launch))
}

/// Plays a script on a session that has just started, and records it. The recording must lead to
/// the same save.
pub fn assert_replays(session: &mut Session, script: &str) {
    let mut recorded = recording::header(session);
    let mut is_recordable = true;
    let mut recorder = |event: SessionEvent, session: &Session| {
        is_recordable &= session.now() <= LONGEST_TIME;
        match event {
            SessionEvent::Input(input) => recorded += &recording::input_line(session.now(), input),
            SessionEvent::ClockSet(time) => recorded += &recording::clock_line(session.now(), time),
            SessionEvent::Replaced => recorded += &recording::restore_line(session),
            SessionEvent::Woke | SessionEvent::Sound(_) => {}
        }
    };
    play(session, script, PLAYING_TIME, &mut recorder);
    if !is_recordable || session.now() > LONGEST_TIME {
        return;
    }
    recorded += &recording::last_line(session.now());

    let recorded = decode(recorded.as_bytes());
    let mut replayed = start_from_header(&recorded).expect(&recorded);
    play(&mut replayed, &recorded, Millis::NEVER, &mut ());
    assert_eq!(save::write(&replayed), save::write(session), "{recorded}");
}

/// Plays until the script ends or fails, or the device time is `end`. It takes no screenshots.
fn play(session: &mut Session, script: &str, end: Millis, observer: &mut impl Observer) {
    let Some(script) = accepted(Script::new(script.to_owned(), session.launch.device)) else {
        return;
    };
    let mut runner = ScriptRunner::new(script, Millis::NEVER);
    while let Some(progress) = accepted(runner.play(session, end, observer)) {
        if progress == Progress::Finished || session.now() >= end {
            return;
        }
    }
}
