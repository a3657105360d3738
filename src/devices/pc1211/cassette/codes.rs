//! The byte that stands for each character and keyword, in memory and on tape.

use crate::devices::pc1211::basic::token::Keyword::{self, *};
use crate::devices::pc1211::basic::token::Token;

/// Runs of codes, each with its first.
const CHARACTERS: [(u8, &str); 4] = [
    (0x11, " \"?!#%¥$π√,;:"),
    (0x30, "()><=+-*/^"),
    (0x40, "0123456789.ᴇ"),
    (0x51, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
];
#[rustfmt::skip]
const KEYWORDS: [(u8, &[Keyword]); 6] = [
    (0x82, &[AtLeast, AtMost, Unequal]),
    (0x90, &[To, Step, Then]),
    (0xA0, &[Sin, Cos, Tan, Asn, Acs, Atn, Exp, Ln, Log, Int, Abs, Sgn, Deg, Dms]),
    (0xB0, &[Run, New, Mem, List, Cont, Debug, Csave, Cload]),
    (0xC0, &[Grad, Print, Input, Radian, Degree, Clear]),
    (0xD0, &[
        If, For, Let, Rem, End, Next, Stop, Goto, Gosub, Chain, Pause, Beep, Aread, Using, Return,
    ]),
];
const QUESTION_MARK: u8 = 0x13;

fn table() -> impl Iterator<Item = (u8, Token)> {
    let characters = CHARACTERS
        .into_iter()
        .flat_map(|(first, run)| (first..).zip(run.chars().map(Token::Char)));
    let keywords = KEYWORDS
        .into_iter()
        .flat_map(|(first, run)| (first..).zip(run.iter().copied().map(Token::Keyword)));
    characters.chain(keywords)
}

/// A character that the machine lacks becomes `?`. Only a listing's name can have one.
pub fn code_of(token: impl Into<Token>) -> u8 {
    let token = token.into();
    let found = table().find(|&(_, listed)| listed == token);
    found.map_or(QUESTION_MARK, |(code, _)| code)
}

pub fn token_of(code: u8) -> Option<Token> {
    let (_, token) = table().find(|&(listed, _)| listed == code)?;
    Some(token)
}

pub fn character_of(code: u8) -> Option<char> {
    match token_of(code)? {
        Token::Char(character) => Some(character),
        Token::Keyword(_) => None,
    }
}
