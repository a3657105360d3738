//! The keyboard as POKEY reports it, and the other switches as the PIA and GTIA do.
//!
//! On the real machine SHIFT and CTRL must be held. Ours work that way too, but one that is tapped
//! alone is latched, and counts as held with the next key. A mouse needs that, and so does a
//! script's text.

use std::collections::VecDeque;

use super::codes::{CTRL_BIT, KEY_BITS, NO_KEY, SHIFT_BIT, code_of};
use super::levels::{Levels, Switches};
use crate::common::KeyName;
use crate::devices::atari::key::Key;

/// Two full lines. Keys beyond that are lost.
pub const MAX_WAITING: usize = 240;

/// There is a port for each, and each port can take two paddles instead.
pub const STICKS: u16 = 4;
/// What a paddle reads when none is plugged in.
pub const NO_PADDLE: u8 = 228;

const CONSOLE_SHIFT: u32 = Switches::START.bits().trailing_zeros();

bitflags::bitflags! {
    /// As they are added to a key's code.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Modifiers: u8 {
        const SHIFT = SHIFT_BIT;
        const CTRL = CTRL_BIT;
    }

    /// The keyboard's bits of SKSTAT, which are active low.
    struct Skstat: u8 {
        const KEY_DOWN = 0x04;
        const SHIFT_DOWN = 0x08;
    }
}

impl Modifiers {
    fn of(key: Key) -> Self {
        match key {
            Key::Shift | Key::RightShift => Self::SHIFT,
            Key::Ctrl => Self::CTRL,
            _ => Self::empty(),
        }
    }
}

/// What POKEY tells the processor when a key goes down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interrupt {
    Key(u8),
    Break,
}

#[derive(Clone, Debug)]
pub struct Keyboard {
    /// The oldest is first.
    held: Vec<Key>,
    /// Modifiers that are down, and will be latched if they come up before another key goes down.
    pub(super) tapped: Modifiers,
    /// Modifiers that wait for the next key.
    pub(super) latched: Modifiers,
    /// The code of the last key, with the modifiers that it had when it went down.
    pub(super) code: u8,
    /// The codes of keys that were typed while the OS was still busy with an earlier one.
    pub(super) waiting: VecDeque<u8>,
    /// The code that the program last found, or put, in CH.
    pub(super) known_key: u8,
    pub(super) levels: Levels,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self {
            held: Vec::new(),
            tapped: Modifiers::empty(),
            latched: Modifiers::empty(),
            code: NO_KEY,
            waiting: VecDeque::new(),
            known_key: NO_KEY,
            levels: Levels::default(),
        }
    }
}

impl Keyboard {
    /// `held` has the oldest key first.
    pub fn holding(held: &[KeyName]) -> Self {
        let mut keyboard = Self::default();
        for &name in held {
            keyboard.press(name);
        }
        keyboard
    }

    pub fn press(&mut self, name: KeyName) -> Option<Interrupt> {
        if let Some(switch) = Switches::named(name) {
            self.levels.press(switch);
            return None;
        }
        let key = Key::from_name(name)?;
        if self.held.contains(&key) {
            return None;
        }
        self.held.push(key);

        let modifier = Modifiers::of(key);
        if !modifier.is_empty() {
            self.tapped |= modifier;
            return None;
        }
        let modifiers = self.held_modifiers() | self.latched;
        self.tapped = Modifiers::empty();
        self.latched = Modifiers::empty();
        if key == Key::Break {
            return Some(Interrupt::Break);
        }
        self.code = code_of(key)? | modifiers.bits();
        Some(Interrupt::Key(self.code))
    }

    pub fn release(&mut self, name: KeyName) {
        if let Some(switch) = Switches::named(name) {
            self.levels.release(switch);
        } else if let Some(key) = Key::from_name(name) {
            self.held.retain(|&held| held != key);
            self.end_tap(Modifiers::of(key));
        }
    }

    /// A second tap cancels the first.
    fn end_tap(&mut self, modifier: Modifiers) {
        self.latched.toggle(self.tapped & modifier);
        self.tapped -= modifier;
    }

    fn held_modifiers(&self) -> Modifiers {
        self.held.iter().copied().map(Modifiers::of).collect()
    }

    /// Whether the last key that was pressed is still down.
    pub fn is_key_down(&self) -> bool {
        let last = Some(self.code & KEY_BITS);
        self.held.iter().any(|&key| code_of(key) == last)
    }

    /// Keeps a key's code until the OS has room for it.
    pub fn add_waiting(&mut self, code: u8) {
        if self.waiting.len() < MAX_WAITING {
            self.waiting.push_back(code);
        }
    }

