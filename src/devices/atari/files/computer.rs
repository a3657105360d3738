//! The whole machine's methods for files.

use super::error::FileError;
use super::export;
use super::format::Format;
use super::load::load;
use super::replace;
use super::start::{DiskStart, directory_screen, how_to_start};
use crate::common::text::Warnings;
use crate::devices::atari::basic::Basic;
use crate::devices::atari::computer::Atari;
use crate::devices::atari::os;
use crate::devices::atari::program::Program;
use crate::devices::exported::Exported;
use crate::devices::machine::Context;

impl<P: Program> Atari<P> {
    /// Puts a program in memory, or a disk in the drive. It takes no time.
    pub fn load_file(&mut self, file: &[u8], warnings: &mut Warnings) -> Result<(), FileError> {
        let clock = self.board.clock;
        let outcome = load(&mut self.board, &mut self.basic, file, warnings);
        self.board.clock = clock;
        outcome
    }

    /// Runs the program in memory, or else the one that the disk is for. If it is not clear
    /// which that is, it shows the directory and stays at READY.
    pub fn start_loaded(&mut self, context: &mut Context) {
        if Basic::has_program(&self.board) || !self.board.drive.has_users_disk() {
            self.run_program(context);
            return;
        }
        match how_to_start(self.board.drive.disk()) {
            DiskStart::Run(found) if self.basic.load_program(&mut self.board, &found.program) => {
                self.run_program(context);
            }
            DiskStart::Run(found) => {
                let note = format!("{} is larger than BASIC has room for.", found.name);
                self.show_directory(&note, context);
            }
            DiskStart::ShowDirectory(note) => self.show_directory(note, context),
        }
    }

    fn show_directory(&mut self, note: &str, context: &mut Context) {
        let board = &mut self.board;
        let clock = board.clock;
        os::cancel_input(board);
        for code in directory_screen(board.drive.disk()) {
            if os::put(board, os::EDITOR_CHANNEL, code).is_err() {
                break;
            }
        }
        board.clock = clock;
        board.notes.add(note);
        for note in board.notes.take_new() {
            context.note(note);
        }
    }

    pub fn export_file(&self, format: Format) -> Exported {
        export::export(&self.board, format)
    }

    /// Exports in place of the file that was loaded.
    pub fn update_file(&self, format: Format, old: &[u8]) -> Vec<u8> {
        export::update(&self.board, format, old)
    }

    /// Whether an export may take the place of a file that was not loaded.
    pub fn check_replacing(&self, format: Format, old: &[u8]) -> Result<(), FileError> {
        replace::check_replacing(&self.board, format, old)
    }
}
