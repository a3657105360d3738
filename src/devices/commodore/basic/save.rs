//! The saved form of the part of BASIC that is not in RAM.

use serde::{Deserialize, Serialize};

use super::stack::LARGEST_STACK;
use super::state::{Basic, Continuation, Question, SoundParameters, Task};
use crate::common::InvalidSave;
use crate::devices::clock::Cycles;
use crate::devices::save::HexBytes;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBasic {
    /// What the next step does.
    task: SavedTask,
    /// How many bytes the frames of FOR, GOSUB and DO take. The frames are in RAM.
    stack_used: u16,
    /// What CONT does, besides going on from the place that is kept in RAM.
    continuation: SavedContinuation,
    /// The addresses of the machine code and the statements that the user has chosen to go on past.
    passed_over: Vec<u16>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum SavedTask {
    /// Take a line from the editor.
    Prompt,
    /// Run the next statement.
    Run,
    /// List the line at `address`, unless its number is above `last`.
    List {
        address: u16,
        last: u16,
    },
    /// Read a line for INPUT or INPUT#. `is_for_more` is set if the last line had too few items.
    Input {
        is_for_more: bool,
        is_from_file: bool,
    },
    /// WAIT, with its three parameters.
    Wait {
        address: u16,
        mask: u8,
        inverted: u8,
    },
    /// A SYS to this routine of the KERNAL's needs a key.
    Call {
        address: u16,
    },
    /// PRESS PLAY ON TAPE.
    Tape,
    /// The resident program runs.
    Resident,
    GetKey,
    /// SLEEP, until this count of the machine's clock.
    Sleep {
        until: u64,
    },
    /// SOUND waits for its voice. A parameter that was left out is null.
    Sound {
        parameters: [Option<u16>; 8],
    },
    /// PLAY has played `position` bytes of its text.
    Play {
        text: HexBytes,
        position: usize,
    },
    /// GO64 has asked ARE YOU SURE?
    Confirm,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum SavedContinuation {
    Plain,
    /// Go back into the resident program, which a typed command entered if `was_typed` is set.
    Resident {
        was_typed: bool,
    },
    /// Pass over the machine code at this address from now on.
    PastMachineCode {
        address: u16,
    },
    /// Go on after a statement that is not modelled.
    PastStatement {
        address: u16,
    },
}

impl SavedBasic {
    pub fn of(basic: &Basic) -> Self {
        Self {
            task: SavedTask::of(&basic.task),
            stack_used: basic.stack_used,
            continuation: SavedContinuation::of(basic.continuation),
            passed_over: basic.passed_over.iter().copied().collect(),
        }
    }

    /// `resident_entry` is as for [`Basic::cold_start`].
    pub fn restore(self, resident_entry: Option<u16>) -> Result<Basic, InvalidSave> {
        InvalidSave::unless(
            self.stack_used <= LARGEST_STACK,
            "BASIC's stack is too large",
        )?;
        let needs_resident = matches!(self.task, SavedTask::Resident)
            || matches!(self.continuation, SavedContinuation::Resident { .. });
        InvalidSave::unless(
            resident_entry.is_some() || !needs_resident,
            "BASIC is in a built-in program, but there is none",
        )?;
        Ok(Basic {
            task: self.task.restore()?,
            stack_used: self.stack_used,
            continuation: self.continuation.restore(),
            passed_over: self.passed_over.into_iter().collect(),
            resident_entry,
        })
    }
}

impl SavedTask {
    fn of(task: &Task) -> Self {
        match *task {
            Task::Prompt => Self::Prompt,
            Task::Run => Self::Run,
            Task::List { address, last } => Self::List { address, last },
            Task::Input(question) => Self::Input {
                is_for_more: question.is_for_more,
                is_from_file: question.is_from_file,
            },
            Task::Wait {
                address,
                mask,
                inverted,
            } => Self::Wait {
                address,
                mask,
                inverted,
            },
            Task::Call { address } => Self::Call { address },
            Task::Tape => Self::Tape,
            Task::Resident => Self::Resident,
            Task::GetKey => Self::GetKey,
            Task::Sleep { until } => Self::Sleep { until: until.0 },
            Task::Sound { parameters } => Self::Sound {
                parameters: parameters.into(),
            },
            Task::Play { ref text, position } => Self::Play {
                text: HexBytes(text.clone()),
                position,
            },
            Task::Confirm => Self::Confirm,
        }
    }

    fn restore(self) -> Result<Task, InvalidSave> {
        Ok(match self {
            Self::Prompt => Task::Prompt,
            Self::Run => Task::Run,
            Self::List { address, last } => Task::List { address, last },
            Self::Input {
                is_for_more,
                is_from_file,
            } => Task::Input(Question {
                is_for_more,
                is_from_file,
            }),
            Self::Wait {
                address,
                mask,
                inverted,
            } => Task::Wait {
                address,
                mask,
                inverted,
            },
            Self::Call { address } => Task::Call { address },
            Self::Tape => Task::Tape,
            Self::Resident => Task::Resident,
            Self::GetKey => Task::GetKey,
            Self::Sleep { until } => Task::Sleep {
                until: Cycles(until),
            },
            Self::Sound { parameters } => Task::Sound {
                parameters: parameters.into(),
            },
            Self::Play {
                text: HexBytes(text),
                position,
            } => {
                InvalidSave::unless(text.len() <= u8::MAX.into(), "PLAY's text is too long")?;
                InvalidSave::unless(position <= text.len(), "PLAY is past the end of its text")?;
                Task::Play { text, position }
            }
            Self::Confirm => Task::Confirm,
        })
    }
}

impl SavedContinuation {
    fn of(continuation: Continuation) -> Self {
        match continuation {
            Continuation::Plain => Self::Plain,
            Continuation::Resident { was_typed } => Self::Resident { was_typed },
            Continuation::PastMachineCode { address } => Self::PastMachineCode { address },
            Continuation::PastStatement { address } => Self::PastStatement { address },
        }
    }

    fn restore(self) -> Continuation {
        match self {
            Self::Plain => Continuation::Plain,
            Self::Resident { was_typed } => Continuation::Resident { was_typed },
            Self::PastMachineCode { address } => Continuation::PastMachineCode { address },
            Self::PastStatement { address } => Continuation::PastStatement { address },
        }
    }
}

/// They are saved in the order in which SOUND takes them.
impl From<SoundParameters> for [Option<u16>; 8] {
    fn from(sound: SoundParameters) -> Self {
        [
            sound.voice,
            sound.frequency,
            sound.jiffies,
            sound.direction,
            sound.minimum,
            sound.step,
            sound.waveform,
            sound.pulse_width,
        ]
    }
}

impl From<[Option<u16>; 8]> for SoundParameters {
    fn from(saved: [Option<u16>; 8]) -> Self {
        let [
            voice,
            frequency,
            jiffies,
            direction,
            minimum,
            step,
            waveform,
            pulse_width,
        ] = saved;
        Self {
            voice,
            frequency,
            jiffies,
            direction,
            minimum,
            step,
            waveform,
            pulse_width,
        }
    }
}
