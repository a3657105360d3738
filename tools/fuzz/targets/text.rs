//! The decoding that every text file goes through. The text survives being written back in the
//! file's own form, and nothing in an excerpt of it can act on a terminal.

#![no_main]

use bygone::internals::text::{TextFile, Warnings, excerpt, plain};
use bygone_fuzz::decode;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let file = TextFile::decode(bytes, &mut Warnings::default());
    let text = &file.text;
    assert!(!text.contains('\r'));
    assert_eq!(&decode(&file.encode(text)), text);

    let cleaned = plain(text);
    assert_eq!(plain(&cleaned), cleaned);
    assert!(!excerpt(text).contains(char::is_control));
});
