//! Keys of the PC, as cases, games and the settings file name them.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;
use strum::{IntoEnumIterator, VariantNames};

use super::named_key::Named;
use super::text::excerpt;

/// A key, alone or with Ctrl or Alt. Written like `a`, `+`, `Left`, `Ctrl+Q`, `Ctrl+Shift+Z` or
/// `Alt+Shift+H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct PcKey {
    base: BaseKey,
    modifier: Option<PcModifier>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BaseKey {
    /// Whichever key types this character on the user's layout. Letters are stored in lower case.
    Character(char),
    Named(Named),
}

/// Shift alone is not one of these, because it only chooses which character is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum PcModifier {
    /// On a Mac, Cmd makes the same chords, and is the name that people expect. The tests expect
    /// the same text on every system.
    #[strum(serialize = "Ctrl", serialize = "Cmd")]
    #[cfg_attr(all(target_os = "macos", not(test)), strum(to_string = "Cmd"))]
    Ctrl,
    /// Only with a letter.
    #[strum(serialize = "Ctrl+Shift", serialize = "Cmd+Shift")]
    #[cfg_attr(all(target_os = "macos", not(test)), strum(to_string = "Cmd+Shift"))]
    CtrlShift,
    Alt,
    /// Only with a letter or a digit, and only in a browser.
    #[strum(serialize = "Alt+Shift")]
    AltShift,
}

impl PcKey {
    /// Every printable ASCII character and every named key, without Ctrl or Alt.
    pub fn plain_keys() -> impl Iterator<Item = Self> {
        // A capital is the same key as its small letter.
        let characters = ('!'..='~').filter(|character| !character.is_ascii_uppercase());
        let named_keys = Named::iter().map(Self::from);
        characters.map(Self::from).chain(named_keys)
    }

    /// Which named key this is, if it is one and has no Ctrl or Alt.
    pub fn named(self) -> Option<Named> {
        match self.base {
            BaseKey::Named(named) if self.modifier.is_none() => Some(named),
            _ => None,
        }
    }

    /// What it types, in lower case, if it is not a named key and has no Ctrl or Alt.
    pub fn character(self) -> Option<char> {
        match self.base {
            BaseKey::Character(character) if self.modifier.is_none() => Some(character),
            _ => None,
        }
    }

    /// Whether it types a letter of any alphabet.
    pub fn is_letter(self) -> bool {
        matches!(self.base, BaseKey::Character(character) if character.is_alphabetic())
    }

    pub fn is_gamepad(self) -> bool {
        self.named().is_some_and(Named::is_gamepad)
    }

    pub fn with_ctrl(self) -> Self {
        self.with_modifier(PcModifier::Ctrl)
    }

    pub fn with_ctrl_and_shift(self) -> Self {
        self.with_modifier(PcModifier::CtrlShift)
    }

    pub fn with_alt(self) -> Self {
        self.with_modifier(PcModifier::Alt)
    }

    pub fn with_alt_and_shift(self) -> Self {
        self.with_modifier(PcModifier::AltShift)
    }

    /// Whether it has Ctrl or Alt, or is a function key.
    pub fn is_shortcut(self) -> bool {
        let is_function_key = |named: Named| {
            let name = named.to_string();
            let number = name.strip_prefix('F');
            number.is_some_and(|number| number.parse::<u8>().is_ok())
        };
        self.modifier.is_some() || self.named().is_some_and(is_function_key)
    }

    /// For a key of the numeric pad, returns the key of the main keyboard that has the same legend.
    pub fn off_the_pad(self) -> Option<Self> {
        let base = match self.base {
            BaseKey::Named(Named::NumEnter) => BaseKey::Named(Named::Enter),
            BaseKey::Named(named) => BaseKey::Character(named.numeric_pad_character()?),
            BaseKey::Character(_) => return None,
        };
        Some(Self { base, ..self })
    }

    /// What the window calls it, on a key cap and in messages.
    pub fn legend(self) -> String {
        let name = match self.base {
            BaseKey::Named(named) => named.everyday_name(),
            BaseKey::Character(_) => None,
        };
        match (name, self.modifier) {
            (Some(name), Some(modifier)) => format!("{modifier}+{name}"),
            (Some(name), None) => name,
            (None, _) => self.to_string(),
        }
    }

    fn with_modifier(self, modifier: PcModifier) -> Self {
        Self {
            modifier: Some(modifier),
            ..self
        }
    }

