//! Decodes a picture by its contents, whatever its name says.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage};

use super::grob::{self, GrobError};
use super::picture::Picture;
use crate::common::file_kind::MIB;
use crate::common::{FileKind, Rgb};

/// The limit leaves room for an uncompressed BMP of the largest size.
pub const PICTURE: FileKind = FileKind::new("picture", 96 * MIB);

/// How the names of pictures usually end.
pub const PICTURE_EXTENSIONS: [&str; 7] = ["png", "gif", "bmp", "jpg", "jpeg", "grob", "grb"];

/// Enough for a screenshot of a 5K monitor, which has 14.7 million.
pub const MAX_PIXELS: u64 = 20_000_000;
/// What a decoder may set aside for itself. It is enough for the longest row of 16-bit pixels, and
/// stops compressed text or a GIF's oversized frame from taking the rest.
const MAX_DECODER_MEMORY: u64 = 192 * MIB;

/// A JPEG decoder would be a twentieth of the browser's download, and the browser has its own. So
/// the page's `jpeg.js` hands a JPEG over as a PNG, with this after its end.
const WAS_A_JPEG: &[u8] = b"was a JPEG";

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("it is not a PNG, GIF, BMP, JPEG or GROB")]
    UnknownFormat,
    #[error(
        "it is {width}×{height}, and a picture may have from 1 to {MAX_PIXELS} pixels; crop it"
    )]
    Size { width: u32, height: u32 },
    #[error("it is damaged or too large ({0})")]
    Damaged(String),
    #[error(transparent)]
    Grob(#[from] GrobError),
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// A picture that the user supplied.
#[derive(PartialEq)]
pub struct InputImage {
    pub image: RgbImage,
    /// Whether its format changes colours, as JPEG does.
    pub is_lossy: bool,
}

pub fn decode(bytes: &[u8]) -> Result<InputImage, PictureError> {
    match image::guess_format(bytes) {
        Ok(format) if format.reading_enabled() => decode_as(format, bytes),
        Ok(ImageFormat::Jpeg) => Err(PictureError::Damaged("the browser cannot read it".into())),
        _ => decode_grob(bytes),
    }
}

/// Whether it is a GIF of several frames, of which [`decode`] reads only the first.
pub fn is_animated(bytes: &[u8]) -> bool {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let Ok(mut decoder) = options.read_info(bytes) else {
        return false;
    };
    let mut has_another_frame = || matches!(decoder.next_frame_info(), Ok(Some(_)));
    let has_first_frame = has_another_frame();
    has_first_frame && has_another_frame()
}

fn decode_as(format: ImageFormat, bytes: &[u8]) -> Result<InputImage, PictureError> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODER_MEMORY);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let decoder = reader.into_decoder()?;
    // A small file can claim a huge size, so this is checked before the pixels are decoded.
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if !(1..=MAX_PIXELS).contains(&pixels) {
        return Err(PictureError::Size { width, height });
    }
    Ok(InputImage {
        image: DynamicImage::from_decoder(decoder)?.into_rgb8(),
        is_lossy: format == ImageFormat::Jpeg || bytes.ends_with(WAS_A_JPEG),
    })
}

fn decode_grob(bytes: &[u8]) -> Result<InputImage, PictureError> {
    let Some(decoded) = grob::decode(bytes) else {
        return Err(PictureError::UnknownFormat);
    };
    let picture = Picture {
        frame: decoded?,
        palette: vec![Rgb::WHITE, Rgb::BLACK],
    };
    Ok(InputImage {
        image: picture.to_image(),
        is_lossy: false,
    })
}
