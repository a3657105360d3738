//! One program for each game, and the catalogue of them.

mod atari;
pub mod basic;
mod catalogue;
mod coach_words;
mod code_coach;
mod commodore;
mod comp3;
pub mod file_kinds;
mod joystick_keys;
mod mastermind;
mod meta_tac_toe;
mod tenpin;
#[cfg(test)]
mod tests;
mod tihp;

pub use self::catalogue::CATALOGUE;
