//! The kinds of file that games take in and give out.

use crate::common::FileKind;
use crate::common::file_kind::{KIB, MIB};
use crate::engine::GameInfo;

pub const LISTING: FileKind = FileKind::new("listing", MIB);
pub const DATABASE: FileKind = FileKind::new("database", MIB);
pub const CASTLE: FileKind = FileKind::new("castle", 256 * KIB);

/// The kind of file that a game loads and exports. A castle is chosen in another way.
pub fn usual_kind(info: &GameInfo) -> Option<FileKind> {
    info.media.iter().copied().find(|&kind| kind != CASTLE)
}
