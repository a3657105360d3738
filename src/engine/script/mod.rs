//! The script language: from text to steps.

mod word;

use std::collections::BTreeSet;

use self::word::{Word, find_word};
use super::recording;
use super::save::{SAVE, SaveError};
use crate::common::file_kind::{MIB, TooLargeError};
use crate::common::text::{AtLine, excerpt, listed};
use crate::common::{FileKind, KeyName, Millis, Point, TimeOfDay};
use crate::devices::DeviceSpec;

pub const SCRIPT: FileKind = FileKind::new("script", 64 * MIB);

/// Every name is kept in memory and checked before the script is played.
const MOST_SHOT_NAMES: usize = 100_000;

/// The latest `at:` and the longest `wait:`: ten years.
pub const LONGEST_TIME: Millis = Millis::seconds(10 * 365 * 24 * 3600);

/// The longest path that Linux takes, in bytes.
const LONGEST_FILE_NAME: usize = 4096;

#[derive(Debug, PartialEq)]
pub enum Step {
    /// One key, or the keys that type one character of a text.
    Press(Vec<KeyName>),
    /// The same for a capital letter, which some machines tell from a small one.
    Capital(Vec<KeyName>),
    Hold(KeyName),
    Release(KeyName),
    Tap(Point),
    TapNamed(String),
    Pen(Point),
    PenUp,
    Wait(Millis),
    At(Millis),
    Clock(TimeOfDay),
    Shot(String),
    /// Go on from this save. A recording holds one wherever inputs alone do not say what happened.
    Restore(String),
}

#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    #[error("the {device} has no key {name}; it has {known}")]
    NoSuchKey {
        device: &'static str,
        name: String,
        known: String,
    },
    #[error("the {device} cannot type {character:?}; use the name of a key instead")]
    CannotType {
        device: &'static str,
        character: char,
    },
    #[error("the {device} has no pen; use its keys")]
    NoPen { device: &'static str },
    #[error(
        "there is no step {0}:; the steps are KEY, \"TEXT\", hold:, release:, tap:, pen:, penup, \
         wait:, at:, clock: and shot:"
    )]
    NoSuchStep(String),
    #[error("a quote is not closed; end it on the same line, and write \"\" for a quote inside it")]
    OpenQuote,
    #[error(
        "{0:?} is not a time; write whole milliseconds, at most {LONGEST_TIME}, such as wait:500"
    )]
    NotATime(String),
    #[error("{0:?} is not a point; write X,Y in screen pixels, such as 80,40")]
    NotAPoint(String),
    #[error("{0:?} is not a time of day; write HH:MM or HH:MM:SS, such as clock:17:30")]
    NotATimeOfDay(String),
    #[error("the {device} has no clock to set")]
    NoClock { device: &'static str },
    #[error("shot: needs a file name, such as shot:board.png")]
    NoFileName,
    #[error("the file name {0:?} is over the limit of {LONGEST_FILE_NAME} bytes")]
    LongFileName(String),
    #[error("nothing on the screen is called {name}; there is {known}")]
    NoSuchTapTarget { name: String, known: String },
    #[error(
        "the machine is still busy after {} s of its own time; raise --limit, or break in with \
         at:MS and a key",
        .0.as_seconds()
    )]
    NeverRests(Millis),
    #[error(
        "the machine keeps running, and this step waits for more than {days} days of its own \
         time; shorten the wait, or raise --limit to cover it"
    )]
    WaitTooLong { days: u64 },
    #[error("the save in this step cannot be used: {0}")]
    BadSave(#[from] SaveError),
    #[error("the save in this step cannot be used: {0}")]
    LargeSave(TooLargeError),
    #[error("the save in this step is from another game or machine")]
    OtherGame,
    #[error("a script may name at most {MOST_SHOT_NAMES} files in shot: steps; split it")]
    TooManyShots,
}

/// A script's text, read a step at a time so that a long one needs no more memory than its text.
pub struct Script {
    text: String,
    device: &'static DeviceSpec,
    /// The offset of the first byte that has not been read.
    position: usize,
    line: usize,
    /// What is left to type of a quoted text, last character first.
    untyped: String,
    shot_names: BTreeSet<String>,
}

/// What a word asks for.
enum Meaning {
    Step(Step),
    /// A step for each character. They are made one at a time, as a text can be very long.
    Text(String),
}

impl Script {
    /// Checks every step, so that a mistake near the end is found before anything has run.
    pub fn new(text: String, device: &'static DeviceSpec) -> Result<Self, AtLine<ScriptError>> {
        let mut script = Self {
            text,
            device,
            position: 0,
            line: 1,
            untyped: String::new(),
            shot_names: BTreeSet::new(),
        };
        while let Some(meaning) = script.next_word()? {
            script
                .check(meaning)
                .map_err(|error| script.located(error))?;
        }
        script.position = 0;
        script.line = 1;
        Ok(script)
    }

