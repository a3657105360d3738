//! The parts of the window that can be clicked, gathered as they are drawn.

use crate::common::{Action, Point, Rect};

/// What a scene's clicks must be. A click on a device or its grid is made from the [`Action`] that
/// it stands for, and one on a scroll bar from a [`ScrollTo`].
pub trait ClickValue: Clone + PartialEq + From<Action> + From<ScrollTo> {}

impl<C: Clone + PartialEq + From<Action> + From<ScrollTo>> ClickValue for C {}

/// The part of long paper, of a list or of a page that the user asks to see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScrollTo {
    /// From this row down.
    Row(usize),
    End,
}

/// Areas in window pixels. Where they overlap, the one that was added first counts.
pub struct Targets<C>(Vec<(Rect, C)>);

impl<C> Default for Targets<C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<C: ClickValue> Targets<C> {
    pub fn add(&mut self, area: Rect, click: &C) {
        self.0.push((area, click.clone()));
    }

    /// Adds those parts of other targets that lie within the bounds.
    pub fn add_all_within(&mut self, others: Self, bounds: Rect) {
        for (area, click) in others.0 {
            let visible = area.overlap(bounds);
            if !visible.is_empty() {
                self.0.push((visible, click));
            }
        }
    }

    pub fn at(&self, pixel: Point) -> Option<&C> {
        let (_, click) = self.0.iter().find(|(area, _)| area.contains(pixel))?;
        Some(click)
    }

    #[cfg(test)]
    pub fn area_of(&self, wanted: &C) -> Option<Rect> {
        let (area, _) = self.0.iter().find(|(_, click)| click == wanted)?;
        Some(*area)
    }
}
