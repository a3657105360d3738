//! Writes machine code for the 6502, which both home computers have. It knows only the
//! instructions that a [screen program](super::screen_program) needs.

/// The number of values that an index register can hold.
pub const PAGE_SIZE: usize = 256;

/// Each is a mnemonic with its addressing mode.
#[derive(Clone, Copy)]
pub enum Instruction {
    AndImmediate(u8),
    /// Holds the address to branch to, which must be within 128 bytes.
    Bne(u16),
    CmpImmediate(u8),
    CpxImmediate(u8),
    Inx,
    Jmp(u16),
    Lda(u16),
    LdaImmediate(u8),
    LdaIndexed(u16),
    LdxImmediate(u8),
    OraImmediate(u8),
    Sei,
    Sta(u16),
    StaIndexed(u16),
}

pub struct Assembler {
    origin: u16,
    bytes: Vec<u8>,
}

impl Assembler {
    /// Starts code that will be loaded at `origin`.
    pub fn at(origin: u16) -> Self {
        Self {
            origin,
            bytes: Vec::new(),
        }
    }

    /// The address of whatever is added next, for use as a label.
    pub fn here(&self) -> u16 {
        self.origin + self.bytes.len() as u16
    }

    pub fn add(&mut self, instruction: Instruction) {
        match instruction {
            Instruction::AndImmediate(value) => self.with_byte(0x29, value),
            Instruction::Bne(target) => self.branch(0xD0, target),
            Instruction::CmpImmediate(value) => self.with_byte(0xC9, value),
            Instruction::CpxImmediate(value) => self.with_byte(0xE0, value),
            Instruction::Inx => self.bytes.push(0xE8),
            Instruction::Jmp(address) => self.with_address(0x4C, address),
            Instruction::Lda(address) => self.with_address(0xAD, address),
            Instruction::LdaImmediate(value) => self.with_byte(0xA9, value),
            Instruction::LdaIndexed(address) => self.with_address(0xBD, address),
            Instruction::LdxImmediate(value) => self.with_byte(0xA2, value),
            Instruction::OraImmediate(value) => self.with_byte(0x09, value),
            Instruction::Sei => self.bytes.push(0x78),
            Instruction::Sta(address) => self.with_address(0x8D, address),
            Instruction::StaIndexed(address) => self.with_address(0x9D, address),
        }
    }

    /// Adds bytes that are not to be run, and returns their address.
    pub fn data(&mut self, bytes: &[u8]) -> u16 {
        let address = self.here();
        self.bytes.extend(bytes);
        address
    }

    /// Adds code that does what BASIC's POKE does.
    pub fn poke(&mut self, address: u16, value: u8) {
        self.add(Instruction::LdaImmediate(value));
        self.add(Instruction::Sta(address));
    }

    /// Adds a loop for each page to be copied. They use neither page zero nor the stack, so they
    /// can write over those too.
    pub fn copy(&mut self, from: u16, to: u16, length: usize) {
        for offset in (0..length).step_by(PAGE_SIZE) {
            // After a whole page, X has wrapped round to 0.
            let end = (length - offset).min(PAGE_SIZE) as u8;
            self.add(Instruction::LdxImmediate(0));
            let next_byte = self.here();
            self.add(Instruction::LdaIndexed(from + offset as u16));
            self.add(Instruction::StaIndexed(to + offset as u16));
            self.add(Instruction::Inx);
            self.add(Instruction::CpxImmediate(end));
            self.add(Instruction::Bne(next_byte));
        }
    }

    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }

    fn with_byte(&mut self, opcode: u8, operand: u8) {
        self.bytes.extend([opcode, operand]);
    }

    fn with_address(&mut self, opcode: u8, address: u16) {
        self.bytes.push(opcode);
        self.bytes.extend(address.to_le_bytes());
    }

    /// A branch counts from the end of its own two bytes.
    fn branch(&mut self, opcode: u8, target: u16) {
        let distance = target.wrapping_sub(self.here() + 2);
        self.with_byte(opcode, distance as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_a_loop_for_each_page_and_one_for_the_rest() {
        let mut code = Assembler::at(0x0600);
        code.copy(0x1234, 0x4000, 300);
        let expected = [
            [
                0xA2, 0, 0xBD, 0x34, 0x12, 0x9D, 0x00, 0x40, 0xE8, 0xE0, 0, 0xD0, 0xF5,
            ],
            [
                0xA2, 0, 0xBD, 0x34, 0x13, 0x9D, 0x00, 0x41, 0xE8, 0xE0, 44, 0xD0, 0xF5,
            ],
        ];
        assert_eq!(code.finish(), expected.concat());
    }
}