    fn check(&mut self, meaning: Meaning) -> Result<(), ScriptError> {
        match meaning {
            Meaning::Text(text) => check_typing(&text, self.device)?,
            Meaning::Step(Step::Shot(name)) => {
                self.shot_names.insert(name);
                if self.shot_names.len() > MOST_SHOT_NAMES {
                    return Err(ScriptError::TooManyShots);
                }
            }
            Meaning::Step(_) => {}
        }
        Ok(())
    }

    pub fn is_first_version_recording(&self) -> bool {
        recording::is_first_version(&self.text)
    }

    /// The files that the script writes.
    pub fn shot_names(&self) -> &BTreeSet<String> {
        &self.shot_names
    }

    /// The line of the step that was read last.
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn next_step(&mut self) -> Result<Option<Step>, AtLine<ScriptError>> {
        if self.untyped.is_empty() {
            match self.next_word()? {
                None => return Ok(None),
                Some(Meaning::Step(step)) => return Ok(Some(step)),
                Some(Meaning::Text(text)) => self.untyped = text.chars().rev().collect(),
            }
        }
        let character = self.untyped.pop();
        let keys = match character {
            Some(character) => {
                keys_that_type(character, self.device).map_err(|error| self.located(error))?
            }
            // An empty text is still a step, and waits for the machine as any other does.
            None => Vec::new(),
        };
        if character.is_some_and(|character| character.is_ascii_uppercase()) {
            return Ok(Some(Step::Capital(keys)));
        }
        Ok(Some(Step::Press(keys)))
    }

    /// At the end of the text, the line number stays that of the last word.
    fn next_word(&mut self) -> Result<Option<Meaning>, AtLine<ScriptError>> {
        let Some((offset, line_ends)) = find_word(&self.text[self.position..]) else {
            self.position = self.text.len();
            return Ok(None);
        };
        self.position += offset;
        self.line += line_ends;

        let word = Word::read(&self.text[self.position..]);
        let word = word.ok_or_else(|| self.located(ScriptError::OpenQuote))?;
        self.position += word.length;
        let meaning = meaning(word, self.device).map_err(|error| self.located(error))?;
        Ok(Some(meaning))
    }

    fn located(&self, error: ScriptError) -> AtLine<ScriptError> {
        let line = self.line;
        AtLine { line, error }
    }
}

fn meaning(word: Word, device: &'static DeviceSpec) -> Result<Meaning, ScriptError> {
    let step = match word.verb {
        Some(verb) => step_with_verb(&verb, &word.text, device)?,
        None if word.is_quoted => return Ok(Meaning::Text(word.text)),
        None if word.text.eq_ignore_ascii_case("penup") => {
            require_pen(device)?;
            Step::PenUp
        }
        None => Step::Press(vec![key(&word.text, device)?]),
    };
    Ok(Meaning::Step(step))
}

fn step_with_verb(
    verb: &str,
    argument: &str,
    device: &'static DeviceSpec,
) -> Result<Step, ScriptError> {
    match verb.to_ascii_lowercase().as_str() {
        "hold" => key(argument, device).map(Step::Hold),
        "release" => key(argument, device).map(Step::Release),
        "tap" => {
            require_pen(device)?;
            if argument.starts_with(char::is_alphabetic) {
                Ok(Step::TapNamed(argument.to_owned()))
            } else {
                point(argument).map(Step::Tap)
            }
        }
        "pen" => {
            require_pen(device)?;
            point(argument).map(Step::Pen)
        }
        "wait" => time(argument).map(Step::Wait),
        "at" => time(argument).map(Step::At),
        "clock" => match argument.parse() {
            Ok(time) => Ok(Step::Clock(time)),
            Err(_) => Err(ScriptError::NotATimeOfDay(excerpt(argument))),
        },
        "shot" if argument.is_empty() => Err(ScriptError::NoFileName),
        "shot" if argument.len() > LONGEST_FILE_NAME => {
            Err(ScriptError::LongFileName(excerpt(argument)))
        }
        "shot" => Ok(Step::Shot(argument.to_owned())),
        "restore" => {
            SAVE.check_size(argument.len() as u64)
                .map_err(ScriptError::LargeSave)?;
            Ok(Step::Restore(argument.to_owned()))
        }
        _ => Err(ScriptError::NoSuchStep(excerpt(verb))),
    }
}

fn require_pen(device: &DeviceSpec) -> Result<(), ScriptError> {
    if device.has_pen {
        Ok(())
    } else {
        Err(ScriptError::NoPen {
            device: device.name,
        })
    }
}

fn key(name: &str, device: &'static DeviceSpec) -> Result<KeyName, ScriptError> {
    let found = device.case.key(name).or_else(|| key_labelled(name, device));
    found.ok_or_else(|| ScriptError::NoSuchKey {
        device: device.name,
        name: excerpt(name),
        known: listed(device.case.caps().map(|cap| &cap.name)),
    })
}

/// The key that has this printed on it, such as the PC-1211's SHFT, unless several have.
fn key_labelled(legend: &str, device: &'static DeviceSpec) -> Option<KeyName> {
    let mut matching = device.case.caps().filter(|cap| {
        let own_legend = cap.legends().next().unwrap_or_default();
        !own_legend.is_empty() && own_legend.eq_ignore_ascii_case(legend)
    });
    match (matching.next(), matching.next()) {
        (Some(cap), None) => Some(cap.key()),
        _ => None,
    }
}

