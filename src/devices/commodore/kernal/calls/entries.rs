//! Which routine is at which address.

use super::files;
use super::registers::Registers;
use crate::common::Point;
use crate::devices::commodore::kernal::addresses::{C64, CONTROL_MESSAGES};
use crate::devices::commodore::kernal::{c64, c128, channels, editor, interrupt, keys, start_up};
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;

/// The jump table, by the names in the Programmer's Reference Guide.
mod table {
    pub const CINT: u16 = 65409;
    pub const IOINIT: u16 = 65412;
    pub const RESTOR: u16 = 65418;
    pub const SETMSG: u16 = 65424;
    pub const SCNKEY: u16 = 65439;
    pub const READST: u16 = 65463;
    pub const SETLFS: u16 = 65466;
    pub const SETNAM: u16 = 65469;
    pub const OPEN: u16 = 65472;
    pub const CLOSE: u16 = 65475;
    pub const CHKIN: u16 = 65478;
    pub const CHKOUT: u16 = 65481;
    pub const CLRCHN: u16 = 65484;
    pub const CHRIN: u16 = 65487;
    pub const CHROUT: u16 = 65490;
    pub const LOAD: u16 = 65493;
    pub const SAVE: u16 = 65496;
    pub const SETTIM: u16 = 65499;
    pub const RDTIM: u16 = 65502;
    pub const STOP: u16 = 65505;
    pub const GETIN: u16 = 65508;
    pub const CLALL: u16 = 65511;
    pub const PLOT: u16 = 65520;
}

/// The C64's routines outside the table. Some have two addresses in common use.
mod c64_entry {
    pub const RESTART: u16 = 64738;
    pub const RESTART_AFTER_MEMORY_TEST: u16 = 64760;
    pub const WARM_START: u16 = 65126;
    pub const SET_UP_EDITOR: u16 = 58648;
    pub const SET_UP_VIC: u16 = 58784;
    pub const PLOT: u16 = 58634;
    pub const SET_CURSOR: u16 = 58636;
    pub const FIND_CURSOR_AND_READ: u16 = 58640;
    pub const FIND_CURSOR: u16 = 58732;
    pub const CLEAR: u16 = 58692;
    pub const HOME: u16 = 58726;
    pub const PRINT: u16 = 59158;
    pub const SCROLL: u16 = 59626;
    pub const CLEAR_ROW: u16 = 59903;
}

mod c128_entry {
    pub const RESTART: u16 = 65341;
    pub const RESTART_DIRECTLY: u16 = 57344;
    pub const SWAP_SCREENS: u16 = 65375;
    pub const SET_BANKS: u16 = 65384;
    pub const CLEAR: u16 = 49474;
}

#[derive(Debug, PartialEq)]
pub enum CallOutcome {
    Returned,
    /// The routine needs a key. Call it again when there is one.
    WaitsForKey,
    /// The machine must restart, as at power-on.
    ColdStart,
    /// As RUN/STOP with RESTORE. [`start_up::restore`] has been called.
    WarmStart,
    /// There is no routine of the KERNAL's at this address that we model.
    Unknown,
}

