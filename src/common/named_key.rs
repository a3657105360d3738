//! The keys of a PC, and the buttons of a gamepad, that are known by a name and not by a character.

/// Each variant's name is the one that users write in the settings file, so none may be renamed.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumIter,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(ascii_case_insensitive)]
pub enum Named {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Space,
    Esc,
    Tab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,

    F1,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
    F12,

    // The numeric pad.
    Num0,
    Num1,
    Num2,
    Num3,
    Num4,
    Num5,
    Num6,
    Num7,
    Num8,
    Num9,
    NumDot,
    NumPlus,
    NumMinus,
    NumTimes,
    NumSlash,
    NumEnter,

    // A gamepad. Its face buttons are named by position, because their letters differ from make to
    // make.
    PadUp,
    PadDown,
    PadLeft,
    PadRight,
    PadSouth,
    PadEast,
    PadWest,
    PadNorth,
    PadL,
    PadR,
    PadSelect,
    PadStart,
    PadMode,
}

impl Named {
    pub(super) fn is_gamepad(self) -> bool {
        matches!(
            self,
            Self::PadUp
                | Self::PadDown
                | Self::PadLeft
                | Self::PadRight
                | Self::PadSouth
                | Self::PadEast
                | Self::PadWest
                | Self::PadNorth
                | Self::PadL
                | Self::PadR
                | Self::PadSelect
                | Self::PadStart
                | Self::PadMode
        )
    }

    /// The character that is printed on a key of the numeric pad.
    pub(super) fn numeric_pad_character(self) -> Option<char> {
        match self {
            Self::Num0 => Some('0'),
            Self::Num1 => Some('1'),
            Self::Num2 => Some('2'),
            Self::Num3 => Some('3'),
            Self::Num4 => Some('4'),
            Self::Num5 => Some('5'),
            Self::Num6 => Some('6'),
            Self::Num7 => Some('7'),
            Self::Num8 => Some('8'),
            Self::Num9 => Some('9'),
            Self::NumDot => Some('.'),
            Self::NumPlus => Some('+'),
            Self::NumMinus => Some('-'),
            Self::NumTimes => Some('*'),
            Self::NumSlash => Some('/'),
            _ => None,
        }
    }

    /// What people call it, if that is not its name in the settings file.
    pub(super) fn everyday_name(self) -> Option<String> {
        if let Some(character) = self.numeric_pad_character() {
            return Some(format!("Num {character}"));
        }
        let name = match self {
            Self::PageUp => "Page Up",
            Self::PageDown => "Page Down",
            Self::NumEnter => "Num Enter",
            Self::PadUp => "Gamepad ↑",
            Self::PadDown => "Gamepad ↓",
            Self::PadLeft => "Gamepad ←",
            Self::PadRight => "Gamepad →",
            Self::PadSouth => "Gamepad lower button",
            Self::PadEast => "Gamepad right button",
            Self::PadWest => "Gamepad left button",
            Self::PadNorth => "Gamepad upper button",
            Self::PadL => "Gamepad L",
            Self::PadR => "Gamepad R",
            Self::PadSelect => "Gamepad Select",
            Self::PadStart => "Gamepad Start",
            Self::PadMode => "Gamepad Mode",
            _ => return self.arrow().map(String::from),
        };
        Some(name.to_owned())
    }

    /// The arrow that is printed on an arrow key.
    fn arrow(self) -> Option<char> {
        match self {
            Self::Up => Some('↑'),
            Self::Down => Some('↓'),
            Self::Left => Some('←'),
            Self::Right => Some('→'),
            _ => None,
        }
    }
}
