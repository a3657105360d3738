//! BASIC's tables, and how they are laid out in a SAVE file.
//!
//! The file starts with seven words: 0, then the pointers VNTP, VNTD, VVTP, STMTAB, STMCUR and
//! STARP, each less LOMEM. The memory from VNTP to STARP follows.

use crate::devices::atari::language::line::{self, COMMAND_LINE};
use crate::devices::atari::language::names::{END_OF_NAMES, Names};
use crate::devices::atari::language::token::{Operator, Statement};

/// BASIC's buffer for the line being entered lies between LOMEM and VNTP.
pub const USUAL_NAMES_OFFSET: u16 = 256;

/// The real machine finds the end of a program by its command line, so a file must have one.
const END_COMMAND: [u8; 6] = {
    let [low, high] = COMMAND_LINE.to_le_bytes();
    let end = Statement::End as u8;
    // Its one statement ends where the line does.
    let length = 6;
    [low, high, length, length, end, Operator::EndOfLine as u8]
};

/// What SAVE writes and LOAD reads: BASIC's tables, as they lie in memory from VNTP to STARP.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tokenised {
    /// How far VNTP is above LOMEM. It is 256 in most files.
    pub names_offset: u16,
    /// From VNTP to VNTD.
    pub name_table: Vec<u8>,
    /// From VVTP to STMTAB.
    pub values: Vec<u8>,
    /// The numbered lines, from STMTAB.
    pub lines: Vec<u8>,
    /// The typed command, up to STARP. It may be empty, and in a protected file it is broken.
    pub command: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SaveFileError {
    #[error("it is not a SAVE file")]
    NotSaveFile,
    #[error("it is cut short: it has {found} of its {wanted} bytes")]
    CutShort { found: usize, wanted: usize },
    #[error("it is damaged at line {0}")]
    Damaged(u16),
    #[error("line {0} needs Turbo-BASIC XL or another extended BASIC, and this is Atari BASIC")]
    TurboBasic(u16),
    #[error("line {0} is not Atari BASIC: the file is from another BASIC, or damaged")]
    OtherBasic(u16),
}

/// The pointers of a header, as places in the file.
struct Layout {
    names_offset: u16,
    names_end: usize,
    values: usize,
    lines: usize,
    /// The line that held the SAVE. It is the command line, unless the program saved itself.
    current_line: usize,
    end: usize,
}

impl Layout {
    fn read(header: &[u8]) -> Option<Self> {
        let header = header.get(..Tokenised::HEADER_LENGTH)?;
        let word = |index: usize| u16::from_le_bytes([header[2 * index], header[2 * index + 1]]);
        let [lomem, vntp, vntd, vvtp, stmtab, stmcur, starp] = std::array::from_fn(word);
        let is_in_order = [vntp, vntd, vvtp, stmtab, starp].is_sorted() && vntd < vvtp;
        if lomem != 0 || !is_in_order {
            return None;
        }
        let place = |pointer: u16| Tokenised::HEADER_LENGTH + usize::from(pointer - vntp);
        Some(Self {
            names_offset: vntp,
            names_end: place(vntd),
            values: place(vvtp),
            lines: place(stmtab),
            current_line: place(stmcur.clamp(stmtab, starp)),
            end: place(starp),
        })
    }

    /// Where the numbered lines end.
    ///
    /// Authors protected a program by having it zero the length of its last line and save itself.
    /// That line is counted with the command. Any other broken line is left for the check to find.
    fn end_of_lines(&self, file: &[u8]) -> usize {
        let mut place = self.lines;
        loop {
            let rest = &file[place..self.end];
            if line::number_of(rest).is_none_or(|number| number >= COMMAND_LINE) {
                return place;
            }
            match line::first_of(rest) {
                Some(line) => place += line.len(),
                None if place <= self.current_line => return self.current_line,
                None => return self.end,
            }
        }
    }
}

impl Tokenised {
    pub const HEADER_LENGTH: usize = 14;

    /// The length of the whole file that starts with this header.
    pub fn file_length(header: &[u8]) -> Result<usize, SaveFileError> {
        let layout = Layout::read(header).ok_or(SaveFileError::NotSaveFile)?;
        Ok(layout.end)
    }

    /// Checks the pointers only. Bytes after STARP are ignored.
    pub fn from_file(bytes: &[u8]) -> Result<Self, SaveFileError> {
        let layout = Layout::read(bytes).ok_or(SaveFileError::NotSaveFile)?;
        if bytes.len() < layout.end {
            return Err(SaveFileError::CutShort {
                found: bytes.len(),
                wanted: layout.end,
            });
        }
        let end_of_lines = layout.end_of_lines(bytes);
        Ok(Self {
            names_offset: layout.names_offset,
            name_table: bytes[Self::HEADER_LENGTH..layout.names_end].to_vec(),
            values: bytes[layout.values..layout.lines].to_vec(),
            lines: bytes[layout.lines..end_of_lines].to_vec(),
            command: bytes[end_of_lines..layout.end].to_vec(),
        })
    }

    pub fn to_file(&self) -> Vec<u8> {
        let command = match self.command.as_slice() {
            [] => &END_COMMAND,
            command => command,
        };
        let tables: [&[u8]; 5] = [
            &self.name_table,
            &[END_OF_NAMES],
            &self.values,
            &self.lines,
            command,
        ];
        let mut pointer = self.names_offset;
        let mut file = vec![0, 0];
        file.extend(pointer.to_le_bytes());
        for table in tables {
            pointer = pointer.wrapping_add(table.len() as u16);
            file.extend(pointer.to_le_bytes());
        }
        file.extend(tables.concat());
        file
    }

    /// From whole tokenised lines, in order.
    pub fn from_lines<'a>(names: &Names, lines: impl Iterator<Item = &'a [u8]>) -> Self {
        let values = (0..names.count()).flat_map(|index| names.new_value(index));
        Self {
            names_offset: USUAL_NAMES_OFFSET,
            name_table: names.to_table(),
            values: values.collect(),
            lines: lines.flatten().copied().collect(),
            command: END_COMMAND.to_vec(),
        }
    }

    pub fn names(&self) -> Names {
        Names::from_table(&self.name_table)
    }

    /// Each whole line, up to the first that is damaged.
    pub fn each_line(&self) -> impl Iterator<Item = &[u8]> {
        let mut rest = self.lines.as_slice();
        std::iter::from_fn(move || {
            let line = line::first_of(rest)?;
            rest = &rest[line.len()..];
            Some(line)
        })
    }
}
