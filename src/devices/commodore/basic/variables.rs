//! Simple variables, which take seven bytes each in the order of their first assignment, and the
//! reserved ones: TI, TI$ and ST.

use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::number::Number;
use super::pace;
use super::value::{Kind, Name, Slot, StringHandle, Target, Value, move_bytes, read_number};
use crate::devices::clock::Cycles;
use crate::devices::commodore::kernal::{self, channels};

const NAME_SIZE: u16 = 2;
const VARIABLE_SIZE: u16 = 7;
const JIFFIES_PER_SECOND: u32 = 60;
/// TI has three bytes.
const JIFFY_MASK: u32 = 0xFF_FFFF;

const TIME: Name = Name::new(*b"TI", Kind::Float);
const TIME_AS_TEXT: Name = Name::new(*b"TI", Kind::String);
const STATUS: Name = Name::new(*b"ST", Kind::Float);

impl Interpreter<'_> {
    #[inline]
    pub fn name(&mut self) -> Outcome<Name> {
        let mut characters = [self.current(), 0];
        require(characters[0].is_ascii_uppercase(), BasicError::Syntax)?;
        self.spend(pace::NAME);
        let mut next = self.advance();
        while matches!(next, b'A'..=b'Z' | b'0'..=b'9') {
            if characters[1] == 0 {
                characters[1] = next;
            }
            next = self.advance();
        }
        let kind = match next {
            b'$' => Kind::String,
            b'%' => Kind::Integer,
            _ => Kind::Float,
        };
        if kind != Kind::Float {
            self.advance();
        }
        Ok(Name::new(characters, kind))
    }

    /// Reads the variable or the element that is named at the text pointer. Reading makes no
    /// variable, though it does make an array.
    pub fn variable(&mut self) -> Outcome<Value> {
        let name = self.name()?;
        if self.current() == b'(' {
            let slot = self.element(name)?;
            return Ok(self.fetch(slot));
        }
        if let Some(value) = self.reserved_variable(name)? {
            return Ok(value);
        }
        let kind = name.kind();
        Ok(match self.find_variable(name) {
            Some(address) => self.fetch(Slot { address, kind }),
            None if kind == Kind::String => Value::String(StringHandle::Empty),
            None => Value::Number(Number::ZERO),
        })
    }

    /// Finds or makes what is named at the text pointer, to assign to it.
    pub fn target(&mut self) -> Outcome<Target> {
        let name = self.name()?;
        if self.current() == b'(' {
            self.element(name).map(Target::Slot)
        } else if name == TIME_AS_TEXT {
            Ok(Target::Clock)
        } else {
            self.simple_slot(name).map(Target::Slot)
        }
    }

    /// Finds or makes a variable that is not an element.
    pub fn simple_slot(&mut self, name: Name) -> Outcome<Slot> {
        let is_reserved = name == TIME || name == STATUS || self.is_reserved_in_v7(name);
        require(!is_reserved, BasicError::Syntax)?;
        let address = match self.find_variable(name) {
            Some(address) => address,
            None => self.make_variable(name)?,
        };
        let kind = name.kind();
        Ok(Slot { address, kind })
    }

    /// The address of each string variable's descriptor.
    pub fn string_variables(&self) -> impl Iterator<Item = u16> {
        let all = self.word(self.at.variables)..self.word(self.at.arrays);
        all.step_by(VARIABLE_SIZE.into())
            .filter(|&address| Name::read(self.data(), address).kind() == Kind::String)
            .map(|address| address.wrapping_add(NAME_SIZE))
    }

    /// Returns the address of its value.
    #[inline]
    pub fn find_variable(&mut self, name: Name) -> Option<u16> {
        let data = self.data();
        let end = self.word(self.at.arrays);
        let mut address = self.word(self.at.variables);
        let mut time = Cycles::default();
        while address < end && Name::read(data, address) != name {
            address = address.saturating_add(VARIABLE_SIZE);
            time += pace::OLDER_VARIABLE;
        }
        self.spend(time);
        (address < end).then_some(address.wrapping_add(NAME_SIZE))
    }

    /// Moves the arrays up to make room. Returns the address of the value.
    #[cold]
    fn make_variable(&mut self, name: Name) -> Outcome<u16> {
        self.require_free(VARIABLE_SIZE.into())?;
        let address = self.word(self.at.arrays);
        let free_space = self.word(self.at.free_space);
        let arrays = address.wrapping_add(VARIABLE_SIZE);
        let length = free_space.saturating_sub(address);
        self.spend(pace::BYTE_MOVED * length.into());
        move_bytes(self.data_mut(), address, arrays, length);
        self.set_word(self.at.arrays, arrays);
        self.set_word(self.at.free_space, free_space.wrapping_add(VARIABLE_SIZE));
        let [first, second] = name.0;
        self.data_mut()
            .write_bytes(address, [first, second, 0, 0, 0, 0, 0]);
        Ok(address.wrapping_add(NAME_SIZE))
    }

    #[inline]
    fn fetch(&self, slot: Slot) -> Value {
        let data = self.data();
        match slot.kind {
            Kind::Float => Value::Number(read_number(data, slot.address)),
            Kind::Integer => Value::from_int(i16::from_be_bytes(data.read_array(slot.address))),
            Kind::String => Value::String(StringHandle::Stored(slot.address)),
        }
    }

    pub fn assign(&mut self, target: Target, value: Value) -> Outcome {
        self.spend(pace::ASSIGNMENT);
        let Target::Slot(Slot { address, kind }) = target else {
            return self.set_clock(value.string()?);
        };
        match kind {
            Kind::Float => self.store_number(address, value.number()?),
            Kind::String => self.store_string(address, value.string()?),
            Kind::Integer => {
                let integer = value.number()?.rounded()?.to_i16()?;
                self.data_mut().write_array(address, integer.to_be_bytes());
                Ok(())
            }
        }
    }

    #[inline]
    pub fn store_number(&mut self, address: u16, number: Number) -> Outcome {
        self.data_mut().write_array(address, number.to_bytes()?);
        Ok(())
    }

    fn reserved_variable(&mut self, name: Name) -> Outcome<Option<Value>> {
        Ok(Some(match name {
            TIME => Value::from_int((kernal::jiffies(self.board) & JIFFY_MASK) as i32),
            TIME_AS_TEXT => self.clock_as_text()?,
            STATUS => Value::from_int(channels::status(self.board) as i8),
            _ if self.is_reserved_in_v7(name) => self.v7_variable(name)?,
            _ => return Ok(None),
        }))
    }

    #[cold]
    fn clock_as_text(&mut self) -> Outcome<Value> {
        self.spend(pace::NUMBER_TO_TEXT);
        let seconds = kernal::jiffies(self.board) / JIFFIES_PER_SECOND;
        let minutes = seconds / 60;
        let text = format!("{:02}{:02}{:02}", minutes / 60, minutes % 60, seconds % 60);
        self.new_string(text.as_bytes())
    }

    /// The text is HHMMSS.
    #[cold]
    fn set_clock(&mut self, string: StringHandle) -> Outcome {
        let digits = self.take_bytes(string);
        let is_time = digits.len() == 6 && digits.iter().all(u8::is_ascii_digit);
        require(is_time, BasicError::IllegalQuantity)?;
        let pairs = digits
            .chunks(2)
            .map(|pair| (pair[0] - b'0') * 10 + (pair[1] - b'0'));
        let seconds = pairs.fold(0, |total, pair| total * 60 + u32::from(pair));
        kernal::set_jiffies(self.board, (seconds * JIFFIES_PER_SECOND) & JIFFY_MASK);
        Ok(())
    }
}
