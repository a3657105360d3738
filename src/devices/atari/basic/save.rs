//! The saved form of the part of BASIC that is not in RAM.

use serde::{Deserialize, Serialize};

use super::state::{Basic, Continuation, Listing, Printing, Reading, Task, Text};
use crate::common::InvalidSave;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBasic {
    /// What the next step does.
    task: SavedTask,
    /// What CONT does.
    continuation: SavedContinuation,
    /// The addresses of the machine code and the vectors that the user has chosen to go on past.
    passed_over: Vec<u16>,
}

/// An `offset` is a place in the line that is running. `length` counts the characters of a line
/// that have been read into RAM so far.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum SavedTask {
    /// Read a line from the editor, or from ENTER's file.
    Prompt {
        channel: u8,
        length: u8,
    },
    /// Run the next statement.
    Run,
    /// Print the `length` characters at `address`, and then the items from `offset` on. `count` and
    /// `stop` are what a comma goes by.
    Print {
        channel: u8,
        address: u16,
        length: u16,
        offset: u8,
        count: u8,
        stop: u8,
    },
    /// List the line at `address`, unless its number is above `last`.
    List {
        channel: u8,
        address: u16,
        last: u16,
    },
    /// Read a line for the variables from `offset` on. With `asks`, another line gets a `?`.
    Input {
        channel: u8,
        length: u8,
        offset: u8,
        asks: bool,
    },
    /// Read a byte into the number at `address`.
    Get {
        channel: u8,
        address: u16,
    },
    /// The resident program runs.
    Resident,
    MemoPad,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum SavedContinuation {
    /// Go on after the line whose number is in RAM.
    NextLine,
    /// Go back into the resident program, which this line called. A typed command is line 32768.
    Resident { line: u16 },
    /// Go on at `offset` in this line, and pass over `address` from now on.
    PastMachineCode { line: u16, offset: u8, address: u16 },
}

impl SavedBasic {
    pub fn of(basic: &Basic) -> Self {
        Self {
            task: SavedTask::of(basic.task),
            continuation: SavedContinuation::of(basic.continuation),
            passed_over: basic.passed_over.iter().copied().collect(),
        }
    }

    pub fn restore(self, resident_entry: Option<u16>) -> Result<Basic, InvalidSave> {
        let needs_resident = matches!(self.task, SavedTask::Resident)
            || matches!(self.continuation, SavedContinuation::Resident { .. });
        InvalidSave::unless(
            !needs_resident || resident_entry.is_some(),
            "BASIC has called a resident program, but this machine has none",
        )?;
        Ok(Basic {
            task: self.task.restore(),
            continuation: self.continuation.restore(),
            passed_over: self.passed_over.into_iter().collect(),
            resident_entry,
        })
    }
}

impl SavedTask {
    fn of(task: Task) -> Self {
        match task {
            Task::Prompt(Reading { channel, length }) => Self::Prompt { channel, length },
            Task::Run => Self::Run,
            Task::Print(printing) => Self::Print {
                channel: printing.channel,
                address: printing.rest.address,
                length: printing.rest.length,
                offset: printing.offset,
                count: printing.count,
                stop: printing.stop,
            },
            Task::List(listing) => Self::List {
                channel: listing.channel,
                address: listing.address,
                last: listing.last,
            },
            Task::Input {
                reading,
                offset,
                asks,
            } => Self::Input {
                channel: reading.channel,
                length: reading.length,
                offset,
                asks,
            },
            Task::Get { channel, address } => Self::Get { channel, address },
            Task::Resident => Self::Resident,
            Task::MemoPad => Self::MemoPad,
        }
    }

    fn restore(self) -> Task {
        match self {
            Self::Prompt { channel, length } => Task::Prompt(Reading { channel, length }),
            Self::Run => Task::Run,
            Self::Print {
                channel,
                address,
                length,
                offset,
                count,
                stop,
            } => Task::Print(Printing {
                channel,
                rest: Text { address, length },
                offset,
                count,
                stop,
            }),
            Self::List {
                channel,
                address,
                last,
            } => Task::List(Listing {
                channel,
                address,
                last,
            }),
            Self::Input {
                channel,
                length,
                offset,
                asks,
            } => Task::Input {
                reading: Reading { channel, length },
                offset,
                asks,
            },
            Self::Get { channel, address } => Task::Get { channel, address },
            Self::Resident => Task::Resident,
            Self::MemoPad => Task::MemoPad,
        }
    }
}

impl SavedContinuation {
    fn of(continuation: Continuation) -> Self {
        match continuation {
            Continuation::NextLine => Self::NextLine,
            Continuation::Resident { line } => Self::Resident { line },
            Continuation::PastMachineCode {
                line,
                offset,
                address,
            } => Self::PastMachineCode {
                line,
                offset,
                address,
            },
        }
    }

    fn restore(self) -> Continuation {
        match self {
            Self::NextLine => Continuation::NextLine,
            Self::Resident { line } => Continuation::Resident { line },
            Self::PastMachineCode {
                line,
                offset,
                address,
            } => Continuation::PastMachineCode {
                line,
                offset,
                address,
            },
        }
    }
}
