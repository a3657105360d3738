mod files;
mod styles;
mod writing;

use super::error::ListingError;
use super::read;
use crate::common::text::Warnings;
use crate::devices::commodore::basic::lines::{self, Line};
use crate::devices::commodore::model::Mode;

fn program(text: &str) -> Vec<u8> {
    read(text, Mode::C64, &mut Warnings::default()).unwrap()
}

/// The bytes of each line.
fn lines(text: &str) -> Vec<Vec<u8>> {
    let program = program(text);
    let (lines, _) = lines::split(&program);
    lines.iter().map(|line| line.bytes.to_vec()).collect()
}

fn last_line(text: &str) -> Vec<u8> {
    lines(text).pop().unwrap()
}

/// What a PRINT of this text in quotes would print.
fn quoted(text: &str) -> Vec<u8> {
    last_line(&format!("10 PRINT\"{text}"))[2..].to_vec()
}

fn warned_lines(text: &str) -> Vec<usize> {
    let mut warnings = Warnings::default();
    read(text, Mode::C64, &mut warnings).unwrap();
    warnings.lines()
}

fn refusal(text: &str) -> (usize, ListingError) {
    let refusal = read(text, Mode::C64, &mut Warnings::default()).unwrap_err();
    (refusal.line, refusal.error)
}

fn linked(lines: &[(u16, &[u8])]) -> Vec<u8> {
    let lines = lines.iter().map(|&(number, bytes)| Line { number, bytes });
    lines::link(&lines.collect::<Vec<Line>>(), Mode::C64)
}
