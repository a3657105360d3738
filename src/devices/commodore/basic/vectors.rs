//! BASIC's six vectors, which lead to machine code and so are not followed. A POKE or a LOAD that
//! changes them gets a note.

use super::context::Interpreter;

/// They are at the same address in both modes.
const VECTORS: u16 = 768;
const LENGTH: u16 = 12;

pub fn is_in_vectors(address: u16) -> bool {
    (VECTORS..VECTORS + LENGTH).contains(&address)
}

impl Interpreter<'_> {
    pub fn vectors(&self) -> [u8; LENGTH as usize] {
        self.board.ram.read_array(VECTORS)
    }

    pub fn note_changed_vectors(&mut self) {
        self.board.notes.add(
            "BASIC's vectors at 768 to 779 have been changed, which has no effect here. Programs \
             use them to disable LIST, to start by themselves or to add commands.",
        );
    }
}
