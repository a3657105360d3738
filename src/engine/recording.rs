//! Recordings: scripts with a header, in which every input has its time.

use std::collections::{BTreeMap, BTreeSet};

use super::catalogue::Catalogue;
use super::document::Document;
use super::save;
use super::session::Session;
use crate::common::text::{AtLine, Warnings, excerpt, plain, plain_character};
use crate::common::{Input, Millis, TimeOfDay, Tv};

const FIRST_VERSION: u64 = 1;
/// Version 2 has the same form. It marks a recording in which keys count that did nothing before,
/// so only a game with `OldRecordings` writes it.
const VERSION: u64 = 2;
const VERSION_FIELD: &str = "bygone-recording";
/// Starts each line of the header. To a script it is a comment.
const HEADER_PREFIX: &str = "#!";
/// The header's fields, besides the games' own options.
const FIELDS: [&str; 6] = [VERSION_FIELD, "game", "device", "tv", "seed", "setup"];

/// How the recorded play began. A plain script says none of it.
#[derive(Debug, Default, PartialEq)]
pub struct Header {
    pub version: Option<StatedVersion>,
    pub game: Option<String>,
    pub device: Option<String>,
    pub tv: Option<Tv>,
    pub seed: Option<u64>,
    pub setup: Option<String>,
    /// The fields that name an option of some game.
    pub options: BTreeMap<String, String>,
    /// About the lines that were skipped or overruled.
    pub warnings: Warnings,
}

/// The version in a header.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StatedVersion {
    line: usize,
    number: u64,
}

impl StatedVersion {
    /// A game's recordings move on to a version only when its keys change. So one that its game does
    /// not write yet comes from a later release.
    pub fn check(self, session: &Session) -> Result<(), AtLine<HeaderError>> {
        let line = self.line;
        check_version(self.number, version_for(session)).map_err(|error| AtLine { line, error })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum HeaderError {
    #[error(
        "this recording has version {found}, and this release reads up to version {newest}; play it \
         with a newer bygone"
    )]
    Newer { found: u64, newest: u64 },
    #[error("the header's {field} cannot be {value:?}; it needs {needs}")]
    BadValue {
        field: String,
        value: String,
        needs: &'static str,
    },
}

impl Header {
    /// Reads the header, if the comments at the top of a script hold one. A line that looks like
    /// part of it, but cannot be used, is skipped with a warning.
    pub fn read(script: &str, catalogue: Catalogue) -> Result<Self, AtLine<HeaderError>> {
        let mut header = Self::default();
        let mut seen = BTreeSet::new();
        let mut is_past_header = false;
        for (line, text) in (1..).zip(script.lines()) {
            let text = text.trim_matches(is_blank);
            is_past_header |= !text.is_empty() && !text.starts_with('#');
            let Some((field, value)) = split_field(text) else {
                continue;
            };
            let is_known = FIELDS.contains(&field.as_str())
                || catalogue.games_with_option(&field).next().is_some();
            let skipped_because = match (is_known, is_past_header) {
                (false, true) => continue,
                (false, false) => "is not a header field",
                (true, true) => "comes after the first step",
                (true, false) if without_comment(value).is_empty() => "has no value",
                (true, false) => {
                    header
                        .set(&field, value, line)
                        .map_err(|error| AtLine { line, error })?;
                    if !seen.insert(field.clone()) {
                        let message = format_args!("this {field} replaces an earlier one");
                        header.warnings.at_line(line, message);
                    }
                    continue;
                }
            };
            let field = excerpt(&field);
            let message = format_args!("this line is skipped: {field:?} {skipped_because}");
            header.warnings.at_line(line, message);
        }
        Ok(header)
    }

    fn set(&mut self, field: &str, written: &str, line: usize) -> Result<(), HeaderError> {
        let value = without_comment(written);
        let needs = |needs| HeaderError::BadValue {
            field: field.to_owned(),
            value: excerpt(&value),
            needs,
        };
        match field {
            VERSION_FIELD => match value.parse() {
                Ok(found @ FIRST_VERSION..) => {
                    check_version(found, VERSION)?;
                    self.version = Some(StatedVersion {
                        line,
                        number: found,
                    });
                }
                _ => return Err(needs("a version, such as 1")),
            },
            "game" => self.game = Some(value),
            "device" => self.device = Some(value),
            "tv" => self.tv = Some(value.parse().map_err(|_| needs("ntsc or pal"))?),
            "seed" => self.seed = Some(value.parse().map_err(|_| needs("a whole number"))?),
            "setup" => {
                let setup = quoted_text(written).or_else(|| quoted_text(&plain(written)));
                self.setup = Some(setup.ok_or_else(|| needs("a text in quotes"))?);
            }
            _ => {
                self.options.insert(field.to_owned(), value);
            }
        }
        Ok(())
    }
}

fn check_version(found: u64, newest: u64) -> Result<(), HeaderError> {
    if found > newest {
        return Err(HeaderError::Newer { found, newest });
    }
    Ok(())
}

fn version_for(session: &Session) -> u64 {
    match session.game().old_recordings() {
        Some(_) => VERSION,
        None => FIRST_VERSION,
    }
}

fn is_blank(character: char) -> bool {
    plain_character(character).is_none_or(char::is_whitespace)
}

