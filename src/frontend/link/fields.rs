//! What a link says.

use crate::common::DisplayKind;
use crate::engine::{Category, GameInfo, Launch, Session};
use crate::frontend::new_game;

pub struct Link {
    pub info: &'static GameInfo,
    /// Its seed counts only if `has_seed`.
    pub launch: Launch,
    pub has_seed: bool,
    pub attachment: Option<Attachment>,
}

/// A file in a link.
pub struct Attachment {
    pub kind: AttachmentKind,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttachmentKind {
    /// What the game's editor makes, such as a castle.
    Drawing,
    Listing,
    Replay,
}

impl AttachmentKind {
    pub const ALL: [Self; 3] = [Self::Drawing, Self::Listing, Self::Replay];

    /// The name of its field, if this game takes it.
    pub fn field(self, info: &GameInfo) -> Option<&'static str> {
        match self {
            Self::Drawing => info.editor.map(|editor| editor.kind.name),
            Self::Listing => (info.category == Category::Computer).then_some("listing"),
            Self::Replay => Some("replay"),
        }
    }
}

impl Link {
    /// The game as it starts by itself.
    pub fn plain(info: &'static GameInfo) -> Self {
        Self {
            info,
            launch: Launch::plain(info, 0),
            has_seed: false,
            attachment: None,
        }
    }

    /// The same machine, options and seed as this session, and the same drawing.
    pub fn challenge(session: &Session) -> Self {
        let mut launch = session.launch.clone();
        if launch.device.display != DisplayKind::Tv {
            launch.tv = Default::default();
        }
        let link = Self {
            launch,
            has_seed: true,
            ..Self::plain(session.info)
        };
        match unusual_drawing(session) {
            Some(bytes) => link.with(AttachmentKind::Drawing, bytes),
            None => link,
        }
    }

    pub fn with(self, kind: AttachmentKind, bytes: Vec<u8>) -> Self {
        Self {
            attachment: Some(Attachment { kind, bytes }),
            ..self
        }
    }

    /// Whether it holds more than [`Self::challenge`] can find in the session that it starts.
    pub fn has_listing_or_replay(&self) -> bool {
        let attachment = self.attachment.as_ref();
        attachment.is_some_and(|attachment| attachment.kind != AttachmentKind::Drawing)
    }
}

/// What the game is played on, unless it starts with that by itself.
fn unusual_drawing(session: &Session) -> Option<Vec<u8>> {
    let editor = session.info.editor?;
    let usual = new_game::with_same_seed(session).ok()?;
    if usual.game().variant() == session.game().variant() {
        return None;
    }
    (editor.file_in_play)(session.game())
}
