//! Sorts a module's bytes into streams. Opcodes, variables and addresses have little in common, so
//! they compress about 6% better apart.
//!
//! Splitting and joining take the same walk through the module, in which the bytes so far decide the
//! stream of the next one. So any bytes at all come back as they were: an instruction that the walk
//! does not know only compresses less well.

const PREAMBLE_LENGTH: usize = 8;
const CODE_SECTION: u8 = 10;

#[derive(Clone, Copy)]
enum Stream {
    Opcodes,
    LocalsRead,
    LocalsWritten,
    Constants,
    Offsets,
    Callees,
    Labels,
    Lengths,
    /// All that is not code.
    Rest,
}

pub type Streams = [Vec<u8>; Stream::Rest as usize + 1];

#[cfg(feature = "pack")]
pub fn split(module: &[u8]) -> Streams {
    let mut streams = Streams::default();
    let mut bytes = module.iter().copied();
    Walk::run(|stream| {
        let byte = bytes.next()?;
        streams[stream as usize].push(byte);
        Some(byte)
    });
    streams
}

pub fn join(streams: &Streams) -> Vec<u8> {
    let mut module = Vec::with_capacity(streams.iter().map(Vec::len).sum());
    let mut streams = streams.each_ref().map(|stream| stream.iter().copied());
    Walk::run(|stream| {
        let byte = streams[stream as usize].next()?;
        module.push(byte);
        Some(byte)
    });
    module
}

/// Each step returns `None` when the bytes have run out.
struct Walk<F> {
    /// Moves the module's next byte to or from a stream, and returns it.
    move_byte: F,
    position: usize,
}

impl<F: FnMut(Stream) -> Option<u8>> Walk<F> {
    fn run(move_byte: F) {
        let mut walk = Self {
            move_byte,
            position: 0,
        };
        walk.bytes(Stream::Rest, PREAMBLE_LENGTH);
        while walk.section().is_some() {}
    }

    fn section(&mut self) -> Option<()> {
        let kind = self.byte(Stream::Rest)?;
        let length = self.number(Stream::Rest)?;
        if kind != CODE_SECTION {
            return self.bytes(Stream::Rest, length);
        }
        for _ in 0..self.number(Stream::Rest)? {
            self.function()?;
        }
        Some(())
    }

    /// Not inlined, because a browser moves to its optimised code only at the start of a call.
    #[inline(never)]
    fn function(&mut self) -> Option<()> {
        let length = self.number(Stream::Lengths)?;
        let end = self.position.saturating_add(length);
        // The local variables are declared as pairs of a count and a type.
        for _ in 0..self.number(Stream::Opcodes)? {
            self.number(Stream::Opcodes)?;
            self.byte(Stream::Opcodes)?;
        }
        while self.position < end {
            self.instruction()?;
        }
        Some(())
    }

    fn instruction(&mut self) -> Option<()> {
        match self.byte(Stream::Opcodes)? {
            // block, loop, if; global.get, global.set; memory.size, memory.grow
            0x02..=0x04 | 0x23 | 0x24 | 0x3F | 0x40 => self.numbers(Stream::Opcodes, 1),
            // br, br_if
            0x0C | 0x0D => self.numbers(Stream::Labels, 1),
            // br_table
            0x0E => {
                let cases = self.number(Stream::Labels)?;
                self.numbers(Stream::Labels, cases.saturating_add(1))
            }
            // call
            0x10 => self.numbers(Stream::Callees, 1),
            // call_indirect
            0x11 => self.numbers(Stream::Opcodes, 2),
            // local.get
            0x20 => self.numbers(Stream::LocalsRead, 1),
            // local.set, local.tee
            0x21 | 0x22 => self.numbers(Stream::LocalsWritten, 1),
            // Loads and stores.
            0x28..=0x3E => self.memory_operand(),
            // i32.const, i64.const
            0x41 | 0x42 => self.numbers(Stream::Constants, 1),
            // f32.const
            0x43 => self.bytes(Stream::Constants, 4),
            // f64.const
            0x44 => self.bytes(Stream::Constants, 8),
            0xFC => self.extended_instruction(),
            0xFD => self.vector_instruction(),
            _ => Some(()),
        }
    }

    fn extended_instruction(&mut self) -> Option<()> {
        match self.number(Stream::Opcodes)? {
            // memory.copy
            10 => self.numbers(Stream::Opcodes, 2),
            // memory.fill
            11 => self.numbers(Stream::Opcodes, 1),
            _ => Some(()),
        }
    }

    fn vector_instruction(&mut self) -> Option<()> {
        match self.number(Stream::Opcodes)? {
            // Loads and stores.
            0..=11 | 92 | 93 => self.memory_operand(),
            // v128.const, i8x16.shuffle
            12 | 13 => self.bytes(Stream::Constants, 16),
            // Those that read or replace a lane.
            21..=34 => self.bytes(Stream::Opcodes, 1),
            // Loads and stores of a lane.
            84..=91 => {
                self.memory_operand()?;
                self.bytes(Stream::Opcodes, 1)
            }
            _ => Some(()),
        }
    }

    /// An alignment, which mostly follows from the opcode, and an offset.
    fn memory_operand(&mut self) -> Option<()> {
        self.numbers(Stream::Opcodes, 1)?;
        self.numbers(Stream::Offsets, 1)
    }

    fn numbers(&mut self, stream: Stream, count: usize) -> Option<()> {
        for _ in 0..count {
            self.number(stream)?;
        }
        Some(())
    }

    /// A number in LEB128. Only its low 32 bits are returned, so that every machine walks alike.
    #[inline(always)]
    fn number(&mut self, stream: Stream) -> Option<usize> {
        let mut number = 0;
        let mut shift = 0_u32;
        loop {
            let byte = self.byte(stream)?;
            number |= u32::from(byte & 0x7F).unbounded_shl(shift);
            if byte < 0x80 {
                return Some(number as usize);
            }
            shift = shift.saturating_add(7);
        }
    }

    fn bytes(&mut self, stream: Stream, count: usize) -> Option<()> {
        for _ in 0..count {
            self.byte(stream)?;
        }
        Some(())
    }

    fn byte(&mut self, stream: Stream) -> Option<u8> {
        self.position += 1;
        (self.move_byte)(stream)
    }
}
