//! The HP 48's graphics objects (GROBs).
//!
//! A nibble is four pixels with the lowest bit leftmost, 1 is dark, and each row is padded to a
//! whole byte. The calculator transfers a GROB in one of two forms:
//!
//! - Text: `GROB`, the width, the height, and a hex digit for each nibble.
//! - Binary: `HPHP48-` or `HPHP49-`, the ROM's letter, then four header fields, then the pixels. The low
//!   nibble of a byte comes before the high one, and so does the low nibble of a field.

use crate::common::file_kind::MIB;
use crate::common::text::{TextFile, Warnings, plain};
use crate::common::{Frame, Point};

const PIXELS_PER_NIBBLE: usize = 4;
/// The calculator's own displays are far smaller. This limits the memory that a damaged file can
/// ask for.
const LONGEST_SIDE: usize = 2048;

/// Sets the calculator's translation, angle and decimal modes for the transfer.
const TEXT_HEADER: &str = "%%HP: T(3)A(D)F(.);";
const KEYWORD: &str = "GROB";
/// A file whose first so many bytes lack the keyword is not a GROB, and the rest is not decoded.
const KEYWORD_SEARCH_BYTES: usize = 4096;
/// Far more than the digits of the largest GROB take, in any encoding. Decoding a whole picture
/// file's worth of text could use up the memory.
const MAX_TEXT_MIB: u64 = 16;
/// Room for the largest GROB in UTF-16, with a line to each digit. No more than this is decoded.
const LONGEST_TEXT_BYTES: usize = 8 * LONGEST_SIDE * LONGEST_SIDE / PIXELS_PER_NIBBLE;

/// The HP 49 and 50 have the second, and the same GROBs.
const BINARY_SIGNATURES: [&[u8]; 2] = [b"HPHP48-", b"HPHP49-"];
/// The address that every GROB starts with. It tells the calculator the object's type.
const GROB_PROLOG: usize = 0x02B1E;
const NIBBLES_PER_FIELD: usize = 5;
// The header's fields. Field 1 is the object's length, which follows from the width and the height.
const PROLOG_FIELD: usize = 0;
const HEIGHT_FIELD: usize = 2;
const WIDTH_FIELD: usize = 3;
const HEADER_NIBBLES: usize = 4 * NIBBLES_PER_FIELD;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum GrobError {
    #[error("it is an HP calculator's object, but not a GROB")]
    OtherObject,
    #[error("a GROB's width and height must be from 1 to {LONGEST_SIDE}")]
    Size,
    #[error("a GROB in text may have at most {MAX_TEXT_MIB} MiB")]
    TooMuchText,
    #[error("the GROB is cut short: it has {has} hex digits, and needs {needs}")]
    Truncated { has: usize, needs: usize },
}

/// Writes the text form.
pub fn encode(frame: &Frame) -> String {
    let width = frame.width();
    let height = frame.height();
    let mut digits = String::new();
    for y in 0..height {
        for column in 0..nibbles_per_row(width as usize) {
            let first_pixel = Point::new((column * PIXELS_PER_NIBBLE) as i32, y);
            digits += &format!("{:X}", pack_nibble(frame, first_pixel));
        }
    }
    format!("{TEXT_HEADER}\r\n{KEYWORD} {width} {height} {digits}\r\n")
}

/// Reads either form. Returns `None` for a file that is neither.
pub fn decode(bytes: &[u8]) -> Option<Result<Frame, GrobError>> {
    let after_signature = BINARY_SIGNATURES
        .iter()
        .find_map(|signature| bytes.strip_prefix(*signature));
    match after_signature {
        Some(rest) => Some(decode_binary(rest)),
        None => decode_text(bytes),
    }
}

fn decode_binary(after_signature: &[u8]) -> Result<Frame, GrobError> {
    let after_rom_letter = after_signature.iter().skip(1);
    let nibbles: Vec<u8> = after_rom_letter
        .flat_map(|byte| [byte & 0x0F, byte >> 4])
        .collect();
    if header_field(&nibbles, PROLOG_FIELD) != GROB_PROLOG {
        return Err(GrobError::OtherObject);
    }
    let width = header_field(&nibbles, WIDTH_FIELD);
    let height = header_field(&nibbles, HEIGHT_FIELD);
    let pixels = nibbles.get(HEADER_NIBBLES..).unwrap_or_default();
    unpack(width, height, pixels)
}

