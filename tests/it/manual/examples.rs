//! Finds the command examples on a page, and runs them.

use std::fs;
use std::path::Path;
use std::process::Output;

use super::markdown::{PROJECT, Page, Part, split_code_spans};
use crate::support::{Folder, words};

/// Examples that are not run, each with the reason. Their options must still exist.
pub const NOT_RUN: [(&str, &str); 2] = [
    (
        "bygone solve meta-tac-toe --trial 1000",
        "it plays 3000 games, which is too slow for a test",
    ),
    (
        "bygone solve tenpin --trial 1000",
        "it searches 1000 games, which is too slow for a test",
    ),
];
/// A command with one of these is a synopsis, which cannot be run as it stands. Its options must
/// still exist.
const PLACEHOLDERS: [&str; 5] = ["[", "GAME", "FILE", "SHELL", "…"];
const PROMPT: &str = "$ ";
const DIFFERENT: i32 = 1;
const FAILURE: i32 = 2;

pub struct Example {
    pub command: String,
    /// What it prints, if the page writes it after a `$` prompt.
    output: Option<Vec<String>>,
}

/// Every line of a code block, and every code span, that starts one of our programs.
pub fn examples_on(page: &Page) -> Vec<Example> {
    let mut examples = Vec::new();
    for part in &page.parts {
        match part {
            Part::CodeBlock(lines) => examples.extend(examples_in_block(lines)),
            Part::Prose(prose) => {
                let (_, spans) = split_code_spans(prose);
                // By itself in a sentence, `bygone` is only a name.
                let spans = spans.into_iter().filter(|span| *span != "bygone");
                examples.extend(spans.map(Example::new));
            }
        }
    }
    examples.retain(Example::starts_our_program);
    examples
}

fn examples_in_block(lines: &[String]) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for line in lines {
        if let Some(command) = line.strip_prefix(PROMPT) {
            examples.push(Example {
                output: Some(Vec::new()),
                ..Example::new(command)
            });
        } else if let Some(output) = examples.last_mut().and_then(|last| last.output.as_mut()) {
            output.push(line.trim_end().to_owned());
        } else {
            examples.push(Example::new(line));
        }
    }
    examples
}

impl Example {
    fn new(line: &str) -> Self {
        let (command, _comment) = line.split_once(" # ").unwrap_or((line, ""));
        Self {
            command: command.trim().to_owned(),
            output: None,
        }
    }

    fn starts_our_program(&self) -> bool {
        let words = words(&self.command);
        words.contains(&"bygone") || words.starts_with(&["cargo", "run"])
    }

    /// Runs it in `folder`, where the earlier examples of its page have left their files.
    pub fn check(&self, folder: &Folder) -> Result<(), String> {
        let words = words(&self.command);
        // The test has no shell, so what would go to a file or a pipe is captured.
        let redirection = words.iter().position(|word| [">", "|"].contains(word));
        let words = &words[..redirection.unwrap_or(words.len())];

        let arguments = match words {
            ["bygone", arguments @ ..]
            | ["cargo", "run", "--release", "--", arguments @ ..]
            | ["cargo", "run", "--", arguments @ ..] => arguments,
            ["cargo", "run"] | ["cargo", "run", "--release"] => &[],
            ["cargo", "run", options @ ..] => return check_tool_exists(options),
            _ => return Err("the test cannot run a command of this form".to_owned()),
        };
        if self.is_only_checked_against_help(arguments) {
            return check_against_help(arguments, folder);
        }

        for argument in arguments {
            supply_input(argument, folder);
        }
        let output = run(arguments, folder);
        if redirection.is_some() && output.stdout.is_empty() {
            return Err("it prints nothing to redirect".to_owned());
        }
        self.check_outcome(arguments, &output)
    }

    fn is_only_checked_against_help(&self, arguments: &[&str]) -> bool {
        let is_listed = NOT_RUN.iter().any(|(command, _)| *command == self.command);
        let is_synopsis = arguments
            .iter()
            .any(|word| PLACEHOLDERS.iter().any(|mark| word.starts_with(mark)));
        let only_names_a_command = matches!(arguments, ["play" | "run" | "compare" | "solve"]);
        // Only on Linux can the display be taken away, and only there are desktop entries written.
        let needs_linux = opens_a_window(arguments) || arguments.first() == Some(&"desktop");
        let is_for_another_system = needs_linux && !cfg!(target_os = "linux");
        is_listed || is_synopsis || only_names_a_command || is_for_another_system
    }

