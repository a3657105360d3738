//! A screenshot as a program for the real machine. It holds the memory and the registers that make
//! the picture, and no pixels, so the real chips do the drawing.

/// Every such program has this near its start.
pub(super) const MARK: &[u8] = b"BYGONE SCREEN";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScreenProgramFormat {
    Prg,
    Xex,
}

impl ScreenProgramFormat {
    /// The format that a file's extension asks for, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let mut formats = [Self::Prg, Self::Xex].into_iter();
        formats.find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Prg => "prg",
            Self::Xex => "xex",
        }
    }

    /// What a file of this format can show, for messages.
    pub fn subject(self) -> &'static str {
        match self {
            Self::Prg => "a Commodore's 40-column screen",
            Self::Xex => "an Atari's screen",
        }
    }
}

/// Whether a file that starts with these bytes is one of our screen programs.
pub fn is_screen_program(start: &[u8]) -> bool {
    // Both formats have zero bytes before the mark, and a text that mentions it has none.
    let mark = start.windows(MARK.len()).position(|bytes| bytes == MARK);
    mark.is_some_and(|position| start[..position].contains(&0))
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ScreenProgramError {
    #[error("no program can show this machine's screen")]
    Unsupported,
    #[error(
        "this screen's rows are spread over all of memory, and leave no room for a program to \
         show them"
    )]
    NoRoom,
}
