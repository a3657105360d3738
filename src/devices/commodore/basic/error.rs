//! What can cut a statement short.

use super::number::NumberError;
use super::token;
use crate::devices::commodore::kernal::channels::IoError;
use crate::devices::commodore::model::Mode;

/// The text of each error, from number 1. Those after BREAK are BASIC 7.0's.
const TEXTS: [&str; 41] = [
    "TOO MANY FILES",
    "FILE OPEN",
    "FILE NOT OPEN",
    "FILE NOT FOUND",
    "DEVICE NOT PRESENT",
    "NOT INPUT FILE",
    "NOT OUTPUT FILE",
    "MISSING FILE NAME",
    "ILLEGAL DEVICE NUMBER",
    "NEXT WITHOUT FOR",
    "SYNTAX",
    "RETURN WITHOUT GOSUB",
    "OUT OF DATA",
    "ILLEGAL QUANTITY",
    "OVERFLOW",
    "OUT OF MEMORY",
    "UNDEF'D STATEMENT",
    "BAD SUBSCRIPT",
    "REDIM'D ARRAY",
    "DIVISION BY ZERO",
    "ILLEGAL DIRECT",
    "TYPE MISMATCH",
    "STRING TOO LONG",
    "FILE DATA",
    "FORMULA TOO COMPLEX",
    "CAN'T CONTINUE",
    "UNDEF'D FUNCTION",
    "VERIFY",
    "LOAD",
    "BREAK",
    "CAN'T RESUME",
    "LOOP NOT FOUND",
    "LOOP WITHOUT DO",
    "DIRECT MODE ONLY",
    "NO GRAPHICS AREA",
    "BAD DISK",
    "BEND NOT FOUND",
    "LINE NUMBER TOO LARGE",
    "UNRESOLVED REFERENCE",
    "UNIMPLEMENTED COMMAND",
    "FILE READ",
];

/// BASIC's errors, with the numbers that 7.0's ER gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BasicError {
    TooManyFiles = 1,
    FileOpen = 2,
    FileNotOpen = 3,
    FileNotFound = 4,
    DeviceNotPresent = 5,
    NotInputFile = 6,
    NotOutputFile = 7,
    MissingFileName = 8,
    IllegalDeviceNumber = 9,
    NextWithoutFor = 10,
    Syntax = 11,
    ReturnWithoutGosub = 12,
    OutOfData = 13,
    IllegalQuantity = 14,
    Overflow = 15,
    OutOfMemory = 16,
    UndefinedStatement = 17,
    BadSubscript = 18,
    RedimensionedArray = 19,
    DivisionByZero = 20,
    IllegalDirect = 21,
    TypeMismatch = 22,
    StringTooLong = 23,
    FileData = 24,
    FormulaTooComplex = 25,
    CannotContinue = 26,
    UndefinedFunction = 27,
    Verify = 28,
    Load = 29,
    Break = 30,
    CannotResume = 31,
    LoopNotFound = 32,
    LoopWithoutDo = 33,
    BendNotFound = 37,
}

impl BasicError {
    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn text(self) -> &'static str {
        text_of(self.number()).unwrap_or_default()
    }
}

/// The text of the error with this number.
pub fn text_of(number: u8) -> Option<&'static str> {
    let index = usize::from(number).checked_sub(1)?;
    TEXTS.get(index).copied()
}

/// Why a statement did not reach its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    Error(BasicError),
    /// PRESS PLAY ON TAPE is on the screen.
    Tape,
    /// SYS has reached machine code at this address.
    Sys(u16),
    /// USR has reached machine code at this address.
    Usr(u16),
    NotModelled(Unmodelled),
}

/// A keyword of BASIC 7.0 that is not modelled, or a form of one. It holds no text, because every
/// [`Outcome`] would then be too large for a register.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unmodelled {
    /// By its token, which may take only the first byte.
    Keyword([u8; 2]),
    BitmapMode,
    MidAsStatement,
}

impl Unmodelled {
    pub fn name(self) -> &'static str {
        match self {
            Self::Keyword(bytes) => token::keyword(&bytes, Mode::C128).map_or("", |(word, _)| word),
            Self::BitmapMode => "a bitmap mode (GRAPHIC 1 to 4)",
            Self::MidAsStatement => "MID$ as a statement",
        }
    }
}

pub type Outcome<T = ()> = Result<T, Halt>;

/// Returns the error unless the condition holds.
#[inline]
pub fn require(condition: bool, error: BasicError) -> Outcome {
    if condition { Ok(()) } else { Err(error.into()) }
}

impl From<BasicError> for Halt {
    fn from(error: BasicError) -> Self {
        Self::Error(error)
    }
}

impl From<NumberError> for Halt {
    fn from(error: NumberError) -> Self {
        Self::Error(match error {
            NumberError::Overflow => BasicError::Overflow,
            NumberError::DivisionByZero => BasicError::DivisionByZero,
            NumberError::IllegalQuantity => BasicError::IllegalQuantity,
        })
    }
}

impl From<IoError> for Halt {
    fn from(error: IoError) -> Self {
        Self::Error(match error {
            IoError::TooManyFiles => BasicError::TooManyFiles,
            IoError::FileOpen => BasicError::FileOpen,
            IoError::FileNotOpen => BasicError::FileNotOpen,
            IoError::FileNotFound => BasicError::FileNotFound,
            IoError::DeviceNotPresent => BasicError::DeviceNotPresent,
            IoError::NotInputFile => BasicError::NotInputFile,
            IoError::NotOutputFile => BasicError::NotOutputFile,
            IoError::MissingFileName => BasicError::MissingFileName,
            IoError::IllegalDeviceNumber => BasicError::IllegalDeviceNumber,
            IoError::WaitsForTape => return Self::Tape,
        })
    }
}
