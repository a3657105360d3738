//! The parts of a canvas that have changed.

use crate::common::Rect;

/// Each area is painted and presented by itself, so many small ones cost more than one large one.
const MAX_AREAS: usize = 24;

/// A few rectangles that do not overlap. They cover all that was added, and may cover more.
#[derive(Clone, Debug, Default)]
pub struct Areas(Vec<Rect>);

impl Areas {
    pub fn add(&mut self, mut area: Rect) {
        if area.is_empty() {
            return;
        }
        // Joining makes the area larger, and it may then meet others.
        while let Some(index) = self.0.iter().position(|other| other.meets(area)) {
            area = area.joined(self.0.swap_remove(index));
        }
        if self.0.len() == MAX_AREAS {
            area = self.0.drain(..).fold(area, Rect::joined);
        }
        self.0.push(area);
    }

    pub fn add_all(&mut self, others: &Self) {
        for area in others.iter() {
            self.add(area);
        }
    }

    /// Leaves out whatever is outside the bounds.
    pub fn within(&self, bounds: Rect) -> Self {
        let mut inside = Self::default();
        for area in self.iter() {
            inside.add(area.overlap(bounds));
        }
        inside
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().copied()
    }

    #[cfg_attr(
        not(any(target_os = "linux", test, feature = "internals")),
        allow(dead_code, reason = "only X11 chooses between parts and the whole")
    )]
    pub fn pixel_count(&self) -> usize {
        let size = |area: Rect| (area.width * area.height) as usize;
        self.iter().map(size).sum()
    }
}

impl From<Rect> for Areas {
    fn from(area: Rect) -> Self {
        let mut areas = Self::default();
        areas.add(area);
        areas
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square_at(x: i32) -> Rect {
        Rect::new(x, 0, 10, 10)
    }

    #[test]
    fn areas_that_are_apart_stay_apart() {
        let mut areas = Areas::from(square_at(0));
        areas.add(square_at(100));
        assert_eq!(areas.pixel_count(), 200);
    }

    #[test]
    fn an_area_that_bridges_two_others_joins_all_three() {
        let mut areas = Areas::from(square_at(0));
        areas.add(square_at(16));
        areas.add(square_at(8));
        assert_eq!(Vec::from_iter(areas.iter()), [Rect::new(0, 0, 26, 10)]);
    }

    #[test]
    fn too_many_areas_become_one_that_covers_them() {
        let mut areas = Areas::default();
        for number in 0..=MAX_AREAS as i32 {
            areas.add(square_at(20 * number));
        }
        assert_eq!(Vec::from_iter(areas.iter()), [Rect::new(0, 0, 490, 10)]);
    }
}
