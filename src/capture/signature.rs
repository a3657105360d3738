//! Tells a picture from any other file by its first bytes.

use image::ImageFormat;

/// Enough for a GROB's transfer header and its keyword.
pub const LENGTH: u64 = 64;

/// It is strict, because a picture may be replaced where a text may not: a note that begins "BMW"
/// is no BMP, and one that mentions a GROB is no GROB.
pub fn is_of_picture(start: &[u8]) -> bool {
    match image::guess_format(start) {
        Ok(ImageFormat::Png | ImageFormat::Gif | ImageFormat::Jpeg) => true,
        // The header has four bytes that are always zero.
        Ok(ImageFormat::Bmp) => start.get(6..10) == Some(&[0; 4]),
        _ => is_of_text_grob(start) || is_of_binary_grob(start),
    }
}

/// An optional `%%HP: …;`, and then `GROB`, the width and the height.
fn is_of_text_grob(start: &[u8]) -> bool {
    let text = String::from_utf8_lossy(start);
    let object = match text.split_once(';') {
        Some((header, rest)) if header.starts_with("%%HP:") => rest,
        _ => &text,
    };
    let mut words = object.split_whitespace();
    let is_number = |word: &str| word.parse::<u16>().is_ok();
    words.next() == Some("GROB")
        && words.next().is_some_and(is_number)
        && words.next().is_some_and(is_number)
}

/// `HPHP48-` or `HPHP49-`, the ROM's letter, and then the address that marks an object as a GROB.
fn is_of_binary_grob(start: &[u8]) -> bool {
    start.starts_with(b"HPHP4") && start.get(8..10) == Some(&[0x1E, 0x2B])
}
