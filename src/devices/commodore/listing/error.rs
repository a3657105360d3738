//! Why a listing cannot be used.

use super::stored::LONGEST_LINE;
use crate::devices::commodore::basic::lines::LAST_LINE;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ListingError {
    #[error("the line number {0} is too large; the last is {LAST_LINE}")]
    LineNumber(String),
    #[error(
        "{{{0}}} is not the name of a key; write a name such as {{clr}} or {{3 down}}, or a code \
         from {{1}} to {{255}}"
    )]
    UnknownName(String),
    #[error("there is a {{ with no }} after it")]
    UnclosedBrace,
    #[error("the Commodore has no character {0:?}")]
    Character(char),
    #[error("this line takes more than {LONGEST_LINE} bytes; split it in two")]
    TooLong,
    #[error("the program does not fit: by this line it needs more than BASIC's {0} bytes")]
    TooBig(usize),
    #[error(
        "a line must start with its number; if this is the rest of the line above, join them, and \
         if it is a comment, start it with ;"
    )]
    Unnumbered,
    #[error("a second program starts here; give each program a file of its own")]
    SecondProgram,
    #[error("there is no numbered line in it, so it is not a BASIC listing")]
    Empty,
}
