//! The forms in which Windows keeps a picture and text on the clipboard. They are tested on every
//! system.

use std::io::Cursor;

use anyhow::Result;
use image::ImageFormat;

/// A device-independent bitmap is a BMP file without this header.
const BMP_FILE_HEADER_BYTES: usize = 14;

/// `CF_DIB`, for the programs that do not take a PNG.
pub fn bitmap(png: &[u8]) -> Result<Vec<u8>> {
    let image = image::load_from_memory_with_format(png, ImageFormat::Png)?;
    let mut file = Vec::new();
    image
        .into_rgb8()
        .write_to(&mut Cursor::new(&mut file), ImageFormat::Bmp)?;
    file.drain(..BMP_FILE_HEADER_BYTES);
    Ok(file)
}

/// `CF_UNICODETEXT`: UTF-16 with CR LF between the lines, and a zero at the end.
pub fn unicode_text(text: &str) -> Vec<u8> {
    let text = text.replace('\n', "\r\n");
    let units = text.encode_utf16().chain([0]);
    units.flat_map(u16::to_le_bytes).collect()
}

/// Reads `CF_UNICODETEXT`. Its block may go on after the zero.
pub fn text_of(units: &[u16]) -> String {
    let end = units.iter().position(|&unit| unit == 0);
    String::from_utf16_lossy(&units[..end.unwrap_or(units.len())])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::capture::{Picture, png};
    use crate::common::{Frame, Rgb};

    #[test]
    fn text_has_windows_line_ends_and_a_final_zero() {
        assert_eq!(unicode_text("A\nπ"), [65, 0, 13, 0, 10, 0, 0xC0, 3, 0, 0]);
    }

    #[test]
    fn pasted_text_ends_at_its_zero_or_with_its_block() {
        assert_eq!(text_of(&[65, 0x3C0, 0, 66]), "Aπ");
        assert_eq!(text_of(&[65, 66]), "AB");
    }

    #[test]
    fn a_bitmap_is_its_info_header_and_then_padded_rows_from_the_bottom_up() {
        let picture = Picture {
            frame: Frame::from_fn(1, 2, |at| at.y as u8),
            palette: vec![Rgb([1, 2, 3]), Rgb([4, 5, 6])],
        };
        let bitmap = bitmap(&png::encode(&picture, &[]).unwrap()).unwrap();
        let (header, rows) = bitmap.split_at(40);
        assert_eq!(header[..12], [40, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0]);
        assert_eq!(rows, [6, 5, 4, 0, 3, 2, 1, 0]);
    }
}
