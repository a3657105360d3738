//! The strings in a save. Each `write_` function has a `read_` one that returns exactly what was
//! written.

use crate::common::InvalidSave;
use crate::common::text::excerpt;
use crate::devices::pc1211::basic::number::Number;
use crate::devices::pc1211::basic::token::{self, EXP_SIGN, Keyword, Token};
use crate::devices::pc1211::basic::variables::Variable;
use crate::devices::pc1211::basic::{LineId, Program, Reader, StoreError, Value, parse_line};
use crate::devices::pc1211::editor::GAP;
use crate::devices::pc1211::keyboard::{self, Keystroke};
use crate::devices::pc1211::listing;

/// Far more tokens than a typed line has, but few enough that evaluating them cannot overflow the
/// stack. The editor's own limit is no bound, because a keyword that is typed over into quotes
/// comes back as its letters.
pub const MOST_TOKENS: usize = 4096;

/// What each merged program adds to the saved numbers of those after it. It is past the last line
/// number, so every line in memory has a number of its own.
const NUMBERS_PER_PART: u32 = 1000;

const RESERVED_PREFIX: &str = "SHIFT ";
/// The keystrokes that can be typed ahead, besides characters and reserved keys.
const NAMED_KEYSTROKES: [(&str, Keystroke); 9] = [
    ("ENTER", Keystroke::Enter),
    ("MODE", Keystroke::Mode),
    ("CL", Keystroke::Clear),
    ("UP", Keystroke::Up),
    ("DOWN", Keystroke::Down),
    ("LEFT", Keystroke::Left),
    ("RIGHT", Keystroke::Right),
    ("DEL", Keystroke::Delete),
    ("INS", Keystroke::Insert),
];

/// The error for a string that is not what it should be.
pub fn is_not(text: &str, expected: &str) -> InvalidSave {
    InvalidSave::new(format!("`{}` is not {expected}", excerpt(text)))
}

pub fn check_characters(text: &str) -> Result<(), InvalidSave> {
    if text.chars().all(token::is_on_keyboard) {
        Ok(())
    } else {
        Err(is_not(text, "made of the PC-1211's characters"))
    }
}

/// Tokens as they would be typed: `IF A<2ᴇ3 PRINT √π`.
pub fn write_tokens(tokens: &[Token]) -> String {
    listing::spell(tokens)
}

pub fn read_tokens(text: &str) -> Result<Vec<Token>, InvalidSave> {
    check_characters(text)?;
    let tokens = token::tokenise(text);
    InvalidSave::unless(tokens.len() <= MOST_TOKENS, "a typed line is too long")?;
    Ok(tokens)
}

pub fn write_line_id(id: LineId) -> u32 {
    u32::from(id.part) * NUMBERS_PER_PART + u32::from(id.number)
}

pub fn read_line_id(saved: u32) -> Result<LineId, InvalidSave> {
    let part = u16::try_from(saved / NUMBERS_PER_PART);
    let part = part.map_err(|_| InvalidSave::new("a line number is out of range"))?;
    let number = (saved % NUMBERS_PER_PART) as u16;
    Ok(LineId { part, number })
}

/// A program line as it would be typed: `10 PRINT A`.
pub fn write_line(number: u32, tokens: &[Token]) -> String {
    format!("{number} {}", write_tokens(tokens))
}

fn read_line(line: &str) -> Result<(LineId, Vec<Token>), StoreError> {
    let line = line.trim_start();
    let statements = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let saved = line[..line.len() - statements.len()].parse().ok();
    let id = saved.and_then(|saved| read_line_id(saved).ok());
    let id = id.ok_or(StoreError::Number)?;
    let (_, tokens) = parse_line(&format!("{}{statements}", id.number))?;
    Ok((id, tokens))
}

pub fn write_program(program: &Program) -> Vec<String> {
    program
        .lines()
        .map(|(id, tokens)| write_line(write_line_id(id), tokens))
        .collect()
}

pub fn read_program(lines: &[String]) -> Result<Program, InvalidSave> {
    let mut program = Program::default();
    for line in lines {
        check_characters(line)?;
        let in_line = |error| InvalidSave::new(format!("in `{}`, {error}", excerpt(line)));
        let (id, tokens) = read_line(line).map_err(in_line)?;
        InvalidSave::unless(
            Some(id) > program.last_line() && id.part <= program.next_part(),
            "a program's lines are out of order",
        )?;
        InvalidSave::unless(!tokens.is_empty(), "a program has an empty line")?;
        program.store(id, tokens).map_err(in_line)?;
    }
    Ok(program)
}

