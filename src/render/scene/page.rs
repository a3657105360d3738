//! Draws what lies over everything else: a page, and a passing message.
//!
//! A small window does not make a page's text too small to read. The columns after the first are
//! stacked until they are wide enough, and what is then too long scrolls.

use super::column::{self, Measured};
use super::description::Overlay;
use super::item::Item;
use super::page_scroll::{self, PageScroll};
use super::targets::{ClickValue, Targets};
use super::{theme, widgets};
use crate::common::{Rect, RectF};
use crate::devices::case::Align;
use crate::render::{Canvas, Fill, Placement, Style};

/// Of a page with three columns or more. One with two is two thirds as wide.
const PAGE_WIDTH: f32 = 1240.0;
const PAGE_HEIGHT: f32 = 660.0;
/// Of a page with one column, such as a question. It is only as high as its items.
const SMALL_PAGE_WIDTH: f32 = 460.0;
const NARROWEST_COLUMN: f32 = 265.0;
const PAGE_PADDING: f32 = 28.0;
const PAGE_RADIUS: f32 = 10.0;
const WIDEST_TOAST: f32 = 620.0;

/// Pages keep this zoom in any window of at least [`SMALLEST_WINDOW`] pixels.
const SMALLEST_ZOOM: f32 = 0.85;
const SMALLEST_WINDOW: [f32; 2] = [640.0, 480.0];

/// Dims the window and draws the page in its middle. Returns its targets, which cover the whole
/// window, and how far it has really been scrolled.
pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    page: &Overlay<C>,
    scroll: PageScroll,
) -> (Targets<C>, f32) {
    let outer = canvas.place;
    let window = zoom_in_to_read(canvas);
    let [wanted_width, wanted_height] = wanted_size(page);
    let width = wanted_width.min(window.width - theme::PADDING);
    let height = wanted_height.min(window.height - theme::PADDING);
    let area = RectF::new(
        (window.width - width) / 2.0,
        (window.height - height) / 2.0,
        width,
        height,
    );

    canvas.dim();
    canvas.rounded(area, PAGE_RADIUS, theme::PANEL);
    canvas.rounded(area, PAGE_RADIUS, Fill::from(theme::DIM).line(1.0));

    let mut targets = Targets::default();
    draw_close_button(canvas, area, &page.click_outside, &mut targets);
    let inside = area.inset(PAGE_PADDING);
    let mut scrolled = 0.0;
    if page.has_wide_last_column {
        draw_beside_a_list(canvas, inside, &page.columns, &mut targets);
    } else {
        let columns = stacked_to_fit(&page.columns, inside.width);
        scrolled = draw_scrolling(canvas, inside, &columns, scroll, &mut targets);
    }
    targets.add(canvas.place.pixels(area), &page.click_on_blank);
    targets.add(canvas.bounds(), &page.click_outside);
    canvas.place = outer;
    (targets, scrolled)
}

/// Raises the canvas's zoom if text would be too small. Returns the window, in the new units.
fn zoom_in_to_read(canvas: &mut Canvas) -> RectF {
    let width = canvas.bounds().width as f32;
    let height = canvas.bounds().height as f32;
    let share = (width / SMALLEST_WINDOW[0]).min(height / SMALLEST_WINDOW[1]);
    let zoom = canvas.place.scale.max(SMALLEST_ZOOM * share.min(1.0));
    canvas.place = Placement::scaled(zoom);
    RectF::new(0.0, 0.0, width / zoom, height / zoom)
}

fn wanted_size<C: ClickValue>(page: &Overlay<C>) -> [f32; 2] {
    let [items] = page.columns.as_slice() else {
        let places = page.columns.len() + usize::from(page.has_wide_last_column);
        let share = places.min(3) as f32 / 3.0;
        return [PAGE_WIDTH * share, PAGE_HEIGHT];
    };
    let column = Measured::new(items, SMALL_PAGE_WIDTH - 2.0 * PAGE_PADDING);
    [
        SMALL_PAGE_WIDTH,
        column.height().ceil() + 2.0 * PAGE_PADDING + 1.0,
    ]
}

fn draw_close_button<C: ClickValue>(
    canvas: &mut Canvas,
    page: RectF,
    click: &C,
    targets: &mut Targets<C>,
) {
    let corner = RectF::new(
        page.right() - PAGE_PADDING,
        page.y,
        PAGE_PADDING,
        PAGE_PADDING,
    );
    let style = Style {
        colour: theme::DIM,
        ..theme::HEADING
    };
    canvas.text(corner.centre(), "×", style.aligned(Align::Centre));
    targets.add(canvas.place.pixels(corner), click);
}

/// The place of one of `count` columns of equal width.
fn column_place(inside: RectF, index: usize, count: usize) -> RectF {
    let pitch = (inside.width + PAGE_PADDING) / count as f32;
    RectF {
        x: inside.x + index as f32 * pitch,
        width: pitch - PAGE_PADDING,
        ..inside
    }
}

