//! Whether a listing is for a Commodore, and for which.

use super::read::Listing;
use super::rows::{Kind, Row, rows};
use super::syntax::{code_of, count_atari_strings, has_basic_7, is_sound};
use crate::common::text::Warnings;
use crate::devices::commodore::basic::lines;
use crate::devices::commodore::model::Mode;
use crate::devices::fit::{Fit, Tally};

pub fn fit(text: &str, mode: Mode) -> Fit {
    // Read as a C64's, a listing is in BASIC 7.0 only if its header says so.
    if has_header(text)
        && let Ok(listing) = Listing::read(text, Mode::C64, &mut Warnings::default())
    {
        let is_for_mode = listing.style.dialect == mode;
        return if is_for_mode { Fit::Own } else { Fit::Related };
    }
    Fit::of_listing(text, |text| {
        let quiet = &mut Warnings::default();
        let listing = Listing::read(text, mode, quiet).map_err(|error| error.line)?;
        let lines: Vec<Vec<u8>> = listing
            .lines()
            .iter()
            .map(|line| code_of(line.bytes))
            .collect();
        let unsound = lines.iter().filter(|code| !is_sound(code, mode)).count();
        Ok(Tally {
            lines: lines.len(),
            faults: unsound + count_atari_strings(&lines),
            skipped: 0,
        })
    })
}

fn has_header(text: &str) -> bool {
    let is_header = |row: &Row| matches!(row.kind, Kind::Header { .. });
    rows(text).is_ok_and(|rows| rows.iter().any(is_header))
}

/// Whether a program's lines have keywords that a C64 lacks.
pub fn needs_basic_7(program: &[u8]) -> bool {
    let (lines, _) = lines::split(program);
    lines.iter().any(|line| has_basic_7(&code_of(line.bytes)))
}
