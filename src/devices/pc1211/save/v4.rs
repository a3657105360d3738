//! Version 4. Every name here is part of the file format, and `text.rs` describes what the strings
//! hold.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use super::v2::{SavedAngle, SavedEditor, SavedLoop, SavedMode, SavedPosition, SavedRun};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPc1211 {
    /// Numbered lines, in order. Here and in every `line`, a merged program adds 1000 to its
    /// numbers for each program before it.
    pub(super) program: Vec<String>,
    /// Values by the name of their memory. A memory that is left out is clear.
    pub(super) variables: BTreeMap<String, String>,
    pub(super) reserved_keys: BTreeMap<char, String>,
    pub(super) tape: Vec<SavedFile>,
    pub(super) printer: SavedPrinter,
    pub(super) mode: SavedMode,
    pub(super) angle: SavedAngle,
    pub(super) activity: SavedActivity,
    /// Null if the program cannot go on.
    pub(super) run: Option<SavedRun>,
    /// Where the last statement ended. The line may have been changed or deleted since.
    pub(super) last_statement: SavedPosition,
    /// The milliseconds that must pass before the next statement, once the program goes on.
    pub(super) time_owed: u64,
    pub(super) debugging: bool,
    pub(super) shifted: bool,
    /// Whether ↑ is down and no other keystroke has followed it.
    pub(super) up_was_last: bool,
    pub(super) type_ahead: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedFile {
    pub name: Option<String>,
    pub origin: SavedOrigin,
    pub contents: SavedContents,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedOrigin {
    Listing,
    Tape,
    Machine,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedContents {
    Program(Vec<String>),
    ReservedKeys(BTreeMap<char, String>),
    Data(Vec<String>),
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPrinter {
    pub state: SavedPrinterState,
    /// The device time at which ON was last pressed since the printer was switched on.
    pub last_on_press: Option<u64>,
    /// How many lines were printed before those that are kept.
    pub torn_off: u64,
    pub paper: Vec<String>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedPrinterState {
    #[default]
    Off,
    Ready,
    InUse,
}

/// Errors are their codes, and `until` is a device time in milliseconds.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum SavedActivity {
    Off,
    Prompt,
    Typing(SavedEditor),
    Reserving {
        key: char,
        line: SavedEditor,
    },
    Reserved {
        key: char,
    },
    Calculated {
        value: String,
        calculation: String,
    },
    FreeMemory,
    Listing {
        line: u32,
    },
    Break,
    ProgramError {
        code: u8,
    },
    TypingError {
        code: u8,
        line: SavedEditor,
    },
    AnswerError {
        code: u8,
    },
    Computing {
        until: u64,
    },
    Pausing {
        text: String,
        until: u64,
    },
    Beeping {
        beeps_left: u32,
        until: u64,
    },
    PrintingOnPaper {
        rest: String,
        until: u64,
    },
    ListingOnPaper {
        line: u32,
        rows_done: usize,
        until: u64,
    },
    Printing {
        text: String,
    },
    Asking(SavedEditor),
    Tracing,
}