/// The list in the last column takes the room of two, and does its own scrolling.
fn draw_beside_a_list<C: ClickValue>(
    canvas: &mut Canvas,
    inside: RectF,
    columns: &[Vec<Item<C>>],
    targets: &mut Targets<C>,
) {
    for (index, items) in columns.iter().enumerate() {
        let mut place = column_place(inside, index, columns.len() + 1);
        if index + 1 == columns.len() {
            place.width = inside.right() - place.x;
        }
        column::draw(canvas, place, items, targets);
    }
}

/// The first column introduces the page, and always stands alone.
fn stacked_to_fit<C: Clone>(columns: &[Vec<Item<C>>], width: f32) -> Vec<Vec<Item<C>>> {
    let Some((first, others)) = columns.split_first() else {
        return Vec::new();
    };
    let places = ((width + PAGE_PADDING) / (NARROWEST_COLUMN + PAGE_PADDING)) as usize;
    let places_for_others = places.saturating_sub(1).max(1);
    let in_a_stack = others.len().div_ceil(places_for_others).max(1);
    let mut stacked = vec![first.clone()];
    stacked.extend(others.chunks(in_a_stack).map(<[_]>::concat));
    stacked
}

/// The columns scroll together, each until its own end is in view. Returns how far the longest has
/// gone.
fn draw_scrolling<C: ClickValue>(
    canvas: &mut Canvas,
    inside: RectF,
    columns: &[Vec<Item<C>>],
    scroll: PageScroll,
    targets: &mut Targets<C>,
) -> f32 {
    let place = |index| column_place(inside, index, columns.len());
    let measured: Vec<Measured<C>> = columns
        .iter()
        .map(|items| Measured::new(items, place(0).width))
        .collect();
    let overflow = |column: &Measured<C>| (column.height() - inside.height).max(0.0);
    let farthest = measured.iter().map(overflow).fold(0.0, f32::max);
    let chosen = measured.iter().find_map(Measured::chosen);
    let scrolled = scroll.position(chosen, inside.height, farthest);

    let in_view = canvas.place.pixels(inside.inset(-2.0));
    let mut drawn = Targets::default();
    let rows_in_view = Rect::new(0, in_view.y, canvas.bounds().width, in_view.height);
    canvas.clipped(rows_in_view, |canvas| {
        for (index, column) in measured.iter().enumerate() {
            let scrolled = scrolled.min(overflow(column));
            column.draw(canvas, place(index), scrolled, &mut drawn);
        }
    });
    targets.add_all_within(drawn, in_view);

    if farthest > 0.0 {
        let margin = RectF {
            x: inside.right(),
            width: PAGE_PADDING,
            ..inside
        };
        page_scroll::draw_bar(canvas, margin, scrolled, farthest, targets);
    }
    scrolled
}

/// Draws a message in the bottom left corner of the stage.
pub fn draw_toast(canvas: &mut Canvas, stage: RectF, message: &str) {
    let outer = canvas.place;
    zoom_in_to_read(canvas);
    let area = toast_area(stage, outer.scale / canvas.place.scale, message);
    widgets::draw_notice(canvas, area, message);
    canvas.place = outer;
}

/// The height that the message will take, in the canvas's units.
pub fn toast_height(canvas: &mut Canvas, stage: RectF, message: &str) -> f32 {
    let outer = canvas.place;
    zoom_in_to_read(canvas);
    let to_new_units = outer.scale / canvas.place.scale;
    canvas.place = outer;
    toast_area(stage, to_new_units, message).height / to_new_units
}

fn toast_area(stage: RectF, to_new_units: f32, message: &str) -> RectF {
    let room = stage.width * to_new_units - theme::PADDING;
    let bottom = stage.height * to_new_units;
    let wanted_width = theme::TEXT.width(message) + 2.0 * theme::PADDING;
    let width = wanted_width.min(WIDEST_TOAST).min(room);
    let height = widgets::notice_height(message, width);
    RectF::new(theme::PADDING / 2.0, bottom - height, width, height)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lengths_when_stacked(width: f32) -> Vec<usize> {
        let columns = vec![vec![Item::<()>::Rule]; 4];
        stacked_to_fit(&columns, width)
            .iter()
            .map(Vec::len)
            .collect()
    }

    #[test]
    fn columns_are_stacked_only_as_far_as_the_width_needs() {
        assert_eq!(lengths_when_stacked(1200.0), [1, 1, 1, 1]);
        assert_eq!(lengths_when_stacked(900.0), [1, 2, 1]);
        assert_eq!(lengths_when_stacked(680.0), [1, 3]);
        assert_eq!(lengths_when_stacked(0.0), [1, 3]);
    }
}
