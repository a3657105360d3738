//! Everything that the machine remembers, apart from its keyboard.
//!
//! These files give it its behaviour, and each calls only those after it: `console.rs` takes
//! keystrokes, `commands.rs` takes typed lines, `running.rs` runs the program over time,
//! `printing.rs` drives the printer, and `transfer.rs` the tape. `export.rs` only reads it.

use super::activity::Activity;
use super::basic::Interpreter;
use super::mode::Mode;
use super::printer::Printer;
use super::reserve::ReservedKeys;
use super::tape::Tape;

#[derive(Clone, Debug, Default)]
pub struct System {
    pub basic: Interpreter,
    pub mode: Mode,
    pub activity: Activity,
    /// Whether the program stands in an INPUT that has not been answered. That outlasts a break.
    pub awaits_answer: bool,
    /// Whether DEBUG started the program, so that it stops after each line.
    pub debugging: bool,
    pub reserved_keys: ReservedKeys,
    pub tape: Tape,
    pub printer: Printer,
}
