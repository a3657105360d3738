//! One program for each game, and the catalogue of them.

mod atari;
pub mod basic;
mod catalogue;
mod coach_words;
mod code_coach;
mod commodore;
mod comp3;
mod computer_keys;
mod computer_words;
pub mod file_kinds;
mod mastermind;
mod meta_tac_toe;
mod tenpin;
#[cfg(test)]
mod tests;
mod tihp;

pub use self::catalogue::CATALOGUE;
