//! OPEN, CLOSE, LOAD, SAVE and VERIFY. The KERNAL does the work.

use crate::devices::commodore::basic::context::Interpreter;
use crate::devices::commodore::basic::error::{BasicError, Outcome, require};
use crate::devices::commodore::kernal::channels::{self, FileRequest, device};

/// The device that is meant when none is named.
const DEFAULT_DEVICE: u8 = device::TAPE;
/// The bit of ST that comes with a file's last byte. Any other is a fault.
const END_OF_FILE: u8 = 64;

impl Interpreter<'_> {
    /// Reads `file[,device[,secondary address[,name]]]`.
    fn file_parameters(&mut self) -> Outcome<(u8, FileRequest)> {
        let file = self.byte()?;
        let device = self.further_byte()?.unwrap_or(DEFAULT_DEVICE);
        let secondary_address = self.further_byte()?;
        let name = if self.accept(b',') {
            self.string_bytes()?
        } else {
            Vec::new()
        };
        let request = FileRequest {
            name,
            device,
            secondary_address,
        };
        Ok((file, request))
    }

    pub fn open(&mut self) -> Outcome {
        let (file, request) = self.file_parameters()?;
        Ok(channels::open(self.board, file, &request)?)
    }

    pub fn close(&mut self) -> Outcome {
        let (file, _) = self.file_parameters()?;
        channels::close(self.board, file);
        Ok(())
    }

    /// Reads `[name[,device[,secondary address]]]`.
    pub fn program_parameters(&mut self) -> Outcome<FileRequest> {
        let name = if self.is_at_end() {
            Vec::new()
        } else {
            self.string_bytes()?
        };
        Ok(FileRequest {
            name,
            device: self.further_byte()?.unwrap_or(DEFAULT_DEVICE),
            secondary_address: Some(self.further_byte()?.unwrap_or(0)),
        })
    }

    pub fn load(&mut self) -> Outcome {
        let request = self.program_parameters()?;
        self.load_file(&request)
    }

    /// In a program, LOAD keeps the variables and starts again at the first line, whatever it has
    /// loaded.
    pub fn load_file(&mut self, request: &FileRequest) -> Outcome {
        let end = self.load_bytes(request)?;
        if self.line().is_none() {
            self.basic.passed_over.clear();
            self.adopt_program(end);
            self.ready();
            return Ok(());
        }
        let is_program = request.secondary_address == Some(0);
        if is_program {
            self.basic.passed_over.clear();
        }
        if is_program && self.is_v7() {
            self.set_word(self.at.program_end, end);
        }
        self.link_lines();
        self.restore_data();
        self.reset_stack();
        self.text = self.before_program();
        Ok(())
    }

    /// Returns the address after the last byte.
    pub fn load_bytes(&mut self, request: &FileRequest) -> Outcome<u16> {
        let start = self.program_start();
        let vectors = self.vectors();
        let end = channels::load(self.board, request, start)?;
        if self.vectors() != vectors {
            self.note_changed_vectors();
        }
        require(
            channels::status(self.board) & !END_OF_FILE == 0,
            BasicError::Load,
        )?;
        Ok(end)
    }

    pub fn save(&mut self) -> Outcome {
        let request = self.program_parameters()?;
        self.save_file(&request)
    }

    pub fn save_file(&mut self, request: &FileRequest) -> Outcome {
        let program = self.program_start()..self.word(self.at.program_end);
        Ok(channels::save(self.board, request, program)?)
    }

    pub fn verify(&mut self) -> Outcome {
        let request = self.program_parameters()?;
        self.verify_file(&request)
    }

    pub fn verify_file(&mut self, request: &FileRequest) -> Outcome {
        let start = self.program_start();
        require(
            channels::verify(self.board, request, start)?,
            BasicError::Verify,
        )?;
        if self.line().is_none() {
            self.print_text("\rOK\r");
        }
        Ok(())
    }
}
