//! An LCD's pixels take a moment to turn.

use std::time::Duration;

use image::RgbImage;

use crate::common::Rgb;
use crate::frontend::host::HostTime;

/// How long a pixel takes to turn.
const FADE_TIME: Duration = Duration::from_millis(80);
/// How far it has turned in the first frame, so that a key still seems to act at once.
const PERCENT_AT_ONCE: u128 = 60;
/// How often it is drawn on the way.
const FADE_PERIOD: Duration = Duration::from_millis(40);
/// A change of fewer pixels, such as a cursor's blink, is too small for a step on the way to show.
const LEAST_GRADUAL_CHANGE: usize = 64;

#[derive(Default)]
pub struct Ghosting {
    /// The latest picture, as it will be when it has settled.
    settled: RgbImage,
    fade: Option<Fade>,
}

struct Fade {
    from: RgbImage,
    began_at: HostTime,
    drawn_at: HostTime,
    period: Duration,
}

impl Ghosting {
    pub fn next_deadline(&self) -> Option<HostTime> {
        self.fade
            .as_ref()
            .map(|fade| (fade.drawn_at + fade.period).min(fade.began_at + FADE_TIME))
    }

    pub fn stop(&mut self) {
        self.fade = None;
    }

    /// Mixes what is left of the previous picture into this one.
    pub fn apply(&mut self, picture: &mut RgbImage, now: HostTime) {
        if *picture != self.settled {
            self.begin_fade(picture, now);
        }
        let Some(fade) = &mut self.fade else {
            return;
        };
        let elapsed = now.since(fade.began_at);
        if elapsed >= FADE_TIME {
            self.stop();
            return;
        }
        let percent =
            PERCENT_AT_ONCE + (100 - PERCENT_AT_ONCE) * elapsed.as_millis() / FADE_TIME.as_millis();
        for (new, old) in picture.pixels_mut().zip(fade.from.pixels()) {
            if new != old {
                new.0 = Rgb(old.0).towards(Rgb(new.0), percent as u8).0;
            }
        }
        fade.drawn_at = now;
    }

    fn begin_fade(&mut self, picture: &RgbImage, now: HostTime) {
        let from = std::mem::replace(&mut self.settled, picture.clone());
        // The sizes differ for the first picture, and when the device has been turned.
        let can_fade = from.dimensions() == picture.dimensions();
        let pairs = from.pixels().zip(picture.pixels());
        let changed = pairs.filter(|(old, new)| old != new).count();
        let period = if changed < LEAST_GRADUAL_CHANGE {
            FADE_TIME
        } else {
            FADE_PERIOD
        };
        self.fade = can_fade.then_some(Fade {
            period,
            from,
            began_at: now,
            drawn_at: now,
        });
    }
}
