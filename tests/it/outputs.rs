//! No output destroys a file: the gate, `shot:`, the same file in and out, links and streams.

use std::fs;

use crate::support::{Folder, assert_refused};

const LISTING: &str = "' Doubles a number\n10 INPUT A\n\n20 print 2*a\n";
const PNG_SIGNATURE: &[u8] = b"\x89PNG";

/// The names in the folder, hidden ones too, in order.
fn names(folder: &Folder) -> Vec<String> {
    let entries = fs::read_dir(folder.path("")).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Checks that a command is refused for the sake of the file `f`, and writes nothing at all.
#[track_caller]
fn assert_spares(folder: &Folder, line: &str, phrases: &[&str]) {
    let names_before = names(folder);
    let bytes_before = folder.read("f");
    folder.refuses(line, phrases);
    assert_eq!(names(folder), names_before, "{line}");
    assert!(folder.read("f") == bytes_before, "{line}");
}

#[test]
fn no_output_replaces_a_listing_that_is_loaded() {
    let folder = Folder::new();
    folder.write("f", LISTING);
    for option in ["--save", "--record", "--screenshot", "--gif", "--wav"] {
        let line = format!("run basic --load f --keys shot:first.png {option} ./f");
        assert_spares(&folder, &line, &["./f", "--load", option]);
    }
    assert_spares(&folder, "play basic --load f --save f", &["--load"]);
}

#[test]
fn no_output_replaces_any_other_input() {
    let folder = Folder::new();
    folder.write("f", "A");
    for line in [
        "run mastermind --script f --screenshot f",
        "run mastermind --script f --record f",
        "play mastermind --script f --record f",
    ] {
        assert_spares(&folder, line, &["the script"]);
    }

    folder.write("f", "11 99");
    assert_spares(&folder, "run tihp --castle f --export f", &["--castle"]);

    folder.write("f", [0; 1024]);
    assert_spares(&folder, "run comp3 --font f --save f", &["--font"]);

    folder.ok("run basic --save f");
    assert_spares(&folder, "run --resume f --export f", &["--resume"]);

    folder.ok("run mastermind --screenshot f");
    assert_spares(&folder, "compare f f --diff f", &["compared"]);
    let line = "play mastermind --reference f --save f";
    assert_spares(&folder, line, &["--reference"]);
}

#[test]
fn the_window_does_not_write_over_its_settings() {
    let folder = Folder::new();
    folder.write("home/settings.toml", "# Mine\n");
    folder.refuses("play basic --export home/settings.toml", &["settings"]);
}

#[test]
fn a_difference_does_not_replace_a_picture_in_the_folders_that_are_compared() {
    let folder = Folder::new();
    folder.ok("run mastermind --screenshot f");
    let picture = folder.read("f");
    for name in ["a/x.png", "b/x.png", "a/x.png.diff.png", "b/x.png.diff.png"] {
        folder.write(name, &picture);
    }
    folder.refuses("compare a b --diff b", &["x.png.diff.png", "compared"]);
    assert!(folder.read("b/x.png.diff.png") == picture);
}

#[test]
fn two_outputs_cannot_share_a_name() {
    let folder = Folder::new();
    folder.refuses("run comp3 --gif x --wav x", &["--gif", "--wav"]);
    folder.refuses("run comp3 --keys shot:x --save x", &["shot:", "--save"]);
    assert!(names(&folder).is_empty());
}

#[test]
fn a_name_that_cannot_be_written_is_refused_before_the_run() {
    let folder = Folder::new();
    for (ending, phrase) in [
        ("' --screenshot x.jpg", ".png"),
        ("' --screenshot x.grob", ".png"),
        ("' --save no/folder", "folder that exists"),
        ("' --save new/", "it is a folder"),
        (" shot:x.jpg'", ".png"),
        (" shot:no/folder.png'", "folder that exists"),
    ] {
        let line = format!("run comp3 --keys 'shot:first.png{ending}");
        folder.refuses(&line, &[phrase]);
        assert!(names(&folder).is_empty(), "{line}");
    }
}

#[test]
fn a_name_that_promises_another_format_is_written_with_a_warning() {
    let folder = Folder::new();
    let output = folder.output("run comp3 --screenshot x.svg --wav x.mp3 --gif x.GIF");
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success());
    assert!(folder.read("x.svg").starts_with(PNG_SIGNATURE));
    assert!(warnings.contains("x.svg will be a PNG"), "{warnings}");
    assert!(warnings.contains("x.mp3 will be a WAV"), "{warnings}");
    assert!(!warnings.contains("x.GIF"), "{warnings}");
}

