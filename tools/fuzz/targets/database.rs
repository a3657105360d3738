//! A Palm database, or a bare TenPin record. It survives an export and a save, and so does the game
//! that is played on from it.

#![no_main]

use bygone_fuzz::{assert_survives_exporting, assert_survives_saving, load, press_all};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|file: &[u8]| {
    let Some(mut session) = load("tenpin", file) else {
        return;
    };
    assert_survives_exporting(&session);
    assert_survives_saving(&session);

    press_all(&mut session, "A J SPACE SPACE H");
    assert_survives_exporting(&session);
    assert_survives_saving(&session);
});
