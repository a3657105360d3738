//! What happens between two frames, whatever the software is doing: the OS's interrupt, and GTIA's
//! collisions.

use super::motherboard::Motherboard;
use super::{os, video};
use crate::devices::clock::Cycles;

/// When it is next due. That follows from the clock, and is kept only to spare a division after
/// every statement.
#[derive(Clone, Debug)]
pub struct VerticalBlank {
    due: Cycles,
}

impl VerticalBlank {
    /// For a board that has had all its frames so far.
    pub fn after(board: &Motherboard) -> Self {
        Self {
            due: board.clock.next_multiple_of(board.timing().frame()),
        }
    }

    /// Does all that has fallen due, in a time that does not depend on how much that is.
    #[inline]
    pub fn serve(&mut self, board: &mut Motherboard) {
        if board.clock >= self.due {
            self.serve_due(board);
        }
    }

    fn serve_due(&mut self, board: &mut Motherboard) {
        let missed = (board.clock - self.due).0 / board.timing().frame().0;
        os::on_frames(board, missed + 1);
        video::end_frame(board);
        *self = Self::after(board);
    }
}
