//! The address of a host that has one, and the note beside it that tells a reload from a visit.

use std::fmt;
use std::path::PathBuf;

const BOOKMARK_VERSION: &str = "1";

/// What a host with an address bar does for us.
pub trait Addresses {
    /// Replaces the address. The host hands it back to `App::go_to` after a reload.
    fn show(&self, address: &Address);

    /// Helps the user to send the address that has this link after its `#`.
    fn share(&self, link: &str, title: &str);
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// What follows the `#`. On the shelf it is empty.
    pub link: String,
    /// A [`Bookmark`]. It stays in this browser when the address is copied.
    pub bookmark: Option<String>,
}

/// Where the visitor was.
#[derive(Debug, PartialEq)]
pub enum Bookmark {
    /// In their game in progress, which has a file once it has been played.
    GameInProgress(Option<PathBuf>),
    /// In a play that has this recovery save.
    Recovery(PathBuf),
    /// In the editor of the game with this id.
    Editor(String),
}

impl Bookmark {
    /// One that this release does not know counts as none.
    pub fn read(text: &str) -> Option<Self> {
        let rest = text.strip_prefix(BOOKMARK_VERSION)?.strip_prefix(' ')?;
        match rest.split_once(' ') {
            None if rest == "game" => Some(Self::GameInProgress(None)),
            Some(("game", name)) => Some(Self::GameInProgress(Some(name.into()))),
            Some(("recovery", name)) => Some(Self::Recovery(name.into())),
            Some(("editor", game)) => Some(Self::Editor(game.to_owned())),
            _ => None,
        }
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{BOOKMARK_VERSION} ")?;
        match self {
            Self::GameInProgress(None) => write!(f, "game"),
            Self::GameInProgress(Some(name)) => write!(f, "game {}", name.display()),
            Self::Recovery(name) => write!(f, "recovery {}", name.display()),
            Self::Editor(game) => write!(f, "editor {game}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bookmarks_of_version_1_open() {
        let cases = [
            ("1 game", Bookmark::GameInProgress(None)),
            ("1 game a b", Bookmark::GameInProgress(Some("a b".into()))),
            ("1 recovery c", Bookmark::Recovery("c".into())),
            ("1 editor tihp", Bookmark::Editor("tihp".to_owned())),
        ];
        for (text, bookmark) in cases {
            assert_eq!(bookmark.to_string(), text);
            assert_eq!(Bookmark::read(text), Some(bookmark));
        }
        assert_eq!(Bookmark::read("12 game"), None);
    }
}
