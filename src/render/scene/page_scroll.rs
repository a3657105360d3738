//! How far a long page has been scrolled, and its scroll bar.

use std::ops::Range;

use super::scroll_bar::{self, BarStyle};
use super::targets::{ClickValue, ScrollTo, Targets};
use crate::common::RectF;
use crate::render::Canvas;

/// This much is kept in view above and below the chosen item, so that its heading shows too.
const MARGIN_AROUND_CHOICE: f32 = 48.0;
/// A click on the bar goes to one of so many places.
const BAR_STOPS: usize = 50;

/// The part of a page that is wanted. Only the painter knows how long the page is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PageScroll {
    /// How much of the page is above the view, in the units of its text.
    pub top: f32,
    /// Whether the chosen item must be brought into view. The wheel can leave it behind.
    pub follows_choice: bool,
}

impl PageScroll {
    /// The nearest position that is possible, in a view of this height.
    pub(super) fn position(self, chosen: Option<Range<f32>>, height: f32, farthest: f32) -> f32 {
        let mut top = self.top;
        if let Some(chosen) = chosen
            && self.follows_choice
        {
            top = top.max(chosen.end + MARGIN_AROUND_CHOICE - height);
            top = top.min(chosen.start - MARGIN_AROUND_CHOICE);
        }
        top.clamp(0.0, farthest)
    }
}

/// Draws the bar down the middle of the area, all of which takes its clicks.
pub(super) fn draw_bar<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    scrolled: f32,
    farthest: f32,
    targets: &mut Targets<C>,
) {
    let page_height = area.height + farthest;
    let share_in_view = area.height / page_height;
    let thumb_height = area.height * share_in_view;
    BarStyle::USUAL.draw(canvas, area, scrolled * share_in_view, thumb_height);

    let rows = (0..BAR_STOPS).map(|stop| {
        // The middle of the thumb goes to the click.
        let middle = (stop as f32 + 0.5) / BAR_STOPS as f32 * page_height;
        (middle - area.height / 2.0).max(0.0) as usize
    });
    scroll_bar::add_targets(canvas, area, rows.map(ScrollTo::Row), targets);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position(top: f32, follows_choice: bool) -> f32 {
        let scroll = PageScroll {
            top,
            follows_choice,
        };
        scroll.position(Some(600.0..630.0), 400.0, 1000.0)
    }

    #[test]
    fn a_page_moves_just_far_enough_to_show_the_chosen_item() {
        assert_eq!(position(0.0, true), 230.0 + MARGIN_AROUND_CHOICE);
        assert_eq!(position(400.0, true), 400.0);
        assert_eq!(position(900.0, true), 600.0 - MARGIN_AROUND_CHOICE);
    }

    #[test]
    fn the_wheel_stops_at_the_ends_of_the_page() {
        assert_eq!(position(-50.0, false), 0.0);
        assert_eq!(position(5000.0, false), 1000.0);
    }
}
