//! Draws what lies over everything else: a page, and a passing message.

use super::description::Overlay;
use super::targets::{ClickValue, Targets};
use super::{column, theme, widgets};
use crate::common::RectF;
use crate::render::{Canvas, Fill};

/// Of a page with three columns or more. One with two is two thirds as wide.
const PAGE_WIDTH: f32 = 1160.0;
const PAGE_HEIGHT: f32 = 640.0;
/// Of a page with one column, such as a question. It is only as high as its items.
const SMALL_PAGE_WIDTH: f32 = 440.0;
const PAGE_PADDING: f32 = 28.0;
const PAGE_RADIUS: f32 = 10.0;
const WIDEST_TOAST: f32 = 620.0;

/// Dims the window and draws the page in its middle. Returns its targets, which cover the whole
/// window.
pub fn draw<C: ClickValue>(canvas: &mut Canvas, window: RectF, page: &Overlay<C>) -> Targets<C> {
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
    let inside = area.inset(PAGE_PADDING);
    let pitch = (inside.width + PAGE_PADDING) / column_places(page) as f32;
    let first_column = RectF {
        width: pitch - PAGE_PADDING,
        ..inside
    };
    for (index, items) in page.columns.iter().enumerate() {
        let mut place = first_column.moved(index as f32 * pitch, 0.0);
        if page.has_wide_last_column && index + 1 == page.columns.len() {
            place.width += pitch;
        }
        column::draw(canvas, place, items, &mut targets);
    }
    targets.add(canvas.place.pixels(area), &page.click_on_blank);
    targets.add(canvas.bounds(), &page.click_outside);
    targets
}

/// How many columns of the ordinary width the page is divided into.
fn column_places<C>(page: &Overlay<C>) -> usize {
    page.columns.len() + usize::from(page.has_wide_last_column)
}

fn wanted_size<C>(page: &Overlay<C>) -> [f32; 2] {
    let [items] = page.columns.as_slice() else {
        let share = column_places(page).min(3) as f32 / 3.0;
        return [PAGE_WIDTH * share, PAGE_HEIGHT];
    };
    let column_width = SMALL_PAGE_WIDTH - 2.0 * PAGE_PADDING;
    let column_height = column::heights(items, column_width)
        .iter()
        .sum::<f32>()
        .ceil();
    [SMALL_PAGE_WIDTH, column_height + 2.0 * PAGE_PADDING]
}

/// Draws a message in the bottom left corner of the stage.
pub fn draw_toast(canvas: &mut Canvas, stage: RectF, message: &str) {
    let wanted_width = theme::TEXT.width(message) + 2.0 * theme::PADDING;
    let width = wanted_width.min(WIDEST_TOAST).min(stage.width);
    let height = widgets::notice_height(message, width);
    let area = RectF::new(theme::PADDING / 2.0, stage.height - height, width, height);
    widgets::draw_notice(canvas, area, message);
}
