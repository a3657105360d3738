//! The switches that programs poll: two joysticks and the console keys.
//!
//! A departure: on the real machine a tap that falls between two polls is lost. BASIC polls slowly
//! and a script's tap is short, so here a switch that is released before any program has read it
//! lingers: it stays closed until it is read, or for a quarter of a second.

use crate::common::KeyName;
use crate::devices::atari::controls::{AtariControl, ClosedSwitch, ConsoleKey, StickDirection};

/// A quarter of a second on NTSC.
pub const LINGER_FRAMES: u8 = 15;

bitflags::bitflags! {
    /// The low byte is in the order of the PIA's port A, and the top four bits in that of CONSOL.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Switches: u16 {
        const UP_0 = 1 << 0;
        const DOWN_0 = 1 << 1;
        const LEFT_0 = 1 << 2;
        const RIGHT_0 = 1 << 3;
        const UP_1 = 1 << 4;
        const DOWN_1 = 1 << 5;
        const LEFT_1 = 1 << 6;
        const RIGHT_1 = 1 << 7;
        const FIRE_0 = 1 << 8;
        const FIRE_1 = 1 << 9;
        const START = 1 << 12;
        const SELECT = 1 << 13;
        const OPTION = 1 << 14;
    }
}

impl Switches {
    pub const STICK_0: Self = Self::from_bits_retain(0x000F);
    pub const STICK_1: Self = Self::from_bits_retain(0x00F0);
    pub const CONSOLE: Self = Self::START.union(Self::SELECT).union(Self::OPTION);

    const OPPOSITES: [Self; 4] = [
        Self::UP_0.union(Self::DOWN_0),
        Self::LEFT_0.union(Self::RIGHT_0),
        Self::UP_1.union(Self::DOWN_1),
        Self::LEFT_1.union(Self::RIGHT_1),
    ];

    /// The four directions of a joystick, counted from 0. The third and fourth are not plugged in.
    pub fn stick(number: usize) -> Self {
        match number {
            0 => Self::STICK_0,
            1 => Self::STICK_1,
            _ => Self::empty(),
        }
    }

    pub fn button(stick: usize) -> Self {
        match stick {
            0 => Self::FIRE_0,
            1 => Self::FIRE_1,
            _ => Self::empty(),
        }
    }

    /// The buttons of a pair of paddles are on the wires of a joystick's left and right.
    pub fn paddle_button(paddle: usize) -> Self {
        match paddle {
            0 => Self::LEFT_0,
            1 => Self::RIGHT_0,
            2 => Self::LEFT_1,
            3 => Self::RIGHT_1,
            _ => Self::empty(),
        }
    }

    pub fn named(name: KeyName) -> Option<Self> {
        match name.0 {
            "JOY2UP" => Some(Self::UP_1),
            "JOY2DOWN" => Some(Self::DOWN_1),
            "JOY2LEFT" => Some(Self::LEFT_1),
            "JOY2RIGHT" => Some(Self::RIGHT_1),
            "JOY2FIRE" => Some(Self::FIRE_1),
            _ => match ClosedSwitch::from_name(name)? {
                ClosedSwitch::Control(control) => Self::of(control),
                ClosedSwitch::Reset => None,
            },
        }
    }

    fn of(control: AtariControl) -> Option<Self> {
        Some(match control {
            AtariControl::Stick(StickDirection::Up) => Self::UP_0,
            AtariControl::Stick(StickDirection::Down) => Self::DOWN_0,
            AtariControl::Stick(StickDirection::Left) => Self::LEFT_0,
            AtariControl::Stick(StickDirection::Right) => Self::RIGHT_0,
            AtariControl::Fire => Self::FIRE_0,
            AtariControl::Console(ConsoleKey::Start) => Self::START,
            AtariControl::Console(ConsoleKey::Select) => Self::SELECT,
            AtariControl::Console(ConsoleKey::Option) => Self::OPTION,
            AtariControl::Key(_) => return None,
        })
    }

    /// The one of `groups` that this switch is in, or else the switch alone.
    fn group_among(self, groups: &[Self]) -> Self {
        let group = groups.iter().find(|group| group.contains(self));
        group.copied().unwrap_or(self)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Levels {
    /// The oldest is first.
    pub(super) held: Vec<Switches>,
    /// Switches that have not been read since they closed.
    pub(super) unread: Switches,
    /// Switches that have been released, and still count as closed.
    pub(super) lingering: Switches,
    pub(super) frames_to_linger: u8,
}

impl Levels {
    pub fn press(&mut self, switch: Switches) {
        if self.held.contains(&switch) {
            return;
        }
        // An old tap and a new one must not add up to a diagonal, or to two console keys at once.
        let groups = [Switches::STICK_0, Switches::STICK_1, Switches::CONSOLE];
        self.lingering -= switch.group_among(&groups);
        self.unread |= switch;
        self.held.push(switch);
    }

    pub fn release(&mut self, switch: Switches) {
        if self.held.contains(&switch) && self.unread.contains(switch) {
            self.lingering |= switch;
            self.frames_to_linger = LINGER_FRAMES;
        }
        self.held.retain(|&held| held != switch);
    }

    /// A lingering switch that has been read stays closed until the next frame, so that it agrees
    /// with its shadow.
    pub fn on_read(&mut self, switches: Switches) {
        self.unread -= switches;
    }

    pub fn on_frames(&mut self, count: u8) {
        self.frames_to_linger = self.frames_to_linger.saturating_sub(count);
        if self.frames_to_linger == 0 {
            self.lingering = Switches::empty();
        }
        self.lingering &= self.unread;
    }

    /// A stick cannot lean two opposite ways, so the later direction wins.
    pub fn closed(&self) -> Switches {
        let mut closed = self.lingering;
        for &switch in &self.held {
            closed -= switch.group_among(&Switches::OPPOSITES);
            closed |= switch;
        }
        closed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tapped(switch: Switches) -> Levels {
        let mut levels = Levels::default();
        levels.press(switch);
        levels.release(switch);
        levels
    }

    #[test]
    fn a_tap_that_nobody_reads_lasts_a_quarter_of_a_second() {
        let mut levels = tapped(Switches::START);
        levels.on_frames(14);
        assert_eq!(levels.closed(), Switches::START);
        levels.on_frames(1);
        assert_eq!(levels.closed(), Switches::empty());
    }

    #[test]
    fn a_tap_ends_in_the_frame_after_it_is_read() {
        let mut levels = tapped(Switches::UP_0);
        levels.on_read(Switches::STICK_0);
        assert_eq!(levels.closed(), Switches::UP_0);
        levels.on_frames(1);
        assert_eq!(levels.closed(), Switches::empty());
    }

    #[test]
    fn a_switch_that_has_been_read_opens_when_it_is_released() {
        let mut levels = Levels::default();
        levels.press(Switches::FIRE_0);
        levels.on_read(Switches::FIRE_0);
        levels.release(Switches::FIRE_0);
        assert_eq!(levels.closed(), Switches::empty());
    }

    #[test]
    fn two_taps_do_not_make_a_diagonal() {
        let mut levels = tapped(Switches::UP_0);
        levels.press(Switches::LEFT_0);
        assert_eq!(levels.closed(), Switches::LEFT_0);
    }

    #[test]
    fn the_later_of_two_opposite_directions_wins() {
        let mut levels = Levels::default();
        levels.press(Switches::LEFT_1);
        levels.press(Switches::UP_1);
        levels.press(Switches::RIGHT_1);
        assert_eq!(levels.closed(), Switches::UP_1 | Switches::RIGHT_1);
    }
}
