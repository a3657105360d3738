//! Types pasted text into the command line, with α and the shifts. Each line is entered.

use std::sync::LazyLock;

use strum::IntoEnumIterator;

use super::key::Key;
use super::keyboard::{Keystroke, Shift};
use super::stack_screen::{CommandLine, StackScreen, character_typed_by};
use crate::devices::typing::{PastedLine, Setback, TypedLine, Typing};

/// Each character that a keystroke types. The plainest way comes first.
static KEYSTROKES: LazyLock<Vec<(char, Keystroke)>> = LazyLock::new(|| {
    let mut keystrokes = Vec::new();
    for alpha in [false, true] {
        for shift in [None, Some(Shift::Left), Some(Shift::Right)] {
            for key in Key::iter() {
                let stroke = Keystroke { key, shift, alpha };
                if let Some(character) = character_typed_by(stroke) {
                    keystrokes.push((character, stroke));
                }
            }
        }
    }
    keystrokes
});

/// No shift and no α may be lit.
pub fn type_line(screen: &StackScreen, line: PastedLine) -> Typing {
    let text = line.plain_text();
    let typed = screen.command_line.as_ref();
    let length = text.chars().count();
    let room = CommandLine::LONGEST.saturating_sub(typed.map_or(0, |line| line.characters().len()));
    if length > room {
        return Typing::too_long(length, room);
    }

    let mut is_line_open = typed.is_some();
    let mut is_in_quotes = screen.is_in_quotes();
    let mut keys = Vec::new();
    for character in text.chars() {
        if let Some(key) = function_key(character) {
            // Outside quotes its key carries out the line and then itself, which comes to the same.
            keys.push(key);
            is_line_open = is_in_quotes;
            continue;
        }
        let Some((_, stroke)) = KEYSTROKES.iter().find(|(typed, _)| *typed == character) else {
            return Typing::no_key_for(character);
        };
        if stroke.alpha {
            keys.push(Key::Alpha);
        }
        if let Some(shift) = stroke.shift {
            keys.push(shift.key());
        }
        keys.push(stroke.key);
        is_line_open = true;
        is_in_quotes ^= character == '\'';
    }
    // Without a command line, ENTER would be DUP.
    if line.has_line_end && is_line_open {
        keys.push(Key::Enter);
    }
    Typing::Line(TypedLine::of(keys))
}

/// The lines after an error would work on the wrong stack.
pub fn setback(screen: &StackScreen) -> Option<Setback> {
    let message = screen.message?.lines().join(" ");
    Some(Setback::Final(format!("the calculator said {message:?}")))
}

/// The signs that α does not type.
fn function_key(sign: char) -> Option<Key> {
    match sign {
        '^' => Some(Key::Power),
        '√' => Some(Key::Sqrt),
        _ => None,
    }
}
