//! A look at a game in progress, without opening it for play.

use super::game_folder::GameFolder;
use crate::common::FileKind;
use crate::common::file_kind::MIB;
use crate::engine::Session;
use crate::frontend::save_io::parse_save;
use crate::frontend::storage::Storage;

/// A larger one is not read, so that the shelf opens at once.
const SMALL_SAVE: FileKind = FileKind::new("save", 2 * MIB);

/// A few words on the game in progress that would take this new session's place, if there is one.
pub fn where_it_stands(new: &Session, storage: &dyn Storage) -> Option<String> {
    let name = GameFolder::of(storage, new)
        .ok()?
        .newest_autosave(storage)?;
    let text = storage.read_text(SMALL_SAVE, &name);
    Some(match text.and_then(|text| parse_save(&text, &name)) {
        Ok(session) => session.game().panel().headline,
        Err(_) => "In progress".to_owned(),
    })
}
