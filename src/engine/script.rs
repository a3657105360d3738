//! The script language: from text to steps.

use crate::parts::case::KeyCap;
use crate::parts::text::{AtLine, excerpt, listed};
use crate::parts::{Key, Millis, Model, Point};

/// The latest `at:` and the longest `wait:`: ten years.
const LONGEST: Millis = Millis::seconds(10 * 365 * 24 * 3600);

#[derive(Debug, PartialEq)]
pub enum Step {
    /// One key, or the keys that type a text.
    Press(Vec<Key>),
    Hold(Key),
    Release(Key),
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
pub enum Fault {
    #[error("the {device} has no key {name}; it has {keys}", device = .model.name,
        keys = listed(.model.case.caps().map(|cap: &KeyCap| &cap.name)))]
    NoSuchKey { model: &'static Model, name: String },
    #[error("the {} cannot type {character:?}; name a key in its place", .model.name)]
    CannotType { model: &'static Model, character: char },
    #[error("the {} has no pen; use its keys", .0.name)]
    NoPen(&'static Model),
    #[error(
        "there is no step {0}:; the steps are KEY, \"TEXT\", hold:, release:, tap:, pen:, penup, wait:, at: and shot:"
    )]
    NoSuchStep(String),
    #[error("a quote is not closed; end it on the same line, and write \"\" for a quote inside it")]
    OpenQuote,
    #[error("{0:?} is not a time; write whole milliseconds, at most {LONGEST}, such as wait:500")]
    NotATime(String),
    #[error("{0:?} is not a point; write X,Y in screen pixels, such as 80,40")]
    NotAPoint(String),
    #[error("shot: needs a file name, such as shot:board.png")]
    NoFileName,
    #[error("nothing on the screen is called {name}; there is {}", listed(.known))]
    NoSuchLandmark { name: String, known: Vec<String> },
    #[error("the device is still busy after {} s of its time; raise --limit, or break in with at:MS and a key", .0.0 as f64 / 1000.0)]
    NeverRests(Millis),
    #[error("the save in this step cannot be used: {0}")]
    Snapshot(#[from] super::snapshot::Fault),
    #[error("the save in this step is of another game or device")]
    OtherGame,
}

/// A script's text, read a step at a time so that a long one needs no more memory than its text.
pub struct Script {
    text: String,
    model: &'static Model,
    position: usize,
    line: usize,
}

impl Script {
    /// Checks every step, so that a mistake near the end is found before anything has run.
    pub fn new(text: String, model: &'static Model) -> Result<Self, AtLine<Fault>> {
        let mut script = Self { text, model, position: 0, line: 1 };
        while script.next_step()?.is_some() {}
        Ok(Self { position: 0, line: 1, ..script })
    }

    /// The line of the step that was read last.
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn next_step(&mut self) -> Result<Option<Step>, AtLine<Fault>> {
        let Some(start) = self.skip_to_word() else { return Ok(None) };
        let located = |fault| AtLine { line: self.line, fault };
        let (word, length) = Word::read(&self.text[start..]).map_err(located)?;
        let step = word.step(self.model).map_err(located)?;
        self.position = start + length;
        Ok(Some(step))
    }

    /// Passes white space and comments.
    fn skip_to_word(&mut self) -> Option<usize> {
        let (mut line, mut in_comment) = (self.line, false);
        for (offset, character) in self.text[self.position..].char_indices() {
            match character {
                '\n' => (line, in_comment) = (line + 1, false),
                '#' => in_comment = true,
                _ if in_comment || character.is_whitespace() => {}
                _ => {
                    self.line = line;
                    return Some(self.position + offset);
                }
            }
        }
        self.position = self.text.len();
        None
    }
}

/// A step as it is written: something bare, something in quotes, or `verb:` and something in quotes.
struct Word<'a> {
    bare: &'a str,
    quoted: Option<String>,
}

impl<'a> Word<'a> {
    /// The word at the start of `text`, and its length.
    fn read(text: &'a str) -> Result<(Self, usize), Fault> {
        let bare = text.split(|c: char| c.is_whitespace() || c == '#' || c == '"').next().unwrap_or_default();
        let takes_quote = bare.is_empty() || bare.ends_with(':');
        let Some(mut rest) = text[bare.len()..].strip_prefix('"').filter(|_| takes_quote) else {
            return Ok((Self { bare, quoted: None }, bare.len()));
        };
        let mut quoted = String::new();
        loop {
            let end = rest.find(['"', '\n']).filter(|&end| rest[end..].starts_with('"')).ok_or(Fault::OpenQuote)?;
            quoted.push_str(&rest[..end]);
            rest = &rest[end + 1..];
            match rest.strip_prefix('"') {
                Some(after_doubled) => rest = after_doubled,
                None => return Ok((Self { bare, quoted: Some(quoted) }, text.len() - rest.len())),
            }
            quoted.push('"');
        }
    }

