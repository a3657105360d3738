//! What a name stands for when it is written to: a file that can be replaced, or a stream.

use std::fs;
use std::io;
use std::path::{self, Component, Path, PathBuf, Prefix};

use anyhow::{Result, bail, ensure};

/// The folder whose entries are the process's own open files. `/dev/stdout` is a link into it.
const OPEN_FILES: &str = "/dev/fd";
/// Linux gives up after as many.
const MOST_LINKS: usize = 40;

#[derive(Debug, PartialEq)]
pub enum Destination {
    /// An ordinary file, which need not exist yet. Its path is absolute and has no links in it, so
    /// replacing it keeps any link that led here.
    File(PathBuf),
    Stream(Stream),
}

/// Something that cannot be replaced, and takes its bytes once and in order.
#[derive(Debug, PartialEq)]
pub enum Stream {
    StandardOutput,
    StandardError,
    /// A pipe, a device, or another file that the shell has opened for us.
    Other(PathBuf),
}

impl Destination {
    pub fn of(name: &Path) -> Result<Self> {
        let mut path = path::absolute(name)?;
        if is_windows_device(&path) {
            return Ok(Self::Stream(Stream::Other(path)));
        }
        // `fs::canonicalize` would fail on a link to a file that is not there yet, and would look
        // through `/dev/stdout` to a log that the shell is appending to.
        for _ in 0..MOST_LINKS {
            let (folder, file_name) = real_folder_and_name(&path)?;
            path = folder.join(&file_name);
            if fs::canonicalize(OPEN_FILES).is_ok_and(|open_files| open_files == folder) {
                return Ok(Self::Stream(match file_name.to_str() {
                    Some("1") => Stream::StandardOutput,
                    Some("2") => Stream::StandardError,
                    _ => Stream::Other(path),
                }));
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder.join(target),
                Err(_) => return Ok(Self::at_end_of_links(path)),
            }
        }
        bail!("its symbolic links form a loop")
    }

    fn at_end_of_links(path: PathBuf) -> Self {
        if path.exists() && !path.is_file() {
            Self::Stream(Stream::Other(path))
        } else {
            Self::File(path)
        }
    }
}

impl Stream {
    #[cfg(unix)]
    pub fn is_disk(&self) -> bool {
        use std::os::unix::fs::FileTypeExt;

        let Self::Other(path) = self else {
            return false;
        };
        fs::metadata(path).is_ok_and(|device| device.file_type().is_block_device())
    }

    /// Windows gives its disks names such as `\\.\C:` and `\\.\PhysicalDrive0`.
    #[cfg(not(unix))]
    pub fn is_disk(&self) -> bool {
        let Self::Other(path) = self else {
            return false;
        };
        let name = path.to_string_lossy().to_lowercase();
        name.contains(':') || name.contains("drive") || name.contains("volume")
    }
}

fn real_folder_and_name(path: &Path) -> Result<(PathBuf, PathBuf)> {
    let ends_in_separator = path.to_string_lossy().ends_with(path::is_separator);
    ensure!(
        !path.is_dir() && !ends_in_separator,
        "it is a folder; name a file in it"
    );
    let (Some(folder), Some(file_name)) = (path.parent(), path.file_name()) else {
        bail!(needs_folder(io::ErrorKind::NotFound.into()));
    };
    match fs::canonicalize(folder) {
        Ok(folder) => Ok((folder, file_name.into())),
        // Windows cannot give the real name of a folder on some RAM disks and network drives.
        Err(_) if folder.is_dir() => Ok((folder.to_owned(), file_name.into())),
        Err(error) => bail!(needs_folder(error)),
    }
}

/// Words an error that the folder is to blame for.
pub fn needs_folder(error: io::Error) -> String {
    format!("{error}; choose a folder that exists and can be written to")
}

/// `NUL`, `CON` and pipes, which in an absolute path all begin with `\\.\`.
fn is_windows_device(path: &Path) -> bool {
    match path.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    }
}
