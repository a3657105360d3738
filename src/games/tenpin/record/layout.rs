//! Where each field of the record is. A field is one big-endian word, or a row of them, unless it
//! says otherwise.

use crate::rules::tenpin::STACK_SIZES;

pub const LENGTH: usize = 240;
/// The bytes in a word.
pub const WORD: usize = 2;

// The fields that are documented for the original.
pub const STANDING: usize = 0;
pub const VALUES: usize = 20;
pub const CARDS: usize = 40;
pub const CARDS_LEFT: usize = 60;
/// One byte.
pub const OVER: usize = 83;
pub const FRAMES: usize = 84;

// Ours, in the bytes whose use in the original is unknown.
pub const SIGNATURE: usize = 66;
pub const VERSION: usize = 68;
pub const RACK: usize = 70;
pub const BALL: usize = 72;
pub const SELECTION: usize = 74;
/// Two words: [`ENTERED_MARK`], and a score that this game already has in the table. Only going
/// back in the window writes them. Without the mark, they are unused.
pub const ENTERED: usize = 76;
pub const UNUSED: usize = 80;
pub const HIGH_SCORES: usize = 156;
/// Two words.
pub const SEED: usize = 236;

pub const OUR_SIGNATURE: u16 = u16::from_be_bytes(*b"by");
pub const OUR_VERSION: u16 = 1;
pub const ENTERED_MARK: u16 = u16::from_be_bytes(*b"hs");

/// There is an entry in `FRAMES` for each rack: ten frames, and two more for the tenth's extra
/// balls.
pub const RACKS: usize = 12;
pub const FRAME_LENGTH: usize = 3 * WORD;
// The fields of such an entry.
pub const FIRST_BALL: usize = 0;
pub const SECOND_BALL: usize = 2;
pub const RUNNING_TOTAL: usize = 4;

pub const HIGH_SCORE_PLACES: usize = 5;
/// A shorter name is padded with zero bytes.
pub const NAME_LENGTH: usize = 14;
/// The score, and then the name.
pub const HIGH_SCORE_LENGTH: usize = WORD + NAME_LENGTH;

/// The offset of a card. `depth` counts from the bottom of its stack.
pub fn card(stack: usize, depth: usize) -> usize {
    let in_earlier_stacks: usize = STACK_SIZES[..stack].iter().sum();
    CARDS + WORD * (in_earlier_stacks + depth)
}

/// The offset of a rack's entry in `FRAMES`.
pub fn frame(rack: usize) -> usize {
    FRAMES + rack * FRAME_LENGTH
}
