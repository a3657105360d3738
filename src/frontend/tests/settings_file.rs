//! The settings file stays as its user wrote it.

use std::path::Path;

use super::fake_host::FakeHost;
use crate::common::PcKey;
use crate::frontend::command::Command;
use crate::frontend::keymap::KeyTarget;
use crate::frontend::settings::Settings;
use crate::frontend::storage::Storage;

const FILE: &str = "settings.toml";

fn host_with(bytes: &[u8]) -> FakeHost {
    let host = FakeHost::default();
    host.write(Path::new(FILE), bytes).unwrap();
    host
}

fn command_of(host: &FakeHost, character: char) -> Option<Command> {
    let settings = Settings::load(host).unwrap();
    settings.keymap().command(PcKey::from(character))
}

#[test]
fn a_key_that_looks_like_typography_is_bound_and_read_back_as_itself() {
    for character in ['“', '’', '–', '"', '\'', '#', '\\'] {
        let host = FakeHost::default();
        let mut settings = Settings::load(&host).unwrap();
        let help = KeyTarget::Window(Command::Help);
        settings.bind(help, character.into(), &host).unwrap();
        assert_eq!(command_of(&host, character), Some(Command::Help));
    }
}

#[test]
fn a_file_in_which_the_first_release_bound_a_curly_quote_opens() {
    let host = host_with(include_bytes!(
        "../../../tests/cases/other/settings-curly-key.toml"
    ));
    assert_eq!(command_of(&host, '“'), Some(Command::Help));
}

#[test]
fn a_file_whose_quotes_were_curled_opens_with_a_warning() {
    let host = host_with("[keys.window]\nhelp = “?”\n".as_bytes());
    assert_eq!(command_of(&host, '?'), Some(Command::Help));
    let settings = Settings::load(&host).unwrap();
    assert!(settings.warnings()[0].starts_with("settings.toml:2: curly quotes"));
}

#[test]
fn a_change_keeps_every_other_byte() {
    let comments: [&[u8]; 3] = [
        "# “Mine” – it’s\u{A0}so\n".as_bytes(),
        "\u{FEFF}# “Mine”\r\n".as_bytes(),
        b"# \x93caf\xE9\x94\r\n",
    ];
    for comment in comments {
        let line_end: &[u8] = if comment.ends_with(b"\r\n") {
            b"\r\n"
        } else {
            b"\n"
        };
        let with_volume = |volume: &str| [comment, volume.as_bytes(), b"# so", line_end].concat();
        let host = host_with(&with_volume("volume = 10 "));
        let mut settings = Settings::load(&host).unwrap();
        settings.set_volume(20, &host).unwrap();
        assert_eq!(host.bytes(FILE), with_volume("volume = 20 "));
    }
}
