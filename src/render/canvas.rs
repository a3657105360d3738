//! The surface that everything is drawn on.

use image::RgbImage;

use super::areas::Areas;
use super::pixel;
use super::pixel_buffer::PixelBuffer;
use super::placement::Placement;
use super::runs::Runs;
use super::shapes::{self, Fill};
use super::text::{Style, Typesetter};
use crate::common::{Point, Rect, RectF, Rgb};

/// Pixels, with methods that draw anti-aliased shapes and text on them.
///
/// Positions and lengths are in the drawing's own units, and `place` turns them into pixels.
pub struct Canvas {
    /// For drawing that works in whole pixels, and so ignores `place` and `recolour`.
    pub(super) buffer: PixelBuffer,
    /// Where shapes and text land, and how large they are.
    pub place: Placement,
    /// Replaces the colours of shapes and text, as the high-contrast look does.
    pub recolour: Option<fn(Rgb) -> Rgb>,
    typesetter: Typesetter,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            buffer: PixelBuffer::new(width, height),
            place: Placement::scaled(1.0),
            recolour: None,
            typesetter: Typesetter::default(),
        }
    }

    pub fn bounds(&self) -> Rect {
        self.buffer.bounds()
    }

    /// The pixels, row by row, with red, green and blue in the low three bytes: `0x__RRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        self.buffer.pixels()
    }

    /// The pixels of an area inside the canvas, row by row.
    #[cfg(target_os = "linux")]
    pub fn copy(&self, area: Rect) -> Vec<u32> {
        self.buffer.copy(area)
    }

    pub fn to_image(&self) -> RgbImage {
        self.buffer.to_image()
    }

    /// Returns a compressed copy of the pixels, for [`Self::restore`].
    pub fn keep(&self) -> Runs {
        Runs::compress(self.pixels(), self.bounds().width as usize)
    }

    /// Puts back a copy that was made at the same size.
    pub fn restore(&mut self, kept: &Runs) {
        let area = self.clip();
        for y in area.y..area.bottom() {
            let start = Point::new(area.x, y);
            kept.expand_into(start, self.buffer.span_mut(start, area.width));
        }
    }

    pub fn clear(&mut self, colour: Rgb) {
        self.buffer.fill(self.bounds(), colour);
    }

    /// The only pixels that any drawing changes now.
    pub fn clip(&self) -> Rect {
        self.buffer.clip()
    }

    /// Whatever `draw` puts outside the area is left out.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip();
        self.buffer.set_clip(area.overlap(outer));
        draw(self);
        self.buffer.set_clip(outer);
    }

    /// Returns where the shapes and text of `draw` would land, and draws nothing.
    pub fn measure(&mut self, draw: impl FnOnce(&mut Self)) -> Areas {
        self.buffer.measured = Some(Areas::default());
        self.clipped(Rect::default(), draw);
        self.buffer.measured.take().unwrap_or_default()
    }

    /// Darkens everything, so that a page drawn over it stands out.
    pub fn dim(&mut self) {
        let area = self.clip();
        for y in area.y..area.bottom() {
            for packed in self.buffer.span_mut(Point::new(area.x, y), area.width) {
                *packed = pixel::dimmed(*packed);
            }
        }
    }

    /// Fills a rectangle with sharp edges. It is never thinner than a pixel, so it also draws
    /// hairlines.
    pub fn block(&mut self, area: RectF, colour: Rgb) {
        let mut pixels = self.place.pixels(area);
        pixels.width = pixels.width.max(1);
        pixels.height = pixels.height.max(1);
        let colour = self.recoloured(colour);
        self.buffer.fill(pixels, colour);
    }

    /// Draws a rectangle with rounded corners.
    pub fn rounded(&mut self, area: RectF, radius: f32, fill: impl Into<Fill>) {
        let fill = self.recoloured_fill(fill.into());
        if fill.is_line() {
            let outline = shapes::rounded_rect_path(area, radius);
            shapes::draw_path(&mut self.buffer, self.place, outline, fill);
        } else {
            shapes::fill_rounded_rect(&mut self.buffer, self.place, area, radius, fill);
        }
    }

    /// Draws SVG path data.
    pub fn path(&mut self, data: &str, fill: impl Into<Fill>) {
        let fill = self.recoloured_fill(fill.into());
        shapes::draw_path(&mut self.buffer, self.place, shapes::svg_path(data), fill);
    }

    /// Draws one line of text. The y of `at` is the middle of its capitals.
    pub fn text(&mut self, at: [f32; 2], text: &str, mut style: Style) {
        style.colour = self.recoloured(style.colour);
        self.typesetter
            .draw_line(&mut self.buffer, self.place, at, text, style);
    }

    /// Draws text that is wrapped to `width`, downwards from `top`. Returns the y below its last
    /// line.
    pub fn paragraph(
        &mut self,
        [x, mut top]: [f32; 2],
        width: f32,
        text: &str,
        style: Style,
    ) -> f32 {
        for line in style.wrap(text, width) {
            let middle = top + style.line_height() / 2.0;
            self.text([x, middle], line, style);
            top += style.line_height();
        }
        top
    }

    fn recoloured(&self, colour: Rgb) -> Rgb {
        match self.recolour {
            Some(recolour) => recolour(colour),
            None => colour,
        }
    }

    fn recoloured_fill(&self, fill: Fill) -> Fill {
        fill.map_colours(|colour| self.recoloured(colour))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::text::Face;

    const RED: Rgb = Rgb::hex(0xFF0000);
    const WHOLE: RectF = RectF::new(0.0, 0.0, 20.0, 20.0);

    fn black_canvas() -> Canvas {
        let mut canvas = Canvas::new(20, 20);
        canvas.clear(Rgb::BLACK);
        canvas
    }

    fn colour_at(canvas: &Canvas, x: u32, y: u32) -> Rgb {
        Rgb(canvas.to_image().get_pixel(x, y).0)
    }

    #[test]
    fn a_rounded_rectangle_is_filled_except_for_its_corners() {
        let mut canvas = black_canvas();
        canvas.rounded(WHOLE, 6.0, RED);
        assert_eq!(colour_at(&canvas, 10, 0), RED);
        assert_eq!(colour_at(&canvas, 0, 0), Rgb::BLACK);
    }

    #[test]
    fn a_line_leaves_the_inside_alone() {
        let mut canvas = black_canvas();
        canvas.rounded(WHOLE, 6.0, Fill::from(RED).line(4.0));
        assert_eq!(colour_at(&canvas, 10, 0), RED);
        assert_eq!(colour_at(&canvas, 10, 10), Rgb::BLACK);
    }

    #[test]
    fn the_top_of_a_turned_gradient_is_at_the_right() {
        let mut canvas = black_canvas();
        canvas.place.turned = true;
        canvas.place.origin = [19.0, 0.0];
        canvas.rounded(WHOLE.inset(-1.0), 0.0, Fill::shaded(RED, Rgb::BLACK));
        let Rgb([left_red, ..]) = colour_at(&canvas, 0, 10);
        let Rgb([right_red, ..]) = colour_at(&canvas, 19, 10);
        assert!(right_red > left_red);
    }

    #[test]
    fn a_block_with_no_height_is_a_hairline() {
        let mut canvas = black_canvas();
        canvas.block(RectF::new(0.0, 5.0, 20.0, 0.0), RED);
        assert_eq!(colour_at(&canvas, 10, 5), RED);
    }

    /// One of each kind, with soft edges where it can have them.
    fn draw_everything(canvas: &mut Canvas) {
        let area = RectF::new(4.3, 4.6, 9.0, 8.0);
        canvas.block(area.inset(3.0), Rgb::WHITE);
        canvas.rounded(area, 3.0, Fill::translucent(RED, 99));
        canvas.rounded(area, 3.0, Fill::from(Rgb::WHITE).line(1.5));
        canvas.path("M3 2L15 6L8 14Z", Fill::shaded(RED, Rgb::WHITE));
        canvas.text([6.0, 9.0], "g", Style::new(Face::Bold, 5.0, Rgb::WHITE));
    }

    #[test]
    fn a_clipped_drawing_is_the_same_inside_the_clip_and_absent_outside() {
        let mut whole = black_canvas();
        draw_everything(&mut whole);
        let clip = Rect::new(7, 5, 6, 6);
        let mut part = black_canvas();
        part.clipped(clip, draw_everything);

        for at in whole.bounds().points() {
            let [x, y] = [at.x as u32, at.y as u32];
            let expected = if clip.contains(at) {
                colour_at(&whole, x, y)
            } else {
                Rgb::BLACK
            };
            assert_eq!(colour_at(&part, x, y), expected, "{at:?}");
        }
    }

    #[test]
    fn measuring_draws_nothing_and_finds_every_pixel_that_drawing_changes() {
        let mut canvas = black_canvas();
        let areas = canvas.measure(draw_everything).within(canvas.bounds());
        assert_eq!(canvas.pixels(), black_canvas().pixels());
        assert!(areas.pixel_count() < 20 * 20);

        draw_everything(&mut canvas);
        for area in areas.iter() {
            canvas.clipped(area, |canvas| canvas.clear(Rgb::BLACK));
        }
        assert_eq!(canvas.pixels(), black_canvas().pixels());
    }

    #[test]
    fn recolouring_applies_to_every_kind_of_drawing() {
        let drawings: [fn(&mut Canvas); 4] = [
            |canvas| canvas.block(WHOLE, Rgb::WHITE),
            |canvas| canvas.rounded(WHOLE, 2.0, Rgb::WHITE),
            |canvas| canvas.path("M0 0H20V20H0Z", Rgb::WHITE),
            |canvas| {
                canvas.text(
                    [5.0, 10.0],
                    "█",
                    Style::new(Face::Regular, 20.0, Rgb::WHITE),
                )
            },
        ];
        for draw in drawings {
            let mut canvas = black_canvas();
            canvas.recolour = Some(|_| RED);
            draw(&mut canvas);
            assert_eq!(colour_at(&canvas, 10, 10), RED);
        }
    }
}
