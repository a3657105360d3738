//! How a play in the window begins.

use std::path::PathBuf;

use crate::capture::read::InputImage;
use crate::engine::{ScriptRunner, Session};
use crate::frontend::outputs::{CaptureChoices, InputRecorder, OutputFiles};

pub struct PlayRequest {
    pub session: Session,
    pub mode: StartMode,
    /// The save that the session was read from. If it is an autosave, the play goes on in it.
    pub resumed_from: Option<PathBuf>,
    pub recorder: Option<InputRecorder>,
    pub output_files: OutputFiles,
    /// In this window they take the place of the settings. A script's shots follow them alone.
    pub captures: CaptureChoices,
    /// A script to show being played.
    pub script: Option<ScriptRunner>,
    /// An original to lay over the screen.
    pub reference: Option<InputImage>,
}

/// What becomes of the user's game in progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StartMode {
    /// It takes the place of the request's session.
    Continue,
    /// It hands on what outlives a game, and becomes a recovery save.
    New,
    /// It becomes a recovery save, and the request's session is loaded over it as a slot would be.
    Replace,
    /// It is left alone, and this play keeps a recovery save instead.
    Isolated,
}

impl PlayRequest {
    pub fn new(session: Session, mode: StartMode) -> Self {
        Self {
            session,
            mode,
            resumed_from: None,
            recorder: None,
            output_files: OutputFiles::default(),
            captures: CaptureChoices::default(),
            script: None,
            reference: None,
        }
    }

    /// Picks up the game in progress, or starts with this session if there is none.
    pub fn continuing(session: Session) -> Self {
        Self::new(session, StartMode::Continue)
    }

    /// Goes on with the session of a recovery save.
    pub fn recovering(session: Session, name: PathBuf) -> Self {
        Self {
            resumed_from: Some(name),
            ..Self::new(session, StartMode::Isolated)
        }
    }

    /// Whether merely starting the play replaces a recording or sets a game aside.
    pub fn changes_files_at_once(&self) -> bool {
        self.recorder.is_some() || matches!(self.mode, StartMode::New | StartMode::Replace)
    }
}
