//! The three digits that the player sets with the joystick.

use std::fmt;

use crate::common::BoundedIndex;
use crate::devices::atari::StickDirection;
use crate::rules::comp3::{ALLOWED_DIGITS, Comp3Code, DIGITS};

const LOWEST: u8 = *ALLOWED_DIGITS.start();
const HIGHEST: u8 = *ALLOWED_DIGITS.end();
/// A dial goes round in this many pushes.
const POSITIONS: u8 = HIGHEST - LOWEST + 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dials {
    /// Each is from 1 to 9. They need not be different until they are submitted.
    pub digits: [u8; DIGITS],
    pub cursor: BoundedIndex<DIGITS>,
    /// Whether they have just been refused because a digit is repeated.
    pub refused: bool,
}

impl Default for Dials {
    fn default() -> Self {
        Self::showing([1, 2, 3])
    }
}

impl Dials {
    /// The dials with the cursor on the first, as they are after a guess.
    pub fn showing(digits: [u8; DIGITS]) -> Self {
        Self {
            digits,
            cursor: BoundedIndex::default(),
            refused: false,
        }
    }

    /// The code that they show, unless a digit is repeated.
    pub fn code(self) -> Option<Comp3Code> {
        Comp3Code::new(self.digits).ok()
    }

    /// A digit wraps around, but the cursor stops at the ends.
    pub fn push(&mut self, direction: StickDirection) {
        let digit = &mut self.digits[self.cursor.index()];
        match direction {
            StickDirection::Up if *digit == HIGHEST => *digit = LOWEST,
            StickDirection::Up => *digit += 1,
            StickDirection::Down if *digit == LOWEST => *digit = HIGHEST,
            StickDirection::Down => *digit -= 1,
            StickDirection::Left => self.cursor.back(1),
            StickDirection::Right => self.cursor.forward(1),
        }
        self.refused = false;
    }

    /// The pushes that turn the chosen dial to a digit, the shorter way round.
    pub fn pushes_to(self, digit: u8) -> Vec<StickDirection> {
        let shown = self.digits[self.cursor.index()];
        let ups = (digit + POSITIONS - shown) % POSITIONS;
        let downs = POSITIONS - ups;
        if ups < downs {
            vec![StickDirection::Up; ups.into()]
        } else {
            vec![StickDirection::Down; downs.into()]
        }
    }

    /// A digit that two dials show.
    pub fn repeated_digit(self) -> Option<u8> {
        let is_repeated =
            |digit: &u8| self.digits.iter().filter(|&other| other == digit).count() > 1;
        self.digits.into_iter().find(is_repeated)
    }

    /// Returns the guess, or refuses it.
    pub fn submit(&mut self) -> Option<Comp3Code> {
        let guess = self.code();
        match guess {
            Some(_) => self.cursor = BoundedIndex::default(),
            None => self.refused = true,
        }
        guess
    }
}

impl fmt::Display for Dials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, third] = self.digits;
        write!(f, "{first}{second}{third}")
    }
}
