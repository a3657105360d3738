//! The web host: runs the front end in a browser's tab.
//!
//! ```text
//!  site/*.js ── Message ──▶ bridge ──▶ Tab ──▶ App
//!      ▲                      │         │       │
//!      └─── Order, Query ─────┴─ Browser ◀── WebHost, WebStorage
//! ```
//!
//! The shell in `site/` only passes events in and carries orders out. All that needs a decision is
//! here, behind the [`browser::Browser`] trait, so `cargo test` reaches it with no browser.

#![cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "only the bridge calls it")
)]

#[cfg(target_family = "wasm")]
mod bridge;
mod browser;
mod gamepads;
mod host;
mod keys;
mod message;
mod outline;
mod outline_part;
mod phone_keyboard;
mod picture;
mod speaker;
mod storage;
mod tab;
#[cfg(test)]
mod tests;
