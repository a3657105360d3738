//! Inflates a zlib stream that may come from anyone.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::file_kind::{FileKind, TooLargeError};

/// Returns `None` if the stream is cut off or damaged. It stops at the limit of this kind of file,
/// so a short stream cannot fill the memory.
pub fn inflate(stream: &[u8], kind: FileKind) -> Result<Option<Vec<u8>>, TooLargeError> {
    match decompress_to_vec_zlib_with_limit(stream, kind.limit as usize) {
        Ok(file) => Ok(Some(file)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(kind.too_large()),
        Err(_) => Ok(None),
    }
}
