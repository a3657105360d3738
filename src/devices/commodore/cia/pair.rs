//! How the two chips are wired into the machine.

use super::chip::{Cia, TIMER_A_SOURCE};
use super::timer::{Timer, TimerControl};
use crate::devices::clock::{Cycles, Timing};
use crate::devices::commodore::clock::jiffy;
use crate::devices::commodore::keyboard::Keyboard;
use crate::devices::commodore::vic::BANK_SIZE;

/// The address line that chooses the second chip.
const SECOND_CHIP: u16 = 0x0100;
/// A chip has four address lines, so its registers repeat after so many.
const REGISTERS: u16 = 16;

/// The keyboard's scan ends with only the last row low, which has RUN/STOP in it.
const LAST_ROW_SELECTED: u8 = 0x7F;

/// The second chip's port A: the two lines that choose the bank, upside down.
const BANK_LINES: u8 = 0x03;
/// The same port at rest: the lowest bank, RS-232 idle, and the serial bus's clock held.
const SERIAL_PORT_AT_REST: u8 = 0x17;
const SERIAL_PORT_OUTPUTS: u8 = 0x3F;
const SERIAL_CLOCK_OUT: u8 = 0x10;
const SERIAL_CLOCK_IN: u8 = 0x40;

#[derive(Clone, Debug, Default)]
pub struct Cias {
    pub(super) first: Cia,
    pub(super) second: Cia,
}

impl Cias {
    /// Sets both chips up as the KERNAL does. The time of day goes on.
    pub fn set_up(&mut self, now: Cycles, timing: Timing) {
        for chip in [&mut self.first, &mut self.second] {
            *chip = Cia {
                time_of_day: chip.time_of_day,
                ..Cia::default()
            };
            chip.timer_a.control = TimerControl::RUNMODE;
            chip.timer_b.control = TimerControl::RUNMODE;
        }
        self.first.outputs[0] = LAST_ROW_SELECTED;
        self.first.directions[0] = u8::MAX;
        self.first.interrupt_mask = TIMER_A_SOURCE;
        self.first.timer_a = Timer {
            latch: jiffy_latch(timing),
            control: TimerControl::START,
            count: jiffy_latch(timing),
            since: now,
        };
        self.second.outputs[0] = SERIAL_PORT_AT_REST;
        self.second.directions[0] = SERIAL_PORT_OUTPUTS;
    }

    /// `address` is from 56320 to 56831 ($DC00 to $DDFF).
    pub fn read(&self, address: u16, keyboard: &Keyboard, now: Cycles, timing: Timing) -> u8 {
        let register = (address % REGISTERS) as u8;
        if address & SECOND_CHIP == 0 {
            let levels = keyboard.pull_down(self.first.levels());
            return self.first.read(register, levels, now, timing);
        }
        let mut levels = self.second.levels();
        if levels[0] & SERIAL_CLOCK_OUT != 0 {
            levels[0] &= !SERIAL_CLOCK_IN;
        }
        self.second.read(register, levels, now, timing)
    }

    pub fn write(&mut self, address: u16, value: u8, now: Cycles, timing: Timing) {
        let chip = if address & SECOND_CHIP == 0 {
            &mut self.first
        } else {
            &mut self.second
        };
        chip.write((address % REGISTERS) as u8, value, now, timing);
    }

    /// The first address of the 16K that the VIC-II sees.
    pub fn vic_bank(&self) -> u16 {
        u16::from(!self.second.levels()[0] & BANK_LINES) * BANK_SIZE
    }

    /// Whether the timer that makes the C64's interrupt is running, and allowed to interrupt.
    pub fn is_interrupting(&self) -> bool {
        self.first.timer_a.control.contains(TimerControl::START)
            && self.first.interrupt_mask & TIMER_A_SOURCE != 0
    }

    /// Whether that timer still has the period that [`Self::set_up`] gave it.
    pub fn has_usual_period(&self, timing: Timing) -> bool {
        self.first.timer_a.latch == jiffy_latch(timing)
    }

    /// Whether a scan can see a row of the keyboard. Programs turn rows off to read a joystick.
    pub fn can_select_row(&self, row: u8) -> bool {
        let line = 1_u8.checked_shl(row.into());
        line.is_none_or(|line| self.first.directions[0] & line != 0)
    }

    /// Leaves the port as a scan of the keyboard does, and returns the columns of the last row.
    pub fn finish_scan(&mut self, keyboard: &Keyboard) -> u8 {
        self.first.outputs[0] = LAST_ROW_SELECTED;
        let [_, columns] = keyboard.pull_down(self.first.levels());
        columns
    }
}

/// A timer's period is one cycle longer than its latch says.
fn jiffy_latch(timing: Timing) -> u16 {
    (jiffy(timing).0 - 1) as u16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Tv;
    use crate::devices::commodore::clock::timing_of;
    use crate::devices::commodore::key::Key;

    const PAL: Timing = timing_of(Tv::Pal);
    const START: Cycles = Cycles(0);

    fn cias() -> Cias {
        let mut cias = Cias::default();
        cias.set_up(START, PAL);
        cias
    }

    fn ports(cias: &Cias, keys: &[Key]) -> [u8; 2] {
        let mut keyboard = Keyboard::default();
        for &key in keys {
            keyboard.press(key);
        }
        [56320, 56321].map(|address| cias.read(address, &keyboard, START, PAL))
    }

    fn read(cias: &Cias, address: u16, now: Cycles) -> u8 {
        cias.read(address, &Keyboard::default(), now, PAL)
    }

    #[test]
    fn a_joystick_pulls_the_bits_of_its_port_low() {
        assert_eq!(ports(&cias(), &[]), [127, 255]);
        assert_eq!(ports(&cias(), &[Key::Joy2Up, Key::Joy2Fire]), [110, 255]);
        assert_eq!(ports(&cias(), &[Key::Joy1Right]), [127, 247]);
    }

    #[test]
    fn a_key_shows_only_while_its_row_is_selected() {
        let mut cias = cias();
        assert_eq!(ports(&cias, &[Key::Space, Key::A])[1], 239);
        cias.write(56320, 253, START, PAL);
        assert_eq!(ports(&cias, &[Key::Space, Key::A])[1], 251);
    }

    #[test]
    fn the_low_bits_of_56576_choose_the_bank() {
        let mut cias = cias();
        assert_eq!(read(&cias, 56576, START), 151);
        assert_eq!(cias.vic_bank(), 0);
        cias.write(56576, 149, START, PAL);
        assert_eq!(cias.vic_bank(), 32768);
    }

    #[test]
    fn a_timer_runs_down_starts_again_and_can_be_stopped() {
        let mut cias = cias();
        let count = |cias: &Cias, now| {
            u16::from_le_bytes([56324, 56325].map(|address| read(cias, address, Cycles(now))))
        };
        assert_eq!(count(&cias, 21), 16400);
        assert_eq!(count(&cias, 16422 + 421), 16000);
        cias.write(56334, 0, Cycles(21), PAL);
        assert_eq!(count(&cias, 5000), 16400);
    }

    #[test]
    fn the_time_of_day_passes_noon() {
        let mut cias = cias();
        for (address, digits) in [(56331, 0x11), (56330, 0x59), (56329, 0x58), (56328, 0)] {
            cias.write(address, digits, START, PAL);
        }
        let later = Cycles(PAL.hertz * 25 / 2);
        let time = [56331, 56330, 56329, 56328].map(|address| read(&cias, address, later));
        assert_eq!(time, [0x92, 0x00, 0x10, 5]);
    }
}
