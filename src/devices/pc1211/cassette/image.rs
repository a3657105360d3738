//! A program and the reserved keys as they lie in memory, a byte to a step.

use super::codes::{character_of, code_of, token_of};
use super::error::Damage;
use crate::devices::pc1211::basic::token::{self, Token};
use crate::devices::pc1211::basic::{
    LINE_OVERHEAD, LONGEST_LINE, LineNumber, Program, StoreError, parse_line,
};
use crate::devices::pc1211::keyboard::is_reservable;
use crate::devices::pc1211::listing::spell;
use crate::devices::pc1211::reserve::{self, ReservedKeys};
use crate::devices::pc1211::tape::Contents;

/// A line starts with the nibble E and three digits of BCD.
const LINE_MARK: u8 = 0xE0;
const LINE_END: u8 = 0;

/// A reserved letter is its code plus this. The two other keys take the place of letters that
/// cannot be reserved.
const KEY_OFFSET: u8 = 0x90;
const SPACE_KEY: u8 = 0xF1;
const EQUALS_KEY: u8 = 0xF4;

pub fn write_program(program: &Program) -> Vec<u8> {
    let mut image = Vec::new();
    for (id, tokens) in program.lines() {
        let digit = |place| (id.number / place % 10) as u8;
        image.push(LINE_MARK | digit(100));
        image.push(digit(10) << 4 | digit(1));
        image.extend(tokens.iter().copied().map(code_of));
        image.push(LINE_END);
    }
    image
}

pub fn write_keys(keys: &ReservedKeys) -> Vec<u8> {
    let mut image = Vec::new();
    for (key, tokens) in keys.texts() {
        image.push(match key {
            ' ' => SPACE_KEY,
            '=' => EQUALS_KEY,
            letter => code_of(letter) + KEY_OFFSET,
        });
        image.extend(tokens.iter().copied().map(code_of));
    }
    image.resize(reserve::STEPS, 0);
    image
}

pub fn looks_like_program(image: &[u8]) -> bool {
    matches!(*image, [first, second, .., LINE_END] if line_number(first, second).is_some())
}

/// A tape does not say which of the two a file is, so this goes by what the bytes can mean.
pub fn read_program_or_keys(image: &[u8]) -> Result<Contents, Damage> {
    match read_program(image) {
        Ok(program) => Ok(Contents::Program(program)),
        Err(damage) => read_keys(image).map(Contents::Keys).ok_or(damage),
    }
}

pub fn read_program(mut image: &[u8]) -> Result<Program, Damage> {
    let mut program = Program::default();
    while let [first, second, rest @ ..] = image {
        let line = line_number(*first, *second).ok_or(Damage::NoProgram)?;
        let end = rest.iter().position(|&code| code == LINE_END);
        let (codes, after) = rest.split_at(end.ok_or(Damage::NoProgram)?);
        read_line(line, codes, &mut program)?;
        image = &after[1..];
    }
    if !image.is_empty() {
        return Err(Damage::NoProgram);
    }
    Ok(program)
}

fn line_number(first: u8, second: u8) -> Option<LineNumber> {
    let digits = [first.checked_sub(LINE_MARK)?, second >> 4, second & 0xF];
    let add_digit = |number, digit| (digit < 10).then(|| number * 10 + LineNumber::from(digit));
    digits.into_iter().try_fold(0, add_digit)
}

/// The line is stored as if it were typed, because another tool may have written what the machine
/// never does, such as a space outside quotes.
fn read_line(line: LineNumber, codes: &[u8], program: &mut Program) -> Result<(), Damage> {
    if codes.len() > LONGEST_LINE {
        let error = StoreError::TooLong(codes.len() + LINE_OVERHEAD);
        return Err(Damage::Store { line, error });
    }
    let mut tokens = Vec::new();
    for &code in codes {
        tokens.push(token_of(code).ok_or(Damage::Code { line, code })?);
    }
    parse_line(&format!("{line} {}", spell(&tokens)))
        .and_then(|(number, tokens)| program.append(number, tokens))
        .map_err(|error| Damage::Store { line, error })
}

fn read_keys(image: &[u8]) -> Option<ReservedKeys> {
    if image.len() != reserve::STEPS {
        return None;
    }
    let mut texts: Vec<(char, Vec<Token>)> = Vec::new();
    for &code in image.iter().take_while(|&&code| code != 0) {
        match key_of(code) {
            Some(key) => texts.push((key, Vec::new())),
            None => texts.last_mut()?.1.push(token_of(code)?),
        }
    }
    let mut keys = ReservedKeys::default();
    for (key, tokens) in texts {
        keys.store(key, token::tokenise(&spell(&tokens))).ok()?;
    }
    Some(keys)
}

fn key_of(code: u8) -> Option<char> {
    match code {
        SPACE_KEY => Some(' '),
        EQUALS_KEY => Some('='),
        _ => character_of(code.checked_sub(KEY_OFFSET)?)
            .filter(|&letter| letter.is_ascii_uppercase() && is_reservable(letter)),
    }
}
