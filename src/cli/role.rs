//! What a file is to a command, and which outputs may take the place of which inputs.

use std::path::Path;

use crate::devices::ScreenProgramFormat;

/// Each is displayed as a message names it.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub enum Role {
    #[strum(to_string = "the script")]
    Script,
    /// A recording with nothing added to it, which is sure to be played to its end.
    #[strum(to_string = "the recording being played")]
    Replay,
    #[strum(to_string = "the --load file")]
    Load,
    #[strum(to_string = "the file being started")]
    Started,
    #[strum(to_string = "the --castle file")]
    Castle,
    #[strum(to_string = "the --font file")]
    Font,
    #[strum(to_string = "the --resume file")]
    Resume,
    #[strum(to_string = "the --reference file")]
    Reference,
    #[strum(to_string = "a picture being compared")]
    Compared,
    #[strum(to_string = "the settings file")]
    Settings,
    #[strum(to_string = "where standard output or another stream goes")]
    Streamed,

    #[strum(to_string = "the --record file")]
    Record,
    #[strum(to_string = "the --export file")]
    Export,
    #[strum(to_string = "the --save file")]
    Save,
    #[strum(to_string = "the --printer file")]
    Printer,
    #[strum(to_string = "the --screenshot file")]
    Screenshot,
    #[strum(to_string = "the file that a shot: step writes")]
    Shot,
    #[strum(to_string = "the --gif file")]
    Gif,
    #[strum(to_string = "the --wav file")]
    Wav,
    #[strum(to_string = "the --diff file")]
    Diff,
}

impl Role {
    /// Whether we create or replace the file. A stream is open already.
    pub fn is_output(self) -> bool {
        match self {
            Self::Script | Self::Replay | Self::Load | Self::Castle | Self::Font => false,
            Self::Resume | Self::Reference | Self::Compared | Self::Settings => false,
            Self::Started | Self::Streamed => false,
            Self::Record | Self::Export | Self::Save | Self::Printer | Self::Diff => true,
            Self::Screenshot | Self::Shot | Self::Gif | Self::Wav => true,
        }
    }

    /// A file may be brought up to date or added to, but never turned into something else.
    pub fn may_share_with(self, other: Self) -> bool {
        matches!(
            (self, other),
            (Self::Export, Self::Load | Self::Started)
                | (Self::Save, Self::Resume)
                | (Self::Record, Self::Replay)
                | (Self::Shot, Self::Shot)
                | (Self::Streamed, Self::Streamed)
        )
    }

    /// The format of this output, if the extension of its name promises another.
    pub fn format_in_spite_of(self, name: &Path) -> Option<&'static str> {
        let extension = name.extension()?.to_ascii_lowercase();
        let is_program =
            ScreenProgramFormat::from_extension(&extension.to_string_lossy()).is_some();
        let format = match self {
            Self::Screenshot | Self::Shot if is_program => return None,
            Self::Screenshot | Self::Shot if extension == "grob" => "GROB",
            Self::Screenshot | Self::Shot | Self::Diff => "PNG",
            Self::Gif => "GIF",
            Self::Wav => "WAV",
            _ => return None,
        };
        (!extension.eq_ignore_ascii_case(format)).then_some(format)
    }
}
