//! BASIC's tables, which lie end to end: names, values, lines, strings and arrays, and the stack.
//! When one grows or shrinks, all those above it move.

use super::addresses::{LOMEM, PTABW, RUNSTK, STARP, STMCUR, STMTAB, TOPRSTK, VNTD, VNTP, VVTP};
use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::lines::Line;
use crate::devices::atari::language::line::{COMMAND_LINE, FIRST_STATEMENT};
use crate::devices::atari::language::names::{END_OF_NAMES, Names};
use crate::devices::atari::language::program::{Tokenised, USUAL_NAMES_OFFSET};
use crate::devices::atari::os::addresses::{APPMHI, MEMLO, MEMTOP};
use crate::devices::memory::Memory;

const USUAL_TAB_WIDTH: u8 = 10;
/// A line with no statements, which ends the program until a command is typed.
const EMPTY_COMMAND: [u8; 3] = {
    let [low, high] = COMMAND_LINE.to_le_bytes();
    [low, high, FIRST_STATEMENT]
};

fn bytes_between(ram: &Memory, start: u16, end: u16) -> Vec<u8> {
    ram.read_bytes(start, end.saturating_sub(start)).collect()
}

fn name_table(ram: &Memory) -> Vec<u8> {
    bytes_between(ram, ram.read_word(VNTP), ram.read_word(VNTD))
}

/// What SAVE writes.
pub fn program_in(ram: &Memory) -> Tokenised {
    let first_line = ram.read_word(STMTAB);
    let end = ram.read_word(STARP);
    let after_lines = Line::command(ram).address;
    let command = after_lines.min(end);
    let mut program = Tokenised {
        names_offset: ram.read_word(VNTP).saturating_sub(ram.read_word(LOMEM)),
        name_table: name_table(ram),
        values: bytes_between(ram, ram.read_word(VVTP), first_line),
        lines: bytes_between(ram, first_line, command),
        command: bytes_between(ram, command, end),
    };
    // A line whose length reaches past the end is counted with the command, as it is in a file.
    if after_lines > end {
        let whole_lines = program.each_line().map(<[u8]>::len).sum();
        program.command = program.lines.split_off(whole_lines);
    }
    program
}

impl Interpreter<'_> {
    pub fn names(&self) -> Names {
        Names::from_table(&name_table(&self.board.ram))
    }

    /// Adds the variables that `names` has after the first `known`.
    pub fn add_variables(&mut self, names: &Names, known: usize) -> Outcome {
        for index in known..names.count() {
            let name = names.stored_name(index);
            let value = names.new_value(index);
            self.require_room(name.len() + value.len())?;
            self.replace(self.word(VNTD), 0, &name, VNTD)?;
            self.replace(self.word(STMTAB), 0, &value, STMTAB)?;
        }
        Ok(())
    }

    /// Puts `bytes` in place of the `old_length` bytes at `address`. `first_moved` is the first of
    /// the pointers that move with what lies above.
    pub fn replace(
        &mut self,
        address: u16,
        old_length: u16,
        bytes: &[u8],
        first_moved: u16,
    ) -> Outcome {
        let new_length = u16::try_from(bytes.len()).map_err(|_| BasicError::NoMemory)?;
        self.resize(address, old_length, new_length, first_moved)?;
        self.store(address, bytes.iter().copied());
        Ok(())
    }

    /// The same, but any new room keeps the bytes that were there.
    pub fn resize(
        &mut self,
        address: u16,
        old_length: u16,
        new_length: u16,
        first_moved: u16,
    ) -> Outcome {
        if new_length == old_length {
            return Ok(());
        }
        if new_length > old_length {
            self.require_room((new_length - old_length).into())?;
        }
        let old_end = address.wrapping_add(old_length);
        let above = bytes_between(&self.board.ram, old_end, self.word(TOPRSTK));
        self.store(address.wrapping_add(new_length), above);

        let change = new_length.wrapping_sub(old_length);
        for pointer in (first_moved..TOPRSTK).step_by(size_of::<u16>()) {
            self.set_word(pointer, self.word(pointer).wrapping_add(change));
        }
        self.set_top(self.word(TOPRSTK).wrapping_add(change));
        Ok(())
    }

    /// One byte always stays free, so a string of `FRE(0)` characters does not fit.
    pub fn require_room(&self, length: usize) -> Outcome {
        let top = usize::from(self.word(TOPRSTK)) + length;
        require(top < self.word(MEMTOP).into(), BasicError::NoMemory)
    }

    /// The OS is told too, so that it does not open a screen over the tables.
    pub fn set_top(&mut self, address: u16) {
        self.set_word(TOPRSTK, address);
        self.set_word(APPMHI, address);
    }

    /// Forgets the strings, the arrays and the stack.
    pub fn drop_upper_tables(&mut self) {
        let start = self.word(STARP);
        self.set_word(RUNSTK, start);
        self.set_top(start);
    }

    /// Starts again from the OS's first free byte, with no lines and no variables.
    pub fn erase_program(&mut self) {
        self.set_word(LOMEM, self.word(MEMLO));
        self.set_byte(PTABW, USUAL_TAB_WIDTH);
        self.lay_out(&Tokenised {
            names_offset: USUAL_NAMES_OFFSET,
            ..Tokenised::default()
        });
    }

    /// Puts a program in place of the one in memory, unless it does not fit.
    pub fn install_program(&mut self, program: &Tokenised) -> Outcome {
        let length: usize = parts(program).iter().map(|(part, _)| part.len()).sum();
        let end = usize::from(self.word(LOMEM)) + usize::from(program.names_offset) + length;
        require(end <= self.word(MEMTOP).into(), BasicError::TooBigToLoad)?;
        self.lay_out(program);
        Ok(())
    }

    fn lay_out(&mut self, program: &Tokenised) {
        let mut address = self.word(LOMEM).wrapping_add(program.names_offset);
        self.set_word(VNTP, address);
        for (part, pointer_to_end) in parts(program) {
            self.store(address, part.iter().copied());
            address = address.wrapping_add(part.len() as u16);
            self.set_word(pointer_to_end, address);
        }
        self.clear_variables();
        self.leave_program();
        self.forget_stops();
    }
}

/// Each part of a program as it lies in memory, with the pointer to what follows it.
fn parts(program: &Tokenised) -> [(&[u8], u16); 5] {
    let command = match program.command.as_slice() {
        [] => &EMPTY_COMMAND,
        command => command,
    };
    [
        (&program.name_table, VNTD),
        (&[END_OF_NAMES], VVTP),
        (&program.values, STMTAB),
        (&program.lines, STMCUR),
        (command, STARP),
    ]
}
