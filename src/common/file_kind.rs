//! Kinds of file, and the size limit that every reader has.

pub const KIB: u64 = 1024;
pub const MIB: u64 = 1024 * KIB;

/// A kind of file that we read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileKind {
    /// What messages call it.
    pub name: &'static str,
    /// The size of the largest file that we accept, in bytes.
    pub limit: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("it is over the limit of {0}")]
pub struct TooLargeError(String);

impl FileKind {
    pub const fn new(name: &'static str, limit: u64) -> Self {
        Self { name, limit }
    }

    /// Refuses a file of `size` bytes if that is over the limit.
    pub fn check_size(self, size: u64) -> Result<(), TooLargeError> {
        if size <= self.limit {
            return Ok(());
        }
        Err(self.too_large())
    }

    pub(super) fn too_large(self) -> TooLargeError {
        let limit = if self.limit >= MIB {
            format!("{} MiB", self.limit / MIB)
        } else {
            format!("{} KiB", self.limit / KIB)
        };
        TooLargeError(limit)
    }
}
