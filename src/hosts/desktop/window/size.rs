//! The size at which the window opens, and the one that is worth remembering.

use std::time::Duration;

use crate::frontend::{HostTime, WindowSize};
use crate::render::scene::BASE_SIZE;

/// The screen that [`BASE_SIZE`] was made for. It is assumed when the system does not tell us the
/// real one.
const BASE_SCREEN: [f32; 2] = [1366.0, 768.0];
/// The most that the first window's height may be, as a share of its width.
const TALLEST_SHAPE: f32 = 0.75;
/// A window goes into full screen, or out of it, in less time than this.
const SETTLING_TIME: Duration = Duration::from_secs(1);

/// The remembered size, cut down if it does not fit today's screen. Without one, the window leaves
/// just enough of the screen for a title bar and a task bar.
pub fn first_size(screen: Option<[f32; 2]>, remembered: Option<WindowSize>) -> [i32; 2] {
    let [screen_width, screen_height] = screen.unwrap_or(BASE_SCREEN);
    let [base_width, base_height] = BASE_SIZE;
    let room_width = screen_width * base_width / BASE_SCREEN[0];
    let room_height = screen_height * base_height / BASE_SCREEN[1];
    let size = match remembered {
        Some(size) => {
            let [width, height] = size.sides().map(|side| side as f32);
            [
                if width > screen_width {
                    room_width
                } else {
                    width
                },
                if height >= screen_height {
                    room_height
                } else {
                    height
                },
            ]
        }
        None => [
            room_width.min(room_height * base_width / base_height),
            room_height.min(room_width * TALLEST_SHAPE),
        ],
    };
    size.map(|side| (side.round() as i32).max(1))
}

/// Follows the window's size, and leaves out those of full screen.
///
/// A system may change the size a moment before it reports full screen, or a moment after it reports
/// its end. So a size counts only once it has lasted.
pub struct SizeWatcher {
    first: [i32; 2],
    settled: [i32; 2],
    /// The size now, and when it began. Missing in full screen.
    latest: Option<([i32; 2], HostTime)>,
    last_full_screen: Option<HostTime>,
}

impl SizeWatcher {
    pub fn new(first: [i32; 2]) -> Self {
        Self {
            first,
            settled: first,
            latest: None,
            last_full_screen: None,
        }
    }

    pub fn watch(&mut self, size: [i32; 2], is_full_screen: bool, now: HostTime) {
        if let Some((latest, since)) = self.latest
            && now.since(since) >= SETTLING_TIME
        {
            self.settled = latest;
        }
        if is_full_screen {
            self.latest = None;
            self.last_full_screen = Some(now);
            return;
        }
        // A minimised window has no size to speak of.
        let is_new = self.latest.is_none_or(|(latest, _)| latest != size);
        if is_new && WindowSize::new(size).is_some() {
            self.latest = Some((size, now));
        }
    }

    /// The size to remember when the window closes, unless it is the one that it opened with.
    pub fn changed_size(&self, now: HostTime) -> Option<WindowSize> {
        let is_unsettled = |then| now.since(then) < SETTLING_TIME;
        let size = match self.latest {
            Some((size, _)) if !self.last_full_screen.is_some_and(is_unsettled) => size,
            _ => self.settled,
        };
        WindowSize::new(size).filter(|_| size != self.first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: [i32; 2] = [1320, 696];
    const DRAGGED: [i32; 2] = [900, 600];
    const SCREEN: [i32; 2] = [1920, 1080];

    #[test]
    fn the_first_window_suits_its_screen() {
        assert_eq!(first_size(Some([1366.0, 768.0]), None), [1320, 696]);
        assert_eq!(first_size(Some([1920.0, 1080.0]), None), [1855, 979]);
        assert_eq!(first_size(Some([640.0, 480.0]), None), [618, 435]);
    }

    #[test]
    fn the_first_window_keeps_its_shape_on_a_very_wide_or_upright_screen() {
        assert_eq!(first_size(Some([5000.0, 768.0]), None), [1320, 696]);
        assert_eq!(first_size(Some([1366.0, 2400.0]), None), [1320, 990]);
    }

    #[test]
    fn a_remembered_size_is_cut_down_only_where_it_does_not_fit() {
        let opened = |size| first_size(None, WindowSize::new(size));
        assert_eq!(opened([1366, 700]), [1366, 700]);
        assert_eq!(opened([900, 1000]), [900, 696]);
        assert_eq!(opened([3000, 2000]), [1320, 696]);
    }

    /// Each step is a time in milliseconds, a size, and whether it is full screen.
    fn remembered(steps: &[(u64, [i32; 2], bool)]) -> Option<[i32; 2]> {
        let mut watcher = SizeWatcher::new(FIRST);
        let mut now = HostTime::default();
        for &(millis, size, is_full_screen) in steps {
            now = HostTime(Duration::from_millis(millis));
            watcher.watch(size, is_full_screen, now);
        }
        watcher.changed_size(now).map(WindowSize::sides)
    }

    #[test]
    fn only_a_size_that_the_user_changed_is_remembered() {
        assert_eq!(remembered(&[(0, FIRST, false), (5000, FIRST, false)]), None);
        assert_eq!(remembered(&[(0, DRAGGED, false)]), Some(DRAGGED));
    }

    #[test]
    fn a_full_screen_size_is_not_remembered_though_it_comes_early_or_stays_late() {
        let steps = [
            (0, DRAGGED, false),
            (5000, SCREEN, false),
            (5010, SCREEN, true),
            (9000, SCREEN, true),
            (9010, SCREEN, false),
        ];
        assert_eq!(remembered(&steps[..3]), Some(DRAGGED));
        assert_eq!(remembered(&steps), Some(DRAGGED));
    }

    #[test]
    fn a_minimised_window_keeps_its_size() {
        let steps = [
            (0, DRAGGED, false),
            (100, [1, 1], false),
            (5000, [1, 1], false),
        ];
        assert_eq!(remembered(&steps), Some(DRAGGED));
    }
}
