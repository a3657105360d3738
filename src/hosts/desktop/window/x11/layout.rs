//! The user's keyboard layout, as the X server's keyboard extension (XKB) describes it.
//!
//! A key has a list of symbols for each *group*, which is one of the layouts that the user switches
//! between. Modifiers such as Shift and AltGr choose a *level* in that list, by rules that are
//! called the key's *type*. Every key event carries the group and the modifiers of its moment, so
//! nothing has to be remembered between events.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use x11rb::protocol::xkb::{GetMapReply, KeySymMap, KeyType};
use x11rb::protocol::xproto::{Keycode, ModMask};
use xkeysym::Keysym;

use super::keysyms;
use crate::frontend::KeyCode;
use crate::hosts::keyboard::{KeyPress, Modifiers, Symbol};

/// A key event's state has the modifiers in its low byte, and the group in these two bits.
const GROUP_SHIFT: u16 = 13;
const GROUP_MASK: u16 = 0b11;
const MAX_GROUPS: usize = 4;
/// The low bits of a key's `group_info` say how many groups it has.
const GROUP_COUNT_MASK: u8 = 0x0F;

/// The standard layouts all put Alt on X's first numbered modifier, and AltGr on the fifth.
const MODIFIER_BITS: [(ModMask, Modifiers); 4] = [
    (ModMask::SHIFT, Modifiers::SHIFT),
    (ModMask::CONTROL, Modifiers::CTRL),
    (ModMask::M1, Modifiers::ALT),
    (ModMask::M5, Modifiers::ALT_GR),
];

