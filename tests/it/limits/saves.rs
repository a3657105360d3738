//! Saves that are as large as they may be, or that hold what no play could.

use serde_json::Value;

use super::capped::{Capped, MIB};
use super::folder_with_case;
use crate::support::Folder;

/// The limit, less room for the rest of the save.
const FILLER_SIZE: usize = 16 * MIB - 10_000;
/// Stands in the play for the text that is put there.
const MARK: &str = "MARK";

fn fresh_play(game: &str) -> Value {
    let folder = Folder::new();
    folder.ok(&format!("run {game} --save save.json"));
    let save: Value = serde_json::from_str(&folder.text("save.json")).unwrap();
    save["play"].clone()
}

/// A folder with a `save.json` whose checksum is right, and which has `json` at `pointer` in its
/// play. Any keys in `json` must be in order.
fn save_with(version: u32, mut play: Value, pointer: &str, json: &str) -> Folder {
    *play.pointer_mut(pointer).unwrap() = MARK.into();
    play.sort_all_objects();
    let play = play.to_string().replace(&format!("\"{MARK}\""), json);
    let checksum = crc32fast::hash(play.as_bytes());
    let fields = format!(r#""format":"bygone-save","version":{version},"checksum":{checksum}"#);
    let folder = Folder::new();
    folder.write("save.json", format!(r#"{{{fields},"play":{play}}}"#));
    folder
}

/// An array of as many copies as a save has room for.
fn filled_with(item: &str) -> String {
    let copies = FILLER_SIZE / (item.len() + 1);
    format!("[{}{item}]", format!("{item},").repeat(copies))
}

#[test]
fn a_save_that_is_one_array_of_tiny_values_is_refused() {
    for item in ["0", r#"{"":{"":{"":0}}}"#] {
        let folder = save_with(2, fresh_play("mastermind"), "/state", &filled_with(item));
        folder.refuses_within_1_gib("run --resume save.json", &["save.json", "damaged"]);
    }
}

/// A version 1 save of BASIC.
fn save_with_variables(json: &str) -> Folder {
    let fixtures = include_str!("../../fixtures/saves/v1/basic.jsonl");
    let fixture: Value = serde_json::from_str(fixtures.lines().next().unwrap()).unwrap();
    let play = fixture["save"]["play"].clone();
    save_with(1, play, "/state/computer/basic/variables", json)
}

#[test]
fn a_version_1_variable_that_is_millions_of_arrays_is_refused() {
    let folder = save_with_variables(&format!("[{}]", filled_with("[[[[[[[[[[0]]]]]]]]]]")));
    folder.refuses_within_1_gib("run --resume save.json", &["save.json", "invalid type"]);
}

#[test]
fn version_1_may_have_the_machines_204_variables_and_no_more() {
    let variables = |count| serde_json::to_string(&vec!["X"; count]).unwrap();
    save_with_variables(&variables(204)).ok("run --resume save.json");
    save_with_variables(&variables(205)).refuses("run --resume save.json", &["more variables"]);
}

#[test]
fn a_long_value_is_not_quoted_whole_in_any_field() {
    let long = format!("\"{}\"", "x".repeat(MIB));
    let play = fresh_play("mastermind");
    let fields = [
        "/game",
        "/device",
        "/seed",
        "/setup",
        "/state/calculator/foreground",
    ];
    for pointer in fields {
        let folder = save_with(2, play.clone(), pointer, &long);
        folder.refuses_within_1_gib("run --resume save.json", &["save.json"]);
    }
    let folder = save_with(2, play, "/state", &format!("{{{long}:0}}"));
    folder.refuses_within_1_gib("run --resume save.json", &["unknown field", "`secret`"]);
}

#[test]
fn a_long_version_is_not_quoted_whole() {
    let version = "9".repeat(MIB);
    let folder = Folder::new();
    folder.write(
        "save.json",
        format!(r#"{{"format":"bygone-save","version":"{version}"}}"#),
    );
    folder.refuses_within_1_gib("run --resume save.json", &["99…", "expected u32"]);
}

#[test]
fn a_character_that_the_display_cannot_show_is_refused_and_not_printed() {
    let folder = folder_with_case("other/esc-in-display.json");
    let line = "run --resume esc-in-display.json --text";
    folder.refuses(line, &["the PC-1211's characters"]);
    let output = folder.output(line);
    assert!(!output.stdout.contains(&0x1B) && !output.stderr.contains(&0x1B));
}

#[test]
fn a_setup_with_odd_spaces_survives_a_save_and_a_recording() {
    let folder = Folder::new();
    let setup = "2508679133\u{A0}45678\u{2028}02419";
    let state = folder.state(&format!(
        "tenpin --setup '{setup}' --save s.json --record r.keys"
    ));
    assert_eq!(folder.state("--resume s.json"), state);
    assert_eq!(folder.state("--script r.keys"), state);
}
