//! The variables that both KERNALs have, and where each keeps them.

use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;

// These are the same in both modes.
/// The columns of the keyboard's last row, which has RUN/STOP in it.
pub const LAST_KEY_ROW: u16 = 145;
pub const OUTPUT_DEVICE: u16 = 154;
/// TI: three bytes, the highest first.
pub const JIFFIES: u16 = 160;
/// The file that was last named or used.
pub const CURRENT_FILE: u16 = 184;
pub const CURRENT_SECONDARY_ADDRESS: u16 = 185;
pub const CURRENT_DEVICE: u16 = 186;
/// The first of the sixteen vectors, which is the interrupt's.
pub const INTERRUPT_VECTOR: u16 = 788;
pub const RESTORE_VECTOR: u16 = 792;
pub const STOP_VECTOR: u16 = 808;

/// A variable that is a flag is on when this bit is set.
pub const FLAG: u8 = 0x80;
/// The bit of SETMSG, and of the variable that it sets, for SEARCHING, LOADING and the like.
pub const CONTROL_MESSAGES: u8 = 0x80;
pub const NO_SECONDARY_ADDRESS: u8 = 0xFF;

pub struct Addresses {
    pub key_count: u16,
    pub key_buffer: u16,
    pub key_buffer_size: u16,
    /// The place in the matrix of the key that is held.
    pub current_key: u16,
    /// The same, at the scan before.
    pub last_key: u16,
    pub modifiers: u16,
    pub last_modifiers: u16,
    /// A flag that stops C= with SHIFT from changing the character set.
    pub case_lock: u16,
    pub repeat_mode: u16,
    /// Jiffies until a held key starts to repeat.
    pub repeat_delay: u16,
    /// Jiffies between repeats, counted once the delay is over.
    pub repeat_countdown: u16,

    /// Whether the editor waits for RETURN, or is returning a line.
    pub input_state: u16,
    /// Where the cursor was when the editor began to wait.
    pub input_row: u16,
    pub input_column: u16,
    /// Where the line that is being returned ends.
    pub input_end: u16,

    pub row: u16,
    pub column: u16,
    /// The address of the cursor's line on the screen, and of its colours.
    pub line_pointer: u16,
    pub colour_pointer: u16,
    pub screen_page: u16,
    pub ink: u16,
    pub reverse: u16,
    pub quote_mode: u16,
    /// How many cells of a gap that INST has opened are still to be filled.
    pub inserts: u16,
    /// The cursor shows while this is 0.
    pub cursor_off: u16,

    /// What [`INTERRUPT_VECTOR`] and those after it hold at power-on.
    pub default_vectors: [u16; 16],
    /// What `current_key` holds when no key is down. It is also the size of the matrix.
    pub no_key: u8,
}

pub const C64: Addresses = Addresses {
    key_count: 198,
    key_buffer: 631,
    key_buffer_size: 649,
    current_key: 203,
    last_key: 197,
    modifiers: 653,
    last_modifiers: 654,
    case_lock: 657,
    repeat_mode: 650,
    repeat_delay: 652,
    repeat_countdown: 651,
    input_state: 208,
    input_row: 201,
    input_column: 202,
    input_end: 200,
    row: 214,
    column: 211,
    line_pointer: 209,
    colour_pointer: 243,
    screen_page: 648,
    ink: 646,
    reverse: 199,
    quote_mode: 212,
    inserts: 216,
    cursor_off: 204,
    default_vectors: [
        0xEA31, 0xFE66, 0xFE47, 0xF34A, 0xF291, 0xF20E, 0xF250, 0xF333, 0xF157, 0xF1CA, 0xF6ED,
        0xF13E, 0xF32F, 0xFE66, 0xF4A5, 0xF5ED,
    ],
    no_key: 64,
};

pub const C128: Addresses = Addresses {
    key_count: 208,
    key_buffer: 842,
    key_buffer_size: 2592,
    current_key: 212,
    last_key: 213,
    modifiers: 211,
    last_modifiers: 2597,
    case_lock: 247,
    repeat_mode: 2594,
    repeat_delay: 2596,
    repeat_countdown: 2595,
    input_state: 214,
    input_row: 232,
    input_column: 233,
    input_end: 234,
    row: 235,
    column: 236,
    line_pointer: 224,
    colour_pointer: 226,
    screen_page: 2619,
    ink: 241,
    reverse: 243,
    quote_mode: 244,
    inserts: 245,
    cursor_off: 2599,
    default_vectors: [
        0xFA65, 0xB003, 0xFA40, 0xEFBD, 0xF188, 0xF106, 0xF14C, 0xF226, 0xEF06, 0xEF79, 0xF66E,
        0xEEEB, 0xF222, 0xB006, 0xF26C, 0xF54E,
    ],
    no_key: 88,
};

impl Addresses {
    pub fn of(board: &Motherboard) -> &'static Self {
        match board.mode {
            Mode::C64 => &C64,
            Mode::C128 => &C128,
        }
    }
}

/// How far a program has moved a vector from where it points at power-on.
pub fn vector_offset(board: &Motherboard, vector: u16) -> u16 {
    let number = usize::from(vector - INTERRUPT_VECTOR) / 2;
    let default = Addresses::of(board).default_vectors[number];
    board.ram.read_word(vector).wrapping_sub(default)
}

pub fn has_bits(board: &Motherboard, address: u16, bits: u8) -> bool {
    board.ram.read(address) & bits != 0
}

pub fn set_bits(board: &mut Motherboard, address: u16, bits: u8, are_on: bool) {
    let others = board.ram.read(address) & !bits;
    let value = if are_on { others | bits } else { others };
    board.ram.write(address, value);
}

/// Adds to a variable, which wraps as the processor's arithmetic does.
pub fn add(board: &mut Motherboard, address: u16, amount: i8) {
    let value = board.ram.read(address).wrapping_add_signed(amount);
    board.ram.write(address, value);
}

/// The address and the mask of one bit of a table, which starts with its first byte's highest bit.
pub fn bit_in_table(table: u16, index: i32) -> (u16, u8) {
    (table + (index / 8) as u16, 0x80 >> (index % 8))
}
