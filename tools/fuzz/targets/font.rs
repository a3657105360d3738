//! A character set for `--font`. Each machine that accepts one can draw its screen with it, and
//! takes what it made of the file as a font in turn.

#![no_main]

use bygone::internals::text::Warnings;
use bygone::internals::{CATALOGUE, Launch, Session};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|file: &[u8]| {
    for info in CATALOGUE.games() {
        for &device in info.devices {
            let read = |bytes| device.font_format?.read(bytes, &mut Warnings::default());
            let Some(font) = read(file) else {
                continue;
            };
            assert_eq!(read(&font).as_ref(), Some(&font));

            let launch = Launch {
                device,
                ..Launch::plain(info, 0)
            };
            let mut session = Session::start(info, launch).expect("the game runs on its device");
            let usual = session.screen();
            session.font = Some(font.as_slice().into());
            assert_eq!(session.screen().frame.bounds(), usual.frame.bounds());
        }
    }
});
