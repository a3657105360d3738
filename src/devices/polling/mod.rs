//! Tells a program that waits for the player from one that is at work.
//!
//! BASIC has no statement that waits for a joystick, and programs wait for a key with a loop too. So
//! a program counts as waiting once the same statement has polled more than once, for a while, with
//! no new input in between. A key that the program reads from the buffer counts as new input too.

pub mod save;

use std::marker::PhantomData;

use super::clock::Cycles;
use crate::common::Millis;

/// A program that has not polled for this long has gone on to something else.
const LONGEST_GAP: Millis = Millis::seconds(1);
/// A game may play a tune or redraw its screen for this long, and still count as using a control.
const LATELY: Millis = Millis::seconds(5);
/// More statements than any one loop polls in.
const MOST_PLACES: usize = 32;

/// The things that a machine's programs can poll.
pub trait Polled: Copy {
    /// The rate of the machine's clock. It need not be exact.
    const HERTZ: u64;
    /// Longer than a loop that only empties the keyboard buffer, or looks once at each port.
    const SHORTEST_WAIT: Millis;

    /// Below `COUNT` of the machine's [`Polling`].
    fn index(self) -> usize;
}

#[derive(Clone, Debug)]
pub struct Polling<Control, const COUNT: usize> {
    /// What the current statement has polled, by [`Polled::index`].
    new_polls: [bool; COUNT],
    /// When each control was last polled.
    last_polls: [Option<Cycles>; COUNT],
    /// The statements that have polled since the last input.
    places: Vec<u16>,
    /// When the first of them did.
    first_poll: Cycles,
    /// When one of them last polled again.
    last_repeat: Option<Cycles>,
    control: PhantomData<Control>,
}

impl<Control, const COUNT: usize> Default for Polling<Control, COUNT> {
    fn default() -> Self {
        Self {
            new_polls: [false; COUNT],
            last_polls: [None; COUNT],
            places: Vec::new(),
            first_poll: Cycles::default(),
            last_repeat: None,
            control: PhantomData,
        }
    }
}

impl<Control: Polled, const COUNT: usize> Polling<Control, COUNT> {
    pub fn on_poll(&mut self, control: Control) {
        self.new_polls[control.index()] = true;
    }

    #[inline]
    pub fn has_new_polls(&self) -> bool {
        self.new_polls != [false; COUNT]
    }

    /// Counts the polls of the statement that has just ended. `place` tells it from other
    /// statements.
    pub fn end_statement(&mut self, place: u16, now: Cycles) {
        for (is_new, last_poll) in self.new_polls.iter_mut().zip(&mut self.last_polls) {
            if *is_new {
                *last_poll = Some(now);
            }
            *is_new = false;
        }

        if self.places.is_empty() {
            self.first_poll = now;
        }
        if self.places.contains(&place) {
            self.last_repeat = Some(now);
            return;
        }
        if self.places.len() == MOST_PLACES {
            self.places.remove(0);
        }
        self.places.push(place);
    }

    /// Called on new input, which the program must be given time to deal with.
    pub fn start_again(&mut self) {
        self.places.clear();
        self.last_repeat = None;
    }

    pub fn is_waiting(&self, now: Cycles) -> bool {
        self.last_repeat.is_some_and(|last| {
            last - self.first_poll >= Self::cycles(Control::SHORTEST_WAIT)
                && now - last < Self::cycles(LONGEST_GAP)
        })
    }

    /// Whether the program has polled this lately.
    pub fn reads(&self, control: Control, now: Cycles) -> bool {
        self.last_polls[control.index()].is_some_and(|last| now - last < Self::cycles(LATELY))
    }

    fn cycles(time: Millis) -> Cycles {
        Cycles(time.0 * Control::HERTZ / 1000)
    }
}
