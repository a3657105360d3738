//! The tape as recordings of version 1 knew it.
//!
//! It held one program, which CSAVE and CLOAD moved in every mode. CLOAD 1 was error 1, and PRINT#,
//! INPUT# and CHAIN were error 5.

use super::basic::{BasicError, Result};
use super::system::System;
use super::tape::{Contents, Kind, Tape, TapeFile};

impl System {
    pub fn save_to_old_tape(&mut self, name: Option<String>) {
        let program = Contents::Program(self.basic.program().clone());
        self.tape = Tape::holding(TapeFile::from_memory(name, program));
    }

    pub fn load_from_old_tape(&mut self, name: Option<&str>) -> Result<()> {
        let contents = self.on_tape(Kind::Program, name)?.clone();
        self.take_into_memory(contents);
        Ok(())
    }

    pub fn verify_old_tape(&self, name: Option<&str>) -> Result<()> {
        match self.on_tape(Kind::Program, name)? {
            Contents::Program(program) if program == self.basic.program() => Ok(()),
            _ => Err(BasicError::Tape),
        }
    }
}