/// The places of a line that is being edited. Letters stay letters there, so a keyword is in
/// braces: `10 {PRINT}A□`.
pub fn write_places(places: &[Token]) -> String {
    let mut text = String::new();
    for place in places {
        match place {
            Token::Char(character) => text.push(*character),
            Token::Keyword(keyword) => text += &format!("{{{}}}", keyword.spelling()),
        }
    }
    text
}

pub fn read_places(text: &str) -> Result<Vec<Token>, InvalidSave> {
    let mut places = Vec::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        if character == GAP || token::is_on_keyboard(character) {
            places.push(Token::Char(character));
        } else if character == '{'
            && let Some((spelling, rest)) = characters.as_str().split_once('}')
            && let Some(keyword) = Keyword::from_spelling(spelling)
        {
            places.push(Token::Keyword(keyword));
            characters = rest.chars();
        } else {
            return Err(is_not(text, "a line that can be typed"));
        }
    }
    InvalidSave::unless(places.len() <= MOST_TOKENS, "a typed line is too long")?;
    Ok(places)
}

/// A number in decimal, such as `-0.25` or `1.5E21`, or text between quotes. Quotes within the text
/// are not escaped.
pub fn write_value(value: &Value) -> String {
    match value {
        Value::Number(number) => number.decimal(),
        Value::Text(text) => format!("\"{text}\""),
    }
}

/// Reads a value whose text may be of any length.
pub fn read_long_value(text: &str) -> Result<Value, InvalidSave> {
    if let Some(opened) = text.strip_prefix('"')
        && let Some(inside) = opened.strip_suffix('"')
    {
        // AREAD may evaluate it, so it has the limits of a typed line.
        read_tokens(inside)?;
        return Ok(Value::Text(inside.to_owned()));
    }
    match read_number(text) {
        Some(number) => Ok(Value::Number(number)),
        None => Err(is_not(text, "a ten-digit number or quoted text")),
    }
}

/// Reads a value that fits in a memory.
pub fn read_value(text: &str) -> Result<Value, InvalidSave> {
    let value = read_long_value(text)?;
    if let Value::Text(inside) = &value
        && Value::text(inside) != value
    {
        return Err(is_not(text, "short enough for a memory"));
    }
    Ok(value)
}

fn read_number(text: &str) -> Option<Number> {
    let tokens = read_tokens(&text.replace('E', &EXP_SIGN.to_string())).ok()?;
    let mut reader = Reader::new(&tokens, 0);
    let is_negative = reader.take('-');
    let size = reader.literal().ok()?;
    let number = if is_negative { -size } else { size };
    // The machine drops digits that it has no room for. A save must not lose any.
    (number.decimal() == text).then_some(number)
}

/// A memory's name, whatever it holds: `A` to `Z`, and then `A(27)` and so on.
pub fn write_memory_name(index: usize) -> String {
    let is_text = false;
    Variable { index, is_text }.to_string()
}

/// Returns the memory's index, if there is room for it beside the program.
pub fn read_memory_name(name: &str, program: &Program) -> Result<usize, InvalidSave> {
    let found = (0..program.memory_count()).find(|&index| write_memory_name(index) == name);
    found.ok_or_else(|| is_not(name, "a memory that there is room for"))
}

/// A character, `SHIFT` and a reservable key, or a name such as `ENTER`. ON and OFF are never typed
/// ahead.
pub fn write_keystroke(keystroke: Keystroke) -> Option<String> {
    match keystroke {
        Keystroke::Character(character) => Some(character.to_string()),
        Keystroke::Reserved(key) => Some(format!("{RESERVED_PREFIX}{key}")),
        _ => {
            let (name, _) = NAMED_KEYSTROKES
                .iter()
                .find(|(_, named)| *named == keystroke)?;
            Some((*name).to_owned())
        }
    }
}

pub fn read_keystroke(text: &str) -> Result<Keystroke, InvalidSave> {
    if let Ok(character) = text.parse()
        && token::is_on_keyboard(character)
    {
        return Ok(Keystroke::Character(character));
    }
    if let Some(key) = text.strip_prefix(RESERVED_PREFIX)
        && let Ok(key) = key.parse()
        && keyboard::is_reservable(key)
    {
        return Ok(Keystroke::Reserved(key));
    }
    match NAMED_KEYSTROKES.iter().find(|(name, _)| *name == text) {
        Some(&(_, keystroke)) => Ok(keystroke),
        None => Err(is_not(text, "a keystroke that can be typed ahead")),
    }
}
