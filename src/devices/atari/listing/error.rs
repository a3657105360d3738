//! Why a listing cannot be used.

use crate::devices::atari::language::syntax::COMMAND_LINE;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ListingError {
    #[error("the line number {0} is too large; the last is {last}", last = COMMAND_LINE - 1)]
    LineNumber(String),
    #[error(
        "{{{0}}} is not the name of an Atari key; write a name such as {{CLEAR}} or {{3 DOWN}}, a \
         code from {{0}} to {{255}}, or {{;}} for the brace itself"
    )]
    UnknownName(String),
    #[error("the Atari has no character {0:?}")]
    Character(char),
    #[error("the code 155 ends a line, so it can only be used inside a string")]
    EndOfLine,
    #[error("the code {0} cannot be typed inside a string")]
    NotTypable(u8),
    #[error("this line is too long or too deeply nested for Atari BASIC; split it in two")]
    TooLong,
    #[error("this line adds a 129th variable, and Atari BASIC has room for 128")]
    TooManyVariables,
    #[error("the program does not fit: by this line it needs more than BASIC's {0} bytes")]
    TooBig(usize),
    #[error("the listing seems to be in {dialect}: Atari BASIC has no \"{word}\"")]
    OtherBasic {
        dialect: &'static str,
        word: &'static str,
        /// Whether it is a BASIC for this same computer.
        is_ataris: bool,
    },
    #[error("there is no numbered line in it, so it is not an Atari BASIC listing")]
    NoNumberedLine,
}
