//! Which rows of long paper are in view, and the scroll bar that changes that.

use std::ops::Range;

use crate::common::RectF;
use crate::render::Canvas;
use crate::render::scene::scroll_bar::{self, BarStyle};
use crate::render::scene::targets::{ClickValue, ScrollTo, Targets};
use crate::render::scene::theme;

pub const BAR_WIDTH: f32 = 12.0;
const SHORTEST_THUMB: f32 = 6.0;
const STYLE: BarStyle = BarStyle {
    width: 3.0,
    thumb_colour: theme::CAP,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scroll {
    /// Keep the line with this index in view.
    Showing(usize),
    /// The user has brought this row to the top. A wrapped line has several rows.
    FromRow(usize),
    /// Keep the last line in view.
    End,
}

/// The part of the paper that is in view.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    first: usize,
    /// The rows that there is room for.
    height: usize,
    /// The rows of the whole paper.
    total: usize,
}

impl Viewport {
    /// `row_of` gives the first row of a line.
    pub fn new(
        scroll: Scroll,
        height: usize,
        total: usize,
        row_of: impl Fn(usize) -> usize,
    ) -> Self {
        let first = match scroll {
            Scroll::FromRow(row) => row,
            Scroll::End => total,
            // Half a page at a time, so that the paper does not move with every line that is run.
            Scroll::Showing(line) => {
                let step = (height / 2).max(1);
                let start_of_step = row_of(line) / step * step;
                start_of_step.saturating_sub(height / 4)
            }
        };
        Self {
            first: first.min(total.saturating_sub(height)),
            height,
            total,
        }
    }

    pub fn rows(self) -> Range<usize> {
        self.first..self.total.min(self.first + self.height)
    }

    /// Where to scroll for a move of so many rows towards the end. Paper that is brought to its end
    /// stays there as it grows.
    pub fn moved_by(self, rows: isize) -> ScrollTo {
        let first = self.first.saturating_add_signed(rows);
        if first < self.last_first_row() {
            ScrollTo::Row(first)
        } else {
            ScrollTo::End
        }
    }

    pub fn shows_all(self) -> bool {
        self.total <= self.height
    }

    /// One row of the old page stays in view.
    fn page(self) -> isize {
        (self.height as isize - 1).max(1)
    }

    fn page_up(self) -> ScrollTo {
        self.moved_by(-self.page())
    }

    fn page_down(self) -> ScrollTo {
        self.moved_by(self.page())
    }

    /// Draws a scroll bar if the paper needs one. Its buttons turn a page, and a click between them
    /// goes to that part of the paper.
    pub fn draw_bar<C: ClickValue>(
        self,
        canvas: &mut Canvas,
        bar: RectF,
        targets: &mut Targets<C>,
    ) {
        if self.shows_all() {
            return;
        }
        let up = RectF {
            height: BAR_WIDTH,
            ..bar
        };
        let down = up.moved(0.0, bar.height - BAR_WIDTH);
        draw_button(canvas, up, -1.0, self.first > 0);
        draw_button(canvas, down, 1.0, self.rows().end < self.total);
        targets.add(canvas.place.pixels(up), &self.page_up().into());
        targets.add(canvas.place.pixels(down), &self.page_down().into());

        let track = RectF {
            y: up.bottom() + 2.0,
            height: down.y - up.bottom() - 4.0,
            ..bar
        };
        self.draw_track(canvas, track);
        scroll_bar::add_targets(canvas, track, self.stops(track), targets);
    }

    fn last_first_row(self) -> usize {
        self.total.saturating_sub(self.height)
    }

    fn draw_track(self, canvas: &mut Canvas, track: RectF) {
        let share_in_view = self.height as f32 / self.total as f32;
        let height = (track.height * share_in_view).max(SHORTEST_THUMB);
        let progress = self.first as f32 / self.last_first_row() as f32;
        STYLE.draw(canvas, track, (track.height - height) * progress, height);
    }

    /// One stop for each dot of the track's height.
    fn stops(self, track: RectF) -> impl ExactSizeIterator<Item = ScrollTo> {
        let count = (track.height as usize).max(1);
        (0..count).map(move |step| {
            if step + 1 == count {
                ScrollTo::End
            } else {
                ScrollTo::Row(self.last_first_row() * step / (count - 1))
            }
        })
    }
}

/// `direction` is -1 for an arrow that points up, and 1 for down.
fn draw_button(canvas: &mut Canvas, area: RectF, direction: f32, can_move: bool) {
    let face = if can_move { theme::CAP } else { theme::RAISED };
    let arrow = if can_move { theme::PANEL } else { theme::DIM };
    canvas.rounded(area, 2.5, face);
    let [x, y] = area.centre();
    let tip = y + 2.0 * direction;
    let base = y - 1.8 * direction;
    canvas.path(&format!("M{x} {tip}L{} {base}h6z", x - 3.0), arrow);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn viewport(scroll: Scroll, height: usize, total: usize) -> Viewport {
        Viewport::new(scroll, height, total, |line| line)
    }

    #[test]
    fn the_line_that_is_followed_is_in_view_at_any_height() {
        for height in 1..20 {
            for line in 0..50 {
                let rows = viewport(Scroll::Showing(line), height, 50).rows();
                assert!(rows.contains(&line), "{line} is not in {rows:?}");
                assert_eq!(rows.len(), height);
            }
        }
    }

    #[test]
    fn paper_that_fits_is_shown_whole() {
        for scroll in [Scroll::Showing(4), Scroll::FromRow(9), Scroll::End] {
            assert_eq!(viewport(scroll, 10, 5).rows(), 0..5);
        }
    }

    #[test]
    fn pages_overlap_by_a_row_and_stop_at_the_ends() {
        let near_the_top = viewport(Scroll::FromRow(3), 10, 30);
        assert_eq!(near_the_top.page_up(), ScrollTo::Row(0));
        assert_eq!(near_the_top.page_down(), ScrollTo::Row(12));
        let near_the_end = viewport(Scroll::FromRow(12), 10, 30);
        assert_eq!(near_the_end.page_down(), ScrollTo::End);
    }
}
