//! CIO, through which all input and output goes to the devices' handlers.
//!
//! A channel is 0 to 7, and anything else is `BadChannel`. Each call spends its own time, and
//! leaves its status in the channel's control block.

use std::task::Poll;

use super::handlers::{self, Handler};
use super::iocb::{Access, Iocb, SUCCESS};
use super::{costs, display, editor, keys};
use crate::devices::atari::drive::{self, Drive};
use crate::devices::atari::io_error::{IoError, IoResult};
use crate::devices::atari::motherboard::Motherboard;

const OPEN: u8 = 3;
/// The commands from this to [`PUT_CHARACTERS`] read or write a buffer.
const FIRST_TRANSFER: u8 = 4;
const GET_CHARACTERS: u8 = 7;
const PUT_CHARACTERS: u8 = 11;
const CLOSE: u8 = 12;
const STATUS: u8 = 13;
const DRAW: u8 = 17;
const FILL: u8 = 18;
const POINT: u8 = 37;
const NOTE: u8 = 38;

/// The channel on which the OS opens `E:`.
pub const EDITOR_CHANNEL: u8 = 0;
/// The channel that GRAPHICS opens.
pub const SCREEN_CHANNEL: u8 = 6;

const PRINTER_NOTE: &str = "The program uses a printer. None is connected, so it gets error 138.";
const CASSETTE_NOTE: &str =
    "The program uses a cassette recorder. None is connected, so it gets error 138.";
const HANDLER_NOTE: &str = "The program has a device handler in machine code, which cannot be run \
                         here. It gets error 146.";
const TRANSFER_NOTE: &str = "XIO with a command from 4 to 11 is not modelled, and gives error 146. Use GET, PUT, INPUT or PRINT.";

/// As on the real machine, a channel whose device refused to open it must still be closed.
pub fn open(board: &mut Motherboard, channel: u8, aux1: u8, aux2: u8, name: &[u8]) -> IoResult {
    call(board, channel, OPEN, |board, iocb| {
        iocb.set_aux(&mut board.ram, aux1, aux2);
        if iocb.entry(&board.ram).is_some() {
            return Err(IoError::AlreadyOpen);
        }
        let entry = handlers::find_entry(&board.ram, name).ok_or(IoError::NoSuchDevice)?;
        let handler = handler_at(board, entry)?;
        iocb.set_open(&mut board.ram, entry, unit_in(name), handler.put_vector());
        match handler {
            Handler::Editor => open_screen(board, 0, aux1),
            Handler::Screen => open_screen(board, aux2, aux1),
            Handler::Keyboard => Ok(()),
            Handler::Disk => use_drive(board, |drive| drive.open(channel, aux1, name)),
            Handler::Printer | Handler::Cassette => Err(no_answer(board, handler)),
        }
    })
}

fn open_screen(board: &mut Motherboard, mode: u8, aux1: u8) -> IoResult {
    editor::cancel_input(board);
    display::open(board, mode, Access::from_bits_retain(aux1))
}

/// Closing a closed channel is no error.
pub fn close(board: &mut Motherboard, channel: u8) -> IoResult {
    call(board, channel, CLOSE, |board, iocb| {
        let entry = iocb.entry(&board.ram);
        iocb.set_closed(&mut board.ram);
        if entry.and_then(|entry| Handler::at_entry(&board.ram, entry)) != Some(Handler::Disk) {
            return Ok(());
        }
        match use_drive(board, |drive| drive.close(channel)) {
            Err(IoError::NotOpen) => Ok(()),
            result => result,
        }
    })
}

/// BASIC jumps straight through the channel's vector, so nothing checks that it is open for
/// writing.
pub fn put(board: &mut Motherboard, channel: u8, byte: u8) -> IoResult {
    let iocb = Iocb::of(channel)?;
    let result = put_through_vector(board, iocb, channel, byte);
    iocb.record(&mut board.ram, PUT_CHARACTERS, &result);
    result
}

fn put_through_vector(board: &mut Motherboard, iocb: Iocb, channel: u8, byte: u8) -> IoResult {
    let vector = iocb.put_vector(&board.ram).ok_or(IoError::NotOpen)?;
    let handler = Handler::with_put_vector(vector).ok_or_else(|| refuse_machine_code(board))?;
    match handler {
        Handler::Editor => editor::put(board, byte),
        Handler::Screen => display::put(board, byte),
        Handler::Keyboard => Err(IoError::NotPossible),
        Handler::Disk => {
            board.spend(costs::CIO_CALL);
            use_drive(board, |drive| drive.put(channel, byte))
        }
        Handler::Printer | Handler::Cassette => Err(no_answer(board, handler)),
    }
}

/// `Pending` means that it waits for a key: call it again later.
pub fn get(board: &mut Motherboard, channel: u8) -> Poll<IoResult<u8>> {
    let iocb = Iocb::of(channel)?;
    let result = std::task::ready!(get_from_handler(board, iocb, channel));
    board.spend(costs::CIO_CALL);
    iocb.record(&mut board.ram, GET_CHARACTERS, &result);
    Poll::Ready(result)
}

fn get_from_handler(board: &mut Motherboard, iocb: Iocb, channel: u8) -> Poll<IoResult<u8>> {
    let handler = open_handler(board, iocb)?;
    let access = iocb.access(&board.ram);
    if !access.contains(Access::READ) {
        return Poll::Ready(Err(IoError::WriteOnly));
    }
    let is_forced = access.contains(Access::FORCED_READ);
    match handler {
        Handler::Editor => editor::get(board, is_forced),
        Handler::Keyboard => keys::get(board, is_forced),
        Handler::Screen => Poll::Ready(display::get(board)),
        Handler::Disk => Poll::Ready(use_drive(board, |drive| drive.get(channel))),
        Handler::Printer | Handler::Cassette => Poll::Ready(Err(no_answer(board, handler))),
    }
}