    /// Reads one character, or the name of a key in any letter case.
    fn parse_plain(name: &str) -> Option<Self> {
        if let Ok(character) = char::from_str(name) {
            return Some(character.into());
        }
        Named::from_str(name).ok().map(Self::from)
    }
}

impl From<char> for PcKey {
    fn from(character: char) -> Self {
        if character == ' ' {
            return Named::Space.into();
        }
        let lower_case = character.to_lowercase().next().unwrap_or(character);
        Self {
            base: BaseKey::Character(lower_case),
            modifier: None,
        }
    }
}

impl From<Named> for PcKey {
    fn from(named: Named) -> Self {
        Self {
            base: BaseKey::Named(named),
            modifier: None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no PC key {0:?}; write one character or one of {names}, after Ctrl+ or Alt+ if you \
     like",
    names = Named::VARIANTS.join(", ")
)]
pub struct UnknownPcKeyError(String);

impl FromStr for PcKey {
    type Err = UnknownPcKeyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let key = if let Some((prefix, name)) = text.rsplit_once('+')
            && PcModifier::from_str(&prefix.replace(' ', "")) == Ok(PcModifier::CtrlShift)
        {
            let letter = Self::parse_plain(name.trim()).filter(|key| key.is_letter());
            letter.map(Self::with_ctrl_and_shift)
        } else if let Some((prefix, name)) = text.rsplit_once('+')
            && PcModifier::from_str(&prefix.replace(' ', "")) == Ok(PcModifier::AltShift)
        {
            let character = name.trim().parse().ok().filter(char::is_ascii_alphanumeric);
            character.map(|character| Self::from(character).with_alt_and_shift())
        } else if let Some((prefix, name)) = text.split_once('+')
            && let Ok(modifier) = PcModifier::from_str(prefix.trim())
        {
            Self::parse_plain(name.trim()).map(|key| key.with_modifier(modifier))
        } else {
            Self::parse_plain(text)
        };
        key.ok_or_else(|| UnknownPcKeyError(excerpt(text)))
    }
}

impl TryFrom<String> for PcKey {
    type Error = UnknownPcKeyError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for PcKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(modifier) = self.modifier {
            write!(f, "{modifier}+")?;
        }
        match self.base {
            BaseKey::Character(character) => write!(f, "{}", character.to_ascii_uppercase()),
            BaseKey::Named(named) => write!(f, "{named}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> PcKey {
        name.parse().unwrap()
    }

    #[test]
    fn names_are_read_in_any_case_and_written_in_one() {
        assert_eq!(key("ctrl+q").to_string(), "Ctrl+Q");
        assert_eq!(key("ALT + enter").to_string(), "Alt+Enter");
    }

    #[test]
    fn settings_that_were_written_on_a_mac_work_everywhere() {
        assert_eq!(key("Cmd+Z"), key("Ctrl+Z"));
    }

    #[test]
    fn shift_counts_only_with_ctrl_and_a_letter() {
        assert_eq!(key("cmd + shift + z").to_string(), "Ctrl+Shift+Z");
        assert!("Ctrl+Shift+1".parse::<PcKey>().is_err());
        assert!("Shift+Z".parse::<PcKey>().is_err());
    }

    #[test]
    fn the_plus_sign_is_a_key_too() {
        assert_eq!(key("+").to_string(), "+");
        assert_eq!(key("Ctrl++").to_string(), "Ctrl++");
    }

    #[test]
    fn an_unknown_name_is_refused_with_a_list_of_the_known_ones() {
        let message = "Hyper".parse::<PcKey>().unwrap_err().to_string();
        assert!(message.contains("one of Up, Down, Left, "), "{message}");
    }

    #[test]
    fn the_numeric_pad_stands_in_for_what_is_printed_on_it() {
        assert_eq!(key("Num7").off_the_pad(), Some(key("7")));
        assert_eq!(key("NumSlash").off_the_pad(), Some(key("/")));
        assert_eq!(key("NumEnter").off_the_pad(), Some(key("Enter")));
        assert_eq!(key("F12").off_the_pad(), None);
    }

    #[test]
    fn legends_are_everyday_names() {
        assert_eq!(key("Ctrl+Left").legend(), "Ctrl+←");
        assert_eq!(key("PageUp").legend(), "Page Up");
        assert_eq!(key("NumDot").legend(), "Num .");
        assert_eq!(key("PadNorth").legend(), "Gamepad upper button");
        assert_eq!(key("ctrl+q").legend(), "Ctrl+Q");
    }
}
