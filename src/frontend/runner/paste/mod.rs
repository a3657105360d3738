//! Types pasted text into the machine, as fast as it can take it.
//!
//! ```text
//! text ─► a line ─► the machine's keys for it ─► each key, when the machine is ready ─► its verdict
//! ```
//!
//! While the machine is busy, its time races. The keys are ordinary inputs, so a recording holds
//! them, but to Undo they are one move.

mod job;
mod report;
mod typing;

pub use self::job::Paste;
pub use self::report::PasteReport;
pub use self::typing::PasteBudget;
