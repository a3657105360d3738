//! A file gives the right result, or a message with its line, and its text stays text.

use crate::support::Folder;

/// The path of a file in `tests/cases`, quoted for a command line.
fn case(name: &str) -> String {
    format!("'{}/tests/cases/{name}'", env!("CARGO_MANIFEST_DIR"))
}

/// Checks that a command succeeds, and returns its lines on standard error.
#[track_caller]
fn warnings(folder: &Folder, line: &str) -> Vec<String> {
    let output = folder.output(line);
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "bygone {line}: {messages}");
    messages.lines().map(str::to_owned).collect()
}

/// Checks that a command succeeds with one warning, which holds the phrase.
#[track_caller]
fn assert_warns(folder: &Folder, line: &str, phrase: &str) {
    let warnings = warnings(folder, line);
    assert_eq!(warnings.len(), 1, "{warnings:?}");
    assert!(warnings[0].contains(phrase), "{warnings:?}");
}

/// The display after the listing has been loaded and the command typed.
fn shown(listing: &str, command: &str) -> String {
    let listing = case(&format!("listings/{listing}"));
    let line = format!("run basic --load {listing} --keys '\"{command}\" ENTER' --text");
    Folder::new().ok(&line).trim().to_owned()
}

/// The rows of the castle, as a save holds them.
fn plan(castle: &str) -> String {
    let folder = Folder::new();
    let castle = case(&format!("castles/{castle}"));
    folder.ok(&format!("run tihp --castle {castle} --save s.json"));
    let save: serde_json::Value = serde_json::from_str(&folder.text("s.json")).unwrap();
    save["play"]["state"]["castle"].to_string()
}

#[test]
fn what_is_skipped_or_replaced_is_reported_with_its_line() {
    for (option, file, line) in [
        ("basic --load", "listings/title-digit.bas", 1),
        ("basic --load", "listings/duplicate-line.bas", 3),
        ("basic --load", "listings/rem-apostrophe.bas", 1),
        ("tihp --castle", "castles/aligned.txt", 2),
    ] {
        let command = format!("run {option} {}", case(file));
        assert_warns(&Folder::new(), &command, &format!("{file}:{line}: "));
    }
}

#[test]
fn a_first_line_with_a_mistake_is_refused() {
    for (option, file) in [
        ("basic --load", "listings/first-line-typo.bas"),
        ("tihp --castle", "castles/x-first-row.txt"),
    ] {
        let command = format!("run {option} {}", case(file));
        Folder::new().refuses(&command, &[&format!("{file}:1: ")]);
    }
}

#[test]
fn listings_give_their_right_results() {
    assert_eq!(shown("title-digit.bas", "RUN"), "1.");
    assert_eq!(shown("dot-exponent.bas", "RUN"), "1000.");
    assert_eq!(shown("merged.bas", "RUN \"\"A\"\""), "FIRST");
    assert_eq!(shown("merged.bas", "RUN \"\"B\"\""), "SECOND");
}

#[test]
fn castles_give_their_right_plans() {
    assert_eq!(plan("thousands.csv"), "[[11,1001,99]]");
    assert_eq!(plan("decimal-comma.csv"), "[[11,13,99]]");
    assert_eq!(plan("aligned.txt"), "[[11,13,null],[null,17,99]]");
}

#[test]
fn our_own_files_load_with_no_warning() {
    let folder = Folder::new();
    for line in [
        "run basic --load factors",
        "run basic --load weekday",
        "run basic --load lander --export own.bas --record own.keys",
        "run basic --load own.bas",
        "run --script own.keys",
        "run tihp --castle lodge",
        "run tihp --castle keep",
        "run tihp --castle labyrinth",
    ] {
        assert_eq!(warnings(&folder, line), [""; 0], "{line}");
    }
}

#[test]
fn a_flood_of_warnings_ends_with_how_many_more_there_are() {
    let folder = Folder::new();
    folder.write("same.bas", "10 END\n".repeat(101));
    let warnings = warnings(&folder, "run basic --load same.bas");
    assert_eq!(warnings[20..], ["bygone: same.bas: and 80 more warnings"]);
}

#[test]
fn a_save_goes_on_in_the_merged_program_that_was_running() {
    let folder = Folder::new();
    let listing = "10 \"A\" END\n20 PRINT 1\n10 \"B\" STOP\n20 PRINT 2\n";
    folder.write("two.bas", listing);
    folder.ok("run basic --load two.bas --keys '\"RUN \"\"B\"\"\" ENTER' --save s.json");
    let shown = folder.ok("run --resume s.json --keys '\"CONT\" ENTER' --text --export out.bas");
    assert_eq!(shown.trim(), "2.");
    assert_eq!(folder.text("out.bas"), listing);
}

