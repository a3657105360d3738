//! The error for a save that describes something impossible.

use std::fmt::Display;

use super::text::excerpt;

/// In bytes. A reason that is longer than this must be quoting a great deal of the file.
const LONGEST_REASON: usize = 400;

/// Why a saved machine or game cannot be rebuilt: a value is out of range, or two facts contradict
/// each other.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidSave(String);

impl InvalidSave {
    pub fn new(reason: impl Display) -> Self {
        Self::shortened(reason.to_string())
    }

    /// serde quotes a wrong name or value whole, so a long reason is cut down to its start and to
    /// what was expected.
    fn shortened(reason: String) -> Self {
        if reason.len() <= LONGEST_REASON {
            return Self(reason);
        }
        let mut shortened = excerpt(&reason);
        if let Some(start) = reason.rfind(", expected ")
            && reason.len() - start <= LONGEST_REASON
        {
            shortened += &reason[start..];
        }
        Self(shortened)
    }

    /// Returns the error unless the condition holds.
    pub fn unless(condition: bool, reason: &str) -> Result<(), Self> {
        if condition {
            Ok(())
        } else {
            Err(Self::new(reason))
        }
    }
}
