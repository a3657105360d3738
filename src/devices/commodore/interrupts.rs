//! What happens by the clock, whatever the software is doing: the KERNAL's interrupt sixty times a
//! second, and the VIC-II's collisions once a frame.

use super::clock::jiffy;
use super::motherboard::Motherboard;
use super::{kernal, music};
use crate::devices::clock::Cycles;

/// A machine that plays is woken in every frame, so only a slow statement makes it miss any.
const MOST_MUSIC_JIFFIES: u64 = 60;

/// When each is next due. Both follow from the clock, and are kept only to spare a division after
/// every statement.
#[derive(Clone, Debug)]
pub struct Interrupts {
    next_jiffy: Cycles,
    next_frame: Cycles,
}

impl Interrupts {
    /// For a board that has had all its interrupts so far.
    pub fn after(board: &Motherboard) -> Self {
        let timing = board.timing();
        Self {
            next_jiffy: board.clock.next_multiple_of(jiffy(timing)),
            next_frame: board.clock.next_multiple_of(timing.frame()),
        }
    }

    /// Does all that has fallen due, in a time that does not depend on how much that is.
    #[inline]
    pub fn serve(&mut self, board: &mut Motherboard) {
        if board.clock >= self.next_jiffy || board.clock >= self.next_frame {
            self.serve_due(board);
        }
    }

    fn serve_due(&mut self, board: &mut Motherboard) {
        if board.clock >= self.next_jiffy {
            let missed = (board.clock - self.next_jiffy).0 / jiffy(board.timing()).0;
            kernal::on_jiffies(board, missed + 1);
            if music::is_playing(board) {
                for _ in 0..=missed.min(MOST_MUSIC_JIFFIES) {
                    music::on_jiffy(board);
                }
            }
        }
        if board.clock >= self.next_frame {
            board.detect_collisions();
        }
        *self = Self::after(board);
    }
}
