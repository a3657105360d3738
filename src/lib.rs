//! Five small historical games, each inside a ROM-free model of its machine.
//!
//! The interface is the `bygone` command line, so [`main`] is the only public item.
//! `docs/architecture.md` is the map of what lies behind it.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]
#![cfg_attr(
    target_family = "wasm",
    allow(
        dead_code,
        unused_imports,
        reason = "only the command line uses some of it"
    )
)]

/// The text of a file in `roms-free-assets/`, compiled in.
macro_rules! asset {
    ($path:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/roms-free-assets/",
            $path
        ))
    };
}

mod capture;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod common;
mod compare;
mod devices;
mod engine;
mod frontend;
mod games;
mod hosts;
mod render;
mod rules;

#[cfg(not(target_family = "wasm"))]
pub use cli::main;

/// What a tool or another host needs to drive the front end, and what the fuzzers need to reach
/// our parsers. **Unstable:** any release may change it.
#[cfg(feature = "internals")]
pub mod internals {
    pub use crate::capture::grob;
    pub use crate::common::sound::{Sound, Tone};
    pub use crate::common::{FileKind, Input, KeyName, Millis, Named, PcKey, text};
    pub use crate::engine::{
        GameInfo, Launch, Observer, Progress, Replaced, ScriptRunner, Session, SessionEvent,
        recording, save, script,
    };
    pub use crate::frontend::{
        App, Folder, Host, HostEvent, HostTime, KeyCode, KeyStroke, Link, Lock, OutputStream,
        PlayRequest, Settings, ShelfMemory, Source, StartMode, Storage, WriteSeek, title,
    };
    pub use crate::games::CATALOGUE;
    pub use crate::render::{Areas, Canvas};
}
