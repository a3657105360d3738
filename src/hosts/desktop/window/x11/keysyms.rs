//! What X's key symbols are, in our terms.

use xkeysym::Keysym;

use crate::common::Named;
use crate::hosts::keyboard::Symbol;

/// Returns `None` for a symbol that means nothing by itself, such as Shift.
pub fn symbol(keysym: Keysym) -> Option<Symbol> {
    if let Some(named) = named(keysym) {
        return Some(Symbol::Named(named));
    }
    if let Some(accent) = accent(keysym) {
        return Some(Symbol::Dead(accent));
    }
    let character = keysym.key_char()?;
    (!character.is_control()).then_some(Symbol::Character(character))
}

/// Our name for a key that is not known by its character. A key of the numeric pad has the same
/// name whatever Num Lock says.
pub fn named(keysym: Keysym) -> Option<Named> {
    let named = match keysym {
        Keysym::Up => Named::Up,
        Keysym::Down => Named::Down,
        Keysym::Left => Named::Left,
        Keysym::Right => Named::Right,
        Keysym::Return => Named::Enter,
        Keysym::space => Named::Space,
        Keysym::Escape => Named::Esc,
        Keysym::Tab => Named::Tab,
        Keysym::BackSpace => Named::Backspace,
        Keysym::Delete => Named::Delete,
        Keysym::Insert => Named::Insert,
        Keysym::Home => Named::Home,
        Keysym::End => Named::End,
        Keysym::Page_Up => Named::PageUp,
        Keysym::Page_Down => Named::PageDown,
        Keysym::F1 => Named::F1,
        Keysym::F2 => Named::F2,
        Keysym::F3 => Named::F3,
        Keysym::F4 => Named::F4,
        Keysym::F5 => Named::F5,
        Keysym::F6 => Named::F6,
        Keysym::F7 => Named::F7,
        Keysym::F8 => Named::F8,
        Keysym::F9 => Named::F9,
        Keysym::F10 => Named::F10,
        Keysym::F11 => Named::F11,
        Keysym::F12 => Named::F12,
        Keysym::KP_0 | Keysym::KP_Insert => Named::Num0,
        Keysym::KP_1 | Keysym::KP_End => Named::Num1,
        Keysym::KP_2 | Keysym::KP_Down => Named::Num2,
        Keysym::KP_3 | Keysym::KP_Page_Down => Named::Num3,
        Keysym::KP_4 | Keysym::KP_Left => Named::Num4,
        Keysym::KP_5 | Keysym::KP_Begin => Named::Num5,
        Keysym::KP_6 | Keysym::KP_Right => Named::Num6,
        Keysym::KP_7 | Keysym::KP_Home => Named::Num7,
        Keysym::KP_8 | Keysym::KP_Up => Named::Num8,
        Keysym::KP_9 | Keysym::KP_Page_Up => Named::Num9,
        Keysym::KP_Decimal | Keysym::KP_Separator | Keysym::KP_Delete => Named::NumDot,
        Keysym::KP_Add => Named::NumPlus,
        Keysym::KP_Subtract => Named::NumMinus,
        Keysym::KP_Multiply => Named::NumTimes,
        Keysym::KP_Divide => Named::NumSlash,
        Keysym::KP_Enter => Named::NumEnter,
        _ => return None,
    };
    Some(named)
}

/// What a dead key gives when Space follows it. Accents that no machine could type are left out.
fn accent(keysym: Keysym) -> Option<char> {
    let accent = match keysym {
        Keysym::dead_circumflex => '^',
        Keysym::dead_diaeresis => '"',
        Keysym::dead_acute => '\'',
        Keysym::dead_grave => '`',
        Keysym::dead_tilde => '~',
        _ => return None,
    };
    Some(accent)
}
