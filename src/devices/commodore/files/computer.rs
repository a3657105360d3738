//! The whole machine's methods for files.

use super::error::FileError;
use super::export;
use super::fit::first_program;
use super::format::Format;
use super::load::load;
use super::program_file::has_lines;
use super::replace;
use crate::common::text::Warnings;
use crate::devices::commodore::basic::Basic;
use crate::devices::commodore::computer::Commodore;
use crate::devices::commodore::kernal;
use crate::devices::exported::Exported;

impl<P> Commodore<P> {
    /// Puts a program in memory, or a disk in the drive. It takes no time.
    pub fn load_file(&mut self, file: &[u8], warnings: &mut Warnings) -> Result<(), FileError> {
        let clock = self.board.clock;
        let outcome = load(&mut self.board, &mut self.basic, file, warnings);
        self.board.clock = clock;
        outcome
    }

    /// Types what starts the file that has just been loaded: RUN, or for a disk `LOAD"*",8` first.
    /// A disk with no program shows its directory.
    pub fn start_loaded(&mut self) {
        let (_, program) = Basic::program(&self.board);
        let drive = &self.board.drive;
        // The keyboard's buffer holds ten keys, so the first command is put on the screen.
        let (command, keys): (&[u8], &[u8]) = if has_lines(&program) {
            (b"RUN", b"\r")
        } else if !drive.has_users_disk() {
            return;
        } else if first_program(drive.disk()).is_some() {
            (b"LOAD\"*\",8", b"\rRUN\r")
        } else {
            (b"LOAD\"$\",8", b"\rLIST\r")
        };
        kernal::type_at_prompt(&mut self.board, command, keys);
        self.waits_for_key = false;
    }

    pub fn export_file(&self, format: Format) -> Result<Exported, FileError> {
        export::export(&self.board, format)
    }

    /// Exports in place of the file that was loaded.
    pub fn update_file(&self, format: Format, old: &[u8]) -> Result<Vec<u8>, FileError> {
        export::update(&self.board, format, old)
    }

    /// Whether an export may take the place of a file that was not loaded.
    pub fn check_replacing(&self, format: Format, old: &[u8]) -> Result<(), FileError> {
        replace::check_replacing(&self.board, format, old)
    }
}
