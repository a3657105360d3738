//! BASIC that is typed at the PC-1211, starting in PRO mode, and then run. The machine survives a
//! save, and the program an export.
//!
//! A line end is ENTER, and a few small letters stand for the other keys that type nothing.

#![no_main]

use bygone::internals::Session;
use bygone_fuzz::{assert_survives_exporting, assert_survives_saving, press, press_all, start};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let mut session = start("basic");
    press_all(&mut session, "MODE");
    for character in text.chars() {
        type_character(&mut session, character);
    }
    assert_survives_saving(&session);
    assert_survives_exporting(&session);

    press_all(&mut session, "ON MODE MODE MODE R U N ENTER 7 ENTER");
    assert_survives_saving(&session);
});

fn type_character(session: &mut Session, character: char) {
    let name = match character {
        '\n' => "ENTER",
        'm' => "MODE",
        's' => "SHIFT",
        'c' => "CL",
        'o' => "ON",
        'u' => "UP",
        'd' => "DOWN",
        'l' => "LEFT",
        'r' => "RIGHT",
        _ => {
            let keys = session.launch.device.case.typing(character);
            for key in keys.unwrap_or_default() {
                press(session, key);
            }
            return;
        }
    };
    press_all(session, name);
}
