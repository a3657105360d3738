//! Follows a line a character at a time, to tell its code from the text that is stored as written.

/// The ways of starting a remark and a DATA statement. They come first among the statements, so
/// every short form is theirs.
const REMARK_STARTS: [&[u8]; 4] = [b".", b"R.", b"RE.", b"REM"];
const DATA_STARTS: [&[u8]; 4] = [b"D.", b"DA.", b"DAT.", b"DATA"];
/// LIST shows a refused line so. Its text is kept as a remark's is.
const REFUSAL_START: &[u8] = b"ERROR-";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Code,
    String,
    Remark,
    Data,
}

#[derive(Default)]
pub struct Scanner {
    place: Place,
    /// The code of this statement so far, in capitals.
    statement: Vec<u8>,
}

impl Scanner {
    pub fn in_data() -> Self {
        Self {
            place: Place::Data,
            ..Self::default()
        }
    }

    /// Where the next character will be.
    pub fn place(&self) -> Place {
        self.place
    }

    pub fn take(&mut self, code: u8) {
        match (self.place, code) {
            (Place::Code, b'"') => self.place = Place::String,
            (Place::String, b'"') => self.place = Place::Code,
            (Place::Code, b':') => self.statement.clear(),
            // The line's number.
            (Place::Code, b' ' | b'\t' | b'0'..=b'9') if self.statement.is_empty() => {}
            (Place::Code, _) => self.extend_statement(code),
            _ => {}
        }
    }

    fn extend_statement(&mut self, code: u8) {
        self.statement.push(code.to_ascii_uppercase());
        let statement = self.statement.as_slice();
        if REMARK_STARTS.contains(&statement) || statement == REFUSAL_START {
            self.place = Place::Remark;
        } else if DATA_STARTS.contains(&statement) {
            self.place = Place::Data;
        } else if statement.starts_with(b"IF") && statement.ends_with(b"THEN") {
            self.statement.clear();
        }
    }
}

/// Each character of a row with its place, and with no notation undone.
pub fn places(row: &str) -> impl Iterator<Item = (usize, char, Place)> {
    let mut scanner = Scanner::default();
    row.char_indices().map(move |(index, character)| {
        let place = scanner.place();
        scanner.take(u8::try_from(character).unwrap_or(u8::MAX));
        (index, character, place)
    })
}
