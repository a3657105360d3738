//! What a running session is made of.

use super::held_keys::HeldKeys;
use super::observers::Observers;
use super::pace::{Pace, Stopwatch};
use super::paste::{Paste, PasteReport};
use super::replay::Replay;
use super::save_files::SaveFiles;
use super::save_schedule::SaveSchedule;
use super::waiting_keys::WaitingKeys;
use crate::common::TimeOfDay;
use crate::engine::{ScriptRunner, Session};
use crate::frontend::host::HostTime;
use crate::frontend::outputs::{CaptureStyle, MediaFormat};

pub struct Runner {
    pub(super) session: Session,
    pub(super) observers: Observers,
    pub(super) held_keys: HeldKeys,
    pub(super) waiting_keys: WaitingKeys,
    pub(super) script: Option<ScriptRunner>,
    /// Whether a script is shown as a replay, which hurries through pauses and waits at its end.
    pub(super) script_is_replay: bool,
    /// The play so far, for a host that can share it as a link.
    pub(super) replay: Option<Replay>,
    pub(super) paste: Option<Paste>,
    /// That of the last paste, until the window has taken it.
    pub(super) paste_report: Option<PasteReport>,
    /// For the script's screenshots.
    pub(super) shot_style: CaptureStyle,
    pub(super) save_files: SaveFiles,
    pub(super) save_schedule: SaveSchedule,
    /// Whether a reset keeps the seed.
    pub(super) seed_is_fixed: bool,
    pub(super) pace: Pace,
    pub(super) stopwatch: Stopwatch,
    /// The host's time at the last tick.
    pub(super) now: HostTime,
    /// A moment of the host's, and the time of day that it was then.
    pub(super) host_clock: Option<(HostTime, TimeOfDay)>,
    pub(super) rewound_at: HostTime,
    /// When output was last handed over at full speed.
    pub(super) shown_at: HostTime,
}

impl Runner {
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Whether this play is the one that Continue picks up.
    pub fn is_game_in_progress(&self) -> bool {
        !self.save_files.is_isolated()
    }

    /// Whether this play has been written to a file, as the game in progress or as a recovery save.
    pub fn has_autosave(&self) -> bool {
        self.save_files.has_autosave()
    }

    /// The play so far as a recording, if one is being kept.
    pub fn replay(&self) -> Option<Vec<u8>> {
        let replay = self
            .replay
            .as_ref()
            .filter(|_| self.observers.is_recording())?;
        Some(replay.file(&self.session))
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn can_undo(&self) -> bool {
        self.observers.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.observers.history.can_redo()
    }

    /// What is going on besides plain play, apart from the pace.
    pub fn notices(&self) -> Vec<&'static str> {
        let mut notices = Vec::new();
        if self.save_schedule.is_failing() {
            notices.push("Cannot save; still trying");
        }
        if self.script.is_some() {
            notices.push(if self.script_is_replay {
                "Playing a replay; any key takes over"
            } else {
                "Playing a script; any key takes over"
            });
        }
        for recorder in &self.observers.media_recorders {
            notices.push(match recorder.format() {
                MediaFormat::Gif(_) => "Recording a GIF",
                MediaFormat::Wav => "Recording a WAV",
            });
        }
        notices
    }
}
