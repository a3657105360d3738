//! A script with its header. Whatever part of it plays can be recorded, replayed and saved.

#![no_main]

use bygone_fuzz::{assert_replays, assert_survives_saving, decode, start_from_header};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|file: &[u8]| {
    let script = decode(file);
    if let Some(mut session) = start_from_header(&script) {
        assert_replays(&mut session, &script);
        assert_survives_saving(&session);
    }
});
