//! LIST, to the screen or to a file.

use crate::devices::atari::atascii::END_OF_LINE;
use crate::devices::atari::basic::context::Interpreter;
use crate::devices::atari::basic::error::Outcome;
use crate::devices::atari::basic::expression::{Value, as_line_number};
use crate::devices::atari::basic::io::PROGRAM_FILE;
use crate::devices::atari::basic::lines::Line;
use crate::devices::atari::basic::pace;
use crate::devices::atari::basic::state::{EDITOR, Listing, Task};
use crate::devices::atari::language::line::COMMAND_LINE;
use crate::devices::atari::language::lister;
use crate::devices::atari::language::token::Operator;
use crate::devices::atari::os::{self, Access, addresses::DSPFLG};

impl Interpreter<'_> {
    /// The empty row goes to the screen even if the lines go to a file.
    pub fn list(&mut self) -> Outcome {
        self.put(EDITOR, END_OF_LINE)?;
        let mut channel = EDITOR;
        let mut first = None;
        let mut last = COMMAND_LINE - 1;
        while !self.is_at_end() {
            match self.expression()? {
                Value::Text(name) => {
                    self.open_program_file(name, Access::WRITE)?;
                    channel = PROGRAM_FILE;
                }
                Value::Number(number) => {
                    last = as_line_number(number)?;
                    first = first.or(Some(last));
                }
            }
            self.accept(Operator::Comma);
        }
        let address = self.find_line(first.unwrap_or(0)).address;
        self.basic.task = Task::List(Listing {
            channel,
            address,
            last,
        });
        Ok(())
    }

    /// BREAK ends only the listing: no STOPPED is printed, and the next statement runs.
    pub fn go_on_listing(&mut self, listing: Listing) -> Outcome {
        if os::take_break(self.board) {
            return self.end_listing(listing);
        }
        if listing.channel == EDITOR && self.waits_for_output() {
            return Ok(());
        }
        let line = Line::at(&self.board.ram, listing.address);
        if line.number <= listing.last
            && let Some(next) = line.next(&self.board.ram)
        {
            let address = next.address;
            self.basic.task = Task::List(Listing { address, ..listing });
            return self.list_line(listing.channel, line);
        }
        self.end_listing(listing)
    }

    fn end_listing(&mut self, listing: Listing) -> Outcome {
        self.basic.task = Task::Run;
        if listing.channel != EDITOR {
            self.close(listing.channel)?;
        }
        Ok(())
    }

    /// Control characters show as signs, and do not act.
    pub fn list_line(&mut self, channel: u8, line: Line) -> Outcome {
        self.spend(pace::LINE_LISTED);
        let mut text = lister::list_line(&line.bytes(&self.board.ram), &self.names());
        text.push(END_OF_LINE);
        self.set_byte(DSPFLG, 1);
        let outcome = self.put_all(channel, &text);
        self.set_byte(DSPFLG, 0);
        outcome
    }
}
