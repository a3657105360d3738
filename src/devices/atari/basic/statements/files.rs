//! LOAD, SAVE and ENTER, and the statements for the printer and the tape recorder.

use std::task::Poll;

use crate::devices::atari::basic::context::Interpreter;
use crate::devices::atari::basic::error::{BasicError, Outcome};
use crate::devices::atari::basic::io::PROGRAM_FILE;
use crate::devices::atari::basic::tables;
use crate::devices::atari::io_error::IoError;
use crate::devices::atari::language::program::Tokenised;
use crate::devices::atari::os::{self, Access};

impl Interpreter<'_> {
    /// The file's lines are taken as if they were typed, so a program that was running ends.
    pub fn enter(&mut self) -> Outcome {
        let name = self.text()?;
        self.open_program_file(name, Access::READ)?;
        self.leave_program();
        self.prompt_from(PROGRAM_FILE);
        Ok(())
    }

    pub fn save(&mut self) -> Outcome {
        let name = self.text()?;
        self.open_program_file(name, Access::WRITE)?;
        let file = tables::program_in(&self.board.ram).to_file();
        self.put_all(PROGRAM_FILE, &file)?;
        self.close(PROGRAM_FILE)
    }

    pub fn load(&mut self) -> Outcome {
        self.load_named_program()?;
        self.finish()
    }

    /// The old program stays if the new one cannot be loaded.
    pub fn load_named_program(&mut self) -> Outcome {
        let name = self.text()?;
        self.open_program_file(name, Access::READ)?;
        let program = self.read_program();
        self.close_quietly(PROGRAM_FILE);
        self.install_program(&program?)
    }

    fn read_program(&mut self) -> Outcome<Tokenised> {
        let mut file = Vec::new();
        self.read_up_to(Tokenised::HEADER_LENGTH, &mut file)?;
        let length = Tokenised::file_length(&file).map_err(|_| BasicError::NotSaveFile)?;
        self.read_up_to(length, &mut file)?;
        let program = Tokenised::from_file(&file).map_err(|_| BasicError::NotSaveFile)?;
        if let Err(reason) = program.check() {
            let note = format!("That program cannot be loaded: {reason}.");
            self.board.notes.add(note);
            return Err(BasicError::NotSaveFile.into());
        }
        Ok(program)
    }

    fn read_up_to(&mut self, length: usize, file: &mut Vec<u8>) -> Outcome {
        while file.len() < length {
            let Poll::Ready(byte) = os::get(self.board, PROGRAM_FILE) else {
                // It is the keyboard or the editor, and nobody types a SAVE file.
                os::cancel_input(self.board);
                return Err(BasicError::NotSaveFile.into());
            };
            file.push(byte?);
        }
        Ok(())
    }

    /// LPRINT.
    pub fn use_printer(&mut self) -> Outcome {
        self.board
            .notes
            .add("There is no printer, so LPRINT gives error 138.");
        Err(IoError::NoAnswer.into())
    }

    /// CLOAD and CSAVE.
    pub fn use_tape(&mut self) -> Outcome {
        self.board.notes.add(
            "There is no tape recorder, so CLOAD and CSAVE give error 138. \
             Use LOAD \"D:NAME\" and SAVE \"D:NAME\".",
        );
        Err(IoError::NoAnswer.into())
    }
}
