//! Enlarges an LCD's picture. Each of its pixels becomes a square, with a gap along its right and
//! bottom edges.

use image::RgbImage;

use crate::common::{Point, Rect, Rgb};
use crate::render::pixel::pack;
use crate::render::pixel_buffer::PixelBuffer;

/// Below this zoom there is no space for gaps.
const MIN_ZOOM_WITH_GAPS: i32 = 3;
/// A gap is about a sixth of the distance from one pixel to the next.
const GAPS_PER_PIXEL: i32 = 6;
/// The glass between pixels is lighter than an unlit pixel, by this percentage of white.
const BARE_GLASS_WHITE: u8 = 14;

// A gap is never thinner than one of our pixels, which is too wide at a small zoom. So it is drawn
// fainter there. These are percentages of the way from a pixel's own colour to that of the bare
// glass.
const GAP_STRENGTH_BASE: i32 = 12;
const GAP_STRENGTH_PER_ZOOM: i32 = 5;
const GAP_STRENGTH_MAX: i32 = 60;

pub fn draw(buffer: &mut PixelBuffer, target: Rect, picture: &RgbImage, paper: Rgb) {
    let zoom = (target.width / picture.width() as i32).max(1);
    let gap = gap_width(zoom);
    let dot = zoom - gap;
    let bare_glass = paper.towards(Rgb::WHITE, BARE_GLASS_WHITE);
    let gap_strength = (GAP_STRENGTH_BASE + GAP_STRENGTH_PER_ZOOM * zoom).min(GAP_STRENGTH_MAX);

    // Each row of the picture needs only two different rows of ours: one through its dots, and one
    // below them.
    let row_length = picture.width() as usize * zoom as usize;
    let mut through_dots = vec![0; row_length];
    let mut below_dots = vec![0; row_length];
    for (top, row) in (target.y..).step_by(zoom as usize).zip(picture.rows()) {
        let start = Point::new(target.x, top);
        if !buffer.shows(Rect::new(start.x, start.y, target.width, zoom)) {
            continue;
        }
        let mut x = 0;
        for &image::Rgb(channels) in row {
            let colour = Rgb(channels);
            let dot_pixel = pack(colour);
            let gap_pixel = pack(colour.towards(bare_glass, gap_strength as u8));
            for column in 0..zoom {
                through_dots[x] = if column < dot { dot_pixel } else { gap_pixel };
                below_dots[x] = gap_pixel;
                x += 1;
            }
        }

        for line in 0..zoom {
            let pixels = if line < dot {
                &through_dots
            } else {
                &below_dots
            };
            buffer.put_row(start.moved(0, line), pixels);
        }
    }
}

fn gap_width(zoom: i32) -> i32 {
    if zoom < MIN_ZOOM_WITH_GAPS {
        0
    } else {
        (zoom / GAPS_PER_PIXEL).max(1)
    }
}
