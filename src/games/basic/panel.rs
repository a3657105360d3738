//! The sidebar: what the computer is doing, and the PC keys for it.

use super::{keypad, paper, tape_index};
use crate::common::{Named, PcKey};
use crate::devices::pc1211::basic::BasicError;
use crate::devices::pc1211::{Key, Mode, Pc1211, Waiting};
use crate::engine::panel::{Binding, KeyHelp, Panel};

/// The panel for writing programs, which also lists the keys that a PC does not have.
pub fn programmer_panel(computer: &Pc1211) -> Panel {
    let mut panel = computer_panel(computer);
    panel.key_help.extend([
        KeyHelp::key("MODE", Named::Tab, Key::Mode),
        KeyHelp::key("SHFT", Named::F2, Key::Shift),
        KeyHelp::new("π", [pi_binding()]),
        KeyHelp::key("√", Named::F4, Key::Sqrt),
        KeyHelp::key("Exp", Named::F5, Key::Exp),
        printer_help(computer),
    ]);
    if needs_tape_index(computer) {
        panel.note = format!("{} {}", panel.note, tape_index::sentence(computer.tape()));
    }
    panel.paper = Some(paper::beside(computer));
    panel
}

fn needs_tape_index(computer: &Pc1211) -> bool {
    match computer.error() {
        Some(error) => error == BasicError::Tape,
        None => {
            computer.waiting() == Waiting::Command && tape_index::is_worth_showing(computer.tape())
        }
    }
}

/// The key for the printer's switch.
pub fn printer_help(computer: &Pc1211) -> KeyHelp {
    let label = if computer.is_printer_on() {
        "Switch the printer off"
    } else {
        "Switch the printer on"
    };
    KeyHelp::key(label, PcKey::from('l').with_ctrl(), Key::Printer)
}

/// What the computer is doing, and the keys that any program needs.
pub fn computer_panel(computer: &Pc1211) -> Panel {
    let key_help = vec![
        KeyHelp::key("ENTER", Named::Enter, Key::Enter),
        KeyHelp::key("CL", Named::Delete, Key::Clear),
        KeyHelp::key("ON, BREAK", Named::Esc, Key::On),
    ];
    let aliases = vec![
        pi_binding(),
        Binding::press(Named::Insert, [Key::Shift, Key::Right]),
        backspace_binding(computer),
    ];
    Panel {
        aliases,
        typing: true,
        keypad: Some(keypad::of()),
        ..Panel::new(headline(computer), note(computer), key_help)
    }
}

fn pi_binding() -> Binding {
    Binding::press(Named::F3, [Key::Shift, Key::Up])
}

/// The machine has no backspace, so that is ◄ and then DEL. At the start of a line they would
/// delete the wrong thing.
fn backspace_binding(computer: &Pc1211) -> Binding {
    let keys = if computer.can_rub_out() {
        vec![Key::Left, Key::Shift, Key::Left]
    } else {
        Vec::new()
    };
    Binding::press(Named::Backspace, keys)
}

fn headline(computer: &Pc1211) -> String {
    if let Some(error) = computer.error() {
        return format!("Error {}", error.code());
    }
    match computer.waiting() {
        Waiting::Running => "Running".to_owned(),
        Waiting::Input => "INPUT".to_owned(),
        Waiting::Enter => "Waiting".to_owned(),
        Waiting::Command => format!("{} mode", computer.mode().name()),
    }
}

fn note(computer: &Pc1211) -> String {
    if let Some(error) = computer.error() {
        let meaning = meaning(error);
        return format!("{meaning} Hold ↑ or press ← to see where. Press CL to clear the error.");
    }
    let note = match computer.waiting() {
        Waiting::Running => "The display stays blank while the program runs.",
        Waiting::Input => "Type your answer and press ENTER.",
        Waiting::Enter => "Press ENTER to continue.",
        Waiting::Command => purpose(computer.mode()),
    };
    match (computer.printer_note(), computer.waiting()) {
        (Some(printer_note), Waiting::Command) => printer_note.to_owned(),
        (Some(printer_note), _) => format!("{note} {printer_note}"),
        (None, _) => note.to_owned(),
    }
}

fn purpose(mode: Mode) -> &'static str {
    match mode {
        Mode::Def => {
            "To run the program from a label, press SHFT and then its key in the bottom \
                      two rows."
        }
        Mode::Run => "Type a calculation or RUN, and press ENTER.",
        Mode::Pro => {
            "Type numbered lines. ↑ and ↓ step through the program; ← and → start editing a line."
        }
        Mode::Reserve => {
            "Press SHFT and a key in the bottom two rows, type the text for that key, and press \
             ENTER."
        }
    }
}

fn meaning(error: BasicError) -> &'static str {
    match error {
        BasicError::Syntax => {
            "A syntax error, an impossible calculation, or the wrong kind of \
                         variable."
        }
        BasicError::NoSuchLine => "There is no such line or label.",
        BasicError::Nesting => "Nesting too deep, RETURN without GOSUB, or NEXT without FOR.",
        BasicError::Memory => "Out of memory, or an index out of range.",
        BasicError::Tape => "That file is not on the tape, or the tape is full.",
        BasicError::Format => "A number does not fit its USING format.",
    }
}
