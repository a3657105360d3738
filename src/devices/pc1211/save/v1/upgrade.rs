//! From version 1 to version 2, as data. No machine is built, and most ranges are left for
//! restoring to check.
//!
//! Version 2's strings are written by frozen copies, here and in `values.rs`. The exception is a
//! line of BASIC, whose spelling is the language's own.

use std::collections::BTreeMap;

use super::format::{
    ActivityV1, AngleV1, EditorV1, ErrorSiteV1, ErrorV1, KeystrokeV1, LoopV1, ModeV1, Pc1211V1,
    PositionV1, ProgramV1, TapeV1, TokensV1, UsingV1, WorkV1,
};
use super::values::{memory_name, value, variables};
use crate::common::InvalidSave;
use crate::devices::pc1211::basic::LAST_LINE;
use crate::devices::pc1211::basic::token::{self, Keyword, Token};
use crate::devices::pc1211::save::text;
use crate::devices::pc1211::save::v2::{
    SavedActivity, SavedAngle, SavedEditor, SavedLoop, SavedMode, SavedPc1211, SavedPosition,
    SavedRun, SavedTape,
};

type Result<T> = std::result::Result<T, InvalidSave>;

impl Pc1211V1 {
    /// Rewrites it as version 2.
    pub fn upgrade(&self) -> Result<SavedPc1211> {
        self.check_question()?;
        Ok(SavedPc1211 {
            program: program(&self.basic.program)?,
            variables: variables(&self.basic.variables)?,
            reserved_keys: reserved_keys(&self.reserve)?,
            tape: tape(&self.tape)?,
            mode: mode(&self.mode),
            angle: angle(&self.basic.angle),
            activity: self.activity()?,
            run: self.run()?,
            last_statement: position(self.basic.last),
            time_owed: self.basic.owed,
            debugging: self.debugging,
            shifted: self.keyboard.shifted,
            up_was_last: self.keyboard.up_is_held,
            type_ahead: self.type_ahead.iter().map(keystroke).collect(),
        })
    }

    fn activity(&self) -> Result<SavedActivity> {
        let activity = match &self.activity {
            ActivityV1::Off => SavedActivity::Off,
            ActivityV1::Prompt => SavedActivity::Prompt,
            ActivityV1::Typing(line) => SavedActivity::Typing(editor(line)?),
            ActivityV1::Reserving(key, line) => SavedActivity::Reserving {
                key: *key,
                line: editor(line)?,
            },
            ActivityV1::Result(result, calculation) => SavedActivity::Calculated {
                value: value(result)?,
                calculation: text::write_tokens(&entered_tokens(calculation)?),
            },
            ActivityV1::Message(text) => self.message(text)?,
            ActivityV1::Listing(line) => SavedActivity::Listing {
                line: u32::from(*line),
            },
            ActivityV1::Failed(error, site) => self.failed(*error, site)?,
            ActivityV1::Working(work, until) => working(work, *until),
            ActivityV1::Printing(text) => SavedActivity::Printing { text: text.clone() },
            ActivityV1::Asking(line) => SavedActivity::Asking(editor(line)?),
            ActivityV1::Tracing => SavedActivity::Tracing,
        };
        Ok(activity)
    }

    /// Version 2 stores which of the three messages it is, and works out the text. These texts are
    /// the ones that version 1 wrote, whatever the display says today.
    fn message(&self, text: &str) -> Result<SavedActivity> {
        let mut characters = text.chars();
        if let Some(key) = characters.next()
            && characters.next() == Some(':')
        {
            // The key's text follows, as in `A:SIN`. It is not checked.
            return Ok(SavedActivity::Reserved { key });
        }
        if text == format!("BREAK AT {}", self.basic.last.line) {
            return Ok(SavedActivity::Break);
        }
        InvalidSave::unless(
            text == self.free_memory_text(),
            "the message on the display does not fit the machine's memory",
        )?;
        Ok(SavedActivity::FreeMemory)
    }

    fn failed(&self, error: ErrorV1, site: &ErrorSiteV1) -> Result<SavedActivity> {
        let code = error as u8;
        match site {
            ErrorSiteV1::Program(place) => {
                let is_last = *place == self.basic.last;
                InvalidSave::unless(is_last, "the error is not where the program stopped")?;
                Ok(SavedActivity::ProgramError { code })
            }
            ErrorSiteV1::Typed(line) => {
                let line = editor(line)?;
                Ok(SavedActivity::TypingError { code, line })
            }
            ErrorSiteV1::Answer => Ok(SavedActivity::AnswerError { code }),
        }
    }

    fn run(&self) -> Result<Option<SavedRun>> {
        let Some(next) = self.basic.next else {
            return Ok(None);
        };
        let flow = &self.basic.flow;
        let aread = flow.display.as_ref().map(value).transpose()?;
        Ok(Some(SavedRun {
            next: position(next),
            awaits_answer: self.question.is_some(),
            returns: flow.returns.iter().copied().map(position).collect(),
            loops: flow.loops.iter().map(for_loop).collect(),
            using: flow.format.as_ref().map(picture),
            aread,
        }))
    }
}

