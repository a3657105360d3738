//! The keyboard in a save. The engine stores which keys are held.

use serde::{Deserialize, Serialize};

use super::switches::{Keyboard, Modifiers};
use crate::common::{InvalidSave, KeyName};
use crate::devices::clock::Cycles;
use crate::devices::commodore::key::Key;

/// The numbers are sums of SHIFT 1, C= 2, CTRL 4 and CAPS LOCK 16.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedKeyboard {
    /// SHIFT LOCK and CAPS LOCK.
    locked: u8,
    /// The modifier that is down, if no other key has been pressed since.
    tapped: u8,
    /// The modifier that was tapped, and waits for the next key.
    latched: u8,
    /// The modifier that was latched, and counts for the key that is held.
    borrowed: u8,
    /// RUN/STOP has been pressed, and no program has noticed yet.
    unseen_stop: bool,
    /// The cycle until which the last key keeps the cursor lit.
    cursor_lit_until: u64,
}

impl SavedKeyboard {
    pub fn of(keyboard: &Keyboard) -> Self {
        Self {
            locked: keyboard.locked.bits(),
            tapped: keyboard.tapped.bits(),
            latched: keyboard.latched.bits(),
            borrowed: keyboard.borrowed.bits(),
            unseen_stop: keyboard.has_unseen_stop,
            cursor_lit_until: keyboard.cursor_lit_until.0,
        }
    }

    /// `held` has the oldest key first.
    pub fn restore(self, held: &[KeyName]) -> Result<Keyboard, InvalidSave> {
        Ok(Keyboard {
            held: held.iter().copied().filter_map(Key::from_name).collect(),
            locked: modifiers(self.locked, Modifiers::SHIFT | Modifiers::CAPS)?,
            tapped: modifiers(self.tapped, Modifiers::LATCHING)?,
            latched: modifiers(self.latched, Modifiers::LATCHING)?,
            borrowed: modifiers(self.borrowed, Modifiers::LATCHING)?,
            has_unseen_stop: self.unseen_stop,
            cursor_lit_until: Cycles(self.cursor_lit_until),
            overrides: &[],
        })
    }
}

fn modifiers(bits: u8, allowed: Modifiers) -> Result<Modifiers, InvalidSave> {
    let modifiers = Modifiers::from_bits_retain(bits);
    if !allowed.contains(modifiers) {
        return Err(InvalidSave::new(
            "the keyboard has a key locked or latched that cannot be",
        ));
    }
    Ok(modifiers)
}
