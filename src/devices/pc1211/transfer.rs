//! Moving programs, reserved keys and variables between the memory and the tape.
//!
//! A departure: it takes no time, and a file that is not on the tape is error 5. The real machine
//! goes on listening until BREAK.

use super::basic::{BasicError, DataTransfer, Direction, LineId, Program, Result, Value};
use super::mode::Mode;
use super::system::System;
use super::tape::{Contents, Kind, TapeFile};

impl System {
    /// CSAVE. With nothing to save it leaves the tape alone.
    pub fn save_to_tape(&mut self, name: Option<String>) -> Result<()> {
        match self.in_memory() {
            Contents::Program(program) if program.is_empty() => Ok(()),
            Contents::Keys(keys) if keys.is_empty() => Ok(()),
            contents => self.record(name, contents),
        }
    }

    /// CLOAD.
    pub fn load_from_tape(&mut self, name: Option<&str>) -> Result<()> {
        let contents = self.on_tape(self.kind_for_mode(), name)?.clone();
        self.take_into_memory(contents);
        Ok(())
    }

    /// CLOAD?, which compares the tape with the memory.
    pub fn verify_tape(&self, name: Option<&str>) -> Result<()> {
        if *self.on_tape(self.kind_for_mode(), name)? != self.in_memory() {
            return Err(BasicError::Tape);
        }
        Ok(())
    }

    /// CLOAD 1, which adds to what is in memory. If that does not fit, nothing changes.
    pub fn merge_from_tape(&mut self, name: Option<&str>) -> Result<()> {
        match self.on_tape(self.kind_for_mode(), name)? {
            Contents::Program(added) => {
                let mut program = self.basic.program().clone();
                for (id, tokens) in added.lines() {
                    program.append(id.number, tokens.to_vec())?;
                }
                self.basic.replace_program(program);
            }
            Contents::Keys(added) => {
                let mut keys = self.reserved_keys.clone();
                for (key, text) in added.texts() {
                    keys.store(key, text.to_vec())?;
                }
                self.reserved_keys = keys;
            }
            Contents::Data(_) => return Err(BasicError::Tape),
        }
        Ok(())
    }

    /// CHAIN. Returns the line of the new program to go on from.
    pub fn chain(&mut self, name: &str, start: Option<&Value>) -> Result<LineId> {
        let file = self.tape.named(Kind::Program, name);
        let program: &Program = file.and_then(TapeFile::program).ok_or(BasicError::Tape)?;
        let line = match start {
            Some(start) => program.find(start)?,
            None => program.first_line().ok_or(BasicError::NoSuchLine)?,
        };
        self.basic.replace_program(program.clone());
        Ok(line)
    }

    /// PRINT# or INPUT#. Both go on to the last memory that the program leaves room for.
    pub fn transfer_data(&mut self, transfer: DataTransfer) -> Result<()> {
        let memories = transfer.first_memory..self.basic.program().memory_count();
        match transfer.direction {
            Direction::ToTape => {
                let values = memories.map(|index| self.basic.variables.contents(index));
                self.record(transfer.name, Contents::Data(values.collect()))
            }
            Direction::FromTape => {
                let file = self.tape.find(Kind::Data, transfer.name.as_deref());
                let Some(Contents::Data(values)) = file.map(|file| &file.contents) else {
                    return Err(BasicError::Tape);
                };
                for (index, value) in memories.zip(values) {
                    self.basic.variables.store(index, value.clone());
                }
                Ok(())
            }
        }
    }

    /// Replaces the program or the reserved keys. Data has no place until INPUT# gives it one.
    pub fn take_into_memory(&mut self, contents: Contents) {
        match contents {
            Contents::Program(program) => self.basic.replace_program(program),
            Contents::Keys(keys) => self.reserved_keys = keys,
            Contents::Data(_) => {}
        }
    }

    /// What CSAVE and CLOAD move.
    fn kind_for_mode(&self) -> Kind {
        match self.mode {
            Mode::Reserve => Kind::Keys,
            _ => Kind::Program,
        }
    }

    fn in_memory(&self) -> Contents {
        match self.kind_for_mode() {
            Kind::Keys => Contents::Keys(self.reserved_keys.clone()),
            _ => Contents::Program(self.basic.program().clone()),
        }
    }

    pub fn on_tape(&self, kind: Kind, name: Option<&str>) -> Result<&Contents> {
        let file = self.tape.find(kind, name).ok_or(BasicError::Tape)?;
        Ok(&file.contents)
    }

    fn record(&mut self, name: Option<String>, contents: Contents) -> Result<()> {
        self.tape.record(TapeFile::from_memory(name, contents))
    }
}