    fn check_outcome(&self, arguments: &[&str], output: &Output) -> Result<(), String> {
        let stdout = String::from_utf8_lossy(&output.stdout);
        let stderr = String::from_utf8_lossy(&output.stderr);
        let printed = format!("{stdout}{stderr}");
        if let Some(shown) = &self.output
            && !printed.trim_end().lines().map(str::trim_end).eq(shown)
        {
            return Err(format!("it prints something else:\n{printed}"));
        }

        let status = output.status.code();
        let shows_an_error = self.output.is_some() && stderr.starts_with("bygone: ");
        let has_ended_well = if shows_an_error {
            status == Some(FAILURE)
        } else if opens_a_window(arguments) {
            status == Some(FAILURE) && stderr.contains("no display")
        } else if stdout.contains("Different") {
            status == Some(DIFFERENT)
        } else {
            output.status.success()
        };
        if has_ended_well {
            Ok(())
        } else {
            Err(format!("it ends with {}:\n{printed}", output.status))
        }
    }
}

fn opens_a_window(arguments: &[&str]) -> bool {
    matches!(arguments, [] | ["play", ..])
}

/// Runs bygone with no display. Even `bygone desktop` writes only inside `folder`.
fn run(arguments: &[&str], folder: &Folder) -> Output {
    let mut command = folder.command("");
    command
        .args(arguments)
        .env("HOME", folder.path("user"))
        .env("XDG_DATA_HOME", folder.path("user/data"));
    command.output().unwrap()
}

/// Checks that the command exists, and has every option that is named.
fn check_against_help(arguments: &[&str], folder: &Folder) -> Result<(), String> {
    let command = arguments.first().unwrap_or(&"help");
    let output = run(&["help", command], folder);
    if !output.status.success() {
        return Err(format!("there is no command {command}"));
    }

    let help = String::from_utf8_lossy(&output.stdout);
    for argument in arguments {
        let option = argument.trim_matches(['[', ']']);
        if option.starts_with("--") && !help.split_whitespace().any(|word| word == option) {
            return Err(format!("{command} has no option {option}"));
        }
    }
    Ok(())
}

/// A tool is not run, because that would build the project again and rewrite files in the checkout.
fn check_tool_exists(options: &[&str]) -> Result<(), String> {
    let mut from_example = options.iter().skip_while(|word| **word != "--example");
    let name = from_example.nth(1).ok_or("it names no tool")?;
    let manifest = fs::read_to_string(Path::new(PROJECT).join("Cargo.toml")).unwrap();
    let entry = format!("name = \"{name}\"");
    if manifest.lines().any(|line| line == entry) {
        Ok(())
    } else {
        Err(format!("Cargo.toml has no tool {name}"))
    }
}

/// Makes the file, if `name` is one that the manual expects its reader to have.
fn supply_input(name: &str, folder: &Folder) {
    if folder.path(name).exists() {
        return;
    }
    match name {
        // Every BASIC accepts this one.
        "hi.bas" => {
            folder.write(name, "10 PRINT \"HI\"\n");
        }
        "mine.bas" | "bill.bas" => {
            folder.write(name, "10 PAUSE \"TEA\":BEEP 1\n20 PRINT \"TOTAL \";3\n");
        }
        "side-a.wav" => {
            supply_input("mine.bas", folder);
            folder.ok("run basic --load mine.bas --export side-a.wav");
        }
        "c64.bas" | "atari.bas" => {
            folder.write(name, "10 PRINT \"HELLO\"\n");
        }
        "game.prg" | "original.prg" | "games.d64" => {
            supply_input("c64.bas", folder);
            folder.ok(&format!("run commodore --load c64.bas --export {name}"));
        }
        "games.atr" => {
            supply_input("atari.bas", folder);
            folder.ok("run atari --load atari.bas --export games.atr");
        }
        "tihp.bas" => {
            folder.write(name, include_str!("../../data/pc1211/tihp-variant.bas"));
        }
        "from-an-emulator.png" => {
            folder.ok("run mastermind --keys A --scale 2 --screenshot from-an-emulator.png");
        }
        _ => {}
    }
}
