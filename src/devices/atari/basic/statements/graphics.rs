//! The graphics statements, each of which is a few stores and a call to the screen's channel.

use crate::devices::atari::basic::addresses::COLOR;
use crate::devices::atari::basic::context::Interpreter;
use crate::devices::atari::basic::error::{BasicError, Outcome, require};
use crate::devices::atari::os::addresses::{ATACHR, COLCRS, COLOR0, COLOR4, ROWCRS};
use crate::devices::atari::os::{self, Access, SCREEN_CHANNEL};

/// The bits of GRAPHICS's number that are options, and go to OPEN's first auxiliary byte.
const OPTIONS: u8 = 0xF0;

impl Interpreter<'_> {
    pub fn graphics(&mut self) -> Outcome {
        self.close_quietly(SCREEN_CHANNEL);
        let mode = self.low_byte()?;
        let options = Access::from_bits_retain(mode & OPTIONS);
        // The bit that asks OPEN for a text window asks GRAPHICS for none.
        let access = (options ^ Access::TEXT_WINDOW) | Access::BOTH;
        Ok(os::open(
            self.board,
            SCREEN_CHANNEL,
            access.bits(),
            mode,
            b"S:",
        )?)
    }

    /// COLOR.
    pub fn colour(&mut self) -> Outcome {
        let colour = self.low_byte()?;
        self.set_byte(COLOR, colour);
        Ok(())
    }

    /// SETCOLOR.
    pub fn set_colour(&mut self) -> Outcome {
        let register = COLOR0 + u16::from(self.small_number()?);
        require(register <= COLOR4, BasicError::BadValue)?;
        self.expect_separator()?;
        let colour = self.two_nibbles()?;
        self.board.poke(register, colour);
        Ok(())
    }

    /// Reads a hue and a luminance, or a distortion and a volume. Neither is checked, so a second
    /// that is over 15 carries into the first.
    pub fn two_nibbles(&mut self) -> Outcome<u8> {
        let high = self.low_byte()?;
        self.expect_separator()?;
        let low = self.low_byte()?;
        Ok((high << 4).wrapping_add(low))
    }

    /// Whether the place is on the screen is not checked until it is used.
    pub fn position(&mut self) -> Outcome {
        let column = self.whole_number()?;
        self.set_word(COLCRS, column);
        self.expect_separator()?;
        let row = self.small_number()?;
        self.set_byte(ROWCRS, row);
        Ok(())
    }

    pub fn plot(&mut self) -> Outcome {
        self.position()?;
        self.put(SCREEN_CHANNEL, self.byte(COLOR))
    }

    pub fn draw_to(&mut self) -> Outcome {
        self.position()?;
        self.set_byte(ATACHR, self.byte(COLOR));
        Ok(os::draw_to(self.board)?)
    }

    pub fn locate(&mut self) -> Outcome {
        self.position()?;
        self.expect_separator()?;
        let address = self.result_address()?;
        self.get_into(SCREEN_CHANNEL, address)
    }
}
