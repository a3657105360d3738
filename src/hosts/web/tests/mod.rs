//! The web host, with a made-up browser. `tests/browser/` has the real one.

mod fake_browser;
mod input;
mod sound;
mod storage;
mod visitor;