/// Key codes are positions, and are the same on every layout.
const TOP_ROW: RangeInclusive<Keycode> = 10..=19;
/// The rows of letters on a US keyboard, each with the code of its first key.
const US_LETTER_ROWS: [(Keycode, &str); 3] =
    [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

pub struct Layout {
    /// Each key's groups.
    keys: BTreeMap<Keycode, Vec<Levels>>,
    types: Vec<KeyType>,
}

/// The symbols of one key in one group.
struct Levels {
    symbols: Vec<Keysym>,
    type_index: usize,
}

impl Layout {
    pub fn new(reply: GetMapReply) -> Self {
        let codes = reply.first_key_sym..=Keycode::MAX;
        let maps = reply.map.syms_rtrn.unwrap_or_default();
        Self {
            keys: codes.zip(maps.iter().map(split_into_groups)).collect(),
            types: reply.map.types_rtrn.unwrap_or_default(),
        }
    }

    /// Describes a key event, given its code and its state.
    pub fn press(&self, code: Keycode, state: u16) -> KeyPress {
        let group = usize::from((state >> GROUP_SHIFT) & GROUP_MASK);
        let mut modifiers = Modifiers::empty();
        for (bit, modifier) in MODIFIER_BITS {
            modifiers.set(modifier, state & u16::from(bit) != 0);
        }
        KeyPress {
            code: Some(KeyCode(code.into())),
            symbol: self.symbol(code, group, state),
            marked: self.marked(code, group),
            modifiers,
        }
    }

    fn symbol(&self, code: Keycode, group: usize, state: u16) -> Option<Symbol> {
        let levels = self.levels(code, group)?;
        // A named key keeps its name under any modifier, though X has others for Shift+Tab and for
        // the numeric pad's comma.
        if let Some(named) = keysyms::named(*levels.symbols.first()?) {
            return Some(Symbol::Named(named));
        }
        let level = level_of(self.types.get(levels.type_index)?, state);
        keysyms::symbol(*levels.symbols.get(level)?)
    }

    /// The digit or Latin letter that is printed on a key.
    ///
    /// Russian and Greek keyboards have Latin letters too. They are taken to be those of the user's
    /// Latin layout if there is one, and otherwise those of a US keyboard.
    fn marked(&self, code: Keycode, group: usize) -> Option<char> {
        if TOP_ROW.contains(&code) {
            let symbols = &self.levels(code, group)?.symbols;
            let mut characters = symbols.iter().filter_map(|symbol| symbol.key_char());
            return characters.find(char::is_ascii_digit);
        }
        let mut groups = [group].into_iter().chain(0..MAX_GROUPS);
        match groups.find(|&group| self.is_latin(group)) {
            Some(latin_group) => self.latin_letter(code, latin_group),
            None => us_letter(code),
        }
    }

    /// Some Latin layouts lack a Q or a W, but none lacks an A.
    fn is_latin(&self, group: usize) -> bool {
        let is_a = |&code| self.latin_letter(code, group) == Some('a');
        self.keys.keys().any(is_a)
    }

    fn latin_letter(&self, code: Keycode, group: usize) -> Option<char> {
        let unshifted = self.levels(code, group)?.symbols.first()?;
        unshifted.key_char().filter(char::is_ascii_lowercase)
    }

    /// Keys such as Enter have only one group, which serves for all.
    fn levels(&self, code: Keycode, group: usize) -> Option<&Levels> {
        let groups = self.keys.get(&code)?;
        groups.get(group.checked_rem(groups.len())?)
    }
}

/// The server sends a key's symbols as one list, with each group padded to the same width.
fn split_into_groups(map: &KeySymMap) -> Vec<Levels> {
    let count = usize::from(map.group_info & GROUP_COUNT_MASK);
    let width = usize::from(map.width).max(1);
    let groups = map.syms.chunks(width).zip(map.kt_index).take(count);
    groups
        .map(|(symbols, type_index)| Levels {
            symbols: symbols.iter().copied().map(Keysym::new).collect(),
            type_index: type_index.into(),
        })
        .collect()
}

/// A type lists combinations of the modifiers that matter to it. Any other gives the first level.
fn level_of(key_type: &KeyType, state: u16) -> usize {
    let held = ModMask::from(state) & key_type.mods_mask;
    let mut entries = key_type.map.iter();
    let entry = entries.find(|entry| entry.active && entry.mods_mask == held);
    entry.map_or(0, |entry| entry.level.into())
}

fn us_letter(code: Keycode) -> Option<char> {
    US_LETTER_ROWS.into_iter().find_map(|(first, letters)| {
        let column = code.checked_sub(first)?;
        letters.chars().nth(column.into())
    })
}

#[cfg(test)]
mod tests {
    use x11rb::protocol::xkb::KTMapEntry;

    use super::*;
    use crate::common::Named;

    // Keys are named for what they are on a US keyboard.
    const KEY_3: Keycode = 12;
    const KEY_Q: Keycode = 24;
    const KEY_A: Keycode = 38;
    const KEY_M: Keycode = 58;

    const SHIFT: u16 = 0x01;
    const CTRL: u16 = 0x04;
    const NUM_LOCK: u16 = 0x10;
    const ALT_GR: u16 = 0x80;
    const SECOND_GROUP: u16 = 0x2000;

    /// A layout from each key's characters in each group: plain, with Shift, and with AltGr.
    fn layout(keys: &[(Keycode, &[&str])]) -> Layout {
        let mut layout = Layout {
            keys: BTreeMap::new(),
            types: vec![three_levels()],
        };
        for &(code, groups) in keys {
            let levels = |text: &&str| Levels {
                symbols: text.chars().map(Keysym::from_char).collect(),
                type_index: 0,
            };
            layout
                .keys
                .insert(code, groups.iter().map(levels).collect());
        }
        layout
    }

    fn three_levels() -> KeyType {
        let entry = |mods_mask, level| KTMapEntry {
            active: true,
            mods_mask,
            level,
            ..KTMapEntry::default()
        };
        KeyType {
            mods_mask: ModMask::SHIFT | ModMask::M5,
            map: vec![entry(ModMask::SHIFT, 1), entry(ModMask::M5, 2)],
            ..KeyType::default()
        }
    }

    /// The symbol of a key that has these symbols.
    fn symbol_of(symbols: [Keysym; 2], state: u16) -> Option<Symbol> {
        let levels = Levels {
            symbols: symbols.to_vec(),
            type_index: 0,
        };
        let mut layout = layout(&[]);
        layout.keys.insert(KEY_M, vec![levels]);
        layout.press(KEY_M, state).symbol
    }

    fn french() -> Layout {
        layout(&[(KEY_3, &["\"3#"]), (KEY_Q, &["aA"]), (KEY_M, &[",?"])])
    }

    #[test]
    fn shift_and_alt_gr_choose_the_character_and_other_modifiers_do_not() {
        let typed = |state| french().press(KEY_3, state).symbol;
        assert_eq!(typed(SHIFT | NUM_LOCK), Some(Symbol::Character('3')));
        assert_eq!(typed(ALT_GR), Some(Symbol::Character('#')));
        assert_eq!(typed(CTRL), Some(Symbol::Character('"')));
    }

    #[test]
    fn a_latin_layout_is_marked_with_its_own_digits_and_letters() {
        let marked = |code| french().press(code, 0).marked;
        assert_eq!(marked(KEY_3), Some('3'));
        assert_eq!(marked(KEY_Q), Some('a'));
        assert_eq!(marked(KEY_M), None);
    }

    #[test]
    fn a_russian_layout_alone_is_marked_as_a_us_keyboard() {
        let russian = layout(&[(KEY_Q, &["йЙ"]), (KEY_M, &["ьЬ"])]);
        assert_eq!(russian.press(KEY_Q, 0).marked, Some('q'));
        assert_eq!(russian.press(KEY_M, 0).marked, Some('m'));
    }

    #[test]
    fn a_russian_group_is_marked_as_the_latin_group_beside_it() {
        let french_and_russian = layout(&[(KEY_Q, &["aA", "йЙ"]), (KEY_A, &["qQ", "фФ"])]);
        let press = french_and_russian.press(KEY_A, SECOND_GROUP | CTRL);
        assert_eq!(press.symbol, Some(Symbol::Character('ф')));
        assert_eq!(press.marked, Some('q'));
        assert_eq!(press.modifiers, Modifiers::CTRL);
    }

    #[test]
    fn a_key_with_one_group_has_it_in_every_group() {
        let press = french().press(KEY_M, SECOND_GROUP);
        assert_eq!(press.symbol, Some(Symbol::Character(',')));
    }

    #[test]
    fn the_pads_decimal_key_has_one_name_whatever_it_types() {
        let symbol = symbol_of([Keysym::KP_Delete, Keysym::comma], SHIFT);
        assert_eq!(symbol, Some(Symbol::Named(Named::NumDot)));
    }

    #[test]
    fn the_dead_keys_of_us_international_are_the_two_quotes() {
        let symbols = [Keysym::dead_acute, Keysym::dead_diaeresis];
        assert_eq!(symbol_of(symbols, 0), Some(Symbol::Dead('\'')));
        assert_eq!(symbol_of(symbols, SHIFT), Some(Symbol::Dead('"')));
    }

    #[test]
    fn shift_itself_and_an_unknown_key_have_no_symbol() {
        assert_eq!(symbol_of([Keysym::Shift_L; 2], 0), None);
        assert_eq!(french().press(200, 0).symbol, None);
    }
}
