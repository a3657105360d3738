//! Arrays, which follow the variables.
//!
//! Each has its name, its whole size, the number of dimensions, and the count of each (high byte
//! first, and the last dimension first). Then come the elements, with the first subscript running
//! fastest.

use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::pace;
use super::value::{Kind, Name, Slot};

/// The offsets in an array's header.
const SIZE: u16 = 2;
const DIMENSIONS: u16 = 4;
const COUNTS: u16 = 5;
/// The highest subscript of an array that has had no DIM.
const DEFAULT_BOUND: u16 = 10;
/// The bytes of the processor's stack that an open bracket takes, and each subscript so far.
const BRACKET_DEPTH: u16 = 16;
const SUBSCRIPT_DEPTH: u16 = 2;
/// More than the stack has room for.
const MOST_SUBSCRIPTS: usize = 90;

type SubscriptBuffer = [u16; MOST_SUBSCRIPTS];

impl Interpreter<'_> {
    /// One item of DIM. A name with no bracket makes a simple variable.
    pub fn dimension(&mut self) -> Outcome {
        let name = self.name()?;
        if self.current() != b'(' {
            self.simple_slot(name)?;
            return Ok(());
        }
        let mut buffer = [0; MOST_SUBSCRIPTS];
        let bounds = self.subscripts(&mut buffer)?;
        require(
            self.find_array(name).is_none(),
            BasicError::RedimensionedArray,
        )?;
        self.make_array(name, bounds)?;
        Ok(())
    }

    /// Finds the element whose subscripts are at the text pointer, and makes its array if need be.
    pub fn element(&mut self, name: Name) -> Outcome<Slot> {
        let mut buffer = [0; MOST_SUBSCRIPTS];
        let subscripts = self.subscripts(&mut buffer)?;
        let array = match self.find_array(name) {
            Some(array) => array,
            None => self.make_array(name, &vec![DEFAULT_BOUND; subscripts.len()])?,
        };

        let data = self.data();
        let dimensions = data.read(array.wrapping_add(DIMENSIONS));
        require(
            usize::from(dimensions) == subscripts.len(),
            BasicError::BadSubscript,
        )?;
        let mut address = array.wrapping_add(COUNTS);
        let mut index: u16 = 0;
        for &subscript in subscripts.iter().rev() {
            let count = u16::from_be_bytes(data.read_array(address));
            require(subscript < count, BasicError::BadSubscript)?;
            index = index.wrapping_mul(count).wrapping_add(subscript);
            address = address.wrapping_add(2);
        }
        let kind = name.kind();
        let address = address.wrapping_add(index.wrapping_mul(kind.size()));
        Ok(Slot { address, kind })
    }

    fn subscripts<'b>(&mut self, buffer: &'b mut SubscriptBuffer) -> Outcome<&'b [u16]> {
        self.expect(b'(')?;
        for count in 0..MOST_SUBSCRIPTS {
            self.spend(pace::SUBSCRIPT);
            let depth = BRACKET_DEPTH + SUBSCRIPT_DEPTH * count as u16;
            let subscript = self.deeper(depth, Self::number)?.to_i16()?;
            buffer[count] = u16::try_from(subscript).map_err(|_| BasicError::IllegalQuantity)?;
            if !self.accept(b',') {
                self.expect(b')')?;
                return Ok(&buffer[..=count]);
            }
        }
        Err(BasicError::OutOfMemory.into())
    }

    /// The address of each array, and the address after it. A size that has been poked ends them.
    fn arrays(&self) -> impl Iterator<Item = (u16, u16)> {
        let end = self.word(self.at.free_space);
        let mut next = self.word(self.at.arrays);
        std::iter::from_fn(move || {
            let array = next;
            let size = self.data().read_word(array.checked_add(SIZE)?);
            next = array.checked_add(size)?;
            (array < end && size > COUNTS).then_some((array, next))
        })
    }

    fn find_array(&self, name: Name) -> Option<u16> {
        let mut addresses = self.arrays().map(|(array, _)| array);
        addresses.find(|&array| Name::read(self.data(), array) == name)
    }

    /// The address of each descriptor in an array of strings.
    pub fn string_elements(&self) -> impl Iterator<Item = u16> {
        let data = self.data();
        self.arrays()
            .filter(|&(array, _)| Name::read(data, array).kind() == Kind::String)
            .flat_map(|(array, end)| {
                let header = COUNTS + 2 * u16::from(data.read(array + DIMENSIONS));
                (array.saturating_add(header)..end).step_by(Kind::String.size().into())
            })
    }

    /// `bounds` has the highest subscript of each dimension. Returns the array's address.
    fn make_array(&mut self, name: Name, bounds: &[u16]) -> Outcome<u16> {
        let counts = bounds.iter().rev().map(|bound| bound + 1);
        let header_size = COUNTS + 2 * bounds.len() as u16;
        let elements_size = counts
            .clone()
            .try_fold(name.kind().size(), u16::checked_mul);
        let size = elements_size.and_then(|size| size.checked_add(header_size));
        let size = size.ok_or(BasicError::OutOfMemory)?;
        self.require_free(size.into())?;
        self.spend(pace::BYTE_MOVED * size.into());

        let array = self.word(self.at.free_space);
        self.set_word(self.at.free_space, array + size);
        let data = self.data_mut();
        data.write_bytes(array, std::iter::repeat_n(0, size.into()));
        data.write_bytes(array, name.0);
        data.write_word(array + SIZE, size);
        data.write(array + DIMENSIONS, bounds.len() as u8);
        data.write_bytes(array + COUNTS, counts.flat_map(u16::to_be_bytes));
        Ok(array)
    }
}
