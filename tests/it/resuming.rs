//! `--resume` together with a script that has a header.

use crate::support::Folder;

#[test]
fn a_script_whose_header_contradicts_the_save_is_refused() {
    let folder = Folder::new();
    folder.ok("run meta-tac-toe --save saved.json");
    for (field, value) in [("game", "mastermind"), ("device", "c128-80"), ("tv", "pal")] {
        folder.write("other.keys", format!("#! {field} {value}\n"));
        folder.refuses(
            "run --resume saved.json --script other.keys",
            &["saved.json is a save of meta-tac-toe", "header", value],
        );
    }
}

#[test]
fn a_script_whose_header_agrees_with_the_save_goes_on_from_it() {
    let folder = Folder::new();
    folder.ok("run meta-tac-toe --tv pal --keys 5 --save saved.json");
    folder.write(
        "same.keys",
        "#! game Meta-Tac-Toe\n#! device C64\n#! tv pal\n",
    );
    let state = folder.state("--resume saved.json --script same.keys");
    assert_eq!(state["grid"], "5");
}
