//! The shelf's file. Whatever is accepted gives each game one of its own machines, and only its
//! own options.

#![no_main]

use bygone::internals::{CATALOGUE, ShelfMemory};
use bygone_fuzz::decode;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|file: &[u8]| {
    let Ok(memory) = ShelfMemory::parse(&decode(file)) else {
        return;
    };
    for info in CATALOGUE.games() {
        let choices = memory.choices(info);
        assert!(info.devices.contains(&choices.device));
        for name in choices.options.keys() {
            assert!(info.option(name).is_some());
        }
    }
});
