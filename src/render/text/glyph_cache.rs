//! Glyphs that have been turned into pixels. Doing that is slow, and the same few are drawn again
//! and again.

use std::collections::HashMap;

use ab_glyph::{GlyphId, OutlinedGlyph, PxScaleFactor};

use super::face::Face;
use crate::common::Rect;

/// A glyph can start at this many positions within a pixel, which keeps the spacing of small text
/// even.
const SUBPIXEL_STEPS: f32 = 4.0;
/// Dragging a window's edge passes through many sizes, so the cache is emptied when it holds more
/// glyphs than this.
const MAX_GLYPHS: usize = 3000;

/// All that decides a glyph's pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    face: Face,
    id: GlyphId,
    /// The bits of an `f32`, which cannot be hashed itself.
    pixels_per_em: u32,
    subpixel_step: u8,
}

impl GlyphKey {
    /// `offset`, from 0 to 1, is how far into its pixel the glyph's origin lies.
    pub fn new(face: Face, id: GlyphId, pixels_per_em: f32, offset: f32) -> Self {
        Self {
            face,
            id,
            pixels_per_em: pixels_per_em.to_bits(),
            subpixel_step: (offset * SUBPIXEL_STEPS) as u8,
        }
    }
}

#[derive(Default)]
pub struct GlyphBitmap {
    /// Relative to the pixel in which the glyph's origin lies.
    pub bounds: Rect,
    /// How much of each pixel the glyph covers, from 0 to 255, row by row.
    pub coverage: Vec<u8>,
}

#[derive(Default)]
pub struct GlyphCache {
    bitmaps: HashMap<GlyphKey, GlyphBitmap>,
}

impl GlyphCache {
    pub fn get(&mut self, key: GlyphKey) -> &GlyphBitmap {
        if self.bitmaps.len() > MAX_GLYPHS {
            self.bitmaps.clear();
        }
        self.bitmaps.entry(key).or_insert_with(|| rasterise(key))
    }
}

fn rasterise(key: GlyphKey) -> GlyphBitmap {
    // ab_glyph sizes a glyph by the face's whole height, not by its em.
    let height = f32::from_bits(key.pixels_per_em) * key.face.height();
    let origin = ab_glyph::point(f32::from(key.subpixel_step) / SUBPIXEL_STEPS, 0.0);
    let glyph = key.id.with_scale_and_position(height, origin);
    let Some(outline) = key.face.glyphs().outline(key.id) else {
        return GlyphBitmap::default();
    };
    let pixels_per_unit = height / key.face.glyphs().height;
    let scale = PxScaleFactor {
        horizontal: pixels_per_unit,
        vertical: pixels_per_unit,
    };
    let outline = OutlinedGlyph::new(glyph, outline, scale);

    let edges = outline.px_bounds();
    let bounds = Rect::new(
        edges.min.x as i32,
        edges.min.y as i32,
        edges.width() as i32,
        edges.height() as i32,
    );
    let mut coverage = vec![0; (bounds.width * bounds.height) as usize];
    outline.draw(|x, y, fraction| {
        let offset = y * bounds.width as u32 + x;
        coverage[offset as usize] = (fraction * f32::from(u8::MAX)) as u8;
    });
    GlyphBitmap { bounds, coverage }
}
