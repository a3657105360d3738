//! An HP 48 GROB, in text or binary. Its picture survives being written and read again.

#![no_main]

use bygone::internals::grob;
use bygone_fuzz::accepted;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|file: &[u8]| {
    if let Some(frame) = grob::decode(file).and_then(accepted) {
        let written = grob::encode(&frame);
        assert!(grob::decode(written.as_bytes()) == Some(Ok(frame)));
    }
});
