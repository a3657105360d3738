//! The record's score sheet, and which rack and ball the game has reached.

use super::bytes::TenPinRecord;
use super::layout::{
    self, BALL, FIRST_BALL, HIGH_SCORES, OVER, RACK, RACKS, RUNNING_TOTAL, SECOND_BALL,
};
use crate::rules::bowling::{self, ScoreSheet};
use crate::rules::tenpin::{Pins, RackState};

impl TenPinRecord {
    /// The racks that are finished, which is also the index of the one in play.
    pub fn racks_played(&self) -> usize {
        usize::from(self.word(RACK).saturating_sub(1)).min(RACKS)
    }

    /// There is no second ball after a strike, whatever the record says.
    pub fn is_second_ball(&self) -> bool {
        let rack = self.racks_played();
        self.word(BALL) >= 2 && rack < RACKS && self.first_ball(rack) < bowling::PINS
    }

    pub fn rack_state(&self) -> RackState {
        RackState {
            rack: self.rack(),
            is_second_ball: self.is_second_ball(),
        }
    }

    pub fn sheet(&self) -> ScoreSheet {
        let mut sheet = ScoreSheet::default();
        for pins in self.balls() {
            // An edited record can go on after the game's last ball.
            if sheet.roll(pins).is_err() {
                break;
            }
        }
        sheet
    }

    pub fn is_over(&self) -> bool {
        self.bytes[OVER] != 0 || self.sheet().is_complete()
    }

    /// Scores the pins that are down and that the rack's first ball did not score, and moves on to
    /// the next ball. So pins that were knocked down in the hex editor count too, which is the
    /// original's cheat.
    pub fn end_ball(&mut self) {
        let rack = self.racks_played().min(RACKS - 1);
        let down = self.rack().pins_down();
        if self.is_second_ball() {
            let first = self.first_ball(rack);
            self.set_balls(rack, first, down.saturating_sub(first));
            self.go_to_rack(rack + 1);
        } else if down == bowling::PINS {
            self.set_balls(rack, down, 0);
            self.go_to_rack(rack + 1);
        } else {
            self.set_balls(rack, down, 0);
            self.go_to_rack(rack);
            self.set_word(BALL, 2);
        }
        self.update_totals();
        self.select(Pins::NONE);
    }

    /// Empties the score sheet for a new game.
    pub fn clear_game(&mut self) {
        self.bytes[OVER..HIGH_SCORES].fill(0);
        self.go_to_rack(0);
    }

    /// Goes back to an earlier position of this game. The score sheet then ends there.
    pub fn go_back_to(&mut self, rack: usize, state: &RackState) {
        self.bytes[OVER] = 0;
        self.go_to_rack(rack);
        if state.is_second_ball {
            self.set_word(BALL, 2);
        }
        self.set_rack(&state.rack);
    }

    /// Goes to the first ball of the rack with this index. The record counts both from 1.
    pub(super) fn go_to_rack(&mut self, rack: usize) {
        self.set_word(RACK, rack as u16 + 1);
        self.set_word(BALL, 1);
    }

    /// The pins that each ball so far has taken.
    fn balls(&self) -> Vec<u8> {
        let mut balls = Vec::new();
        for rack in 0..self.racks_played() {
            let first = self.first_ball(rack);
            balls.push(first);
            let left = bowling::PINS - first;
            if left > 0 {
                balls.push(self.clamped_word(layout::frame(rack) + SECOND_BALL, left));
            }
        }
        if self.is_second_ball() {
            balls.push(self.first_ball(self.racks_played()));
        }
        balls
    }

    fn first_ball(&self, rack: usize) -> u8 {
        self.clamped_word(layout::frame(rack) + FIRST_BALL, bowling::PINS)
    }

    fn set_balls(&mut self, rack: usize, first: u8, second: u8) {
        self.set_word(layout::frame(rack) + FIRST_BALL, first.into());
        self.set_word(layout::frame(rack) + SECOND_BALL, second.into());
    }

    /// The running totals are written for the original's layout. We never read them.
    fn update_totals(&mut self) {
        let sheet = self.sheet();
        for (index, frame) in sheet.frames().iter().enumerate() {
            let total = frame.total.unwrap_or(0);
            self.set_word(layout::frame(index) + RUNNING_TOTAL, total);
        }
        self.bytes[OVER] = sheet.is_complete().into();
    }
}