/// The number that STATUS gives.
pub fn status(board: &mut Motherboard, channel: u8) -> u8 {
    let result = command_by_name(board, STATUS, channel, b"");
    result.map_or_else(IoError::number, |()| SUCCESS)
}

/// XIO with any command. It overwrites the mode of a channel that is open, so after
/// `XIO 18,#6,0,0,"S:"` LOCATE fails until the next DRAWTO.
pub fn special(
    board: &mut Motherboard,
    command: u8,
    channel: u8,
    aux1: u8,
    aux2: u8,
    name: &[u8],
) -> IoResult {
    Iocb::of(channel)?.set_aux(&mut board.ram, aux1, aux2);
    match command {
        OPEN => open(board, channel, aux1, aux2, name),
        CLOSE => close(board, channel),
        0..OPEN => call(board, channel, command, |_, _| Err(IoError::BadCommand)),
        FIRST_TRANSFER..=PUT_CHARACTERS => call(board, channel, command, |board, iocb| {
            open_handler(board, iocb)?;
            board.notes.add(TRANSFER_NOTE);
            Err(IoError::NotPossible)
        }),
        _ => command_by_name(board, command, channel, name),
    }
}

/// STATUS and the devices' own commands. A closed channel is lent to the device that is named.
fn command_by_name(board: &mut Motherboard, command: u8, channel: u8, name: &[u8]) -> IoResult {
    call(board, channel, command, |board, iocb| {
        let open_entry = iocb.entry(&board.ram);
        let entry = open_entry.or_else(|| handlers::find_entry(&board.ram, name));
        let handler = handler_at(board, entry.ok_or(IoError::NoSuchDevice)?)?;
        match (handler, command) {
            (Handler::Disk, STATUS) => {
                let name = open_entry.is_none().then_some(name);
                use_drive(board, |drive| drive.status(channel, name))
            }
            (Handler::Disk, _) => use_drive(board, |drive| drive.special(command, name)),
            (Handler::Printer | Handler::Cassette, _) => Err(no_answer(board, handler)),
            (_, STATUS) => Ok(()),
            (Handler::Screen, DRAW) => display::draw_line(board),
            (Handler::Screen, FILL) => display::fill(board),
            (Handler::Screen, _) => Err(IoError::BadCommand),
            (Handler::Editor | Handler::Keyboard, _) => Err(IoError::NotPossible),
        }
    })
}

/// DRAWTO: command 17 on channel 6, which it makes readable and writable.
pub fn draw_to(board: &mut Motherboard) -> IoResult {
    open_handler(board, Iocb::of(SCREEN_CHANNEL)?)?;
    special(board, DRAW, SCREEN_CHANNEL, Access::BOTH.bits(), 0, b"")
}

/// The sector and the byte.
pub fn note(board: &mut Motherboard, channel: u8) -> IoResult<(u16, u8)> {
    call(board, channel, NOTE, |board, iocb| {
        require_disk(board, iocb)?;
        use_drive(board, |drive| drive.note(channel))
    })
}

pub fn point(board: &mut Motherboard, channel: u8, sector: u16, byte: u8) -> IoResult {
    call(board, channel, POINT, |board, iocb| {
        require_disk(board, iocb)?;
        use_drive(board, |drive| drive.point(channel, sector, byte))
    })
}

/// Does `work` for a channel, and then counts the time and records the result.
fn call<T>(
    board: &mut Motherboard,
    channel: u8,
    command: u8,
    work: impl FnOnce(&mut Motherboard, Iocb) -> IoResult<T>,
) -> IoResult<T> {
    let iocb = Iocb::of(channel)?;
    let result = work(board, iocb);
    board.spend(costs::CIO_CALL);
    iocb.record(&mut board.ram, command, &result);
    result
}

fn use_drive<T>(
    board: &mut Motherboard,
    work: impl FnOnce(&mut Drive) -> IoResult<T>,
) -> IoResult<T> {
    let result = work(&mut board.drive);
    board.clock += board.drive.take_time();
    if let Err(error) = result
        && let Some(note) = drive::note_about(error)
    {
        board.notes.add(note);
    }
    result
}

fn require_disk(board: &mut Motherboard, iocb: Iocb) -> IoResult {
    match open_handler(board, iocb)? {
        Handler::Disk => Ok(()),
        Handler::Screen => Err(IoError::BadCommand),
        _ => Err(IoError::NotPossible),
    }
}

fn open_handler(board: &mut Motherboard, iocb: Iocb) -> IoResult<Handler> {
    let entry = iocb.entry(&board.ram).ok_or(IoError::NotOpen)?;
    handler_at(board, entry)
}

fn handler_at(board: &mut Motherboard, entry: u8) -> IoResult<Handler> {
    Handler::at_entry(&board.ram, entry).ok_or_else(|| refuse_machine_code(board))
}

/// For a handler that is the program's own.
fn refuse_machine_code(board: &mut Motherboard) -> IoError {
    board.notes.add(HANDLER_NOTE);
    IoError::NotPossible
}

fn no_answer(board: &mut Motherboard, handler: Handler) -> IoError {
    let note = match handler {
        Handler::Printer => PRINTER_NOTE,
        _ => CASSETTE_NOTE,
    };
    board.notes.add(note);
    IoError::NoAnswer
}

/// The 2 of `D2:`. It is 1 if none is given.
fn unit_in(name: &[u8]) -> u8 {
    match name {
        [_, digit @ b'1'..=b'9', ..] => digit - b'0',
        _ => 1,
    }
}
