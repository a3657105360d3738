//! A link. Whatever is accepted can be written again, and what is written says the same. Opening
//! it gives a play or a message.

#![no_main]

use bygone::internals::Link;
use bygone_fuzz::accepted;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let Some(Some(link)) = accepted(Link::read(&text)) else {
        return;
    };
    if accepted(link.open(0)).is_some()
        && let Some(written) = link.text()
    {
        let again = Link::read(&written).expect("our own link is accepted");
        assert_eq!(again.and_then(|again| again.text()), Some(written));
    }
});
