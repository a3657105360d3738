//! From the two tones to bytes.
//!
//! Every file starts with the nibble 8, which with its start bit is four bits of low tone, after a
//! leader of high tone. They tell how loud each tone is, and by their pitch how fast the tape runs.
//! A moment is then 0 or 1 by which of those two sounds it is nearer to. So each tone counts for as
//! much as it is loud, and a worn tape that has lost the high one is read by the low one alone.
//!
//! Where a tape drops out, both tones are suddenly faint. For that there is a second way to listen,
//! which asks only which tone is the stronger. It is the worse one in noise, and needs both tones.
//!
//! The machine's pauses are not whole bits, so each nibble is timed afresh from its own start bit.

use std::ops::RangeInclusive;

use super::error::TapeError;
use super::meter::{Meter, TICKS_PER_BIT, TICKS_PER_SECOND};
use super::signal::{HIGH_TONE, LOW_TONE};
use super::wav::Wav;

/// How fast a tape may run, as a share of its proper speed.
const SPEEDS: RangeInclusive<f32> = 0.88..=1.12;
/// Below this sample rate the high tone beats with its own alias, and cannot be trusted.
const RATE_FOR_HIGH_TONE: u32 = 10_000;
/// How many ticks to wait for a start bit, within a block and between two.
const SHORT_WAIT: usize = 4 * TICKS_PER_BIT;
const LONG_WAIT: usize = 6 * TICKS_PER_SECOND as usize;
/// How much of a tone's usual strength each new byte decides, so that a tape may fade.
const FOLLOWING: f32 = 0.25;
/// The most that the high tone counts for, beside the low one.
const MOST_HIGH_WEIGHT: f32 = 0.8;
/// The low tone in a clear stop bit is less than this share of that in the start bit.
const CLEAR_STOP: f32 = 0.25;

/// The bits of a frame that are listened to. The other stop bits are only a pause.
const START_BIT: u8 = 0;
const DATA_BITS: [u8; 4] = [1, 2, 3, 4];
const STOP_BITS: [u8; 2] = [5, 6];
/// No frame is shorter, so the next start bit is looked for from here.
const LAST_BIT: u8 = 8;
/// The low bits with which a file starts.
const FIRST_BITS: [u8; 4] = [0, 1, 2, 3];

/// The strength of each tone.
#[derive(Clone, Copy, Default)]
struct Levels {
    low: f32,
    high: f32,
}

/// Both tones, all through one channel of a recording.
pub struct Tones {
    low: Meter,
    high: Option<Meter>,
}

impl Tones {
    pub fn measure(wav: &Wav, channel: u16) -> Result<Self, TapeError> {
        let low = Meter::measure(wav, channel, LOW_TONE)?;
        let mut high = None;
        if wav.spec.sample_rate >= RATE_FOR_HIGH_TONE {
            high = Some(Meter::measure(wav, channel, HIGH_TONE)?);
        }
        Ok(Self { low, high })
    }

    pub fn ticks(&self) -> usize {
        self.low.ticks()
    }

    fn high_strength(&self, tick: usize) -> f32 {
        self.high.as_ref().map_or(0.0, |high| high.strength(tick))
    }
}

/// How a 0 is told from a 1.
#[derive(Clone, Copy)]
enum Judging {
    /// By how near each tone is to its usual strength.
    ByLevel,
    /// By which tone is the stronger, however faint both are.
    ByBalance,
}

/// Reads bytes from one place in a recording on.
#[derive(Clone)]
pub struct Listener<'a> {
    tones: &'a Tones,
    /// Where to look for the next start bit.
    tick: usize,
    /// Of the low tone in a 0, and of the high tone in a 1.
    usual: Levels,
    /// In ticks.
    bit_length: f32,
    judging: Judging,
    /// Sums over the frames so far, for [`Self::is_clear`].
    in_start_bits: Levels,
    low_in_last_bits: f32,
}

struct Frame {
    nibble: u8,
    /// In its start bit and in a stop bit.
    levels: Levels,
}

impl<'a> Listener<'a> {
    /// Returns a listener if four bits of low tone begin at this tick, which is not the first.
    pub fn at_low_tone(tones: &'a Tones, tick: usize) -> Option<Self> {
        let low = &tones.low;
        let has_begun = |tick| low.strength(tick) > low.strength(tick + 2 * TICKS_PER_BIT) / 2.0;
        if has_begun(tick - 1) || !has_begun(tick) {
            return None;
        }
        let start = tick + TICKS_PER_BIT / 2;
        let bits_on = |bits: u8| usize::from(bits) * TICKS_PER_BIT;
        let in_low_bit = |bit| low.strength(start + bits_on(bit));
        let in_leader = |bit| tones.high_strength(start.saturating_sub(bits_on(bit + 1)));
        let speed = low.relative_pitch(start..start + bits_on(2));
        if !SPEEDS.contains(&speed) {
            return None;
        }
        let listener = Self {
            tones,
            tick: tick.saturating_sub(TICKS_PER_BIT),
            usual: Levels {
                low: mean(FIRST_BITS.map(in_low_bit)),
                high: mean(FIRST_BITS.map(in_leader)),
            },
            bit_length: TICKS_PER_BIT as f32 / speed,
            judging: Judging::ByLevel,
            in_start_bits: Levels::default(),
            low_in_last_bits: 0.0,
        };
        let is_low = |&bit| listener.is_low(listener.end_of_bit(start, bit));
        FIRST_BITS.iter().all(is_low).then_some(listener)
    }

