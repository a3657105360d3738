//! Animated GIFs, written as they happen. Each frame holds only what changed, in its own exact
//! colours.
//!
//! A frame states how long it lasts, so a picture is held back until the next one arrives. Delays
//! are worked out from the total that has been written, so rounding errors do not add up.

use std::borrow::Cow;
use std::io::Write;

use gif::{DisposalMethod, Encoder, EncodingError};

use super::picture::Picture;
use crate::common::{Millis, Point, Rect};

/// A GIF counts time in ticks of a hundredth of a second.
const MILLIS_PER_TICK: u64 = 10;
/// Viewers slow down a frame that lasts only one tick, so a picture as brief as that is left out.
const SHORTEST_DELAY: u64 = 2;
/// A picture that lasts longer than this takes several frames.
const LONGEST_DELAY: u64 = u16::MAX as u64;
/// A frame cannot be empty, so one that changes nothing repeats this pixel.
const FIRST_PIXEL: Rect = Rect::new(0, 0, 1, 1);

/// An animation that plays once, and stays on its last picture.
pub struct Gif<W: Write> {
    encoder: Encoder<W>,
    /// What a viewer shows after the frames so far.
    written: Option<Picture>,
    /// How long those frames last.
    ticks_written: u64,
    /// The newest picture. It is written when we know how long it lasted.
    pending: Picture,
}

impl<W: Write> Gif<W> {
    /// Every picture must have the size of the first.
    pub fn new(file: W, first: Picture) -> Result<Self, EncodingError> {
        let width = first.frame.width() as u16;
        let height = first.frame.height() as u16;
        let no_global_palette = [];
        Ok(Self {
            encoder: Encoder::new(file, width, height, &no_global_palette)?,
            written: None,
            ticks_written: 0,
            pending: first,
        })
    }

    /// Shows this picture from `now` on.
    pub fn show(&mut self, picture: Picture, now: Millis) -> Result<(), EncodingError> {
        if changed_area(&self.pending, &picture).is_none() {
            return Ok(());
        }
        let mut ticks = self.ticks_until(now);
        if self.written.is_none() {
            // The first picture is never left out. Any extra time is taken from those that follow.
            ticks = ticks.max(SHORTEST_DELAY);
        }
        self.write_pending(ticks)?;
        self.pending = picture;
        Ok(())
    }

    /// Writes the last picture, however briefly it was shown, and ends the file.
    pub fn finish(mut self, now: Millis) -> Result<(), EncodingError> {
        let ticks = self.ticks_until(now).max(SHORTEST_DELAY);
        self.write_pending(ticks)?;
        let mut file = self.encoder.into_inner()?;
        file.flush()?;
        Ok(())
    }

    /// The time from the end of the written frames, to the nearest tick.
    fn ticks_until(&self, now: Millis) -> u64 {
        let ticks = (now.0 + MILLIS_PER_TICK / 2) / MILLIS_PER_TICK;
        ticks.saturating_sub(self.ticks_written)
    }

    fn write_pending(&mut self, mut ticks: u64) -> Result<(), EncodingError> {
        if ticks < SHORTEST_DELAY {
            return Ok(());
        }
        let mut area = match &self.written {
            Some(written) => changed_area(written, &self.pending).unwrap_or(FIRST_PIXEL),
            None => self.pending.frame.bounds(),
        };
        while ticks >= SHORTEST_DELAY {
            let delay = ticks.min(LONGEST_DELAY);
            self.write_frame(area, delay)?;
            ticks -= delay;
            area = FIRST_PIXEL;
        }
        self.written = Some(self.pending.clone());
        Ok(())
    }

    fn write_frame(&mut self, area: Rect, delay: u64) -> Result<(), EncodingError> {
        let picture = &self.pending;
        let indices = area.points().map(|at| picture.frame.get(at)).collect();
        self.encoder.write_frame(&gif::Frame {
            delay: delay as u16,
            dispose: DisposalMethod::Keep,
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            palette: Some(picture.palette_bytes()),
            buffer: Cow::Owned(indices),
            ..gif::Frame::default()
        })?;
        self.ticks_written += delay;
        Ok(())
    }
}

/// The rectangle around the pixels whose colour changed. Indices will not do, because the palette
/// can change too.
fn changed_area(old: &Picture, new: &Picture) -> Option<Rect> {
    let has_same_palette = old.palette == new.palette;
    let mut ends = Vec::new();
    for (y, (old_row, new_row)) in (0..).zip(old.rows().zip(new.rows())) {
        // Most rows are passed over here, which keeps a large picture quick.
        if has_same_palette && old_row == new_row {
            continue;
        }
        let has_changed = |&x: &usize| old.colour(old_row[x]) != new.colour(new_row[x]);
        let mut changed = (0..new_row.len()).filter(has_changed);
        for x in [changed.next(), changed.next_back()].into_iter().flatten() {
            ends.push(Point::new(x as i32, y));
        }
    }
    Rect::around(ends)
}
