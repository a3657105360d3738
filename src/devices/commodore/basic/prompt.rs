//! Power-on, READY, and the lines that are typed there.

use super::addresses::{INPUT_BUFFER, unset_usr};
use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::number::random;
use super::scanner::END_OF_LINE;
use super::state::{Step, Task};
use super::token;
use crate::devices::commodore::kernal::channels;
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::petscii::{CLEAR, RETURN};

const V2_LONGEST_LINE: usize = 88;
const V7_LONGEST_LINE: usize = 160;
/// The processor's JMP, which stands before USR's vector.
const JUMP: u8 = 76;

impl Interpreter<'_> {
    /// Sets up BASIC's memory, and prints the banner and READY.
    pub fn power_on(&mut self) -> Outcome {
        let mode = self.board.mode;
        let ram = &mut self.board.ram;
        ram.write(self.at.channel, 0);
        ram.write(self.at.usr_vector - 1, JUMP);
        ram.write_word(self.at.usr_vector, unset_usr(mode));
        ram.write_bytes(self.at.random_seed, random::first_seed(mode).to_bytes()?);
        match mode {
            Mode::C64 => {
                self.set_word(self.at.program, Mode::C64.program_start());
                self.set_word(self.at.strings_end, Mode::C64.memory_top());
                self.print_v2_banner();
            }
            Mode::C128 => self.power_on_v7(),
        }
        self.board.ram.write(self.before_program(), END_OF_LINE);
        self.erase_program();
        self.mark_line_as_typed();
        self.ready();
        Ok(())
    }

    pub fn print_v2_banner(&mut self) {
        let free = self
            .word(self.at.strings_end)
            .wrapping_sub(self.program_start());
        self.print_byte(CLEAR);
        self.print_text("\r    **** COMMODORE 64 BASIC V2 ****\r\r");
        self.print_text(&format!(" 64K RAM SYSTEM  {free} BASIC BYTES FREE\r"));
    }

    pub fn ready(&mut self) {
        self.print_text("\rREADY.\r");
        self.prompt();
    }

    /// Waits for a command, with nothing printed.
    pub fn prompt(&mut self) {
        channels::set_messages(self.board, true);
        self.basic.task = Task::Prompt;
    }

    /// Stores a line that has a number, and starts any other.
    pub fn take_command(&mut self) -> Outcome {
        self.mark_line_as_typed();
        if !self.read_line()? {
            return Ok(());
        }
        self.text = INPUT_BUFFER;
        match self.current() {
            END_OF_LINE => {}
            b'0'..=b'9' => {
                let number = self.line_number()?;
                let text = self.crunch_rest();
                self.store_line(number, &text)?;
            }
            _ => {
                // The command is laid out as the last statement of a program.
                let text = self.crunch_rest();
                let command = [b":", text.as_slice(), &[END_OF_LINE, 0, 0]].concat();
                self.text = INPUT_BUFFER - 1;
                self.board.ram.write_bytes(self.text, command);
                self.basic.task = Task::Run;
            }
        }
        Ok(())
    }

    fn crunch_rest(&self) -> Vec<u8> {
        let rest = self
            .bytes_from(self.text)
            .take_while(|&byte| byte != END_OF_LINE);
        token::crunch(&rest.collect::<Vec<u8>>(), self.board.mode)
    }

    /// Reads a line from the current input into the buffer. Returns false, and has the step wait,
    /// if the editor has none yet.
    pub fn read_line(&mut self) -> Outcome<bool> {
        let longest = if self.is_v7() {
            V7_LONGEST_LINE
        } else {
            V2_LONGEST_LINE
        };
        let Some(mut byte) = channels::read(self.board) else {
            self.step = Step::WaitsForKey;
            return Ok(false);
        };
        let mut length = 0;
        while byte != RETURN {
            require(length < longest, BasicError::StringTooLong)?;
            self.board.ram.write(INPUT_BUFFER + length as u16, byte);
            length += 1;
            byte = channels::read(self.board).unwrap_or(RETURN);
        }
        self.board
            .ram
            .write(INPUT_BUFFER + length as u16, END_OF_LINE);
        if self.channel() == 0 {
            self.print_return();
        }
        Ok(true)
    }
}
