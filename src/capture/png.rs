//! Indexed PNG files. They hold no date, so the same picture always has the same bytes.

use miniz_oxide::deflate::compress_to_vec_zlib;
use png::chunk::IDAT;
use png::{BitDepth, ColorType, Encoder, EncodingError};

use super::picture::Picture;

/// zlib's usual level.
const COMPRESSION: u8 = 6;
/// Starts a row that is stored as its difference from the one above.
const FILTER_UP: u8 = 2;

/// Encodes the picture, with a text chunk for each keyword and text in `notes`.
pub fn encode(picture: &Picture, notes: &[(&str, String)]) -> Result<Vec<u8>, EncodingError> {
    let width = picture.frame.width() as u32;
    let height = picture.frame.height() as u32;
    let mut bytes = Vec::new();

    let mut encoder = Encoder::new(&mut bytes, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(picture.palette_bytes());
    for (keyword, text) in notes {
        encoder.add_text_chunk(keyword.to_string(), text.clone())?;
    }

    let mut writer = encoder.write_header()?;
    // `write_image_data` gives the same bytes, but clears a 32K buffer twice for each row.
    writer.write_chunk(IDAT, &compress_to_vec_zlib(&filtered(picture), COMPRESSION))?;
    writer.finish()?;
    Ok(bytes)
}

/// Most rows of a screen are like the one above.
fn filtered(picture: &Picture) -> Vec<u8> {
    let blank = vec![0; picture.frame.width() as usize];
    let mut above = blank.as_slice();
    let mut bytes = Vec::with_capacity((blank.len() + 1) * picture.frame.height() as usize);
    for row in picture.rows() {
        bytes.push(FILTER_UP);
        bytes.extend(
            row.iter()
                .zip(above)
                .map(|(own, &above)| own.wrapping_sub(above)),
        );
        above = row;
    }
    bytes
}
