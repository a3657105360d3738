//! The keyboard in a save. The engine stores which keys are held.

use serde::{Deserialize, Serialize};

use super::keys::{Keyboard, MAX_WAITING, Modifiers};
use super::levels::{LINGER_FRAMES, Switches};
use crate::common::{InvalidSave, KeyName};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedKeyboard {
    /// The modifiers that are down, if no other key has been pressed since. SHIFT is 64, and CTRL
    /// 128.
    tapped: u8,
    /// The modifiers that were tapped, and wait for the next key.
    latched: u8,
    /// KBCODE.
    code: u8,
    /// The codes of keys that wait for room in CH.
    waiting: Vec<u8>,
    /// What the program last found or put in CH.
    known_key: u8,
    /// The joysticks' switches and the console keys that have not been read since they closed.
    unread: u16,
    /// Those that have been released, and still count as closed.
    lingering: u16,
    frames_to_linger: u8,
}

impl SavedKeyboard {
    pub fn of(keyboard: &Keyboard) -> Self {
        Self {
            tapped: keyboard.tapped.bits(),
            latched: keyboard.latched.bits(),
            code: keyboard.code,
            waiting: keyboard.waiting.iter().copied().collect(),
            known_key: keyboard.known_key,
            unread: keyboard.levels.unread.bits(),
            lingering: keyboard.levels.lingering.bits(),
            frames_to_linger: keyboard.levels.frames_to_linger,
        }
    }

    /// `held` has the oldest key first.
    pub fn restore(self, held: &[KeyName]) -> Result<Keyboard, InvalidSave> {
        InvalidSave::unless(
            self.waiting.len() <= MAX_WAITING,
            "too many keys wait to be read",
        )?;
        InvalidSave::unless(
            self.frames_to_linger <= LINGER_FRAMES,
            "a released switch stays closed for too long",
        )?;
        let mut keyboard = Keyboard::holding(held);
        keyboard.tapped = modifiers(self.tapped)?;
        keyboard.latched = modifiers(self.latched)?;
        keyboard.code = self.code;
        keyboard.waiting = self.waiting.into();
        keyboard.known_key = self.known_key;
        keyboard.levels.unread = switches(self.unread)?;
        keyboard.levels.lingering = switches(self.lingering)?;
        keyboard.levels.frames_to_linger = self.frames_to_linger;
        Ok(keyboard)
    }
}

fn modifiers(bits: u8) -> Result<Modifiers, InvalidSave> {
    Modifiers::from_bits(bits).ok_or_else(|| InvalidSave::new("only SHIFT and CTRL can be latched"))
}

fn switches(bits: u16) -> Result<Switches, InvalidSave> {
    Switches::from_bits(bits).ok_or_else(|| InvalidSave::new("the Atari has no such switch"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_restored_keyboard_is_the_same_in_every_part() {
        let held = ["LEFT", "Q", "CTRL"].map(KeyName);
        let mut keyboard = Keyboard::holding(&held);
        for name in ["A", "START", "SHIFT"].map(KeyName) {
            keyboard.press(name);
            keyboard.release(name);
        }
        keyboard.add_waiting(33);
        keyboard.learn_key(12);
        keyboard.on_frames(2);

        let restored = SavedKeyboard::of(&keyboard).restore(&held).unwrap();
        assert_eq!(format!("{restored:?}"), format!("{keyboard:?}"));
    }

    #[test]
    fn what_no_keyboard_could_hold_is_refused() {
        let is_refused = |damage: fn(&mut SavedKeyboard)| {
            let mut saved = SavedKeyboard::of(&Keyboard::default());
            damage(&mut saved);
            saved.restore(&[]).is_err()
        };
        assert!(is_refused(|saved| saved.latched = 1));
        assert!(is_refused(|saved| saved.lingering = 1 << 10));
        assert!(is_refused(|saved| saved.waiting = vec![0; 241]));
        assert!(is_refused(|saved| saved.frames_to_linger = 16));
    }
}
