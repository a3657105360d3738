//! A `.prg` (a load address and then the bytes), and a `.p00`, which adds the file's name.

use super::error::FileError;
use crate::devices::commodore::drive::{HEADING_START, NAME_LENGTH};
use crate::devices::commodore::petscii::{SHIFTED_SPACE, SPACE};

/// For a program whose file does not name it.
pub const DEFAULT_NAME: &[u8] = b"PROGRAM";

pub const P00_SIGNATURE: &[u8] = b"C64File\0";
/// After the signature come the name, a zero, and the record length of a relative file.
const P00_HEADER_SIZE: usize = 26;

/// Where BASIC starts: in a PET, a C64, a Plus/4 or VIC-20, an expanded VIC-20, a C128, and a C128
/// that has set a bitmap aside.
const BASIC_STARTS: [u16; 6] = [0x0401, 0x0801, 0x1001, 0x1201, 0x1C01, 0x4001];
/// A line starts with the address of the next, and its own number.
const LINK_SIZE: usize = 2;
const LINE_HEADER_SIZE: usize = 4;

pub struct ProgramFile<'a> {
    pub name: &'a [u8],
    pub address: u16,
    pub bytes: &'a [u8],
}

impl<'a> ProgramFile<'a> {
    pub fn from_prg(file: &'a [u8]) -> Result<Self, FileError> {
        match file {
            [low, high, bytes @ ..] if !bytes.is_empty() => Ok(Self {
                name: DEFAULT_NAME,
                address: u16::from_le_bytes([*low, *high]),
                bytes,
            }),
            _ => Err(FileError::TooShort),
        }
    }

    pub fn from_p00(file: &'a [u8]) -> Result<Self, FileError> {
        let parts = file.split_at_checked(P00_HEADER_SIZE);
        let (header, prg) = parts.ok_or(FileError::TooShort)?;
        if header.last() != Some(&0) {
            return Err(FileError::Foreign("a relative file, and not a program"));
        }
        Ok(Self {
            name: trimmed_name(&header[P00_SIGNATURE.len()..][..NAME_LENGTH]),
            ..Self::from_prg(prg)?
        })
    }

    pub fn to_prg(&self) -> Vec<u8> {
        [&self.address.to_le_bytes(), self.bytes].concat()
    }

    pub fn to_p00(&self) -> Vec<u8> {
        let mut file = [P00_SIGNATURE, self.name].concat();
        file.resize(P00_HEADER_SIZE, 0);
        file.extend(self.to_prg());
        file
    }

    /// Its lines and whatever follows them, if it was saved from some Commodore's BASIC.
    pub fn basic_text(&self) -> Option<&'a [u8]> {
        match self.bytes {
            bytes if BASIC_STARTS.contains(&self.address) => Some(bytes),
            // A machine code monitor saves a C64's BASIC from the zero that comes before it.
            [0, bytes @ ..] if self.address == 0x0800 && self.has_first_link(1) => Some(bytes),
            _ => None,
        }
    }

    /// Its bytes with another program in place of its own, linked for its address.
    pub fn bytes_with(&self, text: &[u8]) -> Vec<u8> {
        let before_text = self.bytes.len() - self.basic_text().unwrap_or(self.bytes).len();
        let text_address = usize::from(self.address) + before_text;
        let mut linked = text.to_vec();
        for (start, next) in line_starts(text).zip(line_starts(text).skip(1)) {
            // A link that wrapped round would end the program. BASIC mends this one as it loads.
            let link = u16::try_from(text_address + next).unwrap_or(u16::MAX);
            linked[start..][..LINK_SIZE].copy_from_slice(&link.to_le_bytes());
        }
        [&self.bytes[..before_text], &linked].concat()
    }

    /// Whether the two bytes at `offset` are the address of the line after them.
    fn has_first_link(&self, offset: usize) -> bool {
        let text = &self.bytes[offset..];
        let second_line = line_starts(text).nth(1);
        second_line.is_some_and(|second| {
            let link = u16::from_le_bytes([text[0], text[1]]);
            usize::from(link) == usize::from(self.address) + offset + second
        })
    }
}

/// Tools pad a name with zeros, spaces or shifted spaces.
pub fn trimmed_name(padded: &[u8]) -> &[u8] {
    let is_padding = |code: &u8| matches!(*code, 0 | SPACE | SHIFTED_SPACE);
    match padded.iter().rposition(|code| !is_padding(code)) {
        Some(last) => &padded[..=last],
        None => DEFAULT_NAME,
    }
}

pub fn has_lines(text: &[u8]) -> bool {
    line_starts(text).nth(1).is_some()
}

/// Whether it ends in the middle of a line.
pub fn is_cut_short(text: &[u8]) -> bool {
    let end = line_starts(text).last().unwrap_or(0);
    matches!(text[end..], [_, 1..=u8::MAX, ..])
}

/// A loaded directory has lines too, but does not count as a program.
pub fn is_program(text: &[u8]) -> bool {
    has_lines(text) && !is_directory(text)
}

/// Whether `LOAD"$",8` made this.
pub fn is_directory(text: &[u8]) -> bool {
    let after_link = text.get(LINK_SIZE..).unwrap_or_default();
    matches!(after_link, [0, 0, first_line @ ..] if first_line.starts_with(&HEADING_START))
}

/// The same for two copies of a program, wherever each was linked.
pub fn without_links(text: &[u8]) -> Vec<u8> {
    let mut unlinked = text.to_vec();
    for start in line_starts(text) {
        for byte in unlinked.iter_mut().skip(start).take(LINK_SIZE) {
            *byte = 0;
        }
    }
    unlinked
}

/// The offset of each line, and then that of the end mark. As in BASIC, a line ends at its first
/// zero, and a link whose high byte is zero ends the program.
fn line_starts(text: &[u8]) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(0), |&start| {
        let (header, line) = text[start..].split_at_checked(LINE_HEADER_SIZE)?;
        if header[1] == 0 {
            return None;
        }
        let length = line.iter().position(|&byte| byte == 0)?;
        Some(start + LINE_HEADER_SIZE + length + 1)
    })
}
