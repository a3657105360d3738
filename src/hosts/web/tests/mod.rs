//! The web host, with a made-up browser. `tests/browser/` has the real one.

mod errands;
mod fake_browser;
mod files;
mod input;
mod keys;
mod links;
mod listener;
mod reader;
mod sharing;
mod sound;
mod storage;
mod visitor;
