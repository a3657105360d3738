//! Version 1's values, as the strings of version 2. This is frozen, so it does not use `Number`.

use std::collections::BTreeMap;

use super::format::ValueV1;
use crate::common::InvalidSave;

/// A stored mantissa has ten digits and then two zeros.
const MANTISSA_DIGITS: usize = 12;
const MANTISSA_END: &str = "00";
/// What the machine has when it holds no program.
const MOST_MEMORIES: usize = 204;

/// Zeros are left out, except in the last memory.
pub fn variables(old: &[ValueV1]) -> Result<BTreeMap<String, String>, InvalidSave> {
    InvalidSave::unless(
        old.len() <= MOST_MEMORIES,
        "it has more variables than the machine has memories",
    )?;
    let mut saved = BTreeMap::new();
    for (index, old_value) in old.iter().enumerate() {
        let is_last = index + 1 == old.len();
        let is_zero = matches!(old_value, ValueV1::Number(0, _));
        if is_last || !is_zero {
            saved.insert(memory_name(index), value(old_value)?);
        }
    }
    Ok(saved)
}

/// `A` to `Z`, and then `A(27)` and so on.
pub fn memory_name(index: usize) -> String {
    match ('A'..='Z').nth(index) {
        Some(letter) => letter.to_string(),
        None => format!("A({})", index + 1),
    }
}

pub fn value(old: &ValueV1) -> Result<String, InvalidSave> {
    match old {
        ValueV1::Text(text) => Ok(format!("\"{text}\"")),
        &ValueV1::Number(mantissa, exponent) => number(mantissa, exponent),
    }
}

fn number(mantissa: i64, exponent: i8) -> Result<String, InvalidSave> {
    if mantissa == 0 {
        return Ok("0".to_owned());
    }
    let digits = mantissa.unsigned_abs().to_string();
    InvalidSave::unless(
        digits.len() == MANTISSA_DIGITS && digits.ends_with(MANTISSA_END),
        "a number does not have ten digits",
    )?;

    let sign = if mantissa < 0 { "-" } else { "" };
    let places = usize::from(exponent.unsigned_abs());
    // An exponent is written only if the number is more than ten places from the point.
    let size = match exponent {
        0..=9 => with_point(&digits, places + 1),
        -10..=-1 => with_point(&("0".repeat(places) + &digits), 1),
        _ => format!("{}E{exponent}", with_point(&digits, 1)),
    };
    Ok(format!("{sign}{size}"))
}

/// Puts a point after so many digits, unless only zeros would follow it.
fn with_point(digits: &str, whole_digits: usize) -> String {
    let (whole, decimals) = digits.split_at(whole_digits);
    match decimals.trim_end_matches('0') {
        "" => whole.to_owned(),
        decimals => format!("{whole}.{decimals}"),
    }
}
