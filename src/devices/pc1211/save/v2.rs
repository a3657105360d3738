//! Versions 2 and 3. Every name here is part of the file format, and `text.rs` describes what the
//! strings hold.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPc1211 {
    /// Numbered lines, in order. Here and in every `line`, a merged program adds 1000 to its
    /// numbers for each program before it.
    pub(super) program: Vec<String>,
    /// Values by the name of their memory. A memory that is left out is clear.
    pub(super) variables: BTreeMap<String, String>,
    pub(super) reserved_keys: BTreeMap<char, String>,
    pub(super) tape: Option<SavedTape>,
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
pub struct SavedTape {
    pub name: Option<String>,
    pub program: Vec<String>,
    pub written_by_csave: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum SavedMode {
    Def,
    Run,
    Pro,
    Reserve,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedAngle {
    Degree,
    Radian,
    Grad,
}

/// Errors are their codes, and `until` is a device time in milliseconds.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum SavedActivity {
    Off,
    Prompt,
    Typing(SavedEditor),
    Reserving { key: char, line: SavedEditor },
    Reserved { key: char },
    Calculated { value: String, calculation: String },
    FreeMemory,
    Listing { line: u32 },
    Break,
    ProgramError { code: u8 },
    TypingError { code: u8, line: SavedEditor },
    AnswerError { code: u8 },
    Computing { until: u64 },
    Pausing { text: String, until: u64 },
    Beeping { beeps_left: u32, until: u64 },
    Printing { text: String },
    Asking(SavedEditor),
    Tracing,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedEditor {
    pub text: String,
    /// How many characters and keywords come before it.
    pub cursor: usize,
}

/// A program that is running, or that CONT could continue.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRun {
    pub next: SavedPosition,
    /// Whether `next` is the variable of an INPUT.
    pub awaits_answer: bool,
    pub returns: Vec<SavedPosition>,
    pub loops: Vec<SavedLoop>,
    /// The picture of the USING in force.
    pub using: Option<String>,
    /// The value that AREAD would take.
    pub aread: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPosition {
    pub line: u32,
    /// How many of the line's tokens come before it.
    pub offset: usize,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedLoop {
    /// The name of its memory.
    pub counter: String,
    pub limit: i16,
    pub step: i16,
    pub body: SavedPosition,
}
