//! What an expression gives, and what a variable holds.

use super::error::{BasicError, Outcome};
use super::number::Number;
use crate::devices::memory::Memory;

/// The bit of a name's bytes that tells its kind.
const MARK: u8 = 0x80;

#[derive(Clone, Copy)]
pub enum Value {
    Number(Number),
    String(StringHandle),
}

impl Value {
    #[inline]
    pub fn from_int(integer: impl Into<i32>) -> Self {
        Self::Number(Number::from_int(integer.into()))
    }

    #[inline]
    pub fn number(self) -> Outcome<Number> {
        match self {
            Self::Number(number) => Ok(number),
            Self::String(_) => Err(BasicError::TypeMismatch.into()),
        }
    }

    pub fn string(self) -> Outcome<StringHandle> {
        match self {
            Self::String(string) => Ok(string),
            Self::Number(_) => Err(BasicError::TypeMismatch.into()),
        }
    }
}

/// Where a string's descriptor is. Garbage collection moves the characters, but not that.
#[derive(Clone, Copy)]
pub enum StringHandle {
    /// A variable that has never been assigned.
    Empty,
    /// The value of a variable or an element, at this address.
    Stored(u16),
    /// One of the results that an expression is working on.
    Temporary(u8),
}

/// Where a string's characters are.
#[derive(Clone, Copy, Default)]
pub struct Descriptor {
    pub length: u8,
    pub address: u16,
}

impl Descriptor {
    pub fn read(memory: &Memory, at: u16) -> Self {
        Self {
            length: memory.read(at),
            address: memory.read_word(at.wrapping_add(1)),
        }
    }

    pub fn write(self, memory: &mut Memory, at: u16) {
        memory.write(at, self.length);
        memory.write_word(at.wrapping_add(1), self.address);
    }

    pub fn bytes(self, memory: &Memory) -> impl Iterator<Item = u8> + Clone {
        (0..self.length).map(move |index| self.byte(memory, index))
    }

    pub fn byte(self, memory: &Memory, index: u8) -> u8 {
        memory.read(self.address.wrapping_add(index.into()))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Float,
    Integer,
    String,
}

impl Kind {
    /// How many bytes an element of an array takes.
    pub fn size(self) -> u16 {
        match self {
            Self::Float => 5,
            Self::Integer => 2,
            Self::String => 3,
        }
    }
}

/// The two characters of a name that count, as they are stored. The second is 0 if there is none.
#[derive(Clone, Copy, PartialEq)]
pub struct Name(pub [u8; 2]);

impl Name {
    pub const fn new([first, second]: [u8; 2], kind: Kind) -> Self {
        Self(match kind {
            Kind::Float => [first, second],
            Kind::Integer => [first | MARK, second | MARK],
            Kind::String => [first, second | MARK],
        })
    }

    #[inline]
    pub fn read(memory: &Memory, at: u16) -> Self {
        Self(memory.read_array(at))
    }

    /// The name under which DEF FN keeps a function.
    pub fn of_function(self) -> Self {
        let [first, second] = self.0;
        Self([first | MARK, second])
    }

    #[inline]
    pub fn kind(self) -> Kind {
        let [first, second] = self.0;
        match (first & MARK != 0, second & MARK != 0) {
            (_, false) => Kind::Float,
            (true, true) => Kind::Integer,
            (false, true) => Kind::String,
        }
    }
}

/// Where the value of a variable or of an element is kept.
#[derive(Clone, Copy)]
pub struct Slot {
    pub address: u16,
    pub kind: Kind,
}

/// What a statement assigns to.
#[derive(Clone, Copy)]
pub enum Target {
    Slot(Slot),
    /// TI$.
    Clock,
}

impl Target {
    pub fn kind(self) -> Kind {
        match self {
            Self::Slot(slot) => slot.kind,
            Self::Clock => Kind::String,
        }
    }
}

/// Reads the five bytes of a number.
#[inline]
pub fn read_number(memory: &Memory, at: u16) -> Number {
    Number::from_bytes(memory.read_array(at))
}

/// Copies bytes to a place that may overlap them.
pub fn move_bytes(memory: &mut Memory, from: u16, to: u16, length: u16) {
    let copy = |offset: u16| {
        let byte = memory.read(from.wrapping_add(offset));
        memory.write(to.wrapping_add(offset), byte);
    };
    if to < from {
        (0..length).for_each(copy);
    } else {
        (0..length).rev().for_each(copy);
    }
}
