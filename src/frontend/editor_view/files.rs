//! Opening, saving and playing a drawing.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::work::{OpenedDrawing, Origin, Work};
use crate::common::text::{AtLine, Warnings};
use crate::engine::editor::{EditorInfo, Template};
use crate::engine::{GameError, GameInfo, Launch, Session};
use crate::frontend::storage::Storage;
use crate::frontend::{new_game, own_files};

/// The file that a game is played on is looked for among so many of the newest.
const MOST_FILES_COMPARED: usize = 50;

pub fn from_template(template: &Template, seed: u64) -> OpenedDrawing {
    let editor = (template.make)(seed);
    let origin = Origin {
        unchanged: Some(editor.bytes()),
        ..Origin::default()
    };
    OpenedDrawing { editor, origin }
}

pub fn from_bytes(
    info: &EditorInfo,
    name: &str,
    file: &[u8],
    warnings: &mut Warnings,
) -> Result<OpenedDrawing> {
    let editor = (info.open)(file, warnings).map_err(|error| match error.downcast() {
        Ok::<Box<AtLine<String>>, _>(located) => {
            anyhow!("line {}: {}", located.line, located.error)
        }
        Err(error) => anyhow!(error),
    })?;
    let origin = Origin {
        name: name.to_owned(),
        unchanged: Some(editor.bytes()),
        file: Some(file.to_vec()),
    };
    Ok(OpenedDrawing { editor, origin })
}

pub fn from_file(
    info: &EditorInfo,
    path: &Path,
    storage: &dyn Storage,
    warnings: &mut Warnings,
) -> Result<OpenedDrawing> {
    let file = storage.read(info.kind, path)?;
    let name = own_files::name_of(path);
    from_bytes(info, &name, &file, warnings).with_context(|| format!("Cannot open {name}"))
}

/// What to show a user who has no draft: the file that is being played, unless it came with the
/// game; or else the one that they saved last.
pub fn most_recent(
    game: &'static GameInfo,
    info: &EditorInfo,
    in_play: Option<&[u8]>,
    storage: &dyn Storage,
) -> Option<OpenedDrawing> {
    // A game keeps only the sense of a file, so two files are compared by loading them.
    let is_in_play = |file: &[u8]| {
        let loaded = session_with(game, info, file, 0).ok();
        loaded.is_some_and(|session| (info.file_in_play)(session.game()).as_deref() == in_play)
    };
    let paths = own_files::list(storage, info);
    let newest = paths.iter().take(MOST_FILES_COMPARED);
    let mut own =
        newest.filter_map(|path| from_file(info, path, storage, &mut Warnings::default()).ok());

    let mut samples = game.samples.iter();
    match in_play {
        Some(file) if !samples.any(|(_, sample)| is_in_play(sample.as_bytes())) => own
            .find(|opened| is_in_play(&opened.editor.bytes()))
            .or_else(|| from_bytes(info, "", file, &mut Warnings::default()).ok()),
        _ => own.next(),
    }
}

/// A new game with the file loaded.
pub fn session_with(
    game: &'static GameInfo,
    info: &EditorInfo,
    file: &[u8],
    seed: u64,
) -> Result<Session, GameError> {
    let mut session = new_game::start(game, Launch::plain(game, seed))?;
    let media = session.game_mut().media_mut();
    let media = media.ok_or("this game takes no files")?;
    media.load(info.kind, file.to_vec(), &mut Warnings::default())?;
    Ok(session)
}

pub fn path_of(info: &EditorInfo, name: &str, storage: &dyn Storage) -> Result<PathBuf> {
    let folder = own_files::folder(storage, info)?;
    Ok(folder.join(format!("{name}.{}", info.extension)))
}

/// Whether saving under this name would replace anything but the work's own file, unchanged by
/// anyone else.
pub fn would_replace_another(
    info: &EditorInfo,
    work: &Work,
    name: &str,
    storage: &dyn Storage,
) -> Result<bool> {
    let path = path_of(info, name, storage)?;
    if !storage.exists(&path) {
        return Ok(false);
    }
    let is_own_file = name == work.origin.name
        && work.origin.file.is_some()
        && work.origin.file == storage.read(info.kind, &path).ok();
    Ok(!is_own_file)
}

/// Returns where it went.
pub fn save(
    info: &EditorInfo,
    work: &mut Work,
    name: &str,
    storage: &dyn Storage,
) -> Result<PathBuf> {
    let path = path_of(info, name, storage)?;
    let bytes = work.bytes().to_vec();
    storage.write_with_folder(&path, &bytes)?;
    work.origin = Origin {
        name: name.to_owned(),
        unchanged: Some(bytes.clone()),
        file: Some(bytes),
    };
    Ok(path)
}
