//! Which switches are closed.
//!
//! On the real machine SHIFT, C= and CTRL must be held. Ours work that way too, but one that is
//! tapped alone is latched, and counts as held with the next key. A mouse needs that, and so does a
//! script's text.

use super::matrix::{self, JOYSTICK_1, JOYSTICK_2, KEYS_PER_ROW, place_in_matrix};
use crate::devices::clock::Cycles;
use crate::devices::commodore::key::Key;

bitflags::bitflags! {
    /// The keys that change what others type, as PEEK(653) gives them. The last two are the C128's.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Modifiers: u8 {
        const SHIFT = 1;
        const COMMODORE = 2;
        const CTRL = 4;
        const ALT = 8;
        const CAPS = 16;
    }
}

impl Modifiers {
    pub(super) const LATCHING: Self = Self::SHIFT.union(Self::COMMODORE).union(Self::CTRL);

    /// The modifier that a key holds down. It is empty for most keys.
    fn of(key: Key) -> Self {
        match key {
            Key::Shift | Key::RShift => Self::SHIFT,
            Key::Commodore => Self::COMMODORE,
            Key::Ctrl => Self::CTRL,
            Key::Alt => Self::ALT,
            _ => Self::empty(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Keyboard {
    /// The oldest is first.
    pub(super) held: Vec<Key>,
    /// SHIFT LOCK and CAPS LOCK, which stay down until they are pressed again.
    pub(super) locked: Modifiers,
    /// A modifier that is down, and will be latched if it comes up before another key goes down.
    pub(super) tapped: Modifiers,
    /// A modifier that waits for the next key.
    pub(super) latched: Modifiers,
    /// A modifier that was latched, and counts as held for as long as the key that used it is.
    pub(super) borrowed: Modifiers,
    /// RUN/STOP has been pressed, and no program has noticed yet. A press can be shorter than a
    /// statement, so looking at the switch would miss it.
    pub has_unseen_stop: bool,
    /// The last key that the editor took keeps the cursor from blinking until this moment.
    pub cursor_lit_until: Cycles,
    pub(super) overrides: &'static [(Key, u8)],
}

impl Keyboard {
    /// Returns false if the key was down already.
    pub fn press(&mut self, key: Key) -> bool {
        if self.is_held(key) {
            return false;
        }
        if !matrix::is_joystick(key) {
            self.use_latch(key);
        }
        match key {
            Key::Lock => self.locked.toggle(Modifiers::SHIFT),
            Key::Caps => self.locked.toggle(Modifiers::CAPS),
            _ => {}
        }
        self.held.push(key);
        true
    }

    pub fn release(&mut self, key: Key) {
        let modifier = Modifiers::of(key);
        let is_end_of_tap = self.is_held(key) && self.tapped.intersects(modifier);
        if is_end_of_tap {
            self.latched = std::mem::take(&mut self.tapped);
        }
        if self.keys().next_back() == Some(key) {
            self.borrowed = Modifiers::empty();
        }
        self.held.retain(|&held| held != key);
    }

    fn use_latch(&mut self, key: Key) {
        let latched = std::mem::take(&mut self.latched);
        let modifier = Modifiers::of(key);

        // Of the pairs of modifiers, only C= and then SHIFT means something: it changes the case.
        let changes_case = latched == Modifiers::COMMODORE && modifier == Modifiers::SHIFT;
        let cancels = latched == modifier && modifier != Modifiers::SHIFT;
        let is_chord = self.keys().any(|held| !Modifiers::of(held).is_empty());

        self.borrowed = if modifier.is_empty() || changes_case {
            latched
        } else {
            Modifiers::empty()
        };
        self.tapped = if changes_case || cancels || is_chord {
            Modifiers::empty()
        } else {
            modifier & Modifiers::LATCHING
        };
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    /// Mostly none is, and the scan at each jiffy then has nothing to search.
    pub fn is_any_held(&self) -> bool {
        !self.held.is_empty()
    }

    /// The held keys that can type something, the oldest first.
    pub fn typing_keys(&self) -> impl DoubleEndedIterator<Item = Key> {
        self.keys()
            .filter(|&key| Modifiers::of(key).is_empty() && place_in_matrix(key).is_some())
    }

    /// The modifiers that count as held now.
    pub fn modifiers(&self) -> Modifiers {
        let held: Modifiers = self.keys().map(Modifiers::of).collect();
        held | self.locked | self.borrowed
    }

    /// The modifier that was tapped, and waits for the next key.
    pub fn latched(&self) -> Modifiers {
        self.latched
    }

    pub fn is_shift_locked(&self) -> bool {
        self.locked.contains(Modifiers::SHIFT)
    }

    /// Makes these keys type these codes, whatever is held with them. A program on the C128 did
    /// that with its own decoding tables.
    pub fn set_overrides(&mut self, overrides: &'static [(Key, u8)]) {
        self.overrides = overrides;
    }

    pub fn overrides(&self) -> &'static [(Key, u8)] {
        self.overrides
    }

    /// Returns the levels of the first CIA's two ports, given those that the chip drives. A closed
    /// key joins a row (port A) to a column (port B), and the low side wins. A joystick pulls its
    /// port's lines low.
    pub fn pull_down(&self, [rows, columns]: [u8; 2]) -> [u8; 2] {
        if !self.is_any_held() && (self.locked | self.borrowed).is_empty() {
            return [rows, columns];
        }
        let rows = rows & !self.joystick(JOYSTICK_2);
        let columns = columns & !self.joystick(JOYSTICK_1);
        let mut levels = [rows, columns];
        for place in self.closed_keys().filter_map(place_in_matrix) {
            // The C128's extra rows are not on this port.
            let Some(row) = 1_u8.checked_shl(u32::from(place / KEYS_PER_ROW)) else {
                continue;
            };
            let column = 1 << (place % KEYS_PER_ROW);
            if rows & row == 0 || columns & column == 0 {
                levels[0] &= !row;
                levels[1] &= !column;
            }
        }
        levels
    }

    fn keys(&self) -> impl DoubleEndedIterator<Item = Key> {
        let held = self.held.iter().copied();
        held.filter(|&key| !matrix::is_joystick(key))
    }

    /// SHIFT LOCK is wired to the left SHIFT.
    fn closed_keys(&self) -> impl Iterator<Item = Key> {
        let unheld = self.locked | self.borrowed;
        let modifier_keys = [Key::Shift, Key::Commodore, Key::Ctrl].into_iter();
        self.keys()
            .chain(modifier_keys.filter(move |&key| unheld.contains(Modifiers::of(key))))
    }

    fn joystick(&self, switches: [Key; 5]) -> u8 {
        let closed = (0..).zip(switches).filter(|&(_, key)| self.is_held(key));
        closed.map(|(bit, _)| 1_u8 << bit).sum()
    }
}