/// Returns a header line's field, in small letters, and the rest of the line. A line such as
/// `#!/bin/sh` has no field.
fn split_field(line: &str) -> Option<(String, &str)> {
    let rest = line.strip_prefix(HEADER_PREFIX)?.trim_matches(is_blank);
    if !rest.starts_with(char::is_alphabetic) {
        return None;
    }
    let (field, value) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    Some((plain(field).to_ascii_lowercase(), value))
}

fn without_comment(written: &str) -> String {
    let value = written.split('#').next().unwrap_or_default();
    plain(value.trim_matches(is_blank))
}

/// Reads a JSON string, which may hold a `#`. Only a comment may follow it.
fn quoted_text(written: &str) -> Option<String> {
    let mut strings = serde_json::Deserializer::from_str(written).into_iter::<String>();
    let text = strings.next()?.ok()?;
    let after = &written[strings.byte_offset()..];
    without_comment(after).is_empty().then_some(text)
}

/// Whether a script's header says that it is a recording of version 1.
pub fn is_first_version(script: &str) -> bool {
    let fields = header_fields(script);
    let version = fields.filter(|(field, _)| field == VERSION_FIELD).last();
    version.is_some_and(|(_, value)| without_comment(value).parse() == Ok(FIRST_VERSION))
}

/// Whether a text starts with a header that says which game it plays.
pub fn names_a_game(script: &str) -> bool {
    header_fields(script).any(|(field, _)| field == "game" || field == VERSION_FIELD)
}

fn header_fields(script: &str) -> impl Iterator<Item = (String, &str)> {
    let lines = script.lines().map(|line| line.trim_matches(is_blank));
    let header = lines.take_while(|line| line.is_empty() || line.starts_with('#'));
    header.filter_map(split_field)
}

/// Whether a script is a recording to which nobody has added comments or steps of other kinds.
pub fn is_recording(script: &str) -> bool {
    let is_timed_input =
        |line: &str| line.starts_with("at:") && !line.contains('#') && !line.contains("shot:");
    let mut lines = script.lines();
    script.starts_with(HEADER_PREFIX)
        && lines.all(|line| line.starts_with(HEADER_PREFIX) || is_timed_input(line))
}

/// The lines that open a recording of this session.
pub fn header(session: &Session) -> String {
    let launch = &session.launch;
    let mut fields = vec![
        (VERSION_FIELD, version_for(session).to_string()),
        ("game", session.info.id.to_owned()),
        ("device", launch.device.id.to_owned()),
        ("tv", launch.tv.name().to_owned()),
        ("seed", launch.seed.to_string()),
    ];
    for (name, value) in &launch.options {
        fields.push((name, value.clone()));
    }
    if let Some(setup) = &launch.setup {
        fields.push(("setup", Document::of(setup).to_file_text()));
    }
    let lines = fields
        .iter()
        .map(|(field, value)| format!("{HEADER_PREFIX} {field} {value}\n"));
    lines.collect()
}

pub fn input_line(now: Millis, input: Input) -> String {
    match input {
        Input::Down(key) => format!("at:{now} hold:{key}\n"),
        Input::Up(key) => format!("at:{now} release:{key}\n"),
        Input::Pen(point) => format!("at:{now} pen:{},{}\n", point.x, point.y),
        Input::PenUp => format!("at:{now} penup\n"),
    }
}

pub fn clock_line(now: Millis, time: TimeOfDay) -> String {
    format!("at:{now} clock:{time}\n")
}

/// The line that puts a replay into this session's state at once.
pub fn restore_line(session: &Session) -> String {
    let quoted = save::write(session).replace('"', "\"\"");
    format!("at:0 restore:\"{quoted}\"\n")
}

/// The line that stops a replay where the play stopped, busy or not.
pub fn last_line(now: Millis) -> String {
    format!("at:{now}\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::CATALOGUE;

    /// Returns the header, and the lines that got a warning.
    fn read(script: &str) -> (Header, Vec<usize>) {
        let header = Header::read(script, CATALOGUE).unwrap();
        let warned = header.warnings.lines();
        (header, warned)
    }

    #[test]
    fn a_header_keeps_the_games_options_and_reports_any_other_field() {
        let (header, warned) = read("#!/bin/sh\n#! Opponent o:hard\n#! weather fine\n");
        let expected = [("opponent".to_owned(), "o:hard".to_owned())];
        assert_eq!(header.options, BTreeMap::from(expected));
        assert_eq!(warned, [3]);
    }

    #[test]
    fn a_comment_may_follow_a_value() {
        let (header, warned) = read("#! seed 7 # lucky\n#! setup \"a # – b\" # mine");
        assert_eq!(header.seed, Some(7));
        assert_eq!(header.setup.unwrap(), "a # – b");
        assert!(warned.is_empty());
    }

    #[test]
    fn a_header_may_have_been_through_a_word_processor() {
        let (header, _) = read("#!\u{A0}game\u{A0}meta–tac–toe\n#! setup “RBGP”");
        assert_eq!(header.game.unwrap(), "meta-tac-toe");
        assert_eq!(header.setup.unwrap(), "RBGP");
    }

    #[test]
    fn a_field_that_is_empty_repeated_or_late_is_reported() {
        let (header, warned) = read("#! tv\n#! seed 1\n#! seed 2\nA\n#! seed 3\n#! well done");
        assert_eq!(header.seed, Some(2));
        assert_eq!(warned, [1, 3, 5]);
    }
}
