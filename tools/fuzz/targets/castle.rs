//! A castle for Tihp. Its plan can be drawn and saved, and the coach can advise on it. The editor
//! can read back what it makes of the file.

#![no_main]

use bygone::internals::CATALOGUE;
use bygone_fuzz::{assert_survives_saving, load, press_all};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|file: &[u8]| {
    let tihp = CATALOGUE.game("tihp").expect("Tihp is in the catalogue");
    let open = tihp.editor.expect("Tihp has an editor").open;
    if let Ok(drawing) = open(file, &mut Default::default()) {
        assert!(!drawing.panel().grid.cells.is_empty());
        assert!(open(&drawing.bytes(), &mut Default::default()).is_ok());
    }

    let Some(mut session) = load("tihp", file) else {
        return;
    };
    press_all(&mut session, "CL ENTER 1 2 ENTER");
    assert_survives_saving(&session);
    let coach = session.game().coach().expect("Tihp has a coach");
    let hint = coach.hint(&Default::default());
    assert!(hint.is_ok_and(|hint| !hint.advice.sentence.is_empty()));
});
