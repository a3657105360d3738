//! Clears away the unfinished files that a killed window has left in our own folders.
//!
//! An unfinished file looks the same whether its window is dead or still writing it. So each window
//! holds a shared lock on one file, and only a window that finds itself alone clears anything.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::atomic_file::TEMPORARY_PREFIX;
use super::disk::Disk;
use super::paths;
use crate::frontend::Storage;

const CAPTURE_EXTENSIONS: [&str; 3] = ["png", "gif", "wav"];

/// While this lives, no other window clears anything away.
pub struct OpenWindow {
    _lock: File,
}

/// Returns `None` if the saves folder cannot be used. Each save will say why.
pub fn clear_if_alone() -> Option<OpenWindow> {
    clear_in(&paths::saves()?, &paths::captures()?)
}

fn clear_in(saves: &Path, captures: &Path) -> Option<OpenWindow> {
    fs::create_dir_all(saves).ok()?;
    let lock = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(saves.join("open-windows.lock"))
        .ok()?;
    if lock.try_lock().is_ok() {
        for folder in Disk.list(saves) {
            remove_all(files_in(&folder, is_unfinished));
        }
        clear_captures(captures);
        lock.unlock().ok()?;
    }
    lock.lock_shared().ok()?;
    Some(OpenWindow { _lock: lock })
}

/// `bygone run` may be told to write here too, and takes no lock. Only a window reserves a name
/// with an empty file, so without one of those nothing is touched.
fn clear_captures(folder: &Path) {
    let reserved = files_in(folder, is_reserved_capture);
    if !reserved.is_empty() {
        remove_all(files_in(folder, is_unfinished));
        remove_all(reserved);
    }
}

fn is_unfinished(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().starts_with(TEMPORARY_PREFIX)
}

/// An empty file with a name such as `tenpin-001.gif`.
fn is_reserved_capture(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_numbered = stem
        .rsplit_once('-')
        .is_some_and(|(_, number)| number.parse::<u32>().is_ok());
    is_numbered
        && CAPTURE_EXTENSIONS.iter().any(|known| extension == *known)
        && fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && file.len() == 0)
}

/// Unlike `Disk::list`, this asks for no dates, which would be slow among thousands of pictures.
fn files_in(folder: &Path, is_wanted: fn(&Path) -> bool) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let paths = entries.flatten().map(|entry| entry.path());
    paths.filter(|path| is_wanted(path)).collect()
}

fn remove_all(paths: Vec<PathBuf>) {
    for path in paths {
        // What cannot be removed does no harm.
        fs::remove_file(path).ok();
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const LITTER: [(&str, &str); 3] = [
        ("saves/basic-pc1211/.bygone-a1", "{"),
        ("captures/.bygone-b2", "GIF89a"),
        ("captures/basic-002.gif", ""),
    ];
    const KEPT: [(&str, &str); 3] = [
        ("saves/basic-pc1211/auto-1.json", ""),
        ("captures/basic-001.gif", "GIF89a"),
        ("captures/mine.gif", ""),
    ];

    fn write(home: &TempDir, files: &[(&str, &str)]) {
        for (name, text) in files {
            let path = home.path().join(name);
            Disk.write_with_folder(&path, text.as_bytes()).unwrap();
        }
    }

    fn count(home: &TempDir, files: &[(&str, &str)]) -> usize {
        let exists = |name: &str| home.path().join(name).exists();
        files.iter().filter(|(name, _)| exists(name)).count()
    }

    fn open_window(home: &TempDir) -> OpenWindow {
        clear_in(&home.path().join("saves"), &home.path().join("captures")).unwrap()
    }

    #[test]
    fn a_window_that_is_alone_clears_the_litter_and_nothing_else() {
        let home = TempDir::new().unwrap();
        write(&home, &LITTER);
        write(&home, &KEPT);
        open_window(&home);
        assert_eq!(count(&home, &LITTER), 0);
        assert_eq!(count(&home, &KEPT), KEPT.len());
    }

    #[test]
    fn nothing_is_cleared_while_another_window_is_open() {
        let home = TempDir::new().unwrap();
        let _first = open_window(&home);
        write(&home, &LITTER);
        open_window(&home);
        assert_eq!(count(&home, &LITTER), LITTER.len());
    }

    #[test]
    fn a_capture_that_no_window_began_is_left_alone() {
        let home = TempDir::new().unwrap();
        let being_written = [("captures/.bygone-c3", "RIFF")];
        write(&home, &being_written);
        open_window(&home);
        assert_eq!(count(&home, &being_written), 1);
    }
}
