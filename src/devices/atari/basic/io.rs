//! BASIC's calls to the OS's channels.

use std::task::Poll;

use super::addresses::LBUFF;
use super::context::Interpreter;
use super::error::Outcome;
use super::state::{Reading, Step, Text};
use crate::devices::atari::atascii::END_OF_LINE;
use crate::devices::atari::io_error::{IoError, IoResult};
use crate::devices::atari::os::{self, Access};

/// The channel of LOAD, SAVE, LIST and ENTER.
pub const PROGRAM_FILE: u8 = 7;
/// A line must be shorter than this, to fit in BASIC's buffer with its end.
const TOO_LONG: u8 = u8::MAX;

impl Interpreter<'_> {
    /// BASIC closes its own channel after an error on it, even if the program had opened it.
    pub fn checked<T>(&mut self, channel: u8, result: IoResult<T>) -> Outcome<T> {
        if result.is_err() && channel == PROGRAM_FILE {
            self.close_quietly(channel);
        }
        Ok(result?)
    }

    /// For a channel that BASIC closes unasked, where an error would only hide something else.
    pub fn close_quietly(&mut self, channel: u8) {
        let _ = os::close(self.board, channel);
    }

    pub fn close(&mut self, channel: u8) -> Outcome {
        Ok(os::close(self.board, channel)?)
    }

    pub fn open_program_file(&mut self, name: Text, access: Access) -> Outcome {
        let name = self.file_name(name);
        self.close_quietly(PROGRAM_FILE);
        let result = os::open(self.board, PROGRAM_FILE, access.bits(), 0, &name);
        self.checked(PROGRAM_FILE, result)
    }

    pub fn file_name(&self, text: Text) -> Vec<u8> {
        let characters = self.characters(text.first(TOO_LONG.into()));
        characters.take_while(|&code| code != END_OF_LINE).collect()
    }

    pub fn put(&mut self, channel: u8, byte: u8) -> Outcome {
        self.update_clock();
        let result = os::put(self.board, channel, byte);
        self.checked(channel, result)
    }

    pub fn put_all(&mut self, channel: u8, bytes: &[u8]) -> Outcome {
        for &byte in bytes {
            self.put(channel, byte)?;
        }
        Ok(())
    }

    /// Returns `None`, and makes the machine wait, if it needs a key.
    pub fn get(&mut self, channel: u8) -> Outcome<Option<u8>> {
        match os::get(self.board, channel) {
            Poll::Ready(result) => self.checked(channel, result).map(Some),
            Poll::Pending => {
                self.step = Step::WaitsForKey;
                Ok(None)
            }
        }
    }

    /// Reads more of a line into LBUFF, and returns it once it is whole. One that is too long is
    /// read to its end, a piece in each step, before it gives its error.
    pub fn read_line(&mut self, reading: &mut Reading) -> Outcome<Option<Text>> {
        for _ in 0..=TOO_LONG {
            let Some(byte) = self.get(reading.channel)? else {
                break;
            };
            if reading.length == TOO_LONG {
                if byte == END_OF_LINE {
                    return self.checked(reading.channel, Err(IoError::LineTooLong));
                }
                continue;
            }
            let length = reading.length.into();
            self.set_byte(LBUFF + length, byte);
            if byte == END_OF_LINE {
                let address = LBUFF;
                return Ok(Some(Text { address, length }));
            }
            reading.length += 1;
        }
        Ok(None)
    }

    /// Makes the machine wait, and returns true, if CTRL 1 has paused the output.
    pub fn waits_for_output(&mut self) -> bool {
        let is_paused = os::is_output_paused(self.board);
        if is_paused {
            self.step = Step::WaitsForKey;
        }
        is_paused
    }
}