/// Nibbles past the end of the file count as zero.
fn header_field(nibbles: &[u8], field: usize) -> usize {
    let from_field = nibbles.iter().skip(field * NIBBLES_PER_FIELD);
    let mut value = 0;
    for (place, &nibble) in from_field.take(NIBBLES_PER_FIELD).enumerate() {
        value |= usize::from(nibble) << (4 * place);
    }
    value
}

fn decode_text(bytes: &[u8]) -> Option<Result<Frame, GrobError>> {
    let start = &bytes[..bytes.len().min(KEYWORD_SEARCH_BYTES)];
    if !upper_case_text(start).contains(KEYWORD) {
        return None;
    }
    if bytes.len() as u64 > MAX_TEXT_MIB * MIB {
        return Some(Err(GrobError::TooMuchText));
    }
    // A title may hold the keyword too, so each place where it appears is tried.
    let text = upper_case_text(&bytes[..bytes.len().min(LONGEST_TEXT_BYTES)]);
    text.split(KEYWORD).skip(1).find_map(decode_after_keyword)
}

fn upper_case_text(bytes: &[u8]) -> String {
    // Digits that are lost in decoding make it too short, which is an error of its own.
    let file = TextFile::decode(bytes, &mut Warnings::default());
    plain(&file.text).to_ascii_uppercase()
}

/// Returns `None` unless the text starts with a width and a height. The digits may be spread over
/// lines.
fn decode_after_keyword(text: &str) -> Option<Result<Frame, GrobError>> {
    let mut words = text.split_whitespace();
    let width = words.next()?.parse().ok()?;
    let height = words.next()?.parse().ok()?;
    let nibbles: Vec<u8> = words
        .flat_map(str::chars)
        .map_while(|character| character.to_digit(16))
        .map(|digit| digit as u8)
        .collect();
    Some(unpack(width, height, &nibbles))
}

fn nibbles_per_row(width: usize) -> usize {
    let bytes = width.div_ceil(2 * PIXELS_PER_NIBBLE);
    2 * bytes
}

fn pack_nibble(frame: &Frame, first_pixel: Point) -> u8 {
    let mut nibble = 0;
    for bit in 0..PIXELS_PER_NIBBLE as i32 {
        if frame.get(first_pixel.moved(bit, 0)) != 0 {
            nibble |= 1 << bit;
        }
    }
    nibble
}

fn unpack(width: usize, height: usize, nibbles: &[u8]) -> Result<Frame, GrobError> {
    let allowed = 1..=LONGEST_SIDE;
    if !allowed.contains(&width) || !allowed.contains(&height) {
        return Err(GrobError::Size);
    }
    let row_length = nibbles_per_row(width);
    let has = nibbles.len();
    let needs = row_length * height;
    if has < needs {
        return Err(GrobError::Truncated { has, needs });
    }
    Ok(Frame::from_fn(width as i32, height as i32, |at| {
        let x = at.x as usize;
        let nibble = nibbles[at.y as usize * row_length + x / PIXELS_PER_NIBBLE];
        (nibble >> (x % PIXELS_PER_NIBBLE)) & 1
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// ```text
    /// #....
    /// ...##
    /// ```
    fn example() -> Frame {
        let mut frame = Frame::new(5, 2);
        frame.set(Point::new(0, 0), 1);
        frame.set(Point::new(3, 1), 1);
        frame.set(Point::new(4, 1), 1);
        frame
    }

    #[test]
    fn the_lowest_bit_is_written_leftmost() {
        assert!(encode(&example()).contains("GROB 5 2 1081"));
    }

    #[test]
    fn the_text_form_may_have_a_title_small_letters_and_line_breaks() {
        assert_eq!(decode(b"My grob\ngrob 5 2\n10\n81"), Some(Ok(example())));
    }

    #[test]
    fn the_binary_form_is_read_low_nibble_first() {
        let file = b"HPHP48-E\x1E\x2B\x30\x01\x00\x02\x00\x50\x00\x00\x01\x18";
        assert_eq!(decode(file), Some(Ok(example())));
    }

    #[test]
    fn an_hp_49s_binary_form_is_the_same() {
        let file = b"HPHP49-C\x1E\x2B\x30\x01\x00\x02\x00\x50\x00\x00\x01\x18";
        assert_eq!(decode(file), Some(Ok(example())));
    }

    #[test]
    fn a_grob_with_too_few_digits_is_refused() {
        let error = GrobError::Truncated { has: 3, needs: 4 };
        assert_eq!(decode(b"GROB 5 2 108"), Some(Err(error)));
    }
}
