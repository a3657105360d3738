//! The string space, which grows down from the top of memory, and its garbage collection.
//!
//! Not modelled: the two bytes after each of 7.0's strings that lead back to its descriptor.

use std::cmp::Reverse;

use super::addresses::INPUT_BUFFER;
use super::context::{Interpreter, TEMPORARIES};
use super::error::{BasicError, Outcome, require};
use super::pace;
use super::scanner::{END_OF_LINE, QUOTE};
use super::value::{Descriptor, StringHandle, Value, move_bytes};
use crate::common::OrderByKey;

impl Interpreter<'_> {
    pub fn descriptor(&self, string: StringHandle) -> Descriptor {
        match string {
            StringHandle::Empty => Descriptor::default(),
            StringHandle::Stored(address) => Descriptor::read(self.data(), address),
            StringHandle::Temporary(index) => self.temporaries[usize::from(index)],
        }
    }

    /// Finishes with a string. Its characters can be read until the next one is made.
    pub fn release(&mut self, string: StringHandle) -> Descriptor {
        let descriptor = self.descriptor(string);
        if let StringHandle::Temporary(index) = string {
            self.temporaries_used = index;
            if descriptor.address == self.word(self.at.strings) {
                let above = descriptor.address.wrapping_add(descriptor.length.into());
                self.set_word(self.at.strings, above);
            }
        }
        descriptor
    }

    /// Finishes with a string, and returns a copy of it.
    pub fn take_bytes(&mut self, string: StringHandle) -> Vec<u8> {
        self.release(string).bytes(self.data()).collect()
    }

    fn hold(&mut self, descriptor: Descriptor) -> Outcome<Value> {
        let index = self.temporaries_used;
        require(
            usize::from(index) < TEMPORARIES,
            BasicError::FormulaTooComplex,
        )?;
        self.temporaries[usize::from(index)] = descriptor;
        self.temporaries_used += 1;
        Ok(Value::String(StringHandle::Temporary(index)))
    }

    /// Makes sure that this many bytes are free between the arrays and the strings.
    pub fn require_free(&mut self, bytes: u32) -> Outcome {
        if u32::from(self.free_bytes()) < bytes {
            self.collect_garbage();
        }
        require(
            u32::from(self.free_bytes()) >= bytes,
            BasicError::OutOfMemory,
        )
    }

    pub fn free_bytes(&self) -> u16 {
        let free_space = self.word(self.at.free_space);
        self.word(self.at.strings).saturating_sub(free_space)
    }

    /// Makes room for a string. Any other string may move.
    fn allocate(&mut self, length: usize) -> Outcome<Descriptor> {
        let length = u8::try_from(length).map_err(|_| BasicError::StringTooLong)?;
        self.require_free(length.into())?;
        let address = self.word(self.at.strings) - u16::from(length);
        self.set_word(self.at.strings, address);
        Ok(Descriptor { length, address })
    }

    pub fn new_string(&mut self, bytes: &[u8]) -> Outcome<Value> {
        self.spend(pace::NEW_STRING);
        let string = self.allocate(bytes.len())?;
        self.data_mut()
            .write_bytes(string.address, bytes.iter().copied());
        self.hold(string)
    }

    /// Reads a string whose opening quote is at the text pointer. It may end with the line.
    pub fn quoted_string(&mut self) -> Outcome<Value> {
        self.skip_byte();
        let string = self.string_until(|byte| byte == QUOTE)?;
        if self.byte_here() == QUOTE {
            self.skip_byte();
        }
        Ok(string)
    }

    /// Reads a string from the text pointer. In V2, one in a program stays there and takes no room.
    pub fn string_until(&mut self, is_end: impl Fn(u8) -> bool) -> Outcome<Value> {
        let start = self.text;
        let is_inside = |&byte: &u8| byte != END_OF_LINE && !is_end(byte);
        let length = self.bytes_from(start).take_while(is_inside).count();
        let length = u8::try_from(length).map_err(|_| BasicError::StringTooLong)?;
        self.text += u16::from(length);

        let literal = Descriptor {
            length,
            address: start,
        };
        let is_in_buffer = start >> 8 == INPUT_BUFFER >> 8;
        if !is_in_buffer && !self.is_v7() {
            return self.hold(literal);
        }
        let copy = self.allocate(length.into())?;
        for index in 0..length {
            let byte = literal.byte(&self.board.ram, index);
            self.data_mut().write(copy.address + u16::from(index), byte);
        }
        self.hold(copy)
    }

    pub fn concatenate(&mut self, left: StringHandle, right: StringHandle) -> Outcome<Value> {
        self.spend(pace::NEW_STRING);
        let lengths = [left, right].map(|part| usize::from(self.descriptor(part).length));
        let whole = self.allocate(lengths[0] + lengths[1])?;
        let right = self.release(right);
        let left = self.release(left);
        self.copy_string(left, whole.address);
        self.copy_string(right, whole.address.wrapping_add(left.length.into()));
        self.hold(whole)
    }

    /// Up to `length` characters, after the first `skipped`.
    pub fn substring(&mut self, string: StringHandle, skipped: u8, length: u8) -> Outcome<Value> {
        self.spend(pace::NEW_STRING);
        let length = length.min(self.descriptor(string).length.saturating_sub(skipped));
        let part = self.allocate(length.into())?;
        let address = self.release(string).address.wrapping_add(skipped.into());
        self.copy_string(Descriptor { length, address }, part.address);
        self.hold(part)
    }

    fn copy_string(&mut self, string: Descriptor, to: u16) {
        move_bytes(self.data_mut(), string.address, to, string.length.into());
    }

    /// Gives a variable its value. No two variables share characters in the string space.
    pub fn store_string(&mut self, at: u16, string: StringHandle) -> Outcome {
        let mut descriptor = self.descriptor(string);
        match string {
            StringHandle::Temporary(index) => self.temporaries_used = index,
            StringHandle::Stored(_) if descriptor.address >= self.word(self.at.strings) => {
                self.spend(pace::NEW_STRING);
                descriptor = self.allocate(descriptor.length.into())?;
                self.copy_string(self.descriptor(string), descriptor.address);
            }
            StringHandle::Stored(_) | StringHandle::Empty => {}
        }
        descriptor.write(self.data_mut(), at);
        Ok(())
    }

    /// Packs the strings that are in use against the top of memory, in the order that they had.
    /// They end up where the real one puts them, though it searches and we sort.
    pub fn collect_garbage(&mut self) {
        let space = self.word(self.at.free_space)..self.word(self.at.strings_end);
        let temporaries = (0..self.temporaries_used).map(StringHandle::Temporary);
        let stored = self.string_variables().chain(self.string_elements());
        let handles = temporaries.chain(stored.map(StringHandle::Stored));
        let mut strings: Vec<_> = handles
            .map(|handle| (handle, self.descriptor(handle)))
            .collect();
        self.spend(pace::STRING_COLLECTED * strings.len() as u64);
        strings.retain(|(_, string)| string.length > 0 && space.contains(&string.address));
        strings.order_by_key(|(_, string)| Reverse(string.address));

        let mut lowest = space.end;
        for (handle, string) in strings {
            let length = u16::from(string.length);
            // Only descriptors that have been poked can ask for more room than there is.
            if lowest - space.start < length {
                break;
            }
            lowest -= length;
            if string.address == lowest {
                continue;
            }
            self.spend(pace::BYTE_MOVED * length.into());
            self.copy_string(string, lowest);
            let moved = Descriptor {
                address: lowest,
                ..string
            };
            match handle {
                StringHandle::Temporary(index) => self.temporaries[usize::from(index)] = moved,
                StringHandle::Stored(address) => moved.write(self.data_mut(), address),
                StringHandle::Empty => {}
            }
        }
        self.set_word(self.at.strings, lowest);
    }
}
