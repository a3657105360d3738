//! Decides what a key press means: a chord, a plain key, a repeat, or nothing.
//!
//! None of the machines has accented letters, so nothing is ever composed. A dead key types its
//! accent at once: `^` and then `3` is `^3` and not `³`, and `"` and then `A` is `"A` and not `Ä`.

use super::press::{KeyPress, Modifiers, Symbol};
use crate::common::{Named, PcKey};
use crate::frontend::{HostEvent, KeyCode, KeyStroke, Source};

#[derive(Default)]
pub struct KeyTranslator {
    held: Vec<KeyCode>,
    /// The accent of the last stroke, if that was a dead key.
    open_accent: Option<char>,
}

impl KeyTranslator {
    /// Returns `None` for a press that means nothing by itself, such as Shift.
    pub fn press(&mut self, press: KeyPress) -> Option<HostEvent> {
        let repeat = press.code.is_some_and(|code| self.hold(code));
        let typed_key = press.symbol.map(key_of);
        let fallback_key;
        // A chord goes by what is printed on its key, so that Ctrl+Q is the same on a Russian
        // keyboard. Settings may still name it by what it types.
        let pc = if let Some(chord) = chord_of(marked_key(press).or(typed_key), press.modifiers) {
            self.open_accent = None;
            // Where nothing has Ctrl+Shift with a letter, it means what Ctrl does.
            if press.modifiers.contains(Modifiers::CTRL | Modifiers::SHIFT) && chord.is_letter() {
                fallback_key = Some(chord);
                chord.with_ctrl_and_shift()
            } else {
                fallback_key = chord_of(typed_key, press.modifiers);
                chord
            }
        } else {
            let symbol = press.symbol?;
            if !repeat && self.closes_accent(symbol) {
                return None;
            }
            fallback_key = marked_key(press);
            key_of(symbol)
        };
        Some(HostEvent::Press(KeyStroke {
            pc,
            fallback_key: fallback_key.filter(|&fallback| fallback != pc),
            is_capital: matches!(press.symbol, Some(Symbol::Character(typed)) if typed.is_uppercase()),
            source: press.code.map(Source::Key),
            repeat,
        }))
    }

    pub fn release(&mut self, code: KeyCode) -> HostEvent {
        self.held.retain(|&held| held != code);
        HostEvent::Release(Source::Key(code))
    }

    /// No releases will come for the keys that are down.
    pub fn lose_focus(&mut self) -> HostEvent {
        *self = Self::default();
        HostEvent::FocusLost
    }

    /// Returns whether the key was down already.
    fn hold(&mut self, code: KeyCode) -> bool {
        let was_held = self.held.contains(&code);
        if !was_held {
            self.held.push(code);
        }
        was_held
    }

    /// People get an accent by itself by following its dead key with Space, or with the same key
    /// again. We have typed the accent already, so that second press must not count. Two quotes
    /// are an exception, because they are BASIC's empty string.
    fn closes_accent(&mut self, symbol: Symbol) -> bool {
        let open_accent = self.open_accent.take();
        match symbol {
            Symbol::Named(Named::Space) => open_accent.is_some(),
            Symbol::Dead(accent) if open_accent == Some(accent) && accent != '"' => true,
            Symbol::Dead(accent) => {
                self.open_accent = Some(accent);
                false
            }
            Symbol::Named(_) | Symbol::Character(_) => false,
        }
    }
}

/// Returns `None` if these modifiers make no chord.
fn chord_of(key: Option<PcKey>, modifiers: Modifiers) -> Option<PcKey> {
    let key = key?;
    // AltGr is where the right Alt would be, and with Enter it has no character to choose.
    let is_alt_gr_enter =
        modifiers.contains(Modifiers::ALT_GR) && key.named() == Some(Named::Enter);
    if modifiers.contains(Modifiers::CTRL) {
        Some(key.with_ctrl())
    } else if modifiers.contains(Modifiers::ALT) || is_alt_gr_enter {
        Some(key.with_alt())
    } else {
        None
    }
}

/// The digit or Latin letter on the key, unless the user has asked for another of its characters:
/// `!` must not stand for 1, nor `€` for E.
fn marked_key(press: KeyPress) -> Option<PcKey> {
    let is_letter = match press.symbol {
        Some(Symbol::Named(_)) => return None,
        Some(Symbol::Character(character)) => character.is_alphabetic(),
        Some(Symbol::Dead(_)) => false,
        None => true,
    };
    let is_shifted_sign = press.modifiers.contains(Modifiers::SHIFT) && !is_letter;
    if is_shifted_sign || press.modifiers.contains(Modifiers::ALT_GR) {
        return None;
    }
    press.marked.map(PcKey::from)
}