#[test]
fn a_shot_does_not_replace_what_is_not_a_picture() {
    let folder = Folder::new();
    folder.write("shared.keys", "shot:first.png A shot:f");
    for notes in ["Buy milk", "BMW service on Monday", "How a GROB is packed"] {
        folder.write("f", notes);
        for command in ["run", "play"] {
            let line = format!("{command} mastermind --script shared.keys");
            assert_spares(&folder, &line, &["can only replace a picture"]);
        }
    }
}

#[test]
fn a_shot_replaces_a_picture() {
    let folder = Folder::new();
    folder.ok("run mastermind --keys 'shot:s.png shot:s.grob'");
    let first_grob = folder.text("s.grob");
    let last = folder.screenshot("mastermind --keys 'shot:s.png A shot:s.png shot:s.grob'");
    assert_eq!(folder.image("s.png"), last);
    assert_ne!(folder.text("s.grob"), first_grob);
}

#[test]
fn a_listing_that_goes_in_and_out_unchanged_is_not_written() {
    let folder = Folder::new();
    folder.write("f", LISTING);
    let written_at = || fs::metadata(folder.path("f")).unwrap().modified().unwrap();
    let before = written_at();
    folder.ok(r#"run basic --load f --export f --keys '"1+1" ENTER'"#);
    assert_eq!(folder.text("f"), LISTING);
    assert_eq!(written_at(), before);
}

#[test]
fn a_listing_that_goes_in_and_out_keeps_its_comments() {
    let folder = Folder::new();
    folder.write("f", LISTING);
    folder.ok(r#"run basic --load f --export f --keys 'MODE "30END" ENTER'"#);
    let listing = folder.text("f");
    let added = listing.strip_prefix(LISTING);
    assert!(added.is_some_and(|line| line.contains("END")), "{listing}");
}

#[test]
fn a_save_that_goes_in_and_out_is_written_only_if_it_changes() {
    let folder = Folder::new();
    folder.ok("run mastermind --keys A --save f");
    let reformatted = folder.text("f").replace('\n', "\r\n");
    folder.write("f", &reformatted);
    folder.ok("run --resume f --save f");
    assert_eq!(folder.text("f"), reformatted);

    folder.ok("run --resume f --save f --keys B");
    assert_eq!(folder.state("--resume f")["row"], "B...");
}

#[test]
fn a_recording_can_be_run_and_recorded_again_in_place() {
    let folder = Folder::new();
    folder.ok("run mastermind --keys 'A B' --record f");
    let recording = folder.text("f");
    folder.ok("run --script f --record f");
    assert_eq!(folder.text("f"), recording);

    folder.write("f", recording + "# A note\n");
    assert_spares(&folder, "run --script f --record f", &["the script"]);
}

#[test]
fn exporting_no_program_does_not_empty_a_listing() {
    let folder = Folder::new();
    folder.write("f", LISTING);
    assert_spares(&folder, "run basic --export f", &["nothing", "--load"]);
}

#[test]
fn the_window_keeps_a_copy_of_a_file_that_it_will_replace_without_reading() {
    let folder = Folder::new();
    folder.write("mine.bas", LISTING);
    let output = folder.output("play basic --export mine.bas");
    let message = String::from_utf8(output.stderr).unwrap();
    let (_, rest) = message.split_once("A copy is kept as ").unwrap();
    let copy = rest.lines().next().unwrap();
    assert_eq!(fs::read_to_string(copy).unwrap(), LISTING);
}

#[test]
fn control_characters_in_names_and_options_do_not_reach_the_terminal() {
    let folder = Folder::new();
    for line in [
        "run basic --load \x1B[2J\u{9B}",
        "run basic --tv \x07\u{9B}",
        "compare \x1B[2J \x07",
    ] {
        let output = folder.output(line);
        assert_refused(line, &output, &[]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!message.contains(['\x1B', '\x07', '\u{9B}']), "{message:?}");
    }
}

#[cfg(unix)]
mod links_and_streams {
    use std::os::unix::fs::symlink;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Output};
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::SIGTERM;

    use super::*;
    use crate::support::{binary, words};

    /// Runs a line of the shell, in which `bygone` is the program under test.
    fn shell(folder: &Folder, line: &str) -> Output {
        let script = format!(r#"bygone() {{ "$0" "$@"; }}; {line}"#);
        let mut command = Command::new("sh");
        command.args(["-c", &script, binary()]);
        command.current_dir(folder.path("")).output().unwrap()
    }

    #[test]
    fn a_link_is_the_file_that_it_leads_to() {
        let folder = Folder::new();
        folder.write("f", LISTING);
        symlink("f", folder.path("link")).unwrap();
        assert_spares(&folder, "run basic --load f --save link", &["--load"]);
    }

    #[test]
    fn a_link_to_a_file_that_is_not_there_yet_is_kept() {
        let folder = Folder::new();
        symlink("target.png", folder.path("link.png")).unwrap();
        folder.ok("run mastermind --screenshot link.png");
        assert!(folder.path("link.png").is_symlink());
        assert!(folder.read("target.png").starts_with(PNG_SIGNATURE));
    }

    #[test]
    fn links_in_a_loop_are_refused() {
        let folder = Folder::new();
        symlink("link", folder.path("link")).unwrap();
        folder.refuses("run mastermind --save link", &["link", "loop"]);
    }

    #[test]
    fn a_log_behind_standard_output_is_added_to() {
        let folder = Folder::new();
        let text = folder.ok("run mastermind --text --save s");
        let save = folder.text("s");

        folder.write("log", "Earlier\n");
        let line = "bygone run mastermind --save /dev/stdout --text >> log";
        shell(&folder, line);
        assert_eq!(folder.text("log"), format!("Earlier\n{text}{save}"));

        shell(&folder, "bygone run mastermind --save /dev/fd/3 3>> log");
        assert_eq!(folder.text("log"), format!("Earlier\n{text}{save}{save}"));
    }

    #[test]
    fn the_files_behind_standard_input_and_output_are_not_replaced() {
        let folder = Folder::new();
        folder.write("f", "A\n");
        for (line, phrase) in [
            ("bygone run mastermind --text --save f >> f", "standard"),
            ("bygone run comp3 --save /dev/stdout --gif f >> f", "stream"),
            (
                "bygone run mastermind --script - --save /dev/stdin < f",
                "script",
            ),
            ("bygone run mastermind --script - --save f < f", "script"),
        ] {
            assert_refused(line, &shell(&folder, line), &[phrase]);
            assert_eq!(folder.text("f"), "A\n");
        }
    }

    #[test]
    fn a_pipe_gets_the_same_bytes_as_a_file() {
        let folder = Folder::new();
        for option in ["--wav", "--gif", "--screenshot", "--record", "--save"] {
            let line = format!("run comp3 --keys 'SELECT wait:200' {option}");
            folder.ok(&format!("{line} f"));
            let piped = folder.output(&format!("{line} /dev/stdout")).stdout;
            assert!(piped == folder.read("f"), "{option}");
        }
    }

    #[test]
    fn a_named_pipe_is_opened_once() {
        let folder = Folder::new();
        folder.ok("run comp3 --keys SELECT --wav f");
        let line = "mkfifo pipe; cat pipe > got & bygone run comp3 --keys SELECT --wav pipe; wait";
        shell(&folder, line);
        assert!(folder.read("got") == folder.read("f"));
    }

    #[test]
    fn a_signal_finishes_the_gif_and_the_wav_and_spares_the_rest() {
        let folder = Folder::new();
        folder.write("loop.bas", "10 A=A+1:PAUSE A:GOTO 10");
        folder.write("r", "A");
        let keys = r#""RUN" shot:started.png ENTER"#;
        let line = format!(
            "run basic --load loop.bas --keys '{keys}' --limit 40000 --gif g --wav w --record r"
        );
        let mut run = Command::new(binary())
            .args(words(&line))
            .current_dir(folder.path(""))
            .spawn()
            .unwrap();
        while !folder.path("started.png").exists() {
            assert!(run.try_wait().unwrap().is_none(), "it has ended by itself");
            thread::sleep(Duration::from_millis(10));
        }
        shell(&folder, &format!("kill -TERM {}", run.id()));

        assert_eq!(run.wait().unwrap().signal(), Some(SIGTERM));
        assert_eq!(names(&folder), ["g", "loop.bas", "r", "started.png", "w"]);
        assert_eq!(folder.image("g").width(), 143);
        assert!(hound::WavReader::open(folder.path("w")).unwrap().len() > 0);
        assert_eq!(folder.text("r"), "A");
    }

    #[test]
    fn any_number_of_outputs_can_be_thrown_away() {
        Folder::new().ok("run comp3 --keys shot:/dev/null --gif /dev/null --wav /dev/null");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_device_is_an_error() {
        for option in ["--wav", "--gif", "--screenshot", "--record", "--save"] {
            let line = format!("run comp3 {option} /dev/full");
            Folder::new().refuses(&line, &["/dev/full", "No space"]);
        }
    }
}