#[test]
fn a_save_whose_quotes_were_curled_opens() {
    let folder = Folder::new();
    let state = folder.state("mastermind --keys A --save s.json");
    folder.write("s.json", folder.text("s.json").replace('"', "”"));
    assert_eq!(folder.state("--resume s.json"), state);
}

#[test]
fn steps_after_a_dos_end_mark_are_reported() {
    let folder = Folder::new();
    folder.write("s.keys", "A\r\nB\u{1A}\r\nC");
    assert_warns(&folder, "run mastermind --script s.keys", "s.keys:2: ");
}

#[test]
fn a_screenshot_keeps_its_name() {
    let folder = Folder::new();
    folder.write("s.keys", "shot:\"a – b’s.png\"");
    folder.ok("run mastermind --script s.keys");
    assert!(folder.path("a – b’s.png").exists());
}

#[test]
fn one_commodore_set_draws_the_same_with_or_without_a_load_address() {
    let folder = Folder::new();
    let with = |font| folder.screenshot(&format!("meta-tac-toe --font {}", case(font)));
    let bare = with("fonts/one-set-2048.bin");
    assert!(bare == with("fonts/one-set.64c"));
    assert!(bare != folder.screenshot("meta-tac-toe"));
}

#[test]
fn an_atari_font_with_bytes_after_it_is_used_with_a_warning() {
    let line = format!("run comp3 --font {}", case("fonts/atari-1026.fnt"));
    assert_warns(&Folder::new(), &line, "atari-1026.fnt: it has 1026 bytes");
}

#[test]
fn no_message_echoes_a_long_text_whole() {
    let long = "9".repeat(100_000);
    let scripts = [
        "#! bygone-recording @",
        "#! game @",
        "#! game meta-tac-toe\n#! device @",
        "#! game meta-tac-toe\n#! opponent @",
        "#! game mastermind\n#! setup \"@\"",
        "#! game comp3\n#! setup \"@\"",
        "#! game tenpin\n#! setup \"@\"",
        "#! game meta-tac-toe\n#! setup \"@\"",
        "#! seed @",
        "#! tv @",
        "#! x@ 1",
        "#! game tenpin\n@",
        "#! game tenpin\n@:1",
        "#! game tenpin\nwait:@",
        "#! game tenpin\ntap:@",
        "#! game tenpin\ntap:x@",
        "#! game tenpin\nshot:@",
    ];
    let settings = [
        "version = '@'",
        "x@ = 1",
        "x@ = 1\nx@ = 2",
        "[keys.@]",
        "keys.c64.@ = 'a'",
        "keys.c64.A = '@'",
    ];
    let readers = [
        ("run --script f", "f", &scripts[..]),
        ("play tenpin", "home/settings.toml", &settings),
        ("run basic --load f", "f", &["L@ END", "10 END\n@ END"]),
        ("run tihp --castle f", "f", &["11 99\n@", "11;1,2,@;99"]),
    ];
    for (line, file, texts) in readers {
        for text in texts {
            let folder = Folder::new();
            folder.write(file, text.replace('@', &long));
            let length = folder.output(line).stderr.len();
            assert!((1..1000).contains(&length), "{text}: {length} bytes");
        }
    }
}

#[test]
fn a_save_in_a_script_has_the_limit_of_any_save() {
    let folder = Folder::new();
    let save = "0".repeat(16 * 1024 * 1024 + 1);
    folder.write("big.keys", format!("A\nrestore:\"{save}\""));
    let phrases = ["big.keys:2: ", "16 MiB"];
    folder.refuses("run mastermind --script big.keys", &phrases);
}

#[test]
fn a_header_whose_seed_a_save_overrules_is_reported() {
    let folder = Folder::new();
    folder.ok("run mastermind --seed 1 --save s");
    folder.write("same.keys", "#! seed 1\nA");
    folder.write("other.keys", "#! seed 2\nA");
    assert!(warnings(&folder, "run --resume s --script same.keys").is_empty());
    assert_warns(&folder, "run --resume s --script other.keys", "seed");
}

#[test]
fn a_refusal_comes_after_the_warning_that_explains_it() {
    let folder = Folder::new();
    folder.write("plan", "11 door\n12 99");
    folder.refuses("run tihp --castle plan", &["plan:1: this line is skipped"]);
}

#[test]
fn a_save_whose_setup_has_odd_spaces_can_be_resumed() {
    let folder = Folder::new();
    folder.ok("run mastermind --setup 'R\u{A0}B\u{A0}G\u{A0}P' --keys A --save s");
    assert_eq!(folder.state("--resume s")["secret"], "RBGP");
}
