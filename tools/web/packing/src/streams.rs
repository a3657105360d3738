//! Sorts a module's bytes into streams. Opcodes, variables and addresses have little in common, so
//! they compress about 8% better apart.
//!
//! Splitting and joining take the same walk through the module, which decides the stream of each byte.
//! An instruction that the walk does not know only compresses less well.

const PREAMBLE_LENGTH: usize = 8;
const CODE_SECTION: u8 = 10;

#[derive(Clone, Copy)]
enum Stream {
    Opcodes,
    LocalsRead,
    LocalsWritten,
    Arguments,
    Stored,
    Compared,
    Added,
    Operands,
    OtherConstants,
    /// All constants that are not `i32`.
    WideConstants,
    Offsets,
    Callees,
    Labels,
    Lengths,
    /// All that is not code.
    Rest,
}

impl Stream {
    /// What a constant is likely to be depends on the instruction that takes it.
    fn of_constant_before(opcode: Option<u8>) -> Self {
        match opcode {
            Some(0x10) => Self::Arguments,
            Some(0x36..=0x3E) => Self::Stored,
            Some(0x45..=0x5A) => Self::Compared,
            Some(0x6A) => Self::Added,
            Some(0x6B..) => Self::Operands,
            _ => Self::OtherConstants,
        }
    }
}

const STREAMS: usize = Stream::Rest as usize + 1;

pub type Streams = [Vec<u8>; STREAMS];

#[cfg(feature = "pack")]
pub fn split(module: &[u8]) -> Streams {
    let splitter = Splitter {
        rest: module,
        streams: Streams::default(),
    };
    Walk::run(splitter).streams
}

pub fn join(streams: &Streams) -> Vec<u8> {
    let joiner = Joiner {
        streams: streams.each_ref().map(Vec::as_slice),
        module: Vec::with_capacity(streams.iter().map(Vec::len).sum()),
    };
    Walk::run(joiner).module
}

trait Mover {
    /// Moves the module's next byte to or from a stream, and returns it.
    fn move_byte(&mut self, stream: Stream) -> Option<u8>;
    /// The opcode that follows the number that comes next.
    fn opcode_after_number(&self) -> Option<u8>;
}

#[cfg(feature = "pack")]
struct Splitter<'a> {
    rest: &'a [u8],
    streams: Streams,
}

#[cfg(feature = "pack")]
impl Mover for Splitter<'_> {
    fn move_byte(&mut self, stream: Stream) -> Option<u8> {
        let &byte = self.rest.split_off_first()?;
        self.streams[stream as usize].push(byte);
        Some(byte)
    }

    fn opcode_after_number(&self) -> Option<u8> {
        let last_of_number = self.rest.iter().position(|&byte| byte < 0x80)?;
        self.rest.get(last_of_number + 1).copied()
    }
}

struct Joiner<'a> {
    streams: [&'a [u8]; STREAMS],
    module: Vec<u8>,
}

impl Mover for Joiner<'_> {
    #[inline(always)]
    fn move_byte(&mut self, stream: Stream) -> Option<u8> {
        let &byte = self.streams[stream as usize].split_off_first()?;
        self.module.push(byte);
        Some(byte)
    }

    fn opcode_after_number(&self) -> Option<u8> {
        self.streams[Stream::Opcodes as usize].first().copied()
    }
}

/// Each step returns `None` when the bytes have run out.
struct Walk<M> {
    mover: M,
    position: usize,
}

impl<M: Mover> Walk<M> {
    fn run(mover: M) -> M {
        let mut walk = Self { mover, position: 0 };
        walk.bytes(Stream::Rest, PREAMBLE_LENGTH);
        while walk.section().is_some() {}
        walk.mover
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
            // i32.const
            0x41 => {
                let stream = Stream::of_constant_before(self.mover.opcode_after_number());
                self.numbers(stream, 1)
            }
            // i64.const
            0x42 => self.numbers(Stream::WideConstants, 1),
            // f32.const
            0x43 => self.bytes(Stream::WideConstants, 4),
            // f64.const
            0x44 => self.bytes(Stream::WideConstants, 8),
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
            12 | 13 => self.bytes(Stream::WideConstants, 16),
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

    #[inline(always)]
    fn byte(&mut self, stream: Stream) -> Option<u8> {
        self.position += 1;
        self.mover.move_byte(stream)
    }
}
