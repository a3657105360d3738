//! Crunches one line of a listing.

use super::error::ListingError;
use super::pieces::{self, Piece};
use super::stored::LONGEST_LINE;
use super::style::{QuotedLetters, Style};
use crate::common::text::excerpt;
use crate::devices::commodore::basic::token::{Cruncher, TextKind, first_match};
use crate::devices::commodore::petscii::SHIFTED;

/// Takes the place of a character that the machine lacks, in a REM.
const STAND_IN: u8 = b'?';
/// How COMPUTE! ends a line, before a number for its proofreading program.
const CHECKSUM_MARK: &str = ":rem";

pub struct CrunchedLine {
    pub bytes: Vec<u8>,
    /// The PETSCII that is typed for it.
    pub typed: Vec<u8>,
    pub letters: QuotedLetters,
    /// What was skipped, replaced or guessed.
    pub warnings: Vec<String>,
    /// Those of the warnings that are about a lost character.
    pub losses: Vec<String>,
}

/// Crunches what follows a line's number.
pub fn crunch(code: &str, style: &Style) -> Result<CrunchedLine, ListingError> {
    let mut code = without_checksum(code, style).unwrap_or(code);
    if !style.is_exact() {
        code = code.trim_end();
    }
    let mut typist = Typist {
        cruncher: Cruncher::new(style.dialect),
        typed: Vec::new(),
        style,
        letters: QuotedLetters::default(),
        abbreviated: false,
        dropped: false,
        replaced: String::new(),
    };
    for piece in pieces::split(code, style)? {
        match piece {
            Piece::Text(text) => typist.type_text(&text)?,
            Piece::Key(code) => typist.type_key(code),
            Piece::Byte(byte) => typist.store(byte),
            Piece::Foreign(character) => typist.type_foreign(character)?,
        }
        typist.check_length()?;
    }
    Ok(CrunchedLine {
        letters: typist.letters,
        warnings: typist.warnings(),
        losses: typist.losses(),
        typed: typist.typed,
        bytes: typist.cruncher.finish(),
    })
}

/// The line without its checksum, if it has one. Only in a listing in capitals can the small
/// letters of `:rem 123` be told from a real remark.
pub fn without_checksum<'a>(code: &'a str, style: &Style) -> Option<&'a str> {
    let (before, number) = code.rsplit_once(CHECKSUM_MARK)?;
    let is_checksum = style.has_capital_keywords && number.trim().parse::<u8>().is_ok();
    is_checksum.then_some(before)
}

struct Typist<'a> {
    cruncher: Cruncher,
    typed: Vec<u8>,
    style: &'a Style,
    letters: QuotedLetters,
    abbreviated: bool,
    dropped: bool,
    replaced: String,
}

impl Typist<'_> {
    fn type_text(&mut self, text: &[u8]) -> Result<(), ListingError> {
        let folded: Vec<u8> = text.iter().map(|code| code & !SHIFTED).collect();
        let mut index = 0;
        while index < text.len() {
            if self.cruncher.kind() == TextKind::Code {
                index += self.type_code(&text[index..], &folded[index..]);
            } else {
                self.store_character(text[index]);
                index += 1;
            }
            self.check_length()?;
        }
        Ok(())
    }

    /// Case means nothing in code, except that `pO` is short for POKE. Returns the length taken.
    fn type_code(&mut self, text: &[u8], folded: &[u8]) -> usize {
        let length = |text| first_match(text, self.style.dialect).map_or(0, |found| found.length);
        let as_written = length(text);
        let ends_in_capital = text[..as_written] != folded[..as_written];
        if ends_in_capital && as_written >= length(folded) {
            self.abbreviated = true;
            return self.take(text);
        }
        self.take(folded)
    }

    fn take(&mut self, text: &[u8]) -> usize {
        let length = self.cruncher.take(text);
        self.typed.extend(&text[..length]);
        length
    }

    fn store(&mut self, code: u8) {
        self.cruncher.store(code);
        self.typed.push(code);
    }

    fn store_character(&mut self, code: u8) {
        let kind = self.cruncher.kind();
        if matches!(kind, TextKind::QuotedInCode | TextKind::QuotedInData) {
            self.letters.has_small |= code.is_ascii_alphabetic();
            self.letters.has_capital |= code & SHIFTED != 0;
        }
        if self.style.shifts_capitals_in(kind) {
            self.store(code);
        } else {
            self.store(code & !SHIFTED);
        }
    }

    fn type_key(&mut self, code: u8) {
        let length = self.cruncher.stored().len();
        self.cruncher.take(&[code]);
        if self.cruncher.stored().len() == length {
            self.dropped = true;
        } else {
            self.typed.push(code);
        }
    }

    /// Only a REM can lose a character without changing what the program does.
    fn type_foreign(&mut self, character: char) -> Result<(), ListingError> {
        if self.cruncher.kind() != TextKind::Remark {
            return Err(ListingError::Character(character));
        }
        self.store(STAND_IN);
        self.replaced.push(character);
        Ok(())
    }

    fn check_length(&self) -> Result<(), ListingError> {
        if self.cruncher.stored().len() > LONGEST_LINE {
            return Err(ListingError::TooLong);
        }
        Ok(())
    }

    fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.abbreviated && !self.style.is_exact() {
            let message =
                "small letters and then a capital are read as a short keyword, as pO is POKE";
            warnings.push(message.to_owned());
        }
        warnings.extend(self.losses());
        warnings
    }

    fn losses(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.dropped {
            let message = "a graphic or control key outside quotes is dropped, as when it is typed";
            warnings.push(message.to_owned());
        }
        if !self.replaced.is_empty() {
            warnings.push(format!(
                "the Commodore has no {:?}, so the REM has {} instead",
                excerpt(&self.replaced),
                char::from(STAND_IN),
            ));
        }
        warnings
    }
}
