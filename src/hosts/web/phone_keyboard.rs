//! A phone's keyboard, which presses no keys: it edits a hidden text field. What has changed there
//! is what was typed, even while Android is composing a word or putting a suggestion in its place.

use super::keys::KeyEvent;
use crate::common::text::plain;

/// In characters. A longer edit is a paste, which a machine's keyboard buffer could not hold.
const LONGEST_EDIT: usize = 80;

/// The keys that turn one text into the other at its end.
pub fn keys_for_edit(before: &str, after: &str) -> Result<Vec<KeyEvent>, String> {
    // iOS makes a dash of two hyphens, and an ellipsis of three dots.
    let [before, after] =
        [before, after].map(|text| plain(&text.replace('—', "--").replace('…', "...")));
    let pairs = before.chars().zip(after.chars());
    let kept = pairs.take_while(|(old, new)| old == new).count();

    let mut keys = Vec::new();
    for _ in before.chars().skip(kept) {
        keys.push(key("Backspace".to_owned()));
    }
    for character in after.chars().skip(kept) {
        keys.push(match character {
            '\n' => key("Enter".to_owned()),
            _ => key(character.to_string()),
        });
    }
    if keys.len() > LONGEST_EDIT {
        return Err("That is too much to type at once. Use Paste, in the menu.".to_owned());
    }
    Ok(keys)
}

fn key(key: String) -> KeyEvent {
    KeyEvent {
        key,
        ..KeyEvent::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(before: &str, after: &str) -> Vec<String> {
        let keys = keys_for_edit(before, after).unwrap();
        keys.into_iter().map(|event| event.key).collect()
    }

    #[test]
    fn a_word_that_is_being_composed_is_typed_letter_by_letter() {
        assert_eq!(typed("pr", "pri"), ["i"]);
        assert_eq!(typed("print", "print\n"), ["Enter"]);
    }

    #[test]
    fn a_suggestion_rubs_out_only_what_differs() {
        assert_eq!(typed("lisr", "list"), ["Backspace", "t"]);
    }

    #[test]
    fn typography_is_undone() {
        assert_eq!(typed("?", "?“"), ["\""]);
        assert_eq!(typed("1-", "1—"), ["-"]);
    }

    #[test]
    fn a_long_paste_is_refused() {
        let refusal = keys_for_edit("", &"A".repeat(LONGEST_EDIT + 1)).unwrap_err();
        assert!(refusal.contains("Use Paste"));
    }
}