fn tokens(old: &TokensV1) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    for spelling in old {
        if let Some(keyword) = Keyword::from_spelling(spelling) {
            tokens.push(Token::Keyword(keyword));
        } else if let Ok(character) = spelling.parse()
            && character != '{'
        {
            tokens.push(Token::Char(character));
        } else {
            return Err(text::is_not(spelling, "a character or a keyword"));
        }
    }
    Ok(tokens)
}

/// Tokens that ENTER has made, which have no keyword inside quotes and no space outside them.
fn entered_tokens(old: &TokensV1) -> Result<Vec<Token>> {
    InvalidSave::unless(old.len() <= text::MOST_TOKENS, "a typed line is too long")?;
    let tokens = tokens(old)?;
    let spelt = text::write_tokens(&tokens);
    if token::tokenise(&spelt) != tokens {
        return Err(text::is_not(&spelt, "stored as the machine would store it"));
    }
    Ok(tokens)
}

fn program(old: &ProgramV1) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for (&number, line) in old {
        let tokens = entered_tokens(line)?;
        let starts_with_colon = tokens.first() == Some(&Token::Char(':'));
        InvalidSave::unless(!starts_with_colon, "a program line starts with a colon")?;
        InvalidSave::unless(number <= LAST_LINE, "a line number is out of range")?;
        lines.push(text::write_line(number.into(), &tokens));
    }
    Ok(lines)
}

fn reserved_keys(old: &BTreeMap<char, TokensV1>) -> Result<BTreeMap<char, String>> {
    let mut keys = BTreeMap::new();
    for (&key, key_text) in old {
        if !key_text.is_empty() {
            keys.insert(key, text::write_tokens(&entered_tokens(key_text)?));
        }
    }
    Ok(keys)
}

fn tape(old: &TapeV1) -> Result<Option<SavedTape>> {
    let Some(lines) = &old.program else {
        let is_blank = old.name.is_none() && !old.recorded;
        InvalidSave::unless(is_blank, "the tape has been written, but has no program")?;
        return Ok(None);
    };
    Ok(Some(SavedTape {
        name: old.name.clone(),
        program: program(lines)?,
        written_by_csave: old.recorded,
    }))
}

fn mode(old: &ModeV1) -> SavedMode {
    match old {
        ModeV1::Def => SavedMode::Def,
        ModeV1::Run => SavedMode::Run,
        ModeV1::Pro => SavedMode::Pro,
        ModeV1::Reserve => SavedMode::Reserve,
    }
}

fn angle(old: &AngleV1) -> SavedAngle {
    match old {
        AngleV1::Degree => SavedAngle::Degree,
        AngleV1::Radian => SavedAngle::Radian,
        AngleV1::Grad => SavedAngle::Grad,
    }
}

fn working(old: &WorkV1, until: u64) -> SavedActivity {
    match old {
        WorkV1::Computing => SavedActivity::Computing { until },
        WorkV1::Pausing(text) => SavedActivity::Pausing {
            text: text.clone(),
            until,
        },
        &WorkV1::Beeping(beeps_left) => SavedActivity::Beeping { beeps_left, until },
    }
}

fn editor(old: &EditorV1) -> Result<SavedEditor> {
    Ok(SavedEditor {
        text: text::write_places(&tokens(&old.items)?),
        cursor: old.cursor,
    })
}

fn for_loop(old: &LoopV1) -> SavedLoop {
    SavedLoop {
        counter: memory_name(old.index.into()),
        limit: old.limit,
        step: old.step,
        body: position(old.body),
    }
}

fn position(PositionV1 { line, offset }: PositionV1) -> SavedPosition {
    let line = u32::from(line);
    SavedPosition { line, offset }
}

/// A copy of `UsingFormat::picture`, frozen on purpose: that one may change, but this must not.
fn picture(old: &UsingV1) -> String {
    let mut picture = "#".repeat(old.places.into());
    if let Some(decimals) = old.decimals {
        picture.push('.');
        picture += &"#".repeat(decimals.into());
    }
    if old.scientific {
        picture.push('^');
    }
    picture
}

fn keystroke(old: &KeystrokeV1) -> String {
    let name = match old {
        KeystrokeV1::Character(character) => return character.to_string(),
        KeystrokeV1::Reserved(key) => return format!("SHIFT {key}"),
        KeystrokeV1::Enter => "ENTER",
        KeystrokeV1::Mode => "MODE",
        KeystrokeV1::Clear => "CL",
        KeystrokeV1::Up => "UP",
        KeystrokeV1::Down => "DOWN",
        KeystrokeV1::Left => "LEFT",
        KeystrokeV1::Right => "RIGHT",
        KeystrokeV1::Delete => "DEL",
        KeystrokeV1::Insert => "INS",
    };
    name.to_owned()
}