    fn step(&self, model: &'static Model) -> Result<Step, Fault> {
        let key = |name: &str| model.case.key(name).ok_or_else(|| Fault::NoSuchKey { model, name: excerpt(name) });
        let with_pen = |step| if model.has_pen { step } else { Err(Fault::NoPen(model)) };
        let Some((verb, argument)) = self.bare.split_once(':') else {
            return match &self.quoted {
                Some(text) => typing(text, model),
                None if self.bare.eq_ignore_ascii_case("penup") => with_pen(Ok(Step::PenUp)),
                None => Ok(Step::Press(vec![key(self.bare)?])),
            };
        };
        let argument = self.quoted.as_deref().unwrap_or(argument);
        match verb.to_ascii_lowercase().as_str() {
            "hold" => key(argument).map(Step::Hold),
            "release" => key(argument).map(Step::Release),
            "tap" if argument.starts_with(char::is_alphabetic) => with_pen(Ok(Step::TapNamed(argument.to_owned()))),
            "tap" => with_pen(point(argument).map(Step::Tap)),
            "pen" => with_pen(point(argument).map(Step::Pen)),
            "wait" => time(argument).map(Step::Wait),
            "at" => time(argument).map(Step::At),
            "shot" if argument.is_empty() => Err(Fault::NoFileName),
            "shot" => Ok(Step::Shot(argument.to_owned())),
            "restore" => Ok(Step::Restore(argument.to_owned())),
            _ => Err(Fault::NoSuchStep(excerpt(verb))),
        }
    }
}

fn typing(text: &str, model: &'static Model) -> Result<Step, Fault> {
    let mut keys = Vec::new();
    for character in text.chars() {
        keys.extend(model.case.typing(character).ok_or(Fault::CannotType { model, character })?);
    }
    Ok(Step::Press(keys))
}

fn time(text: &str) -> Result<Millis, Fault> {
    text.parse().ok().map(Millis).filter(|&time| time <= LONGEST).ok_or_else(|| Fault::NotATime(excerpt(text)))
}

fn point(text: &str) -> Result<Point, Fault> {
    let coordinate = |digits: &str| digits.parse::<i16>().ok().map(i32::from);
    let point = text.split_once(',').and_then(|(x, y)| Some(Point::new(coordinate(x)?, coordinate(y)?)));
    point.ok_or_else(|| Fault::NotAPoint(excerpt(text)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::CATALOGUE;

    fn steps(text: &str) -> Result<Vec<Step>, String> {
        let mut script = Script::new(text.to_owned(), CATALOGUE[0].models[0]).map_err(|error| error.to_string())?;
        Ok(std::iter::from_fn(|| script.next_step().unwrap()).collect())
    }

    #[test]
    fn steps_ignore_case_and_comments() {
        let expected = [Step::Press(vec![Key("UP")]), Step::Hold(Key("ON")), Step::Wait(Millis(5))];
        assert_eq!(steps("up# \"no\n\n\tHOLD:on Wait:5 #").unwrap(), expected);
    }

    #[test]
    fn quotes_hold_spaces_hashes_and_doubled_quotes() {
        assert_eq!(steps(r#"shot:"a #""b"".png""#).unwrap(), [Step::Shot(r#"a #"b".png"#.to_owned())]);
        assert_eq!(steps(r#""a 1""#).unwrap(), [Step::Press(vec![Key("A"), Key("SPC"), Key("1")])]);
    }

    #[test]
    fn a_fault_has_its_line() {
        assert!(steps("A\n# B\nJUMP").unwrap_err().starts_with("3: the HP 48SX has no key JUMP; it has A, B,"));
        assert!(steps("A\n\"A\nB\"").unwrap_err().starts_with("2: a quote is not closed"));
    }

    proptest! {
        #![proptest_config(crate::parts::seeded(500))]

        #[test]
        fn any_text_is_read_or_refused_at_one_of_its_lines(text in r#"(A|é|"|#|\n| |:|at|tap|shot|1|,){0,20}"#) {
            if let Err(error) = Script::new(text.clone(), CATALOGUE[0].models[0]) {
                prop_assert!((1..=text.lines().count()).contains(&error.line));
            }
        }
    }
}