fn key_of(symbol: Symbol) -> PcKey {
    match symbol {
        Symbol::Named(named) => named.into(),
        Symbol::Character(character) | Symbol::Dead(character) => character.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::Symbol::{Character, Dead};
    use super::*;

    const SPACE: Symbol = Symbol::Named(Named::Space);
    const CODE: KeyCode = KeyCode(1);

    fn key(symbol: Symbol) -> KeyPress {
        KeyPress {
            code: Some(CODE),
            symbol: Some(symbol),
            marked: None,
            modifiers: Modifiers::empty(),
        }
    }

    fn describe(event: Option<HostEvent>) -> String {
        let Some(HostEvent::Press(stroke)) = event else {
            return String::new();
        };
        match stroke.fallback_key {
            Some(fallback) => format!("{} or {fallback}", stroke.pc),
            None if stroke.repeat => format!("{} again", stroke.pc),
            None => stroke.pc.to_string(),
        }
    }

    /// The stroke of a key that types one character and is marked with another.
    fn stroke(modifiers: Modifiers, typed: char, marked: char) -> String {
        describe(KeyTranslator::default().press(KeyPress {
            marked: Some(marked),
            modifiers,
            ..key(Character(typed))
        }))
    }

    /// Presses and releases each key, and joins the strokes.
    fn taps(presses: &[KeyPress]) -> String {
        let mut keyboard = KeyTranslator::default();
        let mut text = String::new();
        for &press in presses {
            text += &describe(keyboard.press(press));
            keyboard.release(CODE);
        }
        text
    }

    fn typed<const N: usize>(symbols: [Symbol; N]) -> String {
        taps(&symbols.map(key))
    }

    #[test]
    fn shift_makes_another_chord_of_ctrl_and_a_letter_but_caps_lock_does_not() {
        let both = Modifiers::CTRL | Modifiers::SHIFT;
        assert_eq!(stroke(both, 'Z', 'z'), "Ctrl+Shift+Z or Ctrl+Z");
        assert_eq!(stroke(Modifiers::CTRL, 'Z', 'z'), "Ctrl+Z");
    }

    #[test]
    fn a_key_repeats_until_it_is_released_or_the_focus_is_lost() {
        let left = key(Symbol::Named(Named::Left));
        let mut keyboard = KeyTranslator::default();
        assert_eq!(describe(keyboard.press(left)), "Left");
        assert_eq!(describe(keyboard.press(left)), "Left again");
        keyboard.release(CODE);
        assert_eq!(describe(keyboard.press(left)), "Left");
        keyboard.lose_focus();
        assert_eq!(describe(keyboard.press(left)), "Left");
    }

    #[test]
    fn french_and_russian_keys_fall_back_on_what_is_marked_on_them() {
        assert_eq!(stroke(Modifiers::empty(), '&', '1'), "& or 1");
        assert_eq!(stroke(Modifiers::SHIFT, 'Й', 'q'), "й or Q");
        assert_eq!(stroke(Modifiers::empty(), 'q', 'q'), "Q");
    }

    #[test]
    fn a_sign_that_was_chosen_with_shift_or_alt_gr_is_only_itself() {
        assert_eq!(stroke(Modifiers::SHIFT, '!', '1'), "!");
        assert_eq!(stroke(Modifiers::ALT_GR, '€', 'e'), "€");
    }

    #[test]
    fn a_chord_goes_by_what_is_marked_on_its_key() {
        assert_eq!(stroke(Modifiers::CTRL, 'я', 'z'), "Ctrl+Z or Ctrl+я");
        // The Greek Q key types a question mark, which looks like this.
        assert_eq!(stroke(Modifiers::CTRL, ';', 'q'), "Ctrl+Q or Ctrl+;");
        assert_eq!(stroke(Modifiers::ALT, 'α', 'a'), "Alt+A or Alt+α");
    }

    #[test]
    fn alt_gr_makes_a_chord_only_with_enter() {
        let with_alt_gr = |named| KeyPress {
            modifiers: Modifiers::ALT_GR,
            ..key(Symbol::Named(named))
        };
        assert_eq!(taps(&[with_alt_gr(Named::Enter)]), "Alt+Enter");
        assert_eq!(taps(&[with_alt_gr(Named::Space)]), "Space");
    }

    #[test]
    fn a_dead_key_types_its_accent_and_leaves_the_next_key_alone() {
        assert_eq!(typed([Dead('^'), Character('3')]), "^3");
        assert_eq!(typed([Dead('"'), Character('a'), SPACE]), "\"ASpace");
        assert_eq!(typed([Dead('"'), Dead('"')]), "\"\"");
    }

    #[test]
    fn one_space_or_the_same_key_after_a_dead_key_adds_nothing() {
        assert_eq!(typed([Dead('"'), SPACE]), "\"");
        assert_eq!(typed([Dead('"'), SPACE, SPACE]), "\"Space");
        assert_eq!(typed([Dead('^'), Dead('^'), SPACE]), "^Space");
    }

    #[test]
    fn shift_between_a_dead_key_and_its_space_changes_nothing() {
        let shift = KeyPress {
            symbol: None,
            ..key(SPACE)
        };
        assert_eq!(taps(&[key(Dead('"')), shift, key(SPACE)]), "\"");
    }
}
