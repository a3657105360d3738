//! Draws a line of text, glyph by glyph.

use super::glyph_cache::{GlyphCache, GlyphKey};
use super::style::Style;
use crate::common::{Point, RectF};
use crate::devices::case::Align;
use crate::render::pixel_buffer::PixelBuffer;
use crate::render::placement::Placement;

/// The height of a capital, in ems.
const CAP_HEIGHT: f32 = 0.73;

#[derive(Default)]
pub struct Typesetter {
    glyphs: GlyphCache,
}

impl Typesetter {
    /// `y` is the middle of the capitals. The style's alignment says which part of the line lies at
    /// `x`.
    pub fn draw_line(
        &mut self,
        buffer: &mut PixelBuffer,
        place: Placement,
        [x, y]: [f32; 2],
        text: &str,
        style: Style,
    ) {
        let width = style.width(text);
        let left = match style.align {
            Align::Left => x,
            Align::Centre => x - width / 2.0,
            Align::Right => x - width,
        };
        // No glyph reaches further than an em from the middle of its line.
        let reach = RectF::new(left, y, width, 0.0).inset(-style.size);
        if !buffer.shows(place.pixels(reach).grown(1)) {
            return;
        }
        let baseline = y + style.size * CAP_HEIGHT / 2.0;
        let mut pen = TextPen::new(place, [left, baseline]);
        let pixels_per_em = style.size * place.scale;

        for character in text.chars() {
            let id = style.face.glyph_id(character);
            let key = GlyphKey::new(style.face, id, pixels_per_em, pen.offset_in_pixel());
            let glyph = self.glyphs.get(key);
            let origin = pen.origin();
            for (offset, &coverage) in glyph.bounds.points().zip(&glyph.coverage) {
                buffer.blend(pen.glyph_pixel(origin, offset), style.colour, coverage);
            }
            pen.along += style.face.advance(id) * pixels_per_em;
        }
    }
}

/// Where the next glyph goes, in pixels. Text runs to the right, or downwards on a device that is
/// turned.
struct TextPen {
    turned: bool,
    /// The position in the direction of writing.
    along: f32,
    /// The position across it. It is a whole pixel, so that the feet of the letters are sharp.
    baseline: i32,
}

impl TextPen {
    fn new(place: Placement, start: [f32; 2]) -> Self {
        let [x, y] = place.point(start);
        let along = if place.turned { y } else { x };
        let across = if place.turned { x } else { y };
        Self {
            turned: place.turned,
            along,
            baseline: across.round() as i32,
        }
    }

    fn offset_in_pixel(&self) -> f32 {
        self.along - self.along.floor()
    }

    /// The pixel in which the next glyph's origin lies.
    fn origin(&self) -> Point {
        let along = self.along.floor() as i32;
        if self.turned {
            // The pixel under the baseline is the one to its left after the turn.
            Point::new(self.baseline - 1, along)
        } else {
            Point::new(along, self.baseline)
        }
    }

    /// Where the pixel of a glyph that lies at `offset` from its `origin` lands.
    fn glyph_pixel(&self, origin: Point, offset: Point) -> Point {
        if self.turned {
            origin.moved(-offset.y, offset.x)
        } else {
            origin.moved(offset.x, offset.y)
        }
    }
}
