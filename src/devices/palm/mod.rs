//! The Palm IIIxe: a 160×160 LCD with a backlight, a pen, and as much of Palm OS 3.5 as one
//! application needs, with a launcher, a hex editor, the Calculator and Memo Pad beside it.
//!
//! ```text
//! buttons ─► power ───┐                     ┌─► keyboard, help ─┐
//! pen ─┬─► Graffiti ──┼─► form manager ─────┤                   ├─► picture ─► LCD
//!      ├─► icons ─────┤   (menus, alerts)   └─► programs ───────┘      ▲
//!      └──────────────┘                            └─► system sounds   clock
//! ```
//!
//! `system` holds these parts, `input` passes keys and the pen between them, and `machine` is what the
//! engine sees.
//!
//! Not modelled: the processor, greys, Date Book, Address, To Do List, Find, HotSync, the date, and
//! switching off by itself. There is no screen memory either: where Palm OS asks a form to redraw
//! what a menu or an alert has covered, here the whole form is drawn for every picture.

// The whole machine.
mod input;
mod machine;
mod old_recordings;
mod picture;
pub mod save;
mod spec;
mod system;
#[cfg(test)]
mod tests;
mod typing;

// The hardware.
mod clock;
mod key;
pub mod lcd;
mod pen;
mod power;
mod silk_screen;
mod sound;

// Palm OS.
mod alert;
mod erased_control;
mod field;
mod form;
mod form_manager;
mod form_object;
mod graffiti;
mod keyboard;
mod menu;
pub mod pdb;
mod random;
mod request;
mod shift;

// The programs.
mod application;
mod calculator;
mod hex_editor;
mod launcher;
mod memo_pad;
mod programs;

pub use self::alert::{Alert, AlertLine, AlertStyle};
pub use self::application::Application;
pub use self::form::{Form, FormEvent};
pub use self::form_object::{FormObject, LabelledControl};
pub use self::key::Key;
pub use self::memo_pad::MemoView;
pub use self::menu::PalmMenu;
pub use self::random::SysRandom;
pub use self::request::Showing;
pub use self::sound::{SystemSound, SystemSounds};
pub use self::spec::PALM_IIIXE;
pub use self::system::{Overlay, Palm};
