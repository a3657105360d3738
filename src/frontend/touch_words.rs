//! Words for a phone, which has no mouse and no PC keys.

/// Longer phrases come first.
const FOR_FINGERS: [(&str, &str); 4] = [
    ("the mouse", "your finger"),
    ("clicked", "tapped"),
    ("click", "tap"),
    ("Click", "Tap"),
];
/// The text ends before a sentence about these.
const PC_ONLY: &str = "The arrow keys";
/// How a command's key begins, where it follows the command's name.
const CHORDS: [&str; 2] = [" (Alt+", " (Ctrl+"];

/// What the user works the window with.
#[derive(Clone, Copy, PartialEq)]
pub enum Pointer {
    Mouse,
    Finger,
}

impl Pointer {
    /// Suits a note or a paragraph of help to this pointer. It is not for a message, which may quote
    /// the user.
    pub fn reword(self, text: &str) -> String {
        match self {
            Self::Mouse => text.to_owned(),
            Self::Finger => for_fingers(text),
        }
    }
}

fn for_fingers(text: &str) -> String {
    let mut text = text.split(PC_ONLY).next().unwrap_or(text).to_owned();
    for opening in CHORDS {
        while let Some((before, rest)) = text.split_once(opening)
            && let Some((_, after)) = rest.split_once(')')
        {
            text = format!("{before}{after}");
        }
    }
    for (old, new) in FOR_FINGERS {
        text = text.replace(old, new);
    }
    text
}