fn check_typing(text: &str, device: &'static DeviceSpec) -> Result<(), ScriptError> {
    let mut checked = BTreeSet::new();
    for character in text.chars() {
        if checked.insert(character) {
            keys_that_type(character, device)?;
        }
    }
    Ok(())
}

fn keys_that_type(
    character: char,
    device: &'static DeviceSpec,
) -> Result<Vec<KeyName>, ScriptError> {
    device
        .case
        .typing(character)
        .ok_or(ScriptError::CannotType {
            device: device.name,
            character,
        })
}

fn time(text: &str) -> Result<Millis, ScriptError> {
    match text.parse().map(Millis) {
        Ok(time) if time <= LONGEST_TIME => Ok(time),
        _ => Err(ScriptError::NotATime(excerpt(text))),
    }
}

fn point(text: &str) -> Result<Point, ScriptError> {
    let not_a_point = || ScriptError::NotAPoint(excerpt(text));
    let (x, y) = text.split_once(',').ok_or_else(not_a_point)?;
    let x: i16 = x.parse().map_err(|_| not_a_point())?;
    let y: i16 = y.parse().map_err(|_| not_a_point())?;
    Ok(Point::new(x.into(), y.into()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::devices::hp48::HP48SX;
    use crate::devices::pc1211::PC1211;

    fn steps(text: &str) -> Result<Vec<Step>, String> {
        let mut script =
            Script::new(text.to_owned(), &HP48SX).map_err(|error| error.to_string())?;
        Ok(std::iter::from_fn(|| script.next_step().unwrap()).collect())
    }

    #[test]
    fn steps_ignore_case_and_comments() {
        let expected = [
            Step::Press(vec![KeyName("UP")]),
            Step::Hold(KeyName("ON")),
            Step::Wait(Millis(5)),
        ];
        assert_eq!(steps("up# \"no\n\n\tHOLD:on Wait:5 #").unwrap(), expected);
    }

    #[test]
    fn quotes_hold_spaces_hashes_and_doubled_quotes() {
        assert_eq!(
            steps(r#"shot:"a #""b"".png""#).unwrap(),
            [Step::Shot(r#"a #"b".png"#.to_owned())]
        );
        assert_eq!(
            steps(r#""a 1""#).unwrap(),
            ["A", "SPC", "1"].map(|name| Step::Press(vec![KeyName(name)]))
        );
    }

    #[test]
    fn commands_may_have_been_through_a_word_processor() {
        let retyped = steps("“1–2”\u{A0}\u{200B}hold:O\u{AD}N\u{FEFF} „A\"");
        assert_eq!(retyped.unwrap(), steps(r#""1-2" hold:ON "A""#).unwrap());
    }

    #[test]
    fn a_file_name_keeps_every_character() {
        for (step, name) in [
            ("shot:\"a – b’s.png\"", "a – b’s.png"),
            ("shot:“a – b’s.png”", "a – b’s.png"),
            ("shot:\"a – b’s.png”", "a – b’s.png"),
            ("shot:a–b’s.png", "a–b’s.png"),
            ("SHOT:\"“a”\u{A0}b.png\"", "“a”\u{A0}b.png"),
        ] {
            assert_eq!(steps(step).unwrap(), [Step::Shot(name.to_owned())]);
        }
    }

    #[test]
    fn a_save_keeps_every_character_and_may_have_had_all_its_quotes_curled() {
        for step in [r#"restore:"[""a–b""]""#, "restore:“[““a–b””]”"] {
            let expected = Step::Restore(r#"["a–b"]"#.to_owned());
            assert_eq!(steps(step).unwrap(), [expected]);
        }
    }

    #[test]
    fn a_key_may_be_named_as_its_case_spells_it() {
        assert_eq!(key("shft", &PC1211).unwrap(), KeyName("SHIFT"));
    }

    #[test]
    fn a_character_that_cannot_be_typed_is_found_before_anything_runs() {
        let error = Script::new("A\n\"Aé\"".to_owned(), &HP48SX).err().unwrap();
        assert_eq!(error.line, 2);
    }

    #[test]
    fn an_error_has_its_line() {
        let unknown_key = steps("A\n# B\nJUMP").unwrap_err();
        assert!(unknown_key.starts_with("3: the HP 48SX has no key JUMP; it has A, B,"));
        let open_quote = steps("A\n\"A\nB\"").unwrap_err();
        assert!(open_quote.starts_with("2: a quote is not closed"));
    }

    proptest! {
        #![proptest_config(crate::common::seeded(500))]
        #[test]
        fn any_text_is_read_or_refused_at_one_of_its_lines(text in r#"(A|é|"|“|\u{200B}|#|\n| |:|at|tap|shot|1|,){0,20}"#) {
            if let Err(error) = Script::new(text.clone(), &HP48SX) {
                prop_assert!((1..=text.lines().count()).contains(&error.line));
            }
        }
    }
}
