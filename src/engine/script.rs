//! The script language: from text to steps.

use super::save::SaveError;
use crate::common::file_kind::MIB;
use crate::common::text::{AtLine, excerpt, listed};
use crate::common::{FileKind, KeyName, Millis, Point};
use crate::devices::DeviceSpec;

pub const SCRIPT: FileKind = FileKind::new("script", 64 * MIB);

/// The latest `at:` and the longest `wait:`: ten years.
pub const LONGEST_TIME: Millis = Millis::seconds(10 * 365 * 24 * 3600);

#[derive(Debug, PartialEq)]
pub enum Step {
    /// One key, or the keys that type a text.
    Press(Vec<KeyName>),
    Hold(KeyName),
    Release(KeyName),
    Tap(Point),
    TapNamed(String),
    Pen(Point),
    PenUp,
    Wait(Millis),
    At(Millis),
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
    #[error("the {device} cannot type {character:?}; name a key in its place")]
    CannotType {
        device: &'static str,
        character: char,
    },
    #[error("the {device} has no pen; use its keys")]
    NoPen { device: &'static str },
    #[error(
        "there is no step {0}:; the steps are KEY, \"TEXT\", hold:, release:, tap:, pen:, penup, \
         wait:, at: and shot:"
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
    #[error("shot: needs a file name, such as shot:board.png")]
    NoFileName,
    #[error("nothing on the screen is called {name}; there is {known}")]
    NoSuchTapTarget { name: String, known: String },
    #[error(
        "the device is still busy after {} s of its time; raise --limit, or break in with at:MS \
         and a key",
        .0.as_seconds()
    )]
    NeverRests(Millis),
    #[error(
        "the device does not come to a stop, and this step waits for more than {days} days of its \
         time; shorten the wait, or raise --limit to cover it"
    )]
    WaitTooLong { days: u64 },
    #[error("the save in this step cannot be used: {0}")]
    BadSave(#[from] SaveError),
    #[error("the save in this step is of another game or device")]
    OtherGame,
}

/// A script's text, read a step at a time so that a long one needs no more memory than its text.
pub struct Script {
    text: String,
    device: &'static DeviceSpec,
    /// The offset of the first byte that has not been read.
    position: usize,
    line: usize,
}

impl Script {
    /// Checks every step, so that a mistake near the end is found before anything has run.
    pub fn new(text: String, device: &'static DeviceSpec) -> Result<Self, AtLine<ScriptError>> {
        let mut script = Self {
            text,
            device,
            position: 0,
            line: 1,
        };
        while script.next_step()?.is_some() {}
        script.position = 0;
        script.line = 1;
        Ok(script)
    }

    /// The line of the step that was read last.
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn next_step(&mut self) -> Result<Option<Step>, AtLine<ScriptError>> {
        if !self.skip_to_word() {
            return Ok(None);
        }
        let line = self.line;
        let word =
            Word::read(&self.text[self.position..]).map_err(|error| AtLine { line, error })?;
        let step = word
            .step(self.device)
            .map_err(|error| AtLine { line, error })?;
        self.position += word.length;
        Ok(Some(step))
    }

    /// Passes white space and comments. Returns false at the end of the text, and then leaves the
    /// line number alone.
    fn skip_to_word(&mut self) -> bool {
        let mut line = self.line;
        let mut in_comment = false;
        for (offset, character) in self.text[self.position..].char_indices() {
            if character == '\n' {
                line += 1;
                in_comment = false;
            } else if character == '#' {
                in_comment = true;
            } else if !in_comment && !character.is_whitespace() {
                self.line = line;
                self.position += offset;
                return true;
            }
        }
        self.position = self.text.len();
        false
    }
}

/// A step as it is written: something bare, something in quotes, or `verb:` and something in
/// quotes.
struct Word<'a> {
    bare: &'a str,
    quoted: Option<String>,
    /// In bytes, with any quotes.
    length: usize,
}

impl<'a> Word<'a> {
    /// Reads the word at the start of `text`.
    fn read(text: &'a str) -> Result<Self, ScriptError> {
        let ends_bare_part = |c: char| c.is_whitespace() || c == '#' || c == '"';
        let (bare, rest) = text.split_at(text.find(ends_bare_part).unwrap_or(text.len()));
        let may_have_quote = bare.is_empty() || bare.ends_with(':');
        match rest.strip_prefix('"') {
            Some(inside) if may_have_quote => {
                let (quoted, after) = read_quoted(inside)?;
                Ok(Self {
                    bare,
                    quoted: Some(quoted),
                    length: text.len() - after.len(),
                })
            }
            _ => Ok(Self {
                bare,
                quoted: None,
                length: bare.len(),
            }),
        }
    }

    fn step(&self, device: &'static DeviceSpec) -> Result<Step, ScriptError> {
        if let Some((verb, argument)) = self.bare.split_once(':') {
            let argument = self.quoted.as_deref().unwrap_or(argument);
            return step_with_verb(verb, argument, device);
        }
        if let Some(text) = &self.quoted {
            return keys_that_type(text, device).map(Step::Press);
        }
        if self.bare.eq_ignore_ascii_case("penup") {
            require_pen(device)?;
            return Ok(Step::PenUp);
        }
        Ok(Step::Press(vec![key(self.bare, device)?]))
    }
}

/// Reads up to the closing quote, where `""` stands for a quote. Returns the text, and what follows
/// it.
fn read_quoted(mut rest: &str) -> Result<(String, &str), ScriptError> {
    let mut quoted = String::new();
    loop {
        let end = rest.find(['"', '\n']).ok_or(ScriptError::OpenQuote)?;
        quoted.push_str(&rest[..end]);
        rest = rest[end..]
            .strip_prefix('"')
            .ok_or(ScriptError::OpenQuote)?;
        let Some(after_second_quote) = rest.strip_prefix('"') else {
            return Ok((quoted, rest));
        };
        quoted.push('"');
        rest = after_second_quote;
    }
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
        "shot" if argument.is_empty() => Err(ScriptError::NoFileName),
        "shot" => Ok(Step::Shot(argument.to_owned())),
        "restore" => Ok(Step::Restore(argument.to_owned())),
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
    device.case.key(name).ok_or_else(|| ScriptError::NoSuchKey {
        device: device.name,
        name: excerpt(name),
        known: listed(device.case.caps().map(|cap| &cap.name)),
    })
}

fn keys_that_type(text: &str, device: &'static DeviceSpec) -> Result<Vec<KeyName>, ScriptError> {
    let mut keys = Vec::new();
    for character in text.chars() {
        let cannot_type = ScriptError::CannotType {
            device: device.name,
            character,
        };
        keys.extend(device.case.typing(character).ok_or(cannot_type)?);
    }
    Ok(keys)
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
            [Step::Press(vec![
                KeyName("A"),
                KeyName("SPC"),
                KeyName("1")
            ])]
        );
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
        fn any_text_is_read_or_refused_at_one_of_its_lines(text in r#"(A|é|"|#|\n| |:|at|tap|shot|1|,){0,20}"#) {
            if let Err(error) = Script::new(text.clone(), &HP48SX) {
                prop_assert!((1..=text.lines().count()).contains(&error.line));
            }
        }
    }
}
