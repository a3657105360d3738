//! What the C128's BASIC 7.0 adds to V2, as far as a program for both modes is likely to use it.
//!
//! Not modelled: bitmap graphics, the sprite words, PRINT USING, most of the disk words and the
//! aids to editing. They load and list, and a program stops with a note when it reaches one.

mod blocks;
mod controls;
mod disk;
mod functions;
mod processor;
mod screen;
mod sleep;
mod sound;
mod start_up;
mod trap;

use std::ops::RangeInclusive;

use super::context::Interpreter;
use super::error::{BasicError, Halt, Outcome, Unmodelled, require};
use super::state::Task;
use super::token::{self, extra_statement};

impl Interpreter<'_> {
    /// Runs a statement that V2 does not have. The text pointer is just after its first byte.
    pub fn run_v7_keyword(&mut self, keyword: u8) -> Outcome {
        match keyword {
            token::ELSE => self.skip_else(),
            token::DO => self.start_do(),
            token::LOOP => self.repeat_do(),
            token::EXIT => self.exit_do(),
            token::TRAP => self.set_trap(),
            token::RESUME => self.resume(),

            token::GRAPHIC => self.graphic(),
            token::SCNCLR => self.clear_screen(),
            token::COLOR => self.colour(),
            token::CHAR => self.print_at(),
            token::KEY => self.key(),
            token::VOL => self.volume(),
            token::SOUND => self.sound(),

            token::DLOAD => self.disk_load(),
            token::DSAVE => self.disk_save(),
            token::DIRECTORY => self.directory(),

            token::STATEMENT_PREFIX => self.run_extra_statement(),
            token::MID => Err(Halt::NotModelled(Unmodelled::MidAsStatement)),
            ..=token::INSTR | token::USING..=token::WHILE => Err(BasicError::Syntax.into()),
            _ => Err(self.not_modelled([keyword, 0])),
        }
    }

    fn run_extra_statement(&mut self) -> Outcome {
        let keyword = self.byte_here();
        require(keyword != 0, BasicError::Syntax)?;
        self.skip_byte();
        match keyword {
            extra_statement::BEGIN | extra_statement::BEND => Ok(()),
            extra_statement::WINDOW => self.window(),
            extra_statement::PLAY => self.play(),
            extra_statement::SLEEP => self.sleep(),
            extra_statement::BANK => self.bank(),
            extra_statement::FAST => self.alone(|this| this.set_fast(true)),
            extra_statement::SLOW => self.alone(|this| this.set_fast(false)),
            extra_statement::DVERIFY => self.disk_verify(),
            extra_statement::CATALOG => self.directory(),
            _ => Err(self.not_modelled([token::STATEMENT_PREFIX, keyword])),
        }
    }

    /// Bytes that are no keyword at all are a SYNTAX ERROR.
    fn not_modelled(&self, bytes: [u8; 2]) -> Halt {
        match token::keyword(&bytes, self.board.mode) {
            Some(_) => Halt::NotModelled(Unmodelled::Keyword(bytes)),
            None => BasicError::Syntax.into(),
        }
    }

    /// Goes on with a statement that has had to wait.
    pub fn do_v7_task(&mut self) -> Outcome {
        let task = std::mem::replace(&mut self.basic.task, Task::Run);
        match task {
            Task::Confirm => return self.take_confirmation(),
            Task::GetKey => return self.take_keys(),
            _ if self.obey_stop_key() => {}
            Task::Sleep { until } => self.sleep_until(until),
            Task::Sound { parameters } => self.start_sound(parameters)?,
            Task::Play { text, position } => self.play_from(text, position)?,
            _ => {}
        }
        Ok(())
    }

    fn byte_in(&mut self, range: RangeInclusive<u8>) -> Outcome<u8> {
        let byte = self.byte()?;
        require(range.contains(&byte), BasicError::IllegalQuantity)?;
        Ok(byte)
    }

    /// Reads a comma and a parameter, of which either may be left out.
    fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<Option<T>> {
        let is_given = self.accept(b',') && self.current() != b',';
        is_given.then(|| read(self)).transpose()
    }

    /// Reads an optional 0 or 1.
    fn switch(&mut self) -> Outcome<bool> {
        Ok(self.optional(|this| this.byte_in(0..=1))? == Some(1))
    }
}
