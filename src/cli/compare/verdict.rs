//! The three results that a comparison can have.

use serde::Serialize;

/// That of several pairs is the greatest of theirs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Same,
    /// No difference was found, but a guess may have hidden one.
    CannotTell,
    Different,
}
