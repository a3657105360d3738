//! Two pictures and their differences, side by side, enlarged and labelled.

use std::iter;

use image::RgbImage;

use super::canvas::Canvas;
use super::pixel::pack;
use super::shapes::Fill;
use super::text::{Face, Style};
use crate::capture::read::MAX_PIXELS;
use crate::common::{Point, Rect, RectF, Rgb};
use crate::compare::difference::Comparison;

/// The colour of a pixel that differs.
pub const DIFFERENT: Rgb = Rgb::hex(0xFF00A8);
const BACKGROUND: Rgb = Rgb::hex(0x1B1F24);
const FADED_GREY: Rgb = Rgb::hex(0xE0E0E0);
const FADED_PERCENT: u8 = 70;

const LABEL: Style = Style::new(Face::Bold, 16.0, Rgb::WHITE);
const LABEL_HEIGHT: i32 = 40;
const MARGIN: i32 = 16;
/// A small picture is enlarged until its longer side is about this long.
const PANEL_SIZE: i32 = 700;
/// A picture is shrunk if it is longer than this, because its margins alone could fill the memory.
const LONGEST_PANEL: i32 = 16_384;
/// Panels are at least this far apart, to leave room for their labels.
const NARROWEST_COLUMN: i32 = 200;

/// A single differing pixel is easy to miss, so this many regions get a ring around them.
const MAX_RINGS: usize = 20;
const RING_DISTANCE: f32 = 6.0;
const RING_WIDTH: f32 = 2.0;

/// How a pixel that is the same in both pictures is shown: pale, so that the others stand out.
pub fn faded(colour: Rgb) -> Rgb {
    colour.towards(FADED_GREY, FADED_PERCENT)
}

/// Draws three panels: the first picture, the second, and their differences. Each has one of the
/// labels.
pub fn draw(pictures: [&RgbImage; 2], comparison: &Comparison, labels: [&str; 3]) -> RgbImage {
    let [first, second] = pictures;
    let [first_label, second_label, differences_label] = labels;

    let first_panel = DiffPanel::leftmost(comparison.mask.bounds());
    let second_panel = first_panel.next();
    let differences = second_panel.next();
    let width = differences.next().area.x;
    let height = differences.area.bottom() + MARGIN;
    let mut canvas = Canvas::new(width, height);
    canvas.clear(BACKGROUND);

    first_panel.draw(&mut canvas, first_label, |part| {
        colour_at(first, part.corner())
    });
    second_panel.draw(&mut canvas, second_label, |part| {
        colour_at(second, part.corner())
    });
    differences.draw(&mut canvas, differences_label, |part| {
        // Shrinking must not hide a difference.
        if part.points().any(|at| comparison.mask.get(at) == 1) {
            DIFFERENT
        } else {
            faded(colour_at(first, part.corner()))
        }
    });
    for region in comparison.regions().iter().take(MAX_RINGS) {
        differences.draw_ring(&mut canvas, region.area);
    }
    canvas.to_image()
}

/// One picture may be smaller than the other. Past its edge, the background shows.
fn colour_at(picture: &RgbImage, at: Point) -> Rgb {
    match picture.get_pixel_checked(at.x as u32, at.y as u32) {
        Some(&image::Rgb(channels)) => Rgb(channels),
        None => BACKGROUND,
    }
}

/// The place of one enlarged or shrunken picture.
#[derive(Clone, Copy)]
struct DiffPanel {
    /// On the canvas, without the label.
    area: Rect,
    picture: Rect,
    /// A square of `shrink` pixels a side becomes one of `zoom`. At least one of the two is 1.
    zoom: i32,
    shrink: i32,
}

impl DiffPanel {
    fn leftmost(picture: Rect) -> Self {
        let longer_side = picture.width.max(picture.height);
        let zoom = ((PANEL_SIZE + picture.width / 2) / longer_side).max(1);
        let mut shrink = 1;
        while !fits_panel(shrunken(picture, shrink)) {
            shrink += 1;
        }
        let size = shrunken(picture, shrink);
        Self {
            area: Rect::new(MARGIN, LABEL_HEIGHT, size.x * zoom, size.y * zoom),
            picture,
            zoom,
            shrink,
        }
    }

    fn column_width(self) -> i32 {
        self.area.width.max(NARROWEST_COLUMN)
    }

    /// The panel to the right of this one.
    fn next(mut self) -> Self {
        self.area.x += self.column_width() + MARGIN;
        self
    }

    /// `colour_of` is given each part of the picture that becomes one colour.
    fn draw(self, canvas: &mut Canvas, label: &str, colour_of: impl Fn(Rect) -> Rgb) {
        let label = match self.shrink {
            1 => label,
            shrink => &format!("{label} (at 1:{shrink})"),
        };
        let style = LABEL.fitting(label, self.column_width() as f32);
        canvas.text(
            [self.area.x as f32, LABEL_HEIGHT as f32 / 2.0],
            label,
            style,
        );

        let mut row = Vec::new();
        for y in 0..self.area.height / self.zoom {
            row.clear();
            for x in 0..self.area.width / self.zoom {
                let side = self.shrink;
                let part = Rect::new(x * side, y * side, side, side);
                let pixel = pack(colour_of(part.overlap(self.picture)));
                row.extend(iter::repeat_n(pixel, self.zoom as usize));
            }
            for line in 0..self.zoom {
                let start = self.area.corner().moved(0, y * self.zoom + line);
                canvas.buffer.put_row(start, &row);
            }
        }
    }

    /// Draws a ring around a region, which is measured in the picture's own pixels.
    fn draw_ring(self, canvas: &mut Canvas, region: Rect) {
        let scaled = |length: i32| (length * self.zoom) as f32 / self.shrink as f32;
        let on_canvas = RectF::new(
            self.area.x as f32 + scaled(region.x),
            self.area.y as f32 + scaled(region.y),
            scaled(region.width),
            scaled(region.height),
        );
        let ring = on_canvas.inset(-RING_DISTANCE);
        canvas.rounded(ring, RING_DISTANCE, Fill::from(DIFFERENT).line(RING_WIDTH));
    }
}

/// The picture's size divided by `shrink`, and rounded up.
fn shrunken(picture: Rect, shrink: i32) -> Point {
    let divided = |length: i32| (length + shrink - 1) / shrink;
    Point::new(divided(picture.width), divided(picture.height))
}

/// A wide picture and a tall one together cover more pixels than any one picture may have.
fn fits_panel(size: Point) -> bool {
    size.x.max(size.y) <= LONGEST_PANEL && (size.x * size.y) as u64 <= MAX_PIXELS
}