    pub fn take_waiting(&mut self) -> Option<u8> {
        self.waiting.pop_front()
    }

    pub fn forget_waiting(&mut self) {
        self.waiting.clear();
    }

    /// Called when a program reads these switches, or their shadows.
    pub fn on_read(&mut self, switches: Switches) {
        self.levels.on_read(switches);
    }

    /// Remembers the code that the program has found or put in CH, and returns whether it is that
    /// of a new key.
    pub fn learn_key(&mut self, code: u8) -> bool {
        let is_new = code != NO_KEY && code != self.known_key;
        self.known_key = code;
        is_new
    }

    pub fn on_frames(&mut self, count: u8) {
        self.levels.on_frames(count);
    }

    /// Whether the joysticks and the console keys are all at rest, as in most frames.
    pub fn are_switches_open(&self) -> bool {
        self.levels.closed().is_empty()
    }

    /// The PIA's PORTA (port 0: sticks 0 and 1) or PORTB (port 1, with nothing plugged in).
    pub fn stick_port(&self, port: usize) -> u8 {
        let [port_a, _] = self.levels.closed().bits().to_le_bytes();
        if port == 0 { !port_a } else { u8::MAX }
    }

    /// TRIG0 to TRIG3: 0 while pressed.
    pub fn trigger(&self, stick: usize) -> u8 {
        u8::from(!self.levels.closed().intersects(Switches::button(stick)))
    }

    /// 0 while pressed.
    pub fn paddle_trigger(&self, paddle: usize) -> u8 {
        let button = Switches::paddle_button(paddle);
        u8::from(!self.levels.closed().intersects(button))
    }

    /// CONSOL as it is read.
    pub fn console_keys(&self) -> u8 {
        let open = Switches::CONSOLE - self.levels.closed();
        (open.bits() >> CONSOLE_SHIFT) as u8
    }

    /// KBCODE.
    pub fn key_code(&self) -> u8 {
        self.code
    }

    /// SKSTAT.
    pub fn status(&self) -> u8 {
        let mut active = Skstat::empty();
        active.set(Skstat::KEY_DOWN, self.is_key_down());
        active.set(
            Skstat::SHIFT_DOWN,
            self.held_modifiers().contains(Modifiers::SHIFT),
        );
        !active.bits()
    }

    /// The legends of the modifiers that were tapped alone, and wait for the next key.
    pub fn latched(&self) -> Vec<&'static str> {
        self.latched.iter_names().map(|(name, _)| name).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Taps each key, and returns the code of the last.
    fn code_after(keyboard: &mut Keyboard, names: &'static str) -> u8 {
        for name in names.split(' ').map(KeyName) {
            keyboard.press(name);
            keyboard.release(name);
        }
        keyboard.key_code()
    }

    #[test]
    fn a_tapped_modifier_counts_for_the_next_key_only() {
        let mut keyboard = Keyboard::default();
        assert_eq!(code_after(&mut keyboard, "SHIFT 2"), 30 + 64);
        assert_eq!(code_after(&mut keyboard, "2"), 30);
    }

    #[test]
    fn shift_and_ctrl_can_both_be_latched() {
        let mut keyboard = Keyboard::default();
        code_after(&mut keyboard, "SHIFT CTRL");
        assert_eq!(keyboard.latched(), ["SHIFT", "CTRL"]);
        assert_eq!(code_after(&mut keyboard, "L"), 64 + 128);
    }

    #[test]
    fn a_second_tap_of_a_modifier_cancels_the_first() {
        assert_eq!(code_after(&mut Keyboard::default(), "CTRL CTRL A"), 63);
    }

    #[test]
    fn a_modifier_that_was_held_for_a_key_is_not_latched() {
        let mut keyboard = Keyboard::holding(&[KeyName("CTRL")]);
        assert_eq!(code_after(&mut keyboard, "A"), 63 + 128);
        keyboard.release(KeyName("CTRL"));
        assert_eq!(code_after(&mut keyboard, "A"), 63);
    }

    #[test]
    fn each_closed_switch_pulls_its_own_bit_low() {
        let keyboard =
            Keyboard::holding(&["UP", "JOY2RIGHT", "JOY2FIRE", "SELECT", "SHIFT"].map(KeyName));
        assert_eq!(keyboard.stick_port(0), 0b0111_1110);
        assert_eq!([keyboard.trigger(0), keyboard.trigger(1)], [1, 0]);
        assert_eq!(keyboard.console_keys(), 5);
        assert_eq!(keyboard.status(), 247);
    }
}