    /// A listener at the same place, which follows sudden changes of loudness.
    pub fn for_dropouts(&self) -> Self {
        Self {
            judging: Judging::ByBalance,
            ..self.clone()
        }
    }

    /// How far it has listened.
    pub fn tick(&self) -> usize {
        self.tick
    }

    /// Whether the frames so far stand out. Noise also makes frames, by chance, but its low tone
    /// goes on in their stop bits. So do ripples on a leader, whose high tone goes on in their
    /// start bits.
    pub fn is_clear(&self) -> bool {
        let Levels { low, high } = self.in_start_bits;
        self.low_in_last_bits < low * CLEAR_STOP && high < low
    }

    /// Up to so many bytes with no pause between them.
    pub fn bytes_in_a_row(&mut self, most: usize) -> Vec<u8> {
        let bytes = std::iter::from_fn(|| self.byte(SHORT_WAIT));
        bytes.take(most).collect()
    }

    /// The next two frames that come close together. One by itself is only a click.
    fn byte(&mut self, wait: usize) -> Option<u8> {
        let deadline = self.tick + wait;
        loop {
            let first = self.frame(deadline)?;
            if let Some(second) = self.frame(self.tick + SHORT_WAIT) {
                self.usual.low += (second.levels.low - self.usual.low) * FOLLOWING;
                self.usual.high += (second.levels.high - self.usual.high) * FOLLOWING;
                return Some(first.nibble << 4 | second.nibble);
            }
        }
    }

    fn frame(&mut self, deadline: usize) -> Option<Frame> {
        while self.tick < deadline.min(self.tones.ticks()) {
            self.tick += 1;
            if self.is_low(self.tick - 1) || !self.is_low(self.tick) {
                continue;
            }
            // The sound turns low when half of the start bit has gone by.
            let start = self.clearest_start(self.tick..=self.tick + TICKS_PER_BIT - 1);
            if let Some(frame) = self.frame_at(start) {
                self.tick = self.end_of_bit(start, LAST_BIT);
                self.in_start_bits.low += frame.levels.low;
                self.in_start_bits.high += self.tones.high_strength(start);
                self.low_in_last_bits += self.tones.low.strength(self.tick);
                return Some(frame);
            }
        }
        None
    }

    /// Noise moves a single edge, so all the bits of the frame decide where its start bit ends.
    fn clearest_start(&self, ticks: RangeInclusive<usize>) -> usize {
        let clearness = |start: usize| {
            let lowness = |bit| self.lowness(self.end_of_bit(start, bit));
            let before = self.lowness(start.saturating_sub(TICKS_PER_BIT));
            let data: f32 = DATA_BITS.map(lowness).map(f32::abs).iter().sum();
            lowness(START_BIT) + data - lowness(STOP_BITS[0]) - before
        };
        let rated = ticks.map(|start: usize| (clearness(start), start));
        let best = rated.max_by(|one, other| one.0.total_cmp(&other.0));
        best.map_or(self.tick, |(_, start)| start)
    }

    fn frame_at(&self, start: usize) -> Option<Frame> {
        let end_of = |bit| self.end_of_bit(start, bit);
        let is_one = |bit| !self.is_low(end_of(bit));
        let is_complete = end_of(DATA_BITS[3]) < self.tones.ticks() + TICKS_PER_BIT / 2;
        if !is_complete || is_one(START_BIT) || !STOP_BITS.into_iter().all(is_one) {
            return None;
        }
        let mut nibble = 0;
        for (place, bit) in DATA_BITS.into_iter().enumerate() {
            nibble |= u8::from(is_one(bit)) << place;
        }
        let levels = Levels {
            low: self.tones.low.strength(start),
            high: self.tones.high_strength(end_of(STOP_BITS[1])),
        };
        Some(Frame { nibble, levels })
    }

    /// The tick whose reading covers one bit of a frame, given that of its start bit.
    fn end_of_bit(&self, start: usize, bit: u8) -> usize {
        start + (f32::from(bit) * self.bit_length).round() as usize
    }

    fn is_low(&self, tick: usize) -> bool {
        self.lowness(tick) > 0.0
    }

    /// Above 0 for a 0, and the further from it the surer.
    fn lowness(&self, tick: usize) -> f32 {
        match self.judging {
            Judging::ByLevel => self.lowness_by_level(tick),
            Judging::ByBalance => self.lowness_by_balance(tick),
        }
    }

    /// How much nearer the sound is to a usual 0 than to a usual 1. Silence counts as 1, like an
    /// idle tape, so a high tone that is the louder is turned down to a little below the low one.
    fn lowness_by_level(&self, tick: usize) -> f32 {
        let usual = self.usual;
        let weight = usual.high.min(usual.low * MOST_HIGH_WEIGHT);
        let high_share = self.tones.high_strength(tick) / usual.high.max(f32::MIN_POSITIVE);
        let low = self.tones.low.strength(tick);
        usual.low * (low - usual.low / 2.0) - weight * weight * (high_share - 0.5)
    }

    /// From -1 for only the high tone to 1 for only the low one, if they were usually equally loud.
    fn lowness_by_balance(&self, tick: usize) -> f32 {
        let low = self.tones.low.strength(tick) * self.usual.high;
        let high = self.tones.high_strength(tick) * self.usual.low;
        (low - high) / (low + high).max(f32::MIN_POSITIVE)
    }
}

fn mean(values: [f32; 4]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

impl Iterator for Listener<'_> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        self.byte(LONG_WAIT)
    }
}
