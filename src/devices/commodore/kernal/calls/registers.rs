//! A routine's arguments and results.

const CARRY: u8 = 0x01;
const ZERO: u8 = 0x02;

/// The processor's registers, as SYS passes them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Registers {
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub flags: u8,
}

impl Registers {
    pub(super) fn has_carry(self) -> bool {
        self.flags & CARRY != 0
    }

    pub(super) fn set_carry(&mut self, is_set: bool) {
        self.set_flag(CARRY, is_set);
    }

    pub(super) fn set_zero(&mut self, is_set: bool) {
        self.set_flag(ZERO, is_set);
    }

    /// Returns a byte in A, with no error.
    pub(super) fn set_result(&mut self, byte: u8) {
        self.a = byte;
        self.set_zero(byte == 0);
        self.set_carry(false);
    }

    /// An address has its low byte in X, and its high byte in Y.
    pub(super) fn address(self) -> u16 {
        u16::from_le_bytes([self.x, self.y])
    }

    pub(super) fn set_address(&mut self, address: u16) {
        [self.x, self.y] = address.to_le_bytes();
    }

    fn set_flag(&mut self, flag: u8, is_set: bool) {
        self.flags &= !flag;
        if is_set {
            self.flags |= flag;
        }
    }
}