/// SYS into the KERNAL.
pub fn call(board: &mut Motherboard, address: u16, registers: &mut Registers) -> CallOutcome {
    match address {
        table::CINT => start_up::set_up_editor(board),
        table::IOINIT => start_up::set_up_chips(board),
        table::RESTOR => start_up::set_up_vectors(board),
        table::SETMSG => channels::set_messages(board, registers.a & CONTROL_MESSAGES != 0),
        table::SCNKEY => keys::scan(board),
        table::READST => registers.set_result(channels::status(board)),
        table::SETLFS => files::set_file(board, *registers),
        table::SETNAM => files::set_name(board, *registers),
        table::OPEN => files::open(board, registers),
        table::CLOSE => channels::close(board, registers.a),
        table::CHKIN => {
            let result = channels::select_input(board, registers.x);
            files::report(board, registers, result);
        }
        table::CHKOUT => {
            let result = channels::select_output(board, registers.x);
            files::report(board, registers, result);
        }
        table::CLRCHN => channels::select_console(board),
        table::CHRIN => match channels::read(board) {
            Some(byte) => registers.set_result(byte),
            None => return CallOutcome::WaitsForKey,
        },
        table::CHROUT => {
            channels::write(board, registers.a);
            registers.set_carry(false);
        }
        table::LOAD => files::load(board, registers),
        table::SAVE => files::save(board, registers),
        table::SETTIM => {
            let jiffies = u32::from_le_bytes([registers.a, registers.x, registers.y, 0]);
            interrupt::set_jiffies(board, jiffies);
        }
        table::RDTIM => {
            [registers.a, registers.x, registers.y, _] = interrupt::jiffies(board).to_le_bytes();
        }
        table::STOP => registers.set_zero(keys::take_stop(board)),
        table::GETIN => registers.set_result(channels::get(board)),
        table::CLALL => channels::forget_all(board),
        _ => {
            return match board.mode {
                Mode::C64 => call_c64(board, address, registers),
                Mode::C128 => call_c128(board, address, registers),
            };
        }
    }
    CallOutcome::Returned
}

fn call_c64(board: &mut Motherboard, address: u16, registers: &mut Registers) -> CallOutcome {
    match address {
        c64_entry::RESTART | c64_entry::RESTART_AFTER_MEMORY_TEST => return CallOutcome::ColdStart,
        c64_entry::WARM_START => {
            start_up::restore(board);
            return CallOutcome::WarmStart;
        }
        c64_entry::SET_UP_EDITOR => start_up::set_up_editor(board),
        c64_entry::SET_UP_VIC => {
            board.vic.reset_registers();
            channels::select_console(board);
        }
        table::PLOT | c64_entry::PLOT if registers.has_carry() => read_c64_cursor(board, registers),
        table::PLOT | c64_entry::PLOT | c64_entry::SET_CURSOR => {
            board.ram.write(C64.row, registers.x);
            board.ram.write(C64.column, registers.y);
            c64::find_line(board);
            read_c64_cursor(board, registers);
        }
        c64_entry::FIND_CURSOR_AND_READ => {
            c64::find_line(board);
            read_c64_cursor(board, registers);
        }
        c64_entry::FIND_CURSOR => c64::find_line(board),
        c64_entry::CLEAR => c64::clear(board),
        c64_entry::HOME => c64::home(board),
        c64_entry::PRINT => editor::print_on_screen(board, registers.a),
        c64_entry::SCROLL => {
            c64::scroll_up(board);
        }
        c64_entry::CLEAR_ROW => c64::clear_row(board, registers.x),
        _ => return CallOutcome::Unknown,
    }
    CallOutcome::Returned
}

fn read_c64_cursor(board: &Motherboard, registers: &mut Registers) {
    registers.x = board.ram.read(C64.row);
    registers.y = board.ram.read(C64.column);
}

fn call_c128(board: &mut Motherboard, address: u16, registers: &mut Registers) -> CallOutcome {
    match address {
        c128_entry::RESTART | c128_entry::RESTART_DIRECTLY => return CallOutcome::ColdStart,
        c128_entry::SWAP_SCREENS => c128::select_screen(board, !c128::is_eighty_columns(board)),
        c128_entry::SET_BANKS => files::set_banks(board, *registers),
        c128_entry::CLEAR => c128::clear_window(board),
        table::PLOT if registers.has_carry() => {
            let at = c128::cursor_in_window(board);
            registers.x = at.y as u8;
            registers.y = at.x as u8;
        }
        table::PLOT => {
            let fits = c128::move_cursor(board, Point::new(registers.y.into(), registers.x.into()));
            registers.set_carry(!fits);
        }
        _ => return CallOutcome::Unknown,
    }
    CallOutcome::Returned
}
