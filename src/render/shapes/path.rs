//! Shapes of any outline, drawn by tiny-skia.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder,
    Point, Shader, SpreadMode, Stroke, Transform,
};

use super::fill::Fill;
use crate::common::{Rect, RectF, Rgb};
use crate::render::pixel_buffer::PixelBuffer;
use crate::render::placement::Placement;

/// A cubic curve is close to a quarter circle when its control points are this many radii from the
/// corner.
const CONTROL_POINT_INSET: f32 = 0.448;
/// The most pixels by which a smooth edge, or a line that is thinner than a pixel, sticks out.
const SOFT_EDGE: i32 = 2;

/// Reads SVG path data, up to the first error.
pub fn svg_path(data: &str) -> PathBuilder {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data).flatten() {
        add_segment(&mut path, segment);
    }
    path
}

fn add_segment(path: &mut PathBuilder, segment: SimplePathSegment) {
    match segment {
        SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
        SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
        SimplePathSegment::Quadratic { x1, y1, x, y } => {
            path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32);
        }
        SimplePathSegment::CurveTo {
            x1,
            y1,
            x2,
            y2,
            x,
            y,
        } => {
            path.cubic_to(
                x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32,
            );
        }
        SimplePathSegment::ClosePath => path.close(),
    }
}

/// The outline of a rectangle with rounded corners, clockwise from the left end of its top edge.
pub fn rounded_rect_path(area: RectF, radius: f32) -> PathBuilder {
    let left = area.x;
    let top = area.y;
    let right = area.right();
    let bottom = area.bottom();
    let r = radius.min(area.width / 2.0).min(area.height / 2.0);
    let inset = r * CONTROL_POINT_INSET;

    let mut path = PathBuilder::new();
    path.move_to(left + r, top);
    path.line_to(right - r, top);
    path.cubic_to(right - inset, top, right, top + inset, right, top + r);
    path.line_to(right, bottom - r);
    path.cubic_to(
        right,
        bottom - inset,
        right - inset,
        bottom,
        right - r,
        bottom,
    );
    path.line_to(left + r, bottom);
    path.cubic_to(left + inset, bottom, left, bottom - inset, left, bottom - r);
    path.line_to(left, top + r);
    path.cubic_to(left, top + inset, left + inset, top, left + r, top);
    path.close();
    path
}

/// Fills the path, or draws a line along it. An empty path draws nothing.
pub fn draw_path(buffer: &mut PixelBuffer, place: Placement, path: PathBuilder, fill: Fill) {
    let Some(path) = path.finish() else {
        return;
    };
    let paint = Paint {
        shader: shader(fill, &path),
        ..Paint::default()
    };
    let transform = transform(place);
    buffer.draw_with_skia(reach(&path, place, fill), |pixmap| match fill.line_width {
        Some(width) => pixmap.stroke_path(&path, &paint, &round_pen(width), transform, None),
        None => pixmap.fill_path(&path, &paint, FillRule::EvenOdd, transform, None),
    });
}

/// The pixels that the path may touch.
fn reach(path: &Path, place: Placement, fill: Fill) -> Rect {
    let bounds = path.bounds();
    let area = RectF::new(bounds.x(), bounds.y(), bounds.width(), bounds.height());
    let half_line = fill.line_width.unwrap_or(0.0) / 2.0;
    place.pixels(area.inset(-half_line)).grown(SOFT_EDGE)
}

fn shader(fill: Fill, path: &Path) -> Shader<'static> {
    let top = swapped_colour(fill.top, fill.opacity);
    let bottom = swapped_colour(fill.bottom, fill.opacity);
    let plain = Shader::SolidColor(top);
    if fill.top == fill.bottom {
        return plain;
    }
    let start = Point::from_xy(0.0, path.bounds().top());
    let end = Point::from_xy(0.0, path.bounds().bottom());
    let stops = vec![GradientStop::new(0.0, top), GradientStop::new(1.0, bottom)];
    LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity()).unwrap_or(plain)
}

/// tiny-skia writes the bytes R, G, B, A, and our little-endian pixels are B, G, R, A. Swapping red
/// and blue in each colour lets it draw straight into our buffer.
fn swapped_colour(Rgb([red, green, blue]): Rgb, opacity: u8) -> Color {
    Color::from_rgba8(blue, green, red, opacity)
}

fn round_pen(width: f32) -> Stroke {
    Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }
}

/// [`Placement::point`] as a matrix.
fn transform(place: Placement) -> Transform {
    let [x, y] = place.origin;
    let scale = place.scale;
    if place.turned {
        Transform::from_row(0.0, scale, -scale, 0.0, x, y)
    } else {
        Transform::from_row(scale, 0.0, 0.0, scale, x, y)
    }
}
