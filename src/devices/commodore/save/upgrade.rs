//! From version 2, which held no memory, to a whole machine.
//!
//! A new machine is switched on and put into its program. If the program had ended, the rows of the
//! READY screen are printed again.

use super::surroundings::Surroundings;
use super::v2::SavedCommodore;
use crate::common::{InvalidSave, KeyName, Rng};
use crate::devices::commodore::computer::Commodore;
use crate::devices::commodore::key::Key;
use crate::devices::commodore::keyboard::Keyboard;
use crate::devices::commodore::model::Model;
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::program::Program;
use crate::devices::commodore::vic::ROWS;
use crate::devices::commodore::{characters, kernal, petscii};
use crate::devices::machine::Context;

impl SavedCommodore {
    /// `program` takes the place of the new machine's, and draws its screen.
    pub fn upgrade<P: Program + Clone>(
        self,
        program: P,
        surroundings: &Surroundings,
    ) -> Result<Commodore<P>, InvalidSave> {
        let mut rng = Rng::new(0);
        let context = &mut Context::new(surroundings.now, &mut rng);
        let model = surroundings.model;
        let mut computer = Commodore::new(model, surroundings.tv, program.clone(), context);
        computer.program = program;
        computer.enter_resident_program(true, context);

        if let Some(rows) = &self.ready {
            check_ready_screen(rows, model)?;
            computer.leave_resident_program();
            computer.run_until_it_waits(context.rng);
            type_rows(&mut computer.board, rows);
            computer.set_clock(surroundings.now);
        }
        computer.board.keyboard = keyboard(self.shift, surroundings.held);
        kernal::count_held_keys_as_typed(&mut computer.board);
        Ok(computer)
    }
}

/// The held keys have typed already.
fn keyboard(is_shifted: bool, held: &[KeyName]) -> Keyboard {
    let mut keyboard = Keyboard::default();
    let held = held.iter().copied().filter_map(Key::from_name);
    let mut is_shift_held = false;
    for key in held {
        keyboard.press(key);
        is_shift_held = matches!(key, Key::Shift | Key::RShift);
    }
    if is_shifted && !is_shift_held {
        keyboard.press(Key::Shift);
        keyboard.release(Key::Shift);
    }
    keyboard
}

/// The last row is the line that is being typed, and the cursor is left at its end.
fn type_rows(board: &mut Motherboard, rows: &[String]) {
    kernal::print_on_screen(board, petscii::CLEAR);
    let Some((half_typed, printed)) = rows.split_last() else {
        return;
    };
    for row in printed {
        for code in codes_of(row).chain([petscii::RETURN]) {
            kernal::print_on_screen(board, code);
        }
    }
    kernal::start_line_with(board, codes_of(half_typed));
}

fn codes_of(row: &str) -> impl Iterator<Item = u8> {
    let screen_codes = row.chars().filter_map(characters::screen_code);
    screen_codes.map(|code| petscii::from_screen_code(code, false))
}

fn check_ready_screen(rows: &[String], model: Model) -> Result<(), InvalidSave> {
    let fits_the_screen = (1..=ROWS as usize).contains(&rows.len());
    InvalidSave::unless(fits_the_screen, "the READY screen must have 1 to 25 rows")?;

    for row in rows {
        InvalidSave::unless(
            row.chars().count() < model.columns() as usize,
            "a row of the READY screen is too long",
        )?;
        InvalidSave::unless(
            row.chars().all(|c| characters::screen_code(c).is_some()),
            "the READY screen has a character that the machine does not",
        )?;
    }
    Ok(())
}
